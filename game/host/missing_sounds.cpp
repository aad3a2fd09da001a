#include "host/missing_sounds.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "host/building/build_inputs.hpp"
#include "host/folders.hpp"

#include <algorithm>

namespace ledgehop::host {
namespace {

std::vector<std::filesystem::path> list_game_sounds() {
    std::error_code none_installed;
    const std::filesystem::directory_iterator files{game_assets_folder() / "sounds",
                                                    none_installed};
    return {begin(files), end(files)};
}

std::vector<std::string> sounds_open_to(const level::LibraryInfo& library) {
    static const std::vector<std::filesystem::path> game_sounds = list_game_sounds();
    std::vector<std::filesystem::path> all = game_sounds;
    for (const level::Asset& asset : library.assets)
        all.emplace_back(asset.name);
    std::vector<std::string> names;
    for (const std::filesystem::path& file : all)
        if (is_asset(file) && file.extension() != ".png")
            names.push_back(file.stem().string());
    return names;
}

} // namespace

std::optional<std::string> MissingSounds::new_warning(const level::Catalog& catalog,
                                                      std::size_t kind, std::string_view sound) {
    constexpr std::size_t most_names = 1000; // A plugin may make up a name on every tick.
    if (seen_.size() == most_names || !seen_.emplace(kind, sound).second)
        return std::nullopt;
    const level::KindInfo& player = catalog.kinds[kind];
    const std::vector<std::string> known = sounds_open_to(catalog.libraries[player.library]);
    if (std::ranges::count(known, sound) > 0)
        return std::nullopt;
    return tr("enemy '{}' plays the sound {}, which is neither in its plugin nor in the game{}",
              player.name, base::quote(sound), base::suggest_if_close(sound, known));
}

} // namespace ledgehop::host
