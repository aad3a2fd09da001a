#include "maps/tuning_file.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/toml.hpp"
#include "sim/tick/spawning.hpp"

#include <array>
#include <cmath>

namespace ledgehop::maps {
namespace {

using level::PlayerTuning;

struct RealKey {
    const char* name;
    float PlayerTuning::*field;
    int most; ///< The least is anything above 0.
};

template <class Owner>
struct WholeKey {
    const char* name;
    int Owner::*field;
    int least;
    int most;
};

template <class Owner>
WholeKey(const char*, int Owner::*, int, int) -> WholeKey<Owner>;

constexpr int top_speed = 6'000;
constexpr int top_acceleration = 100'000;

constexpr std::array real_keys{
    RealKey{"acceleration", &PlayerTuning::acceleration, top_acceleration},
    RealKey{"max_speed", &PlayerTuning::max_speed, top_speed},
    RealKey{"friction", &PlayerTuning::friction, top_acceleration},
    RealKey{"rise_gravity", &PlayerTuning::rise_gravity, top_acceleration},
    RealKey{"fall_gravity", &PlayerTuning::fall_gravity, top_acceleration},
    RealKey{"max_fall_speed", &PlayerTuning::max_fall_speed, top_speed},
    RealKey{"jump_speed", &PlayerTuning::jump_speed, top_speed},
    RealKey{"jump_cut", &PlayerTuning::jump_cut, 1},
    RealKey{"climb_speed", &PlayerTuning::climb_speed, top_speed},
    RealKey{"swim_speed", &PlayerTuning::swim_speed, top_speed},
    RealKey{"sink_speed", &PlayerTuning::sink_speed, top_speed},
    RealKey{"swim_stroke", &PlayerTuning::swim_stroke, top_speed},
    RealKey{"ice_grip", &PlayerTuning::ice_grip, 1}};

constexpr std::array whole_keys{
    WholeKey{"coyote_ticks", &PlayerTuning::coyote_ticks, 0, 60},
    WholeKey{"jump_buffer_ticks", &PlayerTuning::jump_buffer_ticks, 1, 60},
    WholeKey{"corner_nudge", &PlayerTuning::corner_nudge, 0, 12}};

constexpr std::array option_keys{
    WholeKey{"air_jumps", &level::PlayerOptions::air_jumps, 0, level::most_air_jumps},
    WholeKey{"hearts", &level::PlayerOptions::hearts, 1, level::most_hearts}};

/// NaN, which is in no range, for anything but a number.
double number_in(const toml::node& node) {
    return node.is_number() ? node.value_or(double{NAN}) : NAN;
}

void read_real(const toml::node& node, const RealKey& key, PlayerTuning& tuning,
               base::Problems& problems) {
    const double value = number_in(node);
    if (value > 0 && value <= key.most && static_cast<float>(value) > 0)
        tuning.*key.field = static_cast<float>(value);
    else
        problems.error(files::place_of(node), tr("{} must be a number above 0 and up to {}, not {}",
                                                 key.name, key.most, files::show(node)));
}

template <class Owner>
void read_whole(const toml::node& node, const WholeKey<Owner>& key, Owner& tuning,
                base::Problems& problems) {
    const double value = number_in(node);
    if (value >= key.least && value <= key.most && value == std::trunc(value))
        tuning.*key.field = static_cast<int>(value);
    else
        problems.error(files::place_of(node), tr("{} must be a whole number from {} to {}, not {}",
                                                 key.name, key.least, key.most, files::show(node)));
}

std::vector<std::string> player_keys() {
    std::vector<std::string> names;
    names.reserve(real_keys.size() + whole_keys.size() + option_keys.size() + 1);
    for (const RealKey& key : real_keys)
        names.emplace_back(key.name);
    for (const auto& key : whole_keys)
        names.emplace_back(key.name);
    for (const auto& key : option_keys)
        names.emplace_back(key.name);
    names.emplace_back("wall_jump");
    return names;
}

void read_player(const toml::table& table, PlayerTuning& tuning, base::Problems& problems) {
    files::reject_unknown_keys(table, player_keys(), problems);
    for (const RealKey& key : real_keys)
        if (const toml::node* node = table.get(key.name))
            read_real(*node, key, tuning, problems);
    for (const auto& key : whole_keys)
        if (const toml::node* node = table.get(key.name))
            read_whole(*node, key, tuning, problems);
    for (const auto& key : option_keys)
        if (const toml::node* node = table.get(key.name))
            read_whole(*node, key, tuning.options, problems);
    if (const toml::node* node = table.get("wall_jump"); node != nullptr && !node->is_boolean())
        problems.error(files::place_of(*node),
                       tr("{} must be true or false, not {}", "wall_jump", files::show(*node)));
    tuning.options.wall_jump = table["wall_jump"].value_or(tuning.options.wall_jump);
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
    using level::ParamType;
    std::vector<TuningValue> values;
    const auto add = [&](const char* name, ParamType type, double least, double most,
                         double value) {
        values.push_back({"", {name, type, 0, least, most}, value});
    };
    for (const RealKey& key : real_keys)
        add(key.name, ParamType::number, key.most > 1 ? 1 : 0.01, key.most, tuning.*key.field);
    for (const auto& key : whole_keys)
        add(key.name, ParamType::whole, key.least, key.most, tuning.*key.field);
    for (const auto& key : option_keys)
        add(key.name, ParamType::whole, key.least, key.most, tuning.options.*key.field);
    add("wall_jump", ParamType::flag, 0, 1, tuning.options.wall_jump ? 1 : 0);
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
