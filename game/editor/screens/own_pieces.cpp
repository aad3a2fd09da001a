#include "editor/screens/own_pieces.hpp"

#include "base/messages.hpp"
#include "files/files.hpp"
#include "paint/images/png.hpp"
#include "ui/file_chooser.hpp"

namespace ledgehop::editor {
namespace {

void add_own_piece(EditorSession& session, maps::DecorLayer layer,
                   const std::filesystem::path& file) {
    const maps::PieceFile piece = maps::describe_piece_file(file);
    const std::string bytes = files::read_file(file);
    paint::require_piece_size(piece, layer, paint::decode_png(bytes, file.string()).size());

    const maps::MapLook& look = session.store.map().look;
    const std::filesystem::path folder = look.home / maps::piece_folder_of(layer);
    const std::filesystem::path copy = maps::require_inside(
        session.store.files().pack, (folder / file.filename()).replace_extension(".png"));
    for (const maps::PieceFile& other : maps::piece_files(look, layer, ""))
        if (other.name == piece.name && look.read(other.file) != bytes)
            throw base::FileError{other.file, "", tr("exists already; choose another name")};
    files::make_folder(folder);
    files::replace_file(copy, bytes);
    session.reload_art();
    session.bench.choose(layer, {piece.name});
    session.palette.first_row = 0;
}

} // namespace

void ask_for_own_piece(EditorSession& session, maps::DecorLayer layer) {
    ui::open_file_chooser(session.ui, {tr("A picture, at 16 px for each cell"),
                                       session.data.launch.visible_folders,
                                       {".png"},
                                       std::bind_front(add_own_piece, std::ref(session), layer)});
}

} // namespace ledgehop::editor
