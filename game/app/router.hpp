#pragma once

#include "app/launch.hpp"

#include <optional>

namespace ledgehop::app {

/// The ways from one screen to another, so that a screen need not know how the next is made.
class Router {
public:
    virtual void show_title() = 0;
    /// Selects `stage`, or else the first stage that must still be cleared.
    virtual void show_stage_select(const ListedPack& pack, std::optional<std::size_t> stage) = 0;
    /// If the stage cannot be loaded, this says why and stays on the current screen.
    virtual void start_stage(const StageChoice& stage) = 0;
    /// Plays a stage over the current screen, or watches a replay of it. Throws if it cannot load.
    virtual void push_stage(const StageChoice& stage,
                            const std::optional<saves::Replay>& replay) = 0;
    /// Throws if the launch's map cannot be loaded.
    virtual void open_editor() = 0;
    /// Opens a new stage in the editor, as a copy of this one. Throws if it cannot be loaded.
    virtual void edit_copy(const StageChoice& stage) = 0;

protected:
    ~Router() = default;
};

} // namespace ledgehop::app
