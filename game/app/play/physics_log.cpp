#include "app/play/physics_log.hpp"

#include <utility>

namespace ledgehop::app {

PhysicsLog::PhysicsLog(trace::Formatter formatter, trace::LogFile file)
    : formatter_{std::move(formatter)}, file_{std::move(file)} {
    file_.write(formatter_.header());
}

void PhysicsLog::add(const sim::World& world, const sim::TickReport& report,
                     const level::Catalog& catalog) {
    if (world.tick != std::exchange(last_tick_, world.tick) + 1)
        ++take_;
    formatter_.append(pending_, world, report, catalog, take_);
}

void PhysicsLog::flush() {
    file_.write(pending_);
    pending_.clear();
}

} // namespace ledgehop::app
