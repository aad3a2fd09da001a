#include "base/messages.hpp"
#include "base/wording.hpp"
#include "check/kind_check.hpp"
#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "desktop/audio.hpp"
#include "host/building/build.hpp"
#include "host/missing_sounds.hpp"
#include "paint/atlas.hpp"
#include "paint/images/png.hpp"
#include "paint/plugin_sheet.hpp"
#include "sim/picture.hpp"
#include "trace/diagnostics.hpp"
#include "wasm/limits.hpp"

#include <map>

namespace ledgehop::cli {
namespace {

using check::Finding;

/// The sizes of the sheets decoded so far, since many kinds may share a sheet.
using SheetSizes = std::map<const level::Asset*, Size>;

std::vector<Finding> check_assets(const check::KindReport& report, const level::Catalog& catalog,
                                  SheetSizes& sizes) {
    const level::KindInfo& kind = catalog.at(report.kind);
    const level::LibraryInfo& library = catalog.libraries[kind.library];
    host::MissingSounds missing;
    for (const std::string& sound : report.sounds)
        if (const auto warning = missing.new_warning(catalog, *catalog.index_of(kind.name), sound))
            trace::warn(*warning);
    try {
        const level::Asset* sheet = paint::find_sheet(kind, library);
        if (sheet == nullptr) {
            trace::info(tr("enemy '{}' has no sheet {}, so it is drawn as a placeholder", kind.name,
                           kind.sprite.sheet));
            return {};
        }
        if (!sizes.contains(sheet))
            sizes.emplace(sheet,
                          paint::decode_png(sheet->bytes, paint::sheet_name(kind, library)).size());
        const Size size = sizes.at(sheet);
        paint::require_frames(kind, library, size);
        if (const int frames = paint::Sheet{{0, 0, size.w, size.h}, kind.sprite.frame}.count();
            report.highest_frame >= frames)
            throw std::runtime_error{
                tr("enemy '{}' drew frame {}, but the frames of its sheet are 0 to {}", kind.name,
                   report.highest_frame, frames - 1)};
        return {};
    } catch (const std::runtime_error& error) {
        return {{error.what(),
                 tr("Make the sheet, the struct's `sprite` and its `animations` agree.")}};
    }
}

void report_finding(const Finding& finding, const level::Catalog& catalog) {
    const std::string trial =
        finding.enemy.kind.empty()
            ? ""
            : "\n  " + tr("Seen with: {}", maps::spell(finding.enemy, catalog));
    trace::error(finding.problem + trial + "\n  " + tr("Fix: {}", finding.fix));
}

void warn_of_untried_hooks(const check::KindReport& report, const level::KindInfo& kind) {
    for (std::size_t index = 0; index < level::hook_count; ++index)
        if (const auto hook = static_cast<level::Hook>(index);
            kind.has(hook) && !report.hooks_run.contains(hook))
            trace::warn(
                hook == level::Hook::on_hit && kind.is(LH_STURDY)
                    ? tr("enemy '{}' is sturdy, as every Kind::device is, so its on_hit never runs",
                         kind.name)
                    : tr("no trial got enemy '{}' to run {}, so that hook is not checked",
                         kind.name, name_of(hook)));
}

std::string describe_result(const check::KindReport& report, const std::string& name, bool passed) {
    std::string line = tr_count("{1}: {2} after {0} trial", "{1}: {2} after {0} trials",
                                report.trials, name, passed ? tr("passed") : tr("FAILED"));
    if (report.nanoseconds > 0)
        line += tr("; a body costs {:.0f} ns per tick", report.nanoseconds);
    if (report.fuel.most > 0)
        line += tr(" and {} fuel, or {} at the most, of the {} that its kind has",
                   report.fuel.usual, report.fuel.most, wasm::full_tank);
    return line;
}

/// Returns whether the kind passed.
bool report_kind(const check::KindReport& report, bool library_passed,
                 const level::Catalog& catalog, SheetSizes& sizes, const Results& results) {
    std::vector<Finding> findings = check_assets(report, catalog, sizes);
    if (report.finding)
        findings.push_back(*report.finding);
    else
        warn_of_untried_hooks(report, catalog.at(report.kind));
    if (report.overdrawn)
        trace::warn(sim::overdrawn_warning(report.kind));
    for (const Finding& finding : findings)
        report_finding(finding, catalog);
    const bool passed = library_passed && findings.empty();
    results.line(describe_result(report, report.kind, passed));
    return passed;
}

void require_plugin(const CommandOptions& options) {
    try {
        const auto source = options.in_process ? host::LibraryFile::LoadFrom::original
                                               : host::LibraryFile::LoadFrom::copy;
        const host::LibraryFile file{options.subject, source};
        static_cast<void>(host::Inspection{isolation_of(options)}.of(file));
    } catch (const host::LoadError& error) {
        throw std::runtime_error{
            options.subject.string() + " " + error.what() + "\n  " +
            tr("Fix: {}", tr("Build it again against this game's SDK. Do no work in global "
                             "constructors; --in-process lets a debugger stop in them."))};
    }
}

/// The other plugins are loaded too, since the checked plugin may spawn their kinds.
host::Registry open_with_subject(CommandOptions options) {
    if (!host::is_source(options.subject))
        require_plugin(options);
    options.plugin_places.insert(options.plugin_places.begin(), options.subject);
    host::Registry registry = find_plugins(options);
    const std::vector<host::LoadedPlugin> loaded = registry.loaded_plugins();
    if (loaded.empty() || loaded.front().file->path() != options.subject)
        throw std::runtime_error{
            tr("{} loaded once, but not a second time", options.subject.string())};
    return registry;
}

/// Nothing, with a warning, if the source is no good as a module. It may be meant to stay native.
std::optional<host::LoadedPlugin> module_of(const std::filesystem::path& source,
                                            host::Isolation isolation) {
    try {
        const auto file = std::make_shared<const host::LibraryFile>(
            std::filesystem::path{source}.replace_extension(host::module_extension),
            host::Build{host::find_build_inputs({source}), host::BuildTarget::module}.wait().bytes);
        return host::LoadedPlugin{
            file, std::make_shared<const host::Description>(host::Inspection{isolation}.of(*file))};
    } catch (const host::MissingTool& error) {
        trace::info(tr("its module was not tried, for lack of the tools. {}", error.how_to_get));
    } catch (const host::BuildError& error) {
        trace::warn(tr("it cannot be shared as a module: {}", error.what()));
    } catch (const host::LoadError& error) {
        trace::warn(tr("it cannot be shared as a module: {}", tr("it {}", error.what())));
    }
    return std::nullopt;
}

/// Returns whether each kind passed, or there is no module to try.
bool check_as_module(const std::filesystem::path& source, const host::Registry& registry,
                     std::span<const check::KindReport> native, const Results& results) {
    const host::Isolation isolation = registry.plugins().isolation;
    const std::optional<host::LoadedPlugin> module = module_of(source, isolation);
    if (!module)
        return true;
    std::vector<host::LoadedPlugin> loaded = registry.loaded_plugins();
    loaded.front() = *module;
    const host::Plugins plugins = host::assemble(loaded, isolation).plugins;
    bool passed = true;
    for (const check::KindReport& report :
         check::check_kinds(base::names_of(module->description->kinds), plugins, native)) {
        if (report.finding)
            report_finding({tr("as a module, {}", report.finding->problem), report.finding->fix,
                            report.finding->enemy},
                           plugins.catalog);
        results.line(describe_result(report, tr("{}, as a module", report.kind), !report.finding));
        passed = passed && !report.finding;
    }
    return passed;
}

} // namespace

int check_plugin(const CommandOptions& options, const Results& results) {
    const host::Registry registry = open_with_subject(options);
    const level::Catalog& catalog = registry.plugins().catalog;
    const host::Description& description = *registry.loaded_plugins().front().description;
    if (options.in_process)
        trace::warn(
            tr("with --in-process there is no fresh process, so some findings are less exact"));

    bool passed = !description.changes_float_mode;
    if (!passed)
        report_finding(
            {tr("{} changes the floating-point mode when it is loaded", options.subject.string()),
             tr("Build and link it without -ffast-math, -Ofast and -funsafe-math-optimizations.")},
            catalog);
    for (const level::Asset& asset : description.assets)
        if (const std::optional<std::string> problem = desktop::sound_problem(asset)) {
            report_finding({options.subject.string() + ": " + *problem,
                            tr("Save it as Ogg Vorbis, FLAC or 16-bit WAV.")},
                           catalog);
            passed = false;
        }
    const bool library_passed = passed;
    SheetSizes sizes;
    const std::vector<check::KindReport> reports =
        check::check_kinds(base::names_of(description.kinds), registry.plugins());
    for (const check::KindReport& report : reports)
        passed = report_kind(report, library_passed, catalog, sizes, results) && passed;
    if (passed && !description.unrepeatable_calls.empty())
        trace::warn(tr("{} links to these, though no trial saw a hook call them: {}. If their "
                       "answers can reach a body, recordings will not match.",
                       options.subject.string(), base::joined(description.unrepeatable_calls)));
    if (passed && host::is_source(options.subject))
        passed = check_as_module(options.subject, registry, reports, results);
    return passed ? success : failure;
}

} // namespace ledgehop::cli
