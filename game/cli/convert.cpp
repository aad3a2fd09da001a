#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/overwrite_guard.hpp"
#include "cli/setup.hpp"
#include "formats/maps/map_writers.hpp"
#include "formats/packs/pack.hpp"
#include "formats/packs/translations.hpp"
#include "formats/text/files.hpp"
#include "host/folders.hpp"
#include "paint/tileset_image.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::cli {
namespace {

namespace fs = std::filesystem;

/// A map within the limits in one format may be past them in another.
void require_readable(const fs::path& output, const std::string& text,
                      const level::Catalog& catalog, const formats::Legend& legend = {}) {
    try {
        static_cast<void>(formats::parse_map(text, output, catalog, legend));
    } catch (const base::FileError& error) {
        throw std::runtime_error{
            tr("nothing was written, since the game could not open it again: {}", error.what())};
    }
}

void warn_of_legend(const fs::path& output) {
    const fs::path legend = formats::LevelFiles{output, {}, {}}.legend_path();
    if (std::error_code ignored; fs::exists(legend, ignored))
        trace::warn(tr("{} will apply to {} too, which already uses our own words; if it gives "
                       "them other meanings, rename one of the two",
                       legend.string(), output.string()));
}

void write_csv(formats::MapFile& map, const fs::path& output, const level::Catalog& catalog) {
    const std::string text = formats::format_csv_map(map, catalog);
    require_readable(output, text, catalog);
    formats::replace_file(output, text);
    warn_of_legend(output);
}

void write_tmj(const formats::MapFile& map, const fs::path& output, const level::Catalog& catalog) {
    const std::string text = formats::format_tiled_map(
        map.stage, catalog, formats::tileset_image_of(output).filename().string());
    if (map.stage.count(level::tiles::terrain) == 0)
        trace::warn(tr("{} has no terrain, and the game will not open it until it has some",
                       output.string()));
    else
        require_readable(output, text, catalog);
    paint::Art art{host::game_assets_folder()};
    paint::write_tileset_image(art, output, catalog);
    formats::replace_file(output, text);
    warn_of_legend(output);
}

/// It uses the characters of the legend that it will be read with, and adds those that are missing.
void write_txt(formats::MapFile& map, const Options& options, const level::Catalog& catalog) {
    const formats::LevelFiles files = formats::with_its_pack({options.output, {}, {}});
    const std::string before = formats::legend_text(files);
    const formats::GridStyle style{formats::legend_of(before, files, catalog)};
    const auto [text, lines] = formats::format_text_map(map, catalog, style);
    const std::string after = formats::legend_with(before, lines);
    require_readable(files.map, text, catalog, formats::legend_of(after, files, catalog));
    if (!style.legend.cells.empty())
        trace::warn(tr("the cells that {} names will apply to {} too; rename one of the two",
                       files.legend_path().string(), files.map.string()));
    if (!lines.empty()) {
        Options to_legend = options;
        to_legend.output = files.legend_path();
        if (!before.empty())
            protect_inputs(to_legend, {});
        formats::replace_file(files.legend_path(), after);
        trace::info(tr("its new characters are in {}", files.legend_path().string()));
    }
    formats::replace_file(files.map, text);
}

} // namespace

int convert(const Options& options, const Results& /*results*/) {
    const std::string extension = formats::extension_of(options.output);
    if (extension != ".csv" && extension != ".tmj" && extension != ".txt")
        throw UsageError{
            tr("{}: the new map's name must end in .txt, .csv or .tmj", options.output.string())};
    const host::Plugins plugins = open_plugins(options);
    formats::MapFile map = formats::read_map(options.level_files(), plugins.catalog);
    map.problems.throw_if_failed();
    protect_inputs(options, map.references);
    if (extension == ".csv")
        write_csv(map, options.output, plugins.catalog);
    else if (extension == ".tmj")
        write_tmj(map, options.output, plugins.catalog);
    else
        write_txt(map, options, plugins.catalog);
    report(map.problems.list());
    for (const fs::path& file : formats::carry_translations(
             formats::texts_of(map.stage, plugins.catalog), map.look.home, options.output))
        trace::info(tr("its translations are in {}", file.string()));
    return success;
}

} // namespace ledgehop::cli
