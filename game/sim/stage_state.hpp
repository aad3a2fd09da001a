// The changes that play has made to a stage.
#pragma once

#include "level/tuning.hpp"
#include "physics/tile_changes.hpp"

#include <ledgehop/others.hpp>

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <vector>

namespace ledgehop::sim {

/// The number that an enemy from the map stored with `remember`.
struct RememberedNumber {
    Id id = 0;
    int number = 0;

    friend bool operator==(RememberedNumber, RememberedNumber) = default;
};

/// The part that a checkpoint saves and a death restores.
struct StageState {
    physics::TileChanges tiles;
    physics::TileChanges waiting_tiles; ///< Solid tiles that wait for their cells to be clear.
    std::uint64_t signals = 0;
    level::PlayerOptions granted;
    int coins_spent = 0;
    std::vector<RememberedNumber> memories; ///< By rising id.

    friend bool operator==(const StageState&, const StageState&) = default;
};

/// The indices of the pickups that have been taken. An ordinary stage needs no allocation, and a
/// huge stage only as much as is taken.
struct Taken {
    std::bitset<1024> first;
    std::vector<std::size_t> others; ///< In rising order.

    [[nodiscard]] bool has(std::size_t index) const {
        return index < first.size() ? first[index] : std::ranges::binary_search(others, index);
    }

    /// Returns how many of `others` had to move.
    std::ptrdiff_t add(std::size_t index) {
        if (index < first.size()) {
            first.set(index);
            return 0;
        }
        const auto added = others.insert(std::ranges::lower_bound(others, index), index);
        return others.end() - added - 1;
    }

    friend bool operator==(const Taken&, const Taken&) = default;
};

/// How many coins or lives an enemy has given.
struct RewardCount {
    int in_this_life = 0;
    int in_any_life = 0;

    /// Returns how many of the `count` were not given in an earlier life.
    int give(int count) {
        constexpr int most = 10'000;
        const int before = in_any_life;
        in_this_life = std::min(in_this_life + count, most);
        in_any_life = std::max(in_any_life, in_this_life);
        return in_any_life - before;
    }

    friend bool operator==(RewardCount, RewardCount) = default;
};

/// What one of the map's enemies, with all that it spawns, has given. The ledger survives a death,
/// so no reward can be collected twice.
struct RewardLedger {
    Id id = 0;
    int coins_offered = 0;
    RewardCount coins{};
    RewardCount lives{};
    bool is_taken_for_good = false;

    friend bool operator==(const RewardLedger&, const RewardLedger&) = default;
};

/// Searches a list that is sorted by id. Null if the list has no such entry.
template <class Entry>
[[nodiscard]] const Entry* find_entry(const std::vector<Entry>& entries, Id id) {
    const auto found = std::ranges::lower_bound(entries, id, {}, &Entry::id);
    return found != entries.end() && found->id == id ? &*found : nullptr;
}

/// Like `find_entry`, but adds the entry if it is missing.
template <class Entry>
[[nodiscard]] Entry& entry_for(std::vector<Entry>& entries, Id id) {
    const auto found = std::ranges::lower_bound(entries, id, {}, &Entry::id);
    return found != entries.end() && found->id == id ? *found : *entries.insert(found, Entry{id});
}

} // namespace ledgehop::sim
