#include "paint/enemy_sheets.hpp"

#include "paint/plugin_sheet.hpp"

#include <stdexcept>
#include <utility>

namespace ledgehop::paint {

EnemySheets::EnemySheets(Art& art, const level::Catalog& catalog, const level::StageMap& stage)
    : EnemySheets{art, catalog} {
    for (const level::Placement& enemy : stage.enemies())
        if (const std::optional<std::size_t> kind = catalog.index_of(enemy.kind))
            static_cast<void>((*this)[*kind]);
}

const std::optional<Sheet>& EnemySheets::operator[](std::size_t kind) const {
    const auto [entry, is_new] = by_kind_.try_emplace(kind);
    try {
        if (is_new)
            entry->second = load(catalog_->kinds.at(kind));
    } catch (const std::runtime_error& error) {
        problems_.add(error.what());
    }
    return entry->second;
}

std::optional<Sheet> EnemySheets::load(const level::KindInfo& kind) const {
    const level::LibraryInfo& library = catalog_->libraries.at(kind.library);
    const level::Asset* asset = find_sheet(kind, library);
    if (asset == nullptr)
        return std::nullopt;
    const auto [entry, is_new] = places_.try_emplace(asset);
    std::optional<Rect>& place = entry->second;
    if (is_new)
        place = art_->sheet(*asset, sheet_name(kind, library));
    if (!place)
        return std::nullopt;
    require_frames(kind, library, {place->w, place->h});
    return Sheet{*place, kind.sprite.frame};
}

} // namespace ledgehop::paint
