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

# The font for all that is not ASCII. It is data, so a cross build takes the host's.
find_file(LEDGEHOP_FONT b12.pcf.gz REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts/X11/misc /usr/share/fonts/misc /usr/share/fonts/efont-unicode-bdf
    DOC "The 12 px font of /efont/ Unicode, which Debian has in xfonts-efont-unicode")
find_file(LEDGEHOP_FONT_LICENSE NAMES copyright COPYRIGHT REQUIRED NO_DEFAULT_PATH
    NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/doc/xfonts-efont-unicode /usr/share/licenses/efont-unicode-bdf
    DOC "The licence of LEDGEHOP_FONT, which must go wherever the font does")
set(fonts ${PROJECT_BINARY_DIR}/share/ledgehop/fonts)
configure_file(${LEDGEHOP_FONT} ${fonts}/b12.pcf.gz COPYONLY)
configure_file(${LEDGEHOP_FONT_LICENSE} ${fonts}/LICENSE.txt COPYONLY)
install(DIRECTORY ${fonts} DESTINATION share/ledgehop)
