#pragma once

#include "paint/image.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace ledgehop::paint {

// All three throw std::runtime_error. `name` starts the message.

[[nodiscard]] Image decode_png(std::string_view bytes, const std::string& name);
[[nodiscard]] Image load_png(const std::filesystem::path& file);
[[nodiscard]] std::string encode_png(const Image& image);

} // namespace ledgehop::paint
