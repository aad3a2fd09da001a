#include "bench/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

std::int64_t allocation_count = 0;

void* counted(void* memory) {
    ++allocation_count;
    return memory != nullptr ? memory : throw std::bad_alloc{};
}

} // namespace

std::int64_t ledgehop::bench::allocations() {
    return allocation_count;
}

// The standard library's own operator delete frees these.
void* operator new(std::size_t size) {
    return counted(std::malloc(size));
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted(std::aligned_alloc(static_cast<std::size_t>(alignment), size));
}
