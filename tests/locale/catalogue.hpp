// Reads the entries of a .po or a .pot file.
#pragma once

#include "base/text.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace ledgehop::test {

/// An entry's texts keep their backslashes.
struct CatalogueEntry {
    std::string context;
    std::string english;
    std::string plural;
    std::vector<std::string> translations;
    bool is_fuzzy = false;

    std::string& field_for(std::string_view keyword_line) {
        if (keyword_line.starts_with("msgctxt"))
            return context;
        if (keyword_line.starts_with("msgid"))
            return keyword_line.starts_with("msgid_plural") ? plural : english;
        return translations.emplace_back();
    }
};

/// By context and English.
using Catalogue = std::map<std::pair<std::string, std::string>, CatalogueEntry>;

/// Takes the lines up to the next blank one.
inline CatalogueEntry take_catalogue_entry(std::string_view& text) {
    CatalogueEntry entry;
    std::string* field = &entry.english;
    for (auto line = base::take_until(text, '\n'); !line.empty();
         line = base::take_until(text, '\n')) {
        if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos)
            entry.is_fuzzy = true;
        if (line.starts_with('#'))
            continue;
        if (!line.starts_with('"'))
            field = &entry.field_for(line);
        const std::size_t start = line.find('"') + 1;
        *field += line.substr(start, line.rfind('"') - start);
    }
    return entry;
}

inline Catalogue parse_catalogue(std::string_view text) {
    Catalogue catalogue;
    while (!text.empty())
        if (const CatalogueEntry entry = take_catalogue_entry(text); !entry.english.empty())
            catalogue[{entry.context, entry.english}] = entry;
    return catalogue;
}

} // namespace ledgehop::test
