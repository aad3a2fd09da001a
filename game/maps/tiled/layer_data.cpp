#include "maps/tiled/layer_data.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "files/base64.hpp"
#include "files/inflate.hpp"
#include "maps/map_file.hpp"
#include "maps/tree/fields.hpp"

#include <boost/endian/conversion.hpp>
#include <zstd.h>

#include <algorithm>
#include <cstring>

namespace ledgehop::maps::tiled {
namespace {

bool is_blank(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\t';
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string digits{text};
    std::erase_if(digits, is_blank);
    return files::from_base64(std::move(digits));
}

bool unpack_exactly(std::string& packed, const std::string& compression, std::span<std::byte> out) {
    if (compression == "zstd")
        return ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size()) == out.size();
    if (!compression.empty())
        return files::inflate_exactly(packed, out);
    if (packed.size() == out.size())
        std::memcpy(out.data(), packed.data(), out.size());
    return packed.size() == out.size();
}

} // namespace

std::vector<std::uint32_t> LayerDecoder::parse_list(std::string_view text, std::size_t cells,
                                                    const std::string& place) {
    std::vector<std::uint32_t> gids;
    while (gids.size() <= cells && !std::ranges::all_of(text, is_blank)) {
        std::string_view word = base::take_until(text, ',');
        while (!word.empty() && is_blank(word.front()))
            word.remove_prefix(1);
        while (!word.empty() && is_blank(word.back()))
            word.remove_suffix(1);
        const std::optional<std::int64_t> gid = base::parse_whole(word);
        if (!gid || *gid < 0 || *gid > UINT32_MAX)
            problems_.fail(place, tr("has {} where a tile's number should be", base::quote(word)));
        gids.push_back(static_cast<std::uint32_t>(*gid));
    }
    return gids;
}

std::vector<std::uint32_t> LayerDecoder::decode(std::string_view text, const Coding& coding,
                                                std::size_t cells, const std::string& place) {
    const std::string& compression = coding.compression;
    if (coding.encoding == "csv")
        return parse_list(text, cells, place);
    if (coding.encoding != "base64")
        problems_.fail(place, tr("has the unknown encoding {}", base::quote(coding.encoding)));
    if (!compression.empty() && compression != "zlib" && compression != "gzip" &&
        compression != "zstd")
        problems_.fail(place, tr("has the unknown compression {}", base::quote(compression)));
    if (cells * sizeof(std::uint32_t) > unpacked_left_)
        problems_.fail(place, tr("would take the file past the limit of 64 MiB once unpacked"));
    unpacked_left_ -= cells * sizeof(std::uint32_t);

    std::optional<std::string> packed = from_base64(text);
    std::vector<std::uint32_t> gids(packed ? cells : 0);
    if (!packed || !unpack_exactly(*packed, compression, std::as_writable_bytes(std::span{gids})))
        problems_.fail(
            place,
            tr("has data that is damaged, or is not the {} tiles that its size calls for", cells));
    for (std::uint32_t& gid : gids)
        boost::endian::little_to_native_inplace(gid);
    return gids;
}

void LayerDecoder::for_each_patch(const Element& layer, const std::string& place,
                                  const std::function<void(const Patch&)>& visit) {
    // XML has the data in an element of its own.
    const Element& data = layer.child("data") != nullptr ? *layer.child("data") : layer;
    const Coding coding{data.get("encoding"), data.get("compression")};
    const auto read = [&](const Element& sized, const Element& holder, std::int64_t column,
                          std::int64_t row) {
        const std::int64_t columns =
            std::max<std::int64_t>(whole_of(sized, "width", 0, problems_), 0);
        const std::int64_t rows =
            std::max<std::int64_t>(whole_of(sized, "height", 0, problems_), 0);
        check_map_size(columns, rows, problems_);
        const auto cells = static_cast<std::size_t>(columns * rows);
        const std::string& text = holder.find("data") != nullptr ? holder.get("data") : holder.text;
        const bool is_plain = coding.encoding.empty() || !holder.gids.empty() || cells == 0;
        const std::vector<std::uint32_t> decoded =
            is_plain ? std::vector<std::uint32_t>{} : decode(text, coding, cells, place);
        const std::span<const std::uint32_t> gids = is_plain ? holder.gids : decoded;
        if (gids.size() != cells)
            problems_.fail(
                place,
                gids.size() < cells
                    ? tr("has fewer tiles than the {} x {} that its size calls for", columns, rows)
                    : tr("has more tiles than the {} x {} that its size calls for", columns, rows));
        visit({column, row, columns, gids});
    };

    const std::vector<const Element*> chunks = data.children_named("chunk", "chunks");
    for (const Element* chunk : chunks)
        read(*chunk, *chunk, whole_of(*chunk, "x", 0, problems_),
             whole_of(*chunk, "y", 0, problems_));
    // An empty layer of an infinite map has a size but no data.
    if (chunks.empty() && (!data.gids.empty() || data.find("data") != nullptr ||
                           !std::ranges::all_of(data.text, is_blank)))
        read(layer, data, 0, 0);
}

} // namespace ledgehop::maps::tiled
