#include "packs/stage_entry.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "maps/legend/map_settings.hpp"

#include <algorithm>
#include <span>

namespace ledgehop::packs {
namespace {

constexpr Size chart_size{480, 270};

/// A stage in sight skips the hidden stages, which would otherwise leave a telling gap.
PackStage stage_to_follow(std::span<const PackStage> earlier, bool is_hidden) {
    const auto last = std::find_if(earlier.rbegin(), earlier.rend(), [&](const PackStage& stage) {
        return is_hidden || !stage.is_hidden;
    });
    return last != earlier.rend() ? *last : PackStage{};
}

/// A stage that `branches` off the road goes between the road's row and the next.
Point read_place(const toml::table& table, Point last, bool branches, base::Problems& problems) {
    if (const std::optional<Point> place = read_chart_point(table, "place", problems))
        return *place;
    constexpr int step = 32;
    if (branches)
        return {std::min(last.x + step / 2, chart_size.w - step / 2),
                last.y < 6 * step ? last.y + 24 : last.y - 24};
    return last.x + 2 * step <= chart_size.w && last.y > 0 ? last + Point{step, 0}
                                                           : Point{step, last.y % (5 * step) + 48};
}

} // namespace

std::optional<Point> read_chart_point(const toml::table& table, std::string_view key,
                                      base::Problems& problems) {
    const std::vector<int> place = files::numbers_at(
        table, key, 2,
        [](const std::vector<int>& at) { return at[0] < chart_size.w && at[1] < chart_size.h; },
        tr("{} must be [across, down] in whole px of the chart, which is 480 x 270", key),
        problems);
    return place.empty() ? std::nullopt : std::optional{Point{place[0], place[1]}};
}

PackStage read_stage_entry(const toml::table& table, std::span<const PackStage> earlier,
                           base::Problems& problems) {
    files::reject_unknown_keys(table,
                               {"file", "title", "theme", "tuning", "music", "light", "weather",
                                "world", "place", "gems", "medals", "formerly", "hidden", "exits",
                                "cutscene"},
                               problems);
    PackStage stage;
    stage.is_hidden = files::flag_at(table, "hidden", problems).value_or(false);
    const PackStage last = stage_to_follow(earlier, stage.is_hidden);
    stage.file = files::text_at(table, "file", "", problems);
    stage.title =
        files::text_at(table, "title", std::filesystem::path{stage.file}.stem().string(), problems);
    stage.theme = base::normalize(files::text_at(table, "theme", maps::default_theme, problems));
    stage.tuning = files::text_at(table, "tuning", "", problems);
    stage.cutscene = files::text_at(table, "cutscene", "", problems);
    stage.music = base::normalize(files::text_at(table, "music", "", problems));
    stage.mood = maps::read_mood(table, problems).over({});
    stage.world = files::text_at(table, "world", last.world, problems);
    stage.place = read_place(table, last.place, stage.is_hidden && !last.is_hidden, problems);
    stage.prizes_needed = files::whole_at(table, "gems", 0, 100'000, problems).value_or(0);
    stage.medal_seconds = maps::read_medals(table, problems);
    stage.former_files = table["formerly"].is_array()
                             ? files::texts_at(table, "formerly", problems)
                             : std::vector{files::text_at(table, "formerly", "", problems)};
    std::erase(stage.former_files, "");
    if (stage.file.empty())
        problems.error(files::place_of(table), tr("a stage needs a file"));
    return stage;
}

} // namespace ledgehop::packs
