#include "sim/bounds.hpp"

#include "sim/words.hpp"

namespace ledgehop::sim {
namespace {

std::string bad_pair(const char* field, double first, double second, const std::string& rule) {
    const auto show = [](double number) { return std::isnan(number) ? "NaN" : to_text(number); };
    return std::string{"set its "} + field + " to (" + show(first) + ", " + show(second) +
           "), but each must be " + rule;
}

std::string either_sign(int bound) {
    return "a number from -" + std::to_string(bound) + " to " + std::to_string(bound);
}

} // namespace

std::string explain_invalid(const Body& body) {
    const auto raw = std::bit_cast<LhBody>(body);
    if (!at_most(raw.velocity, LH_MAX_SPEED))
        return bad_pair("velocity", raw.velocity.x, raw.velocity.y, either_sign(LH_MAX_SPEED));
    if (!at_most(raw.remainder, 1))
        return bad_pair("remainder", raw.remainder.x, raw.remainder.y, either_sign(1));
    if (!in_bounds(LhPoint{raw.box.x, raw.box.y}))
        return bad_pair("position", raw.box.x, raw.box.y, either_sign(LH_MAX_COORDINATE));
    if (!is_hitbox({raw.box.w, raw.box.h}))
        return bad_pair("hitbox", raw.box.w, raw.box.h, "from 1 to " + to_text(LH_MAX_HITBOX));
    if (!is_facing(raw.facing))
        return "set its facing to " + std::to_string(raw.facing) + ", but it must be -1 or 1";
    if (raw.quarter_turns < 4)
        return "set one of its body's flags to something other than 0 or 1";
    return "set its quarter_turns to " + std::to_string(raw.quarter_turns) +
           ", but it must be from 0 to 3";
}

} // namespace ledgehop::sim
