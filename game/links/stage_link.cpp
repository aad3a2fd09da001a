#include "links/stage_link.hpp"

#include "base/messages.hpp"
#include "base/named.hpp"
#include "base/wording.hpp"
#include "files/toml_string.hpp"
#include "links/linked_stage.hpp"
#include "maps/decoration/decoration_file.hpp"
#include "maps/decoration/piece_files.hpp"
#include "maps/map_writers.hpp"
#include "maps/writing/cell_words.hpp"
#include "maps/writing/look_settings.hpp"
#include "saves/recorded_tuning.hpp"
#include "saves/recording.hpp"
#include "saves/replay.hpp"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>

namespace ledgehop::links {
namespace {

bool is_own_kind(std::string_view name, const level::Catalog& catalog) {
    const level::KindInfo* kind = base::find_named(catalog.kinds, name);
    return kind != nullptr && !catalog.libraries.at(catalog.at(kind->name).library).is_bundled;
}

/// The look's settings, with the defaults in place of the maker's own theme and tune.
maps::StageSettings shared_settings(const maps::MapLook& look) {
    return {.theme = look.own_theme() ? maps::default_theme : look.theme,
            .music = look.own_tune() ? "" : look.music,
            .mood = look.mood};
}

maps::Decoration shared_decoration(const maps::MapLook& look) {
    maps::Decoration shared = *look.decoration;
    for (const maps::DecorLayer layer : maps::decor_layers) {
        const std::vector<maps::PieceFile> own = maps::piece_files(look, layer, "");
        std::erase_if(shared[layer], [&](const auto& placed) {
            return base::find_named(own, placed.second.name) != nullptr;
        });
    }
    return shared;
}

std::string shared_tuning(const level::Level& level) {
    level::Tuning tuning = level.tuning;
    std::erase_if(tuning.enemies,
                  [&](const auto& kind) { return is_own_kind(kind.first, level.catalog); });
    return base::joined(saves::tuning_lines(tuning, level.catalog), "\n");
}

/// A text map has one thing in a cell, so its legend places the others.
Link as_text_map(Link link, const level::Level& level) {
    maps::MapFile map{level.stage, {}, base::Problems{""}, {}};
    auto [text, lines] = maps::format_text_map(map, level.catalog);
    boost::erase_all(lines, " # added by ledgehop");
    std::map<std::string, std::string> places;
    maps::for_each_word(
        map, level.catalog, [](level::Cell /*cell*/, const std::string& /*word*/) {},
        [&](level::Cell cell, const std::string& word, const std::string& /*kept*/) {
            places[word] += fmt::format("{{cell=[{},{}]}},", cell.column, cell.row);
        });
    lines.insert(0, "\n");
    for (const auto& [word, cells] : places) {
        const std::string start = "\n" + files::toml_string(word) + " = [";
        if (const std::size_t line = lines.find(start); line != std::string::npos)
            lines.insert(line + start.size(), cells);
        else
            lines.append(start).append(cells) += "]";
    }
    link.text_map = std::move(text);
    link.legend += lines;
    return link;
}

Link as_tiled_map(Link link, const level::Level& level) {
    link.tiled_map = maps::format_tiled_map(level.stage, level.catalog, "");
    return link;
}

bool plays_as(const Link& link, const level::Level& level) {
    const LinkedStage opened{link, level.catalog};
    return saves::fingerprint_of(opened.level().stage) == saves::fingerprint_of(level.stage);
}

} // namespace

std::optional<std::string> own_kind_in(const level::Level& level) {
    for (const level::Placement& body : level.stage.enemies()) {
        if (is_own_kind(body.kind, level.catalog))
            return body.kind;
        const std::vector<level::ParamInfo>& params = level.catalog.at(body.kind).params;
        for (const auto settings : {std::span{body.settings}, level.tuning.of(body.kind)})
            for (const level::ParamValue& setting : settings)
                if (const level::ParamInfo* param = base::find_named(params, setting.name);
                    param != nullptr && param->display.choice == level::ParamChoice::kind &&
                    is_own_kind(setting.text, level.catalog))
                    return setting.text;
    }
    return std::nullopt;
}

StageLink link_to(const level::Level& level, const maps::MapLook& look, const std::string& title,
                  const std::vector<int>& medal_seconds) {
    if (const std::optional<std::string> kind = own_kind_in(level))
        throw std::runtime_error{tr("a link cannot hold the kind {}, which does not come with the "
                                    "game; export or publish the stage in a pack instead",
                                    base::quote(*kind))};
    if (!level.stage.start())
        throw std::runtime_error{tr("place the player first")};

    Link common{.tuning = shared_tuning(level)};
    maps::StageSettings settings = shared_settings(look);
    settings.title = title;
    settings.medal_seconds = medal_seconds;
    for (const maps::SettingLine& line : maps::changed_lines({}, settings))
        maps::set_in_legend(common.legend, "", line);
    if (const maps::Decoration decoration = shared_decoration(look); !decoration.empty())
        common.decoration = boost::replace_all_copy(
            boost::erase_all_copy(maps::format_decoration(decoration), "\n    "), ", ", ",");

    // The text map is much the shorter, but may not keep the order of bodies in one cell.
    StageLink made{as_text_map(common, level)};
    if (!plays_as(made.link, level))
        made.link = as_tiled_map(common, level);
    if (!made.link.tiled_map.empty() && !plays_as(made.link, level))
        throw std::runtime_error{
            tr("a link would not hold this stage exactly; share the stage in a pack")};
    if (!look.own_files().empty() || (look.artwork && !look.artwork->layers.empty()))
        made.warnings.push_back(tr("the link leaves out the stage's own pictures and music"));
    return made;
}

void add_ghost(Link& link, const sim::InputTrack& run) {
    link.ghost = saves::format_replay({run, std::nullopt});
    static_cast<void>(ghost_of(link));
}

} // namespace ledgehop::links
