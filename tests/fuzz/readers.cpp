#include "files/encoding.hpp"
#include "files/files.hpp"
#include "files/toml_scan.hpp"
#include "files/zip.hpp"
#include "fuzz/targets.hpp"
#include "maps/cutscene.hpp"
#include "maps/decoration/decoration_file.hpp"
#include "maps/grid/csv_map.hpp"
#include "maps/grid/text_map.hpp"
#include "maps/legend/legend_file.hpp"
#include "maps/map_writers.hpp"
#include "maps/theme_file.hpp"
#include "maps/tuning_file.hpp"
#include "packs/pack.hpp"
#include "packs/pack_text.hpp"
#include "saves/progress.hpp"
#include "saves/replay.hpp"
#include "saves/settings.hpp"

namespace ledgehop::fuzz {

/// A kind with a parameter of each type.
const level::Catalog& catalog() {
    static const level::Catalog made = [] {
        level::KindInfo kind;
        kind.name = "walker";
        kind.default_state.resize(20);
        kind.params = {{"speed", level::ParamType::number, 0, 0, 1500},
                       {"lives", level::ParamType::whole, 4, -3, 9},
                       {"shy", level::ParamType::flag, 8, 0, 1},
                       {"motto", level::ParamType::text, 12, 0, 0},
                       {"route", level::ParamType::path, 16, 0, 0}};
        level::LibraryInfo library;
        library.is_bundled = true;
        return level::Catalog{{kind}, {library}};
    }();
    return made;
}

namespace {

std::string decoded(std::string_view bytes) {
    return files::decode_text(std::string{bytes}, "input");
}

/// Version 1.0.0 took a word that it lacked as a title, if alone on the first line, and so must we.
bool warns_of_a_title(const base::Problems& problems) {
    return std::ranges::any_of(problems.list(), [](const base::Problem& problem) {
        return problem.message.find("will be read as a title") != std::string::npos;
    });
}

void require_text_round_trip(maps::MapFile& map) {
    const auto [text, lines] = maps::format_text_map(map, catalog(), {});
    const maps::Legend legend =
        maps::parse_legend(maps::legend_with("", lines), "legend", catalog());
    require(maps::parse_text_map(text, "again", catalog(), legend).stage == map.stage,
            "what CSV holds survives text");
}

/// The editor's changes to a pack leave it one, with the stages that it had.
void require_editable(const std::string& text) {
    const packs::Pack pack = packs::parse_pack(text, "input");
    require(!pack.stages.empty(), "a pack has a stage");
    packs::PackText changed{text, "input"};
    changed.add_stage("new.txt");
    changed.swap_stages(0, pack.stages.size());
    changed.set(0, "title", "New");
    changed.set(std::nullopt, "author", "Me");
    const packs::Pack again = packs::parse_pack(changed.text(), "again");
    require(again.author == "Me" && again.stages.front().title == "New" &&
                again.stages.back().title == pack.stages.front().title,
            "a pack takes its changes");
}

bool names_levels(const maps::LevelName& name) {
    return name.level.empty() != name.rooms.empty();
}

void require_round_trip(maps::MapFile map) {
    map.problems.throw_if_failed();
    if (map.stage.columns() * map.stage.rows() > 10'000)
        return;
    const std::string tiled = maps::format_tiled_map(map.stage, catalog(), "tiles.png");
    if (map.stage.count(level::tiles::terrain) > 0)
        require(maps::parse_map(tiled, "again.tmj", catalog(), {}).stage == map.stage,
                "a stage survives Tiled JSON");
    const std::string csv = maps::format_csv_map(map, catalog());
    if (map.stage.columns() == 1 && warns_of_a_title(map.problems))
        return;
    maps::MapFile again = maps::parse_csv_map(csv, "again", catalog(), {});
    require(maps::format_csv_map(again, catalog()) == csv, "our own CSV reads back the same");
    require_text_round_trip(again);
}

} // namespace

void csv(std::string_view bytes) {
    require_round_trip(maps::parse_csv_map(decoded(bytes), "input", catalog(), {}));
}

void text(std::string_view bytes) {
    require_round_trip(maps::parse_text_map(decoded(bytes), "input", catalog(), {}));
}

void tiled(std::string_view bytes) {
    require_round_trip(
        maps::parse_map(std::string{bytes}, "no-such-folder/input.tmx", catalog(), {}));
}

void legend(std::string_view bytes) {
    if (bytes.find("[[step]]") != std::string_view::npos) {
        const maps::Cutscene read = maps::parse_cutscene(decoded(bytes), "input");
        return require(std::ranges::is_sorted(read.steps, {}, &maps::CutsceneStep::start) &&
                           read.ticks >= read.steps.back().start,
                       "a cutscene's steps are in order");
    }
    if (bytes.find("[[sprite]]") != std::string_view::npos)
        return require(std::ranges::all_of(maps::parse_theme_file(decoded(bytes), "input").sprites,
                                           [](const auto& sprite) { return sprite.layer < 4; }),
                       "a sprite is on one of the layers");
    if (bytes.starts_with("version")) {
        const maps::Decoration read = maps::parse_decoration(decoded(bytes), "input");
        const std::string again =
            files::toml_comments(decoded(bytes)) + maps::format_decoration(read);
        return require(maps::parse_decoration(again, "again") == read,
                       "decoration reads back the same");
    }
    require_round_trip(maps::parse_csv_map("0,1,x\nTerrain,3,", "map", catalog(),
                                           maps::parse_legend(decoded(bytes), "input", catalog())));
}

void replay(std::string_view bytes) {
    const saves::Replay read = saves::parse_replay(decoded(bytes), "input");
    require(saves::parse_replay(saves::format_replay(read), "again").inputs == read.inputs,
            "a replay reads back the same");
}

void tuning(std::string_view bytes) {
    if (bytes.starts_with("project"))
        require(names_levels(maps::parse_level_file(bytes, "input")), "a level or rooms are named");
    else if (bytes.starts_with("version"))
        require_editable(decoded(bytes));
    else
        require(maps::parse_tuning(decoded(bytes), "input", catalog()).player.max_speed > 0,
                "tuning is in range");
}

void zip(std::string_view bytes) {
    const files::Zip archive{std::string{bytes}, "input"};
    for (const std::string& name : archive.names()) {
        require(files::is_within("/pack/" + name, "/pack"), "no name leaves the pack");
        static_cast<void>(archive.read(name));
    }
}

void save(std::string_view bytes) {
    if (bytes.find("[[") != std::string_view::npos) {
        const saves::Progress read = saves::parse_progress(decoded(bytes), "input");
        require(saves::parse_progress(saves::format_progress(read), "again") == read,
                "progress reads back the same");
    } else {
        const saves::Settings read = saves::parse_settings(decoded(bytes), "input");
        require(saves::parse_settings(saves::format_settings(read), "again") == read,
                "settings read back the same");
    }
}

} // namespace ledgehop::fuzz
