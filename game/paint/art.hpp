#pragma once

#include "level/catalog.hpp"
#include "level/tiles.hpp"
#include "maps/decoration/piece_files.hpp"
#include "maps/look.hpp"
#include "maps/theme_file.hpp"
#include "paint/atlas.hpp"
#include "paint/text/font.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::paint {

/// A layer of a backdrop. Its rows are known, so that what cannot be seen is not drawn.
struct BackdropLayer {
    Rect picture;
    int first_inked_row = 0; ///< All rows above this are transparent.
    int first_solid_row = 0; ///< From this row down, the layer is opaque.
};

struct Theme {
    Sheet tiles;
    /// The sky, then three parallax layers from far to near.
    std::array<BackdropLayer, 4> backdrop;
    std::optional<bool> is_indoors{}; ///< Nothing if the theme does not say.
    std::vector<std::pair<maps::BackdropSprite, Sheet>> sprites{};
};

using Source = level::TilePicture::Source;

/// A run of frames in a sheet.
struct Strip {
    int first = 0;
    int count = 1;

    /// The frames loop.
    [[nodiscard]] constexpr int at(int step) const { return first + step % count; }
};

[[nodiscard]] constexpr Strip strip_of(level::TilePicture picture) {
    return {picture.frame, picture.frames};
}

/// Frames of hero.png.
namespace pose {
inline constexpr Strip idle{0, 2};
inline constexpr Strip running{2, 4};
inline constexpr int rising = 6;
inline constexpr int falling = 7;
inline constexpr Strip climbing{8, 2};
inline constexpr Strip swimming{10, 2};
inline constexpr int sliding = 12;
inline constexpr int gaping = 13;
inline constexpr int hanging = 14;
inline constexpr int dashing = 15;
inline constexpr int carrying = 16;
inline constexpr Strip carrying_walk{17, 2};
inline constexpr int throwing = 19;
inline constexpr int cheering = 20;
} // namespace pose

/// Frames of props.png, besides those that the table of tiles names.
namespace prop {
inline constexpr Strip sparkle{6, 2};
inline constexpr Strip flag_lowered{11, 1};
inline constexpr Strip flag_raised = strip_of(level::tile::checkpoint.front().picture);
inline constexpr Strip puff{20, 4};
inline constexpr Strip dust{24, 4};
inline constexpr Strip life_icon{28, 1};
inline constexpr Strip coin_icon{29, 1};
inline constexpr Strip clock_icon{30, 1};
inline constexpr Strip cursor{32, 1};
inline constexpr Strip full_heart{33, 1};
inline constexpr Strip empty_heart{34, 1};
inline constexpr Strip debris{35, 1};
inline constexpr Strip splash{36, 4};
inline constexpr Strip death_icon{40, 1};
inline constexpr Strip medals{41, 3}; ///< From bronze to gold.
inline constexpr Strip padlock{44, 1};
inline constexpr Strip gem_icon{45, 1};
inline constexpr Strip crack{46, 1};
inline constexpr Strip boss_icon{47, 1};
} // namespace prop

/// Frames of a theme's tiles.png.
namespace tile {
inline constexpr int open_above = 1;
inline constexpr int sheet_columns = 16;
inline constexpr int solid_variants = 3;
inline constexpr int first_inner_corner = 48;
inline constexpr Strip rare_fill{57, 4};
inline constexpr Strip standing_dressing{64, 8};
inline constexpr Strip hanging_dressing{72, 4};
} // namespace tile

/// The font for all that is not ASCII, which the build takes from a package.
[[nodiscard]] std::filesystem::path font_file_beside(const std::filesystem::path& assets);

/// The game's pictures and the plugins' sheets. assets/README.md gives the layouts.
class Art {
public:
    /// Throws std::runtime_error for an image that is missing, malformed or of the wrong size.
    explicit Art(std::filesystem::path assets);
    Art(const Art&) = delete;
    Art& operator=(const Art&) = delete;

    [[nodiscard]] const Atlas& atlas() const { return atlas_; }
    [[nodiscard]] const std::filesystem::path& assets() const { return assets_; }
    [[nodiscard]] Font& font() { return font_; }
    [[nodiscard]] const Sheet& hero() const { return hero_; }
    [[nodiscard]] Rect logo() const { return logo_; }

    [[nodiscard]] Rect prop(Strip strip, int frame = 0) const { return props_.at(strip.at(frame)); }

    /// Throws std::runtime_error if there is no such theme.
    void require_theme(const maps::MapLook& look) const;
    /// Loads a theme when it is first asked for, or has changed. Throws std::runtime_error if there
    /// is no such theme, or if one of its images is unusable.
    [[nodiscard]] Theme theme(const maps::MapLook& look);
    /// Falls back to the default theme, for menus. Starting the stage reports the problem.
    [[nodiscard]] Theme theme_or_default(const maps::MapLook& look);

    /// Loads a pack's world map, a picture of one screen. Throws std::runtime_error.
    [[nodiscard]] Rect chart(const maps::MapLook& look, const std::string& name);

    /// Call when a new screen opens. If packs and plugins have filled half of the atlas, this
    /// forgets all themes and enemy sheets, and any that were handed out become invalid.
    void make_room();
    /// Forgets the same, but only if a theme and the catalog's sheets might not fit.
    void make_room_for(const level::Catalog& catalog);

    /// Where a plugin's sheet is in the atlas. Sheets with the same bytes are decoded once, and
    /// share a place. Throws std::runtime_error, whose message `name` starts.
    [[nodiscard]] Rect sheet(const level::Asset& asset, const std::string& name);

    /// The frames of a wall, a prop or a backdrop's sprite. Throws std::runtime_error.
    [[nodiscard]] Sheet piece(const maps::PieceFile& file, maps::DecorLayer layer,
                              std::string bytes);

private:
    Rect load(const std::filesystem::path& name, Size size, const std::string& layout);
    Rect add(const Image& image, const std::string& name, Size size, const std::string& layout);
    Rect add(const Image& image, const std::string& name);
    void forget_loaded();
    [[nodiscard]] Theme load_theme(const maps::MapLook& look, const std::filesystem::path& folder);

    std::filesystem::path assets_;
    Atlas atlas_;
    Sheet hero_;
    Sheet props_;
    Rect logo_;
    Font font_;
    int own_rows_; ///< The atlas rows that hold the pictures above.
    /// Keyed by the theme's folder and its files' modification stamps.
    std::map<std::string, Theme> themes_;
    /// By a hash of the file, so that rebuilding a plugin takes no more room.
    std::map<std::uint64_t, Rect> embedded_;
    /// Why a sheet could not be decoded, by the same hash.
    std::map<std::uint64_t, std::string> bad_sheets_;
};

} // namespace ledgehop::paint
