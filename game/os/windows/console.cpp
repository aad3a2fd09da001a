#include "os/console.hpp"

#include "os/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <mmsystem.h>

#include <atomic>
#include <cstdlib>

namespace ledgehop::os {
namespace {

// The C runtime's descriptors. The runtime keeps the process's standard handles in step with them.
constexpr int standard_output = 1;
constexpr int standard_error = 2;

std::atomic<bool> asked_to_stop{false};

BOOL WINAPI note_stop_request(DWORD request) {
    asked_to_stop = true;
    // When the console is closing, the process is ended as soon as this returns.
    if (request != CTRL_C_EVENT && request != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

void prepare_process() {
    // Otherwise a damaged plugin would raise a dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
    // Otherwise no wait would be shorter than a frame.
    timeBeginPeriod(1);
    // Output is byte for byte what it is on other systems.
    _setmode(standard_output, _O_BINARY);
    _setmode(standard_error, _O_BINARY);
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
}

void catch_stop_requests() {
    SetConsoleCtrlHandler(note_stop_request, TRUE);
}

bool is_asked_to_stop() {
    return asked_to_stop;
}

OpenFile take_standard_output() {
    const int copy = _dup(standard_output);
    OpenFile real{copy >= 0 ? _fdopen(copy, "wb") : nullptr};
    if (real)
        _dup2(standard_error, standard_output);
    return real;
}

bool standard_error_is_a_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

/// A console blocks printing while text in it is selected. Windows cannot tell this of a pipe.
bool standard_error_is_full() {
    CONSOLE_SELECTION_INFO selection{};
    return standard_error_is_a_terminal() && GetConsoleSelectionInfo(&selection) != 0 &&
           (selection.dwFlags & CONSOLE_SELECTION_IN_PROGRESS) != 0;
}

// The sound libraries print nothing here.
QuietStandardError::QuietStandardError() = default;
QuietStandardError::~QuietStandardError() = default;

std::string for_shell(const std::filesystem::path& path) {
    const std::string text = std::filesystem::path{path}.make_preferred().string();
    return text.find_first_of(" &()[]{}^=;!'+,`$#@") == std::string::npos ? text : '"' + text + '"';
}

} // namespace ledgehop::os
