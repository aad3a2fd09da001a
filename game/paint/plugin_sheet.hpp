#pragma once

#include "level/catalog.hpp"
#include "paint/image.hpp"

#include <optional>

namespace ledgehop::paint {

/// A kind's embedded sheet, or nothing if it has none. Throws std::runtime_error if it is
/// malformed or does not fit the frames that the kind declares.
[[nodiscard]] std::optional<Image> decode_sheet(const level::KindInfo& kind,
                                                const level::LibraryInfo& library);

} // namespace ledgehop::paint
