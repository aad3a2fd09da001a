#include "physics/keys.hpp"

namespace ledgehop::physics {

std::vector<std::string_view> words_of(Input input) {
    std::vector<std::string_view> words;
    for (const KeyInfo& key : key_table)
        if (key.held != nullptr && input.*key.held)
            words.push_back(key.word);
    return words;
}

Input input_of(std::string_view word) {
    Input input;
    for (const KeyInfo& key : key_table)
        if (key.held != nullptr)
            input.*key.held = key.word == word;
    return input;
}

std::uint32_t bits_of(Input input) {
    input.retry = false;
    std::uint32_t bits = 0;
    for (std::size_t row = 0; row < key_table.size(); ++row)
        if (const auto held = key_table.at(row).held; held != nullptr && input.*held)
            bits |= 1U << row;
    return bits;
}

Input either(Input a, Input b) {
    for (const KeyInfo& key : key_table)
        if (key.held != nullptr && b.*key.held)
            a.*key.held = true;
    return a;
}

} // namespace ledgehop::physics
