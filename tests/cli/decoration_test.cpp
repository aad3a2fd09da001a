#include "cli/command.hpp"

namespace ledgehop::test {
namespace {

class DecoratedMap : public Command {
protected:
    DecoratedMap() {
        home.write("map.decor.toml", decoration);
        home.write("map.legend.toml", "map.weather = 'snow'\nmap.tall_flags = true\n");
        home.copy_in(source_file("assets/images/icon.png"), "props/statue.png");
    }

    const std::string decoration = "version = 1\n\n[behind]\nstatue = [[4, 0]]\n";
};

TEST_F(DecoratedMap, KeepsItsLookThroughEveryFormat) {
    for (const char* copy : {"a/map.txt", "b/map.csv", "c/map.tmj"}) {
        const fs::path folder = fs::path{copy}.parent_path();
        fs::create_directory(home / folder);
        ASSERT_EQ(game({"convert", "map.txt", copy}).status, 0);
        EXPECT_EQ(home.read(folder / "map.decor.toml"), decoration);
        EXPECT_EQ(home.read(folder / "props/statue.png"), home.read("props/statue.png"));
        EXPECT_EQ(home.read(folder / "map.legend.toml"),
                  "map.weather = \"snow\"\nmap.tall_flags = true\n");
    }
}

TEST_F(DecoratedMap, IsPlottedWithItsPropsAndRunsAsItDoesWithout) {
    const auto run_and_plot = [this] {
        EXPECT_EQ(game({"plot", "map.txt", "map.png"}).status, 0);
        return std::pair{game({"sim", "map.txt"}).out, home.read("map.png")};
    };
    const auto [run_with, picture_with] = run_and_plot();
    fs::remove(home / "map.decor.toml");
    const auto [run_without, picture_without] = run_and_plot();
    EXPECT_EQ(run_with, run_without);
    EXPECT_NE(picture_with, picture_without);
}

TEST_F(DecoratedMap, CheckWarnsOfAMissingPicture) {
    fs::remove(home / "props/statue.png");
    const Ended ended = game({"check", "map.txt"});
    EXPECT_EQ(ended.status, 0);
    EXPECT_THAT(ended.out + ended.err, testing::HasSubstr("there is no piece 'statue'"));
}

} // namespace
} // namespace ledgehop::test
