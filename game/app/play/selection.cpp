#include "app/play/selection.hpp"

#include "base/messages.hpp"
#include "maps/tuning_writer.hpp"
#include "view/inspector.hpp"
#include "view/screen.hpp"

#include <cmath>

namespace ledgehop::app {

Selection::Selection(const session::Attempt& attempt, const session::LiveTuning& tuning, Id id)
    : attempt_{&attempt}, tuning_{&tuning}, trail_{attempt, id} {
    if (const std::optional<sim::Slot> slot = sim::find_enemy(attempt.world(), id))
        kind_ = attempt.level().catalog.kinds[slot->kind].name;
    refresh();
}

void Selection::refresh() {
    values_ = session::values_of(attempt_->level(), kind_);
    ranges_ = std::vector<SliderRange>(values_.begin(), values_.end());
    is_dragging_ = false;
    change_.reset();
    first_shown_ = 0;
    choose(chosen_);
}

void Selection::choose(std::size_t slider) {
    constexpr std::size_t below = view::TuningPanel::most_sliders - 1;
    chosen_ = std::min(slider, std::max<std::size_t>(values_.size(), 1) - 1);
    first_shown_ = std::clamp(first_shown_, std::max(chosen_, below) - below, chosen_);
}

bool Selection::click(Point pixel) {
    const view::TuningPanel shown = panel();
    if (const std::optional<std::size_t> slider = shown.slider_at(pixel)) {
        choose(*slider);
        is_dragging_ = shown.is_over_tracks(pixel);
        has_dragged_ = false;
        point(pixel);
    }
    return view::is_over(pixel, shown.box());
}

void Selection::point(Point pixel) {
    if (is_dragging_)
        move_chosen_to(ranges_[chosen_].value_at(panel().part_at(pixel)));
}

void Selection::release() {
    // At an end of its track, the next drag can go further.
    if (!values_.empty() && !ranges_[chosen_].has_room_about(values_[chosen_].value))
        ranges_[chosen_] = SliderRange{values_[chosen_]};
    is_dragging_ = false;
}

bool Selection::press(const Press& press) {
    const bool is_wheel = press.control.id.empty();
    if (values_.empty() || is_dragging_)
        return false;
    if (press.is(Action::previous_slider) || (is_wheel && press.is(Action::up))) {
        choose(std::max<std::size_t>(chosen_, 1) - 1);
    } else if (press.is(Action::next_slider) || (is_wheel && press.is(Action::down))) {
        choose(chosen_ + 1);
    } else if (press.is(Action::less) || press.is(Action::more)) {
        has_dragged_ = false;
        move_chosen_to(
            ranges_[chosen_].stepped(values_[chosen_].value, press.is(Action::more) ? 1 : -1));
        release();
    } else {
        return false;
    }
    return true;
}

void Selection::move_chosen_to(double value) {
    if (std::exchange(values_[chosen_].value, value) != value)
        change_ = {values_[chosen_],
                   !std::exchange(has_dragged_, true) || (change_ && change_->is_first_of_drag)};
}

bool Selection::has_own_value(const std::string& param) const {
    const sim::World& world = attempt_->world();
    const std::optional<sim::Slot> slot = sim::find_enemy(world, trail_.id());
    return slot && std::ranges::count(sim::settings_of(world, *slot, attempt_->level()), param,
                                      &level::ParamValue::name) > 0;
}

std::vector<view::Series> Selection::plots() const {
    constexpr std::size_t most_plots = 5;
    const std::vector<double> empty(session::Trail::ticks, NAN);
    std::vector<view::Series> plots{{"vx", empty}, {"vy", empty}};
    for (const session::Sample& sample : trail_.samples()) {
        const auto place =
            static_cast<std::size_t>(sample.tick - attempt_->tick() + session::Trail::ticks - 1);
        if (place >= empty.size())
            continue;
        plots[0].values[place] = sample.velocity.x;
        plots[1].values[place] = sample.velocity.y;
        for (const auto& [name, value] : sample.watches) {
            auto plot =
                std::ranges::find(plots.begin() + 2, plots.end(), name, &view::Series::name);
            if (plot == plots.end() && plots.size() < most_plots)
                plot = plots.insert(plots.end(), {name, empty});
            if (plot != plots.end())
                plot->values[place] = value;
        }
    }
    return plots;
}

view::TuningPanel Selection::panel() const {
    view::TuningPanel panel{{left_, 48},  kind_.empty() ? tr("The player") : tr("Every {}", kind_),
                            {},           chosen_,
                            first_shown_, plots()};
    for (std::size_t index = 0; index < values_.size(); ++index) {
        const maps::TuningValue& value = values_[index];
        const bool is_changed =
            std::ranges::any_of(tuning_->changes(), [&](const maps::TuningValue& change) {
                return change.kind == kind_ && change.param.name == value.param.name;
            });
        panel.sliders.push_back({value.param.name, maps::spell(value),
                                 ranges_[index].part_for(value.value), is_changed,
                                 has_own_value(value.param.name)});
    }
    return panel;
}

void Selection::draw_marks(paint::Canvas& canvas, const view::Inspected& seen) const {
    std::vector<Point> path;
    for (const session::Sample& sample : trail_.samples())
        path.push_back(sample.center);
    view::draw_selection(canvas, seen, trail_.id(), path);
}

void Selection::draw_panels(paint::Canvas& canvas, paint::Font& font, const view::Inspected& seen,
                            int left, bool is_frozen) {
    left_ = left;
    panel().draw(canvas, font);
    if (is_frozen)
        view::draw_inspector(canvas, font, seen, trail_.id(), left + view::TuningPanel::width + 8);
}

} // namespace ledgehop::app
