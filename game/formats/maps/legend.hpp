#pragma once

#include "formats/maps/vocabulary.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace ledgehop::formats {

/// A map's own names for the words of our vocabulary. They win over the built-in meanings.
class Legend {
public:
    /// Returns false if the name has a meaning already.
    bool add(const std::string& name, const Meaning& meaning);

    /// Takes the other's meanings for the names that have none.
    void fall_back_on(Legend other);

    /// By a layer's name, a class or a cell. The exact spelling is preferred, but letter case and
    /// spaces need not match.
    [[nodiscard]] const Meaning* find(std::string_view name) const;
    /// By a character of a text map, where case matters.
    [[nodiscard]] const Meaning* find_exact(std::string_view name) const;

private:
    std::map<std::string, Meaning, std::less<>> exact_;
    std::map<std::string, Meaning, std::less<>> normalized_;
};

/// `file` names the text in messages. Throws FileError.
[[nodiscard]] Legend parse_legend(std::string_view text, const std::filesystem::path& file,
                                  const level::Catalog& catalog);

} // namespace ledgehop::formats
