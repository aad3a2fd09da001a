#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/setup.hpp"
#include "files/languages.hpp"
#include "host/folders.hpp"

#include <fmt/format.h>

namespace ledgehop::cli {

int list_plugins(const CommandOptions& options, const Results& results) {
    const host::Registry registry = find_plugins(options);
    const level::Catalog& catalog = registry.plugins().catalog;
    for (const level::KindInfo& kind : catalog.kinds) {
        if (kind.is_shadowed)
            continue;
        results.line(kind.name +
                     (kind.summary.empty() ? "" : ": " + files::translate_content(kind.summary)));
        for (const level::ParamInfo& param : kind.params)
            results.line(
                fmt::format("  {:<24} {}",
                            param.name + "=" + maps::spell(param, param.read(kind.default_state)),
                            param.describe_range().text()));
        results.line("  " + tr("from {}", catalog.libraries[kind.library].path) + "\n");
    }
    results.line(tr("Every kind also takes facing=left or facing=right."));
    for (const std::filesystem::path& place : host::plugin_folders(options.plugin_places))
        results.line(tr("Looked in {}", place.string()));
    for (const std::string& reason : registry.skipped())
        results.line(tr("Skipped: {}", reason));
    for (const host::ShadowedKind& kind : registry.shadowed())
        results.line(tr("Shadowed: {}", kind.message));
    return success;
}

} // namespace ledgehop::cli
