#include "cli/command.hpp"
#include "host/building/build_inputs.hpp"
#include "host/folders.hpp"
#include "support/games.hpp"

#include <cstdlib>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class PluginBuild : public Command {
protected:
    void write_enemy(const std::string& members, const std::string& includes = "") const {
        home.write("imp.cpp",
                   includes +
                       "#include <ledgehop/enemy.hpp>\nusing namespace ledgehop;\nstruct Imp {\n"
                       "static constexpr Kind kind{.name = \"imp\"};\n" +
                       members + "\n};\nLEDGEHOP_EXPORT(Imp)\n");
    }

    std::vector<std::string> assets_in(const std::string& plugin) const {
        const host::Registry registry{{home / plugin}, {}};
        return base::names_of(registry.plugins().catalog.libraries.at(0).assets);
    }

    std::string idle = "void update(Body&, Tick&) {}\n";
};

TEST_F(PluginBuild, LONG_ASourceGivesTheSameRunBuiltAnyWay) {
    ASSERT_EQ(game({"plugin", "new", "slime"}).status, 0);
    const std::string hash =
        summary({"sim", "slime/sandbox.csv", "--plugins", "slime/slime.cpp"}).text("hash");
    for (const std::string output : {"a/slime.wasm", "b/slime.so", "b/slime.wasm"}) {
        EXPECT_EQ(game({"plugin", "build", "slime/slime.cpp", output}).err, "");
        const Ended ended = game({"sim", "slime/sandbox.csv", "--plugins", output.substr(0, 1)});
        EXPECT_THAT(ended.out, HasSubstr(hash));
        EXPECT_EQ(ended.err, "") << "one plugin in both forms shadows nothing";
    }
    EXPECT_EQ(game({"plugin", "check", "a/slime.wasm"}).status, 0);
}

TEST_F(PluginBuild, TakesCWithCppAndTheAssetsThatAreListedOrNamed) {
    write_enemy("void update(Body&, Tick& tick) { tick.play_sound(pop); tick.watch(\"sum\", "
                "sum()); } // \"unused\"",
                "#include \"names.hpp\"\n");
    home.write("names.hpp", "constexpr const char* pop = \"pop\";\nextern \"C\" int sum(void);");
    home.write("-sum.c", "int sum(void) { int class = 3; return class; }");
    for (const char* asset : {"imp.png", "unused.png"})
        home.write(asset, std::string{"\0\"?\?/\xFF"
                                      "7",
                                      7});
    home.copy_in(source_file("plugins/box/pop.ogg"), "pop.ogg");
    home.copy_in(source_file("tests/desktop/sounds/adpcm.wav"), "far/listed.wav");
    for (const std::string output : {"imp.so", "imp.wasm"}) {
        EXPECT_EQ(
            game({"plugin", "build", "--", "imp.cpp", "./-sum.c", "far/listed.wav", output}).err,
            "");
        EXPECT_THAT(assets_in(output),
                    testing::UnorderedElementsAre("imp.png", "pop.ogg", "listed.wav"));
    }
}

TEST_F(PluginBuild, AFailedBuildSaysWhyAndLeavesTheLastPlugin) {
    home.write("imp.so", "old");
    write_enemy("void update(Body&, Tick&) { oops(); }");
    expect_failure({"plugin", "build", "imp.cpp", "imp.so"}, "imp.cpp:5:");
    expect_failure({"sim", "map.txt", "--plugins", "imp.cpp"}, "imp.cpp:5:");
    EXPECT_THAT(game({"plugin", "build", "imp.cpp", "imp.wasm"}).err,
                testing::Not(HasSubstr("apt install")));
    home.write("imp.cpp", "");
    expect_failure({"plugin", "build", "imp.cpp", "imp.so"}, "is LEDGEHOP_EXPORT missing?");
    EXPECT_EQ(home.read("imp.so"), "old");

    expect_failure({"plugin", "build", "imp.cpp"}, "must end in .so, .dll or .wasm", 2);
    expect_failure({"plugin", "build", "imp.so"}, "give a C or C++ source", 2);
    expect_failure({"plugin", "build", "map.txt", "imp.so"}, "map.txt: is not a source");
    expect_failure({"plugin", "build", "gone.cpp", "imp.so"}, "gone.cpp: there is no such file");
}

TEST_F(PluginBuild, AModuleThatWantsTheClockIsRefusedAsItIsBuilt) {
    write_enemy("void update(Body& body, Tick&) { body.health = int(time(nullptr)); }",
                "#include <time.h>\n");
    expect_failure({"plugin", "build", "imp.cpp", "imp.wasm"}, "imports 'clock_time_get'");
}

