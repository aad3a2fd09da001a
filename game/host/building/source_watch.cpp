#include "host/building/source_watch.hpp"

#include "os/libraries.hpp"

#include <utility>

namespace ledgehop::host {

void SourceWatch::start() {
    build_.reset();
    // Stamped before the source is read, so that a save during the reading is not missed.
    const os::FileStamp stamp = os::stamp_of(source_);
    Ingredients ingredients = gather_ingredients({source_});
    watches_.clear();
    for (const std::filesystem::path& file : ingredients.to_watch)
        watches_.emplace_back(file, file == source_ ? stamp : os::stamp_of(file));
    build_ =
        std::make_unique<Build>(std::move(ingredients), target_for(os::library_extension).value());
}

Build::Product SourceWatch::build_now() {
    start();
    return std::exchange(build_, nullptr)->wait();
}

std::optional<Build::Product> SourceWatch::poll() {
    bool is_stale = false;
    for (FileWatch& watch : watches_)
        is_stale = watch.poll() || is_stale;
    if (is_stale)
        start();
    // The build goes back into `build_` only if it has neither failed nor finished.
    std::unique_ptr<Build> build = std::move(build_);
    std::optional<Build::Product> product = build ? build->poll() : std::nullopt;
    if (!product)
        build_ = std::move(build);
    return product;
}

} // namespace ledgehop::host
