#include "solver/review/timing.hpp"

#include "solver/culling.hpp"
#include "solver/review/escape.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

// In ticks.
constexpr int reaction_time = 12;
constexpr int safe_after_reacting = 24;

} // namespace

PressTrial::PressTrial(Explorer& explorer, const SimulatedRun& film, int press, Standard standard)
    : explorer_{explorer}, film_{film}, press_{press},
      first_tick_{std::max(press - roomy_window, 0)} {
    const sim::World whole = film.world_at(first_tick_);
    const level::Catalog& catalog = explorer.level().catalog;
    // A jump may be pressed on the very tick of a landing.
    const bool is_in_flight =
        !film.frame(press + 1).is_settled ||
        (film.tape().pressed_at(press).jump && !film.frame(press + 2).is_settled);
    if (is_in_flight && !is_fighting(whole, find_guardians(whole, catalog)))
        flight_.emplace(explorer, film, press, standard);
    const Rect area = film.bounds(first_tick_, flight_ ? flight_->landing() : press);
    for (const int margin : margins) {
        run_up(culled_to(area, margin, whole, catalog));
        if (place_of(worlds_.back()) == film.frame(press).place && allows(0))
            break;
    }
}

void PressTrial::run_up(sim::World world) {
    worlds_.assign(1, world);
    for (int tick = first_tick_; tick < press_; ++tick) {
        explorer_.step(world, film_.tape().at(tick));
        worlds_.push_back(world);
    }
}

const sim::World& PressTrial::world_before(const Slip& slip) const {
    return worlds_.at(static_cast<std::size_t>(slip.first_change() - first_tick_));
}

Window PressTrial::window(int enough) const {
    Window found;
    bool may_be_earlier = true;
    bool may_be_later = true;
    while (found.size() < enough && (may_be_earlier || may_be_later)) {
        if (may_be_earlier && (found.early <= found.late || !may_be_later)) {
            // Nobody can press before the start, so there is no being too early for it.
            may_be_earlier = found.early >= press_ || allows(-found.early - 1);
            found.early += may_be_earlier ? 1 : 0;
        } else {
            may_be_later = allows(found.late + 1);
            found.late += may_be_later ? 1 : 0;
        }
    }
    return found;
}

bool PressTrial::allows(int by) const {
    const Slip alone{film_.tape(), press_, by, Slip::Rest::stays};
    return flight_ ? flight_->can_be_made(world_before(alone), by) : !is_fatal(by);
}

bool PressTrial::is_fatal(int by) const {
    return !survives({film_.tape(), press_, by, Slip::Rest::follows}) &&
           !survives({film_.tape(), press_, by, Slip::Rest::stays});
}

bool PressTrial::survives(const Slip& slip) const {
    sim::World world = world_before(slip);
    const int reaction = slip.press() + reaction_time;
    const int hearts = film_.frame(press_ + reaction_time + safe_after_reacting).hearts;
    if (hearts < world.player.body.health)
        return true; // The route itself is hurt here, so a slip does no worse.
    const int hearts_before = world.player.body.health;
    for (int tick = slip.first_change(); tick < reaction; ++tick)
        if (!explorer_.step(world, slip.at(tick)) || world.player.body.health < hearts_before)
            return false;
    return is_safe_plan(explorer_, world, safe_after_reacting,
                        [&](int ahead) { return slip.at(reaction + ahead); }) ||
           can_escape(explorer_, world, safe_after_reacting);
}

std::optional<Leap> PressTrial::leap() const {
    return flight_ ? std::optional{flight_->leap()} : std::nullopt;
}

std::optional<TightMoment> find_tightest(Explorer& explorer, const SimulatedRun& film) {
    std::optional<TightMoment> tightest;
    const InputSequence& tape = film.tape();
    for (int press = tape.next_press(0); press < tape.length();
         press = tape.next_press(press + 1)) {
        const int least = tightest ? tightest->window() : roomy_window;
        if (const Window window =
                PressTrial{explorer, film, press, Standard::scrambled}.window(least);
            window.size() < least)
            tightest = {press + 1, film.frame(press).place, window.early, window.late};
    }
    return tightest;
}

} // namespace ledgehop::solver
