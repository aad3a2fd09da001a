#pragma once

#include "paint/art.hpp"
#include "paint/decoration/decoration_painter.hpp"
#include "paint/map_art/map_art.hpp"
#include "paint/props.hpp"

namespace ledgehop::paint {

/// All of a stage that is not a body: drawn with its theme, or with the map's own art.
class Scenery {
public:
    using SceneState = MapArt::SceneState;

    /// Throws std::runtime_error if there is no such theme. Frees atlas space in `art`, which must
    /// outlive the scenery.
    Scenery(Art& art, const maps::MapLook& look, const level::StageMap& stage);

    // For the editor, when the map has changed.
    void set_stage(const level::StageMap& stage);
    void set_decoration(std::shared_ptr<const maps::Decoration> decoration) {
        decoration_ = std::move(decoration);
    }
    void set_mood(maps::Mood mood) { mood_ = mood; }

    /// Why pictures of the map's or the pack's are not used.
    [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }
    [[nodiscard]] bool has_own_art() const { return own_ != nullptr; }
    /// The map's own art, if that has a picture of the enemy with that id; or else null.
    [[nodiscard]] const MapArt* art_for(Id id) const {
        return own_ && own_->has_picture_of(id) ? own_.get() : nullptr;
    }
    [[nodiscard]] bool is_decorated() const { return !decoration_->empty(); }
    /// The background colour, if the map has its own art and names a colour.
    [[nodiscard]] std::optional<Color> background() const;

    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] const PieceSheets& pieces() const { return pieces_; }
    [[nodiscard]] DecorationPainter decoration_painter(Canvas& canvas, int time = 0) const {
        return {canvas, theme_, pieces_, time};
    }

    // These go from back to front. The sky is in screen px, and takes the camera's `scroll`.
    // `to_map` gives the px of the map under a px of the screen.
    void paint_sky(Canvas& canvas, Point scroll, int time,
                   const std::function<Point(Point)>& to_map) const;
    void paint_ground(Canvas& canvas, const SceneState& moment) const;
    void paint_props(Canvas& canvas, const SceneState& moment,
                     std::optional<SpringBounce> bounce = std::nullopt) const;
    /// The layers that cover the bodies.
    void paint_front(Canvas& canvas, const SceneState& moment) const;
    /// Draws false walls as blocks. Without this call, they show as passages.
    void hide_passages(Canvas& canvas, const SceneState& moment, int opacity) const;

private:
    void paint_themed_water(Canvas& canvas, const SceneState& moment, int opacity) const;

    const Art* art_;
    Theme theme_;
    maps::Mood mood_;
    std::shared_ptr<const MapArt> own_;
    Shelter shelter_;
    std::shared_ptr<const maps::Decoration> decoration_;
    PieceSheets pieces_;
    std::vector<std::string> problems_;
};

/// A scenery that leaves room in the atlas for the catalog's sheets. Throws std::runtime_error if
/// there is no such theme, before the current screen loses its pictures.
[[nodiscard]] Scenery scenery_with_room(Art& art, const maps::MapLook& look,
                                        const level::StageMap& stage,
                                        const level::Catalog& catalog);

} // namespace ledgehop::paint
