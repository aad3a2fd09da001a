// What every hook can know. Tick and Canvas both have all of this.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/detail/cast.hpp>
#include <ledgehop/others.hpp>
#include <ledgehop/stage.hpp>

namespace ledgehop::detail {

class Senses {
public:
    explicit Senses(LhCall& call)
        : stage{call}, player{call}, number{static_cast<int>(call.tick)}, call_{&call} {}
    Senses(const Senses&) = delete;
    Senses& operator=(const Senses&) = delete;

    const Stage stage;
    /// With two players, this is the one who touched, stomped or owns the body, or whom it holds or
    /// carries, or else the nearer. What the hook asks for goes to the same player.
    const LivePlayer player;
    const int number; ///< The tick, from 1; 0 while the stage is being set up.

    [[nodiscard]] Id id() const { return host().id(call_); }
    /// The enemy that spawned this one, or 0 for an enemy from the map.
    [[nodiscard]] Id parent() const { return host().parent(call_); }

    /// The body's first centre: where the map placed it, or where it was spawned.
    [[nodiscard]] Point home() const { return from_c(host().home(call_)); }

    /// One enemy by id. The result tests false if that enemy was not alive at the tick's start.
    [[nodiscard]] Other enemy(Id which) const {
        const LhEnemy* found = host().enemy(call_, which);
        return found != nullptr ? Other{*found} : Other{};
    }

    /// The other enemies that overlapped `area` at the tick's start.
    [[nodiscard]] Others enemies_in(Rect area) const {
        uint32_t count = 0;
        const LhEnemy* const* first = host().enemies_in(call_, to_c(area), &count);
        return {first, count};
    }

    /// The other enemies of that kind, as of the tick's start.
    [[nodiscard]] Others enemies_of(const char* kind) const {
        uint32_t count = 0;
        const LhEnemy* const* first = host().enemies_of(call_, kind, &count);
        return {first, count};
    }

    /// The living enemies that this one had spawned by the tick's start.
    [[nodiscard]] Others helpers() const {
        uint32_t count = 0;
        const LhEnemy* const* first = host().helpers(call_, &count);
        return {first, count};
    }

    /// The number that an enemy has published under that name, or else the value that it was given
    /// for its parameter of that name, or else 0.
    [[nodiscard]] float number_of(Id which, const char* name) const {
        return static_cast<float>(host().number_of(call_, which, name));
    }

    /// A signal is one of 64 flags, numbered from 0, that all enemies share. This reads the flag as
    /// it was at the tick's start.
    [[nodiscard]] bool signal(int channel) const { return host().signal(call_, channel); }

    /// The player's tuning, by the names of a tuning file: `tick.tuning().jump_speed`. It is not
    /// multiplied by the factors of `tune_player`.
    [[nodiscard]] LhTuning tuning() const { return *host().tuning(call_); }

    /// In `draw`, what the camera really shows. A run must not depend on the camera, so other hooks
    /// get 960 x 540 px around the player, within the map or the arena.
    [[nodiscard]] Rect view() const { return from_c(host().view(call_)); }

    /// The sine of an angle in whole turns. Unlike `std::sin`, the result has the same bits
    /// everywhere.
    [[nodiscard]] float sine(float turns) const { return host().sine(turns); }

    /// The number of the player to whom this body belongs, or 0. See `belong_to`.
    [[nodiscard]] int owner() const { return host().owner(call_); }
    /// Whether `copy_for_each_player` made this body.
    [[nodiscard]] bool is_copy() const { return host().is_copy(call_); }

    /// Whether a player who is in play overlaps `area`.
    [[nodiscard]] bool any_player_in(Rect area) const {
        bool found = false;
        visit_players(*this,
                      [&](const Senses& each) { found = found || area.overlaps(each.player.box); });
        return found;
    }

protected:
    template <class Context, class Visit>
    void visit_players(Context& self, Visit visit) const {
        if (player.count == 1)
            return visit(self);
        const LhPlayer* const own = call_->player;
        for (int each = 1; each <= LH_MAX_PLAYERS; ++each) {
            call_->player = host().act_for(call_, each);
            Context context{*call_};
            visit(context);
        }
        host().act_for(call_, player.number);
        call_->player = own;
    }

    [[nodiscard]] const LhHost& host() const { return *call_->host; }

    LhCall* call_;
};

} // namespace ledgehop::detail
