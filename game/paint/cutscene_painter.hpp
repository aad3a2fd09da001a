#pragma once

#include "maps/cutscene.hpp"
#include "maps/map_file.hpp"
#include "paint/drawings/words.hpp"
#include "paint/enemy_sheets.hpp"
#include "paint/scenery.hpp"

namespace ledgehop::paint {

/// Draws a cutscene. The picture is a function of the time, in ticks, and nothing is simulated.
class CutscenePainter {
public:
    /// Throws FileError if a step names a look or a kind that does not exist, and
    /// std::runtime_error if there is no such theme. `art` must outlive the painter.
    CutscenePainter(Art& art, maps::Cutscene script, maps::MapFile map, level::Catalog catalog);
    CutscenePainter(const CutscenePainter&) = delete;
    CutscenePainter& operator=(const CutscenePainter&) = delete;

    [[nodiscard]] const maps::Cutscene& script() const { return script_; }
    [[nodiscard]] const maps::MapLook& look() const { return map_.look; }
    [[nodiscard]] const std::vector<std::string>& problems() const { return scenery_.problems(); }

    /// The middle of an actor, in px of the map; or of the screen, for the narrator.
    [[nodiscard]] Point center_of(const std::string& actor, float time) const;

    /// Draws the scenery and the actors, and leaves the canvas looking from the camera.
    void draw(Canvas& canvas, float time, const Outfit& outfit, Point shake);
    /// Draws the bubbles of the actors who speak. The narrator's words are left to the caller.
    void draw_speech(Canvas& canvas, float time, Rect room, const Translator& translate) const;

private:
    struct Actor {
        Vec2 place;                        ///< In cells.
        std::optional<std::size_t> kind{}; ///< In the catalog.
        std::optional<std::string> look{}; ///< Nothing for the usual look.
        int look_start = 0;                ///< ticks
        Facing facing = Facing::right;
        bool is_moving = false;
        float climb = 0; ///< While hopping, from 1 at the start to -1 at the end.
    };

    [[nodiscard]] Actor actor_at(const std::string& name, float time) const;
    /// Nothing if the actor is hidden.
    [[nodiscard]] std::optional<Quad> sprite_of(const std::string& name, float time) const;
    [[nodiscard]] std::optional<std::string> problem_of(const maps::CutsceneStep& step,
                                                        const std::string& kind) const;
    [[nodiscard]] static int hero_frame_of(const Actor& hero, int time);

    Art& art_;
    maps::Cutscene script_;
    maps::MapFile map_;
    level::Catalog catalog_;
    Scenery scenery_;
    EnemySheets sheets_;
    std::vector<std::string> actors_; ///< From back to front, which is the order of first steps.
};

} // namespace ledgehop::paint
