#pragma once

#include "sim/kind_pool.hpp"

namespace ledgehop::sim {

/// Finds the few bodies that need a closer look after a hook. The bodies that are skipped have no
/// flaw, have health left, have not turned, and are in the map and far from the player.
class FastBodyCheck {
public:
    explicit FastBodyCheck(Rect map);

    /// The first such body from `index` on, or else `end`. `player` is the area that the player
    /// covered in this tick.
    [[nodiscard]] std::size_t next(const KindPool& pool, std::size_t index, std::size_t end,
                                   Rect player) const;

private:
    /// A body as raw words, since C++ may not even load a bool that holds 7.
    using BodyWords = std::array<std::uint32_t, sizeof(Body) / sizeof(std::uint32_t)>;

    /// The values that need no closer look: those of `word & mask` from `least` to `least + span`.
    struct Ordinary {
        BodyWords mask{};
        BodyWords least{};
        BodyWords span{};

        constexpr void allow(std::size_t offset, std::uint32_t bits, int from, int to);
        [[nodiscard]] bool holds(const Body& body) const;
    };

    Ordinary ordinary_;
};

} // namespace ledgehop::sim
