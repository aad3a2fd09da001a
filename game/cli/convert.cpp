#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/overwrite_guard.hpp"
#include "cli/setup.hpp"
#include "formats/maps/map_writers.hpp"
#include "formats/maps/writing/look_settings.hpp"
#include "formats/packs/pack.hpp"
#include "formats/packs/translations.hpp"
#include "formats/text/files.hpp"
#include "host/folders.hpp"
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
formats::MapFile read_back(const formats::LevelFiles& copy, const std::string& text,
                           const level::Catalog& catalog, const formats::Legend& legend = {}) {
    try {
        return formats::parse_map(text, copy.map, catalog, legend);
    } catch (const base::FileError& error) {
        throw std::runtime_error{
            tr("nothing was written, since the game could not open it again: {}", error.what())};
    }
}

void warn_of_legend(const std::string& text, const formats::LevelFiles& copy,
                    const level::Catalog& catalog) {
    const formats::Legend legend = formats::legend_of(text, {copy.map, copy.legend, {}}, catalog);
    if (!legend.names().empty() || legend.has_rules() || !legend.cells.empty())
        trace::warn(tr("{} will apply to {} too, which already uses our own words; if it gives "
                       "them other meanings, rename one of the two",
                       copy.legend_path().string(), copy.map.string()));
}

Converted to_csv(formats::MapFile& map, const formats::LevelFiles& copy, const std::string& legend,
                 const level::Catalog& catalog) {
    const std::string grid = formats::format_csv_map(map, catalog);
    const std::string titled = formats::format_csv_titles(map.titles) + grid;
    // A title such as "Lift" would be read as a row, so that one goes in the legend.
    const bool holds_titles = read_back(copy, titled, catalog).titles == map.titles;
    warn_of_legend(legend, copy, catalog);
    return {holds_titles ? titled : grid,
            formats::legend_with_look(legend, map, copy, catalog, !holds_titles)};
}

Converted to_tmj(formats::MapFile& map, const formats::LevelFiles& copy, const std::string& legend,
                 const level::Catalog& catalog) {
    const std::string text = formats::format_tiled_map(
        map.stage, catalog, formats::tileset_image_of(copy.map).filename().string());
    if (map.stage.count(level::tiles::terrain) == 0)
        trace::warn(tr("{} has no terrain, and the game will not open it until it has some",
                       copy.map.string()));
    else
        read_back(copy, text, catalog);
    warn_of_legend(legend, copy, catalog);
    return {text, formats::legend_with_look(legend, map, copy, catalog, true)};
}

/// Uses the characters of the legend that the map will be read with, and adds any that are missing.
Converted to_txt(formats::MapFile& map, const formats::LevelFiles& copy, const std::string& legend,
                 const level::Catalog& catalog) {
    const formats::GridStyle style{formats::legend_of(legend, copy, catalog)};
    const auto [text, lines] = formats::format_text_map(map, catalog, style);
    const std::string extended = formats::legend_with(legend, lines);
    read_back(copy, text, catalog, formats::legend_of(extended, copy, catalog));
    if (!style.legend.cells.empty())
        trace::warn(tr("the cells that {} names will apply to {} too; rename one of the two",
                       copy.legend_path().string(), copy.map.string()));
    return {text, formats::legend_with_look(extended, map, copy, catalog, true)};
}

/// Throws unless the copy's legend can be changed from `before` to `after`.
void check_legend_change(const formats::DecodedText& before, const std::string& after,
                         const formats::LevelFiles& copy, Options options,
                         const level::Catalog& catalog) {
    const formats::Legend old_legend = formats::legend_of(before.certain_text(), copy, catalog);
    // The source may share this legend. New characters could change its cells, and its look cannot.
    if (!before.text.empty() &&
        formats::legend_of(after, copy, catalog).names() != old_legend.names()) {
        options.output = copy.legend_path();
        protect_inputs(options, {});
    }
}

} // namespace

int convert(const Options& options, const Results& /*results*/) {
    const std::string extension = formats::extension_of(options.output);
    if (extension != ".csv" && extension != ".tmj" && extension != ".txt")
        throw UsageError{
            tr("{}: the new map's name must end in .txt, .csv or .tmj", options.output.string())};
    const host::Plugins plugins = open_plugins(options);
    const level::Catalog& catalog = plugins.catalog;
    formats::MapFile map = formats::read_map(options.level_files(), catalog);
    map.problems.throw_if_failed();
    protect_inputs(options, map.references);

    const formats::LevelFiles copy = formats::with_its_pack({options.output, {}, {}});
    const formats::DecodedText legend = formats::legend_text(copy, catalog);
    const auto to_format = extension == ".csv" ? to_csv : extension == ".tmj" ? to_tmj : to_txt;
    const Converted converted = to_format(map, copy, legend.text, catalog);
    if (converted.legend != legend.text)
        check_legend_change(legend, converted.legend, copy, options, catalog);
    if (extension == ".tmj") {
        paint::Art art{host::game_assets_folder()};
        paint::write_tileset_image(art, copy.map, catalog);
    }
    if (converted.legend != legend.text) {
        formats::replace_file(copy.legend_path(), converted.legend);
        trace::info(tr("its legend is in {}", copy.legend_path().string()));
    }
    formats::replace_file(copy.map, converted.map);
    report(map.problems.list());
    for (const fs::path& file : formats::copy_look_files(map.look, copy))
        trace::info(tr("copied {}", file.string()));
    for (const fs::path& file : formats::carry_translations(formats::texts_of(map.stage, catalog),
                                                            map.look.home, copy.map))
        trace::info(tr("its translations are in {}", file.string()));
    return success;
}

} // namespace ledgehop::cli
