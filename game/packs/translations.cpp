#include "packs/translations.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "files/languages.hpp"
#include "files/toml.hpp"
#include "files/zipped.hpp"
#include "maps/vocabulary.hpp"
#include "packs/printf_text.hpp"
#include "physics/keys.hpp"

namespace ledgehop::packs {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_translation = 4096;

std::string code_of_language_file(const fs::path& file) {
    const std::string name = file.stem().string();
    const std::vector<std::string> codes = files::language_codes(name);
    // jp is the country's code, and an easy slip.
    if (codes.empty() || codes.front().size() != name.size() || codes.front() == "jp")
        throw base::FileError{
            file, "", tr("must be named by a language's code, such as ja.toml or pt_BR.toml")};
    return codes.front();
}

Translations::Language read_language_file(const fs::path& file) {
    base::Problems problems{file};
    const files::DecodedText decoded = files::read_decoded(file);
    Translations::Language language{file, {}, decoded.warnings()};
    for (const auto& [text, value] : files::parse_toml(decoded.text, problems)) {
        const std::optional<std::string> translation = value.value_exact<std::string>();
        if (!translation)
            problems.error(files::place_of(value),
                           tr("expected \"text\" = \"translation\", but {} is given {}",
                              base::quote(text.str()), files::show(value)));
        else if (translation->size() > longest_translation)
            problems.error(
                files::place_of(value),
                tr("a translation is longer than the limit of {} bytes", longest_translation));
        else
            language.texts.emplace(text.str(), *translation);
    }
    problems.throw_if_failed();
    return language;
}

/// `home` itself, or an empty path if it is only a map's folder.
fs::path pack_at(const fs::path& home) {
    return files::is_file(home / "pack.toml") ? home : "";
}

/// Null for an empty translation too, which has yet to be written.
const std::string* translation_in(const Translations::Language& language, const std::string& text) {
    const auto found = language.texts.find(text);
    return found == language.texts.end() || found->second.empty() ? nullptr : &found->second;
}

std::string translation_line(const std::string& text, const std::string& translation) {
    return files::toml_string(text) + " = " + files::toml_string(translation);
}

void compare_key_hints(const std::string& text, const std::string& translation,
                       base::Problems& problems) {
    for (const physics::KeyInfo& key : physics::key_table)
        if (const std::string hint = "{" + std::string{key.word} + "}";
            (text.find(hint) == std::string::npos) != (translation.find(hint) == std::string::npos))
            problems.warn(base::quote(text),
                          tr("only one of the text and its translation has {}", hint));
}

} // namespace

std::string Translations::of(const std::string& text) const {
    for (const std::string& code : files::wanted_languages())
        if (const auto language = languages.find(code); language != languages.end())
            if (const std::string* translation = translation_in(language->second, text))
                return *translation;
    return files::translate_content(text);
}

std::string Translations::of(const std::string& text, const std::string& format) const {
    std::string whole = of(text);
    if (whole != text || format.empty())
        return whole;
    const std::string translated = of(format);
    return translated != format ? with_format(text, format, translated) : text;
}

Translations read_translations(const fs::path& home) {
    Translations all;
    const fs::path pack = pack_at(home);
    for (const fs::path& file : files::files_in(home / languages_folder)) {
        if (files::extension_of(file) != ".toml" || !files::is_file(file))
            continue;
        try {
            const std::string code = code_of_language_file(file);
            if (const auto [first, is_new] = all.languages.emplace(
                    code, read_language_file(maps::require_inside(pack, file)));
                !is_new)
                throw base::FileError{
                    file, "", tr("is for the same language as {}", first->second.file.string())};
        } catch (const base::FileError& error) {
            all.problems.insert(all.problems.end(), error.problems.begin(), error.problems.end());
        }
    }
    return all;
}

std::set<std::string> texts_of(const Pack& pack) {
    std::set<std::string> texts{pack.title, pack.description, pack.ending};
    texts.insert(pack.opening.begin(), pack.opening.end());
    texts.insert(pack.credits.begin(), pack.credits.end());
    for (const PackStage& stage : pack.stages)
        texts.insert({stage.title, stage.world});
    texts.erase("");
    return texts;
}

std::set<std::string> texts_of(const level::StageMap& stage, const level::Catalog& catalog) {
    // A text can also name a kind to spawn, or an exit. But a sign may well say "shop".
    const auto is_a_name = [&](const level::Placement& body, const level::ParamValue& setting) {
        const bool is_ours = catalog.libraries[catalog.at(body.kind).library].is_bundled;
        if (is_ours && body.kind == "exit")
            return true;
        return catalog.index_of(setting.text) &&
               (maps::is_sought_word(setting.text, catalog) || (is_ours && setting.name != "text"));
    };
    std::set<std::string> texts;
    for (const level::Placement& body : stage.enemies())
        for (const level::ParamValue& setting : body.settings)
            if (!setting.text.empty() && !is_a_name(body, setting))
                texts.insert(setting.text);
    return texts;
}

std::vector<base::Problem> check_translations(const Translations& translations,
                                              const std::set<std::string>& texts) {
    std::vector<base::Problem> all;
    for (const auto& [code, language] : translations.languages) {
        base::Problems problems{language.file};
        problems.add_warnings(language.warnings);
        for (const std::string& text : texts) {
            if (const std::string* translation = translation_in(language, text))
                compare_key_hints(text, *translation, problems);
            else
                problems.warn("", tr("has no translation for: {}", translation_line(text, "")));
        }
        for (const auto& [text, translation] : language.texts)
            if (!texts.contains(text))
                problems.note(base::quote(text), tr("is not a text of the pack or its maps, so it "
                                                    "is used only if a plugin says it"));
        all.insert(all.end(), problems.list().begin(), problems.list().end());
    }
    return all;
}

std::vector<fs::path> carry_translations(const std::set<std::string>& texts,
                                         const fs::path& old_home, const fs::path& new_map) {
    const fs::path home = with_its_pack({new_map, {}, {}}).look().home;
    const Translations theirs = read_translations(home);
    std::vector<fs::path> written;
    for (const auto& [code, language] : read_translations(old_home).languages) {
        const auto own = theirs.languages.find(code);
        const bool is_new = own == theirs.languages.end();
        std::string lines;
        for (const std::string& text : texts)
            if (const std::string* translation = translation_in(language, text);
                translation != nullptr && (is_new || !own->second.texts.contains(text)))
                lines += translation_line(text, *translation) + "\n";
        if (lines.empty())
            continue;
        if (!theirs.problems.empty())
            throw base::FileError{theirs.problems};
        const fs::path file =
            is_new ? home / languages_folder / (code + ".toml") : own->second.file;
        const std::string before = is_new ? "" : files::read_decoded(file).certain_text();
        if (!before.empty() && !before.ends_with('\n'))
            lines.insert(0, "\n");
        files::make_folder(maps::require_inside(pack_at(home), file).parent_path());
        files::replace_file(file, before + files::with_line_ends_of(before, lines));
        written.push_back(file);
    }
    return written;
}

} // namespace ledgehop::packs
