#pragma once

#include "editor/model/workbench.hpp"
#include "maps/grid/text_map.hpp"
#include "maps/map_writers.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {

inline const level::Catalog& kinds() {
    return test_plugins().catalog;
}

inline level::StageMap sketched(const std::string& text) {
    return maps::parse_text_map(text, "sketch", kinds(), {}).stage;
}

inline maps::Meaning meaning(const std::string& word) {
    return maps::parse_meaning(word, kinds());
}

inline Point middle_of(level::Cell cell) {
    return cell.box().center();
}

/// A map under the tools, with the mouse's movements given in cells.
struct Bench {
    explicit Bench(const level::StageMap& first) : document{first} {}
    explicit Bench(const editor::MapContents& first) : document{first} {}
    explicit Bench(const std::string& text) : document{sketched(text)} {}

    void drag(level::Cell from, level::Cell to, bool erases = false, bool shift = false) {
        tools.press({middle_of(from), erases, shift});
        tools.move(middle_of(to));
        tools.release();
    }

    void drag_through(std::initializer_list<level::Cell> cells) {
        tools.press({middle_of(*cells.begin())});
        for (const level::Cell cell : cells)
            tools.move(middle_of(cell));
        tools.release();
    }

    void place(const std::string& word, level::Cell cell) {
        tools.choose(meaning(word));
        click(cell);
    }

    void click(level::Cell cell, bool erases = false, bool shift = false) {
        drag(cell, cell, erases, shift);
    }

    [[nodiscard]] const level::StageMap& stage() const { return *document.stage(); }

    [[nodiscard]] std::string text() const {
        maps::MapFile map{stage(), {}, base::Problems{"sketch"}, {}};
        return maps::format_text_map(map, kinds(), {}).text;
    }

    [[nodiscard]] std::string body(std::size_t index = 0) const {
        return maps::spell(stage().enemies().at(index), kinds());
    }

    editor::Document document;
    level::Tuning tuning;
    editor::Workbench tools{document, {kinds(), tuning}};
};

} // namespace ledgehop::test
