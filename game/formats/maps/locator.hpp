#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <string>

namespace ledgehop::formats {

/// Finds the file that another refers to by some text.
using Locator = std::function<std::filesystem::path(const std::filesystem::path& referrer,
                                                    const std::string& written)>;

/// From the referrer's folder, with slashes of either sort.
[[nodiscard]] inline std::filesystem::path locate_as_written(const std::filesystem::path& referrer,
                                                             std::string written) {
    std::ranges::replace(written, '\\', '/');
    return referrer.parent_path() / written;
}

} // namespace ledgehop::formats
