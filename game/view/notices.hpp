#pragma once

#include "paint/canvas.hpp"
#include "paint/text/font.hpp"

#include <string>
#include <vector>

namespace ledgehop::view {

/// Messages near the bottom of the screen, which go away by themselves.
class Notices {
public:
    struct Notice {
        std::string text;
        bool is_problem = false;
        int ticks_left = 0;
    };

    /// A problem stays for longer.
    void add(std::string text, bool is_problem);
    void dismiss_problems();
    void advance();

    [[nodiscard]] const std::vector<Notice>& all() const { return all_; }
    void draw(paint::Canvas& canvas, paint::Font& font) const;

private:
    std::vector<Notice> all_;
};

} // namespace ledgehop::view
