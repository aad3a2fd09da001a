#include "cli/language_flag.hpp"

#include "base/wording.hpp"
#include "cli/commands.hpp"
#include "files/languages.hpp"
#include "os/folders.hpp"
#include "saves/settings.hpp"

#include <algorithm>
#include <optional>

namespace ledgehop::cli {
namespace {

/// The last flag wins. A flag without a value is left for the parser to refuse.
std::optional<std::string> take_language_flag(std::vector<std::string>& arguments) {
    const std::string with_value = std::string{language_flag} + "=";
    std::optional<std::string> given;
    for (auto word = arguments.begin(); word != arguments.end() && *word != "--";) {
        if (word->starts_with(with_value)) {
            given = word->substr(with_value.size());
            word = arguments.erase(word);
        } else if (*word == language_flag && word + 1 != arguments.end()) {
            given = word[1];
            word = arguments.erase(word, word + 2);
        } else {
            ++word;
        }
    }
    return given;
}

std::string offered_language_for(const std::string& given) {
    const std::vector<std::string> offered = files::offered_languages();
    const std::vector<std::string> codes = files::language_codes(given);
    const auto found = std::ranges::find_first_of(codes, offered);
    if (found == codes.end())
        throw UsageError{tr("--language: the game has no language {}{}", base::quote(given),
                            tr(" (known: {})", base::joined(offered)))};
    return *found;
}

} // namespace

void apply_language_flag(std::vector<std::string>& arguments) {
    files::choose_language(saves::stored_settings(os::user_config_folder()).language);
    if (const std::optional<std::string> given = take_language_flag(arguments))
        files::choose_language(offered_language_for(*given));
}

} // namespace ledgehop::cli
