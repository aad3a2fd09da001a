#include "paint/images/png.hpp"

#include "base/messages.hpp"

#include <png.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <system_error>

namespace ledgehop::paint {
namespace {

constexpr unsigned longest_side = 2048;

png_image blank_png() {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    return png;
}

} // namespace

std::string without_gamma(std::string_view png) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t chunk_frame = 12; // A chunk's length, type and checksum.
    std::string kept{png.substr(0, signature)};
    png.remove_prefix(kept.size());
    while (png.size() >= chunk_frame) {
        const std::size_t length = png_get_uint_32(reinterpret_cast<png_const_bytep>(png.data()));
        const std::string_view chunk = png.substr(0, std::min(length, png.size()) + chunk_frame);
        if (chunk.substr(4, 4) != "gAMA")
            kept += chunk;
        png.remove_prefix(chunk.size());
    }
    return kept.append(png);
}

Image decode_png(std::string_view bytes, const std::string& name, const SizeCheck& check) {
    png_image png = blank_png();
    const std::unique_ptr<png_image, decltype(&png_image_free)> freed{&png, png_image_free};
    const auto malformed = [&] {
        return std::runtime_error{tr("{}: is not a whole PNG image ({})", name, png.message)};
    };
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
        throw malformed();
    const Size size{static_cast<int>(png.width), static_cast<int>(png.height)};
    if (check)
        check(size);
    else if (png.width > longest_side || png.height > longest_side)
        throw std::runtime_error{tr("{}: is larger than the limit of 2048 x 2048 px", name)};
    // Without this, libpng takes 16-bit samples to be linear, and brightens them.
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    png.format = PNG_FORMAT_RGBA;
    Image image{size};
    if (png_image_finish_read(&png, nullptr, image.bytes(), 0, nullptr) == 0)
        throw malformed();

    return image;
}

Image load_png(const std::filesystem::path& file) {
    std::ifstream stream{file, std::ios::binary};
    if (!stream)
        throw std::system_error{errno, std::generic_category(),
                                tr("{}: cannot be read", file.string())};
    return decode_png(std::string{std::istreambuf_iterator<char>{stream}, {}}, file.string());
}

std::string encode_png(const Image& image) {
    png_image png = blank_png();
    png.width = static_cast<png_uint_32>(image.size().w);
    png.height = static_cast<png_uint_32>(image.size().h);
    png.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.bytes(), 0, nullptr) == 0)
        throw std::runtime_error{tr("cannot make a PNG image: {}", png.message)};
    bytes.resize(size);
    return bytes;
}

} // namespace ledgehop::paint
