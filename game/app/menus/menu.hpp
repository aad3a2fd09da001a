#pragma once

#include "app/app.hpp"

#include <functional>
#include <string>
#include <vector>

namespace ledgehop::app {

struct MenuItem {
    std::string label;
    std::function<void()> choose{};
    /// Shown on the right.
    std::function<std::string()> value{};
    /// By -1 or 1. Without `choose`, confirming adjusts too.
    std::function<void(int)> adjust{};
};

/// A list to choose from, with the keyboard, the pad or the mouse.
class Menu {
public:
    static constexpr int row_height = 30;

    enum class Layout : std::uint8_t { column, row };

    explicit Menu(std::vector<MenuItem> items, Layout layout = Layout::column,
                  std::size_t selected = 0)
        : items_{std::move(items)}, layout_{layout}, selected_{selected} {}

    [[nodiscard]] int height() const {
        return (layout_ == Layout::row ? 1 : static_cast<int>(items_.size())) * row_height;
    }
    /// That of a column in which no label is cut.
    [[nodiscard]] int least_width(paint::Font& font) const;
    /// Of a menu with the same items. Unlike an assignment, it is safe while one of them runs.
    void take_labels(const std::vector<MenuItem>& items);

    void press(App& app, const Press& press);

    // `box` gives its top left and its width.
    /// Selects the item there. Returns whether there is one.
    bool point(App& app, Point pixel, Rect box);
    void click(App& app, Point pixel, Rect box);
    void draw(paint::Canvas& canvas, paint::Art& art, Rect box) const;

private:
    [[nodiscard]] Rect box_of(paint::Font& font, std::size_t index, Rect box) const;
    /// As it is shown in a row of that width.
    [[nodiscard]] std::string value_text(paint::Font& font, int width, std::size_t index) const;

    std::vector<MenuItem> items_;
    Layout layout_;
    std::size_t selected_;
};

/// A menu in a panel, over the screens below it.
class MenuScreen : public Screen {
public:
    struct Content {
        std::string name;
        std::string heading;
        std::vector<std::string> lines{};
        std::vector<MenuItem> items{};
        int width = 380; ///< It grows for text that needs more.
        /// On `back` and `pause`. If not given, the menu closes.
        std::function<void()> back{};
        /// Sees each press first, and returns whether it has used it.
        std::function<bool(const Press&)> intercept{};
        std::function<void()> leave{};
        /// Makes it afresh, for a menu that can be open while the language changes.
        std::function<Content()> again{};
    };

    MenuScreen(App& app, Content content)
        : app_{app}, menu_{std::move(content.items)}, content_{std::move(content)} {}

    [[nodiscard]] std::string name() const override { return content_.name; }
    void press(const Press& press) override;
    void point(Point pixel) override { menu_.point(app_, pixel, menu_box()); }
    void click(Point pixel) override { menu_.click(app_, pixel, menu_box()); }
    void draw(paint::Canvas& canvas, float part, bool on_top) override;
    void reword() override;
    void leave() override;

private:
    [[nodiscard]] int panel_width() const;
    [[nodiscard]] Rect panel() const;
    [[nodiscard]] Rect menu_box() const;

    App& app_;
    Menu menu_;
    Content content_;
};

void open_menu(App& app, MenuScreen::Content content);

} // namespace ledgehop::app
