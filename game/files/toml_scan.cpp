#include "files/toml_scan.hpp"

#include "base/limits.hpp"
#include "base/messages.hpp"

#include <algorithm>
#include <vector>

namespace ledgehop::files {
namespace {

/// The length of the comment or string that `text` starts with, or else 1.
std::size_t token_length(std::string_view text) {
    if (text.front() == '#')
        return std::min(text.find('\n'), text.size());
    if (text.front() != '"' && text.front() != '\'')
        return 1;
    const bool triple = text.starts_with(R"(""")") || text.starts_with("'''");
    const std::string_view quote = text.substr(0, triple ? 3 : 1);
    std::size_t end = quote.size();
    while (end < text.size() && !text.substr(end).starts_with(quote))
        end += text[end] == '\\' && quote.front() == '"' ? 2U : 1U;
    end = std::min(end + quote.size(), text.size());
    // The text of a multi-line string may end in quotes of its own.
    return triple ? std::min(text.find_first_not_of(quote.front(), end), text.size()) : end;
}

} // namespace

void check_toml_nesting(std::string_view text, base::Problems& problems) {
    std::vector<int> opened_at;
    int header_depth = 0;
    int depth = 0;
    bool in_value = false;
    std::size_t line = 1;
    for (; !text.empty(); text.remove_prefix(token_length(text))) {
        const char token = text.front();
        if (token == '[' && !in_value) {
            depth = header_depth = 1;
        } else if (token == ']' && !in_value) {
            header_depth = depth;
        } else if (token == '[' || token == '{') {
            opened_at.push_back(++depth);
        } else if ((token == ']' || token == '}') && !opened_at.empty()) {
            opened_at.pop_back();
        } else if (token == ',' || token == '\n') {
            depth = opened_at.empty() ? header_depth : opened_at.back();
            in_value = !opened_at.empty();
        }
        depth += token == '.' ? 1 : 0;
        in_value = in_value || token == '=';
        if (depth > base::max_nesting)
            problems.fail(base::line_place(line),
                          tr("is nested deeper than the limit of 64 levels"));
        line +=
            static_cast<std::size_t>(std::ranges::count(text.substr(0, token_length(text)), '\n'));
    }
}

std::string toml_comments(std::string_view text) {
    std::string comments;
    for (; !text.empty(); text.remove_prefix(token_length(text)))
        if (text.front() == '#')
            comments.append(text.substr(0, token_length(text))).append("\n");
    return comments;
}

} // namespace ledgehop::files
