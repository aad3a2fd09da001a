#pragma once

#include "level/catalog.hpp"
#include "level/tuning.hpp"

#include <filesystem>
#include <span>
#include <string_view>

namespace ledgehop::maps {

/// `base` with the changes that a tuning file makes. `file` names the text in messages. Throws
/// FileError with every problem found.
[[nodiscard]] level::Tuning parse_tuning(std::string_view text, const std::filesystem::path& file,
                                         const level::Catalog& catalog, level::Tuning base = {});

/// One number of a tuning.
struct TuningValue {
    std::string kind; ///< Empty for the player.
    level::ParamInfo param;
    double value = 0;
};

/// The current value of each key that a tuning file can set for the player, or for one kind.
[[nodiscard]] std::vector<TuningValue> player_values(const level::PlayerTuning& tuning);
[[nodiscard]] std::vector<TuningValue> kind_values(const level::Tuning& tuning,
                                                   const level::KindInfo& kind);

/// The tuning that a file with these values would make of `tuning`. Each value must be in range.
[[nodiscard]] level::Tuning apply_values(level::Tuning tuning, std::span<const TuningValue> values,
                                         const level::Catalog& catalog);

} // namespace ledgehop::maps
