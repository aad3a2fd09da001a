#include "host/building/source_text.hpp"

#include "base/problems.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace ledgehop::host {
namespace {

bool is_in_word(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// The length of the token or comment that `text` starts with.
std::size_t length_of_first(std::string_view text) {
    if (text.starts_with("//"))
        return std::min(text.find('\n'), text.size());
    if (text.starts_with("/*"))
        return std::min(text.find("*/", 2), text.size() - 2) + 2;
    std::size_t end = 1;
    if (text[0] == '"' || text[0] == '\'') {
        while (end < text.size() && text[end] != text[0] && text[end] != '\n')
            end += text[end] == '\\' ? 2U : 1U;
        return std::min(end + 1, text.size());
    }
    // A quote within a word is a separator, as in 10'000.
    while (is_in_word(text[0]) && end < text.size() && (is_in_word(text[end]) || text[end] == '\''))
        ++end;
    return end;
}

/// 1 for a bracket that opens, -1 for one that closes, and otherwise 0.
int nesting_of(const Token& token) {
    if (token.text.find_first_of("([{") == 0)
        return 1;
    return token.text.find_first_of(")]}") == 0 ? -1 : 0;
}

} // namespace

std::vector<Token> tokens_of(std::string_view source) {
    std::vector<Token> tokens;
    const std::size_t size = source.size();
    for (std::size_t line = 1; !source.empty();) {
        const std::string_view first = source.substr(0, length_of_first(source));
        if (std::isspace(static_cast<unsigned char>(first[0])) == 0 && !first.starts_with("//") &&
            !first.starts_with("/*"))
            tokens.push_back({std::string{first}, line, size - source.size()});
        line += static_cast<std::size_t>(std::ranges::count(first, '\n'));
        source.remove_prefix(first.size());
    }
    return tokens;
}

bool Token::is_word() const {
    return is_in_word(text[0]);
}

std::string SourceText::message_at(const Token& token, const std::string& words) const {
    return file.string() + ": " + base::line_place(token.line) + ": " + words;
}

bool begins_with(Tokens tokens, std::initializer_list<std::string_view> pattern) {
    return tokens.size() >= pattern.size() &&
           std::ranges::equal(pattern, tokens.first(pattern.size()),
                              [](std::string_view wanted, const Token& token) {
                                  return wanted.empty() ? token.is_word() : wanted == token.text;
                              });
}

std::vector<Tokens> matches_of(Tokens tokens, std::initializer_list<std::string_view> pattern) {
    std::vector<Tokens> matches;
    for (; !tokens.empty(); tokens = tokens.subspan(1))
        if (begins_with(tokens, pattern))
            matches.push_back(tokens);
    return matches;
}

Tokens bracketed(Tokens tokens) {
    std::size_t end = 1;
    for (int depth = 1; end < tokens.size(); ++end)
        if (depth += nesting_of(tokens[end]); depth == 0)
            break;
    return tokens.subspan(1, end - 1);
}

std::vector<Token> outermost(Tokens tokens) {
    std::vector<Token> outer;
    int depth = 0;
    for (const Token& token : tokens) {
        const int before = std::exchange(depth, depth + nesting_of(token));
        if (before == 0 || depth == 0)
            outer.push_back(token);
    }
    return outer;
}

std::set<std::string> references_to(std::string_view type, Tokens tokens) {
    std::set<std::string> names;
    for (const Tokens declaration : matches_of(tokens, {type, "&", ""}))
        names.insert(declaration[2].text);
    return names;
}

std::vector<StructText> structs_in(Tokens tokens) {
    std::vector<StructText> structs;
    for (const char* keyword : {"struct", "class"})
        for (Tokens rest : matches_of(tokens, {keyword, ""})) {
            // The name is the last word, since a macro may come first.
            while (begins_with(rest, {"", ""}) && rest[1].text != "final")
                rest = rest.subspan(1);
            const auto end = std::ranges::find_if(
                rest, [](const Token& token) { return token.text.find_first_of("{;(") == 0; });
            if (end != rest.end() && end->text == "{")
                structs.push_back({rest[0].text, !matches_of({rest.begin(), end}, {":"}).empty(),
                                   bracketed({end, rest.end()})});
        }
    return structs;
}

} // namespace ledgehop::host
