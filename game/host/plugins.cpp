#include "host/plugins.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "sim/api/hook_call.hpp"

namespace ledgehop::host {
namespace {

/// Calls one kind's hooks, and records each call in the Activity, so that a crash can be blamed on
/// the right kind.
class KindBehaviour {
public:
    KindBehaviour(const Game& game, std::size_t index, Activity& activity)
        : file_{game.files.at(game.level->catalog.kinds[index].library)},
          name_{game.level->catalog.kinds[index].name}, index_{static_cast<int>(index)},
          is_strict_{game.is_strict}, activity_{&activity} {}

    void operator()(level::Hook hook, LhCall& call) {
        activity_->enter(index_, hook, static_cast<int>(call.tick), call.count);
        if (library_ != nullptr || load(call))
            library_->run(index_in_library_, hook, call);
        if (activity_->is_watched && os::may_have_threads()) [[unlikely]]
            activity_->claim_new_threads();
        activity_->leave();
    }

private:
    /// Loads the kind's library. On failure, fails the call and returns false.
    bool load(LhCall& call) {
        try {
            Library& library = file_->load();
            const std::vector<level::KindInfo>& kinds = library.description().kinds;
            const level::KindInfo* kind = base::find_named(kinds, name_);
            if (kind == nullptr)
                throw LoadError{tr_later("no longer offers the kind {}", base::quote(name_))};
            if (is_strict_ && activity_->is_watched)
                library.forbid_unrepeatable_calls();
            library_ = &library;
            index_in_library_ = static_cast<std::size_t>(kind - kinds.data());
        } catch (const LoadError& error) {
            sim::HookCall::of(&call).fail(tr_later("is in a library that {}", error.reason));
        }
        return library_ != nullptr;
    }

    std::shared_ptr<const LibraryFile> file_;
    std::string name_;
    int index_;
    bool is_strict_;
    Activity* activity_;
    Library* library_ = nullptr;
    std::size_t index_in_library_ = 0;
};

} // namespace

sim::Rules make_rules(const Game& game, Activity& activity) {
    sim::Rules rules{game.level, {}};
    for (std::size_t kind = 0; kind < game.level->catalog.kinds.size(); ++kind)
        rules.behaviours.emplace_back(KindBehaviour{game, kind, activity});
    return rules;
}

} // namespace ledgehop::host
