# The program for Linux and Windows, and the test kit.
find_package(CLI11 REQUIRED)
find_package(SDL2 REQUIRED)

add_library(ledgehop_sfml INTERFACE)
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    target_link_libraries(ledgehop_sfml INTERFACE SFML::Graphics SFML::Audio)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
    target_link_libraries(ledgehop_sfml INTERFACE sfml-graphics sfml-audio)
endif()

ledgehop_part(desktop USES app sfml LIBRARIES SDL2::SDL2)
ledgehop_part(cli USES desktop editor importer plot wasm
              LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(ledgehop_cli PRIVATE LEDGEHOP_VERSION="${PROJECT_VERSION}")

add_executable(ledgehop cli/main.cpp)
add_executable(Ledgehop::game ALIAS ledgehop)
target_link_libraries(ledgehop PRIVATE ledgehop_cli)

# Plugin authors get the test kit as one shared library, so that they need none of our headers or
# dependencies.
add_library(ledgehop_shared_testkit SHARED $<TARGET_OBJECTS:ledgehop_testkit>)
add_library(Ledgehop::testkit ALIAS ledgehop_shared_testkit)
target_link_libraries(ledgehop_shared_testkit PUBLIC ledgehop_sdk PRIVATE ledgehop_maps ledgehop_host)
# It opens no window, and should not need the libraries that one does.
target_link_options(ledgehop_shared_testkit PRIVATE
    $<IF:$<BOOL:${WIN32}>,LINKER:--exclude-libs=ALL,LINKER:--as-needed>)
set_target_properties(ledgehop_shared_testkit PROPERTIES
    OUTPUT_NAME ledgehop_testkit LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

install(TARGETS ledgehop ledgehop_shared_testkit RUNTIME DESTINATION bin LIBRARY DESTINATION lib
        ARCHIVE DESTINATION lib)
