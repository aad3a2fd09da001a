#include "maps/tuning_file.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

level::Tuning tuning_from(const std::string& text) {
    return maps::parse_tuning(text, "t.toml", test_plugins().catalog);
}

std::string tuning_error(const std::string& text) {
    return error_of([&] { tuning_from(text); });
}

TEST(Tuning, SetsEveryPlayerKey) {
    EXPECT_EQ(tuning_from("[player]\nacceleration=1\nmax_speed=2.5\nfriction=3\nrise_gravity="
                          "4\nfall_gravity=100000\n"
                          "max_fall_speed=6000\njump_speed=7\njump_cut=1\ncoyote_ticks=0\njump_"
                          "buffer_ticks=60\ncorner_nudge=12")
                  .player,
              (level::PlayerTuning{1, 2.5F, 3, 4, 100'000, 6000, 7, 1, 0, 60, 12}));
}

TEST(Tuning, RefusesEachValueJustOutsideItsRange) {
    for (const char* line :
         {"max_speed = 0", "max_speed = 6001", "max_speed = 1e-60", "friction = 100001",
          "friction = -1", "jump_cut = 1.01", "jump_cut = nan", "coyote_ticks = 61",
          "coyote_ticks = 1.5", "jump_buffer_ticks = 0", "corner_nudge = 13", "max_speed = '270'",
          "max_speed = true"})
        EXPECT_THAT(tuning_error(std::string{"[player]\n"} + line),
                    testing::ContainsRegex("^t.toml: line 2: [a-z_]+ must be"))
            << line;
}

TEST(Tuning, NamesEveryProblemWithItsLineAndTheNearestWord) {
    const std::string error = tuning_error(
        "[player]\nmax_sped = 1\n[enemy.walkr]\n[enemy.walker]\nspeed = 2000\n[playr]\n");
    EXPECT_THAT(error, HasSubstr("line 2: unknown key 'max_sped' (did you mean 'max_speed'?)"));
    EXPECT_THAT(
        error,
        HasSubstr("line 3: no loaded plugin offers the kind 'walkr' (did you mean 'walker'?)"));
    EXPECT_THAT(error,
                HasSubstr("line 5: walker's speed must be a number from 0 to 1500, not 2000"));
    EXPECT_THAT(error, HasSubstr("line 6: unknown table 'playr'"));
    EXPECT_THAT(tuning_error("max_speed = 1"), HasSubstr("must stand under [player]"));
    EXPECT_THAT(tuning_error("\n[player"), HasSubstr("line 2: is not valid TOML"));
}

TEST(Toml, RefusesNestingPast64LevelsOfAnySort) {
    for (const std::string& text :
         {repeated("a.", 100'000) + "a = 1", "[" + repeated("a.", 70) + "a]",
          "a = " + repeated("[", 70), "a = " + repeated("{a=", 70),
          "[" + repeated("a.", 40) + "a]\n" + repeated("b.", 40) + "b = 1"})
        EXPECT_THAT(tuning_error(text), HasSubstr("64 levels"));
    EXPECT_EQ(tuning_error("# " + repeated("[.", 99) + "\n"), "");
    EXPECT_THAT(tuning_error("a = [" + repeated("[1.5, '[.'], ", 99) + "]"),
                HasSubstr("must stand under"));
}

} // namespace
} // namespace ledgehop::test
