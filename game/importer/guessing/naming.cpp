#include "importer/guessing/naming.hpp"

#include "base/messages.hpp"
#include "base/named.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"

#include <algorithm>
#include <set>

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using maps::Selector;
using Basis = Verdict::Basis;

/// A picture of ground may as well be a backdrop, so that is left to its layer.
bool says_enough(const Clue& picture, bool is_of_one_tile) {
    if (picture.sense == Sense::scenery)
        return is_of_one_tile;
    return picture.sense == Sense::door ||
           (picture.sense == Sense::word && picture.word != "slope" && picture.word != "ice");
}

bool knows_better(const Clue& layer, const Clue& picture) {
    if (layer.sense == Sense::scenery)
        return picture.word != "ladder" && picture.word != "water";
    return layer.sense == Sense::word &&
           (layer.word == picture.word || layer.word == "lift" || picture.sense == Sense::scenery);
}

class Namer {
public:
    Namer(const ImportContext& inquiry, const maps::Legend& given)
        : inquiry_{inquiry}, catalog_{inquiry.catalog}, given_{given} {
        for (const MapItem& seen : inquiry.inventory.items)
            for (const std::string& name : seen.info.names)
                names_.insert(base::normalize(name));
        for (const maps::MapLayer& layer : inquiry.inventory.layers)
            layer_clues_.push_back(clue_of(layer));
    }

    Verdict judge(const MapItem& seen) {
        for (const auto way : {&Namer::by_legend, &Namer::by_our_words, &Namer::by_own_names,
                               &Namer::by_properties, &Namer::by_picture, &Namer::by_layer})
            if (std::optional<Verdict> verdict = (this->*way)(seen))
                return *verdict;
        return {};
    }

private:
    static Verdict from(const Clue& clue, Basis basis, Selector selector, std::string reason) {
        return {basis, clue.sense, std::string{clue.word}, std::move(selector), std::move(reason)};
    }

    const std::optional<Clue>& clue_for(const std::string& name) {
        const auto found = clues_.find(name);
        return (found != clues_.end() ? found : clues_.emplace(name, clue_in(name)).first)->second;
    }

    /// A map that was made for this game is taken at its word, too.
    std::optional<Verdict> by_legend(const MapItem& seen) {
        const auto as_given = [](const maps::Meaning& meaning) {
            const bool is_floor = meaning.tiles.has(level::tiles::ground);
            return Verdict{Basis::given, is_floor ? Sense::ground : Sense::word,
                           meaning.enemy           ? meaning.enemy->kind
                           : meaning.tiles.empty() ? "air"
                                                   : std::string{meaning.tiles.front().word}};
        };
        for (const bool general : {false, true})
            if (const maps::LegendRule* rule = given_.rule_for(seen.info, general))
                return as_given(rule->meaning);
        const maps::MapInventory& inventory = inquiry_.inventory;
        const int version = std::max(seen.word_version, inventory.format == maps::MapFormat::tiled
                                                            ? inventory.header.word_version
                                                            : 1);
        std::vector<std::string> names = seen.info.names;
        names.insert(names.end(), {inquiry_.layer_of(seen).class_name, seen.info.layer});
        for (const std::string& name : names) {
            if (const maps::Meaning* meaning = given_.find(name))
                return as_given(*meaning);
            std::string text = base::normalize(name);
            const bool is_ours = version > 1 && maps::version_of_word(text, catalog_) <= version;
            if (maps::is_in_vocabulary(text, catalog_) &&
                (is_ours || text.find('=') != std::string::npos))
                return as_given(maps::parse_meaning(
                    text.erase(std::min(text.find(' '), text.size())), catalog_));
        }
        return std::nullopt;
    }

