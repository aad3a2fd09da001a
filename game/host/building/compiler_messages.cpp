// Compilers word their messages differently, and may translate them. So each mistake is found in
// the source, and counts only if the compiler has something to say about the same lines.
#include "host/building/compiler_messages.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "host/building/build_inputs.hpp"
#include "host/folders.hpp"

#include <algorithm>
#include <cctype>

namespace ledgehop::host {
namespace {

struct Mistake {
    Tokens place;
    std::string words;
};

using Mistakes = std::vector<Mistake>;

std::filesystem::path sdk_folder() {
    return game_root() / "include/ledgehop";
}

/// The SDK's names are read from its headers, so that no list here can fall behind them.
std::vector<Token> sdk_header(const std::string& name) {
    return tokens_of(read_build_input(sdk_folder() / name));
}

/// Whether a source includes <ledgehop/NAME.hpp>, itself or through another of the SDK's headers.
bool includes(std::span<const SourceText> sources, const std::string& name) {
    std::set<std::string> seen;
    std::vector<std::vector<Token>> pending;
    for (const SourceText& source : sources)
        pending.push_back(source.tokens);
    while (!pending.empty()) {
        const std::vector<Token> text = std::move(pending.back());
        pending.pop_back();
        for (const Tokens use : matches_of(text, {"ledgehop", "/", "", ".", "hpp"}))
            if (const std::string file = use[2].text + ".hpp";
                seen.insert(use[2].text).second && std::filesystem::exists(sdk_folder() / file))
                pending.push_back(sdk_header(file));
    }
    return seen.contains(name);
}

/// In the order of their declarations.
std::vector<std::string> fields_of(const StructText& type) {
    const std::vector<Token> members = outermost(type.members);
    std::vector<std::string> fields;
    for (const Tokens pair : matches_of(std::span{members}, {""}))
        if (pair.size() > 1 && pair[1].text.find_first_of("={;[,") == 0 &&
            std::islower(static_cast<unsigned char>(pair[0].text[0])) != 0)
            fields.push_back(pair[0].text);
    return fields;
}

void find_early_params(Tokens source, Mistakes& found) {
    for (const StructText& type : structs_in(source)) {
        const std::vector<Token> members = outermost(type.members);
        for (const Tokens use : matches_of(type.members, {"&", type.name, ":", ":", ""})) {
            const Token& field = use[4];
            const auto declared = std::ranges::find(members, field.text, &Token::text);
            const auto params = std::ranges::find(members, "params", &Token::text);
            if (declared == members.end() || declared < params || field.offset < params->offset)
                continue;
            found.push_back({use.first(5), tr("`params` names the field {} before it is declared; "
                                              "move `params` below the fields",
                                              base::quote(field.text))});
            break;
        }
    }
}

/// The names in a list such as `{.name = "slime", .health = 2}`.
std::vector<std::string> designators_in(Tokens list) {
    const std::vector<Token> entries = outermost(list);
    std::vector<std::string> names;
    for (const Tokens entry : matches_of(entries, {".", ""}))
        if (entry.data() == entries.data() || (entry.data() - 1)->text == ",")
            names.push_back(entry[1].text);
    return names;
}

/// The type of a list is taken to be the SDK's struct that has all of the list's names.
void find_fields_out_of_order(Tokens source, const StructText& declared, Mistakes& found) {
    const std::vector<std::string> order = fields_of(declared);
    const auto rank = [&](const std::string& field) { return std::ranges::find(order, field); };
    for (const Tokens use : matches_of(source, {"{", ".", ""})) {
        const Tokens list = bracketed(use);
        std::vector<std::string> given = designators_in(list);
        if (std::ranges::count(given, order.end(), rank) > 0 ||
            std::ranges::is_sorted(given, {}, rank))
            continue;
        std::ranges::sort(given, {}, rank);
        // A compiler may blame the line on which the call or the declaration begins.
        const Token* first = use.data();
        while (first != source.data() && (first - 1)->text.find_first_of(";{}") != 0)
            --first;
        found.push_back({{first, list.data() + list.size()},
                         tr("the fields of {} must come in this order: .{}", declared.name,
                            base::joined(given, ", ."))});
    }
}

void find_missing_canvas(Tokens source, std::span<const SourceText> all, Mistakes& found) {
    if (const std::vector<Tokens> uses = matches_of(source, {"Canvas", "&"});
        !uses.empty() && !includes(all, "canvas"))
        found.push_back({uses.front().first(1),
                         tr("drawing needs this line at the top: #include <ledgehop/canvas.hpp>")});
}

Mistakes mistakes_in(Tokens source, std::span<const SourceText> all) {
    Mistakes found;
    find_early_params(source, found);
    find_missing_canvas(source, all, found);
    for (const char* header : {"kind.hpp", "tick.hpp", "canvas.hpp"}) {
        const std::vector<Token> declarations = sdk_header(header);
        for (const StructText& type : structs_in(declarations))
            find_fields_out_of_order(source, type, found);
    }
    return found;
}

/// Each message of the compiler, with the indented lines that follow it.
std::vector<std::string> split_messages(std::string_view output) {
    std::vector<std::string> messages;
    while (!output.empty()) {
        const std::string_view line = base::take_until(output, '\n');
        if (messages.empty() || !line.starts_with(' '))
            messages.emplace_back();
        messages.back().append(line).append("\n");
    }
    return messages;
}

bool is_about(const std::string& message, const SourceText& source, Tokens place) {
    const std::string_view head =
        std::string_view{message}.substr(0, message.find(' ', message.find(':', 2)));
    for (std::size_t line = place.front().line; line <= place.back().line; ++line)
        if (head.find(fmt::format("{}:{}:", source.file.filename().string(), line)) !=
            std::string::npos)
            return true;
    return false;
}

/// Takes the messages about known mistakes out of the list, and returns a line for each mistake.
std::vector<std::string> take_explained(std::vector<std::string>& messages,
                                        std::span<const SourceText> sources) {
    std::vector<std::string> lines;
    for (const SourceText& source : sources)
        for (const Mistake& mistake : mistakes_in(source.tokens, sources))
            if (std::erase_if(messages, [&](const std::string& message) {
                    return is_about(message, source, mistake.place);
                }) > 0)
                lines.push_back(source.message_at(mistake.place.front(), mistake.words));
    return lines;
}

/// Its first line. Empty if the compiler does not speak English.
std::string first_error(const std::vector<std::string>& messages) {
    for (const std::string& message : messages)
        if (message.find(" error: ") != std::string::npos)
            return message.substr(0, message.find('\n'));
    return "";
}

/// Whether the error is about arithmetic on vectors, or quotes a function of math.hpp.
bool lacks_math(const std::string& error, std::span<const SourceText> sources) {
    if (includes(sources, "math"))
        return false;
    const auto has = [&](const std::string& words) {
        return error.find(words) != std::string::npos;
    };
    if (has("Vec2") && (has("operator") || has("operands")))
        return true;
    const std::vector<Token> math = sdk_header("math.hpp");
    return has("declared") && std::ranges::any_of(matches_of(math, {"", "("}), [&](Tokens call) {
               return has("'" + call[0].text + "'") || has("\u2018" + call[0].text + "\u2019");
           });
}

/// The words of the error, if it is a static_assert in the SDK's headers.
std::string failed_requirement(const std::string& line) {
    if (line.find("ledgehop/concept.hpp:") == std::string::npos)
        return "";
    // As g++, clang 14 and later versions of clang introduce the words.
    for (const std::string_view lead : {"static assertion failed: ", ">' \"", ">': "})
        if (const std::size_t at = line.find(lead); at != std::string::npos)
            return line.substr(at + lead.size(),
                               line.size() - at - lead.size() - (lead.ends_with('"') ? 1 : 0));
    return "";
}

} // namespace

std::string explain_errors(const std::string& output, std::span<const SourceText> sources) {
    std::vector<std::string> messages = split_messages(output);
    // The other errors may only follow from a known mistake, so they wait for the next build.
    if (const std::vector<std::string> lines = take_explained(messages, sources); !lines.empty())
        return base::joined(lines, "\n");
    const std::string error = first_error(messages);
    if (lacks_math(error, sources))
        return error + "\n" + tr("This needs a line at the top: #include <ledgehop/math.hpp>");
    const std::string requirement = failed_requirement(error);
    return requirement.empty() ? output : sources.front().file.string() + ": " + requirement;
}

std::string explain_warnings(const std::string& output, std::span<const SourceText> sources) {
    std::vector<std::string> messages = split_messages(output);
    const std::vector<std::string> lines = take_explained(messages, sources);
    if (lines.empty())
        return output;
    const bool has_others = std::ranges::any_of(messages, [](const std::string& message) {
        return message.find(" warning: ") != std::string::npos;
    });
    return base::joined(lines, "\n") + (has_others ? "\n" + output : "");
}

} // namespace ledgehop::host
