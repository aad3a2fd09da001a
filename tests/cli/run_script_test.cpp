#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

/// Runs ./run on a make-believe system that has nothing installed, and offers all but one package.
Ended run_script_without(const Scratch& home, const std::string& package,
                         const Words& arguments = {"build"}) {
    const auto fake = [&](const std::string& name, const std::string& script) {
        fs::permissions(home.write("bin/" + name, "#!/bin/sh\n" + script + "\n"),
                        fs::perms::owner_all);
    };
    fake("dpkg-query", "exit 1");
    fake("sudo", R"(exec "$@")");
    fake("apt-get", R"(echo "$1" >> apt.log; echo "$*" > packages.log)");
    fake("apt-cache", "[ $2 = " + package + " ] || echo '  Candidate: 1.0'");
    fake("cmake", "");
    // The copy has no build tree beside it, so it cannot start the real game.
    const std::string script = home.copy_in(source_file("run"), "run");
    return run(home, joined({"bash", script}, arguments),
               {"PATH=" + home / "bin" + ":/usr/bin:/bin"});
}

TEST(RunScript, OnASystemThatIsTooOldSaysSoAndInstallsNothing) {
    const Scratch home;
    const Ended ended = run_script_without(home, "libtomlplusplus-dev");
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.out, HasSubstr("no package of: libtomlplusplus-dev\nEither it is too old"));
    EXPECT_EQ(home.read("apt.log"), "update\n");
}

TEST(RunScript, OtherwiseInstallsWhatIsMissing) {
    const Scratch home;
    EXPECT_EQ(run_script_without(home, "unneeded").status, 0);
    EXPECT_EQ(home.read("apt.log"), "update\ninstall\n");
}

TEST(RunScript, InstallsTheToolsForWebAssemblyOnlyWhenTheyAreWanted) {
    const auto installs_them = [](const Words& arguments) {
        const Scratch home;
        run_script_without(home, "unneeded", arguments);
        EXPECT_THAT(home.read("packages.log"), HasSubstr("libsfml-dev"));
        return home.read("packages.log").find("wasi-libc") != std::string::npos;
    };
    EXPECT_FALSE(installs_them({}));
    EXPECT_FALSE(installs_them({"build"}));
    EXPECT_FALSE(installs_them({"plugin", "build", "slime.cpp", "slime.so"}));
    EXPECT_FALSE(installs_them({"play", "map.txt", "--plugins", "slime.wasm"}));
    EXPECT_TRUE(installs_them({"plugin", "build", "slime.cpp", "slime.wasm"}));
    EXPECT_TRUE(installs_them({"wasm"}));
}

} // namespace
} // namespace ledgehop::test
