#include "maps/writing/look_settings.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "files/files.hpp"
#include "files/toml.hpp"
#include "files/zipped.hpp"

#include <fmt/format.h>

#include <boost/range/adaptor/reversed.hpp>

namespace ledgehop::maps {
namespace {

/// TOML lets the table `map` be made by a heading or by dotted keys, but not by both.
void add_setting(std::string& legend, std::string_view key, const std::string& value) {
    const std::string line = fmt::format("{} = {}\n", key, value);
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

void set_in_legend(std::string& legend, const std::filesystem::path& file,
                   const SettingLine& line) {
    base::Problems problems{file};
    const toml::table root = files::parse_toml(legend, problems);
    const toml::table* table = root.get_as<toml::table>("map");
    const toml::node* old = table != nullptr ? table->get(line.key) : nullptr;
    if (old != nullptr && line.value)
        files::set_in_text(legend, *table, line.key, *line.value, 0);
    else if (old == nullptr && !line.value)
        return;
    else if (table != nullptr && table->is_inline())
        problems.fail(files::place_of(*table),
                      tr("write this table under a heading [{}], and {} can be added to it", "map",
                         line.key));
    else if (old != nullptr)
        files::erase_lines_of(*old, legend);
    else
        add_setting(legend, line.key, *line.value);
}

bool is_set_in_legend(std::string_view legend, const std::filesystem::path& file,
                      std::string_view key) {
    base::Problems problems{file};
    return files::parse_toml(legend, problems)["map"][key].node() != nullptr;
}

std::string legend_with_look(std::string legend, MapFile& map, const LevelFiles& copy,
                             const level::Catalog& catalog, bool needs_title) {
    const MapSettings own = legend_of(legend, copy, catalog).settings;
    StageSettings given = copy.settings_with(own);
    given.title = own.title;
    StageSettings wanted = map.settings;
    wanted.title = needs_title ? base::joined(map.titles, " ") : "";
    if (copy.listing)
        wanted.medal_seconds.clear();

    // Each line goes in at the top.
    const std::vector<SettingLine> lines = changed_lines(given, wanted);
    for (const SettingLine& line : boost::adaptors::reverse(lines)) {
        if (line.value && !is_set_in_legend(legend, copy.legend_path(), line.key))
            set_in_legend(legend, copy.legend_path(), line);
        else if (line.value)
            map.problems.warn("", tr("has the {} {}, but {} gives its copy another", line.key,
                                     *line.value, copy.legend_path().string()));
    }
    return legend;
}

std::vector<std::filesystem::path> copy_look_files(const MapLook& look, const LevelFiles& copy) {
    MapLook there = look;
    there.home = copy.look().home;
    const bool has_theme = there.own_theme().has_value();
    const bool has_tune = !look.music.empty() && there.own_tune();
    std::vector<std::filesystem::path> written;
    for (const std::filesystem::path& file : look.own_files()) {
        const std::filesystem::path target = there.home / file.lexically_relative(look.home);
        const bool is_there = file.parent_path() == look.own_theme() ? has_theme
                              : file == look.own_tune()              ? has_tune
                                                                     : files::is_file(target);
        if (is_there || !files::is_file(file))
            continue;
        written.push_back(require_inside(copy.pack, target));
        files::make_folder(written.back().parent_path());
        files::replace_file(written.back(), look.read(file));
    }
    return written;
}

} // namespace ledgehop::maps
