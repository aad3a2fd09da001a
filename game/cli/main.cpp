#include "cli/command_line.hpp"
#include "files/languages.hpp"
#include "host/folders.hpp"
#include "host/worker/worker.hpp"
#include "wasm/module.hpp"

int main(int argc, char** argv) {
    const std::vector<std::string> arguments{argv + 1, argv + argc};
    ledgehop::files::follow_system_language(ledgehop::host::game_root() / "share/locale");
    ledgehop::host::module_loader = ledgehop::wasm::load_module;
    ledgehop::host::serve_if_worker(arguments);
    return ledgehop::cli::run(arguments);
}
