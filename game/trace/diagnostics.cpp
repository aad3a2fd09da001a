#include "trace/diagnostics.hpp"

#include "base/wording.hpp"

#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <memory>

namespace ledgehop::trace {
namespace {

spdlog::logger& logger() {
    static spdlog::logger instance = [] {
        spdlog::logger made{"ledgehop", std::make_shared<spdlog::sinks::stderr_color_sink_st>()};
        made.set_formatter(std::make_unique<spdlog::pattern_formatter>(
            "%^%l:%$ %v", spdlog::pattern_time_type::local, "\n"));
        return made;
    }();
    return instance;
}

void say(spdlog::level::level_enum level, std::string_view message) {
    logger().log(level, spdlog::string_view_t{base::for_terminal(message)});
}

} // namespace

std::vector<std::string> log_levels() {
    return {"trace", "debug", "info", "warn", "warning", "err", "error", "critical", "off"};
}

void set_log_level(const std::string& level) {
    logger().set_level(spdlog::level::from_str(level));
}

void debug(std::string_view message) {
    say(spdlog::level::debug, message);
}

void info(std::string_view message) {
    say(spdlog::level::info, message);
}

void warn(std::string_view message) {
    say(spdlog::level::warn, message);
}

void error(std::string_view message) {
    say(spdlog::level::err, message);
}

} // namespace ledgehop::trace
