#pragma once

#include "wasm/guest_memory.hpp"

#include <deque>
#include <string>
#include <vector>

namespace ledgehop::wasm {

/// A module's kind as the LhKind that a native library would give, so that one piece of code checks
/// both. The hook pointers are dummies that only show which hooks exist.
class NativeKind {
public:
    /// Throws GuestError.
    NativeKind(GuestMemory memory, const GuestKind& theirs);
    NativeKind(const NativeKind&) = delete;
    NativeKind& operator=(const NativeKind&) = delete;

    [[nodiscard]] const LhKind* get() const { return &kind_; }

private:
    const char* text(Address place);

    GuestMemory memory_;
    std::deque<std::string> texts_;
    std::vector<char> state_;
    std::vector<LhParam> params_;
    std::vector<LhAnimation> animations_;
    LhKind kind_{};
};

} // namespace ledgehop::wasm
