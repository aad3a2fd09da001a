#include "os/console.hpp"

#include "os/posix/posix.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace ledgehop::os {
namespace {

volatile std::sig_atomic_t asked_to_stop = 0;

Handle copy_of(int standard_stream) {
    return Handle{fcntl(standard_stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)};
}

} // namespace

void prepare_process() {
    // Otherwise the next file to be opened would be taken for that stream.
    for (const int stream : {STDIN_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) >= 0)
            continue;
        if (const int nothing = open("/dev/null", O_RDWR); nothing != stream) {
            dup2(nothing, stream);
            close(nothing);
        }
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // If SIGCHLD were inherited as ignored, a worker's exit status would be lost.
    std::signal(SIGCHLD, SIG_DFL);
}

void catch_stop_requests() {
    for (const int signal : stop_signals)
        std::signal(signal, [](int /*signal*/) { asked_to_stop = 1; });
}

bool is_asked_to_stop() {
    return asked_to_stop != 0;
}

OpenFile take_standard_output() {
    OpenFile real{fdopen(static_cast<int>(copy_of(STDOUT_FILENO).release()), "w")};
    if (real)
        dup2(STDERR_FILENO, STDOUT_FILENO);
    return real;
}

bool standard_error_is_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool standard_error_is_full() {
    pollfd request{STDERR_FILENO, POLLOUT, 0};
    return poll(&request, 1, 0) == 0;
}

QuietStandardError::QuietStandardError() : saved_{copy_of(STDERR_FILENO)} {
    const Handle nothing{open("/dev/null", O_WRONLY | O_CLOEXEC)};
    dup2(descriptor_of(nothing), STDERR_FILENO);
}

QuietStandardError::~QuietStandardError() {
    dup2(descriptor_of(saved_), STDERR_FILENO);
}

std::string for_shell(const std::filesystem::path& path) {
    const std::string& text = path.native();
    if (text.find_first_of(" \t\n!\"#$&'()*;<>?[\\]`{|}~") == std::string::npos)
        return text;
    std::string quoted = "'";
    for (const char letter : text)
        quoted += letter == '\'' ? std::string{"'\\''"} : std::string{letter};
    return quoted + "'";
}

} // namespace ledgehop::os
