#pragma once

#include <memory_resource>
#include <vector>

namespace ledgehop::sim {

/// An arena for the lists that last one tick. When a tick needs more, the rest comes from the heap
/// and the arena grows for the next tick. So a run soon allocates nothing.
class Workspace final : std::pmr::memory_resource {
public:
    /// Only one resource may be open at a time.
    [[nodiscard]] std::pmr::monotonic_buffer_resource open() {
        room_.resize(wanted_);
        return {room_.data(), room_.size(), this};
    }

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        wanted_ += bytes;
        return std::pmr::get_default_resource()->allocate(bytes, alignment);
    }
    void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override {
        std::pmr::get_default_resource()->deallocate(memory, bytes, alignment);
    }
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    std::vector<std::byte> room_;
    std::size_t wanted_ = std::size_t{32} * 1024;
};

} // namespace ledgehop::sim
