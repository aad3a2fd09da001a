#include "maps/model/properties.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace ledgehop::maps {

void CustomProperties::set(const std::string& name, std::string value, PropertyInfo info) {
    PropertyInfo& known = infos_.try_emplace(name, info).first->second;
    if (info.source < known.source)
        return;
    known = info;
    values_[name] = std::move(value);
}

void CustomProperties::inherit(const CustomProperties& tile) {
    for (const auto& [name, info] : tile.infos_)
        if (info.source != PropertyInfo::Precedence::owners_class)
            set(name, tile.values_.at(name), info);
}

PropertyInfo CustomProperties::info(const std::string& name) const {
    const auto found = infos_.find(name);
    return found != infos_.end() ? found->second : PropertyInfo{};
}

int CustomProperties::word_version() const {
    const auto found = values_.find("ledgehop");
    const std::string text = found != values_.end() ? base::normalize(found->second) : "";
    return static_cast<int>(std::clamp(base::parse_number(text).value_or(1), 1.0, 1e6));
}

} // namespace ledgehop::maps
