#include "editor/screens/autosave.hpp"

#include "base/messages.hpp"

#include <utility>

namespace ledgehop::editor {

void Autosave::tick(int version, bool has_unsaved_work) {
    constexpr int ticks_between_drafts = 90;
    if (draft_.is_writing())
        return;
    try {
        if (draft_.wait() && !std::exchange(problem_, "").empty())
            notices_.tell(tr("Unsaved work is being backed up again"));
        if (drafted_version_ == version || ++ticks_undrafted_ < ticks_between_drafts)
            return;
        ticks_undrafted_ = 0;
        drafted_version_ = version;
        if (has_unsaved_work) {
            start_writing();
        } else {
            draft_.discard();
            problem_.clear();
        }
    } catch (const std::runtime_error& error) {
        drafted_version_ = -1; // The draft is then tried again.
        if (std::exchange(problem_, error.what()) != error.what())
            notices_.warn(tr("{}. Your unsaved work cannot be backed up, so a crash would lose it",
                             error.what()));
    }
}

void Autosave::write_now() {
    start_writing();
    draft_.wait();
}

void Autosave::start_writing() {
    draft_.keep(document_, catalog_, {store_.files().map, store_.base()});
}

} // namespace ledgehop::editor
