// The terminal or script that started the game.
#pragma once

#include "os/files.hpp"
#include "os/handle.hpp"

#include <filesystem>
#include <string>

namespace ledgehop::os {

/// Call first. Turns the signals that would silently end the game into errors, and resets the
/// signals and streams that a parent process may have left in a bad state.
void prepare_process();

/// From now on, Ctrl-C and the like only set `is_asked_to_stop`.
void catch_stop_requests();
[[nodiscard]] bool is_asked_to_stop();

/// Returns the real standard output, and sends all that is printed there from now on to standard
/// error. Returns null and sets errno if there is none.
[[nodiscard]] OpenFile take_standard_output();

[[nodiscard]] bool standard_error_is_a_terminal();
/// Whether printing would have to wait, as for a pager.
[[nodiscard]] bool standard_error_is_full();

/// Discards everything that is printed to standard error while this object exists.
class QuietStandardError {
public:
    QuietStandardError();
    QuietStandardError(const QuietStandardError&) = delete;
    QuietStandardError& operator=(const QuietStandardError&) = delete;
    ~QuietStandardError();

private:
    Handle saved_;
};

/// A path as one word of a shell command, for messages that suggest one.
[[nodiscard]] std::string for_shell(const std::filesystem::path& path);

} // namespace ledgehop::os
