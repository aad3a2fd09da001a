#pragma once

#include "level/catalog.hpp"
#include "os/containment.hpp"

#include <atomic>
#include <cstdint>

namespace ledgehop::host {

/// What a worker is doing, in memory that it shares with its parent. It tells whom to blame for a
/// crash, and whether a long silence is a hang.
struct Activity {
    static constexpr int no_kind = -1;

    std::atomic<int> kind{no_kind}; ///< Whose code is running.
    std::atomic<level::Hook> hook{};
    std::atomic<int> tick{};
    std::atomic<int> bodies{};
    std::atomic<std::uint32_t> calls{};

    os::CrashNote crash;

    void enter(int which_kind, level::Hook which_hook, int at_tick, int body_count) {
        constexpr auto relaxed = std::memory_order_relaxed;
        hook.store(which_hook, relaxed);
        tick.store(at_tick, relaxed);
        bodies.store(body_count, relaxed);
        calls.store(calls.load(relaxed) + 1, relaxed);
        kind.store(which_kind, std::memory_order_release);
    }

    void leave() { kind.store(no_kind, std::memory_order_release); }
};

} // namespace ledgehop::host
