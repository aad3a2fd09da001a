// The buttons that edit a key of the session's pack.toml. Each change is saved at once.
#pragma once

#include "editor/screens/editor_session.hpp"
#include "ui/widgets.hpp"

namespace ledgehop::editor {

/// Changes the pack, and has the open stage follow.
void change_pack(EditorSession& session, const std::function<void(PackStore&)>& how);
void edit_pack_text(EditorSession& session, const std::function<void(packs::PackText&)>& how);
void undo_pack_change(EditorSession& session, bool back);

/// A key of a stage, or with no stage a key of the pack itself.
struct PackField {
    EditorSession& session;
    std::optional<std::size_t> stage;
    const char* key;

    /// `value` is TOML, or nothing to remove the key.
    void set(const std::optional<std::string>& value) const;
    void set_list(const std::vector<std::string>& texts) const;

    // An empty text, a 0 or an Off removes the key.
    [[nodiscard]] ui::Button text(const std::string& label, const std::string& value,
                                  const std::string& tip) const;
    /// Texts that are typed with commas between them.
    [[nodiscard]] ui::Button list(const std::string& label, const std::vector<std::string>& value,
                                  const std::string& tip) const;
    [[nodiscard]] ui::Button count(const std::string& label, int value,
                                   const std::string& tip) const;
    [[nodiscard]] ui::Button flag(bool value, const std::string& tip) const;
    /// Offers the TOML files in the pack's folder that `suits` takes without throwing.
    [[nodiscard]] ui::Button
    file(const std::string& label, const std::string& value, const std::string& tip,
         const std::function<void(const std::filesystem::path&)>& suits) const;
    [[nodiscard]] ui::Button tuning_file(const std::string& value, const std::string& tip) const;
};

} // namespace ledgehop::editor
