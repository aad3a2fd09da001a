#include "editor/screens/body_panel.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "editor/model/bodies.hpp"
#include "editor/model/labels.hpp"
#include "editor/screens/layout.hpp"
#include "editor/screens/pack/exits.hpp"
#include "editor/screens/param_choices.hpp"
#include "files/languages.hpp"
#include "ui/param_editor.hpp"

namespace ledgehop::editor {
namespace {

constexpr int body_panel_width = 278;
constexpr int body_panel_room = body_panel_width - 16;
constexpr std::size_t params_on_a_page = 12;
constexpr std::size_t most_kind_buttons = 8;

using BodyChange = std::function<void(level::Placement&, const level::KindInfo&)>;

class BodyPanel {
public:
    BodyPanel(EditorSession& session, Bodies selected)
        : session_{session}, bodies_{std::move(selected)} {
        for (const level::Placement& body : bodies_)
            ++counts_[body.kind];
        if (counts_.contains(session.edited_kind))
            only_kind_ = session.edited_kind;
        std::erase_if(bodies_, [&](const level::Placement& body) {
            return !only_kind_.empty() && body.kind != only_kind_;
        });
    }

    /// Composes the rows from `position` down, and returns where they end.
    [[nodiscard]] int compose(ui::Widgets& widgets, Point position) const {
        const level::KindInfo& kind = first_kind();
        const bool is_one_kind = counts_.size() == 1 || !only_kind_.empty();
        const std::vector<const level::ParamInfo*> params = shared_params();
        const std::size_t pages = (params.size() + params_on_a_page - 1) / params_on_a_page;
        const std::size_t first = pages > 1 ? session_.param_page % pages * params_on_a_page : 0;

        const std::string name = is_one_kind ? label_of(kind) : tr("Bodies");
        widgets.heading(bodies_.size() > 1 ? tr("{} x {}", name, bodies_.size()) : name, position,
                        body_panel_room - (pages > 1 ? 60 : 0));
        if (Point corner{position.x + body_panel_room - 56, position.y}; pages > 1)
            widgets.button(corner, {tr("More"), [&session = session_] { ++session.param_page; }},
                           56);
        position.y += 24;
        if (counts_.size() > 1)
            widgets.button_rows(position, body_panel_room, kind_buttons());
        if (is_one_kind)
            position.y +=
                widgets.paragraph(about(kind), position, body_panel_room, paint::color::silver) + 8;
        compose_facing(widgets, position);
        for (const level::ParamInfo* param :
             std::span{params}.subspan(first, std::min(params.size() - first, params_on_a_page))) {
            position.y += ui::Widgets::row_height;
            compose_param(widgets, *param, position);
        }
        position.y += ui::Widgets::row_height;
        const level::ParamInfo* exit = param_with(kind, level::ParamChoice::exit);
        if (const std::optional<std::size_t> stage = session_.stage_index();
            stage && exit != nullptr && bodies_.size() == 1)
            widgets.field(position, tr("Opens"),
                          exit_button(session_, *stage, word_of(bodies_.front(), *exit)),
                          body_panel_room - 22);
        return position.y;
    }

private:
    [[nodiscard]] const level::KindInfo& first_kind() const {
        return session_.catalog().at(bodies_.front().kind);
    }

    [[nodiscard]] std::string about(const level::KindInfo& kind) const {
        std::string text{base::cut_text(files::translate_content(kind.summary), 200)};
        if (bodies_.size() == 1 && path_param(kind) != nullptr && !comes_in_pairs(kind))
            text += tr(". Drag + to add a point to its path; right click takes one out.");
        return text;
    }

    /// The first kind's parameters that every other kind has too, with the same type and unit.
    [[nodiscard]] std::vector<const level::ParamInfo*> shared_params() const {
        std::vector<const level::ParamInfo*> shared;
        for (const level::ParamInfo& param : first_kind().params) {
            const auto has_it = [&](const auto& counted) {
                const level::ParamInfo* own =
                    base::find_named(session_.catalog().at(counted.first).params, param.name);
                return own != nullptr && own->type == param.type &&
                       own->display.unit == param.display.unit;
            };
            if (!only_kind_.empty() || std::ranges::all_of(counts_, has_it))
                shared.push_back(&param);
        }
        return shared;
    }

    [[nodiscard]] std::vector<ui::Button> kind_buttons() const {
        const auto button = [&](const std::string& label, const std::string& kind) {
            return ui::Button{label, [&session = session_, kind] { session.edited_kind = kind; },
                              "", kind == only_kind_};
        };
        std::vector<ui::Button> buttons{button(tr("All"), "")};
        for (const auto& [kind, count] : counts_)
            if (buttons.size() <= most_kind_buttons)
                buttons.push_back(
                    button(tr("{} x {}", label_of(session_.catalog().at(kind)), count), kind));
        return buttons;
    }

