#include "sdk/markdown.hpp"
#include "support/process.hpp"

#include <gtest/gtest.h>

#include <cctype>
#include <map>
#include <set>
#include <string_view>

namespace ledgehop::test {
namespace {

/// Relative to the root of the source tree.
std::set<fs::path> manual_pages() {
    std::set<fs::path> pages{"README.md", "assets/README.md"};
    const fs::path docs = source_file("docs");
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{docs})
        if (entry.path().extension() == ".md")
            pages.insert("docs" / entry.path().lexically_relative(docs));
    return pages;
}

bool is_c_or_cpp(const CodeBlock& block) {
    return block.language == "c" || block.language == "cpp" || block.language == "c++";
}

std::vector<std::string> code_samples_of(const fs::path& page) {
    std::vector<std::string> samples;
    for (const CodeBlock& block : read_markdown(page).blocks)
        if (is_c_or_cpp(block))
            samples.push_back(block.code);
    return samples;
}

/// The compiler's messages give the page's name and its line numbers.
Ended check_syntax(const fs::path& page, const CodeBlock& block) {
    const Scratch home;
    const bool is_c = block.language == "c";
    const std::string source = home.write(is_c ? "sample.c" : "sample.cpp",
                                          "#line " + std::to_string(block.line + 1) + " \"" +
                                              source_file(page).string() + "\"\n" + block.code);
    return run(home, {is_c ? "gcc" : "g++", is_c ? "-std=c11" : "-std=c++20", "-fsyntax-only",
                      "-Wall", "-Wextra", "-Wconversion", "-Wpedantic", "-Werror", "-I",
                      source_file("sdk/include"), "-I", source_file("game"), source});
}

/// As GitHub makes it: lower case, with hyphens for spaces and no other ASCII punctuation.
std::string anchor_for(std::string_view title) {
    std::string anchor;
    for (const char character : title) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte >= 0x80 || character == '-' || character == '_')
            anchor += character;
        else if (std::isalnum(byte) != 0)
            anchor += static_cast<char>(std::tolower(byte));
        else if (character == ' ')
            anchor += '-';
    }
    return anchor;
}

std::set<std::string> anchors_of(const fs::path& page) {
    std::set<std::string> anchors;
    std::map<std::string, int> uses;
    for (const std::string& line : read_markdown(page).prose) {
        const std::size_t level = line.find_first_not_of('#');
        if (level == 0 || level == std::string::npos || line[level] != ' ')
            continue;
        const std::string anchor = anchor_for(line.substr(level + 1));
        const int earlier = uses[anchor]++;
        anchors.insert(earlier == 0 ? anchor : anchor + "-" + std::to_string(earlier));
    }
    return anchors;
}

/// The targets of the page's links and images, apart from web addresses.
std::vector<std::string> relative_links_of(const fs::path& page) {
    std::vector<std::string> links;
    for (const std::string& line : read_markdown(page).prose)
        for (std::size_t at = line.find("]("); at != std::string::npos;
             at = line.find("](", at + 1)) {
            const std::string target = line.substr(at + 2, line.find(')', at) - at - 2);
            const std::string_view before = std::string_view{line}.substr(0, at);
            const bool is_code = std::ranges::count(before, '`') % 2 == 1;
            if (!is_code && target.find("://") == std::string::npos)
                links.push_back(target);
        }
    return links;
}

bool leads_somewhere(const fs::path& page, const std::string& link) {
    const std::size_t hash = link.find('#');
    const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
    if (hash == std::string::npos)
        return fs::exists(source_file(target));
    return fs::is_regular_file(source_file(target)) &&
           anchors_of(target).contains(link.substr(hash + 1));
}

TEST(Manual, EveryCodeSampleCompilesAsPrinted) {
    std::set<std::string> compiled; // The translations repeat the English pages' samples.
    for (const fs::path& page : manual_pages())
        for (const CodeBlock& block : read_markdown(page).blocks) {
            EXPECT_NE(block.language, "")
                << page << ":" << block.line << " names no language, so it might be unchecked code";
            if (!is_c_or_cpp(block) || !compiled.insert(block.code).second)
                continue;
            const Ended checked = check_syntax(page, block);
            EXPECT_EQ(checked.status, 0) << checked.err;
        }
    EXPECT_FALSE(compiled.empty());
}

TEST(Manual, EveryRelativeLinkLeadsToAFileOrAHeading) {
    int links = 0;
    for (const fs::path& page : manual_pages())
        for (const std::string& link : relative_links_of(page)) {
            EXPECT_TRUE(leads_somewhere(page, link)) << page << " links to " << link;
            ++links;
        }
    EXPECT_GT(links, 0);
}

TEST(Manual, TheJapanesePagesHaveTheSameCodeAsTheEnglish) {
    for (const auto& [english, japanese] :
         {std::pair{"README.md", "docs/ja/README.md"},
          {"docs/plugins/README.md", "docs/ja/writing-enemies.md"},
          {"docs/plugins/boss.md", "docs/ja/boss.md"}}) {
        EXPECT_FALSE(code_samples_of(english).empty());
        EXPECT_EQ(code_samples_of(japanese), code_samples_of(english));
    }
}

} // namespace
} // namespace ledgehop::test
