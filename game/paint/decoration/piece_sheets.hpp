#pragma once

#include "base/problems.hpp"
#include "maps/decoration/piece_files.hpp"
#include "paint/art.hpp"

#include <map>

namespace ledgehop::paint {

/// The longest side of a piece's frame, in px of its picture.
inline constexpr int largest_piece = 256;

/// The frame of an animated piece at that tick.
[[nodiscard]] inline Rect piece_frame(const Sheet& sheet, int time) {
    constexpr int ticks_a_frame = 10;
    return sheet.at(time / ticks_a_frame % sheet.count());
}

/// Throws std::runtime_error unless the picture suits a wall or a prop of that layer.
void require_piece_size(const maps::PieceFile& piece, maps::DecorLayer layer, Size picture);

/// The pictures of the walls and props that a look can use. Each is loaded into the atlas when it
/// is first asked for.
class PieceSheets {
public:
    /// `art` must outlive this object, which is invalid once `art` has made room.
    PieceSheets(Art& art, maps::MapLook look) : art_{&art}, look_{std::move(look)} {}

    [[nodiscard]] const std::vector<maps::PieceFile>& files(maps::DecorLayer layer) const;
    /// Nothing if the piece has no picture that can be used.
    [[nodiscard]] const std::optional<Sheet>& find(maps::DecorLayer layer,
                                                   const std::string& name) const;

    /// Why pieces that were asked for cannot be drawn. Each reason is given once.
    [[nodiscard]] std::vector<std::string> take_problems() const { return problems_.take(); }

private:
    struct Folder {
        std::optional<std::vector<maps::PieceFile>> files;
        std::map<std::string, std::optional<Sheet>> sheets;
    };

    [[nodiscard]] Folder& folder_of(maps::DecorLayer layer) const {
        return layer == maps::DecorLayer::walls ? walls_ : props_;
    }
    [[nodiscard]] Sheet load(maps::DecorLayer layer, const std::string& name) const;

    Art* art_;
    maps::MapLook look_;
    mutable Folder walls_;
    mutable Folder props_;
    mutable base::ProblemQueue problems_;
};

} // namespace ledgehop::paint
