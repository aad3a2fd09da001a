// The functions whose answers differ from run to run, or from system to system.
#pragma once

#include "base/messages.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ledgehop::host {

/// Its number among them, by the name that a library links to.
[[nodiscard]] std::optional<std::size_t> find_unrepeatable_call(std::string_view symbol);

/// As a plugin's source has it.
[[nodiscard]] std::string name_of_unrepeatable_call(std::size_t number);
/// The cause of a fault: "called rand, which ...".
[[nodiscard]] base::Message describe_unrepeatable_call(std::size_t number);

} // namespace ledgehop::host
