#include "trace/log_file.hpp"

#include "os/files.hpp"

#include <spdlog/details/console_globals.h>
#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <cerrno>
#include <system_error>

namespace ledgehop::trace {

LogFile::LogFile(std::filesystem::path path, std::FILE* standard_output) : path_{std::move(path)} {
    if (path_ == "-")
        file_ = {standard_output, [](std::FILE* /*borrowed*/) {}};
    else
        file_ = os::open_to_write(path_);
    if (!file_)
        fail();

    // spdlog's own file sink ignores a failed flush, so this uses the one that takes a stream.
    using StreamSink = spdlog::sinks::stdout_sink_base<spdlog::details::console_nullmutex>;
    logger_ =
        std::make_shared<spdlog::logger>("physics", std::make_shared<StreamSink>(file_.get()));
    logger_->set_formatter(
        std::make_unique<spdlog::pattern_formatter>("%v", spdlog::pattern_time_type::utc, ""));
}

void LogFile::write(std::string_view lines) {
    if (lines.empty())
        return;
    logger_->log(spdlog::level::info, spdlog::string_view_t{lines.data(), lines.size()});
    logger_->flush();
    if (std::ferror(file_.get()) != 0)
        fail();
}

void LogFile::fail() const {
    throw std::system_error{errno, std::generic_category(),
                            path_.string() + ": the physics log cannot be written"};
}

} // namespace ledgehop::trace
