#include "cli/command.hpp"
#include "files/zipped.hpp"
#include "host/folders.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class PackCommand : public Command {
protected:
    /// A new pack whose first stage has an `unruly`, which no bundled plugin offers.
    void make_pack_with_a_stranger() const {
        ASSERT_EQ(game({"pack", "new", "mine"}).status, 0);
        home.write("mine/1.txt", "P..u..G\n#######\n");
        home.write("mine/legend.toml", "unruly = ['u']\nhopper = ['h']");
    }
};

TEST_F(PackCommand, ANewPackIsSoundAndSolvedAsAFolderAndAsAZip) {
    ASSERT_EQ(game({"pack", "new", "My \"pack\""}).status, 0);
    expect_failure({"pack", "new", "My \"pack\""}, "exists already");
    ASSERT_EQ(game({"pack", "export", "My \"pack\"", "out.zip"}).err, "");
    for (const std::string pack : {"My \"pack\"", "out.zip"}) {
        const Ended checked = game({"check", pack});
        EXPECT_EQ(checked.err, "");
        EXPECT_THAT(checked.out, HasSubstr("the pack 'My \"pack\"', with 2 stages"));
        const std::vector<LogRecord> verdicts = parse_log(game({"solve", pack}).out);
        ASSERT_EQ(verdicts.size(), 2U);
        EXPECT_EQ(verdicts[1].text("file"), "2.txt");
        EXPECT_EQ(verdicts[0].text("verdict") + verdicts[1].text("verdict"), "solvedsolved");
    }
    expect_failure({"solve", "out.zip", "--record", "r"}, "--record needs one map", 2);
    expect_failure({"sim", "out.zip/1.txt", "--record", "out.zip"}, "will not overwrite");
}

TEST_F(PackCommand, TheExamplePackIsSoundAndSolvedWithItsOwnEnemy) {
    const std::string pack = host::game_data_folder() / "packs/burrs.zip";
    const Ended checked = game({"check", pack});
    EXPECT_EQ(checked.err, "");
    EXPECT_THAT(checked.out, HasSubstr(" burr"));
    EXPECT_EQ(game({"solve", pack}).status, 0);
}

TEST_F(PackCommand, ItsModulesLoadForItAlone) {
    make_pack_with_a_stranger();
    home.copy_in(module_fixture("unruly"), "mine/plugins/unruly.wasm");
    ASSERT_EQ(game({"pack", "export", "mine", "mine.zip"}).status, 0);
    ASSERT_EQ(game({"pack", "install", "mine.zip"}).status, 0);
    EXPECT_EQ(game({"sim", "mine/1.txt"}).status, 0);
    EXPECT_EQ(game({"sim", "mine.zip/1.txt"}).status, 0);

    home.write("mine/other.csv", "player,unruly\n1,1\n");
    expect_failure({"check", "mine", "mine/other.csv"}, "other.csv: B1");
    EXPECT_THAT(game({"plugin", "list"}).out, testing::Not(HasSubstr("unruly")));
}

TEST_F(PackCommand, NativeCodeInAPackNeverLoadsUnderAnyName) {
    make_pack_with_a_stranger();
    home.copy_in(fixture("unruly"), "mine/plugins/unruly.so");
    home.copy_in(fixture("unruly"), "mine/plugins/disguised.wasm");
    home.write("mine/plugins/unruly.c", "#error A pack's source must not be built");
    ASSERT_EQ(run(home, {"zip", "-r", "mine.zip", "mine"}).status, 0);
    for (const Words& command :
         {Words{"check", "mine"}, {"check", "mine.zip"}, {"sim", "mine/1.txt", "--in-process"}}) {
        expect_failure(command, "unruly.so is native code, which never loads from a pack");
        expect_failure(command, "disguised.wasm is not a WebAssembly module");
        expect_failure(command, "no loaded plugin offers an enemy of that kind");
    }
    expect_failure({"pack", "install", "mine.zip"}, "is not a WebAssembly module");
    EXPECT_FALSE(fs::exists(home / "data/ledgehop/packs"));
}

TEST_F(PackCommand, ExportRefusesAPackThatItsReceiverCouldNotPlay) {
    make_pack_with_a_stranger();
    const Words with_native{"pack", "export", "mine", "mine.zip", "--plugins", fixture("unruly")};
    expect_failure({"pack", "export", "mine", "mine.zip"}, "was not written");
    expect_failure(with_native, "which the zip will not have");
    home.write("mine/pack.toml", "version = 1\n[[stage]]\nfile = '../map.txt'");
    expect_failure(with_native, "leads outside the pack");
    EXPECT_FALSE(fs::exists(home / "mine.zip"));

    home.write(
        "mine/pack.toml",
        "version = 1\nrequires = ['unruly']\nlegend = 'legend.toml'\n[[stage]]\nfile = '1.txt'");
    home.write("mine/.git/config", "");
    home.write("mine/build/CMakeCache.txt", "");
    ASSERT_EQ(game(with_native).status, 0);
    EXPECT_THAT(files::open_zip(home / "mine.zip")->names(),
                testing::ElementsAre("1.txt", "legend.toml", "pack.toml"));
    expect_failure({"check", "mine.zip"},
                   "unruly. Put the .wasm of each in mine.zip/plugins, or its library in " +
                       home / "data/ledgehop/plugins");
}

