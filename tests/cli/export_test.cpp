// What `pack export` puts in the zip, and what it keeps out.
#include "cli/command.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Command, ExportLeavesOutRemovedStagesAndWhatOnlyTheyUse) {
    ASSERT_EQ(game({"pack", "new", "p"}).status, 0);
    ASSERT_EQ(game({"convert", "map.txt", "p/old.tmj"}).status, 0);
    home.write("p/wip/secret.txt", "P.?.G\n#####\n");
    home.write("p/gone.csv", "player,goal\n1,1\n");
    home.write("p/gone.legend.toml", "");
    home.write("p/replays/gone.replay", "9 right");
    home.write("p/README.txt", "# Playing\n\nPress Z to jump. Good luck, and have fun!\n");
    EXPECT_THAT(game({"pack", "export", "p", "p.zip"}).out, HasSubstr("gone.csv"));
    EXPECT_THAT(files::open_zip(home / "p.zip")->names(),
                testing::ElementsAre("1.txt", "2.tuning.toml", "2.txt", "README.txt", "legend.toml",
                                     "pack.toml"));
}

TEST_F(Command, ExportLeavesOutNotesBackupsAndTheAuthorsPaths) {
    ASSERT_EQ(game({"pack", "new", "p"}).status, 0);
    for (const char* name : {"notes.txt", "plans.md", "1.txt~", "languages/ja.toml.bak",
                             "art/LICENSE", "languages/ja.toml"})
        home.write(std::string{"p/"} + name, "# Words\n");
    fs::create_directory(home / "p/replays");
    ASSERT_EQ(game({"solve", home / "p/1.txt", "--record", "p/replays/1.replay"}).status, 0);
    EXPECT_THAT(game({"pack", "export", "p", "p.zip"}).out, HasSubstr("notes.txt, plans.md"));
    EXPECT_THAT(files::open_zip(home / "p.zip")->names(),
                testing::ElementsAre("1.txt", "2.tuning.toml", "2.txt", "art/LICENSE",
                                     "languages/ja.toml", "legend.toml", "pack.toml",
                                     "replays/1.replay"));
    EXPECT_THAT(files::read_file(home / "p.zip/replays/1.replay"), Not(HasSubstr("1.txt")));
    EXPECT_THAT(game({"sim", "p.zip/1.txt", "--replay", "p.zip/replays/1.replay"}).out,
                HasSubstr("cleared"));
}

TEST_F(Command, ExportLeavesOutTheLdtkLevelsThatNoStageUses) {
    std::string project = home.read(source_file("tests/frozen/v2/pack/world.ldtk"));
    project.insert(project.find('[', project.find("\"levels\"")) + 1,
                   R"({"identifier":"Unfinished"},)");
    home.write("p/world.ldtk", project);
    for (const std::string name : {"two.level", "two.legend.toml"})
        home.copy_in(source_file("tests/frozen/v2/pack/" + name), "p/" + name);
    home.write("p/pack.toml", "version = 1\n[[stage]]\nfile = 'two.level'\n");
    EXPECT_THAT(game({"pack", "export", "p", "p.zip"}).out, HasSubstr("world.ldtk#Unfinished"));
    EXPECT_THAT(files::read_file(home / "p.zip/world.ldtk"), Not(HasSubstr("Unfinished")));
    ASSERT_EQ(game({"convert", "p/two.level", "a.csv"}).status, 0);
    ASSERT_EQ(game({"convert", "p.zip/two.level", "b.csv"}).status, 0);
    EXPECT_EQ(home.read("b.csv"), home.read("a.csv"));
}

TEST_F(Command, ExportKeepsEveryFileThatAPackOfThisVersionUses) {
    const fs::path pack = source_file("tests/frozen/v3/pack");
    const Ended ended = game({"pack", "export", pack, "p.zip"});
    EXPECT_EQ(ended.status, 0) << ended.err;
    EXPECT_THAT(ended.out, Not(HasSubstr("Left out")));
}

} // namespace
} // namespace ledgehop::test
