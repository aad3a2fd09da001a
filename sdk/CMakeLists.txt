add_library(ledgehop_sdk INTERFACE)
add_library(Ledgehop::sdk ALIAS ledgehop_sdk)
target_include_directories(ledgehop_sdk INTERFACE include)

include(cmake/LedgehopPlugin.cmake)

ledgehop_ship(sdk/include include)
ledgehop_ship(sdk/cmake lib/cmake/Ledgehop)
ledgehop_ship(sdk/wasm share/ledgehop/wasm)
ledgehop_ship(sdk/template share/ledgehop/template)
