#include "sim/api/validation.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"

#include <cstring>

namespace ledgehop::sim {
namespace {

base::Message bad_pair(const char* field, double first, double second, const base::Message& rule) {
    const auto show = [](double number) {
        return std::isnan(number) ? "NaN" : base::to_text(number);
    };
    return tr_later("set its {} to ({}, {}), but each must be {}", field, show(first), show(second),
                    rule);
}

base::Message either_sign(int bound) {
    return tr_later("a number from {} to {}", -bound, bound);
}

} // namespace

std::optional<base::Message> find_flaw(const LhBody& body) {
    if (!at_most(body.velocity, LH_MAX_SPEED))
        return bad_pair("velocity", body.velocity.x, body.velocity.y, either_sign(LH_MAX_SPEED));
    if (!at_most(body.remainder, 1))
        return bad_pair("remainder", body.remainder.x, body.remainder.y, either_sign(1));
    if (!in_bounds(LhPoint{body.box.x, body.box.y}))
        return bad_pair("position", body.box.x, body.box.y, either_sign(LH_MAX_COORDINATE));
    if (!is_hitbox({body.box.w, body.box.h}))
        return bad_pair("hitbox", body.box.w, body.box.h,
                        tr_later("from 1 to {}", base::to_text(LH_MAX_HITBOX)));
    if (!is_facing(body.facing))
        return tr_later("set its facing to {}, but it must be -1 or 1", body.facing);
    if (body.quarter_turns > 3)
        return tr_later("set its quarter_turns to {}, but it must be from 0 to 3",
                        body.quarter_turns);
    if ((body.on_ground | body.stompable | body.harmful | body.counted | body.flip_x | body.flip_y |
         body.hidden) > 1)
        return tr_later("set one of its body's flags to something other than 0 or 1");
    return std::nullopt;
}

std::string_view plugin_text(const char* text) {
    if (text == nullptr)
        return {};
    return base::cut_text({text, strnlen(text, LH_MAX_NOTE + 1)}, LH_MAX_NOTE);
}

} // namespace ledgehop::sim
