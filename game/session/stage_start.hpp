#pragma once

#include "sim/world.hpp"

#include <string>
#include <vector>

namespace ledgehop::session {

/// How a stage's bodies stand before the first tick, which is what a reload cannot bring up to
/// date.
class StageStart {
public:
    StageStart(const sim::World& start, const level::Catalog& catalog);

    friend bool operator==(const StageStart&, const StageStart&) = default;

private:
    struct Entry {
        std::string kind;
        Point feet; ///< A reload resizes a body around this point.
        Vec2 velocity;
        Facing facing = Facing::left;
        int extra_health = 0; ///< Beyond the kind's own, which a reload applies.

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::vector<Entry> entries_;
};

} // namespace ledgehop::session
