#include "view/sound_stream.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

std::string little_endian(std::size_t value, int bytes) {
    std::string text;
    for (int index = 0; index < bytes; ++index)
        text += static_cast<char>(value >> (8 * index));
    return text;
}

/// A WAV file of 16 bits, whose samples are all at half of full scale.
std::unique_ptr<view::SoundStream> steady_sound(std::size_t frames, std::size_t channels,
                                                std::size_t rate = view::mix_rate) {
    std::string samples;
    for (std::size_t index = 0; index < frames * channels; ++index)
        samples += little_endian(0x4000, 2);
    return view::SoundStream::open(std::make_shared<std::string>(
        "RIFF" + little_endian(36 + samples.size(), 4) + "WAVEfmt " + little_endian(16, 4) +
        little_endian(1, 2) + little_endian(channels, 2) + little_endian(rate, 4) +
        little_endian(rate * channels * 2, 4) + little_endian(channels * 2, 2) +
        little_endian(16, 2) + "data" + little_endian(samples.size(), 4) + samples));
}

std::vector<float> mix_of(view::SoundStream& sound, std::size_t frames, bool loops) {
    std::vector<float> mix(frames * view::mix_channels);
    sound.add_to(mix, 1, loops);
    return mix;
}

double loud_frames_in(const std::vector<float>& mix) {
    return static_cast<double>(
               std::ranges::count_if(mix, [](float sample) { return sample > 0.2F; })) /
           view::mix_channels;
}

TEST(SoundStream, IsAddedToWhatIsThereAtItsVolume) {
    std::vector<float> mix(8, 0.125F);
    steady_sound(100, 2)->add_to(mix, 0.5F, false);
    EXPECT_THAT(mix, testing::Each(testing::FloatNear(0.375F, 0.001F)));
}

TEST(SoundStream, EndsInSilenceUntilItIsRewound) {
    const auto sound = steady_sound(100, 2);
    EXPECT_EQ(loud_frames_in(mix_of(*sound, 500, false)), 100);
    EXPECT_EQ(loud_frames_in(mix_of(*sound, 500, false)), 0);
    sound->rewind();
    EXPECT_EQ(loud_frames_in(mix_of(*sound, 500, false)), 100);
}

TEST(SoundStream, LoopsWithNoGap) {
    EXPECT_EQ(loud_frames_in(mix_of(*steady_sound(100, 2), 5000, true)), 5000);
}

TEST(SoundStream, AnEmptyLoopIsSilent) {
    EXPECT_EQ(loud_frames_in(mix_of(*steady_sound(0, 2), 100, true)), 0);
}

TEST(SoundStream, KeepsItsLengthAtAnotherRate) {
    const auto half_a_second = steady_sound(11'025, 1, 22'050);
    EXPECT_NEAR(loud_frames_in(mix_of(*half_a_second, view::mix_rate, false)), view::mix_rate / 2.0,
                view::mix_rate / 100.0);
}

TEST(SoundStream, RefusesWhatIsNoSoundAndRatesThatNoRecorderHas) {
    EXPECT_EQ(view::SoundStream::open(std::make_shared<std::string>("RIFF")), nullptr);
    EXPECT_EQ(steady_sound(10, 1, 1), nullptr);
    EXPECT_EQ(steady_sound(10, 1, 1'000'000), nullptr);
}

} // namespace
} // namespace ledgehop::test
