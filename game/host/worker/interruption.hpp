// Giving up a long wait for a worker, so that the window can answer the player.
#pragma once

#include <exception>
#include <functional>

namespace ledgehop::host {

/// Thrown when a Runner or a RunningJob gives up waiting. Not a std::runtime_error, so that code
/// which reports errors lets it pass.
class Interrupted : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "interrupted"; }
};

/// While a scope lives, waits for a worker call `should_stop` at their start and about 20 times a
/// second, and throw Interrupted once it returns true. The innermost scope counts, and a scope
/// without a function forbids interruption. For the main thread only.
class InterruptScope {
public:
    explicit InterruptScope(std::function<bool()> should_stop);
    InterruptScope(const InterruptScope&) = delete;
    InterruptScope& operator=(const InterruptScope&) = delete;
    ~InterruptScope();

private:
    std::function<bool()> outer_;
};

void throw_if_interrupted();

} // namespace ledgehop::host
