#include "cli/command.hpp"
#include "host/folders.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

/// A copy of the game with a made-up language, in which each message stands in guillemets.
class Language : public Command {
protected:
    Language() {
        fs::create_directories(home / "game/bin");
        fs::copy_file(game_program(), home / "game/bin/ledgehop");
        fs::create_directory_symlink(host::game_root() / "lib", home / "game/lib");
        fs::create_directories(home / "game/share/locale/xx/LC_MESSAGES");
        fs::create_directories(home / "locales");
        fs::create_directory_symlink("/usr/lib/locale/C.utf8", home / "locales/xx_XX.UTF-8");
        home.copy_in(source_file("assets/src/locale/ledgehop.pot"), "all.pot");
        install("msgen all.pot | msgconv --no-wrap | sed -E '/charset=/!s/^(msgstr[^ ]* "
                "\")(.+)\"$/\\1«\\2»\"/'");
    }

    void install(const std::string& print_catalogue) const {
        const Ended ended =
            run(home,
                {"sh", "-c",
                 print_catalogue + " | msgfmt -o game/share/locale/xx/LC_MESSAGES/ledgehop.mo -"});
        EXPECT_EQ(ended.status, 0) << ended.err;
    }

    Ended translated(Words arguments) const {
        arguments.insert(arguments.begin(), home / "game/bin/ledgehop");
        return run(home, arguments,
                   {"LANGUAGE=", "LOCPATH=" + home / "locales", "LC_ALL=xx_XX.UTF-8"});
    }
};

TEST_F(Language, MessagesAboutMapsAndPluginsComeFromTheCatalogue) {
    home.write("bad.txt", "P?G\n###\n");
    EXPECT_THAT(translated({"check", "bad.txt"}).err,
                HasSubstr("bad.txt: «line 1, column 2»: «'?' is not a map character"));
    EXPECT_THAT(translated({"plugin", "list", "--plugins", fixture("unloadable_version")}).out,
                HasSubstr("«was built for interface version 7"));

    home.write("zealot.csv", "player,zealot,goal\n1,1,1\n");
    EXPECT_THAT(
        translated({"sim", "zealot.csv", "--plugins", fixture("faulty")}).err,
        testing::ContainsRegex("«enemy 'zealot' .* it «spawned .* «a number from 0 to 1500»»»"));
}

TEST_F(Language, OutputForProgramsIsTheSameInEveryLanguage) {
    home.write("zealot.csv", "player,zealot,goal\n1,1,1\n");
    const Words faulty{"sim",     "zealot.csv", "--plugins", fixture("faulty"),
                       "--trace", "-",          "--record",  "run.replay"};
    const std::string log = game(faulty).out;
    const std::string recording = home.read("run.replay");
    EXPECT_THAT(recording, HasSubstr("end fault: enemy 'zealot'"));
    EXPECT_EQ(translated(faulty).out, log);
    EXPECT_EQ(home.read("run.replay"), recording);

    home.write("walled.txt", "#####\nP.#.G\n#####\n");
    const LogRecord verdict = parse_log(translated({"solve", "walled.txt"}).out).at(0);
    EXPECT_THAT(verdict.text("reason"), testing::StartsWith("every goal is walled off"));
    EXPECT_EQ(verdict.text("furthest"), "line 2, column 2");
}

TEST_F(Language, ATranslationMayReorderItsArgumentsAndOneWithASlipGivesWayToEnglish) {
    home.write("xx.po", R"(msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
msgid "line {}, column {}"
msgstr "{1} across, {0} down"
msgid "{} x {} cells"
msgstr "{} x {7} cells"
)");
    install("cat xx.po");
    home.write("bad.txt", "P?G\n###\n");
    const Ended ended = translated({"check", "bad.txt"});
    EXPECT_THAT(ended.err, HasSubstr("bad.txt: 2 across, 1 down: '?'"));
    EXPECT_THAT(ended.out, HasSubstr("3 x 2 cells"));
}

} // namespace
} // namespace ledgehop::test
