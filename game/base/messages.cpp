#include "base/messages.hpp"

#include <fmt/args.h>
#include <libintl.h>

namespace ledgehop::base {
namespace {

/// A slip in a translation must not hide the message.
std::string fill_in(const char* translation, const char* english, fmt::format_args arguments) {
    try {
        return fmt::vformat(translation, arguments);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, arguments);
    }
}

} // namespace

std::string translate(const char* english, fmt::format_args arguments) {
    return fill_in(dgettext(text_domain, english), english, arguments);
}

std::string translate(const char* one, const char* many, std::uint64_t count,
                      fmt::format_args arguments) {
    const char* translated = dngettext(text_domain, one, many, static_cast<unsigned long>(count));
    return fill_in(translated, count == 1 ? one : many, arguments);
}

std::string Phrase::text() const {
    return dgettext(text_domain, english);
}

Message Message::verbatim(std::string text) {
    Message message;
    message.words_ = std::move(text);
    return message;
}

std::string Message::spell_out(bool translated) const {
    if (!is_ours_)
        return words_;
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Message& argument : arguments_)
        arguments.push_back(argument.spell_out(translated));
    return translated ? translate(words_.c_str(), arguments) : fmt::vformat(words_, arguments);
}

} // namespace ledgehop::base
