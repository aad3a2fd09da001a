// A page has no native code to guard against, no terminal, and no other programs to run.
#include "os/console.hpp"
#include "os/containment.hpp"
#include "os/libraries.hpp"
#include "os/subprocess.hpp"

#include <cstdlib>

namespace ledgehop::os {

void serve_parent() {}

void contain_this_process(CrashNote& /*note*/) {}

void end_by_trap(int /*number*/) {
    std::abort();
}

bool may_have_threads() {
    return false;
}

std::vector<std::int64_t> other_threads() {
    return {};
}

ProcessEnd ending_of(const CrashNote& /*note*/, int /*status*/) {
    return {ProcessEnd::Cause::abort, 0, ""};
}

const std::string_view library_extension = ".so";

bool is_cut_off_library(std::string_view /*bytes*/) {
    return false;
}

bool keep_symbols_private(std::string& /*bytes*/) {
    return false;
}

std::vector<ImportedFunction> imports_of(const void* /*address*/) {
    return {};
}

void redirect(const ImportedFunction& /*import*/, void (* /*function*/)()) {}

bool is_address(std::uintptr_t /*word*/) {
    return false; // Any small number could be one.
}

bool standard_error_is_a_terminal() {
    return false;
}

bool standard_error_is_full() {
    return false;
}

std::string for_shell(const std::filesystem::path& path) {
    return path.string();
}

struct Subprocess::Native {};

// NOLINTNEXTLINE(performance-unnecessary-value-param): as the header has it.
Subprocess::Subprocess(std::vector<std::string> command) {
    throw std::system_error{std::make_error_code(std::errc::function_not_supported), command.at(0)};
}

Subprocess::~Subprocess() = default;

std::optional<bool> Subprocess::poll() {
    return wait();
}

bool Subprocess::wait() { // NOLINT(readability-convert-member-functions-to-static)
    return false;
}

} // namespace ledgehop::os
