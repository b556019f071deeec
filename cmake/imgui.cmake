# The target `blueline_imgui`: Dear ImGui with its SDL2, OpenGL 3 and FreeType parts. Debian's library has them all.
# Where a system's has not, IMGUI_SOURCE, in CMake or in the environment, names a folder of its sources.
set(IMGUI_SOURCE "$ENV{IMGUI_SOURCE}" CACHE PATH "Dear ImGui's sources, to compile in place of the system's library")

if(IMGUI_SOURCE)
  file(GLOB sources "${IMGUI_SOURCE}/imgui*.cpp" "${IMGUI_SOURCE}/misc/*/imgui_*.cpp"
    "${IMGUI_SOURCE}/backends/imgui_impl_opengl3.cpp" "${IMGUI_SOURCE}/backends/imgui_impl_sdl.cpp"
    "${IMGUI_SOURCE}/backends/imgui_impl_sdl2.cpp")
  list(FILTER sources EXCLUDE REGEX "imgui_demo")
  add_library(blueline_imgui STATIC ${sources})
  set(folders "" /backends /misc/cpp /misc/freetype)
  list(TRANSFORM folders PREPEND "${IMGUI_SOURCE}")
  target_include_directories(blueline_imgui SYSTEM PUBLIC ${folders})
  target_compile_options(blueline_imgui PRIVATE -w -fno-sanitize=all)
  target_link_libraries(blueline_imgui PUBLIC SDL2::SDL2 PkgConfig::freetype ${CMAKE_DL_LIBS})
else()
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  find_path(IMGUI_BACKEND_HEADERS imgui_impl_opengl3.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
  add_library(blueline_imgui INTERFACE)
  target_include_directories(blueline_imgui SYSTEM INTERFACE "${IMGUI_BACKEND_HEADERS}")
  target_link_libraries(blueline_imgui INTERFACE PkgConfig::imgui SDL2::SDL2 PkgConfig::freetype ${CMAKE_DL_LIBS})
endif()
