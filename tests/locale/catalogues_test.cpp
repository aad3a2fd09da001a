#include "base/utf8.hpp"
#include "files/files.hpp"
#include "host/folders.hpp"
#include "locale/catalogue.hpp"
#include "paint/art.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

#include <set>

namespace ledgehop::test {
namespace {

/// Each {...} as its name or number and its format, so that their order does not matter.
std::set<std::string> placeholders_of(std::string_view text) {
    std::set<std::string> found;
    int unnumbered = 0;
    for (std::size_t at = text.find_first_of("{}"); at != std::string_view::npos;
         at = text.find_first_of("{}", at + 1)) {
        if (text.substr(at, 2) == "{{" || text.substr(at, 2) == "}}") {
            ++at;
            continue;
        }
        const std::size_t end = text.find('}', at);
        if (end == at || end == std::string_view::npos)
            return {"a stray brace"};
        std::string inside{text.substr(at + 1, end - at - 1)};
        if (inside.empty() || inside.front() == ':')
            inside.insert(0, std::to_string(unnumbered++));
        found.insert(inside);
        at = end;
    }
    if (unnumbered > 0 && std::cmp_not_equal(unnumbered, found.size()))
        return {"both numbered and unnumbered"};
    return found;
}

std::vector<std::string> faults_of(const Catalogue& language, const Catalogue& wanted) {
    std::vector<std::string> faults;
    for (const auto& [key, source] : wanted) {
        const auto found = language.find(key);
        if (found == language.end() || found->second.is_fuzzy ||
            std::ranges::count(found->second.translations, "") > 0) {
            faults.push_back("untranslated: " + source.english);
            continue;
        }
        for (const std::string& translation : found->second.translations)
            if (placeholders_of(translation) != placeholders_of(source.english) &&
                (source.plural.empty() ||
                 placeholders_of(translation) != placeholders_of(source.plural)))
                faults.push_back("other placeholders: " + source.english);
    }
    return faults;
}

std::map<std::string, Catalogue> bundled_catalogues() {
    std::map<std::string, Catalogue> all;
    for (const auto& file : fs::directory_iterator{source_file("assets/src/locale")})
        if (file.path().extension() == ".po")
            all[file.path().stem().string()] = parse_catalogue(files::read_file(file.path()));
    EXPECT_TRUE(all.contains("ja"));
    return all;
}

TEST(Catalogues, EachTranslatesAllThatTheSourcesSayWithTheSamePlaceholders) {
    const Scratch home;
    const Ended extracted = run(home, {source_file("assets/src/locale/extract").string()});
    ASSERT_EQ(extracted.status, 0) << extracted.err;
    const Catalogue wanted = parse_catalogue(extracted.out);
    ASSERT_TRUE(wanted.contains({"", "Options"}) && wanted.contains({"content", "The Meadow"}));
    for (const auto& [code, catalogue] : bundled_catalogues())
        EXPECT_EQ(faults_of(catalogue, wanted), std::vector<std::string>{}) << code << ".po";
}

TEST(Catalogues, TheCheckFindsEachSortOfSlip) {
    const auto faults = [](const std::string& entry) {
        return faults_of(parse_catalogue(entry), parse_catalogue("msgid \"{} of {:.1f}\"\n"));
    };
    const std::string start = "msgid \"\"\n\"{} of {:.1f}\"\nmsgstr ";
    EXPECT_THAT(faults(start + "\"{1:.1f} {{ {0}\""), testing::IsEmpty());
    for (const std::string& entry :
         {std::string{}, start + "\"\"", "#, fuzzy\n" + start + "\"{} {:.1f}\""})
        EXPECT_THAT(faults(entry), testing::ElementsAre(testing::StartsWith("untranslated")));
    for (const char* slip : {"{}", "{} {}", "{} {1:.1f}", "{} {:.1f} {}", "{} {:.1f} }"})
        EXPECT_THAT(faults(start + '"' + slip + '"'),
                    testing::ElementsAre(testing::StartsWith("other placeholders")));
}

TEST(Catalogues, TheFontHasEveryCharacterOfThemAndAccentedLatin) {
    std::set<char32_t> characters;
    for (char32_t letter = U'À'; letter <= U'ž'; ++letter)
        characters.insert(letter);
    for (const auto& [code, catalogue] : bundled_catalogues())
        for (const auto& [key, entry] : catalogue)
            for (std::string_view text : entry.translations)
                while (!text.empty())
                    characters.insert(base::take_character(text));

    const paint::FontFile font{paint::font_file_beside(host::game_assets_folder())};
    std::string missing;
    for (const char32_t character : characters)
        if (!font.glyph(character))
            base::append_character(missing, character);
    EXPECT_EQ(missing, "");
}

} // namespace
} // namespace ledgehop::test
