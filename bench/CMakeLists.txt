add_library(bench_probe MODULE probe.cpp)
target_link_libraries(bench_probe PRIVATE ${CMAKE_DL_LIBS})

pkg_check_modules(xtst REQUIRED IMPORTED_TARGET x11 xtst)
add_executable(bench_shaker shaker.cpp)
target_link_libraries(bench_shaker PRIVATE PkgConfig::xtst)
set_target_properties(bench_shaker PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

foreach(target bench_probe bench_shaker)
  target_compile_options(${target} PRIVATE -Wall -Wextra)
endforeach()
