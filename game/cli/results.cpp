#include "cli/results.hpp"

#include "os/linux/posix.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <string>

namespace ledgehop::cli {
namespace {

constexpr const char* cannot_write = "standard output cannot be written";

} // namespace

Results::Results()
    : stream_{fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w")} {
    os::checked(stream_ != nullptr ? 0 : -1, cannot_write);
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

Results::~Results() {
    std::fclose(stream_);
}

void Results::line(std::string_view text) const {
    const std::string whole = std::string{text} + '\n';
    const bool written =
        std::fwrite(whole.data(), whole.size(), 1, stream_) == 1 && std::fflush(stream_) == 0;
    os::checked(written ? 0 : -1, cannot_write);
}

} // namespace ledgehop::cli
