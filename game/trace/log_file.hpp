#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace ledgehop::trace {

/// Where the physics log goes. Writing is synchronous, since spdlog's asynchronous logger is slower
/// and loses lines in a crash.
class LogFile {
public:
    /// "-" means `standard_output`. Throws std::runtime_error if the file cannot be opened.
    LogFile(std::filesystem::path path, std::FILE* standard_output);

    /// Writes whole lines and flushes them. Throws std::runtime_error if that fails.
    void write(std::string_view lines);

private:
    struct Output;

    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::shared_ptr<Output> output_;
};

} // namespace ledgehop::trace
