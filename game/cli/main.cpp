#include "cli/command_line.hpp"
#include "host/worker/worker.hpp"

int main(int argc, char** argv) {
    const std::vector<std::string> arguments{argv + 1, argv + argc};
    ledgehop::host::serve_if_worker(arguments);
    return ledgehop::cli::run(arguments);
}
