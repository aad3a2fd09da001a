#include "files/hex.hpp"

#include <boost/algorithm/hex.hpp>

namespace ledgehop::files {

std::string hex_of_bytes(std::string_view bytes) {
    return boost::algorithm::hex_lower(std::string{bytes});
}

std::optional<std::string> bytes_of_hex(std::string_view text) {
    try {
        return boost::algorithm::unhex(std::string{text});
    } catch (const boost::algorithm::hex_decode_error&) {
        return std::nullopt;
    }
}

} // namespace ledgehop::files
