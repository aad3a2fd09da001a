#include "view/audio.hpp"

#include <gtest/gtest.h>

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
    EXPECT_TRUE(view::is_playable_effect(wave_claiming("\2\0\0\0"s)));
    EXPECT_FALSE(view::is_playable_effect(wave_claiming("\xF0\xFF\xFF\x7F")));
}

} // namespace
} // namespace ledgehop::test
