#pragma once

#include "packs/pack.hpp"
#include "paint/enemy_sheets.hpp"

namespace ledgehop::app {

/// The kinds that a pack requires, marching along an endless road with the hero.
class StoryBackdrop {
public:
    enum class Hero : std::uint8_t { leads, follows };

    StoryBackdrop(paint::Art& art, level::Catalog catalog, const packs::Pack& pack, Hero hero,
                  paint::Outfit outfit);
    StoryBackdrop(const StoryBackdrop&) = delete;
    StoryBackdrop& operator=(const StoryBackdrop&) = delete;

    /// The caller may draw between these two layers.
    void draw_backdrop(paint::Canvas& canvas, int ticks, float part) const;
    void draw_march(paint::Canvas& canvas, int ticks, float part) const;

private:
    [[nodiscard]] int walked(int ticks, float part) const;

    paint::Art& art_;
    Hero hero_;
    paint::Outfit outfit_;
    level::Catalog catalog_;
    std::vector<std::size_t> kinds_;
    paint::EnemySheets sheets_;
    level::StageMap road_;
};

} // namespace ledgehop::app
