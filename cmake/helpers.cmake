# Warnings, and headers that nearly every file needs, compiled once.
add_library(blueline_common STATIC "${CMAKE_BINARY_DIR}/generated/common.cpp")
file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/generated/common.cpp" CONTENT "")
target_include_directories(blueline_common PUBLIC "${PROJECT_SOURCE_DIR}")
# Without contraction, a host and a client on different processors round alike.
target_compile_options(blueline_common PUBLIC -Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
target_link_libraries(blueline_common PUBLIC glm::glm fmt::fmt tl::expected Threads::Threads)
target_precompile_headers(blueline_common PRIVATE
  <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map> <memory> <optional> <span> <string>
  <unordered_map> <variant> <vector> <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <tl/expected.hpp>)

# blueline_library(NAME FOLDERS ... USES ...): a library of every source file in the folders, except a main.cpp.
function(blueline_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC blueline_common ${arg_USES})
  target_precompile_headers(${name} REUSE_FROM blueline_common)
endfunction()

# Compiles files into a target, where the named function returns them.
function(blueline_embed target function)
  set(output "${CMAKE_BINARY_DIR}/generated/${function}.cpp")
  add_custom_command(OUTPUT "${output}" DEPENDS ${ARGN} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFUNCTION=${function}" "-DFILES=${ARGN}"
            -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  target_sources(${target} PRIVATE "${output}")
endfunction()

# blueline_program(NAME MAIN LIBRARIES...)
function(blueline_program name main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json ${ARGN})
endfunction()
