#pragma once

#include "app/game_data.hpp"
#include "app/menus/world_map.hpp"
#include "app/router.hpp"
#include "ui/screen_context.hpp"

#include <optional>

namespace ledgehop::app {

/// A pack's stages as a grid of cards, or on its world map. The pack's title above them switches
/// between packs.
class SelectScreen : public ui::Screen {
public:
    /// Selects `stage`, or else the first stage that must still be cleared.
    SelectScreen(ui::ScreenContext& ui, Router& router, GameData& data, const ListedPack& pack,
                 std::optional<std::size_t> stage);

    [[nodiscard]] std::string name() const override { return "stage select"; }
    void press(const ui::Press& press) override;
    void point(Point pixel) override;
    void click(Point pixel) override;
    void tick(bool on_top) override;
    void draw(paint::Canvas& canvas, float part, bool on_top) override;

    void leave() override;

private:
    void show_pack(const ListedPack& pack, std::optional<std::size_t> stage = std::nullopt);
    void open_world_map();
    void switch_pack(bool backward);
    void move(const ui::Press& press);
    [[nodiscard]] std::optional<std::size_t> stage_toward(bool upward) const;
    void start_selected();
    void enter_shop();
    [[nodiscard]] std::size_t position_of(const StageCard& card) const {
        return static_cast<std::size_t>(&card - cards_.data());
    }
    /// Considers only the page that is shown.
    [[nodiscard]] std::optional<std::size_t> card_at(Point pixel) const;
    /// Nothing unless a world map shows a shop.
    [[nodiscard]] std::optional<Rect> shop_box() const;
    void draw_shop(paint::Canvas& canvas);
    void draw_cards(paint::Canvas& canvas);
    void draw_heading(paint::Canvas& canvas);

    ui::ScreenContext& ui_;
    Router& router_;
    GameData& data_;
    const ListedPack* pack_ = nullptr;
    std::vector<StageCard> cards_; ///< A hidden stage has none until it is open.
    std::optional<WorldMap> world_map_;
    int prizes_held_ = 0;
    int coins_ = 0; ///< To spend in the shop.
    std::string missing_kinds_;
    std::size_t selected_ = 0; ///< An index into `cards_`.
    bool on_heading_ = false;
    bool on_back_ = false; ///< The pointer is over the Back button.
    bool on_shop_ = false;
    int ticks_ = 0;
};

} // namespace ledgehop::app
