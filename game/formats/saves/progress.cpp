#include "formats/saves/progress.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "formats/text/toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace ledgehop::formats {
namespace {

constexpr int progress_version = 1;

std::optional<int> shorter(std::optional<int> a, std::optional<int> b) {
    return a && b ? std::min(a, b) : std::max(a, b);
}

std::optional<std::uint64_t> read_fingerprint(const toml::table& table, base::Problems& problems) {
    if (!table.contains("map"))
        return std::nullopt;
    const std::optional<std::uint64_t> fingerprint =
        base::from_hex(text_at(table, "map", "", problems));
    if (!fingerprint)
        problems.error(place_of(*table.get("map")), tr("map must be 16 hexadecimal digits"));
    return fingerprint;
}

void read_record(const toml::table& table, Progress& progress, base::Problems& problems) {
    reject_unknown_keys(table,
                        {"pack", "pack_hex", "file", "map", "best_ticks", "assisted_ticks", "coins",
                         "coins_on_stage", "prizes", "prizes_on_stage", "fewest_deaths"},
                        problems);
    const auto number = [&](const char* key) {
        return whole_at(table, key, 0, std::numeric_limits<int>::max(), problems);
    };
    const StageKey key{name_at(table, "pack", problems), text_at(table, "file", "", problems),
                       read_fingerprint(table, problems)};
    progress[key].merge(
        {number("best_ticks"), number("assisted_ticks"), number("coins").value_or(0),
         number("coins_on_stage").value_or(0), number("prizes").value_or(0),
         whole_at(table, "prizes_on_stage", 0, StageRecord::most_prizes, problems).value_or(0),
         number("fewest_deaths")});
}

} // namespace

void StageRecord::merge(const StageRecord& other) {
    best_ticks = shorter(best_ticks, other.best_ticks);
    assisted_ticks = shorter(assisted_ticks, other.assisted_ticks);
    coins = std::max(coins, other.coins);
    coins_on_stage = std::max(coins_on_stage, other.coins_on_stage);
    prizes |= other.prizes;
    prizes_on_stage = std::max(prizes_on_stage, other.prizes_on_stage);
    fewest_deaths = shorter(fewest_deaths, other.fewest_deaths);
}

Progress parse_progress(std::string_view text, const std::filesystem::path& file) {
    base::Problems problems{file};
    const toml::table root = parse_saved_toml(text, progress_version, problems);
    reject_unknown_keys(root, {"version", "stage", "end"}, problems);
    Progress progress;
    if (const toml::node* stages = root.get("stage")) {
        if (!stages->is_array_of_tables())
            problems.fail(place_of(*stages),
                          tr("expected [[stage]] tables, not {}", show(*stages)));
        for (const toml::node& stage : *stages->as_array())
            read_record(*stage.as_table(), progress, problems);
    }
    problems.throw_if_failed();
    return progress;
}

std::string format_progress(const Progress& progress) {
    std::string text;
    for (const auto& [key, record] : progress) {
        text += "\n[[stage]]\n" + name_lines("pack", key.pack) + "file = " + toml_string(key.file) +
                "\n";
        if (key.map)
            text += fmt::format("map = \"{}\"\n", base::to_hex(*key.map));
        if (record.best_ticks)
            text += fmt::format("best_ticks = {}\n", *record.best_ticks);
        if (record.assisted_ticks)
            text += fmt::format("assisted_ticks = {}\n", *record.assisted_ticks);
        text +=
            fmt::format("coins = {}\ncoins_on_stage = {}\n", record.coins, record.coins_on_stage);
        if (record.prizes_on_stage > 0)
            text += fmt::format("prizes = {}\nprizes_on_stage = {}\n", record.prizes,
                                record.prizes_on_stage);
        if (record.fewest_deaths)
            text += fmt::format("fewest_deaths = {}\n", *record.fewest_deaths);
    }
    return saved_toml(progress_version, text);
}

} // namespace ledgehop::formats
