#include "trace/log_observer.hpp"

#include "host/worker/wire.hpp"

namespace ledgehop::trace {
namespace {

struct LogObserver {
    Formatter formatter;

    void operator()(const level::Level& level, const sim::World& world,
                    const sim::TickReport& report, std::string& out) {
        formatter.append(out, world, report, level.catalog);
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(formatter);
    }
};

} // namespace

host::Observer::Code log_observer(const Formatter& formatter) {
    return LogObserver{formatter};
}

} // namespace ledgehop::trace
