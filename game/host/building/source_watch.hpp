#pragma once

#include "host/building/build.hpp"
#include "os/file_watch.hpp"

#include <memory>

namespace ledgehop::host {

/// A plugin that is given as its source, and built for this system. Both functions throw BuildError
/// or FileError.
class SourceWatch {
public:
    SourceWatch(std::filesystem::path source, BuildMode mode)
        : source_{std::move(source)}, mode_{mode} {}

    [[nodiscard]] Build::Product build_now();
    /// Rebuilds the plugin whenever its source or one of its headers, sheets or sounds is saved.
    /// Does not wait.
    [[nodiscard]] std::optional<Build::Product> poll();

private:
    void start();

    std::filesystem::path source_;
    BuildMode mode_;
    os::FileWatch watch_;
    std::unique_ptr<Build> build_;
};

} // namespace ledgehop::host
