#include "desktop/downmix.hpp"
#include "desktop/sound_stream.hpp"
#include "files/files.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

std::string little_endian(std::size_t value, int bytes) {
    std::string text;
    for (int index = 0; index < bytes; ++index)
        text += static_cast<char>(value >> (8 * index));
    return text;
}

struct WavFormat {
    std::size_t tag = 1;
    std::size_t bits = 16;
    std::size_t channels = 1;
    std::size_t rate = desktop::mix_rate;
    std::size_t mask = 0; ///< A mask makes the file an extensible WAV.
};

std::string wav_bytes(WavFormat format, const std::string& samples,
                      const std::string& other_chunks = "") {
    using namespace std::string_literals;
    const std::size_t frame = format.channels * format.bits / 8;
    std::string fields = little_endian(format.mask != 0 ? 0xFFFE : format.tag, 2) +
                         little_endian(format.channels, 2) + little_endian(format.rate, 4) +
                         little_endian(format.rate * frame, 4) + little_endian(frame, 2) +
                         little_endian(format.bits, 2);
    if (format.mask != 0)
        fields += little_endian(22, 2) + little_endian(format.bits, 2) +
                  little_endian(format.mask, 4) + little_endian(format.tag, 4) +
                  "\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71"s;
    const std::string body = "WAVEfmt " + little_endian(fields.size(), 4) + fields + other_chunks +
                             "data" + little_endian(samples.size(), 4) + samples;
    return "RIFF" + little_endian(body.size(), 4) + body;
}

std::unique_ptr<desktop::SoundStream> open_sound(const std::string& bytes) {
    return desktop::SoundStream::open(std::make_shared<std::string>(bytes));
}

/// A WAV file of 16 bits, whose samples are all at half of full scale.
std::unique_ptr<desktop::SoundStream> steady_sound(std::size_t frames, std::size_t channels,
                                                   std::size_t rate = desktop::mix_rate) {
    return open_sound(
        wav_bytes({.channels = channels, .rate = rate},
                  repeated(little_endian(0x4000, 2), static_cast<int>(frames * channels))));
}

std::vector<float> mix_of(desktop::SoundStream& sound, std::size_t frames, bool loops) {
    std::vector<float> mix(frames * desktop::mix_channels);
    sound.add_to(mix, 1, loops);
    return mix;
}

double loud_frames_in(const std::vector<float>& mix) {
    return static_cast<double>(
               std::ranges::count_if(mix, [](float sample) { return sample > 0.2F; })) /
           desktop::mix_channels;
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
    EXPECT_NEAR(loud_frames_in(mix_of(*half_a_second, desktop::mix_rate, false)),
                desktop::mix_rate / 2.0, desktop::mix_rate / 100.0);
}

TEST(SoundStream, RefusesWhatIsNoSoundAndRatesThatNoRecorderHas) {
    EXPECT_EQ(desktop::SoundStream::open(std::make_shared<std::string>("RIFF")), nullptr);
    EXPECT_EQ(steady_sound(10, 1, 1), nullptr);
    EXPECT_EQ(steady_sound(10, 1, 1'000'000), nullptr);
}

TEST(SoundStream, PlaysAWavOfAnyUsualEncodingAndWithAnyOtherChunks) {
    const std::string half = repeated(little_endian(0x4000, 2), 100);
    const std::string half_as_float = repeated(little_endian(0x3F000000, 4), 100);
    const std::string odd_chunk = "note" + little_endian(5, 4) + "hello";
    for (int index = 0; const std::string& file :
                        {wav_bytes({.bits = 8}, std::string(100, '\xC0')),
                         wav_bytes({.bits = 24}, repeated(little_endian(0x400000, 3), 100)),
                         wav_bytes({.tag = 3, .bits = 32}, half_as_float),
                         wav_bytes({.tag = 3, .bits = 32, .mask = 4}, half_as_float),
                         wav_bytes({.tag = 6, .bits = 8}, std::string(100, '\xA5')),
                         wav_bytes({.tag = 7, .bits = 8}, std::string(100, '\x8F')),
                         wav_bytes({}, half, odd_chunk + '\0'), wav_bytes({}, half, odd_chunk)}) {
        SCOPED_TRACE(index++);
        const auto sound = open_sound(file);
        ASSERT_NE(sound, nullptr);
        EXPECT_THAT(mix_of(*sound, 100, false), testing::Each(testing::FloatNear(0.354F, 0.02F)));
    }
    const auto adpcm = open_sound(files::read_file(source_file("tests/desktop/sounds/adpcm.wav")));
    ASSERT_NE(adpcm, nullptr);
    EXPECT_GT(loud_frames_in(mix_of(*adpcm, 5000, false)), 500);
}

