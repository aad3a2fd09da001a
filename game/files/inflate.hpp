#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace ledgehop::files {

/// Takes zlib and gzip alike. True only if the data fills `out` exactly.
[[nodiscard]] bool inflate_exactly(std::string& packed, std::span<std::byte> out);

} // namespace ledgehop::files
