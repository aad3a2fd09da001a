#include "sim/api/validation.hpp"

#include "base/wording.hpp"

namespace ledgehop::sim {
namespace {

std::string bad_pair(const char* field, double first, double second, const std::string& rule) {
    const auto show = [](double number) {
        return std::isnan(number) ? "NaN" : base::to_text(number);
    };
    return std::string{"set its "} + field + " to (" + show(first) + ", " + show(second) +
           "), but each must be " + rule;
}

std::string either_sign(int bound) {
    return "a number from -" + std::to_string(bound) + " to " + std::to_string(bound);
}

} // namespace

std::optional<std::string> find_flaw(const LhBody& body) {
    if (!at_most(body.velocity, LH_MAX_SPEED))
        return bad_pair("velocity", body.velocity.x, body.velocity.y, either_sign(LH_MAX_SPEED));
    if (!at_most(body.remainder, 1))
        return bad_pair("remainder", body.remainder.x, body.remainder.y, either_sign(1));
    if (!in_bounds(LhPoint{body.box.x, body.box.y}))
        return bad_pair("position", body.box.x, body.box.y, either_sign(LH_MAX_COORDINATE));
    if (!is_hitbox({body.box.w, body.box.h}))
        return bad_pair("hitbox", body.box.w, body.box.h,
                        "from 1 to " + base::to_text(LH_MAX_HITBOX));
    if (!is_facing(body.facing))
        return "set its facing to " + std::to_string(body.facing) + ", but it must be -1 or 1";
    if (body.quarter_turns > 3)
        return "set its quarter_turns to " + std::to_string(body.quarter_turns) +
               ", but it must be from 0 to 3";
    if ((body.on_ground | body.stompable | body.harmful | body.counted | body.flip_x | body.flip_y |
         body.hidden) > 1)
        return "set one of its body's flags to something other than 0 or 1";
    return std::nullopt;
}

} // namespace ledgehop::sim