TEST_F(PluginBuild, AMissingCompilerIsNamedWithItsPackage) {
    write_enemy(idle);
    for (const auto& [output, advice] :
         std::map<std::string, std::string>{{"imp.so", "apt install g++"},
                                            {"imp.dll", "apt install g++-mingw-w64-x86-64-posix"},
                                            {"imp.wasm", "apt install clang lld wasi-libc"}})
        EXPECT_THAT(run(home, {"env", "PATH=/nowhere", game_program(), "plugin", "build", "imp.cpp",
                               output})
                        .err,
                    testing::AllOf(HasSubstr("cannot be run"), HasSubstr(advice)));

    fs::permissions(home.write("bin/clang++", "#!/bin/sh\necho no wasm-ld; exit 1"),
                    fs::perms::owner_all);
    EXPECT_THAT(
        run(home, {"env", "PATH=bin", game_program(), "plugin", "build", "imp.cpp", "imp.wasm"})
            .err,
        HasSubstr("tools for WebAssembly are missing"));
}

TEST_F(PluginBuild, AMisspeltHookIsWarnedOfByTheBuildAndByTheCheck) {
    write_enemy(
        "void update(Body& body, Tick& tick) { hop(body, tick); }\nvoid hop(Body&, Tick&) {}\n"
        "void on_stomped(Body&, Tick&) {}\nvoid on_tuoch(Body& body, Tick& tick) {}\nvoid "
        "draw(Body&, Tick&) {}");
    const Ended built = game({"plugin", "build", "imp.cpp", "imp.so"});
    EXPECT_EQ(built.status, 0);
    EXPECT_THAT(built.err,
                testing::AllOf(HasSubstr("imp.cpp: line 7: 'on_stomped' is not a hook, so it never "
                                         "runs (did you mean 'on_stomp'?)"),
                               HasSubstr("line 8: 'on_tuoch'"),
                               HasSubstr("'draw' never runs in this form"),
                               testing::Not(HasSubstr("'hop'"))));
    EXPECT_THAT(game({"plugin", "check", "imp.cpp"}).err,
                testing::AllOf(HasSubstr("line 7: 'on_stomped' is not a hook"),
                               HasSubstr("line 8: 'on_tuoch'")));
}

TEST_F(PluginBuild, LONG_ABeginnersErrorGetsOneLineFromEitherCompiler) {
    const std::map<std::string, std::string> mistakes{
        {"static constexpr Params params{Param{\"speed\", &Imp::speed, 0, 9}};\nfloat speed = 1;",
         "`params` names the field 'speed' before it is declared; move `params` below the fields"},
        {"static constexpr Kind other{.health = 2, .name = \"imp\"};",
         "the fields of Kind must come in this order: .name, .health"},
        {"void on_hit(Body&, Tick& tick) { tick.tune_player({.grip = 2, .speed = 0}); }",
         "the fields of Factors must come in this order: .speed, .grip"},
        {"void draw(const Body&, Canvas&) const {}",
         "drawing needs this line at the top: #include <ledgehop/canvas.hpp>"}};
    for (const auto& [members, words] : mistakes)
        for (const std::string output : {"imp.so", "imp.wasm"}) {
            write_enemy(members + "\n" + idle);
            const std::string line = "imp.cpp: line 5: " + words + "\n";
            EXPECT_THAT(
                game({"plugin", "build", "imp.cpp", output}).err,
                testing::AnyOf("error: imp.cpp does not build:\n" + line, "warning: " + line));
        }
}

TEST_F(PluginBuild, AnErrorInDrawIsShownIfAnotherHeaderBroughtTheCanvas) {
    write_enemy(idle + "void draw(const Body&, Canvas& canvas) const { canvas.oops(); }",
                "#include <ledgehop/zone.hpp>\n");
    EXPECT_THAT(game({"plugin", "build", "imp.cpp", "imp.so"}).err,
                testing::AllOf(HasSubstr("oops"), testing::Not(HasSubstr("drawing needs"))));
}

