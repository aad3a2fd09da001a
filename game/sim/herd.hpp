#pragma once

#include <ledgehop/body.hpp>
#include <ledgehop/tick.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ledgehop::sim {

inline constexpr Id player_id = 0;

/// What the game keeps about an enemy beside its Body, out of the plugin's reach.
struct Tag {
    Id id = 0;
    Id parent = 0;
    Rect start; ///< Its box at the tick's start.
    std::uint32_t random = 0;
    int animation_start = 0;      ///< A tick.
    Facing facing = Facing::left; ///< After the last hook, to notice a turn.
    std::uint8_t animation = 0;
    bool stomped = false; ///< It survived a stomp and has not yet parted from the player.
    bool was_hit = false; ///< In this tick.
    bool gone = false;    ///< It leaves at the end of this tick.

    friend bool operator==(const Tag&, const Tag&) = default;
};

/// Storage that is aligned for any kind's state.
struct alignas(LH_MAX_STATE_ALIGN) StateBlock {
    std::array<std::byte, LH_MAX_STATE_ALIGN> bytes{};

    friend bool operator==(const StateBlock&, const StateBlock&) = default;
};

/// The enemies of one kind by rising id, in parallel arrays so that one call updates them all.
struct Herd {
    std::vector<Body> bodies;
    std::vector<Tag> tags;
    std::vector<StateBlock> states;
    std::uint32_t state_size = 0;
    /// Its plugin failed: the bodies are still, harmless and unlogged.
    bool dormant = false;
    /// One of them has asked for a spawn when the world was full.
    bool was_declined = false;

    [[nodiscard]] std::size_t size() const { return bodies.size(); }
    [[nodiscard]] std::span<std::byte> state(std::size_t index);
    [[nodiscard]] std::span<const std::byte> state(std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> index_of(Id id) const;

    /// The id must be above all that are here.
    void add(const Body& body, const Tag& tag, std::span<const std::byte> initial_state);
    void remove_gone();
    void clear();

    friend bool operator==(const Herd&, const Herd&) = default;

private:
    void resize(std::size_t count);
};

} // namespace ledgehop::sim
