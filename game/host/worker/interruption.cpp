#include "host/worker/interruption.hpp"

#include <utility>

namespace ledgehop::host {
namespace {

thread_local std::function<bool()> should_stop_waiting;

} // namespace

InterruptScope::InterruptScope(std::function<bool()> should_stop)
    : outer_{std::exchange(should_stop_waiting, std::move(should_stop))} {}

InterruptScope::~InterruptScope() {
    should_stop_waiting = std::move(outer_);
}

void throw_if_interrupted() {
    if (should_stop_waiting && should_stop_waiting())
        throw Interrupted{};
}

} // namespace ledgehop::host
