#pragma once

#include "host/plugins.hpp"
#include "host/worker/worker.hpp"

#include <memory>

namespace ledgehop::host {

/// Finds out what libraries offer. When plugins are guarded, the libraries are loaded in one shared
/// worker, which is replaced after a library fails.
class Inspection {
public:
    explicit Inspection(Isolation isolation) : isolation_{isolation} {}

    /// Throws LoadError. A `file` that loads must outlive the Inspection.
    [[nodiscard]] Description of(const LibraryFile& file);

private:
    Isolation isolation_;
    std::unique_ptr<Worker> worker_;
};

} // namespace ledgehop::host
