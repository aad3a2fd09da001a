#include "files/encoding.hpp"
#include "fuzz/targets.hpp"
#include "importer/guessing/layered_map.hpp"
#include "maps/ldtk/ldtk_level.hpp"
#include "maps/legend/legend_file.hpp"
#include "maps/model/assembler.hpp"
#include "maps/tiled/tiled_map.hpp"
#include "paint/map_art/map_art.hpp"
#include "paint/map_art/map_images.hpp"

namespace ledgehop::fuzz {
namespace {

using Open = std::function<std::unique_ptr<maps::LayeredMap>(base::Problems&)>;

/// Every image is the same small one, and no other file is read.
std::filesystem::path locate(const std::filesystem::path& /*referrer*/,
                             const std::string& written) {
    return written.ends_with(".png") ? "tests/fuzz/seeds/image/orange.png" : "no-such-file";
}

void draw(const maps::MapFile& map) {
    try {
        const paint::MapArt art{map.look};
        const sim::World world;
        paint::Canvas canvas{{960, 540}};
        for (const bool front : {false, true})
            art.draw(canvas, {map.stage, world, 77}, front);
        for (const paint::Quad& quad : canvas.quads())
            require(quad.source.x >= 0 && quad.source.y >= 0 &&
                        quad.source.right() <= quad.atlas->image().size().w &&
                        quad.source.bottom() <= quad.atlas->image().size().h,
                    "a piece is cut from within its atlas");
    } catch (const std::runtime_error& error) {
        require(*error.what() != '\0', "a refusal says why");
    }
}

/// The bundled kinds are not loaded here, so those that a draft may name are made up.
const level::Catalog& catalog_for_drafts() {
    static const level::Catalog made = [] {
        level::Catalog all = catalog();
        for (const char* name : {"crumble", "fish", "flyer", "gem", "ghost", "heart", "hopper",
                                 "lift", "spiny", "turret"}) {
            level::KindInfo& kind = all.kinds.emplace_back(catalog().kinds.front());
            kind.name = name;
            kind.params = {{"width", level::ParamType::whole, 0, 1, 16},
                           {"path", level::ParamType::path, 4, 0, 0}};
        }
        std::ranges::sort(all.kinds, {}, &level::KindInfo::name);
        return all;
    }();
    return made;
}

void exercise(const Open& open, maps::MapFormat format) {
    static const maps::Legend legend = maps::parse_legend(
        "map.art = true\nmap.layers.b = { front = true, repeat = true }\n"
        "solid = [{ shapes = true }, { tile = 1 }, { cell = [0, 0] }]\ncoin = [{ tile = 2 }]\n"
        "slope = [{ tile = 3 }]\nwalker = [{ property = 'speed' }]\nplayer = [{ object = 1 }]",
        "legend", catalog());
    base::Problems problems{"input"};
    const maps::MapFile map = maps::assemble(*open(problems), catalog(), legend, problems);
    draw(map);
    if (map.stage.columns() * map.stage.rows() > 10'000)
        return;

    base::Problems again{"input"};
    const maps::MapInventory inventory = maps::take_inventory(*open(again), format, again);
    importer::LegendDraft draft;
    importer::guess_layered_map(inventory, catalog_for_drafts(), {}, importer::Strictness::bold,
                                draft);
    try {
        static_cast<void>(maps::parse_legend(draft.text(), "draft", catalog_for_drafts()));
    } catch (const base::FileError& error) {
        require(false, error.what());
    }
}

} // namespace

void drawn_tiled(std::string_view bytes) {
    const std::string text = files::decode_text(std::string{bytes}, "input");
    exercise(
        [&](base::Problems& problems) { return maps::tiled::open_tiled(text, {locate}, problems); },
        maps::MapFormat::tiled);
}

void ldtk(std::string_view bytes) {
    const auto project = std::make_shared<const maps::ldtk::Project>(bytes, "input");
    exercise(
        [&](base::Problems& problems) {
            return maps::ldtk::open_level(project, "", std::nullopt, {locate}, problems);
        },
        maps::MapFormat::ldtk);
}

void image(std::string_view bytes) {
    try {
        require(paint::MapImages{{}}.decode(bytes, "input").size().w > 0, "an image has pixels");
    } catch (const std::runtime_error& error) {
        require(*error.what() != '\0', "a refusal says why");
    }
}

} // namespace ledgehop::fuzz
