#include "os/encodings.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

namespace ledgehop::os {

std::optional<std::string> to_utf8(std::string& bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    std::string text;
    std::array<char, 65536> block{};
    char* in = bytes.data();
    std::size_t in_left = bytes.size();
    for (bool going = true; going && in_left > 0;) {
        char* out = block.data();
        std::size_t out_left = block.size();
        going = iconv(converter, &in, &in_left, &out, &out_left) != SIZE_MAX || errno == E2BIG;
        text.append(block.data(), out);
    }
    iconv_close(converter);
    return in_left == 0 ? std::optional{std::move(text)} : std::nullopt;
}

} // namespace ledgehop::os
