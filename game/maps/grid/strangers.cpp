#include "maps/grid/strangers.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/toml.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ledgehop::maps {

std::size_t Strangers::add(std::string name, std::string cause, level::Cell first,
                           MapBuilder& map) {
    all_.push_back({std::move(name), std::move(cause), first});
    if (all_.size() > base::Problems::most_listed)
        report(map); // Which throws, past that number of errors.
    return all_.size() - 1;
}

void Strangers::report(MapBuilder& map) const {
    const bool is_habit =
        std::ranges::any_of(all_, [](const Stranger& each) { return each.cells > 1; });
    for (const Stranger& each : all_) {
        std::string message = each.cause;
        if (each.cells > 1)
            message += "; " + tr_count("it is in {} cell", "it is in {} cells", each.cells);
        if (is_habit && &each == &all_.back())
            message += "\n" + draft_legend(map.problems().file(), base::names_of(all_));
        map.problems().error(map.names()(each.first), message);
    }
}

std::string draft_legend(const std::filesystem::path& map, const std::vector<std::string>& names) {
    std::string text =
        tr("Save this legend as {}.legend.toml beside the map, and move each entry to its word:",
           map.stem().string());
    text += fmt::format("\n  air = [{}]", base::joined(names, ", ", files::toml_string));
    for (const char* word : {"solid", "platform", "spike", "coin", "player", "goal"})
        text += fmt::format("\n  {} = []", word);
    return text;
}

} // namespace ledgehop::maps
