// Lists of things that have a `name`.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::base {

/// The element with that `name`, or null.
template <class List, class Named = typename List::value_type>
const Named* find_named(const List& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &Named::name);
    return found != list.end() ? &*found : nullptr;
}

template <class List, class Named = typename List::value_type>
std::vector<std::string> names_of(const List& list) {
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const Named& each : list)
        names.push_back(each.name);
    return names;
}

} // namespace ledgehop::base
