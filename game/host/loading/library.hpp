#pragma once

#include "host/loading/description.hpp"

#include <array>
#include <filesystem>
#include <memory>
#include <string_view>

namespace ledgehop::host {

/// A plugin's code, loaded into this process. It is unloaded with the last copy.
class Library {
public:
    /// Runs the library's initialisers. Throws LoadError.
    explicit Library(const std::filesystem::path& file);

    [[nodiscard]] const Description& description() const { return description_; }

    /// Valid while the library is loaded. Throws LoadError if it has no such kind.
    [[nodiscard]] std::array<LhHook, level::hook_count> hooks(std::string_view kind) const;

    /// From now on each of them ends the process, which must be a worker.
    void forbid_unrepeatable_calls() const;

private:
    std::shared_ptr<const LhPlugin> plugin_;
    Description description_;
};

} // namespace ledgehop::host
