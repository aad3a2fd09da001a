#include "files/inflate.hpp"

#include <zlib.h>

namespace ledgehop::files {

bool inflate_exactly(std::string& packed, std::span<std::byte> out) {
    constexpr int either_header = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const bool whole = inflateInit2(&stream, MAX_WBITS + either_header) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

} // namespace ledgehop::files
