#pragma once

#include "paint/image.hpp"

#include <optional>
#include <string_view>

namespace ledgehop::importer {

/// The word for a tile of a layer of ground, by the outline of its picture: "solid", "platform", a
/// slope with its facing, or "air". Pixels of the `sky`'s colour count as clear.
[[nodiscard]] std::string_view word_for_outline(const paint::Image& image, Rect part,
                                                std::optional<paint::Color> sky);

} // namespace ledgehop::importer
