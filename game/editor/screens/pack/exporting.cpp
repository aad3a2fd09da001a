#include "editor/screens/pack/exporting.hpp"

#include "base/messages.hpp"
#include "check/pack_export.hpp"
#include "editor/screens/saving.hpp"
#include "files/zipped.hpp"
#include "ui/file_chooser.hpp"
#include "ui/reports.hpp"

namespace ledgehop::editor {
namespace {

namespace fs = std::filesystem;

void report_on_export(const Services& services, const fs::path& zip,
                      const check::FileReport& checked) {
    const bool is_written = checked.first_error() == nullptr;
    ui::Report report{is_written ? "exported" : "not exported",
                      is_written ? tr("Exported") : tr("Not exported"),
                      {}};
    if (is_written)
        report.lines = {{base::Severity::note, checked.lines.back().message},
                        {base::Severity::note,
                         tr("A friend installs that file from Packs, on the title screen.")}};
    for (const check::FileReport::ReportLine& line : checked.lines)
        if (line.severity != base::Severity::note)
            report.lines.push_back({line.severity, line.message});
    if (const auto& show_folder = services.data.launch.show_folder; is_written && show_folder)
        report.answers.push_back(
            {tr("Show the folder"), std::bind_front(show_folder, zip.parent_path())});
    ui::show_report(services.ui, report);
}

void export_to(EditorSession& session, const fs::path& zip) {
    const app::Launch& launch = session.data.launch;
    session.workspace->export_folder = zip.parent_path();
    ui::wait_for(session.ui, tr("Checking and exporting..."),
                 check::start_export(session.pack->pack().place(), zip, launch.plugin_folders,
                                     launch.is_playable_tune),
                 std::bind_front(report_on_export, Services{session}, zip));
}

bool holds_a_version_of(const fs::path& zip, const packs::Pack& pack) {
    try {
        return packs::is_same_pack(packs::read_pack(zip).identity(), pack.identity());
    } catch (const base::FileError&) {
        return false;
    }
}

void export_unless_taken(EditorSession& session, const fs::path& zip) {
    if (!files::is_file(zip) || holds_a_version_of(zip, session.pack->pack()))
        return export_to(session, zip);
    ui::ask(session.ui, {"replace zip",
                         tr("Replace it?"),
                         tr("{} exists already, and is not a version of this pack.", zip.string()),
                         {{tr("Choose another name"), [&session] { export_pack(session); }},
                          {tr("Replace it"), [&session, zip] { export_to(session, zip); }}}});
}

} // namespace

void export_pack(EditorSession& session) {
    const ui::Callback ask_where = [&session] {
        std::vector<fs::path> places = session.data.launch.visible_folders;
        if (const fs::path& last = session.workspace->export_folder; !last.empty()) {
            std::erase(places, last);
            places.insert(places.begin(), last);
        }
        ui::open_file_chooser(session.ui, {tr("Export to a folder"),
                                           places,
                                           {".zip"},
                                           std::bind_front(export_unless_taken, std::ref(session)),
                                           session.pack->pack().name() + ".zip"});
    };
    session.has_unsaved_work() ? save(session, ask_where) : ask_where();
}

} // namespace ledgehop::editor
