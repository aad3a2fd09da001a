#pragma once

#include <filesystem>
#include <string>

namespace ledgehop::cli {

/// A path as one word of a shell command, for messages that suggest one.
[[nodiscard]] std::string for_shell(const std::filesystem::path& path);

} // namespace ledgehop::cli
