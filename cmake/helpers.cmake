# Warnings, and headers that nearly every file needs, compiled once.
add_library(blueline_common STATIC "${CMAKE_BINARY_DIR}/generated/common.cpp")
file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/generated/common.cpp" CONTENT "")
target_include_directories(blueline_common PUBLIC "${PROJECT_SOURCE_DIR}")
# Without contraction, a host and a client on different processors round alike.
target_compile_options(blueline_common PUBLIC -Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
target_link_libraries(blueline_common PUBLIC glm::glm fmt::fmt tl::expected Threads::Threads)
if(WIN32)
  target_compile_definitions(blueline_common PUBLIC _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX SDL_MAIN_HANDLED)
  # As much stack as Linux gives.
  target_link_options(blueline_common PUBLIC -Wl,--stack,8388608)
endif()
target_precompile_headers(blueline_common PRIVATE
  <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map> <memory> <optional> <span> <string>
  <unordered_map> <variant> <vector> <fmt/format.h> <fmt/ranges.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <tl/expected.hpp>)

# The files that are for another platform than this build's.
if(WIN32)
  set(other_platform "_linux(_test)?\\.cpp$")
else()
  set(other_platform "_windows(_test)?\\.cpp$")
endif()

# Most of a file's time in the compiler, and nearly all of it in clang-tidy, goes on its headers. So the files of a folder
# are compiled together, and their private names must differ.
function(blueline_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${BLUELINE_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
  endforeach()
endfunction()

# blueline_library(NAME FOLDERS ... USES ...): a library of the source files in the folders, except a main.cpp.
function(blueline_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|${other_platform}")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC blueline_common ${arg_USES})
  target_precompile_headers(${name} REUSE_FROM blueline_common)
  blueline_unite(${name})
endfunction()

# Compiles files into a target, where the named function returns them.
function(blueline_embed target function)
  set(output "${CMAKE_BINARY_DIR}/generated/${function}.cpp")
  list(TRANSFORM ARGN REPLACE "^[a-z]+/[a-z]+=" "" OUTPUT_VARIABLE files)
  add_custom_command(OUTPUT "${output}" DEPENDS ${files} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DFILES=${ARGN}"
            -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  target_sources(${target} PRIVATE "${output}")
endfunction()

if(WIN32)
  enable_language(RC)
  add_library(blueline_resources OBJECT assets/windows/blueline.rc)
  target_include_directories(blueline_resources PRIVATE "${PROJECT_SOURCE_DIR}")
endif()

# blueline_program(NAME MAIN LIBRARIES...)
function(blueline_program name main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json ${ARGN})
  if(WIN32)
    target_link_libraries(${name} PRIVATE blueline_resources)
  endif()
endfunction()
