#pragma once

#include "level/stage_map.hpp"

#include <cstdint>
#include <vector>

namespace ledgehop::solver {

/// The cells of a map that the player's centre has been in, as a bit for each.
class Reached {
public:
    explicit Reached(const level::StageMap& stage);

    /// A cell outside the map is ignored.
    void add(level::Cell cell) {
        if (stage_.contains(cell) && !has(cell)) {
            words_[index_of(cell) / word_bits] |= std::uint64_t{1} << index_of(cell) % word_bits;
            ++count_;
        }
    }

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] bool has_any_within(int tiles, level::Cell cell) const;
    /// In reading order.
    [[nodiscard]] std::vector<level::Cell> cells() const;

private:
    static constexpr std::size_t word_bits = 64;

    [[nodiscard]] std::size_t index_of(level::Cell cell) const {
        const int index = cell.row * stage_.columns() + cell.column;
        return static_cast<std::size_t>(index);
    }

    [[nodiscard]] bool has(level::Cell cell) const {
        return (words_[index_of(cell) / word_bits] >> index_of(cell) % word_bits & 1U) != 0;
    }

    const level::StageMap& stage_;
    std::vector<std::uint64_t> words_;
    std::size_t count_ = 0;
};

} // namespace ledgehop::solver
