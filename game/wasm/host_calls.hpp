#pragma once

#include "wasm/exchange.hpp"

#include <string>
#include <string_view>

namespace ledgehop::wasm {

/// A function of LhHost, as a module imports it.
struct HostCall {
    std::string_view name;
    std::string signature; ///< In the form of Machine::Linker.
    /// Throws GuestError.
    Word (*run)(Exchange& exchange, const Word* arguments);
};

/// Null if LhHost has no function of that name.
[[nodiscard]] const HostCall* find_host_call(std::string_view name);

} // namespace ledgehop::wasm
