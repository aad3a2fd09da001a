#include "solver/search/reached.hpp"

#include <bit>

namespace ledgehop::solver {

Reached::Reached(const level::StageMap& stage)
    : stage_{stage}, words_(index_of({0, stage.rows()}) / word_bits + 1) {}

bool Reached::has_any_within(int tiles, level::Cell cell) const {
    bool found = false;
    level::for_each_cell(stage_, cell.box().grown(tiles * tile_size, tiles * tile_size),
                         [&](level::Cell near) { found = found || has(near); });
    return found;
}

std::vector<level::Cell> Reached::cells() const {
    std::vector<level::Cell> all;
    all.reserve(count_);
    for (std::size_t word = 0; word < words_.size(); ++word) {
        for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
            const int index = static_cast<int>(word * word_bits) + std::countr_zero(bits);
            all.push_back({index % stage_.columns(), index / stage_.columns()});
        }
    }
    return all;
}

} // namespace ledgehop::solver
