#include "host/plugins.hpp"

#include "base/messages.hpp"
#include "os/float_mode.hpp"
#include "sim/api/hook_call.hpp"

#include <cerrno>

namespace ledgehop::host {
namespace {

/// Calls one kind's hooks, and leaves a note of it for whoever finds the worker dead.
class KindBehaviour {
public:
    KindBehaviour(const Game& game, std::size_t index, Activity& activity)
        : file_{game.files.at(game.level->catalog.kinds[index].library)},
          name_{game.level->catalog.kinds[index].name}, index_{static_cast<int>(index)},
          is_strict_{game.is_strict}, activity_{&activity} {}

    void operator()(level::Hook hook, LhCall& call) {
        activity_->enter(index_, hook, static_cast<int>(call.tick), call.count);
        if (const LhHook code = find(hook, call)) {
            const os::FloatMode mode;
            errno = 0;
            code(&call);
            if (mode.restore())
                sim::HookCall::of(&call).fail(tr_later("changed the floating-point mode"));
        }
        if (activity_->is_watched && os::may_have_threads()) [[unlikely]]
            activity_->claim_new_threads();
        activity_->leave();
    }

private:
    LhHook find(level::Hook hook, LhCall& call) {
        try {
            if (hooks_[0] == nullptr) {
                hooks_ = file_->load().hooks(name_);
                if (is_strict_ && activity_->is_watched)
                    file_->load().forbid_unrepeatable_calls();
            }
        } catch (const LoadError& error) {
            sim::HookCall::of(&call).fail(tr_later("is in a library that {}", error.what()));
        }
        return hooks_.at(static_cast<std::size_t>(hook));
    }

    std::shared_ptr<const LibraryFile> file_;
    std::string name_;
    int index_;
    bool is_strict_;
    Activity* activity_;
    std::array<LhHook, level::hook_count> hooks_{};
};

} // namespace

sim::Rules make_rules(const Game& game, Activity& activity) {
    sim::Rules rules{game.level, {}};
    for (std::size_t kind = 0; kind < game.level->catalog.kinds.size(); ++kind)
        rules.behaviours.emplace_back(KindBehaviour{game, kind, activity});
    return rules;
}

} // namespace ledgehop::host
