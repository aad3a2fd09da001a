#include "files/base64.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <algorithm>

namespace ledgehop::files {

namespace iterators = boost::archive::iterators;

std::string to_base64(std::string_view bytes) {
    using Base64Encoder =
        iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
    return {Base64Encoder{bytes.data()}, Base64Encoder{bytes.data() + bytes.size()}};
}

std::optional<std::string> from_base64(std::string digits) {
    using Base64Decoder =
        iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    digits.erase(digits.find_last_not_of('=') + 1);
    if (digits.find('=') != std::string::npos) // The decoder would take = for a zero.
        return std::nullopt;
    std::string bytes(digits.size() * 6 / 8, '\0');
    try {
        std::copy_n(Base64Decoder{digits.c_str()}, bytes.size(), bytes.begin());
    } catch (const iterators::dataflow_exception&) {
        return std::nullopt;
    }
    return bytes;
}

} // namespace ledgehop::files
