#pragma once

#include "base/limits.hpp"
#include "maps/tree/element.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace ledgehop::maps::tiled {

/// A rectangle of a tile layer: the whole of it, or one chunk of an infinite map.
struct Patch {
    std::int64_t column = 0;
    std::int64_t row = 0;
    std::int64_t columns = 0;
    std::span<const std::uint32_t> gids; ///< Row by row, with their flag bits.
};

/// Decodes the tile layers of one map, within one budget for all that it unpacks.
class LayerDecoder {
public:
    explicit LayerDecoder(base::Problems& problems) : problems_{problems} {}

    /// Throws FileError. `place` names the layer.
    void for_each_patch(const Element& layer, const std::string& place,
                        const std::function<void(const Patch&)>& visit);

private:
    struct Coding {
        std::string encoding;
        std::string compression;
    };

    std::vector<std::uint32_t> decode(std::string_view text, const Coding& coding,
                                      std::size_t cells, const std::string& place);
    std::vector<std::uint32_t> parse_list(std::string_view text, std::size_t cells,
                                          const std::string& place);

    base::Problems& problems_;
    std::size_t unpacked_left_ = base::max_file_bytes;
};

} // namespace ledgehop::maps::tiled
