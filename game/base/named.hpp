// Lists of things that have a `name`.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::base {

/// The element with that `name`, or null.
template <class Named>
const Named* find_named(const std::vector<Named>& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &Named::name);
    return found != list.end() ? &*found : nullptr;
}

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& list) {
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const Named& each : list)
        names.push_back(each.name);
    return names;
}

} // namespace ledgehop::base
