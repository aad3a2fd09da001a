// Reading the fields that Tiled spells differently by syntax and by version.
#pragma once

#include "maps/artwork.hpp"
#include "maps/tree/element.hpp"

#include <cstdint>
#include <string>

namespace ledgehop::maps {

inline constexpr double largest_number = 5e9;

/// The attribute's value, or `fallback` if it is missing. Both throw FileError for anything but a
/// number of a sane size.
[[nodiscard]] double number_of(const Element& element, std::string_view attribute, double fallback,
                               base::Problems& problems);
[[nodiscard]] std::int64_t whole_of(const Element& element, std::string_view attribute,
                                    std::int64_t fallback, base::Problems& problems);

/// For numbers that only the art needs: a bad value gives the `fallback` instead of an error.
[[nodiscard]] double loose_number_of(const Element& element, std::string_view attribute,
                                     double fallback);

/// From "#RRGGBB" or "#AARRGGBB", with or without the #. Nothing for anything else.
[[nodiscard]] std::optional<Rgba> color_of(const Element& element, std::string_view attribute);

/// Whether the attribute is "1" or "true", or `fallback` if it is missing.
[[nodiscard]] bool flag_of(const Element& element, std::string_view attribute, bool fallback);

} // namespace ledgehop::maps
