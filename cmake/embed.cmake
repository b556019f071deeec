# Script mode: writes OUTPUT, a source file that defines FUNCTION to return FILES, each named by its folder and file.
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(REGEX MATCH "[^/]+/[^/]+$" name "${file}")
  string(APPEND arrays "constexpr char k${index}[] = \"${escaped}\";\n")
  string(APPEND entries "  {\"${name}\", {k${index}, sizeof k${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"shared/core/assets.hpp\"\nnamespace blueline {\nnamespace {\n${arrays}"
  "constexpr Asset kAssets[] = {\n${entries}};\n}\nstd::span<const Asset> ${FUNCTION}() { return kAssets; }\n}\n")
