#include "files/languages.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "os/language.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include <algorithm>

namespace ledgehop::files {
namespace {

struct LanguageState {
    std::filesystem::path catalogues;
    std::string of_the_system;
    std::string chosen;
    std::vector<std::string> wanted{english};
};

/// The state is global, as gettext's own is.
LanguageState& language_state() {
    static LanguageState only;
    return only;
}

bool has_catalogue(const std::string& code) {
    std::error_code ignored;
    return std::filesystem::exists(language_state().catalogues / code / "LC_MESSAGES" /
                                       (std::string{base::text_domain} + ".mo"),
                                   ignored);
}

bool is_code_part(std::string_view part, std::size_t longest) {
    return part.size() >= 2 && part.size() <= longest &&
           part.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
}

} // namespace

void follow_system_language(std::filesystem::path catalogues) {
    language_state().catalogues = std::move(catalogues);
    language_state().of_the_system = os::system_languages();
    choose_language("");
}

void choose_language(std::string code) {
    LanguageState& now = language_state();
    now.chosen = std::move(code);
    now.wanted = language_codes(now.chosen.empty() ? now.of_the_system : now.chosen);
    now.wanted.emplace_back(english);
    const auto spoken = std::ranges::find_if(
        now.wanted, [](const std::string& each) { return each == english || has_catalogue(each); });
    now.wanted.erase(spoken + 1, now.wanted.end());
    os::use_language(now.catalogues, now.wanted.back());
}

const std::string& chosen_language() {
    return language_state().chosen;
}

std::vector<std::string> offered_languages() {
    std::vector<std::string> codes{english};
    std::error_code missing;
    for (const auto& folder :
         std::filesystem::directory_iterator{language_state().catalogues, missing})
        if (std::string code = folder.path().filename().string(); has_catalogue(code))
            codes.push_back(std::move(code));
    std::sort(codes.begin() + 1, codes.end());
    return codes;
}

const std::vector<std::string>& wanted_languages() {
    return language_state().wanted;
}

std::vector<std::string> language_codes(std::string_view list) {
    std::vector<std::string> codes;
    while (!list.empty()) {
        const std::string_view locale = base::take_until(list, ':');
        const std::string name =
            boost::to_lower_copy(std::string{locale.substr(0, locale.find_first_of(".@"))});
        const std::string language = name.substr(0, name.find_first_of("_-"));
        if (!is_code_part(language, 3))
            continue;
        if (const std::string region = name.substr(std::min(language.size() + 1, name.size()));
            is_code_part(region, 2))
            codes.push_back(language + "_" + boost::to_upper_copy(region));
        codes.push_back(language);
    }
    return codes;
}

std::string translate_content(const std::string& text) {
    // This is how gettext looks up a msgid with a msgctxt.
    const std::string key = "content\4" + text;
    const std::string found = base::Phrase{key.c_str()}.text();
    return key.starts_with(found) ? text : found;
}

} // namespace ledgehop::files
