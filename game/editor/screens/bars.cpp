#include "editor/screens/bars.hpp"

#include "base/wording.hpp"
#include "editor/model/bodies.hpp"
#include "editor/screens/commands.hpp"
#include "editor/screens/layout.hpp"
#include "editor/screens/legend_tool.hpp"
#include "editor/screens/marks.hpp"
#include "level/names.hpp"
#include "ui/dialog_screen.hpp"
#include "ui/drawing.hpp"

namespace ledgehop::editor {
namespace {

namespace color = paint::color;

ui::Button button_for(EditorSession& session, std::string label, std::string_view keys,
                      bool is_on = false, bool is_enabled = true) {
    const EditorCommand& command = *command_for(keys);
    return {std::move(label),
            is_enabled ? ui::Callback{[&] { run_command(session, command); }} : ui::Callback{},
            tr("{}: {}", std::string{keys}, command.label), is_on};
}

void compose_buttons(ui::Widgets& widgets, EditorSession& session, Point& position) {
    const std::optional<LegendStore>& legend = session.legend;
    const auto holds = [&](Tool tool) { return !legend && session.bench.tool == tool; };
    const std::vector<std::vector<ui::Button>> groups{
        {button_for(session, tr("Brush"), "B", holds(Tool::brush)),
         button_for(session, tr("Rectangle"), "R", holds(Tool::rectangle)),
         button_for(session, tr("Fill"), "F", holds(Tool::fill)),
         button_for(session, tr("Pick"), "I", holds(Tool::pick)),
         button_for(session, tr("Select"), "S", holds(Tool::select)),
         button_for(session, tr("Legend"), "G", legend.has_value())},
        {button_for(session, tr("Undo"), "Ctrl+Z", false,
                    legend ? legend->can_undo() : session.document.can_undo()),
         button_for(session, tr("Redo"), "Ctrl+Y", false,
                    legend ? legend->can_redo() : session.document.can_redo())},
        {button_for(session, tr("Play"), "F5"),
         button_for(session, tr("Jump arc"), "J", session.shows_arc),
         button_for(session, tr("Marks"), "K", session.shows_marks)},
        {button_for(session, tr("Settings"), "T"),
         button_for(session, tr("Pack"), "P", false, session.pack != nullptr),
         button_for(session, "<", "Page Up", false, session.stage_index(-1).has_value()),
         button_for(session, ">", "Page Down", false, session.stage_index(1).has_value())},
        {button_for(session, tr("Save"), "Ctrl+S"), button_for(session, tr("Share"), "L"),
         button_for(session, tr("Open"), "Ctrl+O"), button_for(session, tr("Keys"), "H")}};
    for (const std::vector<ui::Button>& group : groups) {
        for (const ui::Button& button : group)
            widgets.button(position, button);
        position.x += 6;
    }
}

std::string describe_route(const solver::SolveReport& report, bool is_solving) {
    std::string text =
        tr("Can be won, in {}.", ui::format_time(static_cast<int>(report.path.size())));
    if (const std::optional<solver::TightMoment>& tight = report.tightest)
        text += " " + tr("The hardest key press can be {} ticks early or {} late.", tight->early,
                         tight->late);
    return is_solving ? text + " " + tr("Checking the route...") : text;
}

/// Names a cell and its contents.
std::string describe_cell(const EditorSession& session, level::Cell cell) {
    const level::StageMap& stage = session.stage();
    if (!stage.contains(cell))
        return session.legend ? "" : tr("Drag an edge of the map to resize it.");
    std::vector<std::string> words;
    for (const level::TileType& tile : stage.at(cell))
        words.push_back(level::spelling_of(tile));
    for (const level::Placement& body : session.document.grid().bodies_at(cell))
        words.push_back(maps::spell(body, session.catalog()));
    for (const maps::DecorLayer layer : maps::decor_layers)
        if (const maps::Piece* piece = session.document.decoration().at(layer, cell))
            words.push_back("(" + piece->name + ")");
    return tr("{}: {}", session.store.map().name_of(cell),
              words.empty() ? std::string{level::air_word} : base::joined(words));
}

/// What is special about the tool in hand.
std::string advice_for(const EditorSession& session) {
    const Workbench& bench = session.bench;
    if (session.legend)
        return describe_subjects(session);
    if (bench.tool == Tool::select)
        return tr("Drag over cells to select them, and drag a selection to move it. Its bodies can "
                  "be edited together.");
    if (bench.layer() == maps::DecorLayer::walls)
        return tr("An enclosed space gets a wall by itself. Fill paints a whole room, and Sky "
                  "opens a window.");
    if (bench.layer())
        return tr("Props are only pictures. M mirrors the prop, and Select moves one.");
    if (bench.brush.tiles.has(level::tiles::slopes))
        return tr("Drag up, or up and then down, to draw a hill.");
    if (bench.brush.tiles.has(level::tiles::goals))
        return tr("A click moves the goal. Shift+click adds another.");
    if (!bench.brush.enemy)
        return "";
    const level::KindInfo& kind = session.catalog().at(bench.brush.enemy->kind);
    if (comes_in_pairs(kind))
        return tr("Drag from one end to the other to place both. Shift+click places one.");
    if (param_with(kind, level::ParamChoice::kind) != nullptr)
        return tr("To fill it, paint an item on it or drag an item onto it.");
    if (param_with(kind, level::ParamChoice::signal) != nullptr)
        return tr("Drag from a switch to what it works, to wire them.");
    return tr("Click a body to edit it, or drag it to move it.");
}

std::string problems_at(const EditorSession& session, level::Cell cell) {
    std::vector<std::string> said;
    if (const Findings* findings = session.findings())
        for (const check::StageProblem& stage_problem : findings->stage_problems)
            if (stage_problem.cell == cell)
                said.push_back(stage_problem.text.text());
    return base::joined(said, "; ");
}

} // namespace

std::string verdict_of(const EditorSession& session) {
    const Findings* findings = session.findings();
    if (findings == nullptr)
        return tr("Still searching...");
    const solver::SolveReport& report = findings->solve_report;
    if (report.route)
        return describe_route(report, findings->is_solving);
    if (findings->has_failed)
        return tr("The solver stopped because of an error.");
    if (!session.stage().start())
        return tr("Place the player to start the solver.");
    if (report.proof)
        return tr("Cannot be won: no goal can be reached.");
    if (findings->is_solving)
        return tr("Still searching. The solver has reached the shaded cells.");
    return tr("Not sure. The solver got as far as the X, at {}. Clear it with F5 to prove it.",
              session.store.map().name_of(report.status.furthest));
}

void compose_top_bar(ui::Widgets& widgets, EditorSession& session) {
    constexpr Rect box = layout::top_bar;
    widgets.panel(box);
    Point position{box.x + 4, box.y + 2};
    compose_buttons(widgets, session, position);
    const std::string size = tr("{} x {}", session.stage().columns(), session.stage().rows());
    const int size_left = box.right() - 16 - widgets.font.width(size, 1);
    Point corner{size_left, position.y};
    widgets.button(corner, button_for(session, size, "Ctrl+R"));
    const int room = size_left - position.x - 8;
    if (!session.has_unsaved_work())
        widgets.text(session.file_name(), position, room, color::cream);
    else if (session.autosave.is_failing())
        widgets.text(tr("* {} (not saved or backed up)", session.file_name()), position, room,
                     color::coral);
    else
        widgets.text(tr("* {} (not saved)", session.file_name()), position, room, color::gold);

    position = {box.x + 6, position.y + ui::Widgets::row_height - 1};
    const Findings* findings = session.findings();
    position.x +=
        12 + widgets.text(verdict_of(session), position, box.w * 3 / 5, verdict_color(findings));
    if (findings == nullptr || findings->stage_problems.empty())
        return;
    const std::string first = findings->stage_problems.front().text.text();
    const std::string label = tr_count("{0} problem: {1}", "{0} problems, first: {1}",
                                       findings->stage_problems.size(), first);
    ui::Button button = button_for(session, label, "N");
    button.tip = first;
    widgets.button(position, button,
                   std::min(widgets.font.width(label, 1) + 12, box.right() - 4 - position.x));
}

void compose_bottom_bar(ui::Widgets& widgets, const EditorSession& session, bool uses_keys) {
    constexpr Rect box = ui::status_bar;
    const std::string tip = widgets.hits.tip;
    ui::compose_status_bar(widgets, tip);
    const Point position{box.x + 6, box.y - 1};
    if (tip.empty()) {
        const level::Cell cell = level::cell_of(session.cursor);
        const int width = widgets.text(describe_cell(session, cell), position, box.w / 2) + 12;
        widgets.text(problems_at(session, cell), position + Point{width, 0}, box.w - width - 12,
                     color::coral);
    }
    const std::string click = uses_keys ? tr("Enter") : tr("Click");
    std::vector<std::pair<std::string, std::string>> hints{
        {uses_keys ? "= -" : tr("Wheel"), tr("zoom")},
        {"F5", tr("play")},
        {"Ctrl+F", tr("search the palette")},
        {tr("Tab"), tr("keyboard: the map, or the buttons")},
        {"H", tr("all keys")}};
    if (session.legend)
        hints.insert(hints.begin(), {{click, tr("change a meaning")}, {"B", tr("brush")}});
    else
        hints.insert(hints.begin(),
                     {{click, tr("paint")}, {uses_keys ? "E" : tr("Right click"), tr("erase")}});
    ui::compose_key_hints(widgets, hints);
    widgets.text(advice_for(session), position + Point{0, 32}, box.w - 12, color::silver);
}

} // namespace ledgehop::editor
