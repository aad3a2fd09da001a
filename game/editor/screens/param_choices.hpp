#pragma once

#include "editor/screens/editor_session.hpp"

namespace ledgehop::editor {

/// Whether the parameter's values are offered in a list.
[[nodiscard]] bool has_choices(const level::ParamInfo& param);

/// A value as its button shows it, in the user's language.
[[nodiscard]] std::string describe_value(const EditorSession& session,
                                         const level::ParamInfo& param,
                                         const level::ParamValue& value);

/// `set` gets the choice as a map would spell it.
void offer_choices(EditorSession& session, const level::KindInfo& kind,
                   const level::ParamInfo& param,
                   const std::function<void(const std::string&)>& set);

/// Asks for any value of the parameter.
void ask_for_value(EditorSession& session, const level::ParamInfo& param, const std::string& text,
                   const std::function<void(const std::string&)>& set);

} // namespace ledgehop::editor
