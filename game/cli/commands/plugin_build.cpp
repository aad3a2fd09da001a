#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "desktop/audio.hpp"
#include "files/files.hpp"
#include "host/building/build.hpp"
#include "host/loading/inspection.hpp"
#include "os/libraries.hpp"
#include "trace/diagnostics.hpp"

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
                desktop::sound_problem({file.string(), host::read_build_input(file)}))
            throw std::runtime_error{
                *problem + "\n  " +
                tr("Fix: {}", tr("Save it as Ogg Vorbis, FLAC or 16-bit WAV."))};
}

} // namespace

int build_plugin(const CommandOptions& options, const Results& /*results*/) {
    const fs::path& output = options.subjects.back();
    const std::optional<host::BuildTarget> target = host::target_for(output.extension().string());
    if (!target)
        throw UsageError{tr("{}: the last name is the plugin's, and must end in .so, .dll or .wasm",
                            output.string())};
    host::BuildInputs inputs =
        host::find_build_inputs({options.subjects.begin(), options.subjects.end() - 1});
    if (inputs.sources.empty())
        throw UsageError{tr("give a C or C++ source before {}", output.string())};
    require_playable_sounds(inputs.assets);

    const host::Build::Product built = host::Build{std::move(inputs), *target}.wait();
    for (const std::string& warning : built.warnings)
        trace::warn(warning);
    if (target == host::BuildTarget::module || output.extension() == os::library_extension)
        require_loadable(output, built.bytes);
    std::error_code told_by_the_write;
    fs::create_directories(output.parent_path(), told_by_the_write);
    files::replace_file(output, built.bytes);
    return success;
}

} // namespace ledgehop::cli
