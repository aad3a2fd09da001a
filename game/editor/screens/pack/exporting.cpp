#include "editor/screens/pack/exporting.hpp"

#include "base/messages.hpp"
#include "check/pack_export.hpp"
#include "check/pack_publish.hpp"
#include "editor/screens/saving.hpp"
#include "files/zipped.hpp"
#include "ui/file_chooser.hpp"
#include "ui/reports.hpp"

namespace ledgehop::editor {
namespace {

namespace fs = std::filesystem;

/// Writes a pack, and reports on it.
using PackWriter = std::function<check::FileReport(const host::Registry&)>;

void report_on_export(const Services& services, const fs::path& zip, const std::string& advice,
                      const check::FileReport& checked) {
    const bool is_written = checked.first_error() == nullptr;
    ui::Report report{is_written ? "exported" : "not exported",
                      is_written ? tr("Exported") : tr("Not exported"),
                      {}};
    if (is_written)
        report.lines = {{base::Severity::note, checked.lines.back().message},
                        {base::Severity::note, advice}};
    for (const check::FileReport::ReportLine& line : checked.lines)
        if (line.severity != base::Severity::note)
            report.lines.push_back({line.severity, line.message});
    if (const auto& show_folder = services.data.launch.show_folder; is_written && show_folder)
        report.answers.push_back(
            {tr("Show the folder"), std::bind_front(show_folder, zip.parent_path())});
    ui::show_report(services.ui, report);
}

/// The writer runs on another thread, which loads the plugins for itself.
void write_and_report(EditorSession& session, const fs::path& zip, const std::string& advice,
                      const PackWriter& write) {
    session.workspace->export_folder = zip.parent_path();
    ui::wait_for(session.ui, tr("Checking and exporting..."),
                 std::async(os::background,
                            [write, places = session.data.launch.plugin_folders,
                             isolation = session.plugins.isolation] {
                                return write(host::Registry{places, {isolation}});
                            }),
                 std::bind_front(report_on_export, Services{session}, zip, advice));
}

void export_to(EditorSession& session, const fs::path& zip) {
    write_and_report(
        session, zip, tr("A friend installs that file from Packs, on the title screen."),
        [zip, pack = session.pack->pack().place(),
         is_playable = session.data.launch.is_playable_tune](const host::Registry& registry) {
            return check::export_pack(pack, zip, registry, is_playable);
        });
}

void publish_to(EditorSession& session, const fs::path& zip) {
    write_and_report(
        session, zip,
        tr("Upload that file to itch.io as an HTML game, or unpack it on any web server."),
        [zip, pack = session.pack->pack().place(), site = session.data.launch.web_build,
         is_playable = session.data.launch.is_playable_tune](const host::Registry& registry) {
            return check::publish_pack(pack, zip, site, registry, is_playable);
        });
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

/// Saves the stage first.
void choose_zip(EditorSession& session, const std::string& heading, const std::string& name,
                void (*write)(EditorSession&, const fs::path&)) {
    const ui::Callback ask_where = [&session, heading, name, write] {
        std::vector<fs::path> places = session.data.launch.visible_folders;
        if (const fs::path& last = session.workspace->export_folder; !last.empty()) {
            std::erase(places, last);
            places.insert(places.begin(), last);
        }
        ui::open_file_chooser(
            session.ui,
            {heading, places, {".zip"}, std::bind_front(write, std::ref(session)), name});
    };
    session.has_unsaved_work() ? save(session, ask_where) : ask_where();
}

} // namespace

void export_pack(EditorSession& session) {
    choose_zip(session, tr("Export to a folder"), session.pack->pack().name() + ".zip",
               export_unless_taken);
}

void publish_pack(EditorSession& session) {
    check::require_web_build(session.data.launch.web_build);
    choose_zip(session, tr("Publish to a folder"), session.pack->pack().name() + "-web.zip",
               publish_to);
}

} // namespace ledgehop::editor
