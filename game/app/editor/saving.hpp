// Saving and leaving, with the questions that keep work from being lost.
#pragma once

#include "app/editor/desk.hpp"
#include "app/editor/widgets.hpp"

namespace ledgehop::app {

// `then` is done only once the map is saved.
void save(Desk& desk, const Deed& then = {});
void save_as(Desk& desk, const Deed& then = {});

/// Asks first, exactly if the map differs from its file. `go` should take the editor off the stack.
void leave_for(Desk& desk, const Deed& go);

/// Where maps go that have no other place. Throws FileError.
[[nodiscard]] std::filesystem::path own_maps_folder(const App& app);

} // namespace ledgehop::app
