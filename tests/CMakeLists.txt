find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SDL2 REQUIRED)
include(GoogleTest)

add_subdirectory(fixtures)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support
    PUBLIC ledgehop_saves ledgehop_testkit ledgehop_wasm GTest::gmock rapidcheck PRIVATE nlohmann_json::nlohmann_json)
find_program(LEDGEHOP_CLANG NAMES clang++ clang++-16 REQUIRED)
set_source_files_properties(support/places.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";CLANG=\"${LEDGEHOP_CLANG}\";CXX_FLAGS=\"${CMAKE_CXX_FLAGS}\"")

# One test program for each folder. It is compiled as one file, since GoogleTest's headers take
# longer to compile than most tests do.
function(ledgehop_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}_tests ${sources} main.cpp)
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    target_compile_options(${folder}_tests PRIVATE -O0)
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    add_dependencies(${folder}_tests ledgehop_plugins)
    # The seed is fixed so that a failure can be repeated.
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        NO_PRETTY_VALUES PROPERTIES ENVIRONMENT "RC_PARAMS=seed=20261225" LABELS ${folder})
endfunction()

# One for each part of the game that has tests of its own,
ledgehop_tests(base)
ledgehop_tests(level)
ledgehop_tests(physics ledgehop_check)
ledgehop_tests(sim ledgehop_check)
ledgehop_tests(files)
ledgehop_tests(maps ledgehop_check ledgehop_paint)
ledgehop_tests(packs ledgehop_paint)
ledgehop_tests(saves ledgehop_check)
ledgehop_tests(host)
ledgehop_tests(wasm ledgehop_check ledgehop_trace)
ledgehop_tests(trace ledgehop_trace)
ledgehop_tests(paint ledgehop_paint)
ledgehop_tests(solver ledgehop_solver)
ledgehop_tests(importer ledgehop_importer)
ledgehop_tests(check ledgehop_check ledgehop_solver)
ledgehop_tests(view ledgehop_view)
ledgehop_tests(session ledgehop_session ledgehop_check)
ledgehop_tests(editor ledgehop_editor)
ledgehop_tests(app ledgehop_editor)
ledgehop_tests(desktop ledgehop_desktop ledgehop_editor SDL2::SDL2)
ledgehop_tests(cli ledgehop_view)
# and those that span them.
ledgehop_tests(sdk)
ledgehop_tests(adventure ledgehop_solver)
ledgehop_tests(locale ledgehop_paint)
ledgehop_tests(determinism)
ledgehop_tests(frozen ledgehop_editor)
ledgehop_tests(soak ledgehop_editor)
add_dependencies(sdk_tests ledgehop ledgehop_shared_testkit)
add_dependencies(cli_tests ledgehop_game wasm_fixtures)
add_dependencies(adventure_tests ledgehop_game)
add_dependencies(wasm_tests wasm_fixtures)
add_dependencies(app_tests wasm_fixtures ledgehop_catalogues)
add_dependencies(files_tests ledgehop_catalogues)
add_dependencies(maps_tests ledgehop_catalogues)
add_dependencies(host_tests ledgehop_catalogues)
add_dependencies(frozen_tests ledgehop_game)
add_dependencies(test_support test_fixtures)

# The bundled plugins' tests see only the SDK and the shared test kit, as an author's tests do.
file(GLOB plugin_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/plugins/*/*_test.cpp)
add_executable(plugins_tests ${plugin_sources})
target_link_libraries(plugins_tests PRIVATE Ledgehop::testkit GTest::gtest_main)
target_compile_options(plugins_tests PRIVATE
    -O0 -include ${CMAKE_CURRENT_SOURCE_DIR}/plugins/plugin_under_test.hpp)
target_compile_definitions(plugins_tests PRIVATE
    PLUGIN_FOLDER="${PROJECT_BINARY_DIR}/lib/ledgehop/plugins")
add_dependencies(plugins_tests ledgehop_plugins)
gtest_discover_tests(plugins_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# These need the zip and Wine, so they are for `./run windows test`, and not for ctest.
file(GLOB windows_sources CONFIGURE_DEPENDS windows/*.cpp)
add_executable(windows_tests EXCLUDE_FROM_ALL ${windows_sources} main.cpp)
target_link_libraries(windows_tests PRIVATE test_support)
target_compile_options(windows_tests PRIVATE -O0)
target_compile_definitions(windows_tests PRIVATE PACKAGE_NAME="ledgehop-${PROJECT_VERSION}")
add_dependencies(windows_tests ledgehop_game)

if(LEDGEHOP_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(LEDGEHOP_FUZZERS)
    add_subdirectory(fuzz)
endif()
