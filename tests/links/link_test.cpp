#include "files/base64.hpp"
#include "links/link.hpp"
#include "support/games.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

const std::string a_site = "https://example.org/frog/";
const links::Link small_link{
    .text_map = "P..G\n####\n", .legend = "map.title = 'かえる'", .ghost = "30 right\n"};

std::string link_error(const std::string& text) {
    return error_of([&] { static_cast<void>(links::parse_link(text)); });
}

TEST(Link, OneThatWasMadeBeforeStillOpens) {
    const links::Link link =
        links::parse_link("#stage=1.eNrL1aMAcI1qHtU8fDUHkKfTHahZmQIwgJoZcrgYSgpyEitTi_"
                          "RKEnNy4tNyEtOLFWwVSopKUxkAwFm62gz");
    EXPECT_EQ(link.text_map.size(), 61U * 17);
    EXPECT_EQ(link.tuning, "player.tall_flags = true");
}

RC_GTEST_PROP(Link, ReadsBackWhateverItHolds, ()) {
    const auto text = rc::gen::container<std::string>(rc::gen::inRange<char>(1, 127));
    const links::Link link{
        .text_map = "P" + *text, .legend = *text, .tuning = *text, .ghost = *text};
    const std::string address = links::format_link(link, a_site);
    RC_ASSERT(address.starts_with(a_site + "#stage=1."));
    RC_ASSERT(address.find_first_of("+/= ", a_site.size() + 7) == std::string::npos);
    RC_ASSERT(links::parse_link(address) == link);
}

TEST(Link, OpensAsMailAndChatPassItOn) {
    const std::string address = links::format_link(small_link, a_site);
    const auto with_at_50 = [&](const char* text) { return std::string{address}.insert(50, text); };
    for (const std::string& passed :
         {"<" + address + ">", "Try this: (" + address + ").", " \"" + address + "\"\r\n",
          address + " it is hard", with_at_50("\r\n"), with_at_50("%20"), with_at_50("\\"),
          boost::replace_all_copy(address, "#stage=", "%23stage%3d"),
          address.substr(a_site.size())}) {
        EXPECT_TRUE(links::is_link(passed)) << passed;
        EXPECT_EQ(links::parse_link(passed), small_link) << passed;
    }
    EXPECT_FALSE(links::is_link("maps/stage#1.txt"));
}

TEST(Link, ThatIsCutOffOrChangedAnywhereSaysSo) {
    const std::string address = links::format_link(small_link, "");
    // The last character is a spare, and the one before has spare bits.
    for (std::size_t place = std::strlen("#stage=1."); place + 2 < address.size(); ++place) {
        EXPECT_THAT(link_error(address.substr(0, place)), HasSubstr("damaged or cut off")) << place;
        std::string changed = address;
        changed[place] = static_cast<char>(changed[place] == 'A' ? 'z' : 'A');
        EXPECT_THAT(link_error(changed), HasSubstr("damaged or cut off")) << place;
    }
}

TEST(Link, SaysWhatElseIsWrongWithIt) {
    EXPECT_THAT(link_error("https://example.org/"), HasSubstr("no link to a stage"));
    EXPECT_THAT(link_error("#stage=2.abc"), HasSubstr("newer version"));
    EXPECT_THAT(link_error("#stage=abc"), HasSubstr("damaged"));
    EXPECT_THAT(link_error(links::format_link({.ghost = "1 left"}, "")), HasSubstr("damaged"));
}

TEST(Link, PastALimitIsNeitherMadeNorRead) {
    const links::Link large{.text_map = std::string(links::most_unpacked_bytes, '.')};
    EXPECT_THAT(error_of([&] { static_cast<void>(links::format_link(large, "")); }),
                HasSubstr("at most 1 MiB"));
    EXPECT_THAT(link_error("#stage=1." + std::string(links::most_link_characters, 'A')),
                HasSubstr("at most 100,000"));

    // In deflate's bits: a header, a block in which 00 repeats the last byte 258 times, and zeros.
    std::string bomb =
        "\x78\xda\xec\xc1\x01\x01" + std::string(3, '\0') + "\x80\x90\xfe\xaf\xee\x08\x0a";
    bomb.append(70'000, '\0');
    std::string digits = files::to_base64(bomb);
    boost::replace_all(digits, "+", "-");
    boost::replace_all(digits, "/", "_");
    EXPECT_THAT(link_error("#stage=1." + digits), HasSubstr("at most 1 MiB"));
}

TEST(SiteAddress, IsTakenAsPeopleTypeOrPasteIt) {
    for (const char* typed : {"example.org/frog/", " https://example.org/frog/ ",
                              "https://example.org/frog/#stage=1.abc"})
        EXPECT_EQ(links::site_address(typed), a_site);
    EXPECT_EQ(links::site_address("http://127.0.0.1:8000/my game/"),
              "http://127.0.0.1:8000/my%20game/");
    for (const char* typed : {"", "javascript://x", "file:///home", "/home/me/site"})
        EXPECT_THAT(error_of([&] { static_cast<void>(links::site_address(typed)); }),
                    HasSubstr("not the address"))
            << typed;
}

} // namespace
} // namespace ledgehop::test
