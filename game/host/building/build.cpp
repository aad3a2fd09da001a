#include "host/building/build.hpp"

#include "base/messages.hpp"
#include "host/building/compiler_messages.hpp"
#include "host/building/embedding.hpp"

#include <system_error>

namespace ledgehop::host {

Build::Build(BuildInputs inputs, BuildTarget target, BuildMode mode)
    : inputs_{std::move(inputs)}, target_{target}, mode_{mode} {
    if (target == BuildTarget::module)
        start(module_tools_probe(inputs_, wasi_, output()));
    else
        start_compiling();
}

void Build::start_compiling() {
    steps_ = steps_for(inputs_, target_, mode_, wasi_, output());
    start(steps_.front());
}

void Build::start(const BuildStep& step) {
    try {
        tool_.emplace(step.command);
    } catch (const std::system_error& error) {
        throw MissingTool{tr("the compiler {} cannot be run: {}. {}", step.command.front(),
                             error.code().message(), step.how_to_get),
                          step.how_to_get};
    }
}

std::optional<Build::Product> Build::poll() {
    const std::optional<bool> has_succeeded = tool_->poll();
    if (!has_succeeded)
        return std::nullopt;
    if (steps_.empty()) {
        wasi_ = *has_succeeded ? WasiName::wasip1 : WasiName::wasi;
        start_compiling();
        return std::nullopt;
    }
    compiler_output_ += read_build_input(tool_->output().path());
    if (!*has_succeeded)
        fail();
    if (++steps_done_ < steps_.size()) {
        start(steps_[steps_done_]);
        return std::nullopt;
    }

    Product product{read_build_input(output()), inputs_.warnings};
    if (target_ == BuildTarget::module)
        product.bytes += asset_sections(inputs_.assets);
    if (!compiler_output_.empty())
        product.warnings.push_back(explain_warnings(
            compiler_output_.substr(0, compiler_output_.find_last_not_of('\n') + 1),
            inputs_.texts));
    return product;
}

Build::Product Build::wait() {
    while (true) {
        static_cast<void>(tool_->wait());
        if (std::optional<Product> product = poll())
            return std::move(*product);
    }
}

void Build::fail() {
    compiler_output_.erase(compiler_output_.find_last_not_of('\n') + 1);
    if (target_ == BuildTarget::module) {
        const BuildStep probe = module_tools_probe(inputs_, wasi_, output());
        start(probe);
        if (!tool_->wait())
            throw MissingTool{
                compiler_output_ + "\n" +
                    tr("Some of clang's tools for WebAssembly are missing. {}", probe.how_to_get),
                probe.how_to_get};
    }
    throw BuildError{tr("{} does not build:", inputs_.sources.front().string()) + "\n" +
                     explain_errors(compiler_output_, inputs_.texts)};
}

} // namespace ledgehop::host
