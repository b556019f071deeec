# Finds the files of other packages that are compiled into the programs. A variable of the same name, in CMake or in the
# environment, names the file instead. As a script, with -DWANTED=NAME, it only fails if that file is nowhere.
cmake_minimum_required(VERSION 3.25)

set(FONT_REGULAR_patterns fonts/Inter-Medium.[ot]tf)
set(FONT_BOLD_patterns fonts/Inter-Bold.[ot]tf)
set(CHART_JS_patterns javascript/chart.js/chart.min.js javascript/chart.js/chart.umd*.js
  nodejs/chart.js/dist/chart.min.js ../lib/node_modules/chart.js/dist/chart.umd*.js ../lib/node_modules/chart.js/dist/chart.min.js)

function(blueline_locate name)
  cmake_path(CONVERT "$ENV{XDG_DATA_HOME}:$ENV{HOME}/.local/share:$ENV{XDG_DATA_DIRS}:/usr/local/share:/usr/share"
    TO_CMAKE_PATH_LIST data_folders)
  list(REMOVE_ITEM data_folders "")
  set(found "$ENV{${name}}" "${${name}}")
  foreach(folder IN LISTS data_folders)
    foreach(pattern IN LISTS ${name}_patterns)
      file(GLOB_RECURSE matches FOLLOW_SYMLINKS "${folder}/${pattern}")
      list(APPEND found ${matches})
    endforeach()
  endforeach()
  foreach(file IN LISTS found)
    if(EXISTS "${file}")
      set(${name} "${file}" CACHE FILEPATH "Compiled into the programs" FORCE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "No data folder has ${${name}_patterns}. Install it, or name the file in ${name}.")
endfunction()

if(WANTED)
  blueline_locate(${WANTED})
endif()