    /// Other games have doors and chains too, which are not our devices.
    [[nodiscard]] bool is_meant(const level::KindInfo& kind, const MapItem& seen) const {
        if (maps::version_of_word(kind.name, catalog_) == 1)
            return true;
        const auto is_parameter = [&](const auto& property) {
            return base::find_named(kind.params, property.first) != nullptr;
        };
        const bool is_set_up = std::ranges::any_of(seen.info.properties, is_parameter);
        const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
            return std::ranges::count(names, kind.name) > 0;
        };
        if (is_one_of({"door", "lift"}))
            return !seen.path.empty() ||
                   find_property(seen.info.properties, {"dx", "dy", "path"}) != nullptr;
        if (is_one_of({"gate"}))
            return names_.contains("lever") || names_.contains("plate");
        if (is_one_of({"key", "lock"}))
            return names_.contains("key") && names_.contains("lock");
        if (is_one_of({"gem", "sign", "chain", "box"}))
            return is_set_up;
        return is_set_up || seen.image.path.empty();
    }

    std::optional<Verdict> by_our_words(const MapItem& seen) {
        for (const std::string& name : seen.info.names)
            if (const level::KindInfo* kind =
                    base::find_named(catalog_.kinds, base::normalize(name));
                kind != nullptr && is_meant(*kind, seen))
                return Verdict{Basis::own,
                               Sense::word,
                               kind->name,
                               {.name = name},
                               tr("that is the name of a kind"),
                               true};
        return std::nullopt;
    }

    /// "Grass" says less than the group "walls" that it is in, and "Spawn" less than "Enemies".
    std::optional<Verdict> by_own_names(const MapItem& seen) {
        std::optional<Verdict> weak;
        for (const std::string& name : seen.info.names) {
            const std::optional<Clue>& clue = clue_for(name);
            if (!clue || clue->sense == Sense::front ||
                (clue->sense == Sense::material && seen.is_object && !seen.info.tile))
                continue;
            Verdict verdict = from(*clue, Basis::own, {.name = name}, tr("by its name"));
            if (clue->sense != Sense::spawn && clue->sense != Sense::material)
                return verdict;
            weak = weak.value_or(verdict);
        }
        const std::optional<Clue>& layer = layer_clues_[seen.layer];
        const bool layer_knows_better =
            layer && (layer->sense == Sense::scenery || layer->sense == Sense::others ||
                      (layer->sense == Sense::word && layer->word != "player"));
        return layer_knows_better ? std::nullopt : weak;
    }

    std::optional<Verdict> by_properties(const MapItem& seen) {
        const maps::Properties& properties = seen.info.properties;
        if (const auto* sort =
                find_property(properties, {"type", "kind", "class", "name", "entity", "tag",
                                           "tiletype", "enemytype", "collision"}))
            if (const std::optional<Clue>& clue = clue_for(sort->second))
                return from(*clue, Basis::own, {.property = sort->first, .value = sort->second},
                            tr("by that property"));
        if (seen.is_object && way_out_of(seen.info) != nullptr)
            return Verdict{Basis::own, Sense::door, "air", selector_of(seen), ""};
        // An enemy's damage or solid says what it does, and not what it is.
        const std::optional<Clue>& layer = layer_clues_[seen.layer];
        if (layer &&
            (layer->sense == Sense::others || (seen.is_object && layer->sense == Sense::word)))
            return std::nullopt;
        const std::optional<Clue> clue = clue_in_flags(properties);
        if (!clue)
            return std::nullopt;
        Selector selector{.property = clue->evidence};
        if (properties.at(clue->evidence).empty())
            selector.value = "";
        return from(*clue, Basis::own, selector, tr("by that property"));
    }

    std::optional<Verdict> by_picture(const MapItem& seen) {
        const std::optional<Clue>& layer = layer_clues_[seen.layer];
        const bool is_own = !seen.info.image.empty();
        const std::optional<Clue>& clue = clue_for(is_own ? seen.info.image : seen.info.tileset);
        if (!clue || !says_enough(*clue, is_own) || (layer && knows_better(*layer, *clue)))
            return std::nullopt;
        // A sheet is named after much of what is on it, so it counts only where nothing else does.
        if (!is_own && (layer || words_in(clue->evidence).size() > 2))
            return std::nullopt;
        return from(*clue, Basis::picture,
                    is_own ? Selector{.image = seen.info.image}
                           : Selector{.tileset = seen.info.tileset},
                    tr("by its name"));
    }

    std::optional<Verdict> by_layer(const MapItem& seen) {
        const std::optional<Clue>& clue = layer_clues_[seen.layer];
        if (const level::KindInfo* kind =
                base::find_named(catalog_.kinds, base::normalize(seen.info.layer));
            kind != nullptr && is_meant(*kind, seen))
            return Verdict{Basis::layer,
                           Sense::word,
                           kind->name,
                           {.layer = seen.info.layer},
                           tr("that is the name of a kind"),
                           true};
        if (!clue || clue->sense == Sense::front || clue->sense == Sense::material)
            return std::nullopt;
        return from(*clue, Basis::layer, {.layer = seen.info.layer},
                    clue->evidence == seen.info.layer
                        ? tr("by its name")
                        : tr("by the word {}", base::quote(clue->evidence)));
    }

    const ImportContext& inquiry_;
    const level::Catalog& catalog_;
    const maps::Legend& given_;
    std::set<std::string> names_;
    std::vector<std::optional<Clue>> layer_clues_;
    std::map<std::string, std::optional<Clue>> clues_;
};

} // namespace

void judge_by_names(ImportContext& inquiry, const maps::Legend& given) {
    Namer namer{inquiry, given};
    inquiry.for_each([&](const MapItem& seen, Verdict& verdict) { verdict = namer.judge(seen); });
}

} // namespace ledgehop::importer
