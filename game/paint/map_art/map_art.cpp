#include "paint/map_art/map_art.hpp"

#include "paint/map_art/map_images.hpp"

#include <cmath>

namespace ledgehop::paint {
namespace {

using maps::Artwork;

constexpr int square_side = 256; // px
/// For each screenful. No map that is meant to be played piles up more.
constexpr std::size_t most_quads = 100'000;

int floor_divided(int value, int by) {
    return value / by - (value % by < 0 ? 1 : 0);
}

level::Cell square_of(int x, int y) {
    return {floor_divided(x, square_side), floor_divided(y, square_side)};
}

std::size_t quad_limit(const Canvas& canvas) {
    const Size size = canvas.size();
    return most_quads * static_cast<std::size_t>((size.w / 1024 + 1) * (size.h / 1024 + 1));
}

bool is_still_there(const Artwork::Tie& tie, const MapArt::SceneState& moment) {
    if (!moment.stage.has(tie.cell, tie.tile))
        return true; // Another tile won the cell, so this piece is only decoration.
    if (tie.tile.has(level::tile::coin))
        return !moment.world.taken.has(moment.stage.pickup_index(tie.cell));
    return sim::tiles_of(moment.world, moment.stage).has(tie.cell, tie.tile);
}

Point parallax_shift(const Artwork::ArtLayer& layer, Point middle) {
    const auto along = [](int way, float factor) {
        return static_cast<int>(std::lround(std::clamp(way * (1.0 - factor), -3e8, 3e8)));
    };
    const Point way = middle - layer.parallax_origin;
    return {along(way.x, layer.parallax.x), along(way.y, layer.parallax.y)};
}

} // namespace

MapArt::MapArt(const maps::MapLook& look) : artwork_{look.artwork}, sprites_{look} {
    for (const Artwork::ArtLayer& layer : artwork_->layers) {
        Index& index = indices_.emplace_back();
        for (std::uint32_t number = 0; const Artwork::SpriteInstance& instance : layer.instances) {
            const Rect box =
                sprites_.box_of(instance.sprite).moved(instance.corner.x, instance.corner.y);
            if (std::max(box.w, box.h) > square_side || layer.repeats_across || layer.repeats_down)
                index.large.push_back(number);
            else
                index.small.emplace_back(square_of(box.x, box.y), number);
            if (instance.tie != Artwork::SpriteInstance::untied)
                shown_[artwork_->ties[instance.tie].cell] |= artwork_->ties[instance.tie].tile;
            ++number;
        }
        std::ranges::stable_sort(index.small, {}, [](const auto& each) { return each.first; });
    }
}

level::Tiles MapArt::shows(level::Cell cell) const {
    const auto found = shown_.find(cell);
    return found != shown_.end() ? found->second : level::Tiles{};
}

void MapArt::Index::find(Rect area, std::vector<std::uint32_t>& found) const {
    found = large;
    const level::Cell first = square_of(area.x - square_side, area.y - square_side);
    const level::Cell last = square_of(area.right(), area.bottom());
    for (int row = first.row; row <= last.row; ++row)
        for (auto each = std::ranges::lower_bound(small, level::Cell{first.column, row}, {},
                                                  [](const auto& entry) { return entry.first; });
             each != small.end() && each->first <= level::Cell{last.column, row}; ++each)
            found.push_back(each->second);
    std::ranges::sort(found);
}

void MapArt::draw(Canvas& canvas, const SceneState& moment, bool front) const {
    std::vector<std::uint32_t> found;
    for (std::size_t index = 0; index < indices_.size(); ++index) {
        const Artwork::ArtLayer& layer = artwork_->layers[index];
        if (layer.is_front != front)
            continue;
        const Point shift =
            moment.is_whole ? Point{} : parallax_shift(layer, canvas.visible().center());
        indices_[index].find(canvas.visible().moved(-shift.x, -shift.y), found);
        for (const std::uint32_t number : found)
            if (const Artwork::SpriteInstance& instance = layer.instances[number];
                instance.tie == Artwork::SpriteInstance::untied ||
                is_still_there(artwork_->ties[instance.tie], moment))
                draw_piece(canvas, layer, instance, shift, moment.time);
    }
}

void MapArt::draw_piece(Canvas& canvas, const Artwork::ArtLayer& layer,
                        const Artwork::SpriteInstance& instance, Point shift, int time) const {
    const Color tint = color_from(layer.tint).faded(layer.tint.back() * instance.alpha / 255);
    const Rect view = canvas.visible();
    const Rect box = sprites_.box_of(instance.sprite);
    Point first = instance.corner + shift;
    Point last = first;
    const Size step{std::max(box.w, 1), std::max(box.h, 1)};
    if (layer.repeats_across) {
        first.x += floor_divided(view.x - first.x, step.w) * step.w;
        last.x = view.right();
    }
    if (layer.repeats_down) {
        first.y += floor_divided(view.y - first.y, step.h) * step.h;
        last.y = view.bottom();
    }
    const std::size_t limit = quad_limit(canvas);
    for (int y = first.y; y <= last.y; y += step.h)
        for (int x = first.x; x <= last.x && canvas.quads().size() < limit; x += step.w)
            sprites_.draw(canvas, instance.sprite, {x, y}, tint, time);
}

} // namespace ledgehop::paint
