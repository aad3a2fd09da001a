# ledgehop_add_plugin(NAME [WASM] FILE...)
#
# Builds NAME.so, or NAME.dll on Windows, from C or C++ sources. Sprite sheets (.png) and sounds
# (.ogg, .wav, .flac) among the files are embedded, so the plugin is one file to share. With WASM,
# `ledgehop plugin build` then makes NAME.wasm beside it, of the same files and without the target's
# other settings.
function(ledgehop_add_plugin name)
    cmake_parse_arguments(PARSE_ARGV 1 plugin WASM "" "")
    set(files ${plugin_UNPARSED_ARGUMENTS})
    set(asset_pattern "\\.(png|ogg|wav|flac)$")
    set(sources ${files})
    set(assets ${files})
    list(FILTER sources EXCLUDE REGEX "${asset_pattern}")
    list(FILTER assets INCLUDE REGEX "${asset_pattern}")

    add_library(${name} MODULE ${sources})
    target_link_libraries(${name} PRIVATE Ledgehop::sdk)
    set_target_properties(${name} PROPERTIES PREFIX "" UNITY_BUILD OFF
        C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    # This keeps results the same everywhere.
    target_compile_options(${name} PRIVATE $<IF:$<BOOL:${MSVC}>,/fp:strict,-ffp-contract=off>)
    if(MINGW) # A player has none of the compiler's DLLs.
        target_link_options(${name} PRIVATE -static)
    endif()

    set(extension c)
    if(sources MATCHES "\\.(cpp|cc|cxx)(;|$)")
        set(extension cpp)
        target_compile_features(${name} PRIVATE cxx_std_20)
    endif()

    if(assets OR WIN32)
        set(table "${CMAKE_CURRENT_BINARY_DIR}/${name}_assets.${extension}")
        set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedAssets.cmake")
        add_custom_command(OUTPUT "${table}"
            COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${table}" "-DFILES=${assets}" -P "${script}"
            DEPENDS ${assets} "${script}"
            WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
            COMMENT "Embedding the assets of ${name}" VERBATIM)
        target_sources(${name} PRIVATE "${table}")
    endif()

    if(plugin_WASM)
        add_custom_command(TARGET ${name} POST_BUILD
            COMMAND Ledgehop::game plugin build ${files}
                    "$<TARGET_FILE_DIR:${name}>/$<TARGET_FILE_BASE_NAME:${name}>.wasm"
            WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM)
    endif()
endfunction()

# ledgehop_add_plugin_test(NAME SOURCE...)
#
# Builds GoogleTest sources that use <ledgehop/testkit.hpp> against the plugin NAME, for ctest.
function(ledgehop_add_plugin_test name)
    find_package(GTest REQUIRED)
    include(GoogleTest)
    add_executable(${name}_test ${ARGN})
    add_dependencies(${name}_test ${name})
    target_compile_features(${name}_test PRIVATE cxx_std_20)
    target_link_libraries(${name}_test PRIVATE Ledgehop::testkit GTest::gtest_main)
    target_compile_definitions(${name}_test PRIVATE
        LEDGEHOP_PLUGIN_UNDER_TEST="$<TARGET_FILE:${name}>")
    if(WIN32) # Windows looks for the test kit's DLL in the working directory.
        set(place WORKING_DIRECTORY "$<TARGET_FILE_DIR:Ledgehop::testkit>")
    endif()
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 ${place})
endfunction()
