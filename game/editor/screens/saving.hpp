// Saving and leaving, with the questions that keep work from being lost.
#pragma once

#include "editor/screens/editor_session.hpp"
#include "ui/widgets.hpp"

namespace ledgehop::editor {

// `then` is called only once the map is saved.
void save(EditorSession& session, const ui::Callback& then = {});
void save_as(EditorSession& session, const ui::Callback& then = {});

/// Calls `go`, but first asks about saving if the map differs from its file. `go` should take the
/// editor off the stack.
void confirm_leaving(EditorSession& session, const ui::Callback& go);

/// A name for a file or a folder, with no extension. Empty for a blank title.
[[nodiscard]] std::string file_name_for(const std::string& title);

/// The folder for maps that have no other place. Throws FileError.
[[nodiscard]] std::filesystem::path own_maps_folder(const app::Launch& launch);

} // namespace ledgehop::editor
