// Which language the process speaks. A language is named by its code, such as "ja" or "pt_BR".
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::files {

/// The language of our sources, which needs no catalogue.
inline constexpr const char* english = "en";

/// The folder has a CODE/LC_MESSAGES/ledgehop.mo for each language. Until this is called, all is in
/// English.
void follow_system_language(std::filesystem::path catalogues);

/// Takes effect at once. An empty code follows the system's language again.
void choose_language(std::string code);
[[nodiscard]] const std::string& chosen_language();

/// English, and each language that has a catalogue.
[[nodiscard]] std::vector<std::string> offered_languages();

/// The user's languages, best first. The last is the game's language; a pack may have a better one.
[[nodiscard]] const std::vector<std::string>& wanted_languages();

/// "pt-br.UTF-8:ja" gives pt_BR, pt and ja. What is no code is left out.
[[nodiscard]] std::vector<std::string> language_codes(std::string_view list);

/// Translates a title, a sign or a summary of a bundled pack or plugin. Other text is unchanged.
[[nodiscard]] std::string translate_content(const std::string& text);

} // namespace ledgehop::files
