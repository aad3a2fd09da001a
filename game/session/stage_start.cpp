#include "session/stage_start.hpp"

namespace ledgehop::session {

StageStart::StageStart(const sim::World& start, const level::Catalog& catalog) {
    for (std::size_t index = 0; index < start.pools.size(); ++index) {
        const level::KindInfo& kind = catalog.kinds[index];
        for (const Body& body : start.pools[index].bodies)
            entries_.push_back({kind.name,
                                {body.box.x + body.box.w / 2, body.box.bottom()},
                                body.velocity,
                                body.facing,
                                body.health - kind.body.health});
    }
}

} // namespace ledgehop::session
