#include "cli/command_line.hpp"

int main(int argc, char** argv) {
    return ledgehop::cli::run({argv + 1, argv + argc});
}
