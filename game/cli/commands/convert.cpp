#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/overwrite_guard.hpp"
#include "cli/setup.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "host/folders.hpp"
#include "maps/decoration/decoration_file.hpp"
#include "maps/map_writers.hpp"
#include "maps/writing/look_settings.hpp"
#include "packs/pack.hpp"
#include "packs/translations.hpp"
#include "paint/tileset_image.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::cli {
namespace {

namespace fs = std::filesystem;

/// The texts of the new map and of its legend.
struct Converted {
    std::string map;
    std::string legend;
};

/// A map within the limits in one format may be past them in another.
maps::MapFile read_back(const maps::LevelFiles& copy, const std::string& text,
                        const level::Catalog& catalog, const maps::Legend& legend = {}) {
    try {
        return maps::parse_map(text, copy.map, catalog, legend);
    } catch (const base::FileError& error) {
        throw std::runtime_error{
            tr("nothing was written, since the game could not open it again: {}", error.what())};
    }
}

void warn_of_legend(const std::string& text, const maps::LevelFiles& copy,
                    const level::Catalog& catalog) {
    const maps::Legend legend = maps::legend_of(text, {copy.map, copy.legend, {}}, catalog);
    if (!legend.names().empty() || legend.has_rules() || !legend.cells.empty())
        trace::warn(tr("{} will also apply to {}, which uses the game's own words; if the legend "
                       "gives those other meanings, rename one of the two files",
                       copy.legend_path().string(), copy.map.string()));
}

Converted to_csv(maps::MapFile& map, const maps::LevelFiles& copy, const std::string& legend,
                 const level::Catalog& catalog) {
    const std::string grid = maps::format_csv_map(map, catalog);
    const std::string titled = maps::format_csv_titles(map.titles) + grid;
    // A title such as "Lift" would be read as a row, so such a title goes in the legend.
    const bool holds_titles = read_back(copy, titled, catalog).titles == map.titles;
    warn_of_legend(legend, copy, catalog);
    return {holds_titles ? titled : grid,
            maps::legend_with_look(legend, map, copy, catalog, !holds_titles)};
}

Converted to_tmj(maps::MapFile& map, const maps::LevelFiles& copy, const std::string& legend,
                 const level::Catalog& catalog) {
    const std::string text = maps::format_tiled_map(
        map.stage, catalog, maps::tileset_image_of(copy.map).filename().string());
    if (map.stage.count(level::tiles::terrain) == 0)
        trace::warn(tr("{} has no terrain, and the game will not open it until it has some",
                       copy.map.string()));
    else
        read_back(copy, text, catalog);
    warn_of_legend(legend, copy, catalog);
    return {text, maps::legend_with_look(legend, map, copy, catalog, true)};
}

/// Uses the characters of the legend that the map will be read with, and adds any that are missing.
Converted to_txt(maps::MapFile& map, const maps::LevelFiles& copy, const std::string& legend,
                 const level::Catalog& catalog) {
    const maps::GridStyle style{maps::legend_of(legend, copy, catalog)};
    const auto [text, lines] = maps::format_text_map(map, catalog, style);
    const std::string extended = maps::legend_with(legend, lines);
    read_back(copy, text, catalog, maps::legend_of(extended, copy, catalog));
    if (!style.legend.cells.empty())
        trace::warn(tr("the cells that {} names will apply to {} too; rename one of the two",
                       copy.legend_path().string(), copy.map.string()));
    return {text, maps::legend_with_look(extended, map, copy, catalog, true)};
}

/// Throws unless the copy's legend can be changed from `before` to `after`.
void check_legend_change(const files::DecodedText& before, const std::string& after,
                         const maps::LevelFiles& copy, CommandOptions options,
                         const level::Catalog& catalog) {
    const maps::Legend old_legend = maps::legend_of(before.certain_text(), copy, catalog);
    // The source map may share this legend. New characters could change the source's cells, but a
    // new theme or title could not.
    if (!before.text.empty() &&
        maps::legend_of(after, copy, catalog).names() != old_legend.names()) {
        options.output = copy.legend_path();
        protect_inputs(options, {});
    }
}

/// Call before the copy is written. Maps whose names differ only in the extension share the file.
void copy_decoration(const maps::MapFile& map, const maps::LevelFiles& source,
                     const maps::LevelFiles& copy) {
    const fs::path file = copy.decoration_path();
    if (std::error_code missing; fs::equivalent(file, source.decoration_path(), missing))
        return;
    if (files::is_file(file) && (map.look.decoration->empty() || !files::is_file(copy.map)))
        return trace::warn(
            tr("{} is left as it is, and will decorate {}", file.string(), copy.map.string()));
    if (map.look.decoration->empty())
        return;
    maps::write_decoration(maps::require_inside(copy.pack, file), *map.look.decoration);
    trace::info(tr("its decoration is in {}", file.string()));
}

} // namespace

int convert(const CommandOptions& options, const Results& /*results*/) {
    const std::string extension = files::extension_of(options.output);
    if (extension != ".csv" && extension != ".tmj" && extension != ".txt")
        throw UsageError{
            tr("{}: the new map's name must end in .txt, .csv or .tmj", options.output.string())};
    const host::Plugins plugins = open_plugins(options);
    const level::Catalog& catalog = plugins.catalog;
    maps::MapFile map = maps::read_map(options.level_files(), catalog);
    map.problems.throw_if_failed();
    protect_inputs(options, map.references);

    const maps::LevelFiles copy = packs::with_its_pack({options.output, {}, {}});
    const files::DecodedText legend = maps::legend_text(copy, catalog);
    const auto to_format = extension == ".csv" ? to_csv : extension == ".tmj" ? to_tmj : to_txt;
    const Converted converted = to_format(map, copy, legend.text, catalog);
    if (converted.legend != legend.text)
        check_legend_change(legend, converted.legend, copy, options, catalog);
    if (extension == ".tmj") {
        paint::Art art{host::game_assets_folder()};
        paint::write_tileset_image(art, copy.map, catalog);
    }
    if (converted.legend != legend.text) {
        files::replace_file(copy.legend_path(), converted.legend);
        trace::info(tr("its legend is in {}", copy.legend_path().string()));
    }
    copy_decoration(map, options.level_files(), copy);
    files::replace_file(copy.map, converted.map);
    report(map.problems.list());
    for (const fs::path& file : maps::copy_look_files(map.look, copy))
        trace::info(tr("copied {}", file.string()));
    for (const fs::path& file :
         packs::carry_translations(packs::texts_of(map.stage, catalog), map.look.home, copy.map))
        trace::info(tr("its translations are in {}", file.string()));
    return success;
}

} // namespace ledgehop::cli
