#include "editor/screens/commands.hpp"

#include "editor/screens/help_screen.hpp"
#include "editor/screens/opening.hpp"
#include "editor/screens/pack/pack_screen.hpp"
#include "editor/screens/palette.hpp"
#include "editor/screens/saving.hpp"
#include "editor/screens/settings_screen.hpp"
#include "editor/screens/sharing.hpp"

#include <array>

namespace ledgehop::editor {
namespace {

template <Tool Chosen>
void take_tool(EditorSession& session) {
    session.show_legend(false);
    session.bench.tool = Chosen;
}

template <maps::DecorLayer Chosen>
void take_layer(EditorSession& session) {
    show_layer(session, Chosen);
}

void show_cell(EditorSession& session, std::optional<level::Cell> cell) {
    if (cell)
        session.view.reveal(cell->box().center());
}

void undo(EditorSession& session) {
    if (session.legend)
        return session.change_legend(&LegendStore::undo);
    const std::optional<level::Cell> changed = session.document.undo();
    session.follow_document();
    show_cell(session, changed);
}

void redo(EditorSession& session) {
    if (session.legend)
        return session.change_legend(&LegendStore::redo);
    const std::optional<level::Cell> changed = session.document.redo();
    session.follow_document();
    show_cell(session, changed);
}

void copy(EditorSession& session) {
    if (std::optional<Clip> clip = session.bench.selection.copy())
        session.workspace->clipboard = session.bench.clipboard = std::move(clip);
}

void cut(EditorSession& session) {
    copy(session);
    session.bench.selection.erase();
}

void paste(EditorSession& session) {
    session.show_legend(false);
    session.bench.paste();
}

void select_all(EditorSession& session) {
    take_tool<Tool::select>(session);
    session.bench.selection.select(session.document.grid().whole());
}

template <int Steps>
void zoom(EditorSession& session) {
    const Point pixel = session.view.to_screen(session.cursor);
    const Rect area = session.view.area();
    session.view.zoom(Steps, area.overlaps({pixel.x, pixel.y, 1, 1}) ? pixel : area.center());
}

/// Goes to each problem in turn, and then to where the route ends or is tightest.
void show_next_mark(EditorSession& session) {
    const Findings* findings = session.findings();
    if (findings == nullptr)
        return;
    std::vector<level::Cell> cells;
    for (const check::StageProblem& stage_problem : findings->stage_problems)
        if (stage_problem.cell)
            cells.push_back(*stage_problem.cell);
    if (const solver::SolveReport& report = findings->solve_report; report.tightest)
        cells.push_back(level::cell_of(report.tightest->place));
    else if (!report.reached.empty())
        cells.push_back(report.status.furthest);
    if (cells.empty())
        return;
    const level::Cell cell = cells[session.next_mark++ % cells.size()];
    session.shows_marks = true;
    show_cell(session, cell);
    session.cursor = cell.box().center();
    session.bench.selection.select({cell, cell});
}

template <int Left, int Top, int Right, int Bottom>
void resize(EditorSession& session) {
    session.document.resize({Left, Top, Right, Bottom});
    session.document.commit();
}

template <int Step>
void turn_to_stage(EditorSession& session) {
    if (const std::optional<std::size_t> index = session.stage_index(Step))
        switch_to(session, session.pack->pack().path_of(session.pack->pack().stages[*index].file));
}

void back_out(EditorSession& session) {
    if (!session.palette.search.empty())
        session.palette.search.clear();
    else if (!session.bench.cancel())
        leave_editor(session);
}

constexpr auto commands = std::to_array<EditorCommand>({
    {"B", tr_phrase("brush"), take_tool<Tool::brush>},
    {"R", tr_phrase("rectangle"), take_tool<Tool::rectangle>},
    {"F", tr_phrase("fill"), take_tool<Tool::fill>},
    {"I", tr_phrase("pick"), take_tool<Tool::pick>},
    {"S", tr_phrase("select and move"), take_tool<Tool::select>},
    {"G", tr_phrase("the legend: what tiles mean"),
     [](EditorSession& session) { session.show_legend(!session.legend); }},
    {"1", tr_phrase("the stage's layer"), [](EditorSession& session) { show_layer(session, {}); }},
    {"2", tr_phrase("back walls"), take_layer<maps::DecorLayer::walls>},
    {"3", tr_phrase("props behind the hero"), take_layer<maps::DecorLayer::behind>},
    {"4", tr_phrase("props in front of the hero"), take_layer<maps::DecorLayer::front>},
    {"Ctrl+F", tr_phrase("search the palette"), begin_search},
    {"/", {}, begin_search},
    {"M", tr_phrase("mirror"), [](EditorSession& session) { session.bench.mirror(); }},
    {"Ctrl+C", tr_phrase("copy"), copy},
    {"Ctrl+X", tr_phrase("cut"), cut},
    {"Ctrl+V", tr_phrase("paste"), paste},
    {"Ctrl+A", tr_phrase("select all"), select_all},
    {"Delete", tr_phrase("erase"), [](EditorSession& session) { session.bench.selection.erase(); }},
    {"Backspace", {}, [](EditorSession& session) { session.bench.selection.erase(); }},
    {"Ctrl+Z", tr_phrase("undo"), undo, true},
    {"Ctrl+Y", tr_phrase("redo"), redo, true},
    {"Ctrl+Shift+Z", {}, redo, true},
    {"F5", tr_phrase("play"),
     [](EditorSession& session) { session.start_playtest(session.playtest_start); }},
    {"Shift+F5", tr_phrase("play from the cursor"),
     [](EditorSession& session) { session.start_playtest(level::cell_of(session.cursor)); }},
    {"J", tr_phrase("jump arc"),
     [](EditorSession& session) { session.shows_arc = !session.shows_arc; }},
    {"K", tr_phrase("marks"),
     [](EditorSession& session) { session.shows_marks = !session.shows_marks; }},
    {"N", tr_phrase("next mark"), show_next_mark},
    {"=", tr_phrase("zoom in"), zoom<1>},
    {"Shift+=", {}, zoom<1>},
    {"Keypad +", {}, zoom<1>},
    {"-", tr_phrase("zoom out"), zoom<-1>},
    {"Keypad -", {}, zoom<-1>},
    {"0", tr_phrase("show the whole map"),
     [](EditorSession& session) { session.view.show_all(session.stage().bounds()); }},
    {"Home", tr_phrase("go to the start"), [](EditorSession& session) { session.show_start(); }},
    {"Ctrl+Left", {}, resize<1, 0, 0, 0>, true},
    {"Ctrl+Up", {}, resize<0, 1, 0, 0>, true},
    {"Ctrl+Right", {}, resize<0, 0, 1, 0>, true},
    {"Ctrl+Down", {}, resize<0, 0, 0, 1>, true},
    {"Ctrl+Shift+Left", {}, resize<-1, 0, 0, 0>, true},
    {"Ctrl+Shift+Up", {}, resize<0, -1, 0, 0>, true},
    {"Ctrl+Shift+Right", {}, resize<0, 0, -1, 0>, true},
    {"Ctrl+Shift+Down", {}, resize<0, 0, 0, -1>, true},
    {"Ctrl+S", tr_phrase("save"), [](EditorSession& session) { save(session); }},
    {"Ctrl+Shift+S", tr_phrase("save as"), [](EditorSession& session) { save_as(session); }},
    {"L", tr_phrase("share as a link"), share_stage},
    {"Ctrl+O", tr_phrase("your stages and packs"), leave_editor},
    {"Ctrl+R", tr_phrase("type the size"), ask_for_size},
    {"T", tr_phrase("the stage's settings"), open_settings_screen},
    {"P", tr_phrase("pack"), open_pack_screen},
    {"Page Up", tr_phrase("the pack's previous stage"), turn_to_stage<-1>},
    {"Page Down", tr_phrase("the pack's next stage"), turn_to_stage<1>},
    {"H", tr_phrase("all keys"), [](EditorSession& session) { open_help_screen(session.ui); }},
    {"Escape", tr_phrase("cancel or leave"), back_out},
});

} // namespace

const EditorCommand* command_for(std::string_view keys) {
    const auto found = std::ranges::find(commands, keys, &EditorCommand::keys);
    return found != commands.end() ? &*found : nullptr;
}

void run_command(EditorSession& session, const EditorCommand& command) {
    if (command.run != back_out)
        session.bench.release();
    command.run(session);
}

std::vector<std::pair<std::string, std::string>> editor_help() {
    std::vector<std::pair<std::string, std::string>> help{
        {tr("Click"), tr("paint")},
        {tr("Right click"), tr("erase")},
        {tr("Shift+click"), tr("add to a cell")},
        {tr("Wheel"), tr("zoom")},
        {tr("Arrows, Space+drag, middle drag"), tr("pan")},
        {tr("Drag an edge, Ctrl+arrow"), tr("resize (Shift shrinks)")},
        {tr("Tab"), tr("keyboard: the map, or the buttons")},
        {tr("Arrows, Enter, E"), tr("after Tab: move, click or drag, erase")}};
    for (const EditorCommand& command : commands)
        if (*command.label.english != '\0')
            help.emplace_back(command.keys, command.label.text());
    return help;
}

} // namespace ledgehop::editor
