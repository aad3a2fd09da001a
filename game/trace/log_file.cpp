#include "trace/log_file.hpp"

#include "base/messages.hpp"
#include "os/files.hpp"

#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/ostream_sink.h>

#include <cerrno>
#include <ostream>
#include <system_error>

namespace ledgehop::trace {

/// spdlog's file sink ignores a failed flush, so spdlog is given a stream, which remembers
/// failures.
struct LogFile::Output : std::streambuf {
    std::streamsize xsputn(const char* text, std::streamsize size) override {
        return static_cast<std::streamsize>(
            std::fwrite(text, 1, static_cast<std::size_t>(size), file));
    }
    int sync() override { return std::fflush(file); }

    os::OpenFile opened;
    std::FILE* file = nullptr;
    std::ostream stream{this};
    spdlog::logger logger{"physics", std::make_shared<spdlog::sinks::ostream_sink_st>(stream)};
};

LogFile::LogFile(std::filesystem::path path, std::FILE* standard_output)
    : path_{std::move(path)}, output_{std::make_shared<Output>()} {
    if (path_ != "-")
        output_->opened = os::open_to_write(path_);
    output_->file = path_ == "-" ? standard_output : output_->opened.get();
    if (output_->file == nullptr)
        fail();
    output_->logger.set_formatter(
        std::make_unique<spdlog::pattern_formatter>("%v", spdlog::pattern_time_type::utc, ""));
}

void LogFile::write(std::string_view lines) {
    if (lines.empty())
        return;
    output_->logger.log(spdlog::level::info, spdlog::string_view_t{lines.data(), lines.size()});
    output_->logger.flush();
    if (!output_->stream)
        fail();
}

void LogFile::fail() const {
    throw std::system_error{errno, std::generic_category(),
                            tr("{}: the physics log cannot be written", path_.string())};
}

} // namespace ledgehop::trace
