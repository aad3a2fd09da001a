#include "paint/map_images.hpp"

#include "base/messages.hpp"
#include "paint/png.hpp"

#include <turbojpeg.h>

#include <memory>
#include <stdexcept>

namespace ledgehop::paint {
namespace {

Image decode_jpeg(std::string_view bytes, const std::string& name, const SizeCheck& check) {
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder{tjInitDecompress(), tjDestroy};
    const auto require = [&](bool is_sound) {
        if (!is_sound)
            throw std::runtime_error{
                tr("{}: is not a whole JPEG image ({})", name, tjGetErrorStr2(decoder.get()))};
    };
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const auto length = static_cast<unsigned long>(bytes.size());
    Size size;
    int sampling = 0;
    int color_space = 0;
    require(tjDecompressHeader3(decoder.get(), data, length, &size.w, &size.h, &sampling,
                                &color_space) == 0 &&
            size.w > 0 && size.h > 0);
    check(size);
    Image image{size};
    require(tjDecompress2(decoder.get(), data, length, image.bytes(), size.w, 0, size.h, TJPF_RGBA,
                          TJFLAG_LIMITSCANS | TJFLAG_STOPONWARNING) == 0);
    return image;
}

} // namespace

Image MapImages::decode(std::string_view bytes, const std::string& name) {
    const auto check = [&](Size size) {
        const std::int64_t pixels = std::int64_t{size.w} * size.h;
        if (pixels > std::int64_t{8192} * 4096 || std::max(size.w, size.h) > 32'768)
            throw std::runtime_error{
                tr("{}: is {} x {} px, which is more than the limit of 8192 x 4096 in all, or of "
                   "32,768 on a side",
                   name, size.w, size.h)};
        pixels_left_ -= pixels;
        bytes_left_ -= std::ssize(bytes);
        if (pixels_left_ < 0 || bytes_left_ < 0)
            throw std::runtime_error{
                tr("{}: takes the map's images past the limit of 128 million px or 256 MiB", name)};
    };
    if (bytes.starts_with("\xFF\xD8"))
        return decode_jpeg(bytes, name, check);
    if (!bytes.starts_with("\x89PNG"))
        throw std::runtime_error{tr("{}: is neither a PNG nor a JPEG image", name)};
    return decode_png(bytes, name, check);
}

Image MapImages::load(const formats::ImageFile& file) {
    Image image = decode(look_.read(file.path), file.path.string());
    if (const std::optional<formats::Rgba>& key = file.clear_color)
        for (int y = 0; y < image.size().h; ++y)
            for (int x = 0; x < image.size().w; ++x)
                if (image[{x, y}].faded(255) == color_from(*key).faded(255))
                    image[{x, y}] = color::clear;
    return image;
}

} // namespace ledgehop::paint
