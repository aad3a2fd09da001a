#pragma once

#include "level/catalog.hpp"

#include <ledgehop/geometry.hpp>

#include <string>

namespace ledgehop::paint {

/// For messages, such as "slime.so: slime.png".
[[nodiscard]] std::string sheet_name(const level::KindInfo& kind,
                                     const level::LibraryInfo& library);

/// A kind's embedded sheet, or null if it has none. Throws std::runtime_error if the kind names a
/// sheet that is not among its plugin's.
[[nodiscard]] const level::Asset* find_sheet(const level::KindInfo& kind,
                                             const level::LibraryInfo& library);

/// The size that a sheet's PNG header gives, with no decoding. Zero if the header is malformed or
/// past the limit, which decoding then explains.
[[nodiscard]] Size declared_size(const level::Asset& sheet);

/// Throws std::runtime_error unless a sheet of that size fits the frames that the kind declares.
void require_frames(const level::KindInfo& kind, const level::LibraryInfo& library, Size size);

} // namespace ledgehop::paint
