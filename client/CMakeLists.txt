find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui stb)
pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11 xi)
find_program(GLAD glad REQUIRED)
find_path(IMGUI_BACKENDS imgui_impl_sdl.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends REQUIRED)
find_path(IMGUI_BACKEND_HEADERS imgui_impl_sdl.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)


# Other people's sources, built without our warnings and sanitizers. Without --reproducible, glad would go online.
set(glad_folder "${CMAKE_BINARY_DIR}/generated/glad")
add_custom_command(OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h"
  COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions "" --out-path "${glad_folder}" c VERBATIM)
add_library(blueline_backends STATIC "${glad_folder}/src/gl.c"
  "${IMGUI_BACKENDS}/imgui_impl_sdl.cpp" "${IMGUI_BACKENDS}/imgui_impl_opengl3.cpp")
target_include_directories(blueline_backends SYSTEM PUBLIC "${glad_folder}/include" "${IMGUI_BACKEND_HEADERS}")
target_compile_options(blueline_backends PRIVATE -w -fno-sanitize=all)
target_link_libraries(blueline_backends PUBLIC PkgConfig::imgui SDL2::SDL2 ${CMAKE_DL_LIBS})

blueline_library(blueline_client
  FOLDERS input settings render view audio tour hud menu replay app
  USES blueline_shared blueline_backends SDL2_mixer::SDL2_mixer PkgConfig::fontconfig PkgConfig::x11)
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/shaders/*")
blueline_embed(blueline_client client_assets ${shaders} ${FONT_REGULAR} ${FONT_BOLD})

blueline_program(blueline main.cpp blueline_client)
