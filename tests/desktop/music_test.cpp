// The bundled tunes and ambience, as the game decodes them.
#include "desktop/sound_stream.hpp"
#include "files/files.hpp"
#include "support/driver.hpp"
#include "view/audio.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace ledgehop::test {
namespace {

struct Loudness {
    double seconds = 0;
    double rms = 0; ///< dBFS
    float peak = 0;
};

Loudness loudness_of(std::string bytes) {
    const auto stream =
        desktop::SoundStream::open(std::make_shared<const std::string>(std::move(bytes)));
    std::vector<float> mix(stream->sample_count());
    stream->add_to(mix, 1, false);
    double energy = 0;
    float peak = 0;
    for (const float sample : mix) {
        energy += sample * sample;
        peak = std::max(peak, std::abs(sample));
    }
    const auto count = static_cast<double>(mix.size());
    return {count / desktop::mix_rate / desktop::mix_channels, 10 * std::log10(energy / count),
            peak};
}

TEST(Music, LONG_ThereAreTwentyMinutesAndEachTuneIsLongAndAsLoudAsTheRest) {
    double seconds = 0;
    for (const std::string& name : maps::tune_names(source_file("assets"))) {
        const Loudness tune =
            loudness_of(files::read_file(source_file("assets/music") / (name + ".ogg")));
        EXPECT_GE(tune.seconds, 90) << name;
        EXPECT_NEAR(tune.rms, -18, 2) << name;
        EXPECT_LT(tune.peak, 0.95F) << name;
        seconds += tune.seconds;
    }
    EXPECT_GE(seconds, 20 * 60);
}

TEST(Music, EachThemeHasATuneAndAnAmbienceAndRainHasItsOwn) {
    const fs::path assets = source_file("assets");
    for (const std::string& theme : maps::theme_names(assets)) {
        EXPECT_THAT(maps::tune_names(assets), testing::Contains(theme));
        EXPECT_THAT(view::ambience_of({theme}, assets).name, testing::HasSubstr(theme));
    }
    const view::Tune rain = view::ambience_of({.mood = {.weather = maps::Weather::rain}}, assets);
    EXPECT_THAT(rain.name, testing::EndsWith("rain.ogg"));
    EXPECT_NEAR(loudness_of(files::read_file(rain.file)).rms, -34, 4);
}

TEST(Music, TheAmbiencePlaysInAStageAndNotInTheMenus) {
    const Scratch home;
    Driver driver{home, launch_pack(home)};
    driver.tap({Key::enter, Key::enter});
    driver.frames(1);
    EXPECT_EQ(driver.game.ui().sounds.ambience.file.filename(), "ambience.ogg");
    driver.tap({Key::escape, Key::up, Key::enter});
    driver.frames(1);
    ASSERT_EQ(driver.screen(), "stage select");
    EXPECT_EQ(driver.game.ui().sounds.ambience, ui::Tune{});
}

TEST(Assets, TakeUnder25Megabytes) {
    std::uintmax_t bytes = 0;
    for (const fs::directory_entry& file : fs::recursive_directory_iterator{source_file("assets")})
        bytes += file.is_regular_file() ? file.file_size() : 0;
    EXPECT_LT(bytes, 25'000'000U);
}

} // namespace
} // namespace ledgehop::test
