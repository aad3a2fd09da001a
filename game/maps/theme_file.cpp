#include "maps/theme_file.hpp"

#include "base/messages.hpp"
#include "files/toml.hpp"

#include <array>

namespace ledgehop::maps {
namespace {

constexpr int theme_version = 1;
constexpr auto backdrop_layer_words =
    std::to_array<std::string_view>({"sky", "far", "middle", "near"});

BackdropSprite read_backdrop_sprite(const toml::table& table, base::Problems& problems) {
    files::reject_unknown_keys(table, {"picture", "layer", "at", "speed", "spin"}, problems);
    files::require_keys(table, {"picture", "layer", "at"}, problems);
    const auto pair = [&](std::string_view key) {
        const auto [x, y] =
            files::pair_at(table, key, 1000, problems).value_or(std::array{0.F, 0.F});
        return Vec2{x, y};
    };
    return {files::text_at(table, "picture", "", problems),
            files::choice_at(table, "layer", backdrop_layer_words, problems).value_or(0),
            pair("at"), pair("speed"),
            files::real_at(table, "spin", -10, 10, problems).value_or(0)};
}

} // namespace

ThemeFile parse_theme_file(std::string_view text, const std::filesystem::path& file) {
    base::Problems problems{file};
    const toml::table root = files::parse_toml(text, problems);
    files::require_version(root, theme_version, problems);
    files::reject_unknown_keys(root, {"version", "indoors", "sprite"}, problems);
    ThemeFile theme{files::flag_at(root, "indoors", problems)};
    for (const toml::table* sprite :
         files::tables_at(root, "sprite", problems, ThemeFile::most_sprites))
        theme.sprites.push_back(read_backdrop_sprite(*sprite, problems));
    problems.throw_if_failed();
    return theme;
}

} // namespace ledgehop::maps
