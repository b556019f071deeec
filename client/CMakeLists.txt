find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
pkg_check_modules(freetype REQUIRED IMPORTED_TARGET freetype2)
find_path(STB_HEADERS stb_image_write.h PATH_SUFFIXES stb REQUIRED)
include("${PROJECT_SOURCE_DIR}/cmake/imgui.cmake")
blueline_locate(FONT_BOLD)
if(NOT WIN32)
  pkg_check_modules(desktop REQUIRED IMPORTED_TARGET fontconfig x11 xi)
endif()

# OpenGL's loader, built without our warnings and sanitizers. Without --reproducible, glad would go online.
find_program(GLAD glad REQUIRED)
set(glad_folder "${CMAKE_BINARY_DIR}/generated/glad")
add_custom_command(OUTPUT "${glad_folder}/src/gl.c" "${glad_folder}/include/glad/gl.h"
  COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions "" --out-path "${glad_folder}" c VERBATIM)
add_library(blueline_glad STATIC "${glad_folder}/src/gl.c")
target_include_directories(blueline_glad SYSTEM PUBLIC "${glad_folder}/include")
target_compile_options(blueline_glad PRIVATE -w -fno-sanitize=all)

blueline_library(blueline_client
  FOLDERS os input settings render view audio tour hud menu replay app
  USES blueline_shared blueline_handout blueline_glad blueline_imgui
    $<TARGET_NAME_IF_EXISTS:SDL2_mixer::SDL2_mixer> $<TARGET_NAME_IF_EXISTS:PkgConfig::desktop>)
target_include_directories(blueline_client SYSTEM PRIVATE "${STB_HEADERS}")
if(NOT TARGET SDL2_mixer::SDL2_mixer)
  target_link_libraries(blueline_client PUBLIC SDL2_mixer::SDL2_mixer-static)
endif()
file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/shaders/*")
blueline_embed(blueline_client client_assets ${shaders} "${PROJECT_SOURCE_DIR}/assets/icon/blueline.bmp"
  "fonts/regular=${FONT_REGULAR}" "fonts/bold=${FONT_BOLD}")

blueline_program(blueline main.cpp blueline_client)
# Under Windows, without a console of its own.
set_target_properties(blueline PROPERTIES WIN32_EXECUTABLE ON)