/// A letter for each stretch of that many frames: is it heard on the Left, on the Right, in the
/// Middle, or not at all?
std::string sides_heard(const std::string& file, std::size_t spans, std::size_t frames) {
    const auto sound = open_sound(file);
    std::string sides;
    while (sound && sides.size() < spans) {
        const std::vector<float> mix = mix_of(*sound, frames, false);
        std::array<float, 2> peaks{};
        for (std::size_t index = 0; index < mix.size(); ++index)
            peaks.at(index % 2) = std::max(peaks.at(index % 2), mix[index]);
        const auto [on_left, on_right] = peaks;
        sides += on_left + on_right < 0.02F  ? '-'
                 : on_left > 1.1F * on_right ? 'L'
                 : on_right > 1.1F * on_left ? 'R'
                                             : 'M';
    }
    return sides;
}

TEST(SoundStream, EachChannelOfAWavIsHeardOnItsOwnSide) {
    const auto sides = [](std::size_t channels, std::size_t mask) {
        std::string samples;
        for (std::size_t index = 0; index < channels * channels; ++index)
            samples += little_endian(index % (channels + 1) == 0 ? 0x4000 : 0, 2);
        return sides_heard(wav_bytes({.channels = channels, .mask = mask}, samples), channels, 1);
    };
    for (const std::string expected :
         {"M", "LR", "LRM", "LRLR", "LRMLR", "LRMMLR", "LRMMMLR", "LRMMLRLR"})
        EXPECT_EQ(sides(expected.size(), 0), expected);
    EXPECT_EQ(sides(4, 0x107), "LRMM") << "a front centre and a back centre";
    EXPECT_EQ(sides(6, 0x633), "LRLRLR");
}

/// In both files each channel sounds alone in its turn, for a tenth of a second.
TEST(SoundStream, FivePointOneHasItsCentreInTheMiddleInOggAndInFlac) {
    const auto sides = [](const std::string& name) {
        return sides_heard(files::read_file(source_file("tests/desktop/sounds/" + name)), 6,
                           desktop::mix_rate / 10);
    };
    EXPECT_EQ(sides("six_channels.ogg"), "LMRLRM");
    EXPECT_EQ(sides("six_channels.flac"), "LRMMLR");
}

TEST(Downmix, KnowsEveryLayoutOfVorbisAndAFlacsOwnMask) {
    const auto sides = [](std::string_view file, std::size_t channels) {
        std::string letters;
        for (const desktop::StereoGain gain :
             desktop::downmix_gains(file, static_cast<unsigned>(channels)))
            letters += gain.left == gain.right ? 'M' : gain.left > gain.right ? 'L' : 'R';
        return letters;
    };
    for (const std::string expected :
         {"M", "LR", "LMR", "LRLR", "LMRLR", "LMRLRM", "LMRLRMM", "LMRLRLRM"})
        EXPECT_EQ(sides("OggS", expected.size()), expected);
    EXPECT_EQ(sides("fLaC WAVEFORMATEXTENSIBLE_CHANNEL_MASK=0x0107", 4), "LRMM");
}

TEST(SoundStream, AllChannelsTogetherAreNoLouderThanOne) {
    for (std::size_t channels = 2; channels <= 8; ++channels)
        EXPECT_THAT(mix_of(*steady_sound(10, channels), 10, false),
                    testing::Each(testing::FloatNear(0.5F, 0.001F)));
}

} // namespace
} // namespace ledgehop::test
