#pragma once

#include "editor/model/drafts.hpp"
#include "editor/model/map_store.hpp"
#include "ui/notices.hpp"

namespace ledgehop::editor {

/// Keeps a draft of a map's unsaved work, and tells the user when that fails.
class Autosave {
public:
    /// All but the folder must outlive this.
    Autosave(std::filesystem::path drafts, const Document& document, const MapStore& store,
             const level::Catalog& catalog, ui::Notices& notices)
        : draft_{std::move(drafts)}, document_{document}, store_{store}, catalog_{catalog},
          notices_{notices} {}

    /// Soon after `version` has changed, writes the draft in the background, or discards it if
    /// nothing is unsaved. A write that fails is tried again.
    void tick(int version, bool has_unsaved_work);
    /// Waits for the write. Throws FileError.
    void write_now();
    void discard() { draft_.discard(); }

    /// Whether the last write that `tick` started failed.
    [[nodiscard]] bool is_failing() const { return !problem_.empty(); }

private:
    void start_writing();

    Draft draft_;
    const Document& document_;
    const MapStore& store_;
    const level::Catalog& catalog_;
    ui::Notices& notices_;
    int drafted_version_ = 0;
    int ticks_undrafted_ = 0;
    std::string problem_;
};

} // namespace ledgehop::editor