TEST_F(PluginBuild, AMissingMathHeaderAndAShortColourAreNamed) {
    for (const std::string code :
         {"body.velocity = body.velocity * 2.0F;", "(void)direction(0.5F);"}) {
        write_enemy("void update(Body& body, Tick&) { " + code + " }");
        const std::string said = game({"plugin", "build", "imp.cpp", "imp.so"}).err;
        EXPECT_THAT(said, testing::EndsWith("#include <ledgehop/math.hpp>\n"));
        EXPECT_EQ(std::ranges::count(said, '\n'), 3) << said;
    }
    write_enemy("void update(Body&, Tick& tick) { tick.tint(0x8B5A2B); tick.tint(0x8B5A2BFF); }");
    EXPECT_THAT(host::find_build_inputs({home / "imp.cpp"}).warnings,
                testing::ElementsAre(HasSubstr("line 5: a colour has 8 digits")));
}

TEST_F(PluginBuild, AVelocityThatNothingUsesIsWarnedOf) {
    const auto warnings_for = [&](const std::string& code) {
        write_enemy("void update(Body& body, Tick& tick) {\nif (body.on_ground && body.box.x > 0)\n"
                    "body.velocity.x = 5;\n" +
                    code + "}");
        return host::find_build_inputs({home / "imp.cpp"}).warnings;
    };
    EXPECT_THAT(warnings_for(""),
                testing::ElementsAre(HasSubstr("line 7: 'Imp' sets a velocity but never moves; "
                                               "call body.move(tick.stage)")));
    for (const char* moves : {"body.move(tick.stage);", "body.drift(tick.stage);",
                              "body.box.x += 1;", "walk(body, tick);"})
        EXPECT_THAT(warnings_for(moves), testing::IsEmpty()) << moves;
}

TEST_F(PluginBuild, AMisspeltSoundIsNamedOnceAndAStalePointerLeadsToTheCheck) {
    write_enemy("int* kept = nullptr;\nvoid update(Body&, Tick& tick) {\n"
                "tick.play_sound(\"sprng\"); tick.play_sound(\"coin\");\n"
                "if (tick.number == 9) kept = (int*)0x7000000000;\nif (kept) *kept = 1; }");
    home.write("imp.csv", "player,imp,goal\n1,1,1\n");
    const Words sim{"sim", "imp.csv", "--plugins", "imp.cpp", "--ticks"};
    EXPECT_EQ(game(joined(sim, {"5"})).err,
              "warning: enemy 'imp' plays the sound 'sprng', which is neither in its plugin nor in "
              "the game (did you mean 'spring'?)\n");
    expect_failure(joined(sim, {"9"}), "if a field holds a pointer, 'ledgehop plugin check'");
}

TEST_F(PluginBuild, LONG_TheCheckOfASourceAlsoTriesItsModule) {
    write_enemy(idle);
    EXPECT_THAT(game({"plugin", "check", "imp.cpp"}).out,
                testing::ContainsRegex("imp, as a module: passed .* [0-9]+ fuel"));

    write_enemy("void update(Body&, Tick& tick) {\n"
                "for (volatile int i = 0; tick.number == 5 && i < 900'000;) i = i + 1; }");
    const Ended heavy = game({"plugin", "check", "imp.cpp"});
    EXPECT_EQ(heavy.status, 1);
    EXPECT_THAT(heavy.out, testing::AllOf(HasSubstr("imp: passed"), HasSubstr("module: FAILED")));
    EXPECT_THAT(heavy.err, HasSubstr("spread the work over several ticks"));

    write_enemy("void update(Body& body, Tick&) { body.box.w = sizeof(long) * 4; }");
    expect_failure({"plugin", "check", "imp.cpp"}, "moves otherwise than in the native build");

    write_enemy("void update(Body&, Tick&) { try { throw 1; } catch (int) {} }");
    const Ended native = game({"plugin", "check", "imp.cpp"});
    EXPECT_EQ(native.status, 0);
    EXPECT_THAT(native.err, HasSubstr("cannot be shared as a module"));
}

TEST_F(PluginBuild, ASourceIsBuiltForADebuggerOnlyInProcess) {
    write_enemy(
        "void update(Body&, Tick& tick) {\n#ifndef __OPTIMIZE__\ntick.clear_stage();\n#endif\n"
        "(void)tick; }");
    std::string source = home.read("imp.cpp");
    home.write("imp.cpp", source.insert(source.find("};"), ", .clears_stage = true"));
    home.write("imp.csv", "player,0,imp\n1,1,1\n");
    const Words sim{"sim", "imp.csv", "--plugins", "imp.cpp", "--ticks", "2"};
    EXPECT_EQ(summary(sim).text("outcome"), "playing");
    EXPECT_EQ(summary(joined(sim, {"--in-process"})).text("outcome"), "cleared");
}

