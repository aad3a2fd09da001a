#include "os/language.hpp"

#include "base/messages.hpp"

#include <libintl.h>

#include <clocale>

namespace ledgehop::os {

void use_system_language(const std::filesystem::path& catalogues) {
    bindtextdomain(base::text_domain, catalogues.c_str());
    for (const char* domain : {base::text_domain, "libc"})
        bind_textdomain_codeset(domain, "UTF-8");
    // Only messages: how numbers are read and written must not depend on the user.
    std::setlocale(LC_MESSAGES, "");
    // Each catalogue has a header under the empty text. With none, the system's own messages stay
    // in English too.
    if (*dgettext(base::text_domain, "") == '\0')
        std::setlocale(LC_MESSAGES, "C");
}

} // namespace ledgehop::os
