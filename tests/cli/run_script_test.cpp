#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

/// Runs ./run on a make-believe system that has nothing installed, and offers all but one package.
Ended run_script_without(const Scratch& home, const std::string& package) {
    const auto fake = [&](const std::string& name, const std::string& script) {
        fs::permissions(home.write("bin/" + name, "#!/bin/sh\n" + script + "\n"),
                        fs::perms::owner_all);
    };
    fake("dpkg-query", "exit 1");
    fake("sudo", R"(exec "$@")");
    fake("apt-get", R"(echo "$1" >> apt.log)");
    fake("apt-cache", "[ $2 = " + package + " ] || echo '  Candidate: 1.0'");
    fake("cmake", "");
    return run(home, {source_file("run"), "build"}, {"PATH=" + home / "bin" + ":/usr/bin:/bin"});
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

} // namespace
} // namespace ledgehop::test
