#pragma once

#include <ledgehop/others.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::sim {

/// The size of `tick.view()`. Plugins act on it, so recordings need it to stay, whatever the
/// screen.
inline constexpr Size view_size{960, 540};

/// An extra sprite from an enemy's sheet.
struct Drawing {
    Id id = 0;
    std::uint32_t kind = 0;
    int frame = 0;
    Point center;
    bool flip_x = false;
    std::uint8_t quarter_turns = 0;

    friend bool operator==(const Drawing&, const Drawing&) = default;
};

struct Tint {
    Id id = 0;
    std::uint32_t rgba = 0;

    friend bool operator==(Tint, Tint) = default;
};

struct HealthBar {
    int health = 0;
    int full = 1;

    friend bool operator==(HealthBar, HealthBar) = default;
};

/// A request that only one enemy can win in a tick. The lowest id wins.
template <class Value>
struct ExclusiveRequest {
    Id by = 0; ///< The winning enemy, or 0 if nobody has asked.
    Value value{};

    explicit operator bool() const { return by != 0; }

    template <class Source>
    void submit(Id id, const Source& wanted) {
        if (by == 0 || id <= by) {
            by = id;
            value = wanted;
        }
    }

    friend bool operator==(const ExclusiveRequest&, const ExclusiveRequest&) = default;
};

/// What the enemies asked to show in the last active tick. This is part of the world, so that
/// drawing needs nothing but a World.
struct Presentation {
    static constexpr std::size_t most_drawings = 20'000;

    std::vector<Drawing> drawings;
    std::vector<Tint> tints;
    ExclusiveRequest<Rect> arena;
    ExclusiveRequest<HealthBar> health;
    ExclusiveRequest<std::string> line;
    ExclusiveRequest<std::string> music;

    /// Keeps the allocated memory.
    void clear() {
        drawings.clear();
        tints.clear();
        arena.by = health.by = line.by = music.by = 0;
    }

    friend bool operator==(const Presentation&, const Presentation&) = default;
};

/// Clamps a view's start so that the view stays within a range. A view that is longer than the
/// range is centred on it.
[[nodiscard]] constexpr int keep_inside(int start, int view_length, int least, int length) {
    const int spare = length - view_length;
    return spare < 0 ? least + spare / 2 : std::clamp(start, least, least + spare);
}

} // namespace ledgehop::sim
