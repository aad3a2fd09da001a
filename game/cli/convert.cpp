#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/overwrite_guard.hpp"
#include "cli/setup.hpp"
#include "formats/maps/map_writers.hpp"
#include "formats/maps/pack.hpp"
#include "formats/text/files.hpp"
#include "host/folders.hpp"
#include "paint/png.hpp"
#include "paint/tileset_image.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::cli {
namespace {

/// Tiled shows nothing without the tileset's image, and empties the tiles when it saves.
void write_tiled(const Options& options, const level::StageMap& stage,
                 const level::Catalog& catalog) {
    const std::filesystem::path image =
        std::filesystem::path{options.output}.replace_extension(".tiles.png");
    paint::Art art{host::game_assets_folder()};
    const paint::Image tiles =
        paint::draw_tileset(art, art.theme(formats::default_theme), catalog,
                            formats::tileset_words(catalog), formats::tileset_columns);
    formats::replace_file(image, paint::encode_png(tiles));
    formats::replace_file(options.output,
                          formats::format_tiled_map(stage, catalog, image.filename().string()));
}

} // namespace

int convert(const Options& options, const Results& /*results*/) {
    const std::string extension = formats::extension_of(options.output);
    if (extension != ".csv" && extension != ".tmj")
        throw UsageError{
            tr("{}: the new map's name must end in .csv or .tmj", options.output.string())};
    const host::Registry registry = open_registry(options);
    const level::Catalog& catalog = registry.plugins().catalog;
    formats::MapFile map = formats::read_map(options.level_files(), catalog);
    map.problems.throw_if_failed();
    protect_inputs(options, map.references);

    if (extension == ".csv")
        formats::replace_file(options.output, formats::format_csv_map(map, catalog));
    else
        write_tiled(options, map.stage, catalog);
    report(map.problems.list());

    const std::filesystem::path legend = formats::LevelFiles{options.output, {}, {}}.legend_path();
    if (std::error_code ignored; std::filesystem::exists(legend, ignored))
        trace::warn(tr("{} will apply to {} too, which already uses our own words; if it gives "
                       "them other meanings, rename one of the two",
                       legend.string(), options.output.string()));
    return success;
}

} // namespace ledgehop::cli
