#include "os/language.hpp"

#include "base/messages.hpp"
#include "os/windows/win32.hpp"

#include <libintl.h>

#include <algorithm>
#include <cstdlib>

namespace ledgehop::os {

std::string system_languages() {
    if (const char* given = std::getenv("LEDGEHOP_LANGUAGE"); given != nullptr && *given != '\0')
        return given;
    ULONG count = 0;
    ULONG size = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring names(size, L'\0'); // Such as "ja-JP", each with a null after it.
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size);
    std::ranges::replace(names, L'\0', L':');
    std::ranges::replace(names, L'-', L'_');
    return std::filesystem::path{names}.string();
}

void use_language(const std::filesystem::path& catalogues, const std::string& language) {
    bindtextdomain(base::text_domain, catalogues.string().c_str());
    bind_textdomain_codeset(base::text_domain, "UTF-8");
    for (const char* variable : {"LANGUAGE", "LEDGEHOP_LANGUAGE"})
        _putenv_s(variable, language.c_str());
    textdomain(base::text_domain); // Makes gettext forget the answers that it has given.
}

} // namespace ledgehop::os
