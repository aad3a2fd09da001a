find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SDL2 REQUIRED)
include(GoogleTest)

add_subdirectory(fixtures)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_options(test_support PRIVATE -O0)
# The benchmarks have a main of their own, so this one must be an object by itself.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(test_support
    PUBLIC ledgehop_saves ledgehop_testkit ledgehop_wasm GTest::gmock rapidcheck PRIVATE nlohmann_json::nlohmann_json)
find_program(LEDGEHOP_CLANG NAMES clang++ clang++-16 REQUIRED)
set_source_files_properties(support/places.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CLANG=\"${LEDGEHOP_CLANG}\";CXX_FLAGS=\"${CMAKE_CXX_FLAGS}\"")

# All that the tests need, apart from the long ones.
add_custom_target(quick_tests)
add_dependencies(quick_tests ledgehop_game)

# Gives a program's tests to ctest. A test whose name starts with LONG_ gets the label "long".
function(ledgehop_discover_tests program)
    # The seed is fixed so that a failure can be repeated.
    set(options DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                PROPERTIES ENVIRONMENT "RC_PARAMS=seed=20261225")
    gtest_discover_tests(${program} TEST_FILTER "-*.LONG_*" ${options})
    gtest_discover_tests(${program} TEST_FILTER "*.LONG_*" ${options} LABELS long)
    add_dependencies(quick_tests ${program})
endfunction()

# ledgehop_tests(NAME FOLDERS folder... [LIBRARIES library...] [NEEDS target...])
#
# Makes the program NAME_tests. GoogleTest's templates take longer to compile than most tests do, so
# a unity build compiles the whole program as one file, and any other build each folder.
function(ledgehop_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "FOLDERS;LIBRARIES;NEEDS")
    add_executable(${name}_tests)
    foreach(folder IN LISTS tests_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
        target_sources(${name}_tests PRIVATE ${sources})
        if(CMAKE_UNITY_BUILD)
            set(folder ${name})
        endif()
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
    set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_link_libraries(${name}_tests PRIVATE test_support ${tests_LIBRARIES})
    target_compile_options(${name}_tests PRIVATE -O0)
    add_dependencies(${name}_tests ledgehop_plugins ${tests_NEEDS})
    ledgehop_discover_tests(${name}_tests)
endfunction()

ledgehop_tests(core FOLDERS base level physics sim files maps packs saves links paint locale
    LIBRARIES ledgehop_check ledgehop_links NEEDS ledgehop_catalogues test_fixtures)
ledgehop_tests(host FOLDERS host wasm trace solver importer session check sdk adventure
    LIBRARIES ledgehop_check ledgehop_importer ledgehop_trace NEEDS ledgehop_game test_fixtures wasm_fixtures)
ledgehop_tests(app FOLDERS view app editor desktop frozen soak
    LIBRARIES ledgehop_desktop ledgehop_editor SDL2::SDL2 NEEDS ledgehop_game test_fixtures wasm_fixtures)
ledgehop_tests(cli FOLDERS cli LIBRARIES ledgehop_view NEEDS ledgehop_game test_fixtures wasm_fixtures)
# CI builds this program with each compiler, so it needs as little as it can.
ledgehop_tests(determinism FOLDERS determinism NEEDS examiner old_examiner old_walker)

# The bundled plugins' tests see only the SDK and the shared test kit, as an author's tests do.
file(GLOB plugin_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/plugins/*/*_test.cpp)
add_executable(plugins_tests ${plugin_sources})
target_link_libraries(plugins_tests PRIVATE Ledgehop::testkit GTest::gmock_main)
target_compile_options(plugins_tests PRIVATE
    -O0 -include ${CMAKE_CURRENT_SOURCE_DIR}/plugins/plugin_under_test.hpp)
target_compile_definitions(plugins_tests PRIVATE
    PLUGIN_FOLDER="${PROJECT_BINARY_DIR}/lib/ledgehop/plugins")
add_dependencies(plugins_tests ledgehop_plugins)
ledgehop_discover_tests(plugins_tests)

# These need the zip and Wine, so they are for `./run windows test`, and not for ctest.
file(GLOB windows_sources CONFIGURE_DEPENDS windows/*.cpp)
add_executable(windows_tests EXCLUDE_FROM_ALL ${windows_sources})
target_link_libraries(windows_tests PRIVATE test_support)
target_compile_options(windows_tests PRIVATE -O0)
target_compile_definitions(windows_tests PRIVATE PACKAGE_NAME="ledgehop-${PROJECT_VERSION}")
add_dependencies(windows_tests ledgehop_game test_fixtures)

if(LEDGEHOP_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(LEDGEHOP_FUZZERS)
    add_subdirectory(fuzz)
endif()
