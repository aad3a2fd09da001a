# For building the game as WebAssembly. `./run web` links build/web/emscripten to the toolchain.
get_filename_component(web_folder "${CMAKE_CURRENT_LIST_DIR}/../../../build/web" ABSOLUTE)
include("${web_folder}/emscripten/cmake/Modules/Platform/Emscripten.cmake")
# C needs the flag too, since it decides how longjmp works.
set(CMAKE_C_FLAGS_INIT -fwasm-exceptions)
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
# A higher level would run Binaryen's optimizer, and conda-forge has too old a version of that.
set(CMAKE_EXE_LINKER_FLAGS_INIT -O1)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Where the script `libraries` puts them.
set(LEDGEHOP_CROSS_PREFIX "${web_folder}/libraries")
list(APPEND CMAKE_FIND_ROOT_PATH "${LEDGEHOP_CROSS_PREFIX}")
file(GLOB copied_packages "${LEDGEHOP_CROSS_PREFIX}/lib/*/cmake")
set(CMAKE_PREFIX_PATH "${LEDGEHOP_CROSS_PREFIX}" ${copied_packages})
set(ENV{PKG_CONFIG_LIBDIR} "${LEDGEHOP_CROSS_PREFIX}/lib/pkgconfig")
