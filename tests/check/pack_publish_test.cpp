#include "check/pack_publish.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "host/folders.hpp"
#include "packs/pack.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

/// The web build here is its real page, and two files that stand for the rest.
class PackPublishing : public testing::Test {
protected:
    PackPublishing() {
        home.copy_in(source_file("game/web/site/index.html"), "site/index.html");
        home.write("site/service-worker.js", "worker");
        home.write("site/ledgehop-files/code-1/main.js", "main");
        home.write("pack/a.txt", "P..G\n####\n");
        write_pack("id = 'one'\ntitle = 'Caves'\n");
    }

    void write_pack(const std::string& lines) {
        home.write("pack/pack.toml", "version = 1\n" + lines + "[[stage]]\nfile = 'a.txt'\n");
    }

    /// Returns the first error, or "".
    std::string publish(const std::string& output, const std::string& pack = "pack",
                        const std::string& site = "site") {
        const check::FileReport report = check::publish_pack(
            home / pack, home / output, home / site, registry, [](auto&) { return true; });
        return report.first_error() != nullptr ? *report.first_error() : "";
    }

    [[nodiscard]] std::vector<fs::path> zips_in(const std::string& site) const {
        return files::files_in(home.path() / site / "ledgehop-files");
    }

    Scratch home;
    host::Registry registry{{host::game_plugin_folder()}, {}};
};

TEST_F(PackPublishing, WritesAFolderOrAZipWhosePageNamesThePack) {
    for (const std::string output : {"out/deep", "out.zip"}) {
        ASSERT_EQ(publish(output), "");
        ASSERT_EQ(zips_in(output).size(), 1U);
        EXPECT_THAT(files::read_file(home / (output + "/index.html")),
                    testing::AllOf(HasSubstr("<title>Caves</title>"),
                                   HasSubstr("\"ledgehop-files/" +
                                             zips_in(output)[0].filename().string() + "\"")));
        EXPECT_EQ(files::read_file(home / (output + "/ledgehop-files/code-1/main.js")), "main");
    }
    EXPECT_EQ(packs::read_pack(zips_in("out/deep")[0]).title, "Caves");
    EXPECT_EQ(publish("again", zips_in("out/deep")[0]), "");
    EXPECT_EQ(home.read("again/index.html"), home.read("out/deep/index.html"));
}

TEST_F(PackPublishing, ThePacksTextStaysTextInThePage) {
    write_pack("title = '</title><script>x'\ndescription = 'a \" onload=\"b & c'\n");
    ASSERT_EQ(publish("out"), "");
    EXPECT_THAT(home.read("out/index.html"),
                testing::AllOf(HasSubstr("<title>&lt;/title&gt;&lt;script&gt;x</title>"),
                               HasSubstr("content=\"a &quot; onload=&quot;b &amp; c\">")));
}

TEST_F(PackPublishing, AnUpdateReplacesTheOldSiteAndNothingElse) {
    home.write("out/README.md", "mine");
    ASSERT_EQ(publish("out"), "");
    fs::rename(home / "site/ledgehop-files/code-1", home / "site/ledgehop-files/code-2");
    write_pack("id = 'one'\ntitle = 'More caves'\n");
    ASSERT_EQ(publish("out"), "");
    ASSERT_EQ(zips_in("out").size(), 1U);
    EXPECT_EQ(packs::read_pack(zips_in("out")[0]).title, "More caves");
    EXPECT_THAT(files::folders_in(home / "out/ledgehop-files"),
                testing::ElementsAre(home / "out/ledgehop-files/code-2"));
    EXPECT_EQ(home.read("out/README.md"), "mine");
}

TEST_F(PackPublishing, TheSavesGoByThePacksIdWhateverItsTitle) {
    const auto name_of_saves = [&](const std::string& lines) {
        write_pack(lines);
        EXPECT_EQ(publish("out"), "");
        const std::string page = home.read("out/index.html");
        const std::size_t start = page.find("ledgehop-game");
        return page.substr(start, page.find('>', start) - start);
    };
    const std::string first = name_of_saves("id = 'one'\ntitle = 'Caves'\n");
    EXPECT_EQ(name_of_saves("id = 'one'\ntitle = 'More caves'\n"), first);
    EXPECT_NE(name_of_saves("id = 'two'\ntitle = 'Caves'\n"), first);
}

TEST_F(PackPublishing, APublishedSiteCanPublishAnotherPack) {
    ASSERT_EQ(publish("first"), "");
    write_pack("title = 'Hills'\n");
    ASSERT_EQ(publish("direct"), "");
    ASSERT_EQ(publish("second", "pack", "first"), "");
    EXPECT_EQ(home.read("second/index.html"), home.read("direct/index.html"));
    EXPECT_EQ(zips_in("second").size(), 1U);
}

TEST_F(PackPublishing, OverwritesNothingOfTheUsers) {
    home.write("blog/index.html", "mine");
    home.write("notes", "mine");
    home.write("photos.zip", files::make_zip({{"a.txt", "mine"}}));
    for (const char* output : {"blog", "notes", "photos.zip"})
        EXPECT_THAT(publish(output), HasSubstr("exists already")) << output;
    EXPECT_EQ(home.read("blog/index.html"), "mine");
    for (const char* output : {"pack/web", "site"})
        EXPECT_THAT(publish(output), HasSubstr("lies inside")) << output;
}

TEST_F(PackPublishing, WritesNothingThatWouldNotPlay) {
    EXPECT_THAT(publish("out", "pack", "missing"), HasSubstr("./run web"));
    EXPECT_THAT(publish("out", "pack/a.txt"), HasSubstr("is not a pack"));
    write_pack("requires = ['dragon']\n");
    EXPECT_THAT(publish("out"), HasSubstr("'dragon', which a browser will not have"));
    write_pack("");
    home.write("pack/a.txt", "...G\n####\n");
    EXPECT_THAT(publish("out"), HasSubstr("has no player"));
    EXPECT_FALSE(fs::exists(home / "out"));
}

} // namespace
} // namespace ledgehop::test
