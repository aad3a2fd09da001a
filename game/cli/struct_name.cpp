#include "cli/struct_name.hpp"

#include "files/files.hpp"
#include "host/building/source_text.hpp"
#include "host/folders.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace ledgehop::cli {

std::set<std::string> words_in(std::string_view source) {
    std::set<std::string> words;
    for (const host::Token& token : host::tokens_of(source))
        words.insert(token.text);
    return words;
}

std::string pascal_case(const std::string& kind) {
    std::string name;
    bool starts_word = true;
    for (const char letter : kind) {
        if (std::isalnum(letter) != 0)
            name += starts_word ? static_cast<char>(std::toupper(letter)) : letter;
        starts_word = std::isalnum(letter) == 0;
    }
    return name;
}

std::string struct_name_for(const std::string& kind, std::set<std::string> taken) {
    for (const std::filesystem::directory_entry& header :
         std::filesystem::recursive_directory_iterator{host::game_root() / "include/ledgehop"})
        if (header.is_regular_file())
            taken.merge(words_in(files::read_file(header.path())));
    const auto is_lower = [](char letter) { return std::islower(letter) != 0; };
    std::string name = pascal_case(kind);
    while (taken.contains(name) || std::ranges::none_of(name, is_lower))
        name.insert(0, "My");
    return name;
}

} // namespace ledgehop::cli
