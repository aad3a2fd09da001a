#include "view/inspector.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "level/names.hpp"
#include "physics/keys.hpp"
#include "sim/body_ticks.hpp"
#include "sim/tick/spawning.hpp"
#include "ui/geometry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace ledgehop::view {
namespace {

constexpr std::size_t most_rows = 22;

/// Keeps `records` alive, since `all` points into it.
struct BodyRecords {
    explicit BodyRecords(const Inspected& seen)
        : all{records.of(seen.world, seen.report, seen.level.catalog)} {}

    [[nodiscard]] const sim::BodyTick* find(sim::BodyName name) const {
        const auto found = std::ranges::find(all, name, &sim::BodyTick::name);
        return found != all.end() ? &*found : nullptr;
    }

    sim::BodyTicks records;
    std::span<const sim::BodyTick> all;
};

std::string describe_event(const sim::BodyEvent& event) {
    if (event.event != Event::wall && event.event != Event::ceiling && event.event != Event::land)
        return name_of(event.event);
    if (event.sweep.blocker.body != 0)
        return tr("{}: asked for {} px, moved {}, at id {}", name_of(event.event),
                  event.sweep.asked, event.sweep.moved, event.sweep.blocker.body);
    return tr("{}: asked for {} px, moved {}, at cell {}, {}", name_of(event.event),
              event.sweep.asked, event.sweep.moved, event.sweep.blocker.column,
              event.sweep.blocker.row);
}

std::string_view word_for(Tile seen) {
    return seen == Tile::air ? level::air_word
                             : level::Tiles::where([&](const level::TileType& row) {
                                   return row.exact_name() == seen;
                               })
                                   .front()
                                   .word;
}

std::string describe_query(const sim::Query& query) {
    const Rect area = query.area;
    const std::string box = tr("{}x{} at {}, {}", area.w, area.h, area.x, area.y);
    const std::string line = tr("{}, {} to {}, {}", area.x, area.y, area.right(), area.bottom());
    const bool yes = query.answer != 0;
    switch (query.type) {
    case sim::QueryType::is_solid:
        return tr("solid in {}? {}", box, yes ? tr("yes") : tr("no"));
    case sim::QueryType::is_ground:
        return tr("ground in {}? {}", box, yes ? tr("yes") : tr("no"));
    case sim::QueryType::move_x:
    case sim::QueryType::move_y:
        return tr("sweep over {}: {}", box, yes ? tr("stopped") : tr("free"));
    case sim::QueryType::tile_at:
        return tr("tile at {}, {}? {}", area.x, area.y, word_for(static_cast<Tile>(query.answer)));
    case sim::QueryType::raycast:
        return tr("ray from {}: {}", line, yes ? tr("blocked") : tr("clear"));
    case sim::QueryType::enemies_in:
        return tr("enemies in {}? {}", box, query.answer);
    case sim::QueryType::debug_box:
        return tr("debug box {}", box);
    case sim::QueryType::debug_line:
        break;
    }
    return tr("debug line {}", line);
}

std::string describe_traits(const Body& body) {
    return tr("health {}, {}, {}", body.health,
              body.stompable ? tr("stompable") : tr("not stompable"),
              body.harmful ? tr("harmful") : tr("harmless"));
}

std::string describe_keys(Input input) {
    return input == Input{} ? tr("none") : base::joined(physics::words_of(input), " ");
}

void add_parameters(const Inspected& seen, Id id, std::vector<ui::TableRow>& rows) {
    const std::optional<sim::Slot> slot = sim::find_enemy(seen.world, id);
    if (!slot)
        return;
    std::vector<std::string> settings;
    for (const level::ParamInfo& param : seen.level.catalog.kinds[slot->kind].params) {
        const double value = param.read(seen.world.pools[slot->kind].state(slot->index));
        const level::ParamValue* given =
            param.is_numeric()
                ? nullptr
                : sim::setting_of_handle(seen.level.stage, static_cast<std::uint32_t>(value));
        if (param.type == level::ParamType::flag)
            settings.push_back(param.name + (value != 0 ? "=true" : "=false"));
        else if (param.is_numeric())
            settings.push_back(param.name + "=" + sim::spell_watched(value));
        else if (given != nullptr)
            settings.push_back(param.name + "=" +
                               (given->path.empty()
                                    ? base::quote(given->text)
                                    : tr_count("{} point", "{} points", given->path.size())));
    }
    if (!settings.empty())
        rows.push_back(
            {tr("params"), std::string{base::cut_text(base::joined(settings, "  "), 400)}});
}

void draw_path(paint::Canvas& canvas, std::span<const Point> path) {
    for (const Point point : path)
        canvas.fill({point.x - 2, point.y - 2, 5, 5}, paint::color::ink);
    for (const Point point : path)
        canvas.fill({point.x - 1, point.y - 1, 3, 3}, paint::color::gold);
}

} // namespace

std::optional<sim::BodyName> body_at(const Inspected& seen, Point pixel) {
    constexpr int slack = 10;
    std::optional<sim::BodyName> nearest;
    int least = 0;
    const BodyRecords bodies{seen};
    for (const sim::BodyTick& record : bodies.all) {
        const Point offset = record.body->box.center() - pixel;
        const int distance = std::abs(offset.x) + std::abs(offset.y);
        if (record.body->box.grown(slack, slack).overlaps({pixel.x, pixel.y, 1, 1}) &&
            (!nearest || distance < least)) {
            nearest = record.name();
            least = distance;
        }
    }
    return nearest;
}

