#pragma once

#include <cstdint>
#include <utility>

namespace ledgehop::os {

/// Owns something that the system has opened.
class Handle {
public:
    Handle() = default;
    explicit Handle(std::intptr_t native) : native_{native} {}
    Handle(Handle&& other) noexcept : native_{other.release()} {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(native_, other.native_);
        return *this;
    }
    ~Handle();

    [[nodiscard]] std::intptr_t native() const { return native_; }
    /// Leaves the handle open for as long as the process lives.
    std::intptr_t release() { return std::exchange(native_, none); }

private:
    static constexpr std::intptr_t none = -1;

    std::intptr_t native_ = none;
};

} // namespace ledgehop::os
