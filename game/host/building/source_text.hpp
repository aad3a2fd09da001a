// A rough tokenizer for C and C++, which is enough for finding files and misspelt hooks.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::host {

/// An identifier or number, a string with its quotes, or one punctuation character.
struct Token {
    std::string text;
    std::size_t line = 1;
    std::size_t offset = 0;
};

struct SourceText {
    std::filesystem::path file;
    std::vector<Token> tokens;
};

/// Comments are left out.
[[nodiscard]] std::vector<Token> tokens_of(std::string_view source);

/// A warning for each function that takes (Body&, Tick&), is not a hook, and is never used.
[[nodiscard]] std::vector<std::string> find_stray_hooks(std::span<const SourceText> sources);

} // namespace ledgehop::host
