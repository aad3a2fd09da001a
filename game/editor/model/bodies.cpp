#include "editor/model/bodies.hpp"

#include "level/names.hpp"
#include "maps/quoted.hpp"
#include "maps/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehop::editor {

level::ParamValue value_of(const level::Placement& body, const level::KindInfo& kind,
                           const level::ParamInfo& param, const level::Tuning& tuning) {
    for (const std::span<const level::ParamValue> given :
         {std::span{body.settings}, tuning.of(kind.name)})
        if (const auto found = std::ranges::find(given, param.name, &level::ParamValue::name);
            found != given.end())
            return *found;
    return {param.name, param.is_numeric() ? param.read(kind.default_state) : 0};
}

double stepped(const level::ParamInfo& param, double value, int steps) {
    if (param.type == level::ParamType::flag)
        return value == 0 ? 1 : 0;
    const double range = param.max - param.min;
    const bool is_real = param.type == level::ParamType::number;
    const double step = is_real && range <= 4                          ? 0.125
                        : range <= 128 || std::abs(value + steps) < 10 ? 1
                                                                       : 10;
    const double next = (std::round(value / step) + steps) * step + 0.0;
    return is_real ? std::clamp(next, param.min, param.max)
                   : std::clamp(next, std::ceil(param.min), std::floor(param.max));
}

const level::ParamInfo* param_with(const level::KindInfo& kind, level::ParamChoice choice) {
    const auto found = std::ranges::find(
        kind.params, choice, [](const level::ParamInfo& param) { return param.display.choice; });
    return found != kind.params.end() ? &*found : nullptr;
}

std::string word_of(const level::Placement& body, const level::ParamInfo& param) {
    if (const level::ParamValue* given = base::find_named(body.settings, param.name))
        return given->text;
    return param.display.words.empty() ? "" : param.display.words.front();
}

std::set<std::string> exit_names(const level::StageMap& stage, const level::Catalog& catalog) {
    std::set<std::string> names;
    for (const level::Placement& body : stage.enemies())
        if (const level::ParamInfo* param =
                param_with(catalog.at(body.kind), level::ParamChoice::exit))
            names.insert(word_of(body, *param));
    std::erase_if(names, std::not_fn(level::is_valid_name));
    return names;
}

const level::ParamInfo* path_param(const level::KindInfo& kind) {
    const auto found =
        std::ranges::find(kind.params, level::ParamType::path, &level::ParamInfo::type);
    return found != kind.params.end() ? &*found : nullptr;
}

std::vector<Point> path_of(const level::Placement& body, const level::KindInfo& kind) {
    const level::ParamInfo* param = path_param(kind);
    return param != nullptr ? value_of(body, kind, *param, {}).path : std::vector<Point>{};
}

void set_path(level::Placement& body, const level::KindInfo& kind, const std::vector<Point>& path) {
    maps::set_parameter(body, kind, path_param(kind)->name, maps::spell_path(path));
}

level::Cell destination_of(const level::Placement& door, const level::KindInfo& kind) {
    const auto pixels = [&](const char* name) {
        const level::ParamValue* given = base::find_named(door.settings, name);
        return given != nullptr ? static_cast<int>(std::clamp(given->value, -1e6, 1e6) * tile_size)
                                : 0;
    };
    const std::vector<Point> path =
        value_of(door, kind, *param_with(kind, level::ParamChoice::destination), {}).path;
    const Point way = path.empty() ? Point{pixels("dx"), pixels("dy")} : path.back();
    return level::cell_of(door.cell.box().center() + way);
}

void set_destination(level::Placement& door, const level::KindInfo& kind, level::Cell to) {
    const level::Cell way = to - door.cell;
    std::erase_if(door.settings, [](const level::ParamValue& setting) {
        return setting.name == "dx" || setting.name == "dy";
    });
    maps::set_parameter(door, kind, param_with(kind, level::ParamChoice::destination)->name,
                        fmt::format("{},{}", way.column, way.row));
}

level::Placement mirrored(level::Placement body, const level::Catalog& catalog) {
    body.facing = body.facing == Facing::right ? std::nullopt : std::optional{Facing::right};
    for (level::ParamValue& setting : body.settings) {
        for (Point& point : setting.path)
            point.x = -point.x;
        const level::ParamInfo& param =
            *base::find_named(catalog.at(body.kind).params, setting.name);
        if (setting.name == "dx" && param.is_numeric() && param.accepts(-setting.value))
            setting.value = 0 - setting.value;
    }
    return body;
}

} // namespace ledgehop::editor
