#pragma once

#include "host/building/toolchain.hpp"
#include "os/folders.hpp"
#include "os/subprocess.hpp"

#include <optional>
#include <stdexcept>
#include <string>

namespace ledgehop::host {

/// `what()` has the compiler's messages, or names the one that is missing.
class BuildError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A compiler, or a library that it needs, is not installed.
class MissingTool : public BuildError {
public:
    MissingTool(const std::string& message, std::string how)
        : BuildError{message}, how_to_get{std::move(how)} {}

    std::string how_to_get;
};

/// A plugin's build, which runs in the background. Destroying a Build cancels it. Every function
/// may throw BuildError or FileError.
class Build {
public:
    struct Product {
        std::string bytes;
        /// The game's own warnings, and then the compiler's output as one entry.
        std::vector<std::string> warnings;
    };

    Build(BuildInputs inputs, BuildTarget target, BuildMode mode = BuildMode::optimized);

    /// Does not wait. Do not call it again after it has returned the product.
    [[nodiscard]] std::optional<Product> poll();
    [[nodiscard]] Product wait();

private:
    void start_compiling();
    void start(const BuildStep& step);
    [[noreturn]] void fail();
    [[nodiscard]] std::filesystem::path output() const { return folder_.path() / "plugin.out"; }

    BuildInputs inputs_;
    BuildTarget target_;
    BuildMode mode_;
    os::TemporaryFolder folder_;
    WasiName wasi_ = WasiName::wasip1;
    std::vector<BuildStep> steps_; ///< Empty while the toolchain is asked whether it has wasip1.
    std::size_t steps_done_ = 0;
    std::optional<os::Subprocess> tool_;
    std::string compiler_output_;
};

} // namespace ledgehop::host
