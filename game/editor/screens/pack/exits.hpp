#pragma once

#include "editor/screens/editor_session.hpp"
#include "ui/widgets.hpp"

namespace ledgehop::editor {

/// Shows which stage of the pack a stage's exit opens, and offers the others or a new hidden one.
[[nodiscard]] ui::Button exit_button(EditorSession& session, std::size_t stage,
                                     const std::string& name);

} // namespace ledgehop::editor
