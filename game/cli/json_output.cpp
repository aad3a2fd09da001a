#include "cli/json_output.hpp"

#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "sim/world_hash.hpp"
#include "solver/input_sequence.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ledgehop::cli {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// Also escapes the control characters that JSON allows, which Results would turn into `?`.
std::string json_line(const OrderedJson& json) {
    const std::string dumped = json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
    std::string line;
    for (std::string_view rest = dumped; !rest.empty();) {
        if (const char32_t character = base::take_character(rest);
            base::is_control_character(character))
            line += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
        else
            base::append_character(line, character);
    }
    return line;
}

void add_cell(OrderedJson& json, const char* key, level::Cell cell,
              const maps::CellNames& name_of) {
    json[key] = name_of.describe(cell).english();
    json["column"] = cell.column;
    json["row"] = cell.row;
}

void add_review(OrderedJson& json, const SolveOutcome& outcome, const maps::CellNames& name_of) {
    const auto names_of = [&](const std::vector<level::Cell>& cells) {
        OrderedJson names = OrderedJson::array();
        for (const level::Cell cell : cells)
            names.push_back(name_of.describe(cell).english());
        return names;
    };
    const solver::SolveReport& report = outcome.report;
    if (report.is_timed)
        json["tightest"] = nullptr;
    if (const std::optional<solver::TightMoment>& tight = report.tightest) {
        json["tightest"] = {{"window", tight->window()},
                            {"early", tight->early},
                            {"late", tight->late},
                            {"tick", tight->tick}};
        const level::Cell cell = level::cell_of(tight->place);
        // The sky above a map has no names.
        add_cell(json["tightest"], "cell", {cell.column, std::max(cell.row, 0)}, name_of);
    }
    if (report.are_checkpoints_tried)
        json["dead_checkpoints"] = names_of(report.dead_checkpoints);
    if (outcome.lists_missed_pickups && !report.path.empty())
        json["missed"] = names_of(report.missed);
}

} // namespace

std::string json_of_run(const host::BatchResult& result, const level::Catalog& catalog) {
    OrderedJson faults = OrderedJson::array();
    for (const sim::Fault& fault : result.faults)
        faults.push_back(fault.kind);
    const sim::World& world = result.world;
    OrderedJson json{{"outcome", name_of(world.outcome)},
                     {"ticks", world.tick},
                     {"deaths", world.deaths},
                     {"coins", world.coins},
                     {"hash", base::to_hex(sim::observable_hash(world, catalog))},
                     {"faults", faults}};
    if (!world.exit.empty())
        json["exit"] = world.exit;
    return json_line(json);
}

std::string json_of_solve(const SolveOutcome& outcome, const maps::CellNames& name_of) {
    const solver::SolveReport& report = outcome.report;
    OrderedJson json;
    if (outcome.file)
        json["file"] = *outcome.file;
    if (report.route) {
        json["verdict"] = "solved";
        json["ticks"] = report.route->length();
        if (!outcome.exit.empty())
            json["exit"] = outcome.exit;
        if (report.known_route)
            json["stored_route"] = true;
    } else {
        json["verdict"] = outcome.is_impossible ? "impossible" : "unknown";
        json["reason"] = outcome.reason;
        add_cell(json, "furthest", report.status.furthest, name_of);
    }
    json["states"] = report.status.states;
    json["seconds"] = nullptr;
    if (report.route) {
        json["presses"] = solver::count_presses(*report.route);
        add_review(json, outcome, name_of);
    }
    // The seconds always have two decimals, and the library has no setting for that.
    constexpr std::string_view blank = R"("seconds":null)";
    std::string line = json_line(json);
    return line.replace(line.rfind(blank), blank.size(),
                        fmt::format(R"("seconds":{:.2f})", outcome.seconds));
}

} // namespace ledgehop::cli
