#include "app/menus/shop_screen.hpp"

#include "base/messages.hpp"
#include "paint/backdrop.hpp"
#include "paint/drawings/words.hpp"
#include "paint/figures.hpp"
#include "ui/drawing.hpp"
#include "ui/geometry.hpp"
#include "view/particles.hpp"

#include <array>

namespace ledgehop::app {
namespace {

class ShopScreen : public ui::Screen {
public:
    ShopScreen(ui::ScreenContext& ui, saves::Profile& profile, std::string pack,
               std::function<void()> on_sale)
        : ui_{ui}, profile_{profile}, pack_{std::move(pack)}, on_sale_{std::move(on_sale)},
          coins_{profile.coins_to_spend(pack_)}, coins_shown_{coins_} {}

    [[nodiscard]] std::string name() const override { return "shop"; }

    void press(const ui::Press& press) override {
        const std::size_t count = shelves_.at(slot_.shelf).wares.size();
        if (press.is(ui::Action::confirm))
            choose();
        else if (press.is(ui::Action::back) || press.keys.action)
            ui_.screens.pop();
        else if (press.is(ui::Action::up) || press.is(ui::Action::down))
            select({1 - slot_.shelf,
                    std::min(slot_.index, shelves_.at(1 - slot_.shelf).wares.size() - 1)});
        else if (press.is(ui::Action::menu_left) || press.is(ui::Action::menu_right))
            select({slot_.shelf,
                    (slot_.index + (press.is(ui::Action::menu_left) ? count - 1 : 1)) % count});
    }

    void point(Point pixel) override {
        on_back_ = ui::is_over(pixel, back_box);
        for_each_slot([&](Slot slot) {
            if (ui::is_over(pixel, box_of(slot)))
                select(slot);
        });
    }

    void click(Point pixel) override {
        point(pixel);
        if (on_back_)
            ui_.screens.pop();
        else if (ui::is_over(pixel, box_of(slot_)))
            choose();
    }

    void tick(bool /*on_top*/) override {
        ++ticks_;
        ++ticks_since_sale_;
        confetti_.advance();
        coins_shown_ -= (coins_shown_ - coins_ + 7) / 8;
    }

    void draw(paint::Canvas& canvas, float part, bool /*on_top*/) override {
        paint::Font& font = ui_.art.font();
        paint::paint_backdrop(canvas, ui_.art.theme({}), {}, {}, ticks_);
        const bool has_just_sold = ticks_since_sale_ < 90;
        canvas.draw_at(ui_.art.shop().at(has_just_sold ? 1 : 0), {110, counter.y - 288});
        const int beat = ticks_since_sale_ % 30;
        paint::paint_hero(canvas, ui_.art, outfit_with(slot_),
                          has_just_sold ? paint::pose::victorious : paint::idle_frame(ticks_),
                          fitting_box.moved(0, has_just_sold ? -beat * (30 - beat) / 6 : 0),
                          {.flip_x = true});
        paint::BubbleSpace beside_stall{{390, 56, 560, 200}};
        paint::paint_bubble(canvas, font,
                            {{420, 150}, has_just_sold ? tr("Ooh, shiny! Thank you!") : patter()},
                            beside_stall);

        ui::draw_panel(canvas, counter);
        for_each_slot([&](Slot slot) { draw_slot(canvas, slot); });
        ui::draw_panel(canvas, {0, 0, ui::screen.w, 48});
        font.draw(
            canvas, "< " + tr("Back"), {32, 13},
            {on_back_ ? paint::color::gold : paint::color::cream, 2, paint::Align::left, true});
        font.draw(canvas, tr("Pica's Hats"), {ui::screen.w / 2, 6},
                  {paint::color::cream, 3, paint::Align::center, true});
        ui::draw_counter(canvas, ui_.art, paint::prop::coin_icon, std::to_string(coins_shown_),
                         {ui::screen.w - 130, 8});
        confetti_.draw(canvas, part);
    }

private:
    struct Shelf {
        std::vector<Ware> wares;
        std::string saves::Settings::*worn;
    };

    struct Slot {
        std::size_t shelf = 0;
        std::size_t index = 0;

        friend bool operator==(Slot, Slot) = default;
    };

    static constexpr Rect back_box{20, 4, 110, 40};
    static constexpr Rect counter{0, 336, ui::screen.w, 204};
    static constexpr Rect fitting_box{620, counter.y - 142, 96, 144};

    [[nodiscard]] Rect box_of(Slot slot) const {
        const auto count = static_cast<int>(shelves_.at(slot.shelf).wares.size());
        return {(ui::screen.w - 100 * count) / 2 + 100 * static_cast<int>(slot.index) + 4,
                counter.y + 10 + 95 * static_cast<int>(slot.shelf), 92, 89};
    }

