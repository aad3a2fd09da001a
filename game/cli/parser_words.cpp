#include "cli/parser_words.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace ledgehop::cli {
namespace {

/// CLI11's errors name their option only in their text.
std::string reword(const CLI::ParseError& error, const CLI::App& level) {
    const std::string sort = error.get_name();
    const std::string text = error.what();
    for (const CLI::Option* option : level.get_options()) {
        const std::string name = option->get_name();
        if (sort == "RequiredError" && option->get_required() && option->empty())
            return tr("{} is required", name);
        if (sort == "RequiresError" && text.starts_with(name + " "))
            return tr("{} requires {}", name, (*option->get_needs().begin())->get_name());
        if (sort == "ArgumentMismatch" && text.starts_with(name + ":"))
            return tr("{} takes one value", name);
        if (sort == "ConversionError" && text.find(name + " ") != std::string::npos)
            return tr("{} cannot take that value", name);
    }
    return sort == "RequiredError" ? tr("a command is required") : text;
}

base::Message nearest_word(const CLI::App& level, const std::string& word) {
    std::vector<std::string> known;
    if (word.starts_with('-')) {
        for (const CLI::Option* option : level.get_options())
            if (option->nonpositional())
                known.push_back(option->get_name());
    } else {
        for (const CLI::App* each : level.get_subcommands({}))
            known.push_back(each->get_name());
    }
    return known.empty() ? base::Message{} : base::suggest(word, known);
}

} // namespace

void translate_help(CLI::App& app) {
    // CLI11's later versions have the labels in capitals.
    for (const auto& [label, text] : {std::pair{"Usage", tr("Usage")},
                                      {"Positionals", tr("Arguments")},
                                      {"POSITIONALS", tr("Arguments")},
                                      {"REQUIRED", tr("REQUIRED")},
                                      {"Needs", tr("Needs")}})
        app.get_formatter()->label(label, text);
    app.get_version_ptr()->description(tr("Show the version"));
    for (std::vector<CLI::App*> left{&app}; !left.empty();) {
        CLI::App& level = *left.back();
        left.pop_back();
        level.group(tr("Commands"));
        level.get_help_ptr()->description(tr("Show this help"));
        for (CLI::Option* option : level.get_options())
            option->group(tr("Options"));
        std::ranges::copy(level.get_subcommands({}), std::back_inserter(left));
    }
}

std::string explain(const CLI::ParseError& error, const CLI::App& app) {
    const CLI::App* level = &app;
    std::string path = "ledgehop";
    while (!level->get_subcommands().empty()) {
        level = level->get_subcommands().front();
        path += " " + level->get_name();
    }
    std::string message = reword(error, *level);
    if (const std::vector<std::string> extra = level->remaining(); !extra.empty())
        message = tr("unexpected {}{}", base::quote(extra[0]), nearest_word(*level, extra[0]));
    return tr("{}; see '{} --help'", message, path);
}

} // namespace ledgehop::cli
