# For a browser, links all the plugins into one library: see game/host/linked/linked_plugins.hpp.
# The C++ plugins are one source, in which each has a namespace, so that their names cannot clash.
set(linked_sources ${CMAKE_CURRENT_BINARY_DIR}/linked_plugins.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    file(GLOB assets CONFIGURE_DEPENDS ${name}/*.png ${name}/*.ogg)
    set(table ${CMAKE_CURRENT_BINARY_DIR}/${name}_assets.h)
    set(script ${PROJECT_SOURCE_DIR}/sdk/cmake/EmbedAssets.cmake)
    add_custom_command(OUTPUT ${table} DEPENDS ${assets} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${table} "-DFILES=${assets}" -P ${script})
    list(APPEND linked_sources ${table})

    set(body "#define ledgehop_plugin plugin_${name}
#define ledgehop_assets assets_${name}
#include \"${table}\"
#include \"${source}\"
#undef ledgehop_plugin
#undef ledgehop_assets
")
    if(source MATCHES "\\.c$")
        file(CONFIGURE OUTPUT linked_${name}.c CONTENT "${body}")
        list(APPEND linked_sources ${CMAKE_CURRENT_BINARY_DIR}/linked_${name}.c)
        string(APPEND plugins "extern \"C\" const LhPlugin plugin_${name};\n")
        string(APPEND entries "{\"${name}\", &plugin_${name}},\n")
        continue()
    endif()
    # A library's header must first be included outside the namespace.
    file(GLOB own_files ${source} ${name}/*.hpp)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${own_files})
    foreach(file IN LISTS own_files)
        file(STRINGS ${file} lines REGEX "^#include <")
        list(APPEND headers ${lines})
    endforeach()
    string(APPEND plugins "namespace of_${name} {\n${body}}\n")
    string(APPEND entries "{\"${name}\", &of_${name}::plugin_${name}},\n")
endforeach()

list(REMOVE_DUPLICATES headers)
list(JOIN headers "\n" headers)
file(CONFIGURE OUTPUT linked_plugins.cpp CONTENT "#include \"host/linked/linked_plugins.hpp\"
${headers}
${plugins}
std::span<const ledgehop::host::LinkedPlugin> ledgehop::host::linked_plugins() {
static constexpr LinkedPlugin all[]{\n${entries}};
return all;
}
")
add_library(ledgehop_linked_plugins OBJECT ${linked_sources})
set_target_properties(ledgehop_linked_plugins PROPERTIES UNITY_BUILD OFF)
target_link_libraries(ledgehop_linked_plugins PRIVATE ledgehop_host)
target_compile_options(ledgehop_linked_plugins PRIVATE -O2)
