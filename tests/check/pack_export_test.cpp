#include "check/pack_export.hpp"
#include "host/folders.hpp"
#include "packs/pack.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

class PackExport : public testing::Test {
protected:
    check::FileReport export_with_map(const std::string& map, const std::string& zip = "out.zip") {
        fs::create_directory(home / "pack");
        home.write("pack/pack.toml", "version = 1\n[[stage]]\nfile = 'errors.txt'\n");
        home.write("pack/errors.txt", map);
        return check::export_pack(home / "pack", home / zip, {{host::game_plugin_folder()}, {}},
                                  [](const std::string& /*bytes*/) { return true; });
    }

    Scratch home;
};

TEST_F(PackExport, WritesASoundPackAndSaysSoLast) {
    const check::FileReport report = export_with_map("P.......w.G\n###########\n");
    ASSERT_EQ(report.first_error(), nullptr) << *report.first_error();
    EXPECT_THAT(report.lines.back().message, testing::StartsWith("Wrote "));
    EXPECT_EQ(packs::read_pack(home / "out.zip").stages.size(), 1U);
}

TEST_F(PackExport, GivesTheFirstErrorAndWritesNothing) {
    EXPECT_THAT(export_with_map("..G\n###\n").first_error(),
                testing::Pointee(testing::HasSubstr("has no player")));
    EXPECT_THAT(export_with_map("P.G\n###\n", "out.rar").first_error(),
                testing::Pointee(testing::HasSubstr("must end in .zip")));
    EXPECT_FALSE(fs::exists(home / "out.zip") || fs::exists(home / "out.rar"));
}

} // namespace
} // namespace ledgehop::test
