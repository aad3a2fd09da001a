#include "ui/input/bindings.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::ui {

const std::string& bound_id(const saves::Bindings& bindings, const Control& control) {
    for (const auto& [action, controls] : bindings)
        if (!control.raw_id.empty() && std::ranges::count(controls, control.raw_id) > 0)
            return control.raw_id;
    return control.id;
}

Rebinding rebind(saves::Bindings bindings, const std::string& action, const Control& control,
                 bool keeps_others) {
    const auto is_it = [&](const std::string& id) {
        return id == control.id || id == control.raw_id;
    };
    std::vector<std::string>& own = bindings.at(action);
    std::erase_if(own, is_it);
    const std::vector<std::string> replaced =
        keeps_others ? std::vector<std::string>{} : std::exchange(own, {});
    own.push_back(control.id);

    std::optional<std::string> loser;
    for (auto& [other, controls] : bindings) {
        if (other == action || std::erase_if(controls, is_it) == 0)
            continue;
        loser = other;
        if (controls.empty())
            controls = replaced;
    }
    return {std::move(bindings), loser};
}

saves::Bindings with_names_added(const saves::Bindings& bindings, const PadNames& names) {
    saves::Bindings named = bindings;
    for (const auto& [raw_id, name] : names) {
        if (bound_id(bindings, {name, true, raw_id}) != raw_id)
            continue;
        for (auto& [action, controls] : named) {
            std::erase(controls, name);
            if (const auto raw = std::ranges::find(controls, raw_id); raw != controls.end())
                controls.insert(raw, name);
        }
    }
    return named;
}

} // namespace ledgehop::ui
