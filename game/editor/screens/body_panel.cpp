#include "editor/screens/body_panel.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "editor/screens/layout.hpp"
#include "files/languages.hpp"
#include "ui/param_editor.hpp"
#include "ui/prompt.hpp"

#include <functional>

namespace ledgehop::editor {
namespace {

constexpr int panel_width = 250;
constexpr std::size_t params_on_a_page = 14;

/// Each change is one undo step. Throws BadWord for a value that the parameter does not take.
void change_body(EditorSession& session,
                 const std::function<void(level::Placement&, const level::KindInfo&)>& how) {
    if (std::optional<level::Placement> body = session.bench.selection.body()) {
        how(*body, session.catalog().at(body->kind));
        session.bench.selection.set_body(*body);
        session.document.commit();
    }
}

void set_by_text(EditorSession& session, const std::string& name, const std::string& text) {
    change_body(session, [&](level::Placement& body, const level::KindInfo& kind) {
        maps::set_parameter(body, kind, name, text);
    });
}

ui::Callback setter(EditorSession& session, const std::string& name, const std::string& text) {
    return [&session, name, text] { set_by_text(session, name, text); };
}

void compose_facing(ui::Widgets& widgets, EditorSession& session, const level::Placement& body,
                    Point position) {
    widgets.text("facing", position, ui::param_name_width);
    position.x += ui::param_name_width;
    const bool faces_right = body.facing == Facing::right;
    widgets.button(position,
                   {tr("left"),
                    faces_right ? setter(session, "facing", "left") : ui::Callback{[] {}}, "",
                    !faces_right},
                   58);
    widgets.button(position, {tr("right"), setter(session, "facing", "right"), "", faces_right},
                   59);
}

void compose_param(ui::Widgets& widgets, EditorSession& session, const level::Placement& body,
                   const level::ParamInfo& param, Point position) {
    const level::ParamValue value =
        value_of(body, session.catalog().at(body.kind), param, session.tuning);
    const std::string text = maps::spell(param, value);
    const auto step = [&](int steps) {
        const double next = stepped(param, value.value, steps);
        return next != value.value ? setter(session, param.name, maps::spell(param, next))
                                   : ui::Callback{};
    };
    const auto type = [&session, param, text] {
        ui::open_prompt(session.ui,
                        {param.name, tr("{}: {}", param.name, param.describe_range()), text,
                         std::bind_front(set_by_text, std::ref(session), param.name)});
    };
    const auto reset = [&session, name = param.name] {
        change_body(session, [&](level::Placement& changed, const level::KindInfo& /*kind*/) {
            std::erase_if(changed.settings, [&](const auto& each) { return each.name == name; });
        });
    };
    const bool is_given = base::find_named(body.settings, param.name) != nullptr;
    ui::stepper_row(widgets, position, {param, text, is_given}, {step(-1), step(1), type, reset});
}

} // namespace

void compose_body_panel(ui::Widgets& widgets, EditorSession& session) {
    const std::optional<level::Placement> body = session.bench.selection.body();
    if (!body || session.bench.is_dragging())
        return;
    const level::KindInfo& kind = session.catalog().at(body->kind);
    const int room = panel_width - 16;
    std::string about{base::cut_text(files::translate_content(kind.summary), 200)};
    if (path_param(kind) != nullptr)
        about += tr(". Drag + to add a point to its path; right click takes one out.");
    const std::size_t pages = (kind.params.size() + params_on_a_page - 1) / params_on_a_page;
    const std::size_t first = pages > 1 ? session.param_page % pages * params_on_a_page : 0;
    const std::size_t count = std::min(kind.params.size() - first, params_on_a_page);
    const int height = 44 + static_cast<int>(widgets.font.wrap(about, 1, room).size()) * 12 +
                       static_cast<int>(count + 1) * ui::Widgets::row_height;

    // The panel goes in the corner that is furthest from the body.
    const Point place = session.view.to_screen(body->cell.box().center());
    const Rect area = layout::map.grown(-4, -4);
    const Rect box{place.x < area.right() - panel_width - 160 ? area.right() - panel_width : area.x,
                   area.y, panel_width, height};
    widgets.panel(box);
    Point position{box.x + 8, box.y + 6};
    widgets.heading(kind.name, position, room - 50);
    if (Point corner{box.right() - 52, position.y}; pages > 1)
        widgets.button(corner, {tr("More"), [&session] { ++session.param_page; }}, 44);
    position.y += 22;
    position.y += widgets.paragraph(about, position, room, paint::color::silver) + 8;
    compose_facing(widgets, session, *body, position);
    for (const level::ParamInfo& param : std::span{kind.params}.subspan(first, count)) {
        position.y += ui::Widgets::row_height;
        compose_param(widgets, session, *body, param, position);
    }
}

} // namespace ledgehop::editor
