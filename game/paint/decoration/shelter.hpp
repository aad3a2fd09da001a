#pragma once

#include "level/stage_map.hpp"

#include <vector>

namespace ledgehop::paint {

/// Which cells of a stage lie under a roof, and which lie in an enclosed space.
///
/// A space is enclosed if its roof is longer than all its openings together. A roof that is only
/// one block thick counts for a third of its length, so a floating ledge encloses nothing.
class Shelter {
public:
    Shelter() = default;
    /// `is_outdoors` lets a space of any height be enclosed. Otherwise only low passages are, since
    /// the backdrop is the wall of the halls.
    Shelter(const level::StageMap& stage, bool is_outdoors);

    [[nodiscard]] bool has_roof_over(level::Cell cell) const;
    [[nodiscard]] bool encloses(level::Cell cell) const;

private:
    int rows_ = 0;
    std::vector<int> first_roofs_;  ///< The row of the top block of each column, or INT_MAX.
    std::vector<bool> is_enclosed_; ///< Column by column.
};

} // namespace ledgehop::paint
