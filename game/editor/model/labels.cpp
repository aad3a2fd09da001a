#include "editor/model/labels.hpp"

#include "files/languages.hpp"

#include <algorithm>
#include <locale>

namespace ledgehop::editor {
namespace {

struct TileWords {
    base::Phrase label;
    base::Phrase summary;
};

/// For each row of level::tile_table.
constexpr auto tile_words = std::to_array<TileWords>({
    {tr_phrase("Ground"), tr_phrase("A block of ground")},
    {tr_phrase("Platform"), tr_phrase("Solid from above only")},
    {tr_phrase("Spikes"), tr_phrase("Hurts whoever touches it")},
    {tr_phrase("Spring"), tr_phrase("Throws the player about nine tiles up")},
    {tr_phrase("Coin"), tr_phrase("A coin to collect")},
    {tr_phrase("Flag"), tr_phrase("The player comes back here after a death")},
    {tr_phrase("Goal"), tr_phrase("Reaching it clears the stage")},
    {tr_phrase("Start"), tr_phrase("Where the stage starts")},
    {tr_phrase("Slope up"),
     tr_phrase("Rises to the right; several in a row make one gentler ramp")},
    {tr_phrase("Slope down"),
     tr_phrase("Rises to the left; several in a row make one gentler ramp")},
    {tr_phrase("Ladder"), tr_phrase("A ladder to climb; its top is a platform")},
    {tr_phrase("Water"), tr_phrase("Water to swim in; things placed in it are under water too")},
    {tr_phrase("Ice"), tr_phrase("A slippery block")},
    {tr_phrase("Brick"), tr_phrase("A block that the player's head, or a bomb, breaks")},
    {tr_phrase("False wall"), tr_phrase("Looks solid in play, and hides what is in it")},
});
static_assert(tile_words.size() == level::tile_table.size());

const TileWords& words_for(const level::TileType& tile) {
    return tile_words.at(static_cast<std::size_t>(&tile - level::tile_table.data()));
}

} // namespace

std::string label_of(std::string name) {
    std::ranges::replace_if(
        name, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    if (!name.empty())
        name.front() = std::toupper(name.front(), std::locale::classic());
    return files::translate_content(name);
}

std::string label_of(const level::KindInfo& kind) {
    return kind.label.empty() ? label_of(kind.name) : files::translate_content(kind.label);
}

std::string label_of(const level::ParamInfo& param) {
    return param.display.label.empty() ? label_of(param.name)
                                       : files::translate_content(param.display.label);
}

std::string label_of(const level::TileType& tile) {
    return words_for(tile).label.text();
}

std::string summary_of(const level::TileType& tile) {
    return words_for(tile).summary.text();
}

} // namespace ledgehop::editor
