#include "files/files.hpp"
#include "paint/images/png.hpp"
#include "paint/map_art/map_images.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

fs::path sample_image(const std::string& name) {
    return source_file("tests/fuzz/seeds/image/" + name);
}

TEST(Decoders, ASixteenBitPngKeepsItsColours) {
    EXPECT_EQ((paint::load_png(sample_image("16-bit.png"))[{2, 2}]), (paint::Color{60, 100, 40}));
}

TEST(Decoders, AMapsPngHasTheColoursThatItStoresWhateverItsGamma) {
    paint::MapImages images{{}};
    EXPECT_EQ((images.load({sample_image("gamma.png")})[{2, 2}]), (paint::Color{0, 128, 128}));
    EXPECT_EQ((images.load({sample_image("gamma.png"), maps::Rgba{0, 128, 128, 255}})[{2, 2}]),
              paint::color::clear);
}

TEST(Decoders, AJpegMayBeCmykOrHaveAnySamplingOrPadding) {
    for (const char* name : {"cmyk.jpg", "sampled-4x2.jpg", "padded.jpg"}) {
        const paint::Color last = paint::MapImages{{}}.load({sample_image(name)})[{61, 61}];
        EXPECT_NEAR(last.red, 121, 2) << name;
        EXPECT_NEAR(last.green, 161, 2) << name;
        EXPECT_NEAR(last.blue, 40, 2) << name;
        EXPECT_EQ(last.alpha, 255) << name;
    }
}

TEST(Decoders, AJpegThatIsCutOffIsRefusedEvenAfterPadding) {
    const std::string whole = files::read_file(sample_image("padded.jpg"));
    EXPECT_THAT(error_of([&] {
                    static_cast<void>(
                        paint::MapImages{{}}.decode(whole.substr(0, whole.size() - 20), "cut.jpg"));
                }),
                testing::HasSubstr("cut.jpg: is not a whole JPEG image"));
}

} // namespace
} // namespace ledgehop::test
