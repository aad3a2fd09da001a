#include "paint/backdrop.hpp"
#include "paint/images/rasterize.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

paint::Canvas backdrop_of(const paint::Theme& theme, Point scroll) {
    paint::Canvas strip{{24, 540}};
    paint::paint_backdrop(strip, theme, scroll);
    return strip;
}

std::string bytes_of(const paint::Image& image) {
    const auto pixels = static_cast<std::size_t>(image.size().w * image.size().h);
    return {image.bytes(), image.bytes() + sizeof(paint::Color) * pixels};
}

int rows_drawn(const paint::Canvas& canvas) {
    int rows = 0;
    for (const paint::Quad& quad : canvas.quads())
        rows += quad.target.h;
    return rows;
}

TEST(Backdrop, LeavingOutTheClearAndHiddenRowsChangesNoPixel) {
    paint::Art art{source_file("assets")};
    for (const fs::directory_entry& folder : fs::directory_iterator{source_file("assets/themes")}) {
        maps::MapLook look;
        look.theme = folder.path().filename().string();
        const paint::Theme trimmed = art.theme(look);
        paint::Theme whole = trimmed;
        for (paint::BackdropLayer& flat : whole.backdrop)
            flat = {flat.picture, 0, flat.picture.h};

        for (const Point scroll : {Point{0, 0}, {333, 21}, {1500, 170}, {4000, 9000}}) {
            const paint::Canvas less = backdrop_of(trimmed, scroll);
            const paint::Canvas all = backdrop_of(whole, scroll);
            EXPECT_TRUE(bytes_of(paint::rasterize(less, art.atlas())) ==
                        bytes_of(paint::rasterize(all, art.atlas())))
                << look.theme << " at " << scroll.x << ", " << scroll.y;
            EXPECT_LT(rows_drawn(less), rows_drawn(all)) << look.theme;
        }
    }
}

} // namespace
} // namespace ledgehop::test
