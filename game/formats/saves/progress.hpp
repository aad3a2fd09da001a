#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::formats {

struct StageKey {
    std::string pack;
    std::string file;
    /// The map's fingerprint, so that an edited one has records of its own. Version 1.0.0 saved
    /// none.
    std::optional<std::uint64_t> map{};

    friend auto operator<=>(const StageKey&, const StageKey&) = default;
};

/// The best that has been done on a stage that has been cleared.
struct StageRecord {
    std::optional<int> best_ticks;
    /// With an assist or a rewind. It never replaces the clean best.
    std::optional<int> assisted_ticks;
    int coins = 0;
    int coins_on_stage = 0;
    /// A bit for each that any run has taken, with the map's first lowest.
    int prizes = 0;
    int prizes_on_stage = 0;            ///< At most `most_prizes`.
    std::optional<int> fewest_deaths{}; ///< In a pack with endless lives.

    static constexpr int most_prizes = 30;

    [[nodiscard]] int prize_count() const { return std::popcount(static_cast<unsigned>(prizes)); }

    /// Keeps the better of each. The order of merging makes no difference.
    void merge(const StageRecord& other);

    friend bool operator==(const StageRecord&, const StageRecord&) = default;
};

using Progress = std::map<StageKey, StageRecord>;

/// Throws FileError.
[[nodiscard]] Progress parse_progress(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] std::string format_progress(const Progress& progress);

} // namespace ledgehop::formats
