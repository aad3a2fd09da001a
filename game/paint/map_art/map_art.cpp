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

/// The part of the quad that lies in the box. A quad that is turned stays whole, or goes.
std::optional<Quad> clipped(Quad quad, Rect box) {
    const Rect all = quad.target;
    const int left = std::max(all.x, box.x) - all.x;
    const int top = std::max(all.y, box.y) - all.y;
    const int right = all.right() - std::min(all.right(), box.right());
    const int bottom = all.bottom() - std::min(all.bottom(), box.bottom());
    if (left + right >= all.w || top + bottom >= all.h)
        return std::nullopt;
    if (quad.style.quarter_turns != 0)
        return quad;
    const Rect source = quad.source;
    const auto across = [&](int px) {
        return static_cast<int>(std::int64_t{px} * source.w / all.w);
    };
    const auto down = [&](int px) { return static_cast<int>(std::int64_t{px} * source.h / all.h); };
    quad.source = {source.x + across(quad.style.flip_x ? right : left),
                   source.y + down(quad.style.flip_y ? bottom : top),
                   source.w - across(left) - across(right), source.h - down(top) - down(bottom)};
    quad.target = {all.x + left, all.y + top, all.w - left - right, all.h - top - bottom};
    return quad;
}

/// Where a picture of that size goes. A lift carries riders on its top, and a blade turns about its
/// middle. All else stands on its feet.
Rect box_of_picture(Size size, Rect body, const level::KindInfo& kind) {
    Rect box = body.resized(size);
    if (kind.is(LH_PLATFORM))
        box.y = body.y;
    else if (kind.is(LH_STURDY) && kind.body.harmful)
        box.y = body.center().y - size.h / 2;
    return box;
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
    if (!front && !artwork_->room_colors.empty()) {
        canvas.fill(canvas.visible(), color::ink);
        for (const Artwork::RoomColor& room : artwork_->room_colors)
            canvas.fill(room.box, color_from(room.color).faded(255));
    }
    std::vector<std::uint32_t> found;
    for (std::size_t index = 0; index < indices_.size(); ++index) {
        const Artwork::ArtLayer& layer = artwork_->layers[index];
        if (layer.is_front != front || (layer.clip && !layer.clip->overlaps(canvas.visible())))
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
    const auto show = [&](Quad quad) {
        quad.style.tint = tint;
        if (const std::optional<Quad> part = layer.clip ? clipped(quad, *layer.clip) : quad)
            canvas.draw(*part);
    };
    for (int y = first.y; y <= last.y; y += step.h)
        for (int x = first.x; x <= last.x && canvas.quads().size() < limit; x += step.w)
            sprites_.for_each_quad(instance.sprite, {x, y}, time, std::cref(show));
}

std::vector<Quad> MapArt::picture_of(const sim::EnemyView& enemy, const level::Level& level,
                                     int time) const {
    const level::KindInfo& kind = level.catalog.kinds[enemy.kind];
    const Body& body = enemy.body;
    // A kind that draws itself is always hidden, and is there while it is solid or harmful.
    if (kind.can_be_ground() ? enemy.meta.solidity == sim::Solidity::off
                             : body.hidden && !body.harmful)
        return {};
    std::vector<Quad> quads;
    Rect drawn;
    for (const Artwork::SpriteInstance& instance : artwork_->bodies.at(enemy.meta.id - 1))
        sprites_.for_each_quad(instance.sprite, instance.corner, time, [&](Quad quad) {
            quads.push_back(quad);
            drawn = level::bounding_box(drawn, quad.target);
        });
    const Rect box = box_of_picture({drawn.w, drawn.h}, body.box, kind);
    const bool is_mirrored =
        body.facing != level.stage.enemies()[enemy.meta.id - 1].facing.value_or(Facing::left);
    for (Quad& quad : quads) {
        quad.target = quad.target.moved(box.x - drawn.x, box.y - drawn.y);
        if (!is_mirrored)
            continue;
        quad.target.x = box.x + box.right() - quad.target.right();
        bool& flip = quad.style.quarter_turns == 0 ? quad.style.flip_x : quad.style.flip_y;
        flip = !flip;
    }
    return quads;
}

} // namespace ledgehop::paint
