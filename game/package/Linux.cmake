# What a Linux desktop needs beside the game; the .deb and the tarball.
set(CPACK_PACKAGE_CONTACT "Ledgehop maintainers <nobody@example.org>"
    CACHE STRING "Who answers for the .deb, which must give some address")

function(ledgehop_install_gzipped file destination)
    get_filename_component(name ${file} NAME)
    execute_process(COMMAND gzip --best --no-name INPUT_FILE ${file}
        OUTPUT_FILE ${PROJECT_BINARY_DIR}/${name}.gz COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in changelog)
ledgehop_install_gzipped(${PROJECT_BINARY_DIR}/changelog share/doc/ledgehop)
ledgehop_install_gzipped(${CMAKE_CURRENT_LIST_DIR}/ledgehop.6 share/man/man6)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/ledgehop.desktop DESTINATION share/applications)
install(FILES ${PROJECT_SOURCE_DIR}/assets/images/icon.png
        DESTINATION share/icons/hicolor/32x32/apps RENAME ledgehop.png)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "platformer whose enemies are plugins")
set(CPACK_PACKAGE_DESCRIPTION "An adventure of 37 stages, an editor, an SDK for writing enemies,
and tools for studying the physics.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" is for programs in /usr/games, and scripts know this one in /usr/bin.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libgtest-dev, make, tiled, clang, lld, wasi-libc, \
libc++-dev-wasm32, libclang-rt-dev-wasm32")
