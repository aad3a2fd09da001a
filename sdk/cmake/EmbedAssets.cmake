# Writes FILES into OUTPUT as the ledgehop_assets table of abi.h. The result is both C and C++.
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    get_filename_component(name "${file}" NAME)
    string(APPEND arrays "static const unsigned char file${index}[] = {${bytes}0};\n")
    string(APPEND entries "    {\"${name}\", file${index}, sizeof file${index} - 1},\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include <ledgehop/abi.h>\n\n${arrays}\n"
                       "const LhAsset ledgehop_assets[] = {\n${entries}    {NULL, NULL, 0}};\n")
