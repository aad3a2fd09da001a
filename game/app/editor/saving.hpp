// Saving and leaving, with the questions that keep work from being lost.
#pragma once

#include "app/editor/editor_session.hpp"
#include "app/editor/widgets.hpp"

namespace ledgehop::app {

// `then` is done only once the map is saved.
void save(EditorSession& desk, const Callback& then = {});
void save_as(EditorSession& desk, const Callback& then = {});

/// Asks first, exactly if the map differs from its file. `go` should take the editor off the stack.
void leave_for(EditorSession& desk, const Callback& go);

/// Where maps go that have no other place. Throws FileError.
[[nodiscard]] std::filesystem::path own_maps_folder(const App& app);

} // namespace ledgehop::app
