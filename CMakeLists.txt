cmake_minimum_required(VERSION 3.22)
project(Ledgehop VERSION 3.0.0 LANGUAGES C CXX
        DESCRIPTION "A platformer whose enemies are plugins")

option(LEDGEHOP_TESTS "Build the tests" OFF)
option(LEDGEHOP_BENCHMARKS "With the tests, build the benchmarks" OFF)
option(LEDGEHOP_FUZZERS "With the tests, build the fuzzers; needs clang" OFF)
option(LEDGEHOP_EXAMPLE_PACK "Build the example pack; needs clang's tools for WebAssembly" OFF)
option(LEDGEHOP_QUICK_SIMULATION "Optimize the simulation and the solver in a debug build" OFF)
option(LEDGEHOP_LINT "Add a target with the whole game as one file, for clang-tidy" OFF)
option(LEDGEHOP_WERROR "Make warnings errors" $ENV{LEDGEHOP_WERROR})

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Fusing a multiply with an add would make results depend on the compiler and the processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wconversion -Wshadow
                    $<$<BOOL:${LEDGEHOP_WERROR}>:-Werror>)

# The build tree is laid out like an installed one, so the game finds its files in the same way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/ledgehop ${PROJECT_BINARY_DIR}/lib/cmake)
function(ledgehop_ship folder destination)
    if(CMAKE_HOST_WIN32) # Few of its users may make links.
        file(COPY ${PROJECT_SOURCE_DIR}/${folder}/ DESTINATION ${PROJECT_BINARY_DIR}/${destination})
    else()
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/${destination} SYMBOLIC)
    endif()
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder}/ DESTINATION ${destination} ${ARGN})
endfunction()
ledgehop_ship(assets share/ledgehop/assets PATTERN src EXCLUDE PATTERN README.md EXCLUDE)
ledgehop_ship(maps share/ledgehop/maps PATTERN CMakeLists.txt EXCLUDE)
ledgehop_ship(plugins share/ledgehop/plugins REGEX "CMakeLists.txt|\\.cmake$" EXCLUDE) # For plugin new --from

if(LEDGEHOP_TESTS)
    enable_testing()
endif()

add_subdirectory(sdk)
add_subdirectory(game)
add_subdirectory(plugins)
add_subdirectory(assets/src/locale)
if(EMSCRIPTEN) # A site has no tests or packages of its own.
    return()
endif()

# All that gets installed, without the tests.
add_custom_target(ledgehop_game)
add_dependencies(ledgehop_game ledgehop ledgehop_catalogues ledgehop_plugins ledgehop_shared_testkit)
if(CMAKE_CROSSCOMPILING) # This game cannot be run here to make it, and it is the same everywhere.
    install(FILES build/release/share/ledgehop/packs/burrs.zip DESTINATION share/ledgehop/packs OPTIONAL)
elseif(LEDGEHOP_EXAMPLE_PACK OR LEDGEHOP_TESTS)
    add_subdirectory(maps/example-pack)
endif()
if(LEDGEHOP_TESTS)
    add_subdirectory(tests)
endif()

# Remakes the campaign's winning replays, which the tests play.
file(GLOB campaign_stages RELATIVE ${PROJECT_SOURCE_DIR}/maps/campaign maps/campaign/*.txt)
add_custom_target(replays)
foreach(stage IN LISTS campaign_stages)
    get_filename_component(name ${stage} NAME_WE)
    add_custom_command(TARGET replays POST_BUILD
        COMMAND ledgehop solve ${stage} --record replays/${name}.replay
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/maps/campaign)
endforeach()
add_dependencies(replays ledgehop_game)

include(game/package/Package.cmake)
