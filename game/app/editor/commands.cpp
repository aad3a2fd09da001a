#include "app/editor/commands.hpp"

#include "app/editor/opening.hpp"
#include "app/editor/pack_screen.hpp"
#include "app/editor/saving.hpp"

#include <array>

namespace ledgehop::app {
namespace {

using editor::Tool;

template <Tool Chosen>
void take_tool(EditorSession& desk) {
    desk.bench.tool = Chosen;
}

void show_cell(EditorSession& desk, std::optional<level::Cell> cell) {
    if (cell)
        desk.view.reveal(cell->box().center());
}

void undo(EditorSession& desk) {
    const std::optional<level::Cell> changed = desk.document.undo();
    desk.follow_origin();
    show_cell(desk, changed);
}

void redo(EditorSession& desk) {
    const std::optional<level::Cell> changed = desk.document.redo();
    desk.follow_origin();
    show_cell(desk, changed);
}

void copy(EditorSession& desk) {
    if (std::optional<editor::Clip> clip = desk.bench.selection.copy())
        desk.bench.clipboard = std::move(clip);
}

void cut(EditorSession& desk) {
    copy(desk);
    desk.bench.selection.erase();
}

void select_all(EditorSession& desk) {
    desk.bench.tool = Tool::select;
    desk.bench.selection.select(desk.document.grid().whole());
}

template <int Steps>
void zoom(EditorSession& desk) {
    const Point pixel = desk.view.to_screen(desk.cursor);
    const Rect area = desk.view.area();
    desk.view.zoom(Steps, area.overlaps({pixel.x, pixel.y, 1, 1}) ? pixel : area.center());
}

void go_home(EditorSession& desk) {
    desk.view.open_on(desk.stage().bounds(),
                      desk.stage().start().value_or(level::Cell{}).box().center());
}

/// The problems in turn, and then where the way ends or is tightest.
void show_next_mark(EditorSession& desk) {
    const editor::Findings* findings = desk.findings();
    if (findings == nullptr)
        return;
    std::vector<level::Cell> cells;
    for (const check::StageProblem& remark : findings->remarks)
        if (remark.cell)
            cells.push_back(*remark.cell);
    if (const solver::SolveReport& appraisal = findings->appraisal; appraisal.tightest)
        cells.push_back(level::cell_of(appraisal.tightest->place));
    else if (!appraisal.reached.empty())
        cells.push_back(appraisal.status.furthest);
    if (cells.empty())
        return;
    const level::Cell cell = cells[desk.next_remark++ % cells.size()];
    desk.shows_marks = true;
    show_cell(desk, cell);
    desk.cursor = cell.box().center();
    desk.bench.selection.select({cell, cell});
}

template <int Left, int Top, int Right, int Bottom>
void resize(EditorSession& desk) {
    desk.document.resize({Left, Top, Right, Bottom});
    desk.document.commit();
}

void back_out(EditorSession& desk) {
    if (!desk.bench.cancel())
        leave_editor(desk);
}

constexpr auto commands = std::to_array<EditorCommand>({
    {"B", tr_phrase("brush"), take_tool<Tool::brush>},
    {"R", tr_phrase("rectangle"), take_tool<Tool::rectangle>},
    {"F", tr_phrase("fill"), take_tool<Tool::fill>},
    {"I", tr_phrase("pick"), take_tool<Tool::pick>},
    {"S", tr_phrase("select and move"), take_tool<Tool::select>},
    {"M", tr_phrase("mirror"), [](EditorSession& desk) { desk.bench.mirror(); }},
    {"Ctrl+C", tr_phrase("copy"), copy},
    {"Ctrl+X", tr_phrase("cut"), cut},
    {"Ctrl+V", tr_phrase("paste"), [](EditorSession& desk) { desk.bench.paste(); }},
    {"Ctrl+A", tr_phrase("select all"), select_all},
    {"Delete", tr_phrase("erase"), [](EditorSession& desk) { desk.bench.selection.erase(); }},
    {"Backspace", {}, [](EditorSession& desk) { desk.bench.selection.erase(); }},
    {"Ctrl+Z", tr_phrase("undo"), undo, true},
    {"Ctrl+Y", tr_phrase("redo"), redo, true},
    {"Ctrl+Shift+Z", {}, redo, true},
    {"F5", tr_phrase("play"), [](EditorSession& desk) { desk.try_out(desk.start_of_trials); }},
    {"Shift+F5", tr_phrase("play from the cursor"),
     [](EditorSession& desk) { desk.try_out(level::cell_of(desk.cursor)); }},
    {"J", tr_phrase("jump arc"), [](EditorSession& desk) { desk.shows_arc = !desk.shows_arc; }},
    {"K", tr_phrase("marks"), [](EditorSession& desk) { desk.shows_marks = !desk.shows_marks; }},
    {"N", tr_phrase("next mark"), show_next_mark},
    {"=", tr_phrase("zoom in"), zoom<1>},
    {"Shift+=", {}, zoom<1>},
    {"Keypad +", {}, zoom<1>},
    {"-", tr_phrase("zoom out"), zoom<-1>},
    {"Keypad -", {}, zoom<-1>},
    {"0", tr_phrase("see all"),
     [](EditorSession& desk) { desk.view.show_all(desk.stage().bounds()); }},
    {"Home", tr_phrase("to the start"), go_home},
    {"Ctrl+Left", {}, resize<1, 0, 0, 0>, true},
    {"Ctrl+Up", {}, resize<0, 1, 0, 0>, true},
    {"Ctrl+Right", {}, resize<0, 0, 1, 0>, true},
    {"Ctrl+Down", {}, resize<0, 0, 0, 1>, true},
    {"Ctrl+Shift+Left", {}, resize<-1, 0, 0, 0>, true},
    {"Ctrl+Shift+Up", {}, resize<0, -1, 0, 0>, true},
    {"Ctrl+Shift+Right", {}, resize<0, 0, -1, 0>, true},
    {"Ctrl+Shift+Down", {}, resize<0, 0, 0, -1>, true},
    {"Ctrl+S", tr_phrase("save"), [](EditorSession& desk) { save(desk); }},
    {"Ctrl+Shift+S", tr_phrase("save as"), [](EditorSession& desk) { save_as(desk); }},
    {"Ctrl+O", tr_phrase("open"), ask_what_to_open},
    {"P", tr_phrase("pack"), open_pack_screen},
    {"Escape", tr_phrase("cancel or leave"), back_out},
});

} // namespace

const EditorCommand* command_for(std::string_view keys) {
    const auto* found = std::ranges::find(commands, keys, &EditorCommand::keys);
    return found != commands.end() ? found : nullptr;
}

void run_command(EditorSession& desk, const EditorCommand& command) {
    if (command.run != back_out)
        desk.bench.release();
    command.run(desk);
}

std::vector<std::pair<std::string, std::string>> editor_help() {
    std::vector<std::pair<std::string, std::string>> help{
        {tr("Click"), tr("paint")},
        {tr("Right click"), tr("erase")},
        {tr("Shift+click"), tr("share a cell")},
        {tr("Wheel"), tr("zoom")},
        {tr("Arrows, Space+drag, middle drag"), tr("pan")},
        {tr("Drag an edge, Ctrl+arrow"), tr("resize (Shift shrinks)")},
        {tr("Tab"), tr("arrows point, Enter clicks, E erases")}};
    for (const EditorCommand& command : commands)
        if (*command.label.english != '\0')
            help.emplace_back(command.keys, command.label.text());
    return help;
}

} // namespace ledgehop::app