std::vector<ui::TableRow> describe_body(const Inspected& seen, sim::BodyName name) {
    const Id id = name.id;
    const BodyRecords bodies{seen};
    const sim::BodyTick* record = bodies.find(name);
    if (record == nullptr)
        return {};
    const Body& body = *record->body;
    std::vector<ui::TableRow> rows{
        {tr("position"),
         tr("{}, {} (top left of {}x{})", body.box.x, body.box.y, body.box.w, body.box.h)},
        {tr("velocity"), tr("{:.1f}, {:.1f} px/s", body.velocity.x, body.velocity.y)},
        {tr("remainder"), tr("{:.3f}, {:.3f} px", body.remainder.x, body.remainder.y)},
        {tr("state"),
         fmt::format("{}, {}", body.on_ground ? tr("on the ground") : tr("in the air"),
                     body.facing == Facing::left ? tr("facing left") : tr("facing right"))},
        id == sim::player_id
            ? ui::TableRow{tr("keys"), describe_keys(seen.report.input.keys(name.player))}
            : ui::TableRow{tr("traits"), describe_traits(body)}};
    if (id == sim::player_id)
        rows.push_back({tr("mode"), tr("{}, hearts {}", sim::mode_of(*record->hero), body.health)});
    if (record->on != 0)
        rows.push_back({tr("rides"), tr("id {}", record->on)});
    if (record->held_by != 0)
        rows.push_back({tr("held by"), tr("id {}", record->held_by)});
    if (const sim::BodyControl* control = sim::find_entry(seen.world.controls, id);
        control != nullptr && control->thrown_by != 0)
        rows.push_back({tr("thrown by"), tr("id {}", control->thrown_by)});
    if (const level::PlayerFactors by = seen.world.players[name.player].factors;
        id == sim::player_id && by != level::PlayerFactors{})
        rows.push_back(
            {tr("tuned"), fmt::format("speed x{:g}  jump x{:g}  gravity x{:g}  grip x{:g}",
                                      by.speed, by.jump, by.gravity, by.grip)});
    if (record->parent != 0)
        rows.push_back({tr("parent"), tr("id {}", record->parent)});
    if (const std::optional<sim::Slot> slot = sim::find_enemy(seen.world, id);
        slot && seen.world.is_co_op)
        if (const int owner = sim::view_of(seen.world, *slot).meta.owner; owner != 0)
            rows.push_back({tr("owner"), tr("player {}", owner)});
    add_parameters(seen, id, rows);
    for (const sim::Watch& watch : record->watches)
        rows.push_back(
            {tr("watch"),
             std::string{seen.report.read(watch.name)} + " = " + sim::spell_watched(watch.value),
             paint::color::mint});
    for (const sim::BodyEvent& event : record->events)
        rows.push_back({tr("event"), describe_event(event), paint::color::coral});
    if (record->events.empty())
        rows.push_back({tr("event"), tr("none in this tick")});
    for (const sim::Note& note : record->notes)
        rows.push_back({tr("note"), std::string{seen.report.read(note.text)}, paint::color::mint});
    for (const sim::Query& query : seen.report.queries)
        if (query.id == id)
            rows.push_back({tr("query"), describe_query(query), color_of(query)});
    if (rows.size() > most_rows) {
        const std::size_t more = rows.size() - most_rows;
        rows.resize(most_rows);
        rows.push_back({"", tr("and {} more", more)});
    }
    rows.push_back({tr("dots"), tr("its centre on each tick of the last 3 s"), paint::color::gold});
    return rows;
}

void draw_selection(paint::Canvas& canvas, const Inspected& seen, sim::BodyName name,
                    std::span<const Point> path) {
    draw_path(canvas, path);
    const BodyRecords bodies{seen};
    const sim::BodyTick* record = bodies.find(name);
    if (record == nullptr)
        return;
    canvas.outline(record->body->box.grown(3, 3), paint::color::ink, 4);
    canvas.outline(record->body->box.grown(2, 2), paint::color::gold, 2);
    for (const sim::Query& query : seen.report.queries)
        if (query.id == name.id)
            draw_query(canvas, query);
}

void draw_inspector(paint::Canvas& canvas, paint::Font& font, const Inspected& seen,
                    sim::BodyName name, int left) {
    constexpr int width = 330;
    const BodyRecords bodies{seen};
    const sim::BodyTick* record = bodies.find(name);
    const bool covers_body =
        record != nullptr &&
        record->body->box.right() > seen.view.visible(seen.world).right() - width - 40;
    const Point corner{covers_body ? left : ui::screen.w - width - 8, 48};
    if (record != nullptr)
        ui::draw_table(canvas, font,
                       record->hero != nullptr && seen.world.is_co_op
                           ? tr("player {}", name.player + 1)
                           : tr("{} (id {})", record->kind, name.id),
                       describe_body(seen, name), corner, width);
    else
        ui::draw_table(canvas, font, tr("id {}", name.id),
                       {{"", tr("This body is not active in this tick.")}}, corner, width);
}

} // namespace ledgehop::view
