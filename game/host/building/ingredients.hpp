// What goes into a plugin, as far as the text of its sources tells.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ledgehop::host {

[[nodiscard]] bool is_source(const std::filesystem::path& file);
/// A sheet or a sound.
[[nodiscard]] bool is_asset(const std::filesystem::path& file);

struct Ingredients {
    std::vector<std::filesystem::path> sources;
    /// Those that were listed, and those beside a source that it names in quotes, with or without
    /// their extension. So the kind "slime" brings slime.png, and play_sound("pop") brings pop.ogg.
    std::vector<std::filesystem::path> assets;
    /// Every file that would change the plugin, whether it is there yet or not.
    std::vector<std::filesystem::path> to_watch;
    /// About functions that have the form of a hook, and that nothing calls.
    std::vector<std::string> warnings;
};

/// Throws FileError.
[[nodiscard]] std::string read_ingredient(const std::filesystem::path& file);

/// From sources, headers, sheets and sounds. Throws FileError.
[[nodiscard]] Ingredients gather_ingredients(const std::vector<std::filesystem::path>& listed);

} // namespace ledgehop::host
