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

/// What the hero wears, as rows of heroes.png and hats.png.
struct Outfit {
    static constexpr int colors = 8;
    static constexpr int hats = 8;

    int color = 0;
    std::optional<int> hat{};

    friend bool operator==(const Outfit&, const Outfit&) = default;
};

/// Frames of a row of heroes.png.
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
inline constexpr int blinking = 21;
inline constexpr Strip looking_about{22, 2};
inline constexpr Strip croaking{24, 2};
inline constexpr Strip sleeping{26, 2};
inline constexpr int winding_up = 28;
inline constexpr int victorious = 29;
inline constexpr int struck = 30;
inline constexpr int knocked_out = 31;
inline constexpr int curled = 32;
inline constexpr int skidding = 33;
inline constexpr int crouching = 34;
inline constexpr int riding = 35;
inline constexpr int count = 36;
} // namespace pose

/// Frames of rewards.png.
namespace reward {
inline constexpr Strip medals{0, 3}; ///< From bronze to gold.
inline constexpr int no_medal = 3;
inline constexpr int gem = 4;
inline constexpr int no_gem = 5;
inline constexpr int coin = 6;
inline constexpr int stopwatch = 7;
inline constexpr int secret = 8;
} // namespace reward

/// Frames of bits.png.
namespace bit {
inline constexpr Strip chunks{0, 4};
inline constexpr Strip confetti{4, 4};
inline constexpr Strip star{8, 1};
inline constexpr Strip snore{9, 1};
inline constexpr Strip spark{10, 1};
inline constexpr Strip note{11, 1};
} // namespace bit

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
    [[nodiscard]] Sheet hero(int color = 0) const { return heroes_.row(color); }
    /// A hat has a frame for each of the hero's.
    [[nodiscard]] Sheet hat(int index) const { return hats_.row(index); }
    [[nodiscard]] const Sheet& shop() const { return shop_; }
    /// The shop as a marker on a world map.
    [[nodiscard]] Rect stall() const { return stall_; }
    [[nodiscard]] Rect logo() const { return logo_; }

    [[nodiscard]] Rect prop(Strip strip, int frame = 0) const { return props_.at(strip.at(frame)); }
    [[nodiscard]] Rect reward(int frame) const { return rewards_.at(frame); }
    [[nodiscard]] Rect bit(Strip strip, int frame = 0) const { return bits_.at(strip.at(frame)); }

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
    /// Loads a sheet of images/, which has `grid` frames across and down.
    Sheet load(const std::string& name, Size frame, Size grid = {1, 1});
    Rect add(const Image& image, const std::string& name, Size size, const std::string& layout);
    Rect add(const Image& image, const std::string& name);
    void forget_loaded();
    [[nodiscard]] Theme load_theme(const maps::MapLook& look, const std::filesystem::path& folder);

    std::filesystem::path assets_;
    Atlas atlas_;
    Sheet heroes_;
    Sheet hats_;
    Sheet shop_;
    Sheet props_;
    Sheet rewards_;
    Sheet bits_;
    Rect stall_;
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
