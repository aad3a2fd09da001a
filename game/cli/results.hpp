#pragma once

#include "os/files.hpp"

#include <cstdio>
#include <string_view>

namespace ledgehop::cli {

/// The real standard output. While a Results exists, all other printing goes to standard error, so
/// that no plugin or library can corrupt a command's results.
class Results {
public:
    Results();

    /// Throws std::system_error if the output cannot be written.
    void line(std::string_view text) const;

    [[nodiscard]] std::FILE* stream() const { return stream_.get(); }

private:
    os::OpenFile stream_;
};

} // namespace ledgehop::cli
