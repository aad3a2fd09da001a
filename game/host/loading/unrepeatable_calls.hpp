// The functions whose answers differ from run to run, or from system to system.
#pragma once

#include "base/messages.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::host {

/// The function's index in the list of unrepeatable calls, given its linker symbol.
[[nodiscard]] std::optional<std::size_t> find_unrepeatable_call(std::string_view symbol);

/// The function's name as a plugin's source spells it.
[[nodiscard]] std::string name_of_unrepeatable_call(std::size_t number);
/// The cause of a fault: "called rand, which ...".
[[nodiscard]] base::Message describe_unrepeatable_call(std::size_t number);

} // namespace ledgehop::host
