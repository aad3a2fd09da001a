// Reads as much of a Markdown page as the tests of the manual need.
#pragma once

#include "files/files.hpp"
#include "support/places.hpp"

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

namespace ledgehop::test {

struct CodeBlock {
    int line = 0; ///< Of the opening fence, from 1.
    std::string language;
    std::string code;
};

struct MarkdownPage {
    std::vector<std::string> prose; ///< The lines outside code blocks.
    std::vector<CodeBlock> blocks;
};

/// `path` is relative to the root of the source tree.
inline MarkdownPage read_markdown(const fs::path& path) {
    MarkdownPage page;
    std::istringstream text{files::read_file(source_file(path))};
    bool in_block = false;
    int number = 0;
    for (std::string line; std::getline(text, line);) {
        ++number;
        const std::string unindented =
            line.substr(std::min(line.find_first_not_of(' '), line.size()));
        if (unindented.starts_with("```")) {
            in_block = !in_block;
            if (in_block)
                page.blocks.push_back({number, unindented.substr(3), ""});
        } else if (in_block) {
            page.blocks.back().code += line + "\n";
        } else {
            page.prose.push_back(line);
        }
    }
    return page;
}

} // namespace ledgehop::test
