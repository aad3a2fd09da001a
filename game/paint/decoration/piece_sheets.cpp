#include "paint/decoration/piece_sheets.hpp"

#include "base/messages.hpp"
#include "base/named.hpp"
#include "base/wording.hpp"
#include "files/files.hpp"

namespace ledgehop::paint {

void require_piece_size(const maps::PieceFile& piece, maps::DecorLayer layer, Size picture) {
    constexpr int cell = tile_size / art_scale;
    const Size frame{picture.w / piece.frames, picture.h};
    const auto refuse = [&](const std::string& rule) {
        throw std::runtime_error{
            tr("{}: is {} x {} px, but {}", piece.file.string(), picture.w, picture.h, rule)};
    };
    if (picture.w % piece.frames != 0)
        refuse(tr("its name says that {} frames stand side by side", piece.frames));
    if (frame.w > largest_piece || frame.h > largest_piece)
        refuse(tr("a wall or a prop is at most 256 x 256"));
    if (layer == maps::DecorLayer::walls && (frame.w % cell != 0 || frame.h % cell != 0))
        refuse(tr("each side of a wall must be a multiple of 16"));
}

const std::vector<maps::PieceFile>& PieceSheets::files(maps::DecorLayer layer) const {
    std::optional<std::vector<maps::PieceFile>>& listed = folder_of(layer).files;
    return listed ? *listed : listed.emplace(maps::piece_files(look_, layer, art_->assets()));
}

const std::optional<Sheet>& PieceSheets::find(maps::DecorLayer layer,
                                              const std::string& name) const {
    const auto [entry, is_new] = folder_of(layer).sheets.try_emplace(name);
    try {
        if (is_new)
            entry->second = load(layer, name);
    } catch (const std::runtime_error& error) {
        problems_.add(tr("{}; it is left out of the picture", error.what()));
    }
    return entry->second;
}

Sheet PieceSheets::load(maps::DecorLayer layer, const std::string& name) const {
    const maps::PieceFile* piece = base::find_named(files(layer), name);
    if (piece == nullptr)
        throw std::runtime_error{
            tr("there is no piece {}, which would be {}{}", base::quote(name),
               (look_.home / maps::piece_folder_of(layer) / (name + ".png")).string(),
               base::suggest_if_close(name, base::names_of(files(layer))))};
    return art_->piece(*piece, layer,
                       piece->is_own ? look_.read(piece->file) : files::read_file(piece->file));
}

} // namespace ledgehop::paint
