#include "paint/plugin_sheet.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "paint/atlas.hpp"

#include <boost/endian/conversion.hpp>

#include <algorithm>
#include <stdexcept>

namespace ledgehop::paint {

std::string sheet_name(const level::KindInfo& kind, const level::LibraryInfo& library) {
    return library.path + ": " + kind.sprite.sheet;
}

const level::Asset* find_sheet(const level::KindInfo& kind, const level::LibraryInfo& library) {
    const std::string& sheet = kind.sprite.sheet;
    const level::Asset* asset = base::find_named(library.assets, sheet);
    const auto is_image = [](const level::Asset& each) { return each.name.ends_with(".png"); };
    if (asset == nullptr && sheet != kind.name + ".png" &&
        std::ranges::any_of(library.assets, is_image))
        throw std::runtime_error{tr("{}: is not embedded{}", sheet_name(kind, library),
                                    base::suggest(sheet, base::names_of(library.assets)))};
    return asset;
}

Size declared_size(const level::Asset& sheet) {
    constexpr std::uint32_t largest = Atlas::largest.w;
    if (sheet.bytes.size() < 24 || sheet.bytes.compare(12, 4, "IHDR") != 0)
        return {};
    const auto* header = reinterpret_cast<const unsigned char*>(sheet.bytes.data());
    const std::uint32_t width = boost::endian::load_big_u32(header + 16);
    const std::uint32_t height = boost::endian::load_big_u32(header + 20);
    if (width > largest || height > largest)
        return {};
    return {static_cast<int>(width), static_cast<int>(height)};
}

void require_frames(const level::KindInfo& kind, const level::LibraryInfo& library, Size size) {
    const level::SpriteInfo& sprite = kind.sprite;
    const std::string name = sheet_name(kind, library);
    if (size.w % sprite.frame.w != 0 || size.h % sprite.frame.h != 0)
        throw std::runtime_error{tr("{}: is {} x {} px, which is not a whole number of "
                                    "{}'s {} x {} frames",
                                    name, size.w, size.h, kind.name, sprite.frame.w,
                                    sprite.frame.h)};
    const int frames = Sheet{{0, 0, size.w, size.h}, sprite.frame}.count();
    for (const level::AnimationInfo& animation : sprite.animations)
        if (animation.first + animation.count > frames)
            throw std::runtime_error{tr("{}: has {} frames, but {}'s animation '{}' needs {}", name,
                                        frames, kind.name, animation.name,
                                        animation.first + animation.count)};
}

} // namespace ledgehop::paint
