#include "cli/results.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "os/console.hpp"

#include <cerrno>
#include <string>
#include <system_error>

namespace ledgehop::cli {
namespace {

[[noreturn]] void fail_to_write() {
    throw std::system_error{errno, std::generic_category(),
                            tr("standard output cannot be written")};
}

} // namespace

Results::Results() : stream_{os::take_standard_output()} {
    if (!stream_)
        fail_to_write();
}

void Results::line(std::string_view text) const {
    const std::string whole = base::for_terminal(text) + '\n';
    if (std::fwrite(whole.data(), whole.size(), 1, stream()) != 1 || std::fflush(stream()) != 0)
        fail_to_write();
}

} // namespace ledgehop::cli
