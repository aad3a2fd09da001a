#include "check/random_stage.hpp"

#include "base/numbers.hpp"

#include <algorithm>
#include <vector>

namespace ledgehop::check {
namespace {

constexpr int stage_rows = 14;

level::Tiles any_of(std::initializer_list<std::string_view> words, Dice& dice) {
    const int choice = dice.between(0, static_cast<int>(words.size()) - 1);
    return level::tiles_with(&level::TileType::word, std::data(words)[choice]);
}

class TileGrid {
public:
    explicit TileGrid(int width)
        : columns{width}, cells(static_cast<std::size_t>(width) * stage_rows) {}

    level::Tiles& at(int column, int row) {
        const int index = row * columns + column;
        return cells[static_cast<std::size_t>(index)];
    }

    int columns;
    std::vector<level::Tiles> cells;
};

void lay_ground(TileGrid& grid, Dice& dice) {
    const bool roofed = dice.one_in(2);
    int floor = stage_rows - 3;
    for (int column = 0; column < grid.columns; ++column) {
        if (dice.one_in(5))
            floor = std::clamp(floor + dice.between(-2, 2), stage_rows - 6, stage_rows - 1);
        if (roofed)
            grid.at(column, 0) = level::tile::solid;
        if (column > 2 && dice.one_in(12))
            continue; // A pit.
        for (int row = floor; row < stage_rows; ++row)
            grid.at(column, row) = level::tile::solid;
        if (column == 1)
            grid.at(column, floor - 1) = level::tile::player;
        else if (column > 2 && dice.one_in(5))
            grid.at(column, floor - 1) =
                any_of({"spike", "spring", "coin", "checkpoint", "ladder"}, dice);
    }
}

/// Puts slopes against some of the steps that are one tile high.
void lay_slopes(TileGrid& grid, Dice& dice) {
    for (int row = 1; row + 1 < stage_rows; ++row)
        for (int column = 3; column + 1 < grid.columns; ++column)
            for (const Facing rises : {Facing::left, Facing::right})
                if (grid.at(column, row).empty() &&
                    grid.at(column, row + 1) == level::tile::solid &&
                    grid.at(column + 1 * rises, row) == level::tile::solid && dice.one_in(2))
                    grid.at(column, row) = level::slope_facing(rises);
}

/// One cell of water, at the foot of some of the steps down.
void fill_puddles(TileGrid& grid, Dice& dice) {
    for (int row = 1; row + 1 < stage_rows; ++row)
        for (int column = 3; column + 1 < grid.columns; ++column)
            if (grid.at(column, row).empty() && grid.at(column, row + 1) == level::tile::solid &&
                grid.at(column - 1, row) == level::tile::solid && dice.one_in(2))
                grid.at(column, row) = level::tile::water;
}

void hang_ledges(TileGrid& grid, Dice& dice) {
    for (int count = grid.columns / 5; count > 0; --count) {
        const level::Tiles material =
            any_of({"solid", "platform", "platform", "ice", "brick"}, dice);
        const int row = dice.between(3, stage_rows - 6);
        const int first = dice.between(3, grid.columns - 1);
        const int end = std::min(first + dice.between(1, 4), grid.columns);
        for (int column = first; column < end; ++column)
            grid.at(column, row) = material;
    }
}

} // namespace

int Dice::between(int least, int most) {
    return least + static_cast<int>(base::next_random(state_) %
                                    static_cast<std::uint32_t>(most - least + 1));
}

level::StageMap random_stage(std::uint32_t seed, std::span<const level::Placement> enemies) {
    Dice dice{seed};
    TileGrid grid{dice.between(24, 40) + static_cast<int>(enemies.size())};
    lay_ground(grid, dice);
    fill_puddles(grid, dice);
    lay_slopes(grid, dice);
    hang_ledges(grid, dice);

    std::vector<level::Placement> placed;
    for (level::Placement enemy : enemies) {
        do {
            enemy.cell = {dice.between(4, grid.columns - 1), dice.between(1, stage_rows - 2)};
        } while (!grid.at(enemy.cell.column, enemy.cell.row).empty() ||
                 std::ranges::count(placed, enemy.cell, &level::Placement::cell) > 0);
        enemy.facing = dice.one_in(2) ? Facing::left : Facing::right;
        placed.push_back(enemy);
    }
    return {grid.columns, std::move(grid.cells), std::move(placed)};
}

sim::InputTrack random_inputs(std::uint32_t seed, int ticks) {
    Dice dice{~seed};
    sim::InputTrack inputs;
    while (inputs.length() < ticks) {
        const Input input{dice.one_in(3), dice.one_in(2), dice.one_in(2),
                          dice.one_in(5), dice.one_in(8), dice.one_in(4)};
        inputs.append(input, dice.between(1, 30));
    }
    inputs.cut(ticks);
    return inputs;
}

} // namespace ledgehop::check
