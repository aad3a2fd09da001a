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
    KindBehaviour(std::shared_ptr<const LibraryFile> file, std::string name, int index,
                  Activity& activity)
        : file_{std::move(file)}, name_{std::move(name)}, index_{index}, activity_{&activity} {}

    void operator()(level::Hook hook, LhCall& call) {
        activity_->enter(index_, hook, static_cast<int>(call.tick), call.count);
        if (const LhHook code = find(hook, call)) {
            const os::FloatMode mode;
            errno = 0;
            code(&call);
            if (mode.restore())
                sim::HookCall::of(&call).fail(tr_later("changed the floating-point mode"));
        }
        activity_->leave();
    }

private:
    LhHook find(level::Hook hook, LhCall& call) {
        try {
            if (hooks_[0] == nullptr)
                hooks_ = file_->load().hooks(name_);
        } catch (const LoadError& error) {
            sim::HookCall::of(&call).fail(tr_later("is in a library that {}", error.what()));
        }
        return hooks_.at(static_cast<std::size_t>(hook));
    }

    std::shared_ptr<const LibraryFile> file_;
    std::string name_;
    int index_;
    Activity* activity_;
    std::array<LhHook, level::hook_count> hooks_{};
};

} // namespace

sim::Rules make_rules(const Game& game, Activity& activity) {
    sim::Rules rules{game.level, {}};
    for (const level::KindInfo& kind : game.level->catalog.kinds)
        rules.behaviours.emplace_back(KindBehaviour{game.files.at(kind.library), kind.name,
                                                    static_cast<int>(rules.behaviours.size()),
                                                    activity});
    return rules;
}

void make_dormant(sim::World& world, const level::Catalog& catalog, std::string_view kind) {
    world.herds.at(catalog.index_of(kind).value()).dormant = true;
}

} // namespace ledgehop::host
