#include "app/editor/body_panel.hpp"

#include "app/editor/layout.hpp"
#include "app/editor/prompt.hpp"
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/languages.hpp"

namespace ledgehop::app {
namespace {

constexpr int panel_width = 250;
constexpr int name_width = 92;
constexpr int value_width = 78;
constexpr std::size_t params_on_a_page = 14;

/// The change is a step of its own. Throws BadWord for a value that the parameter does not take.
void change_body(EditorSession& desk,
                 const std::function<void(level::Placement&, const level::KindInfo&)>& how) {
    if (std::optional<level::Placement> body = desk.bench.selection.body()) {
        how(*body, desk.catalog().at(body->kind));
        desk.bench.selection.set_body(*body);
        desk.document.commit();
    }
}

void set_by_text(EditorSession& desk, const std::string& name, const std::string& text) {
    change_body(desk, [&](level::Placement& body, const level::KindInfo& kind) {
        maps::set_parameter(body, kind, name, text);
    });
}

Callback setter(EditorSession& desk, const std::string& name, const std::string& text) {
    return [&desk, name, text] { set_by_text(desk, name, text); };
}

void compose_facing(Widgets& widgets, EditorSession& desk, const level::Placement& body,
                    Point pen) {
    widgets.text("facing", pen, name_width);
    pen.x += name_width;
    const bool faces_right = body.facing == Facing::right;
    widgets.button(pen,
                   {tr("left"), faces_right ? setter(desk, "facing", "left") : Callback{[] {}}, "",
                    !faces_right},
                   58);
    widgets.button(pen, {tr("right"), setter(desk, "facing", "right"), "", faces_right}, 59);
}

void compose_param(Widgets& widgets, EditorSession& desk, const level::Placement& body,
                   const level::ParamInfo& param, Point pen) {
    const level::ParamValue value =
        editor::value_of(body, desk.catalog().at(body.kind), param, desk.tuning);
    const std::string text = maps::spell(param, value);
    const std::string range = tr("{}: {}", param.name, param.describe_range());
    const bool is_given = base::find_named(body.settings, param.name) != nullptr;
    const auto stepper = [&](int steps) {
        const double next = editor::stepped(param, value.value, steps);
        return next != value.value ? setter(desk, param.name, maps::spell(param, next))
                                   : Callback{};
    };
    const Callback type_it = [&desk, name = param.name, range, text] {
        open_prompt(desk.app, {name, range, text, [&desk, name](const std::string& typed) {
                                   set_by_text(desk, name, typed);
                               }});
    };

    widgets.text(param.name, pen, name_width - 4,
                 is_given ? paint::color::gold : paint::color::cream);
    pen.x += name_width;
    if (param.type == level::ParamType::flag) {
        widgets.button(pen, {text, stepper(1), range}, value_width + 42);
    } else if (param.is_numeric()) {
        widgets.button(pen, {"-", stepper(-1), range}, 18);
        widgets.button(pen, {text, type_it, range}, value_width);
        widgets.button(pen, {"+", stepper(1), range}, 18);
    } else {
        widgets.button(pen, {text.empty() ? tr("(none)") : text, type_it, range}, value_width + 42);
    }
    if (is_given)
        widgets.button(
            pen,
            {"x",
             [&desk, name = param.name] {
                 change_body(desk, [&](level::Placement& changed, const level::KindInfo& /*kind*/) {
                     std::erase_if(changed.settings, [&](const level::ParamValue& each) {
                         return each.name == name;
                     });
                 });
             },
             tr("Back to the default")},
            18);
}

} // namespace

void compose_body_panel(Widgets& widgets, EditorSession& desk) {
    const std::optional<level::Placement> body = desk.bench.selection.body();
    if (!body || desk.bench.is_dragging())
        return;
    const level::KindInfo& kind = desk.catalog().at(body->kind);
    const int room = panel_width - 16;
    std::string about{base::cut_text(files::translate_content(kind.summary), 200)};
    if (editor::path_param(kind) != nullptr)
        about += tr(". Drag + to add a point to its path; right click takes one out.");
    const std::size_t pages = (kind.params.size() + params_on_a_page - 1) / params_on_a_page;
    const std::size_t first = pages > 1 ? desk.param_page % pages * params_on_a_page : 0;
    const std::size_t count = std::min(kind.params.size() - first, params_on_a_page);
    const int height = 44 + static_cast<int>(widgets.font.wrap(about, 1, room).size()) * 12 +
                       static_cast<int>(count + 1) * Widgets::row_height;

    // In the corner that is furthest from the body.
    const Point place = desk.view.to_screen(body->cell.box().center());
    const Rect area = layout::map.grown(-4, -4);
    const Rect box{place.x < area.right() - panel_width - 160 ? area.right() - panel_width : area.x,
                   area.y, panel_width, height};
    widgets.panel(box);
    Point pen{box.x + 8, box.y + 6};
    widgets.font.draw(widgets.canvas, widgets.font.shorten(kind.name, 2, room - 50), pen,
                      {paint::color::gold});
    if (Point corner{box.right() - 52, pen.y}; pages > 1)
        widgets.button(corner, {tr("More"), [&desk] { ++desk.param_page; }}, 44);
    pen.y += 22;
    pen.y += widgets.paragraph(about, pen, room, paint::color::silver) + 8;
    compose_facing(widgets, desk, *body, pen);
    for (const level::ParamInfo& param : std::span{kind.params}.subspan(first, count)) {
        pen.y += Widgets::row_height;
        compose_param(widgets, desk, *body, param, pen);
    }
}

} // namespace ledgehop::app