TEST_F(PackCommand, ACutsceneWhoseMapIsMissingIsNamed) {
    home.write("p/a.txt", "PG\n##\n");
    home.write("p/hello.toml", "version = 1\nmap = 'yard.txt'\nstep = [{ say = 'Hi' }]\n");
    home.write("p/pack.toml", "version = 1\n[[stage]]\nfile = 'a.txt'\ncutscene = 'hello.toml'\n");
    EXPECT_THAT(game({"check", "p"}).err, HasSubstr("p/hello.toml: map: needs the map p/yard.txt"));
}

TEST_F(PackCommand, ExportRefusesWhatTheZipWouldLeaveOut) {
    const Words command{"pack", "export", "mine", "mine.zip"};
    home.write("mine/.wip/a.txt", "PG\n##");
    home.write("mine/a.txt", "PG\n##");
    home.write("mine/pack.toml", "version = 1\n[[stage]]\nfile = '.wip/a.txt'");
    expect_failure(command, "\nmine.zip/.wip/a.txt: is not in the archive");
    home.write("mine/pack.toml", "version = 1\n[[stage]]\nfile = '../mine/a.txt'");
    expect_failure(command, "leads outside the pack");

    home.write("mine/pack.toml", "version = 1\n[[stage]]\nfile = 'a.csv'");
    home.write("mine/a.csv", "player,goal,mother\n1,1,1");
    home.write("mother.cpp", R"(#include <ledgehop/enemy.hpp>
        using namespace ledgehop;
        struct Mother {
            static constexpr Kind kind{.name = "mother", .hitbox = {8, 8}};
            void on_spawn(Body&, Tick& tick) { tick.will_spawn("unruly"); }
            void update(Body&, Tick&) {}
        };
        LEDGEHOP_EXPORT(Mother))");
    ASSERT_EQ(game({"plugin", "build", "mother.cpp", "mine/plugins/mother.wasm"}).status, 0);
    home.copy_in(fixture("unruly"), "data/ledgehop/plugins/unruly.so");
    expect_failure(command, "'unruly'");
    EXPECT_FALSE(fs::exists(home / "mine.zip"));

    home.copy_in(module_fixture("unruly"), "mine/plugins/unruly.wasm");
    EXPECT_EQ(game(command).status, 0);
    home.write("mine/plugins/CMakeCache.txt", "");
    expect_failure(command, "would not play");
}

TEST_F(PackCommand, AStrangersTextCannotCommandTheTerminal) {
    home.write("mine/pack.toml",
               "version = 1\nrequires = [\"\\u001B[2J\"]\n[[stage]]\nfile = \"\\u001B[H.txt\"");
    home.write("mine/\x1B[H.txt", "PG\n##");
    const Ended checked = game({"check", "mine"});
    EXPECT_THAT(checked.err, HasSubstr("?[2J"));
    EXPECT_THAT(checked.out, HasSubstr("?[H.txt"));
    home.write("mine/pack.toml", R"(version = 1
        title = "A\u009B31mB\u202EC\u2066\u86D9"
        stage = [{file = "a.txt"}])");
    EXPECT_THAT(game({"check", "mine"}).out, HasSubstr("'A?31mB?C?\u86D9'"));
}

TEST_F(PackCommand, InstallWritesNothingForAZipThatItRefuses) {
    const std::string listing = "version = 1\n[[stage]]\nfile = 'a.txt'";
    home.write("out.zip",
               files::make_zip({{"pack.toml", listing}, {"a.txt", "PG\n##"}, {"../x", ""}}));
    expect_failure({"pack", "install", "out.zip"}, "leads outside the pack");
    std::string bytes = files::make_zip({{"pack.toml", listing}, {"a.txt", "PG\n##"}});
    bytes[bytes.find("a.txt") + 6] ^= 1;
    home.write("damaged.zip", bytes);
    expect_failure({"pack", "install", "damaged.zip"}, "damaged.zip/a.txt: is damaged");
    home.write("odd.zip", files::make_zip({{"pack.toml", listing}, {"a.txt", "P?\n##"}}));
    expect_failure({"pack", "install", "odd.zip"}, "odd.zip/a.txt: line 1, column 2");
    EXPECT_FALSE(fs::exists(home / "data"));
}

} // namespace
} // namespace ledgehop::test
