#include "maps/decoration/decoration_file.hpp"
#include "maps/maps.hpp"
#include "saves/recording.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using maps::DecorLayer;
using testing::HasSubstr;

TEST(DecorationFile, JoinsCellsIntoRectanglesAndReadsBackTheSame) {
    const std::string text = "version = 1\n\n[walls]\nplanks = [[2, 3, 4, 2], [2, 5]]\n\n"
                             "[front]\n\"大きな 木\" = [[1, 1], [-2, 7, \"mirrored\"]]\n";
    const maps::Decoration decoration = maps::parse_decoration(text, "a.decor.toml");
    EXPECT_EQ(decoration.size(), 11U);
    EXPECT_TRUE(decoration.at(DecorLayer::front, {-2, 7})->is_mirrored);
    EXPECT_EQ(maps::format_decoration(decoration), text);
}

TEST(DecorationFile, KeepsItsCommentsWhenItIsWrittenAgain) {
    const Scratch home;
    const fs::path file = home.write(
        "a.decor.toml", "# Mine\nversion = 1\n[front]\n'a#b' = [[1, 1]] # By the gate\n");
    maps::write_decoration(file, maps::parse_decoration("[behind]\ntree = [[2, 3]]\n", "a"));
    EXPECT_EQ(home.read(file), "# Mine\n# By the gate\nversion = 1\n\n[behind]\ntree = [[2, 3]]\n");
    maps::write_decoration(file, {});
    EXPECT_EQ(home.read(file), "# Mine\n# By the gate\nversion = 1\n");
}

TEST(DecorationFile, CountsCellsAsAnInfiniteMapsEditorDoes) {
    const maps::CellNames names{.first_column = -16, .first_row = 32};
    const std::string text = "version = 1\n\n[behind]\ntree = [[-15, 34]]\n";
    const maps::Decoration decoration = maps::parse_decoration(text, "a", names);
    EXPECT_NE(decoration.at(DecorLayer::behind, {1, 2}), nullptr);
    EXPECT_EQ(maps::format_decoration(decoration, names), text);
}

TEST(DecorationFile, NamesTheLineAndTheCauseOfAMistake) {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"[behnd]\n", "did you mean 'behind'"},
             {"[behind]\ntree = [4, 13]\n", "line 2: expected a list of places"},
             {"[behind]\ntree = [[4, 13, 0, 1]]\n", "expected a list of places"},
             {"[behind]\ntree = [[4, 9223372036854775807]]\n", "expected a list of places"},
             {"[behind]\ntree = [[4, 13]]\nrock = [[4, 13]]\n", "shares a cell with"},
             {"[walls]\nplanks = [[0, 0, 1000000, 1000000]]\n", "limit of 250,000"},
             {"version = 2\n", "version"}})
        EXPECT_THAT(error_of([&, bad = text] {
                        static_cast<void>(maps::parse_decoration(bad, "a.decor.toml"));
                    }),
                    testing::AllOf(HasSubstr("a.decor.toml"), HasSubstr(message)));
}

class StageLook : public testing::Test {
protected:
    [[nodiscard]] maps::LoadedLevel load() const {
        return maps::load_level(files, test_plugins().catalog);
    }

    Scratch home;
    maps::LevelFiles files{home.write("map.txt", "P.G\n###\n"), {}, {}};
};

TEST_F(StageLook, ChangesNoFingerprint) {
    const maps::LoadedLevel plain = load();
    home.write("map.decor.toml", "[walls]\nplanks = [[0, 0, 3, 1]]\n");
    home.write("map.legend.toml",
               "map.light = 'Night'\nmap.weather = 'rain'\nmap.medals = [1, 2, 3]\n");
    const maps::LoadedLevel dressed = load();
    EXPECT_EQ(dressed.look.decoration->size(), 3U);
    EXPECT_EQ(dressed.look.mood, (maps::Mood{maps::Light::night, maps::Weather::rain}));
    EXPECT_THAT(dressed.medal_seconds, testing::ElementsAre(1, 2, 3));
    EXPECT_EQ(saves::fingerprint_of(dressed.level->stage),
              saves::fingerprint_of(plain.level->stage));
    EXPECT_EQ(saves::fingerprint_of(dressed.level->tuning),
              saves::fingerprint_of(plain.level->tuning));
}

TEST_F(StageLook, TheLegendsMovesComeBetweenThePacksTuningAndTheUsers) {
    files.pack_tunings = {
        home.write("pack.tuning.toml", "[player]\nwall_jump = true\nair_jumps = 1\n")};
    home.write("map.legend.toml", "map.wall_jump = false\nmap.hearts = 3\nmap.tall_flags = true\n");
    files.tunings = {home.write("mine.toml", "[player]\nhearts = 5\n")};
    const level::Tuning tuning = load().level->tuning;
    EXPECT_EQ(tuning.player.options, (level::PlayerOptions{false, 1, 5}));
    EXPECT_EQ(tuning, maps::read_tuning(files, test_plugins().catalog));

    level::Tuning low = tuning;
    low.player.tall_flags = false;
    EXPECT_NE(saves::fingerprint_of(low), saves::fingerprint_of(tuning));
}

} // namespace
} // namespace ledgehop::test
