#include "host/worker/worker.hpp"
#include "wasm/module.hpp"

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    ledgehop::host::module_loader = ledgehop::wasm::load_module;
    ledgehop::host::serve_if_worker({argv + 1, argv + argc});
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 1;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
