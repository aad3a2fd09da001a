// What the editor's keys do. The list on the screen is made from the same table.
#pragma once

#include "base/messages.hpp"
#include "editor/screens/editor_session.hpp"

namespace ledgehop::editor {

struct EditorCommand {
    /// "Ctrl+Shift+S": the modifiers, and then the key's id.
    std::string_view keys;
    /// Empty for a second key of a command, which is not listed.
    base::Phrase label;
    void (*run)(EditorSession&);
    bool repeats = false;
};

/// Null if the keys are bound to no command.
[[nodiscard]] const EditorCommand* command_for(std::string_view keys);
/// Finishes any drag, and then runs the command.
void run_command(EditorSession& session, const EditorCommand& command);

/// The editor's help, as pairs of a key or gesture and its effect.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> editor_help();

} // namespace ledgehop::editor
