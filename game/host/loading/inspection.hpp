#pragma once

#include "host/plugins.hpp"
#include "host/worker/worker.hpp"

#include <memory>

namespace ledgehop::host {

/// Finds out what libraries offer. When guarded their code runs in a worker, and all that one
/// Inspection is given share that worker until one of them fails.
class Inspection {
public:
    explicit Inspection(Isolation isolation) : isolation_{isolation} {}

    /// `file` must outlive this, unless it throws LoadError.
    [[nodiscard]] Description of(const LibraryFile& file);

private:
    Isolation isolation_;
    std::unique_ptr<Worker> worker_;
};

} // namespace ledgehop::host
