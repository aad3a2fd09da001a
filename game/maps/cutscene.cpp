#include "maps/cutscene.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "files/toml.hpp"
#include "maps/legend/map_settings.hpp"
#include "sim/rules.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace ledgehop::maps {
namespace {

constexpr int cutscene_version = 1;
constexpr std::size_t longest_speech = 200; // bytes
constexpr float walking_speed = 6;          // cells a second

/// A second and a half, and then 17 letters a second. A letter outside ASCII may be a whole word.
float seconds_to_read(std::string_view text) {
    float letters = 0;
    while (!text.empty())
        letters += base::take_character(text) < 0x80 ? 1 : 2.5F;
    return letters > 0 ? 1.5F + letters / 17 : 0;
}

CutsceneStep read_cutscene_step(const toml::table& table, base::Problems& problems) {
    files::reject_unknown_keys(table,
                               {"actor", "kind", "look", "at", "to", "hop", "facing", "say",
                                "sound", "music", "effect", "light", "seconds", "together"},
                               problems);
    const auto name = [&](std::string_view key) {
        return base::normalize(files::text_at(table, key, "", problems));
    };
    const auto name_if_given = [&](std::string_view key) {
        return table.contains(key) ? std::optional{name(key)} : std::nullopt;
    };
    const auto place = [&](std::string_view key) -> std::optional<Vec2> {
        const auto pair = files::pair_at(table, key, 100'000, problems);
        return pair ? std::optional{Vec2{pair->front(), pair->back()}} : std::nullopt;
    };
    CutsceneStep step;
    step.line = files::place_of(table);
    step.actor = name("actor");
    step.kind = name("kind");
    step.look = name_if_given("look");
    step.at = place("at");
    step.to = place("to");
    step.hop = files::real_at(table, "hop", -50, 50, problems).value_or(0);
    constexpr auto sides = std::to_array<std::string_view>({"left", "right"});
    if (const std::optional<std::size_t> side = files::choice_at(table, "facing", sides, problems))
        step.facing = *side == 0 ? Facing::left : Facing::right;
    step.say = files::text_at(table, "say", "", problems);
    step.sound = name("sound");
    step.music = name_if_given("music");
    if (const auto effect = files::choice_at(table, "effect", sim::Effect::names, problems))
        step.effect = static_cast<sim::Effect::Type>(*effect);
    step.light = read_mood(table, problems).light;

    if (step.say.size() > longest_speech)
        problems.error(step.line, tr("say is over {} bytes long; split it into several steps",
                                     longest_speech));
    for (const char* key : {"kind", "look", "hop", "facing"})
        if (step.actor.empty() && table.contains(key))
            problems.error(step.line, tr("a step with {} needs an actor", base::quote(key)));
    return step;
}

/// Follows where each actor is, to time the steps that do not give their length.
class StepTimer {
public:
    explicit StepTimer(base::Problems& problems) : problems_{problems} {}

    void time(CutsceneStep& step, const toml::table& table) {
        if (step.at) {
            places_[step.actor] = *step.at;
        } else if (!places_.contains(step.actor)) {
            problems_.error(step.line,
                            tr("the first step of {} must say where it is, as in at = [4, 13]{}",
                               base::quote(step.actor),
                               base::suggest_if_close(step.actor, names())));
        }
        Vec2& place = places_[step.actor];
        const Vec2 end = step.to.value_or(place);
        const float walk = std::hypot(end.x - place.x, end.y - place.y) / walking_speed;
        const float seconds =
            files::real_at(table, "seconds", 0, 60, problems_)
                .value_or(std::min(
                    std::max({seconds_to_read(step.say), walk, step.hop != 0 ? 0.5F : 0}), 60.0F));
        place = end;
        if (!files::flag_at(table, "together", problems_).value_or(false))
            last_start_ = end_;
        step.start = last_start_;
        step.ticks = static_cast<int>(std::lround(seconds * sim::ticks_per_second));
        end_ = std::max(end_, step.start + step.ticks);
    }

    [[nodiscard]] int end() const { return end_; }

private:
    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const auto& [name, place] : places_)
            if (!name.empty())
                all.push_back(name);
        return all;
    }

    base::Problems& problems_;
    std::map<std::string, Vec2> places_{{"", {}}}; ///< The camera starts at the map's corner.
    int last_start_ = 0;
    int end_ = 0;
};

} // namespace

Cutscene parse_cutscene(std::string_view text, const std::filesystem::path& file) {
    base::Problems problems{file};
    const toml::table root = files::parse_toml(text, problems);
    files::require_version(root, cutscene_version, problems);
    files::reject_unknown_keys(root, {"version", "map", "step"}, problems);
    Cutscene cutscene{file, files::text_at(root, "map", "", problems), {}};
    StepTimer timer{problems};
    for (const toml::table* table : files::tables_at(root, "step", problems, Cutscene::most_steps))
        timer.time(cutscene.steps.emplace_back(read_cutscene_step(*table, problems)), *table);
    cutscene.ticks = timer.end();
    if (!root.contains("step"))
        problems.error("", tr("has no steps; start each one with a line [[step]]"));
    problems.throw_if_failed();
    return cutscene;
}

} // namespace ledgehop::maps
