# Each LANGUAGE.po here becomes a catalogue. English needs none.
find_package(Gettext REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS *.po)
foreach(translation IN LISTS translations)
    get_filename_component(language ${translation} NAME_WE)
    set(folder share/locale/${language}/LC_MESSAGES)
    set(catalogue ${PROJECT_BINARY_DIR}/${folder}/ledgehop.mo)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation} VERBATIM
        COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --check --output-file=${catalogue} ${translation})
    install(FILES ${catalogue} DESTINATION ${folder})
    list(APPEND catalogues ${catalogue})
endforeach()
add_custom_target(ledgehop_catalogues ALL DEPENDS ${catalogues})
