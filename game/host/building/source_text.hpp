// A rough tokenizer for C and C++, which is enough for finding files and common mistakes.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <set>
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

    [[nodiscard]] bool is_word() const;
};

using Tokens = std::span<const Token>;

struct SourceText {
    std::filesystem::path file;
    std::vector<Token> tokens;

    /// As in "slime.cpp: line 3: " and the words.
    [[nodiscard]] std::string message_at(const Token& token, const std::string& words) const;
};

/// Comments are left out.
[[nodiscard]] std::vector<Token> tokens_of(std::string_view source);

/// Whether `tokens` begin with the pattern, in which "" stands for any word.
[[nodiscard]] bool begins_with(Tokens tokens, std::initializer_list<std::string_view> pattern);
/// The tokens from each place where the pattern begins to the end of `tokens`.
[[nodiscard]] std::vector<Tokens> matches_of(Tokens tokens,
                                             std::initializer_list<std::string_view> pattern);
/// What the bracket that `tokens` begin with encloses.
[[nodiscard]] Tokens bracketed(Tokens tokens);
/// The tokens that no bracket encloses, with the outermost brackets themselves.
[[nodiscard]] std::vector<Token> outermost(Tokens tokens);
/// The names that are declared as references to a type: `body` in `Body& body`.
[[nodiscard]] std::set<std::string> references_to(std::string_view type, Tokens tokens);

struct StructText {
    std::string name;
    bool has_base = false;
    Tokens members;
};

[[nodiscard]] std::vector<StructText> structs_in(Tokens tokens);

} // namespace ledgehop::host
