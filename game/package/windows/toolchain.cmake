# For building on Debian a program that runs on Windows and needs no compiler's DLLs there.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT -static)
endforeach()

# Where the script `libraries` puts them.
get_filename_component(LEDGEHOP_CROSS_PREFIX
    "${CMAKE_CURRENT_LIST_DIR}/../../../build/windows/libraries" ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH "${LEDGEHOP_CROSS_PREFIX}" /usr/x86_64-w64-mingw32)
file(GLOB copied_packages "${LEDGEHOP_CROSS_PREFIX}/lib/*/cmake")
set(CMAKE_PREFIX_PATH "${LEDGEHOP_CROSS_PREFIX}" ${copied_packages})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} "${LEDGEHOP_CROSS_PREFIX}/lib/pkgconfig")
set(ZLIB_LIBRARY /usr/x86_64-w64-mingw32/lib/libz.a CACHE FILEPATH "Not the DLL beside it")
