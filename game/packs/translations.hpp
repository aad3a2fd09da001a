// A pack's texts in other languages: languages/CODE.toml, with a line "text" = "translation" for
// each. They apply only as a text is shown, so no level, hash or save depends on a language.
#pragma once

#include "base/problems.hpp"
#include "packs/pack.hpp"

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace ledgehop::packs {

inline constexpr const char* languages_folder = "languages";

struct Translations {
    struct Language {
        std::filesystem::path file;
        std::map<std::string, std::string> texts;
        std::vector<base::Problem> warnings{};
    };

    std::map<std::string, Language> languages; ///< By code.
    /// The errors of files that were left out.
    std::vector<base::Problem> problems;

    /// Translates by the pack's files, or else by the game's catalogue. Other text is unchanged.
    [[nodiscard]] std::string of(const std::string& text) const;
    /// For text that printf made from `format`. A translation of the format gets the text's values,
    /// in order or as numbered by `%2$d`.
    [[nodiscard]] std::string of(const std::string& text, const std::string& format) const;
};

/// `home` is a pack, or the folder of a map that is in none.
[[nodiscard]] Translations read_translations(const std::filesystem::path& home);

/// What a pack.toml gives to show.
[[nodiscard]] std::set<std::string> texts_of(const Pack& pack);
/// The text parameters of the stage's bodies, apart from any that name a kind.
[[nodiscard]] std::set<std::string> texts_of(const level::StageMap& stage,
                                             const level::Catalog& catalog);

/// A warning for each text that a language lacks or gives other {keys}, and a note for each line
/// that translates none of them.
[[nodiscard]] std::vector<base::Problem> check_translations(const Translations& translations,
                                                            const std::set<std::string>& texts);

/// For a map that is saved elsewhere: adds the translations of these texts to the language files of
/// the new home, where those lack them. Returns the files that were written. Throws FileError.
std::vector<std::filesystem::path> carry_translations(const std::set<std::string>& texts,
                                                      const std::filesystem::path& old_home,
                                                      const std::filesystem::path& new_map);

} // namespace ledgehop::packs
