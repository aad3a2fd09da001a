#include "editor/screens/palette.hpp"

#include "base/messages.hpp"
#include "editor/screens/layout.hpp"
#include "files/languages.hpp"
#include "level/names.hpp"
#include "paint/tileset_image.hpp"

#include <array>

namespace ledgehop::editor {
namespace {

constexpr int palette_columns = 5;
constexpr int pitch = 34;

/// A summary for each row of level::tile_table.
constexpr auto tile_summaries = std::to_array<base::Phrase>(
    {tr_phrase("A block of ground"), tr_phrase("Solid from above only"),
     tr_phrase("Hurts whoever touches it"), tr_phrase("Throws the player about nine tiles up"),
     tr_phrase("A coin to collect"), tr_phrase("The player comes back here after a death"),
     tr_phrase("Reaching it clears the stage"), tr_phrase("Where the stage starts"),
     tr_phrase("Rises to the right; several in a row make one gentler ramp"),
     tr_phrase("Rises to the left; several in a row make one gentler ramp"),
     tr_phrase("A ladder to climb; its top is a platform"),
     tr_phrase("Water to swim in; things placed in it are under water too"),
     tr_phrase("A slippery block"), tr_phrase("A block that the player's head, or a bomb, breaks"),
     tr_phrase("Looks solid in play, and hides what is in it")});
static_assert(tile_summaries.size() == level::tile_table.size());

struct Swatch {
    explicit Swatch(std::string about) : tip{std::move(about)} {}

    std::string tip;
    maps::Meaning thing;
};

/// The user's kinds come first, where they need no scrolling; then enemies, and then devices.
std::vector<const level::KindInfo*> kinds_in_order(const level::Catalog& catalog) {
    std::vector<const level::KindInfo*> kinds;
    for (const level::KindInfo& kind : catalog.kinds)
        if (!kind.is_shadowed)
            kinds.push_back(&kind);
    std::ranges::stable_sort(kinds, {}, [&](const level::KindInfo* kind) {
        return std::pair{catalog.libraries[kind->library].is_bundled, !kind->body.counted};
    });
    return kinds;
}

std::vector<Swatch> swatches_of(const level::Catalog& catalog) {
    std::vector<Swatch> all;
    all.reserve(level::tile_table.size() + catalog.kinds.size());
    for (const level::TileType& tile : level::tile_table) {
        const std::string tip = tr("{}: {}", std::string{tile.word}, tile_summaries.at(all.size()));
        all.emplace_back(tip).thing.tiles = level::Tiles{tile};
    }
    for (const level::KindInfo* kind : kinds_in_order(catalog)) {
        Swatch& swatch =
            all.emplace_back(tr("{}: {}", kind->name, files::translate_content(kind->summary)));
        swatch.thing.enemy.emplace().kind = kind->name;
    }
    return all;
}

bool is_same_sort(const maps::Meaning& a, const maps::Meaning& b) {
    return a.enemy && b.enemy ? a.enemy->kind == b.enemy->kind : a == b;
}

} // namespace

void paint_brush(paint::Canvas& canvas, const EditorSession& session, const maps::Meaning& thing,
                 level::Cell cell) {
    for (const level::TileType& tile : thing.tiles)
        paint::paint_sample(canvas, session.ui.art, session.scenery.value().theme(), tile, cell);
    if (thing.enemy)
        paint::paint_sample(canvas, session.ui.art.font(), thing.enemy->kind,
                            session.sheets[session.catalog().index_of(thing.enemy->kind).value()],
                            cell, thing.enemy->facing.value_or(Facing::left));
}

void Palette::compose(ui::Widgets& widgets, EditorSession& session) {
    constexpr Rect box = layout::palette;
    const std::vector<Swatch> swatches = swatches_of(session.catalog());
    const int count = static_cast<int>(swatches.size());
    const int rows = (count + palette_columns - 1) / palette_columns;
    const bool scrolls = rows * pitch > box.h;
    const int shown_rows = (box.h - (scrolls ? ui::Widgets::row_height : 0)) / pitch;
    first_row_ = std::clamp(first_row_, 0, std::max(rows - shown_rows, 0));

    widgets.panel(box);
    const int first = first_row_ * palette_columns;
    for (int index = first; index < std::min(count, first + shown_rows * palette_columns);
         ++index) {
        const Swatch& swatch = swatches[static_cast<std::size_t>(index)];
        const Rect place{box.x + 5 + index % palette_columns * pitch,
                         box.y + 2 + (index - first) / palette_columns * pitch, tile_size,
                         tile_size};
        const bool is_hot = widgets.hotspot(
            place.grown(1, 1), [&session, thing = swatch.thing] { session.bench.choose(thing); },
            swatch.tip);
        widgets.canvas.fill(place, is_hot ? paint::color::steel : paint::color::slate);
        widgets.canvas.look_from({-place.x, -place.y});
        paint_brush(widgets.canvas, session, swatch.thing, {});
        widgets.canvas.look_from({});
        if (is_same_sort(swatch.thing, session.bench.brush))
            widgets.canvas.outline(place.grown(2, 2), paint::color::gold, 3);
    }
    if (!scrolls)
        return;
    Point position{box.x + 5, box.bottom() - ui::Widgets::row_height - 2};
    widgets.button(position,
                   {tr("Back"), first_row_ > 0
                                    ? ui::Callback{[this, shown_rows] { scroll(-shown_rows); }}
                                    : ui::Callback{}},
                   82);
    widgets.button(position,
                   {tr("More"), first_row_ + shown_rows < rows
                                    ? ui::Callback{[this, shown_rows] { scroll(shown_rows); }}
                                    : ui::Callback{}},
                   82);
}

} // namespace ledgehop::editor
