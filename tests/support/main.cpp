#include "host/worker/worker.hpp"
#include "wasm/module.hpp"

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    ledgehop::host::module_loader = ledgehop::wasm::load_module;
    ledgehop::host::serve_if_worker({argv + 1, argv + argc});
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
