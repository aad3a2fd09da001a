# Each folder is one plugin: NAME.cpp or NAME.c, its sheets and sounds, and NAME_test.cpp.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/ledgehop/plugins)
add_custom_target(ledgehop_plugins)

file(GLOB sources CONFIGURE_DEPENDS */*.c */*.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    file(GLOB assets CONFIGURE_DEPENDS ${name}/*.png ${name}/*.ogg)
    ledgehop_add_plugin(${name} ${source} ${assets})
    add_dependencies(ledgehop_plugins ${name})
    install(TARGETS ${name} LIBRARY DESTINATION lib/ledgehop/plugins)
endforeach()
