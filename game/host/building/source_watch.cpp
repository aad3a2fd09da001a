#include "host/building/source_watch.hpp"

#include "os/libraries.hpp"

#include <utility>

namespace ledgehop::host {

void SourceWatch::start() {
    build_.reset();
    // Stamped before the source is read, so that a save during the reading is not missed.
    const os::FileStamp stamp = os::stamp_of(source_);
    BuildInputs inputs = find_build_inputs({source_});
    watch_ = os::FileWatch{};
    watch_.add(source_, stamp);
    for (const std::filesystem::path& file : inputs.to_watch)
        watch_.add(file);
    build_ = std::make_unique<Build>(std::move(inputs), target_for(os::library_extension).value(),
                                     mode_);
}

Build::Product SourceWatch::build_now() {
    start();
    return std::exchange(build_, nullptr)->wait();
}

std::optional<Build::Product> SourceWatch::poll() {
    if (!watch_.poll().empty())
        start();
    // The build goes back into `build_` only if it has neither failed nor finished.
    std::unique_ptr<Build> build = std::move(build_);
    std::optional<Build::Product> product = build ? build->poll() : std::nullopt;
    if (!product)
        build_ = std::move(build);
    return product;
}

} // namespace ledgehop::host
