# Each folder is one plugin: NAME.cpp or NAME.c, its sheets and sounds, and NAME_test.cpp.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/ledgehop/plugins)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_target(ledgehop_plugins)

file(GLOB sources CONFIGURE_DEPENDS */*.c */*.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    file(GLOB assets CONFIGURE_DEPENDS ${name}/*.png ${name}/*.ogg)
    ledgehop_add_plugin(${name} ${source} ${assets})
    add_dependencies(ledgehop_plugins ${name})
    install(TARGETS ${name} LIBRARY DESTINATION lib/ledgehop/plugins)
    if(LEDGEHOP_TESTS)
        ledgehop_add_plugin_test(${name} ${name}/${name}_test.cpp)
        target_compile_options(${name}_test PRIVATE -O0) # It builds in half the time.
    endif()
endforeach()
