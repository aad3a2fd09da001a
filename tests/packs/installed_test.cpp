#include "files/files.hpp"
#include "files/zip.hpp"
#include "packs/installed.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using packs::Replace;
using testing::HasSubstr;

class Installing : public testing::Test {
protected:
    static std::string listing(const std::string& about) {
        return "version = 1\n" + about + "\n[[stage]]\nfile = 'a.txt'\n";
    }

    /// Each call installs other bytes.
    packs::Installation install(const std::string& about, const std::string& name = "pack.zip",
                                Replace replace = Replace::same_pack) {
        const std::string zip = files::make_zip({{"pack.toml", listing(about)},
                                                 {"a.txt", "P.G\n###\n"},
                                                 {"v", std::to_string(++version)}});
        return packs::install_pack(packs::read_pack(home.write(name, zip)), home / "packs",
                                   replace);
    }

    std::string installed_as(const std::string& about, const std::string& name = "pack.zip",
                             Replace replace = Replace::same_pack) {
        return install(about, name, replace).file.filename();
    }

    Scratch home;
    int version = 0;
};

TEST_F(Installing, PacksThatShareOnlyANameOrATitleGoSideBySide) {
    EXPECT_EQ(installed_as("title = 'A'"), "pack.zip");
    EXPECT_EQ(installed_as("title = 'A'"), "pack-2.zip");
    EXPECT_EQ(installed_as("title = 'A'\nauthor = 'X'\nid = '1'"), "pack-3.zip");
    EXPECT_EQ(installed_as("title = 'A'\nauthor = 'X'\nid = '2'"), "pack-4.zip");
    EXPECT_EQ(installed_as("title = 'B'\nauthor = 'X'"), "pack-5.zip");
    EXPECT_EQ(packs::list_installed(home / "packs").packs.size(), 5U);
}

TEST_F(Installing, AnUpdateHasTheSameIdOrElseTheSameTitleAndAuthor) {
    const std::string first = files::read_file(install("title = 'A'\nauthor = 'X'").file);
    const packs::Installation second = install("title = 'A'\nauthor = 'X'", "a (2).zip");
    EXPECT_EQ(second.file.filename(), "pack.zip");
    EXPECT_EQ(files::read_file(second.previous), first);
    EXPECT_EQ(installed_as("title = 'A'\nauthor = 'X'\nid = '1'", "b.zip"), "pack.zip");
    EXPECT_EQ(installed_as("title = 'B'\nauthor = 'Y'\nid = '1'", "c.zip"), "pack.zip");
}

TEST_F(Installing, AReplacedZipWithAnotherTitleIsKeptForGood) {
    const std::string first = files::read_file(install("id = '1'\ntitle = 'A'").file);
    const fs::path kept = install("id = '1'\ntitle = 'B'").previous;
    install("id = '1'\ntitle = 'C'");
    install("id = '1'\ntitle = 'C'");
    EXPECT_EQ(files::read_file(kept), first);
}

TEST_F(Installing, TheSameZipAgainChangesNothing) {
    const fs::path file = install("").file;
    const packs::Installation again =
        packs::install_pack(packs::read_pack(home / "pack.zip"), home / "packs");
    EXPECT_EQ(again.file, file);
    EXPECT_EQ(std::distance(fs::directory_iterator{home / "packs"}, {}), 1);
}

TEST_F(Installing, ReplaceGoesByTitleAndThenByNameAndNeverGuesses) {
    install("title = 'A'", "a.zip");
    install("title = 'B'", "b.zip");
    EXPECT_EQ(installed_as("title = 'A'", "b.zip", Replace::same_title_or_name), "a.zip");
    EXPECT_EQ(installed_as("title = 'C'", "b.zip", Replace::same_title_or_name), "b.zip");
    install("title = 'A'", "c.zip");
    EXPECT_THAT(error_of([&] { install("title = 'A'", "d.zip", Replace::same_title_or_name); }),
                HasSubstr("could replace any of these: a.zip, c.zip"));
    EXPECT_EQ(installed_as("title = 'A'", "c.zip", Replace::same_title_or_name), "c.zip");
}

TEST_F(Installing, AFolderIsNeverMoved) {
    const std::string about = "id = '1'\ntitle = 'My pack'";
    home.write("packs/pack/pack.toml", listing(about));
    EXPECT_EQ(installed_as(about), "pack-2.zip");
    EXPECT_EQ(installed_as(about, "pack.zip", Replace::same_title_or_name), "pack-2.zip");
    EXPECT_EQ(home.read("packs/pack/pack.toml"), listing(about));
}

TEST_F(Installing, RemovesWhatAKilledInstallLeftAndNamesAFolderThatCannotBeMade) {
    const std::string leftover = home.write("packs/.ledgehop-2000000000.tmp", "");
    install("");
    EXPECT_FALSE(fs::exists(leftover));
    fs::remove_all(home / "packs");
    home.write("packs", "");
    EXPECT_THAT(error_of([&] { install(""); }), HasSubstr("packs: cannot be made"));
}

} // namespace
} // namespace ledgehop::test
