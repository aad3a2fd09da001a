#pragma once

#include "trace/formatter.hpp"
#include "trace/log_file.hpp"

#include <string>

namespace ledgehop::app {

/// The physics log of the whole time that the game is open. Records are only appended: after a
/// rewind or a new attempt, they carry the next `take` number.
class PhysicsLog {
public:
    /// Throws std::runtime_error if the header cannot be written.
    PhysicsLog(trace::Formatter formatter, trace::LogFile file);

    void add(const sim::World& world, const sim::TickReport& report, const level::Catalog& catalog);
    /// Call once a frame. Throws std::runtime_error if the log cannot be written.
    void flush();

private:
    trace::Formatter formatter_;
    trace::LogFile file_;
    std::string pending_;
    int last_tick_ = 0;
    int take_ = 0;
};

} // namespace ledgehop::app
