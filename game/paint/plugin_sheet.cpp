#include "paint/plugin_sheet.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "paint/atlas.hpp"
#include "paint/png.hpp"

#include <stdexcept>

namespace ledgehop::paint {

std::optional<Image> decode_sheet(const level::KindInfo& kind, const level::LibraryInfo& library) {
    const level::SpriteInfo& sprite = kind.sprite;
    const level::Asset* asset = base::find_named(library.assets, sprite.sheet);
    const std::string name = library.path + ": " + sprite.sheet;
    if (asset == nullptr) {
        const auto is_image = [](const level::Asset& each) { return each.name.ends_with(".png"); };
        if (sprite.sheet != kind.name + ".png" && std::ranges::any_of(library.assets, is_image))
            throw std::runtime_error{
                tr("{}: is not embedded{}", name,
                   base::suggest(sprite.sheet, base::names_of(library.assets)))};
        return std::nullopt;
    }

    Image image = decode_png(asset->bytes, name);
    const Size size = image.size();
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
    return image;
}

} // namespace ledgehop::paint
