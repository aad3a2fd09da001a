#include "os/language.hpp"

#include "base/messages.hpp"
#include "os/web/page.hpp"

#include <libintl.h>

#include <clocale>

namespace ledgehop::os {

std::string system_languages() {
    return page()["languages"].as<std::string>();
}

void use_language(const std::filesystem::path& catalogues, const std::string& language) {
    bindtextdomain(base::text_domain, catalogues.c_str());
    // musl takes any name for a locale.
    std::setlocale(LC_MESSAGES, language == "en" ? "C" : language.c_str());
    page().set("language", language);
}

} // namespace ledgehop::os
