#pragma once

#include <SFML/Graphics/Image.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace ledgehop::paint {

// All three throw std::runtime_error. `name` starts the message.

[[nodiscard]] sf::Image decode_png(std::string_view bytes, const std::string& name);
[[nodiscard]] sf::Image load_png(const std::filesystem::path& file);
/// As bytes, because SFML 2.5 can only write a file in place, and does not notice a full disk.
[[nodiscard]] std::string encode_png(const sf::Image& image);

} // namespace ledgehop::paint
