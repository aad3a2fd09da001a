#pragma once

#include "level/catalog.hpp"
#include "os/containment.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

namespace ledgehop::host {

/// What a worker is doing, in memory shared with the parent. The parent reads it to learn which
/// kind caused a crash, and whether a long silence is a hang.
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

    bool is_watched = false; ///< False when plugins run in process.

    std::atomic<int> kind{no_kind}; ///< The kind whose code is running.
    std::atomic<level::Hook> hook{};
    std::atomic<int> tick{};
    std::atomic<int> bodies{};
    std::atomic<std::uint32_t> calls{};

    os::CrashNote crash{};
    /// A ring of the latest threads that plugins started. Read only after the worker has ended.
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

    /// Records the present call as the starter of each thread that is not known yet.
    void claim_new_threads();
    /// If the worker died in a plugin's thread: the call that started that thread.
    [[nodiscard]] std::optional<Call> starter_of_fatal_thread() const;
};

} // namespace ledgehop::host
