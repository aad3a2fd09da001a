#include "maps/tuning_file.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/toml.hpp"
#include "maps/vocabulary.hpp"
#include "sim/tick/spawning.hpp"

#include <cmath>
#include <cstddef>

namespace ledgehop::maps {
namespace {

using level::ParamType;
using level::PlayerTuning;

/// Describes each key of [player] as a kind describes its parameters, in the order of the sliders.
/// A file may give a `number` any value above 0, and `min` only ends its slider.
const std::vector<level::ParamInfo>& player_params() {
    constexpr ParamType number = ParamType::number;
    constexpr ParamType whole = ParamType::whole;
    constexpr double top_speed = 6'000;
    constexpr double top_acceleration = 100'000;
    static const std::vector<level::ParamInfo> params{
        {"acceleration", number, offsetof(PlayerTuning, acceleration), 1, top_acceleration},
        {"max_speed", number, offsetof(PlayerTuning, max_speed), 1, top_speed},
        {"friction", number, offsetof(PlayerTuning, friction), 1, top_acceleration},
        {"rise_gravity", number, offsetof(PlayerTuning, rise_gravity), 1, top_acceleration},
        {"fall_gravity", number, offsetof(PlayerTuning, fall_gravity), 1, top_acceleration},
        {"max_fall_speed", number, offsetof(PlayerTuning, max_fall_speed), 1, top_speed},
        {"jump_speed", number, offsetof(PlayerTuning, jump_speed), 1, top_speed},
        {"jump_cut", number, offsetof(PlayerTuning, jump_cut), 0.01, 1},
        {"climb_speed", number, offsetof(PlayerTuning, climb_speed), 1, top_speed},
        {"swim_speed", number, offsetof(PlayerTuning, swim_speed), 1, top_speed},
        {"sink_speed", number, offsetof(PlayerTuning, sink_speed), 1, top_speed},
        {"swim_stroke", number, offsetof(PlayerTuning, swim_stroke), 1, top_speed},
        {"ice_grip", number, offsetof(PlayerTuning, ice_grip), 0.01, 1},
        {"coyote_ticks", whole, offsetof(PlayerTuning, coyote_ticks), 0, 60},
        {"jump_buffer_ticks", whole, offsetof(PlayerTuning, jump_buffer_ticks), 1, 60},
        {"corner_nudge", whole, offsetof(PlayerTuning, corner_nudge), 0, 12},
        {"air_jumps", whole, offsetof(PlayerTuning, options.air_jumps), 0, level::most_air_jumps},
        {"hearts", whole, offsetof(PlayerTuning, options.hearts), 1, level::most_hearts},
        {"wall_jump", ParamType::flag, offsetof(PlayerTuning, options.wall_jump), 0, 1},
        {"tall_flags", ParamType::flag, offsetof(PlayerTuning, tall_flags), 0, 1},
    };
    return params;
}

void set_player_value(PlayerTuning& tuning, const level::ParamInfo& param, double value) {
    param.write(std::as_writable_bytes(std::span{&tuning, 1}), value);
}

/// NaN, which is in no range, for anything but a number.
double number_in(const toml::node& node) {
    return node.is_number() ? node.value_or(double{NAN}) : NAN;
}

/// Throws BadWord.
double player_value_in(const toml::node& node, const level::ParamInfo& param) {
    const double value = number_in(node);
    const auto least = static_cast<int>(param.min);
    const auto most = static_cast<int>(param.max);
    if (param.type == ParamType::flag) {
        if (!node.is_boolean())
            throw BadWord{tr("{} must be true or false, not {}", param.name, files::show(node))};
        return node.value_or(false) ? 1 : 0;
    }
    if (param.type == ParamType::whole && !param.accepts(value))
        throw BadWord{tr("{} must be a whole number from {} to {}, not {}", param.name, least, most,
                         files::show(node))};
    const bool is_in_range = value > 0 && value <= most && param.as_stored(value) > 0;
    if (param.type == ParamType::number && !is_in_range)
        throw BadWord{tr("{} must be a number above 0 and up to {}, not {}", param.name, most,
                         files::show(node))};
    return value;
}

void read_player(const toml::table& table, PlayerTuning& tuning, base::Problems& problems) {
    files::reject_unknown_keys(table, base::names_of(player_params()), problems);
    for (const level::ParamInfo& param : player_params()) {
        const toml::node* node = table.get(param.name);
        try {
            if (node != nullptr)
                set_player_value(tuning, param, player_value_in(*node, param));
        } catch (const BadWord& error) {
            problems.error(files::place_of(*node), error.what());
        }
    }
}

void read_kind(const toml::table& table, const level::KindInfo& kind,
               std::vector<level::ParamValue>& settings, base::Problems& problems) {
    files::reject_unknown_keys(table, base::names_of(kind.params), problems);
    for (const level::ParamInfo& param : kind.params) {
        const toml::node* node = table.get(param.name);
        if (node == nullptr)
            continue;
        const bool is_flag = param.type == level::ParamType::flag && node->is_boolean();
        const double value = is_flag ? static_cast<int>(node->value_or(false)) : number_in(*node);
        if (!param.is_numeric())
            problems.error(files::place_of(*node),
                           tr("{}'s {} can be set only by a map", kind.name, param.name));
        else if (param.accepts(value))
            settings.push_back({param.name, param.as_stored(value)});
        else
            problems.error(files::place_of(*node),
                           tr("{}'s {} must be {}, not {}", kind.name, param.name,
                              param.describe_range(), files::show(*node)));
    }
}

void read_enemies(const toml::table& table, const level::Catalog& catalog, level::Tuning& tuning,
                  base::Problems& problems) {
    for (const auto& [key, value] : table) {
        const level::KindInfo* kind = base::find_named(catalog.kinds, key.str());
        if (!value.is_table())
            problems.error(files::place_of(value),
                           tr("expected a table for a kind, such as [enemy.walker]"));
        else if (kind == nullptr)
            problems.error(files::place_of(value),
                           tr("no loaded plugin offers the kind {}{}", base::quote(key.str()),
                              base::suggest(key.str(), base::names_of(catalog.kinds))));
        else
            read_kind(*value.as_table(), *kind, tuning.enemies[kind->name], problems);
    }
}

} // namespace

std::vector<TuningValue> player_values(const PlayerTuning& tuning) {
    std::vector<TuningValue> values;
    for (const level::ParamInfo& param : player_params())
        values.push_back({"", param, param.read(std::as_bytes(std::span{&tuning, 1}))});
    return values;
}

std::vector<TuningValue> kind_values(const level::Tuning& tuning, const level::KindInfo& kind) {
    std::vector<std::byte> state = kind.default_state;
    sim::apply_settings(kind, tuning.of(kind.name), state);
    std::vector<TuningValue> values;
    for (const level::ParamInfo& param : kind.params)
        if (param.is_numeric())
            values.push_back({kind.name, param, param.read(state)});
    return values;
}

level::Tuning apply_values(level::Tuning tuning, std::span<const TuningValue> values,
                           const level::Catalog& catalog) {
    for (const TuningValue& value : values)
        if (value.kind.empty())
            set_player_value(tuning.player, value.param, value.value);
    // A fingerprint depends on the order of the settings, so they go in as `read_kind` has them.
    for (const level::KindInfo& kind : catalog.kinds)
        for (const level::ParamInfo& param : kind.params)
            for (const TuningValue& value : values)
                if (!kind.is_shadowed && value.kind == kind.name && value.param.name == param.name)
                    tuning.enemies[kind.name].push_back({param.name, param.as_stored(value.value)});
    return tuning;
}

level::Tuning parse_tuning(std::string_view text, const std::filesystem::path& file,
                           const level::Catalog& catalog, level::Tuning base) {
    base::Problems problems{file};
    const toml::table root = files::parse_toml(text, problems);
    for (const auto& [key, value] : root) {
        if (!value.is_table())
            problems.error(
                files::place_of(value),
                tr("{} must stand under [player] or [enemy.KIND]", base::quote(key.str())));
        else if (key == "player")
            read_player(*value.as_table(), base.player, problems);
        else if (key == "enemy")
            read_enemies(*value.as_table(), catalog, base, problems);
        else
            problems.error(files::place_of(value),
                           tr("unknown table {}{}", base::quote(key.str()),
                              base::suggest(key.str(), {"player", "enemy"})));
    }
    problems.throw_if_failed();
    return base;
}

} // namespace ledgehop::maps