    /// Each change is one undo step, and throws BadWord for a value that a parameter does not take.
    [[nodiscard]] std::function<void(const BodyChange&)> changer() const {
        return [&session = session_, kind = only_kind_](const BodyChange& how) {
            session.bench.selection.change_bodies([&](level::Placement& body) {
                if (kind.empty() || body.kind == kind)
                    how(body, session.catalog().at(body.kind));
            });
        };
    }

    [[nodiscard]] std::function<void(const std::string&)> setter(const std::string& name) const {
        return [change = changer(), name](const std::string& text) {
            change([&](level::Placement& body, const level::KindInfo& kind) {
                maps::set_parameter(body, kind, name, text);
            });
        };
    }

    void compose_facing(ui::Widgets& widgets, Point position) const {
        const auto rightward =
            std::ranges::count(bodies_, Facing::right, &level::Placement::facing);
        widgets.text(tr("Facing"), position, ui::param_name_width);
        position.x += ui::param_name_width;
        widgets.button(
            position,
            {tr("left"),
             rightward > 0 ? ui::Callback{std::bind_front(setter("facing"), "left")} : [] {}, "",
             rightward == 0},
            66);
        widgets.button(position,
                       {tr("right"), std::bind_front(setter("facing"), "right"), "",
                        rightward == std::ssize(bodies_)},
                       67);
    }

    [[nodiscard]] level::ParamValue value_in(const level::Placement& body,
                                             const std::string& name) const {
        const level::KindInfo& kind = session_.catalog().at(body.kind);
        return value_of(body, kind, *base::find_named(kind.params, name), session_.tuning);
    }

    /// Each body steps from its own value, except that flags all follow the first.
    [[nodiscard]] ui::Callback stepper(const level::ParamInfo& param, double first,
                                       int steps) const {
        const std::string next = maps::spell(param, stepped(param, first, steps));
        if (param.type == level::ParamType::flag)
            return std::bind_front(setter(param.name), next);
        if (!param.is_numeric() || (bodies_.size() == 1 && next == maps::spell(param, first)))
            return {};
        return [change = changer(), &tuning = session_.tuning, name = param.name, steps] {
            change([&](level::Placement& body, const level::KindInfo& kind) {
                const level::ParamInfo& own = *base::find_named(kind.params, name);
                maps::set_parameter(
                    body, kind, name,
                    maps::spell(own, stepped(own, value_of(body, kind, own, tuning).value, steps)));
            });
        };
    }

    void compose_param(ui::Widgets& widgets, const level::ParamInfo& param, Point position) const {
        const level::ParamValue value = value_in(bodies_.front(), param.name);
        const bool is_mixed = std::ranges::any_of(bodies_, [&](const level::Placement& body) {
            return value_in(body, param.name) != value;
        });
        const bool is_given = std::ranges::any_of(bodies_, [&](const level::Placement& body) {
            return base::find_named(body.settings, param.name) != nullptr;
        });
        const auto set = setter(param.name);
        ui::ParamActions actions{
            stepper(param, value.value, -1), stepper(param, value.value, 1),
            [&session = session_, param, set,
             text = param.type == level::ParamType::text
                        ? word_of(bodies_.front(), param)
                        : maps::spell(param, value)] { ask_for_value(session, param, text, set); },
            [change = changer(), name = param.name] {
                change([&](level::Placement& body, const level::KindInfo& /*kind*/) {
                    std::erase_if(body.settings,
                                  [&](const auto& each) { return each.name == name; });
                });
            }};
        if (has_choices(param))
            actions.choose = [&session = session_, &kind = first_kind(), param, set] {
                offer_choices(session, kind, param, set);
            };
        ui::stepper_row(widgets, position,
                        {param, is_mixed ? tr("(mixed)") : describe_value(session_, param, value),
                         is_given, label_of(param),
                         is_mixed ? "" : files::translate_content(param.display.unit)},
                        actions);
    }

    EditorSession& session_;
    Bodies bodies_;
    std::map<std::string, int> counts_; ///< Of all the selected bodies, by kind.
    std::string only_kind_;             ///< Empty unless the panel is narrowed to one kind.
};

} // namespace

void compose_body_panel(ui::Widgets& widgets, EditorSession& session) {
    Bodies selected = session.bench.selection.bodies();
    if (selected.empty() || session.bench.is_dragging())
        return;
    // The panel goes in the corner that is furthest from the bodies.
    const Point place =
        session.view.to_screen(session.bench.selection.range().value().box().center());
    const Rect area = layout::map.grown(-4, -4);
    const int left = place.x < area.center().x ? area.right() - body_panel_width : area.x;
    const Point start{left + 8, area.y + 6};

    const BodyPanel panel{session, std::move(selected)};
    int bottom = 0;
    static_cast<void>(ui::hit_test(
        session.ui, {}, 0, [&](ui::Widgets& unseen) { bottom = panel.compose(unseen, start); }));
    widgets.panel({left, area.y, body_panel_width, bottom + 6 - area.y});
    static_cast<void>(panel.compose(widgets, start));
}

} // namespace ledgehop::editor
