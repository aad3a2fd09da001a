#include "desktop/audio.hpp"
#include "support/mix.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <optional>

namespace ledgehop::test {
namespace {

using namespace std::string_literals;

/// Two samples of 8 bits, with a header that claims this many.
level::Asset wave_claiming(const std::string& length) {
    return {"a.wav",
            "RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\x08\0data"s +
                length + "\x80\x80"};
}

TEST(Audio, AnEffectGetsNoMemoryForALengthPastTheLimit) {
    EXPECT_TRUE(desktop::is_playable_effect(wave_claiming("\2\0\0\0"s)));
    EXPECT_FALSE(desktop::is_playable_effect(wave_claiming("\xF0\xFF\xFF\x7F")));
}

/// SDL's "disk" driver is the device. It cannot open a file in a missing folder, and is lost when a
/// write fails.
TEST(Audio, ADeviceThatIsAbsentOrLostIsTriedAgain) {
    const Scratch home;
    auto now = std::chrono::steady_clock::time_point{};
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", (home / "missing/mix").c_str(), 1);
    std::optional<desktop::Audio> audio{std::in_place, source_file("assets")};
    audio->reconnect(now);
    EXPECT_FALSE(audio->has_device());

    setenv("SDL_DISKAUDIOFILE", (home / "first").c_str(), 1);
    audio->reconnect(now + std::chrono::seconds{1});
    EXPECT_FALSE(audio->has_device()) << "it is not tried on every frame";
    audio->reconnect(now += std::chrono::minutes{1});
    EXPECT_TRUE(audio->has_device());

    audio.reset();
    setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    audio.emplace(source_file("assets"));
    ASSERT_TRUE(eventually([&] { return !audio->has_device(); }));
    setenv("SDL_DISKAUDIOFILE", (home / "mix").c_str(), 1);
    audio->reconnect(now);
    audio->play_music({"title"});
    EXPECT_TRUE(eventually([&] { return peak_of_mix(home) > 0.05F; }));
    unsetenv("SDL_AUDIODRIVER");
    unsetenv("SDL_DISKAUDIOFILE");
}

} // namespace
} // namespace ledgehop::test
