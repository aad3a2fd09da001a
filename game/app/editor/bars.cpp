#include "app/editor/bars.hpp"

#include "app/editor/commands.hpp"
#include "app/editor/layout.hpp"
#include "app/editor/opening.hpp"
#include "base/wording.hpp"
#include "level/names.hpp"
#include "view/widgets.hpp"

namespace ledgehop::app {
namespace {

namespace color = paint::color;

Button button_for(EditorSession& desk, std::string label, std::string_view keys, bool is_on = false,
                  bool is_enabled = true) {
    const EditorCommand& command = *command_for(keys);
    return {std::move(label),
            is_enabled ? Callback{[&] { run_command(desk, command); }} : Callback{},
            tr("{}: {}", std::string{keys}, command.label), is_on};
}

void compose_buttons(Widgets& widgets, EditorSession& desk, Point& pen) {
    using editor::Tool;
    const Tool tool = desk.bench.tool;
    const std::vector<std::vector<Button>> groups{
        {button_for(desk, tr("Brush"), "B", tool == Tool::brush),
         button_for(desk, tr("Rectangle"), "R", tool == Tool::rectangle),
         button_for(desk, tr("Fill"), "F", tool == Tool::fill),
         button_for(desk, tr("Pick"), "I", tool == Tool::pick),
         button_for(desk, tr("Select"), "S", tool == Tool::select)},
        {button_for(desk, tr("Undo"), "Ctrl+Z", false, desk.document.can_undo()),
         button_for(desk, tr("Redo"), "Ctrl+Y", false, desk.document.can_redo())},
        {button_for(desk, tr("Play"), "F5"), button_for(desk, tr("Jump arc"), "J", desk.shows_arc),
         button_for(desk, tr("Marks"), "K", desk.shows_marks)},
        {button_for(desk, tr("Save"), "Ctrl+S"),
         button_for(desk, tr("Open"), "Ctrl+O"),
         button_for(desk, tr("Pack"), "P", false, desk.pack.has_value()),
         {tr("Leave"), [&desk] { leave_editor(desk); }}}};
    for (const std::vector<Button>& group : groups) {
        for (const Button& button : group)
            widgets.button(pen, button);
        pen.x += 10;
    }
}

std::string verdict_on_route(const solver::SolveReport& appraisal, bool is_solving) {
    std::string text =
        tr("Can be won, in {}.", view::format_time(static_cast<int>(appraisal.path.size())));
    if (const std::optional<solver::TightMoment>& tight = appraisal.tightest)
        text += " " + tr("Its tightest press may be {} ticks early or {} late.", tight->early,
                         tight->late);
    return is_solving ? text + " " + tr("Still looking at it...") : text;
}

/// What is in the cell, and what has been said of it.
std::string describe_cell(const EditorSession& desk, level::Cell cell) {
    const level::StageMap& stage = desk.stage();
    if (!stage.contains(cell))
        return tr("Drag an edge of the map to resize it.");
    std::vector<std::string> words;
    for (const level::TileType& tile : stage.at(cell))
        words.push_back(level::spelling_of(tile));
    for (const level::Placement& body : desk.document.grid().bodies_at(cell))
        words.push_back(maps::spell(body, desk.catalog()));
    return tr("{}: {}", desk.store.map().name_of(cell),
              words.empty() ? std::string{level::air_word} : base::joined(words));
}

std::string remarks_at(const EditorSession& desk, level::Cell cell) {
    std::vector<std::string> said;
    if (const editor::Findings* findings = desk.findings())
        for (const check::StageProblem& remark : findings->remarks)
            if (remark.cell == cell)
                said.push_back(remark.text.text());
    return base::joined(said, "; ");
}

} // namespace

std::string verdict_of(const EditorSession& desk) {
    const editor::Findings* findings = desk.findings();
    if (findings == nullptr)
        return tr("Still searching...");
    const solver::SolveReport& appraisal = findings->appraisal;
    if (appraisal.route)
        return verdict_on_route(appraisal, findings->is_solving);
    if (findings->has_failed)
        return tr("No verdict, since something failed.");
    if (!desk.stage().start())
        return tr("No verdict without a player.");
    if (appraisal.proof)
        return tr("Cannot be won: no goal can be reached.");
    if (findings->is_solving)
        return tr("Still searching. The shaded cells are reached so far.");
    return tr("No route found. The way ends at the X, at {}.",
              desk.store.map().name_of(appraisal.status.furthest));
}

void compose_top_bar(Widgets& widgets, EditorSession& desk) {
    constexpr Rect box = layout::top_bar;
    widgets.panel(box);
    Point pen{box.x + 4, box.y + 2};
    compose_buttons(widgets, desk, pen);
    const std::string size = tr("{} x {}", desk.stage().columns(), desk.stage().rows());
    const int size_left = box.right() - 6 - widgets.font.width(size, 1);
    widgets.text(size, {size_left, pen.y}, box.w, color::silver);
    const int room = size_left - pen.x - 8;
    if (!desk.has_unsaved_work())
        widgets.text(desk.file_name(), pen, room, color::cream);
    else if (desk.has_no_draft())
        widgets.text(tr("* {} (not saved, and no draft)", desk.file_name()), pen, room,
                     color::coral);
    else
        widgets.text(tr("* {} (not saved)", desk.file_name()), pen, room, color::gold);

    pen = {box.x + 6, pen.y + Widgets::row_height - 1};
    const editor::Findings* findings = desk.findings();
    const bool is_open =
        findings == nullptr || (findings->is_solving && !findings->appraisal.proof);
    pen.x += 12 + widgets.text(verdict_of(desk), pen, box.w * 3 / 5,
                               findings != nullptr && findings->appraisal.route ? color::lime
                               : is_open                                        ? color::sky
                                                                                : color::coral);
    if (findings == nullptr || findings->remarks.empty())
        return;
    const std::string first = findings->remarks.front().text.text();
    const std::string label =
        tr_count("{0} problem: {1}", "{0} problems, first: {1}", findings->remarks.size(), first);
    Button button = button_for(desk, label, "N");
    button.tip = first;
    widgets.button(pen, button,
                   std::min(widgets.font.width(label, 1) + 12, box.right() - 4 - pen.x));
}

void compose_bottom_bar(Widgets& widgets, const EditorSession& desk) {
    constexpr Rect box = layout::bottom_bar;
    const std::string tip = widgets.tip;
    widgets.panel(box);
    Point pen{box.x + 6, box.y - 1};
    if (!tip.empty()) {
        widgets.text(tip, pen, box.w - 12, color::gold);
    } else {
        const level::Cell cell = level::cell_of(desk.cursor);
        const int width = widgets.text(describe_cell(desk, cell), pen, box.w / 2) + 12;
        widgets.text(remarks_at(desk, cell), pen + Point{width, 0}, box.w - width - 12,
                     color::coral);
    }
    pen.y += 14;
    for (const auto& [how, what] : editor_help()) {
        if (pen.x + widgets.font.width(how + " " + what, 1) > box.right() - 6)
            pen = {box.x + 6, pen.y + 12};
        pen.x += widgets.text(how, pen, box.w, color::sky) + 4;
        pen.x += widgets.text(what, pen, box.w, color::steel) + 10;
    }
}

} // namespace ledgehop::app
