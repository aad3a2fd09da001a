#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/overwrite_guard.hpp"
#include "cli/setup.hpp"
#include "formats/maps/map_writers.hpp"
#include "formats/packs/pack.hpp"
#include "formats/text/files.hpp"
#include "host/folders.hpp"
#include "paint/png.hpp"
#include "paint/tileset_image.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::cli {
namespace {

namespace fs = std::filesystem;

/// A map within the limits in one format may be past them in another.
void require_readable(const fs::path& output, const std::string& text,
                      const level::Catalog& catalog) {
    try {
        static_cast<void>(formats::parse_map(text, output, catalog, {}));
    } catch (const base::FileError& error) {
        throw std::runtime_error{
            tr("nothing was written, since the game could not open it again: {}", error.what())};
    }
}

/// Tiled shows nothing without the tileset's image, and empties the tiles when it saves.
void write_tileset_image(const fs::path& image, const fs::path& map,
                         const level::Catalog& catalog) {
    paint::Art art{host::game_assets_folder()};
    const std::string png = paint::encode_png(paint::draw_tileset(
        art, art.theme({}), catalog, formats::tileset_words(catalog), formats::tileset_columns));
    if (std::error_code ignored;
        fs::exists(image, ignored) && !formats::is_our_tileset_image(image, map) &&
        (fs::file_size(image, ignored) != png.size() || formats::read_file(image) != png))
        throw base::FileError{image, "",
                              tr("is not from an earlier conversion to {}, and will not be "
                                 "overwritten; move it, or choose another name",
                                 map.string())};
    formats::replace_file(image, png);
}

} // namespace

int convert(const Options& options, const Results& /*results*/) {
    const std::string extension = formats::extension_of(options.output);
    if (extension != ".csv" && extension != ".tmj")
        throw UsageError{
            tr("{}: the new map's name must end in .csv or .tmj", options.output.string())};
    const host::Plugins plugins = open_plugins(options);
    const level::Catalog& catalog = plugins.catalog;
    formats::MapFile map = formats::read_map(options.level_files(), catalog);
    map.problems.throw_if_failed();
    protect_inputs(options, map.references);

    const fs::path image = fs::path{options.output}.replace_extension(".tiles.png");
    const std::string text =
        extension == ".csv"
            ? formats::format_csv_map(map, catalog)
            : formats::format_tiled_map(map.stage, catalog, image.filename().string());
    if (extension == ".tmj" && map.stage.count(level::tiles::terrain) == 0)
        trace::warn(tr("{} has no terrain, and the game will not open it until it has some",
                       options.output.string()));
    else
        require_readable(options.output, text, catalog);
    if (extension == ".tmj")
        write_tileset_image(image, options.output, catalog);
    formats::replace_file(options.output, text);
    report(map.problems.list());

    const fs::path legend = formats::LevelFiles{options.output, {}, {}}.legend_path();
    if (std::error_code ignored; fs::exists(legend, ignored))
        trace::warn(tr("{} will apply to {} too, which already uses our own words; if it gives "
                       "them other meanings, rename one of the two",
                       legend.string(), options.output.string()));
    return success;
}

} // namespace ledgehop::cli
