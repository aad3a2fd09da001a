#pragma once

#include "paint/images/image.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace ledgehop::paint {

/// Sees an image's size before memory is spent on the image, and may throw. Without this callback,
/// the limit is 2048 x 2048.
using SizeCheck = std::function<void(Size)>;

/// The PNG file without its gAMA chunks, so that it decodes to the very colours that it stores.
[[nodiscard]] std::string without_gamma(std::string_view png);

// All three throw std::runtime_error. `name` starts the message.

[[nodiscard]] Image decode_png(std::string_view bytes, const std::string& name,
                               const SizeCheck& check = {});
[[nodiscard]] Image load_png(const std::filesystem::path& file);
[[nodiscard]] std::string encode_png(const Image& image);

} // namespace ledgehop::paint
