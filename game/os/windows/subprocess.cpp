#include "os/subprocess.hpp"

#include "os/windows/win32.hpp"

namespace ledgehop::os {
namespace {

std::optional<bool> outcome_within(const Started& program, DWORD milliseconds) {
    if (WaitForSingleObject(raw(program.process), milliseconds) != WAIT_OBJECT_0)
        return std::nullopt;
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(raw(program.process), &status);
    return status == 0;
}

} // namespace

struct Subprocess::Native : Started {};

// NOLINTNEXTLINE(*-unnecessary-value-param): the interface is that of all systems
Subprocess::Subprocess(std::vector<std::string> command)
    : native_{std::make_unique<Native>(Native{start_program(
          nullptr, command, nullptr, raw(open_existing(output_.path(), GENERIC_WRITE)),
          tr_phrase("cannot start a program"))})} {}

Subprocess::~Subprocess() {
    TerminateJobObject(raw(native_->job), EXIT_FAILURE);
    WaitForSingleObject(raw(native_->process), INFINITE);
}

std::optional<bool> Subprocess::poll() {
    return outcome_within(*native_, 0);
}

bool Subprocess::wait() {
    return outcome_within(*native_, INFINITE).value_or(false);
}

} // namespace ledgehop::os
