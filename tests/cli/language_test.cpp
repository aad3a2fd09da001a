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
                   {"LEDGEHOP_LANGUAGE=", "LANGUAGE=", "LOCPATH=" + home / "locales",
                    "LC_ALL=xx_XX.UTF-8"});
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

class Japanese : public Command {
protected:
    Japanese() { home.write("bad.txt", "P?G\n###\n"); }

    /// Whether `check` answers in Japanese on a system that has only these variables.
    bool is_spoken(const Words& variables, const Words& flags = {}) const {
        Words environment{"LEDGEHOP_LANGUAGE=", "LANGUAGE=", "LC_ALL=", "LC_MESSAGES=", "LANG="};
        environment.insert(environment.end(), variables.begin(), variables.end());
        Words command{game_program(), "check", "bad.txt"};
        command.insert(command.end(), flags.begin(), flags.end());
        const std::string said = run(home, command, environment).err;
        EXPECT_THAT(said, testing::AnyOf(HasSubstr("1 行 2 列"), HasSubstr("line 1, column 2")));
        return said.find("1 行 2 列") != std::string::npos;
    }
};

TEST_F(Japanese, FollowsTheSystemEvenWhereItsLocaleIsNotGenerated) {
    EXPECT_TRUE(is_spoken({"LANG=ja_JP.UTF-8"}));
    EXPECT_TRUE(is_spoken({"LANG=C.UTF-8", "LANGUAGE=fr:ja"}));
    EXPECT_FALSE(is_spoken({"LANG=ja_JP.UTF-8", "LANGUAGE=en:ja"}));
    EXPECT_FALSE(is_spoken({"LANG=ja_JP.UTF-8", "LC_ALL=C"}));
    EXPECT_FALSE(is_spoken({"LANG=fr_FR.UTF-8"}));
}

TEST_F(Japanese, TheSettingOverridesTheSystemAndTheFlagOverridesBoth) {
    EXPECT_TRUE(is_spoken({"LC_ALL=C"}, {"--language", "ja"}));
    EXPECT_FALSE(is_spoken({"LANG=ja_JP.UTF-8"}, {"--language=en"}));
    home.write("config/ledgehop/settings.toml", "version = 1\nlanguage = 'ja'\n[end]\n");
    EXPECT_TRUE(is_spoken({"LANG=en_US.UTF-8"}));
    EXPECT_FALSE(is_spoken({}, {"--language", "en"}));
    expect_failure({"--language", "jp"}, "'jp' という言語はありません (候補: en, ja", 2);
}

TEST_F(Japanese, TheHelpAndTheWorkersSpeakIt) {
    const std::string help = game({"--language", "ja", "sim", "--help"}).out;
    for (const char* label : {"引数:", "オプション:", "必須", "併用が必要:"})
        EXPECT_THAT(help, HasSubstr(label));
    // Only CLI11's earlier versions print this label, so the English help tells whether it is due.
    const std::string english = game({"--language", "en", "sim", "--help"}).out;
    EXPECT_EQ(testing::Value(help, HasSubstr("使い方")),
              testing::Value(english, HasSubstr("Usage")));
    EXPECT_THAT(help, testing::Not(HasSubstr("Usage")));
    expect_failure({"sim", "--language", "ja"}, "MAP が必要です", 2);
    EXPECT_THAT(
        game({"plugin", "list", "--plugins", fixture("unloadable_version"), "--language", "ja"})
            .out,
        HasSubstr("インターフェイスのバージョン 7"));
}

TEST_F(Japanese, TheCauseThatTheSdkGivesIsTranslatedButIsRecordedInEnglish) {
    home.write("throws.csv", "player,thrower,goal\n1,1,1\n");
    expect_failure({"sim", "throws.csv", "--plugins", fixture("faulty"), "--record", "run.replay",
                    "--language", "ja"},
                   "例外を投げました: no ledge");
    EXPECT_THAT(home.read("run.replay"), HasSubstr("it threw an exception: no ledge"));
}

TEST_F(Japanese, APacksTranslationsAreCheckedAndChangeNoRecording) {
    home.write("pack/pack.toml",
               "version = 1\ntitle = 'Caves'\n[[stage]]\nfile = 'a.csv'\ntitle = 'One'\n");
    home.write("pack/a.csv", "player,\"sign text=\"\"Press {jump}\"\"\",goal\n1,1,1\n");
    const std::string result = game({"sim", "pack/a.csv", "--record", "before.replay"}).out;

    home.write("pack/languages/ja.toml", "Caves = '洞くつ'\n'Press {jump}' = '跳ぼう'\n");
    EXPECT_EQ(game({"sim", "pack/a.csv", "--record", "after.replay", "--language", "ja"}).out,
              result);
    EXPECT_EQ(home.read("after.replay"), home.read("before.replay"));
    const Ended checked = game({"check", "pack"});
    EXPECT_EQ(checked.status, 0);
    EXPECT_THAT(checked.err, HasSubstr("ja.toml: has no translation for: \"One\" = \"\""));
    EXPECT_THAT(checked.err, HasSubstr("only one of the text and its translation has {jump}"));

    home.write("pack/languages/ja.toml", "Caves = 3\n");
    expect_failure({"pack", "export", "pack", "pack.zip"}, "ja.toml: line 1");
}

} // namespace
} // namespace ledgehop::test
