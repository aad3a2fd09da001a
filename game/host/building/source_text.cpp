#include "host/building/source_text.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/wording.hpp"
#include "level/catalog.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <ranges>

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

/// Whether the tokens start with: void NAME(Body&, Tick&)
bool declares_a_hook(std::span<const Token> tokens) {
    if (tokens.size() < 3 || tokens[0].text != "void" || tokens[2].text != "(")
        return false;
    std::string form;
    for (const Token& token : tokens.subspan(3) | std::views::take(20)) {
        if (token.text == ")")
            break;
        if (token.text == "Body" || token.text == "Tick" || token.text == ",")
            form += token.text;
    }
    return form == "Body,Tick";
}

/// Why the game never runs a function of that name. Empty if the function is a working hook.
std::string why_never_run(const std::string& name) {
    std::vector<std::string> hooks;
    for (std::size_t hook = 0; hook < level::hook_count; ++hook)
        hooks.emplace_back(name_of(static_cast<level::Hook>(hook)));
    if (std::ranges::count(hooks, name) == 0)
        return tr("{} is not a hook, so it never runs{}", base::quote(name),
                  base::suggest(name, hooks));
    if (name == name_of(level::Hook::draw))
        return tr("{} never runs in this form; include <ledgehop/canvas.hpp> and write: void "
                  "draw(const Body&, Canvas&) const",
                  base::quote(name));
    return "";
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

std::vector<std::string> find_stray_hooks(std::span<const SourceText> sources) {
    std::map<std::string, int> uses;
    for (const auto& [file, tokens] : sources)
        for (std::size_t index = 1; index < tokens.size(); ++index) {
            const bool is_definition =
                tokens[index - 1].text == "void" ||
                (index > 3 && tokens[index - 1].text == ":" && tokens[index - 4].text == "void");
            uses[tokens[index].text] += is_definition ? 0 : 1;
        }

    std::vector<std::string> warnings;
    for (const auto& [file, tokens] : sources)
        for (std::span<const Token> rest = tokens; !rest.empty(); rest = rest.subspan(1))
            if (declares_a_hook(rest) && uses[rest[1].text] == 0)
                if (const std::string why = why_never_run(rest[1].text); !why.empty())
                    warnings.push_back(file.string() + ": " + base::line_place(rest[1].line) +
                                       ": " + why);
    return warnings;
}

} // namespace ledgehop::host
