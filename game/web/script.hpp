// Letting the browser call C++.
#pragma once

#include "os/web/page.hpp"

#include <functional>

namespace ledgehop::web {

using os::page;
using os::val;

using Listener = std::function<void(const val&)>;

/// A JavaScript function of one argument. It is never freed, so make each one once. If the listener
/// throws, the page shows the error and the game stops.
[[nodiscard]] val function_for(Listener listener);

/// The listener may cancel the event.
void listen(const val& target, const char* type, Listener listener);

[[nodiscard]] val window();
[[nodiscard]] val document();
[[nodiscard]] val element(const char* id);

/// Adds or removes a class of the body, which the style sheet acts on.
void set_page_class(const char* name, bool is_on);

[[nodiscard]] inline std::string text_of(const val& value) {
    return value.isString() ? value.as<std::string>() : "";
}

} // namespace ledgehop::web
