#pragma once

#include <cstdio>
#include <string_view>

namespace ledgehop::cli {

/// The real standard output. Making one sends all else that is printed there to standard error, so
/// that no plugin or library can corrupt a command's results.
class Results {
public:
    Results();
    Results(const Results&) = delete;
    Results& operator=(const Results&) = delete;
    ~Results();

    /// Throws std::system_error if it cannot be written.
    void line(std::string_view text) const;

    [[nodiscard]] std::FILE* stream() const { return stream_; }

private:
    std::FILE* stream_;
};

} // namespace ledgehop::cli
