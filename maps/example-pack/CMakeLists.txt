# Makes share/ledgehop/packs/burrs.zip with the two commands that a pack's author would use.
file(GLOB_RECURSE files CONFIGURE_DEPENDS burrs/*)
file(GLOB_RECURSE sdk ${PROJECT_SOURCE_DIR}/sdk/include/* ${PROJECT_SOURCE_DIR}/sdk/wasm/*)
set(zip ${PROJECT_BINARY_DIR}/share/ledgehop/packs/burrs.zip)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/ledgehop/packs)

add_custom_command(OUTPUT ${zip}
    COMMAND ${CMAKE_COMMAND} -E rm -rf burrs
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/burrs burrs
    COMMAND ledgehop plugin build burrs/plugins/burr.cpp burrs/plugins/burr.wasm
    # The builder's own plugins must have no say.
    COMMAND ${CMAKE_COMMAND} -E env XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}
            $<TARGET_FILE:ledgehop> pack export burrs ${zip}
    DEPENDS ${files} ${sdk} ledgehop_plugins VERBATIM)
add_custom_target(ledgehop_example_pack ALL DEPENDS ${zip})
add_dependencies(ledgehop_game ledgehop_example_pack)
install(FILES ${zip} DESTINATION share/ledgehop/packs)
