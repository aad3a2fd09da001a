#include "host/building/source_warnings.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "level/catalog.hpp"

#include <algorithm>
#include <map>

namespace ledgehop::host {
namespace {

/// The SDK's types among a function's parameters, as in "Body,Tick".
std::string form_of(Tokens parameters) {
    std::string form;
    for (const Token& token : parameters)
        if (token.text == "Body" || token.text == "Tick" || token.text == "Canvas" ||
            token.text == ",")
            form += token.text;
    return form;
}

/// Why the game never runs such a function. Empty for a working hook, and for a function that does
/// not look like a hook.
std::string why_never_run(const std::string& name, const std::string& form) {
    std::vector<std::string> hooks;
    for (std::size_t hook = 0; hook < level::hook_count; ++hook)
        hooks.emplace_back(name_of(static_cast<level::Hook>(hook)));
    if (name == name_of(level::Hook::draw))
        return form == "Body,Canvas"
                   ? ""
                   : tr("{} never runs in this form; include <ledgehop/canvas.hpp> and write: void "
                        "draw(const Body&, Canvas&) const",
                        base::quote(name));
    if (std::ranges::count(hooks, name) > 0)
        return form == "Body,Tick" ? ""
                                   : tr("{} never runs in this form; write: void {}(Body&, Tick&)",
                                        base::quote(name), name);
    if (form == "Body,Canvas")
        return tr("{} is not a hook, so it never runs{}", base::quote(name),
                  tr(" (did you mean {}?)", base::quote(name_of(level::Hook::draw))));
    return form == "Body,Tick" ? tr("{} is not a hook, so it never runs{}", base::quote(name),
                                    base::suggest(name, hooks))
                               : "";
}

/// The value that is stored, if `rest` goes on from a variable's name with members and then an
/// assignment, such as `.box.x += 2`. Otherwise empty.
Tokens stored_value(Tokens rest) {
    while (begins_with(rest, {".", ""}))
        rest = rest.subspan(2);
    if (begins_with(rest, {"="}) && !begins_with(rest, {"=", "="}))
        return rest.subspan(1);
    for (const char* sign : {"+", "-", "*", "/"})
        if (begins_with(rest, {sign, "="}) || begins_with(rest, {sign, sign}))
            return rest.subspan(2);
    return {};
}

/// Whether the struct hands `name` or its box to code that is not in sight, or changes the box.
bool may_move(Tokens members, const std::string& name) {
    for (const Tokens use : matches_of(members, {name, ".", "box"}))
        if (!stored_value(use.subspan(1)).empty())
            return true;
    if (!matches_of(members, {"+", "+", name, ".", "box"}).empty() ||
        !matches_of(members, {"-", "-", name, ".", "box"}).empty() ||
        !matches_of(members, {"&", "", "=", name}).empty())
        return true;

    const std::vector<Token> declared = outermost(members);
    for (std::size_t at = 1; at + 1 < members.size(); ++at) {
        const std::string& function = members[at].text;
        if (!begins_with(members.subspan(at), {"", "("}) || function == "if" ||
            !matches_of(declared, {function, "("}).empty())
            continue;
        const std::vector<Token> arguments = outermost(bracketed(members.subspan(at + 1)));
        // The SDK's calls, such as `tick.stage.is_solid`, take a box by value.
        const bool is_method = members[at - 1].text == ".";
        for (const Tokens use : matches_of(arguments, {name}))
            if (!begins_with(use, {name, "."}) ||
                (!is_method && begins_with(use, {name, ".", "box"})))
                return true;
    }
    return false;
}

/// Where a velocity other than zero is first given to a body that nothing moves. Otherwise null.
const Token* unused_velocity_in(const StructText& type) {
    const auto calls = [&](const char* function) {
        return !matches_of(type.members, {function, "("}).empty();
    };
    if (type.has_base || !calls("update") ||
        std::ranges::any_of(std::array{"move", "drift", "place", "launch", "hold"}, calls))
        return nullptr;
    const std::set<std::string> bodies = references_to("Body", type.members);
    if (std::ranges::any_of(bodies,
                            [&](const std::string& name) { return may_move(type.members, name); }))
        return nullptr;
    for (const Tokens use : matches_of(type.members, {"", ".", ""})) {
        const Tokens value = use[2].text == "velocity" ? stored_value(use.subspan(1)) : Tokens{};
        const bool gives_speed = !value.empty() && !begins_with(value, {"0", ";"}) &&
                                 !begins_with(value, {"{", "}"}) &&
                                 !begins_with(value, {"{", "0", ",", "0", "}"});
        if (bodies.contains(use[0].text) && (gives_speed || use[2].text == "fall"))
            return use.data();
    }
    return nullptr;
}

} // namespace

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
    for (const SourceText& source : sources)
        for (const Tokens function : matches_of(source.tokens, {"void", "", "("})) {
            const Token& name = function[1];
            const Tokens parameters = bracketed(function.subspan(2));
            const std::string form = form_of(parameters);
            // A parameter that is `auto`, or has a type's alias, may well be right.
            const bool is_plain = std::ranges::count(form, ',') != 1 ||
                                  (!form.starts_with(',') && !form.ends_with(','));
            if (const std::string why = why_never_run(name.text, form);
                uses[name.text] == 0 && is_plain && !why.empty())
                warnings.push_back(source.message_at(name, why));
        }
    return warnings;
}

std::vector<std::string> find_unmoved_bodies(const SourceText& source) {
    std::vector<std::string> warnings;
    for (const StructText& type : structs_in(source.tokens)) {
        // A struct with no `kind` is a base, and the struct that derives from it may do the moving.
        if (matches_of(type.members, {"kind"}).empty())
            continue;
        if (const Token* body = unused_velocity_in(type))
            warnings.push_back(source.message_at(
                *body, tr("{0} sets a velocity but never moves; call {1}.move(tick.stage) after "
                          "it, or {1}.drift(tick.stage) to pass through walls",
                          base::quote(type.name), body->text)));
    }
    return warnings;
}

std::vector<std::string> find_short_colors(const SourceText& source) {
    std::vector<std::string> warnings;
    for (const char* function : {"line", "fill", "circle", "tint"})
        for (const Tokens call : matches_of(source.tokens, {".", function, "("})) {
            const Tokens arguments = bracketed(call.subspan(2));
            if (arguments.empty() || (arguments.size() > 1 && arguments.end()[-2].text != ","))
                continue;
            if (const Token& color = arguments.back();
                color.text.starts_with("0x") && color.text.size() == 8)
                warnings.push_back(source.message_at(
                    color, tr("a colour has 8 digits, of which the last two are its opacity: {}FF",
                              color.text)));
        }
    return warnings;
}

} // namespace ledgehop::host
