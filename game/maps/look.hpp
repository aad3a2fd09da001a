// What a stage is shown and heard with, and where the files for that are.
#pragma once

#include "maps/artwork.hpp"
#include "maps/decoration/decoration.hpp"
#include "maps/mood.hpp"

#include <memory>

namespace ledgehop::maps {

inline constexpr const char* default_theme = "meadow";
/// The pictures in a theme's folder: its tiles, and then its backdrop from far to near.
inline constexpr std::array<const char*, 5> theme_pictures{"tiles.png", "sky.png", "far.png",
                                                           "middle.png", "near.png"};
inline constexpr const char* theme_tune = "music.ogg";
// A theme may lack these three.
inline constexpr const char* theme_ambience = "ambience.ogg";
inline constexpr const char* theme_settings = "theme.toml";
inline constexpr const char* theme_sprites = "sprites";

struct MapLook {
    std::string theme = default_theme;
    std::string music{}; ///< Empty for the theme's music.
    /// The map's pack, or else the map's folder. The themes, music, props and walls there come
    /// before the game's.
    std::filesystem::path home{};
    bool is_in_a_pack = false;                ///< Then nothing may be read from outside `home`.
    std::shared_ptr<const Artwork> artwork{}; ///< Null unless the map has art of its own.
    Mood mood{};
    std::shared_ptr<const Decoration> decoration = std::make_shared<const Decoration>();

    /// The theme's folder, unless the theme is one of the game's.
    [[nodiscard]] std::optional<std::filesystem::path> own_theme() const;
    /// The tune's file, unless the tune is one of the game's.
    [[nodiscard]] std::optional<std::filesystem::path> own_tune() const;
    /// The files of `own_theme` and `own_tune`, and the decoration's own pictures.
    [[nodiscard]] std::vector<std::filesystem::path> own_files() const;

    /// Reads an image or a tune. Throws FileError if the file is no plain file, or is outside the
    /// pack.
    [[nodiscard]] std::string read(const std::filesystem::path& file) const;
};

/// The files that the theme in that folder is drawn from, apart from its decoration.
[[nodiscard]] std::vector<std::filesystem::path> theme_files(const std::filesystem::path& folder);

/// The names of the folders in `home`/themes, sorted.
[[nodiscard]] std::vector<std::string> theme_names(const std::filesystem::path& home);

/// The names of the tunes in `home`/music, sorted.
[[nodiscard]] std::vector<std::string> tune_names(const std::filesystem::path& home);

/// The path at which the game would keep its sound effect of that name.
[[nodiscard]] std::filesystem::path effect_file(const std::filesystem::path& assets,
                                                const std::string& name);

/// Each gives a message if the look's theme or tune cannot be found. `assets` are the game's.
[[nodiscard]] std::optional<std::string> theme_problem(const MapLook& look,
                                                       const std::filesystem::path& assets);
[[nodiscard]] std::optional<std::string> tune_problem(const MapLook& look,
                                                      const std::filesystem::path& assets);

} // namespace ledgehop::maps
