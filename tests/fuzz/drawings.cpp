#include "files/encoding.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "fuzz/targets.hpp"
#include "importer/guessing/doors.hpp"
#include "importer/guessing/legend_lines.hpp"
#include "importer/guessing/markers.hpp"
#include "importer/guessing/paths.hpp"
#include "importer/guessing/project.hpp"
#include "maps/ldtk/ldtk_level.hpp"
#include "maps/ldtk/level_removal.hpp"
#include "maps/legend/legend_file.hpp"
#include "maps/model/assembler.hpp"
#include "maps/tiled/tiled_map.hpp"
#include "os/folders.hpp"
#include "paint/map_art/map_art.hpp"
#include "paint/map_art/map_images.hpp"
#include <fstream>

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
        for (const char* name :
             {"box", "crumble", "crusher", "door", "feather", "fish", "flyer", "gem", "ghost",
              "grip", "heart", "hopper", "lift", "room", "saw", "spiny", "turret"}) {
            level::KindInfo& kind = all.kinds.emplace_back(catalog().kinds.front());
            kind.name = name;
            kind.params = {{"path", level::ParamType::path, 0, 0, 0},
                           {"checkpoint", level::ParamType::flag, 0, 0, 1}};
            for (const char* number :
                 {"width", "height", "left", "top", "headroom", "size", "offset_x", "offset_y"})
                kind.params.push_back({number, level::ParamType::number, 0, -16, 70'000});
        }
        std::ranges::sort(all.kinds, {}, &level::KindInfo::name);
        return all;
    }();
    return made;
}

void exercise(const Open& open, maps::MapFormat format) {
    static const maps::Legend legend = maps::parse_legend(
        "map.art = true\nmap.sprites = true\nmap.move_out_of_walls = true\n"
        "map.layers.b = { front = true, repeat = true }\n"
        "solid = [{ shapes = true }, { tile = 1 }, { cell = [0, 0] }]\ncoin = [{ tile = 2 }]\n"
        "slope = [{ tile = 3 }]\nwalker = [{ property = 'speed' }]\nplayer = [{ object = 1 }]",
        "legend", catalog());
    base::Problems problems{"input"};
    const maps::MapFile map =
        maps::assemble(*open(problems), catalog_for_drafts(), legend, problems);
    draw(map);
    if (map.stage.columns() * map.stage.rows() > 10'000)
        return;

    base::Problems again{"input"};
    const maps::MapInventory inventory = maps::take_inventory(*open(again), format, again);
    importer::LegendDraft draft;
    const importer::ProjectGuesses guesses{
        std::span{&inventory, 1}, std::array{maps::WorldLevel{"input"}}, catalog_for_drafts(), {}};
    importer::ImportContext context = guesses.context_for(inventory);
    importer::choose_ends(context, {0, {0}});
    importer::give_paths(context, map);
    importer::join_doors(context, map);
    importer::add_legend_lines(context, importer::Strictness::bold, draft);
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
    std::string trimmed{bytes};
    if (!maps::ldtk::remove_other_levels(trimmed, "input", {""}).empty())
        require(maps::ldtk::Project{trimmed, "again"}.levels().front().name ==
                    project->levels().front().name,
                "the level that is kept is still there");
    exercise(
        [&](base::Problems& problems) {
            return maps::ldtk::open_level(project, "", std::nullopt, {locate}, problems);
        },
        maps::MapFormat::ldtk);
}

void world(std::string_view bytes) {
    static const os::TemporaryFolder folder;
    const std::string layer =
        "<layer name='Ground' width='2' height='2'><data encoding='csv'>0,2,1,1</data></layer>";
    const std::map<std::string, std::string> rooms{
        {"room.tmx",
         "<map width='2' height='2' tilewidth='16' tileheight='16'>" + layer + "</map>"},
        {"fine.tmx", "<map width='2' height='2' tilewidth='8' tileheight='8'>" + layer + "</map>"},
        {"endless.tmx", "<map infinite='1' tilewidth='16' tileheight='16'><objectgroup "
                        "name='Doors'><object id='1' x='-99'/></objectgroup></map>"}};
    for (const auto& [name, text] : rooms)
        if (!files::is_file(folder.path() / name))
            files::replace_file(folder.path() / name, text);
    std::ofstream{folder.path() / "input.world", std::ios::binary} << bytes;
    const auto find = [&](const std::filesystem::path& /*referrer*/, const std::string& written) {
        return folder.path() / (rooms.contains(written) ? written : "no-such-file");
    };
    const auto open_room = [&](const std::filesystem::path& file, base::Problems& problems) {
        return maps::tiled::open_tiled(rooms.at(file.filename().string()), {locate}, problems);
    };
    exercise(
        [&](base::Problems& problems) {
            return maps::open_levels({folder.path() / "input.world", ""}, std::nullopt, {find},
                                     open_room, problems);
        },
        maps::MapFormat::tiled);
}

void image(std::string_view bytes) {
    try {
        require(paint::MapImages{{}}.decode(bytes, "input").size().w > 0, "an image has pixels");
    } catch (const std::runtime_error& error) {
        require(*error.what() != '\0', "a refusal says why");
    }
}

} // namespace ledgehop::fuzz
