#include "check/random_stage.hpp"
#include "saves/replay.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

std::string replay_error(const std::string& text) {
    return error_of([&] { static_cast<void>(saves::parse_replay(text, "r.replay")); });
}

TEST(Replay, HoldsEachLinesKeysAndNothingAfterTheLast) {
    const sim::InputTrack inputs =
        saves::parse_replay("# a run\n\n 2 Right\t# go\n0 left\n1  jump RIGHT\n3", "r").inputs;
    EXPECT_EQ(inputs.length(), 6);
    EXPECT_EQ(inputs.at(2), right);
    EXPECT_EQ(inputs.at(3), right_jump);
    EXPECT_EQ(inputs.at(4), Input{});
    EXPECT_EQ(inputs.at(7), Input{});
}

TEST(Replay, NamesTheLineAndTheCauseOfAMistake) {
    EXPECT_EQ(replay_error("1\n2 rihgt"),
              "r.replay: line 2: unknown key 'rihgt' (did you mean 'right'?)");
    EXPECT_THAT(replay_error("-5 left"),
                HasSubstr("line 1: expected a whole number of ticks, not '-5'"));
    EXPECT_THAT(replay_error("1.5"), HasSubstr("whole number"));
    EXPECT_THAT(replay_error("right 30"), HasSubstr("such as '30 right'"));
    EXPECT_THAT(replay_error("version 2\nanything"),
                HasSubstr("line 1: this recording is of version 2, from a newer game"));
    EXPECT_THAT(replay_error("version 1\nhash 5 abc"), HasSubstr("line 2: expected a hash of 16"));
    EXPECT_THAT(replay_error("version 1\nend\n5"), HasSubstr("line 3: nothing may follow"));
}

TEST(Replay, MayLast24HoursAndNoLonger) {
    EXPECT_EQ(replay_error("5183999\n1"), "");
    EXPECT_THAT(replay_error("5183999\n2"),
                HasSubstr("line 2: the replay is longer than the limit of 24 hours"));
    EXPECT_THAT(replay_error("99999999999999999999999"), HasSubstr("24 hours"));
}

saves::Replay sample_recording(std::uint32_t seed) {
    return {check::random_inputs(seed, 200),
            saves::RecordingInfo{{seed, "My Maps/#1 \u86D9.csv"},
                                 {7, ""},
                                 {{"walker", 9}},
                                 {seed % 2 == 0, true},
                                 {{60, seed}, {200, ~std::uint64_t{}}},
                                 "fault: It Broke"}};
}

RC_GTEST_PROP(Recording, ReadsBackAsItWasWritten, (std::uint32_t seed)) {
    RC_ASSERT(saves::parse_replay(saves::format_replay(sample_recording(seed)), "r") ==
              sample_recording(seed));
}

TEST(Recording, ThatIsCutOffAnywhereAfterItsVersionIsRefused) {
    const std::string text = saves::format_replay(sample_recording(1));
    for (std::size_t length = text.find("version") + 1; length < text.rfind("end") + 3; ++length)
        EXPECT_THAT(replay_error(text.substr(0, length)), HasSubstr("r.replay: line ")) << length;
}

TEST(Recording, KeepsItsMapsNameWhateverBytesItHas) {
    for (const char* name : {" a.txt", "a.txt ", "a\tb\n.txt", "\x8A\x5E.txt", "a  #b.txt"}) {
        saves::Replay replay{{}, saves::RecordingInfo{}};
        replay.recording->map.file = name;
        EXPECT_EQ(saves::parse_replay(saves::format_replay(replay), ""), replay);
    }
}

} // namespace
} // namespace ledgehop::test
