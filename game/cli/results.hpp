#pragma once

#include "os/files.hpp"

#include <cstdio>
#include <string_view>

namespace ledgehop::cli {

/// The real standard output. Making one sends all else that is printed there to standard error, so
/// that no plugin or library can corrupt a command's results.
class Results {
public:
    Results();

    /// Throws std::system_error if it cannot be written.
    void line(std::string_view text) const;

    [[nodiscard]] std::FILE* stream() const { return stream_.get(); }

private:
    os::OpenFile stream_;
};

} // namespace ledgehop::cli
