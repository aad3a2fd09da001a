#pragma once

#include "level/catalog.hpp"
#include "os/containment.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

namespace ledgehop::host {

/// What a worker is doing, in memory that it shares with its parent. It tells whom to blame for a
/// crash, and whether a long silence is a hang.
struct Activity {
    static constexpr int no_kind = -1;

    /// One call of a hook.
    struct Call {
        int kind = no_kind;
        level::Hook hook{};
        int tick = 0;
    };

    struct Thread {
        std::int64_t id = 0;
        Call starter;
    };

    bool is_watched = false; ///< This is a worker's.

    std::atomic<int> kind{no_kind}; ///< Whose code is running.
    std::atomic<level::Hook> hook{};
    std::atomic<int> tick{};
    std::atomic<int> bodies{};
    std::atomic<std::uint32_t> calls{};

    os::CrashNote crash{};
    /// The latest that plugins have started, in a ring. Read them only once the worker has ended.
    std::array<Thread, 256> threads{};
    std::size_t threads_started = 0;

    void enter(int which_kind, level::Hook which_hook, int at_tick, int body_count) {
        constexpr auto relaxed = std::memory_order_relaxed;
        hook.store(which_hook, relaxed);
        tick.store(at_tick, relaxed);
        bodies.store(body_count, relaxed);
        calls.store(calls.load(relaxed) + 1, relaxed);
        kind.store(which_kind, std::memory_order_release);
    }

    void leave() { kind.store(no_kind, std::memory_order_release); }

    /// Takes each thread that is not known yet to have been started by the present call.
    void claim_new_threads();
    /// If the worker died in a plugin's own thread: the call that started it.
    [[nodiscard]] std::optional<Call> starter_of_fatal_thread() const;
};

} // namespace ledgehop::host
