# One program holds every target. FUZZ_TARGET in the environment chooses one.
add_executable(fuzzer fuzzer.cpp readers.cpp drawings.cpp links.cpp modules.cpp plugin_returns.cpp)
target_link_libraries(fuzzer PRIVATE ledgehop_importer ledgehop_links ledgehop_wasm)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
target_include_directories(fuzzer PRIVATE ..)
