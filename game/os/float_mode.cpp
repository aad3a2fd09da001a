#include "os/float_mode.hpp"

#include <cfenv>

#if defined(__SSE__)
#include <xmmintrin.h>
#endif

namespace ledgehop::os {
namespace {

// The mode is read around every hook, so this uses the control register: <cfenv> is slower, and
// knows nothing of flush-to-zero.
#if defined(__SSE__)
std::uint64_t read_mode() {
    return _mm_getcsr() & ~static_cast<unsigned>(_MM_EXCEPT_MASK);
}
void write_mode(std::uint64_t bits) {
    std::fesetenv(FE_DFL_ENV); // The x87 unit has a mode of its own.
    _mm_setcsr(static_cast<unsigned>(bits));
}
#elif defined(__aarch64__)
std::uint64_t read_mode() {
    std::uint64_t bits = 0;
    asm volatile("mrs %0, fpcr" : "=r"(bits));
    return bits;
}
void write_mode(std::uint64_t bits) {
    asm volatile("msr fpcr, %0" : : "r"(bits));
}
#else
std::uint64_t read_mode() {
    return static_cast<std::uint64_t>(std::fegetround());
}
void write_mode(std::uint64_t bits) {
    std::fesetround(static_cast<int>(bits));
}
#endif

} // namespace

FloatMode::FloatMode() : bits_{read_mode()} {}

bool FloatMode::restore() const {
    const bool changed = read_mode() != bits_;
    if (changed)
        write_mode(bits_);
    return changed;
}

} // namespace ledgehop::os
