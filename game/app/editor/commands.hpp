// What the editor's keys do. The list on the screen is made from the same table.
#pragma once

#include "app/editor/editor_session.hpp"
#include "base/messages.hpp"

namespace ledgehop::app {

struct EditorCommand {
    /// "Ctrl+Shift+S": the modifiers, and then the key's id.
    std::string_view keys;
    /// Empty for a second key of a command, which is not listed.
    base::Phrase label;
    void (*run)(EditorSession&);
    bool repeats = false;
};

/// Null if those keys do nothing.
[[nodiscard]] const EditorCommand* command_for(std::string_view keys);
/// Finishes any drag first.
void run_command(EditorSession& desk, const EditorCommand& command);

/// All that the keys and the mouse do, each as how and what.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> editor_help();

} // namespace ledgehop::app
