#include "host/building/build.hpp"

#include "base/messages.hpp"
#include "host/building/embedding.hpp"

#include <system_error>

namespace ledgehop::host {

Build::Build(Ingredients ingredients, Target target)
    : ingredients_{std::move(ingredients)}, target_{target} {
    if (target == Target::module)
        start(module_tools_trial(ingredients_, wasi_, output()));
    else
        start_compiling();
}

void Build::start_compiling() {
    steps_ = steps_for(ingredients_, target_, wasi_, output());
    start(steps_.front());
}

void Build::start(const Step& step) {
    try {
        tool_.emplace(step.command);
    } catch (const std::system_error& error) {
        throw BuildError{tr("the compiler {} cannot be run: {}. {}", step.command.front(),
                            error.code().message(), step.how_to_get)};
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
    said_ += read_ingredient(tool_->output().path());
    if (!*has_succeeded)
        fail();
    if (++steps_done_ < steps_.size()) {
        start(steps_[steps_done_]);
        return std::nullopt;
    }

    Product product{read_ingredient(output()), ingredients_.warnings};
    if (target_ == Target::module)
        product.bytes += asset_sections(ingredients_.assets);
    if (!said_.empty())
        product.warnings.push_back(said_.substr(0, said_.find_last_not_of('\n') + 1));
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
    said_.erase(said_.find_last_not_of('\n') + 1);
    if (target_ == Target::module) {
        const Step trial = module_tools_trial(ingredients_, wasi_, output());
        start(trial);
        if (!tool_->wait())
            throw BuildError{
                said_ + "\n" +
                tr("Some of clang's tools for WebAssembly are missing. {}", trial.how_to_get)};
    }
    throw BuildError{tr("{} does not build:", ingredients_.sources.front().string()) + "\n" +
                     said_};
}

} // namespace ledgehop::host
