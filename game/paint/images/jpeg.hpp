#pragma once

#include "paint/images/image.hpp"
#include "paint/images/png.hpp"

#include <string>
#include <string_view>

namespace ledgehop::paint {

/// Throws std::runtime_error. `name` starts the message.
[[nodiscard]] Image decode_jpeg(std::string_view bytes, const std::string& name,
                                const SizeCheck& check);

} // namespace ledgehop::paint
