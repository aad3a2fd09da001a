#include "maps/writing/look_settings.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "files/files.hpp"
#include "files/toml_string.hpp"
#include "files/zipped.hpp"
#include "maps/legend/legend_file.hpp"

#include <fmt/format.h>

namespace ledgehop::maps {
namespace {

/// TOML lets the table `map` be made by a heading or by dotted keys, but not by both.
void add_setting(std::string& legend, std::string_view key, const std::string& value) {
    const std::string line = fmt::format("{} = {}\n", key, files::toml_string(value));
    for (std::string_view rest = legend; !rest.empty();) {
        if (base::normalize(base::take_until(rest, '\n')).starts_with("[map]")) {
            const std::size_t place = legend.size() - rest.size();
            legend.insert(place, legend[place - 1] == '\n' ? line : "\n" + line);
            return;
        }
    }
    legend.insert(0, "map." + line);
}

} // namespace

std::string legend_with_look(std::string legend, MapFile& map, const LevelFiles& copy,
                             const level::Catalog& catalog, bool needs_title) {
    const MapSettings given = parse_legend(legend, copy.legend_path(), catalog).settings;
    const auto keep = [&](std::string_view key, const std::string& wanted, const std::string& own,
                          const std::string& inherited) {
        if (wanted.empty() || wanted == (own.empty() ? inherited : own))
            return;
        if (own.empty())
            add_setting(legend, key, wanted);
        else
            map.problems.warn("", tr("has the {} {}, but {} gives its copy {}", key,
                                     base::quote(wanted), copy.legend_path().string(),
                                     base::quote(own)));
    };
    keep("music", map.look.music, given.music, copy.music);
    keep("theme", map.look.theme, given.theme, copy.theme);
    if (needs_title)
        keep("title", base::joined(map.titles, " "), given.title, "");
    return legend;
}

std::vector<std::filesystem::path> copy_look_files(const MapLook& look, const LevelFiles& copy) {
    MapLook there = look;
    there.home = copy.look().home;
    const bool has_theme = there.own_theme().has_value();
    const bool has_tune = !look.music.empty() && there.own_tune();
    std::vector<std::filesystem::path> written;
    for (const std::filesystem::path& file : look.own_files()) {
        const bool is_of_theme = file.parent_path() == look.own_theme();
        if ((is_of_theme ? has_theme : has_tune) || !files::is_file(file))
            continue;
        written.push_back(
            require_inside(copy.pack, there.home / file.lexically_relative(look.home)));
        files::make_folder(written.back().parent_path());
        files::replace_file(written.back(), look.read(file));
    }
    return written;
}

} // namespace ledgehop::maps
