#pragma once

#include "app/app.hpp"
#include "app/menus/world_map.hpp"

#include <optional>

namespace ledgehop::app {

/// A pack's stages as a grid of cards, or on its chart. Above them, the pack's title switches
/// between packs.
class SelectScreen : public Screen {
public:
    /// Starts on `stage`, or else on the first that must still be cleared.
    SelectScreen(App& app, const ListedPack& pack, std::optional<std::size_t> stage = std::nullopt);

    [[nodiscard]] std::string name() const override { return "stage select"; }
    void press(const Press& press) override;
    void point(Point pixel) override;
    void click(Point pixel) override;
    void tick(bool on_top) override;
    void draw(paint::Canvas& canvas, float part, bool on_top) override;

    void leave() override;

private:
    void show_pack(const ListedPack& pack, std::optional<std::size_t> stage = std::nullopt);
    void open_chart();
    void switch_pack(bool backward);
    void move(const Press& press);
    [[nodiscard]] std::optional<std::size_t> stage_toward(bool upward) const;
    void start_selected();
    /// On the page that is shown.
    [[nodiscard]] std::optional<std::size_t> card_at(Point pixel) const;
    void draw_cards(paint::Canvas& canvas);
    void draw_heading(paint::Canvas& canvas);

    App& app_;
    const ListedPack* pack_ = nullptr;
    std::vector<StageCard> cards_;
    std::optional<WorldMap> chart_;
    int prizes_held_ = 0;
    std::string missing_kinds_;
    std::size_t selected_ = 0;
    bool on_heading_ = false;
    bool on_back_ = false; ///< The mouse is.
    int ticks_ = 0;
};

} // namespace ledgehop::app
