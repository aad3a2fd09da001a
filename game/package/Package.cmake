# What a desktop needs beside the game, and the packages that `cpack` makes.
install(FILES ${CMAKE_CURRENT_LIST_DIR}/ledgehop.desktop DESTINATION share/applications)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/ledgehop.6 DESTINATION share/man/man6)
install(FILES ${PROJECT_SOURCE_DIR}/assets/images/icon.png
        DESTINATION share/icons/hicolor/32x32/apps RENAME ledgehop.png)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/ledgehop)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/ledgehop)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME ledgehop)
set(CPACK_PACKAGE_CONTACT "Ledgehop maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Twelve stages to play, an SDK for writing enemies, and tools for making maps\nand studying their physics.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libgtest-dev, make, tiled, clang, lld, wasi-libc, \
libc++-dev-wasm32, libclang-rt-dev-wasm32")
include(CPack)
