#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ledgehop::sim {

/// A range of a longer text, which spares a tick from allocating for each string.
struct TextSpan {
    std::uint32_t offset = 0;
    std::uint32_t length = 0;

    [[nodiscard]] static TextSpan append(std::string& text, std::string_view words) {
        const TextSpan span{static_cast<std::uint32_t>(text.size()),
                            static_cast<std::uint32_t>(words.size())};
        text += words;
        return span;
    }

    [[nodiscard]] std::string_view in(std::string_view text) const {
        return text.substr(offset, length);
    }

    friend bool operator==(TextSpan, TextSpan) = default;
};

} // namespace ledgehop::sim
