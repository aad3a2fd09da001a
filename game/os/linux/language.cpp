#include "os/language.hpp"

#include "base/messages.hpp"

#include <libintl.h>

#include <clocale>
#include <cstdlib>
#include <string_view>

namespace ledgehop::os {
namespace {

std::string first_set_of(std::initializer_list<const char*> variables) {
    for (const char* variable : variables)
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0')
            return value;
    return "";
}

/// glibc ignores LANGUAGE in the locale "C" and, from 2.39, in any that is named "C.something".
bool is_plain_locale(std::string_view name) {
    return name == "C" || name == "POSIX" || name.starts_with("C.");
}

/// The user's locale may be "C", or not generated. Every glibc has C.utf8, and also loads it under
/// a name with a slash.
void leave_plain_locale() {
    for (const char* candidate : {"", "/C.utf8", "/C.UTF-8", "en_US.UTF-8"})
        if (const char* name = std::setlocale(LC_MESSAGES, candidate);
            name != nullptr && !is_plain_locale(name))
            return;
}

} // namespace

std::string system_languages() {
    if (std::string given = first_set_of({"LEDGEHOP_LANGUAGE"}); !given.empty())
        return given;
    const std::string locale = first_set_of({"LC_ALL", "LC_MESSAGES", "LANG"});
    // As in other programs, LC_ALL=C gives English whatever LANGUAGE says.
    if (locale == "C" || locale == "POSIX")
        return "";
    return first_set_of({"LANGUAGE"}) + ":" + (is_plain_locale(locale) ? "" : locale);
}

void use_language(const std::filesystem::path& catalogues, const std::string& language) {
    bindtextdomain(base::text_domain, catalogues.c_str());
    for (const char* domain : {base::text_domain, "libc"})
        bind_textdomain_codeset(domain, "UTF-8");
    for (const char* variable : {"LANGUAGE", "LEDGEHOP_LANGUAGE"})
        setenv(variable, language.c_str(), 1);
    if (language == "en")
        std::setlocale(LC_MESSAGES, "C");
    else
        leave_plain_locale();
    textdomain(base::text_domain); // Makes gettext forget the answers that it has given.
}

} // namespace ledgehop::os
