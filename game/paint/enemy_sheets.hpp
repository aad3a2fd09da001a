#pragma once

#include "base/problems.hpp"
#include "level/stage_map.hpp"
#include "paint/art.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::paint {

/// The sprite sheets of a catalog's kinds. Each is loaded into the atlas when it is first asked
/// for, so a kind that is never drawn costs neither time nor room.
class EnemySheets {
public:
    /// Holds no sheets.
    EnemySheets() = default;
    /// `art` and `catalog` must outlive this object, which is invalid once `art` has made room.
    EnemySheets(Art& art, const level::Catalog& catalog) : art_{&art}, catalog_{&catalog} {}
    /// Loads the sheets of the kinds that the stage places at once, so that they get room first.
    EnemySheets(Art& art, const level::Catalog& catalog, const level::StageMap& stage);

    /// Nothing if the kind has no sheet that can be used.
    [[nodiscard]] const std::optional<Sheet>& operator[](std::size_t kind) const;

    /// Why sheets that were asked for cannot be used. Each reason is given once.
    [[nodiscard]] std::vector<std::string> take_problems() { return problems_.take(); }

private:
    [[nodiscard]] std::optional<Sheet> load(const level::KindInfo& kind) const;

    Art* art_ = nullptr;
    const level::Catalog* catalog_ = nullptr;
    mutable std::map<std::size_t, std::optional<Sheet>> by_kind_;
    /// Spares hashing a sheet again for each kind that shares it. Empty for a sheet that failed.
    mutable std::map<const level::Asset*, std::optional<Rect>> places_;
    mutable base::ProblemQueue problems_;
};

} // namespace ledgehop::paint
