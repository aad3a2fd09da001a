// Reading the fields that Tiled spells differently by syntax and by version.
#pragma once

#include "formats/maps/tiled/element.hpp"

#include <cstdint>
#include <map>
#include <string>

namespace ledgehop::formats::tiled {

/// By normalized name.
using Properties = std::map<std::string, std::string>;

/// Adds an element's custom properties, over any of the same name.
void add_properties(const Element& owner, Properties& properties);

/// Whether a map or a tileset has the property `ledgehop` = 2, which lets the words that came after
/// 1.0.0 count in it.
[[nodiscard]] bool has_later_words(const Element& owner);

/// Of a tile or an object. Tiled 1.9 spells it `class`, and every other version `type`.
[[nodiscard]] const std::string& class_of(const Element& element);

inline constexpr double largest_number = 5e9;

/// The attribute's value, or `fallback` if it is missing. Both throw FileError for anything but a
/// number of a sane size.
[[nodiscard]] double number_of(const Element& element, std::string_view attribute, double fallback,
                               base::Problems& problems);
[[nodiscard]] std::int64_t whole_of(const Element& element, std::string_view attribute,
                                    std::int64_t fallback, base::Problems& problems);

/// How a tile is mirrored: first about its diagonal, and then across and down.
struct Flips {
    explicit Flips(std::uint32_t gid = 0)
        : across{(gid & 0x8000'0000U) != 0}, down{(gid & 0x4000'0000U) != 0},
          diagonal{(gid & 0x2000'0000U) != 0} {}

    bool across;
    bool down;
    bool diagonal;
};

/// Clears the four flag bits that say how a tile is flipped or turned.
[[nodiscard]] constexpr std::uint32_t without_flags(std::int64_t gid) {
    return static_cast<std::uint32_t>(gid) & 0x0FFF'FFFFU;
}

} // namespace ledgehop::formats::tiled
