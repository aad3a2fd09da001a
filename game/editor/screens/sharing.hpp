#pragma once

#include "editor/screens/editor_session.hpp"

namespace ledgehop::editor {

/// Offers a link to the stage as it is being edited. If the last playtest has cleared that stage,
/// this asks whether the run goes along as a ghost.
void share_stage(EditorSession& session);

/// Fills an empty stage with a copy of one that came by a link.
void copy_into(EditorSession& session, const app::StageChoice& stage);

} // namespace ledgehop::editor
