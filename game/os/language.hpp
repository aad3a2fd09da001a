#pragma once

#include <filesystem>
#include <string>

namespace ledgehop::os {

/// The user's languages, best first and separated by colons, as in "ja_JP.UTF-8:en". May be empty.
/// The variable LEDGEHOP_LANGUAGE, if not empty, overrides the system's setting.
[[nodiscard]] std::string system_languages();

/// From now on gettext answers in UTF-8 from `catalogues`/`language`/LC_MESSAGES/ledgehop.mo; for
/// "en", from none. Processes that are started later get `language` as their LEDGEHOP_LANGUAGE.
/// How numbers are read and written does not change.
void use_language(const std::filesystem::path& catalogues, const std::string& language);

} // namespace ledgehop::os
