#pragma once

#include "app/app.hpp"

#include <optional>

namespace ledgehop::app {

/// A pack's stages as a grid of cards. Above it, the pack's title switches between packs.
class SelectScreen : public Screen {
public:
    /// Starts on `stage`, or else on the first that has not been cleared.
    SelectScreen(App& app, const ListedPack& pack, std::optional<std::size_t> stage = std::nullopt);

    [[nodiscard]] std::string name() const override { return "stage select"; }
    void press(const Press& press) override;
    void tick(bool on_top) override;
    void draw(paint::Canvas& canvas, float part, bool on_top) override;

private:
    void show_pack(const ListedPack& pack);
    void move(const Press& press);
    void start_selected();
    [[nodiscard]] std::size_t stage_count() const { return pack_->pack.stages.size(); }
    [[nodiscard]] bool is_cleared(std::size_t stage) const;
    [[nodiscard]] bool is_open(std::size_t stage) const;
    void draw_heading(paint::Canvas& canvas);
    void draw_card(paint::Canvas& canvas, std::size_t stage, Rect box);

    App& app_;
    const ListedPack* pack_ = nullptr;
    std::vector<const paint::Theme*> themes_; ///< For each stage.
    std::size_t selected_ = 0;
    bool on_heading_ = false;
    int ticks_ = 0;
};

} // namespace ledgehop::app
