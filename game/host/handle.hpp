#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <system_error>
#include <utility>

namespace ledgehop::host {

/// Owns a file descriptor.
class Handle {
public:
    Handle() = default;
    explicit Handle(int descriptor) : descriptor_{descriptor} {}
    Handle(Handle&& other) noexcept : descriptor_{other.release()} {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~Handle() {
        if (descriptor_ >= 0)
            close(descriptor_);
    }

    [[nodiscard]] int get() const { return descriptor_; }
    int release() { return std::exchange(descriptor_, -1); }

    /// Returns false if not all could be written.
    [[nodiscard]] bool write_all(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t count = write(descriptor_, bytes.data(), bytes.size());
            if (count < 0 && errno != EINTR)
                return false;
            bytes.remove_prefix(count < 0 ? 0 : static_cast<std::size_t>(count));
        }
        return true;
    }

private:
    int descriptor_ = -1;
};

/// Passes on a system call's result, or throws if it is negative.
inline int checked(int result, const char* what_failed) {
    if (result < 0)
        throw std::system_error{errno, std::generic_category(), what_failed};
    return result;
}

} // namespace ledgehop::host
