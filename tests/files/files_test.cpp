#include "files/files.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

TEST(Files, ReadingNamesTheFileAndTheCause) {
    const Scratch scratch;
    const auto error = [](const fs::path& path) {
        return error_of([&] { static_cast<void>(files::read_file(path)); });
    };
    EXPECT_EQ(error("nowhere.csv"), "nowhere.csv: cannot be read: No such file or directory");
    EXPECT_THAT(error(scratch.path()), HasSubstr("Is a directory"));
    fs::resize_file(scratch.write("huge.csv", ""), std::uintmax_t{65} << 20U);
    EXPECT_THAT(error(scratch / "huge.csv"), HasSubstr("limit of 64 MiB"));
    EXPECT_THAT(error("/dev/zero"), HasSubstr("limit of 64 MiB"));
}

TEST(Files, ReplacingWritesThroughALinkKeepsTheModeAndLeavesNothingElse) {
    const Scratch scratch;
    fs::permissions(scratch.write("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", scratch / "link");
    files::replace_file(scratch / "link", "new");
    EXPECT_EQ(scratch.read("real"), "new");
    EXPECT_TRUE(fs::is_symlink(scratch / "link"));
    EXPECT_EQ(fs::status(scratch / "real").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(std::distance(fs::directory_iterator{scratch.path()}, {}), 2);
}

TEST(Files, AWriteProtectedOneIsNotReplaced) {
    const Scratch scratch;
    fs::permissions(scratch.write("kept", "old"), fs::perms::owner_read);
    EXPECT_THAT(error_of([&] { files::replace_file(scratch / "kept", "new"); }),
                HasSubstr("write-protected"));
    EXPECT_EQ(scratch.read("kept"), "old");
}

} // namespace
} // namespace ledgehop::test
