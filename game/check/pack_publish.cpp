#include "check/pack_publish.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "base/named.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "check/pack_check.hpp"
#include "check/pack_export.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "host/folders.hpp"
#include "os/folders.hpp"
#include "session/pack_plugins.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace ledgehop::check {
namespace {

namespace fs = std::filesystem;

using SiteFiles = std::map<std::string, std::string>;

constexpr const char* page_name = "index.html";
/// Holds all of a site's other files but its service worker. Their names change with their bytes.
constexpr const char* site_files_folder = "ledgehop-files";
// The page has each of these once, and a value follows.
constexpr std::string_view pack_field = R"(<meta name="ledgehop-pack" content=")";
constexpr std::string_view game_field = R"(<meta name="ledgehop-game" content=")";
constexpr std::string_view description_field = R"(<meta name="description" content=")";
constexpr std::string_view title_field = "<title>";

void set_in_page(std::string& page, std::string_view field, const std::string& text) {
    std::string value = base::valid_utf8(text);
    for (const auto& [plain, escaped] :
         {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
        boost::replace_all(value, plain, escaped);
    const std::size_t start = page.find(field) + field.size();
    page.replace(start, page.find_first_of("\"<", start) - start, value);
}

bool is_our_page(const fs::path& file) {
    if (!files::is_file(file))
        return false;
    const std::string page = files::read_file(file);
    return std::ranges::all_of(
        std::array{pack_field, game_field, description_field, title_field},
        [&](std::string_view field) { return page.find(field) != std::string::npos; });
}

/// Leaves out any pack that the site was itself published with.
SiteFiles read_site(const fs::path& site) {
    SiteFiles files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{site})
        if (entry.is_regular_file() && entry.path().extension() != ".zip")
            files[entry.path().lexically_relative(site).generic_string()] =
                files::read_file(entry.path());
    return files;
}

SiteFiles site_with(const fs::path& site, const packs::Pack& pack, std::string zip) {
    SiteFiles files = read_site(site);
    const std::string zip_name = fmt::format("{}/pack-{}.zip", site_files_folder,
                                             base::to_hex(base::Hasher{}.add(zip).value()));
    files[zip_name] = std::move(zip);
    std::string& page = files.at(page_name);
    set_in_page(page, pack_field, zip_name);
    // By this a browser finds the saves again if the site moves, as on itch.io at each upload.
    set_in_page(page, game_field,
                pack.id.empty() ? "" : base::to_hex(base::Hasher{}.add(pack.id).value()));
    set_in_page(page, title_field, pack.title);
    set_in_page(page, description_field, pack.description);
    return files;
}

/// An update writes the new files, then the page, and then removes the old files. So the folder
/// holds a whole site at every moment.
void write_site_folder(const fs::path& folder, const SiteFiles& files) {
    if (!is_our_page(folder / page_name))
        return files::write_new_files(folder, files);
    for (const auto& [name, bytes] : files) {
        files::make_folder((folder / name).parent_path());
        if (name != page_name)
            files::replace_file(folder / name, bytes);
    }
    files::replace_file(folder / page_name, files.at(page_name));
    for (const fs::path& old : files::files_in(folder / site_files_folder))
        if (!files.contains(old.lexically_relative(folder).generic_string()))
            fs::remove(old);
    for (const fs::path& old : files::folders_in(folder / site_files_folder))
        if (const std::string start = old.lexically_relative(folder).generic_string() + "/";
            std::ranges::none_of(files,
                                 [&](const auto& file) { return file.first.starts_with(start); }))
            fs::remove_all(old);
}

void require_free_output(const fs::path& output, const fs::path& place, const fs::path& site) {
    const bool is_zip = files::extension_of(output) == ".zip";
    std::error_code missing;
    if (!is_zip && (files::is_within(output, place) || maps::is_inside(site, output)))
        throw base::FileError{output, "",
                              tr("lies inside what is published; choose another place")};
    const fs::path taken = is_zip || files::is_file(output) ? output : output / page_name;
    if (fs::exists(taken, missing) && !is_our_page(output / page_name))
        throw base::FileError{taken, "",
                              tr("exists already, and is no published pack; choose another name")};
}

/// A browser has the bundled kinds and the pack's modules, and can get no others.
void require_browsers_kinds(const packs::Pack& pack, host::Isolation isolation) {
    if (pack.required_kinds.empty())
        return;
    const host::Registry bundled{{host::game_plugin_folder()}, {isolation}};
    const level::Catalog catalog = session::plugins_for(bundled, pack.place()).plugins.catalog;
    for (const std::string& kind : pack.required_kinds)
        if (base::find_named(catalog.kinds, base::normalize(kind)) == nullptr)
            throw base::FileError{
                pack.file(), "",
                tr("requires the kind {}, which a browser will not have. Build it as .wasm into {}",
                   base::quote(kind), (pack.folder / packs::pack_plugins_folder).string())};
}

/// Nothing if the report has an error.
std::optional<std::string> checked_zip(const fs::path& place, const host::Registry& registry,
                                       const TuneTest& is_playable, FileReport& report) {
    if (files::is_zip(place)) {
        report = pack({place, {}, {}}, registry, is_playable);
        return report.first_error() == nullptr ? std::optional{files::read_file(place)}
                                               : std::nullopt;
    }
    const os::TemporaryFolder scratch;
    const fs::path zip = scratch.path() / "pack.zip";
    report = export_pack(place, zip, registry, is_playable);
    for (FileReport::ReportLine& line : report.lines)
        boost::replace_all(line.message, zip.string(), tr("the pack's zip"));
    if (report.first_error() != nullptr)
        return std::nullopt;
    report.lines.pop_back();
    return files::read_file(zip);
}

} // namespace

void require_web_build(const fs::path& site) {
    if (!is_our_page(site / page_name))
        throw std::runtime_error{
            tr("this copy of the game has no web build. In the game's source folder, ./run web "
               "makes one; or copy the folder build/web/site from there to {}",
               site.string())};
}

FileReport publish_pack(const fs::path& place, const fs::path& output, const fs::path& site,
                        const host::Registry& registry, const TuneTest& is_playable) {
    FileReport report;
    try {
        require_web_build(site);
        if (!packs::names_a_pack(place))
            throw base::FileError{place, "", tr("is not a pack's folder or zip")};
        const packs::Pack pack = packs::read_pack(place);
        require_free_output(output, pack.place(), site);
        require_browsers_kinds(pack, registry.plugins().isolation);
        std::optional<std::string> zip = checked_zip(place, registry, is_playable, report);
        if (!zip)
            return report;
        const SiteFiles files = site_with(site, pack, std::move(*zip));
        if (files::extension_of(output) == ".zip")
            files::replace_file(output, files::make_zip(files));
        else
            write_site_folder(output, files);
        report.say(
            tr("Wrote {}, a site that opens on {}", output.string(), base::quote(pack.title)));
    } catch (const std::runtime_error& error) {
        report.say(error.what(), base::Severity::error);
    }
    return report;
}

} // namespace ledgehop::check