    template <class Visit>
    void for_each_slot(Visit visit) const {
        for (std::size_t shelf = 0; shelf < shelves_.size(); ++shelf)
            for (std::size_t index = 0; index < shelves_.at(shelf).wares.size(); ++index)
                visit(Slot{shelf, index});
    }

    [[nodiscard]] const Ware& ware_in(Slot slot) const {
        return shelves_.at(slot.shelf).wares[slot.index];
    }
    [[nodiscard]] bool owns(const Ware& ware) const {
        return ware.price == 0 || profile_.owns(ware.name);
    }
    [[nodiscard]] std::string& worn_from(Slot slot) const {
        return profile_.settings.*shelves_.at(slot.shelf).worn;
    }
    [[nodiscard]] bool is_worn(Slot slot) const { return worn_from(slot) == ware_in(slot).name; }

    /// How the hero would look with that ware on.
    [[nodiscard]] paint::Outfit outfit_with(Slot slot) const {
        const std::string& name = ware_in(slot).name;
        return slot.shelf == 0 ? outfit_of(name, profile_.settings.color)
                               : outfit_of(profile_.settings.hat, name);
    }

    /// What the shopkeeper says of the selected ware.
    [[nodiscard]] std::string patter() const {
        const Ware& ware = ware_in(slot_);
        const std::string key = ui_.controls.hint_for("jump");
        if (is_worn(slot_))
            return tr("{}: it suits you! Do look at the rest.", ware.label);
        if (owns(ware))
            return tr("{}: that is yours. Press {} to put it on.", ware.label, key);
        if (ware.price > coins_)
            return tr("{}: you need {} more. Your best haul from each stage counts.", ware.label,
                      ware.price - coins_);
        return tr("{}: only {} coins! Press {} to buy.", ware.label, ware.price, key);
    }

    void select(Slot slot) {
        if (std::exchange(slot_, slot) != slot)
            ui_.sounds.play("menu_move");
    }

    void choose() {
        const Ware& ware = ware_in(slot_);
        const bool is_new = !owns(ware);
        if (is_new && ware.price <= coins_)
            profile_.buy(ware.name, {pack_, ware.price});
        coins_ = profile_.coins_to_spend(pack_);
        coins_shown_ = std::max(coins_shown_, coins_);
        if (!owns(ware))
            return ui_.sounds.play("refuse");
        ui_.sounds.play(is_new ? "buy" : "menu_confirm");
        if (is_new) {
            ticks_since_sale_ = 0;
            confetti_.celebrate(ui_.art, fitting_box.center());
            on_sale_();
        }
        worn_from(slot_) = ware.name;
        profile_.save_settings();
    }

    void draw_slot(paint::Canvas& canvas, Slot slot) {
        namespace color = paint::color;
        const Rect box = box_of(slot);
        const Ware& ware = ware_in(slot);
        canvas.fill(box, is_worn(slot) ? color::teal : color::slate);
        canvas.fill({box.x, box.bottom() - 28, box.w, 28}, color::ink);
        canvas.outline(box.grown(2, 2), slot == slot_ ? color::gold : color::ink,
                       slot == slot_ ? 4 : 2);
        paint::Outfit outfit = outfit_with(slot);
        if (slot.shelf == 1)
            outfit.hat.reset();
        paint::paint_hero(canvas, ui_.art, outfit, slot == slot_ ? paint::idle_frame(ticks_) : 0,
                          {box.center().x - 16, box.bottom() - 76, 32, 48});
        paint::Font& font = ui_.art.font();
        if (owns(ware))
            font.draw(canvas, is_worn(slot) ? tr("Worn") : tr("Yours"),
                      {box.center().x, box.bottom() - 25}, {color::mint, 2, paint::Align::center});
        else
            ui::draw_counter(canvas, ui_.art, paint::prop::coin_icon, std::to_string(ware.price),
                             {box.x + 8, box.bottom() - 30},
                             ware.price <= coins_ ? color::gold : color::steel);
    }

    ui::ScreenContext& ui_;
    saves::Profile& profile_;
    std::string pack_;
    std::function<void()> on_sale_;
    std::array<Shelf, 2> shelves_{
        {{hats_for_sale(), &saves::Settings::hat}, {colors_for_sale(), &saves::Settings::color}}};
    Slot slot_{0, 1};
    int coins_;
    int coins_shown_; ///< Counts down after a sale.
    view::Particles confetti_;
    bool on_back_ = false;
    int ticks_ = 0;
    int ticks_since_sale_ = 1000;
};

} // namespace

void open_shop(ui::ScreenContext& ui, saves::Profile& profile, const std::string& pack,
               std::function<void()> on_sale) {
    ui.sounds.play("caw");
    ui.screens.push(std::make_shared<ShopScreen>(ui, profile, pack, std::move(on_sale)));
}

} // namespace ledgehop::app
