// The limit on what all modules together may do in one tick. wasm/limits.hpp has each hook's limit.
#pragma once

#include "level/catalog.hpp"

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

namespace ledgehop::sim {

// Shared modules rely on these two, so they may rise and never fall.
inline constexpr std::int64_t fuel_for_a_tick = 20'000'000;
inline constexpr std::int64_t fuel_for_a_placed_enemy = 1'000;
/// This many steps of a physics::WorkMeter take about as long as one instruction of a module.
inline constexpr std::int64_t steps_per_fuel = 4;

/// The fuel that each kind has used in one tick. Native kinds use none.
class TickFuel {
public:
    struct KindFuel {
        std::size_t kind = 0;
        level::Hook hook{}; ///< The last hook that the kind ran.
        std::int64_t used = 0;
    };

    TickFuel(std::size_t placed_enemies, std::pmr::memory_resource* memory)
        : left_{fuel_for_a_tick +
                static_cast<std::int64_t>(placed_enemies) * fuel_for_a_placed_enemy},
          kinds_{memory} {}

    void burn(std::size_t kind, level::Hook hook, std::int64_t fuel);

    [[nodiscard]] std::int64_t left() const { return left_; }
    [[nodiscard]] bool is_spent() const { return left_ < 0; }
    /// The kind to blame once the fuel is spent, which need not be the one that ran last.
    [[nodiscard]] const KindFuel& largest_user() const;

private:
    std::int64_t left_;
    std::pmr::vector<KindFuel> kinds_; ///< Indexed by kind.
};

/// Rounded up.
[[nodiscard]] constexpr std::int64_t fuel_for_steps(std::int64_t steps) {
    return (steps + steps_per_fuel - 1) / steps_per_fuel;
}

} // namespace ledgehop::sim