TEST_F(PluginBuild, ANewProjectTellsClangdWhereTheHeadersAre) {
    ASSERT_EQ(game({"plugin", "new", "slime"}).status, 0);
    EXPECT_THAT(home.read("slime/.clangd"),
                HasSubstr("-I, '" + (host::game_root() / "include").string() + "'"));
}

TEST_F(PluginBuild, LONG_ACopyOfAnyBundledKindBuildsCleanlyAndShadowsNothing) {
    const host::Registry bundled = registry_with({}, host::Isolation::in_process);
    for (const level::KindInfo& kind : bundled.plugins().catalog.kinds) {
        SCOPED_TRACE(kind.name);
        // The great clock's parts have long names, and in a copy the other parts' grow longer.
        const std::string name = "my_" + kind.name.substr(kind.name.size() > 14 ? 6 : 0);
        ASSERT_EQ(game({"plugin", "new", name, "--from", kind.name}).status, 0);
        const std::string source = name + "/" + name + (kind.name == "spiny" ? ".c" : ".cpp");
        host::Registry copy = registry_with({home / source}, host::Isolation::in_process);
        const level::Catalog& catalog = copy.plugins().catalog;
        EXPECT_THAT(copy.take_warnings(), testing::IsEmpty());
        EXPECT_THAT(copy.shadowed(), testing::IsEmpty());
        EXPECT_EQ(catalog.at(name).summary.size(), kind.summary.size());
        EXPECT_THAT(base::names_of(catalog.libraries[0].assets), testing::Contains(name + ".png"));
        EXPECT_EQ(catalog.libraries[0].assets.size(),
                  bundled.plugins().catalog.libraries[kind.library].assets.size());
    }
    expect_failure({"plugin", "new", "x", "--from", "turet"}, "did you mean 'turret'?");
    EXPECT_FALSE(fs::exists(home / "x"));
}

TEST_F(PluginBuild, ANewKindCompilesWhenItsNameIsOneThatTheCodeAlreadyUses) {
    const std::string headers = host::game_root() / "include";
    for (const auto& [name, from] : std::map<std::string, std::string>{{"path", "lift"},
                                                                       {"text", "sign"},
                                                                       {"shot", "turret"},
                                                                       {"n_u_l_l", ""},
                                                                       {"input", ""}}) {
        ASSERT_EQ(
            game(joined({"plugin", "new", name}, from.empty() ? Words{} : Words{"--from", from}))
                .status,
            0);
        const Ended compiled = run(home, {clang_compiler(), "-std=c++20", "-fsyntax-only", "-I",
                                          headers, name + "/" + name + ".cpp"});
        EXPECT_EQ(compiled.status, 0) << name << compiled.err;
    }
}

TEST_F(PluginBuild, AModuleIsBuiltWithAToolchainThatKnowsEitherNameOfWasi) {
    write_enemy(idle);
    // A stand-in for clang that refuses one name, and builds the other as the real clang can.
    const std::string script = R"sh(#!/bin/sh
        case " $* " in *" --target=$REFUSED "*) echo "unknown target"; exit 1; esac
        PATH=${PATH#*:}
        "${0##*/}" "$@" --target=wasm32-wasi 2>/dev/null || "${0##*/}" "$@" --target=wasm32-wasip1
    )sh";
    for (const char* name : {"bin/clang", "bin/clang++"})
        fs::permissions(home.write(name, script), fs::perms::owner_all);
    for (const std::string refused : {"wasm32-wasi", "wasm32-wasip1"}) {
        const Ended built =
            run(home, {game_program(), "plugin", "build", "imp.cpp", "imp.wasm"},
                {"PATH=" + home / "bin" + ":" + std::getenv("PATH"), "REFUSED=" + refused});
        EXPECT_EQ(built.status, 0) << refused;
        EXPECT_EQ(built.err, "");
    }
}

TEST_F(PluginBuild, ASoundThatCannotBePlayedIsRefusedByTheBuildAndFailsTheCheck) {
    using namespace std::string_literals;
    write_enemy("void update(Body&, Tick& tick) { tick.play_sound(\"pop\"); }");
    home.write(
        "pop.wav",
        "RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\x55\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\0\0data\2\0\0\0\x80\x80"s);
    const std::string message = "pop.wav: is a WAV file that the game cannot play (format 85,";
    expect_failure({"plugin", "build", "imp.cpp", "imp.so"}, message);
    expect_failure({"plugin", "check", "imp.cpp"}, message);
}

} // namespace
} // namespace ledgehop::test
