#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "files/files.hpp"
#include "host/building/build.hpp"
#include "host/loading/inspection.hpp"
#include "os/libraries.hpp"
#include "trace/diagnostics.hpp"
#include "view/audio.hpp"

namespace ledgehop::cli {
namespace {

namespace fs = std::filesystem;

/// Loads the plugin once, so that the author learns of a fault such as an import of the clock.
void require_loadable(const fs::path& output, const std::string& bytes) {
    try {
        const host::LibraryFile file{output, bytes};
        static_cast<void>(host::Inspection{host::Isolation::guarded}.of(file));
    } catch (const host::LoadError& error) {
        throw std::runtime_error{
            tr("{} was not written, since it {}", output.string(), error.what())};
    }
}

void require_playable_sounds(const std::vector<fs::path>& assets) {
    for (const fs::path& file : assets)
        if (const std::optional<std::string> problem =
                view::sound_problem({file.string(), host::read_ingredient(file)}))
            throw std::runtime_error{
                *problem + "\n  " +
                tr("Fix: {}", tr("Save it as Ogg Vorbis, FLAC or 16-bit WAV."))};
}

} // namespace

int build_plugin(const Options& options, const Results& /*results*/) {
    const fs::path& output = options.subjects.back();
    const std::optional<host::Target> target = host::target_for(output.extension().string());
    if (!target)
        throw UsageError{tr("{}: the last name is the plugin's, and must end in .so, .dll or .wasm",
                            output.string())};
    host::Ingredients ingredients =
        host::gather_ingredients({options.subjects.begin(), options.subjects.end() - 1});
    if (ingredients.sources.empty())
        throw UsageError{tr("give a C or C++ source before {}", output.string())};
    require_playable_sounds(ingredients.assets);

    const host::Build::Product built = host::Build{std::move(ingredients), *target}.wait();
    for (const std::string& warning : built.warnings)
        trace::warn(warning);
    if (target == host::Target::module || output.extension() == os::library_extension)
        require_loadable(output, built.bytes);
    std::error_code told_by_the_write;
    fs::create_directories(output.parent_path(), told_by_the_write);
    files::replace_file(output, built.bytes);
    return success;
}

} // namespace ledgehop::cli
