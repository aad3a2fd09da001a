// Messages for the user, on standard error. This keeps spdlog's headers out of other files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::trace {

/// From the most talkative to the least.
[[nodiscard]] std::vector<std::string> log_levels();
void set_log_level(const std::string& level);

void debug(std::string_view message);
void info(std::string_view message);
void warn(std::string_view message);
void error(std::string_view message);

} // namespace ledgehop::trace
