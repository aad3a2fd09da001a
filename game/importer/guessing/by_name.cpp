#include "base/messages.hpp"
#include "base/named.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "importer/guessing/passes.hpp"

#include <algorithm>
#include <set>

namespace ledgehop::importer {
namespace {

using maps::MapItem;
using maps::Selector;
using Basis = Classification::Basis;

/// A picture of ground may as well be a backdrop, so the layer decides about ground.
bool says_enough(const Hint& picture, bool is_of_one_tile) {
    if (picture.is_scenery())
        return is_of_one_tile;
    return picture.category == Category::door ||
           (picture.category == Category::word && picture.word != "slope" && picture.word != "ice");
}

bool knows_better(const Hint& layer, const Hint& picture) {
    if (layer.is_scenery())
        return picture.word != "ladder" && picture.word != "water";
    if (layer.word == "solid" && layer.category != Category::material &&
        layer.category != Category::front)
        return picture.is_scenery();
    return layer.category == Category::word &&
           (layer.word == picture.word || layer.word == "lift" || picture.is_scenery());
}

/// A "ground" enemy is no ground.
bool belies_its_layer(const MapItem& item, const Hint& own, const std::optional<Hint>& layer) {
    return item.is_object && own.word == "solid" && layer && layer->word == "walker";
}

class NameClassifier {
public:
    NameClassifier(const ImportContext& context, const maps::Legend& given)
        : context_{context}, catalog_{context.catalog}, given_{given} {
        for (const MapItem& item : context.inventory.items) {
            for (const std::string& name : item.info.names)
                names_.insert(base::normalize(name));
            tiles_used_[item.info.tileset].insert(item.info.tile.value_or(0));
        }
        for (const maps::MapLayer& layer : context.inventory.layers)
            layer_hints_.push_back(hint_of(layer));
    }

    Classification classify(const MapItem& item) {
        for (const auto way : {&NameClassifier::by_legend, &NameClassifier::by_our_words,
                               &NameClassifier::by_own_names, &NameClassifier::by_properties,
                               &NameClassifier::by_picture, &NameClassifier::by_layer})
            if (std::optional<Classification> result = (this->*way)(item))
                return *result;
        return {};
    }

private:
    static Classification from(const Hint& hint, Basis basis, Selector selector,
                               std::string reason) {
        return {basis, hint.category, std::string{hint.word}, std::move(selector),
                std::move(reason)};
    }

    const std::optional<Hint>& hint_for(const std::string& name) {
        const auto found = hints_.find(name);
        return (found != hints_.end() ? found : hints_.emplace(name, hint_in(name)).first)->second;
    }

    /// Goes by the user's legend, and by our own words in a map that was made for this game.
    std::optional<Classification> by_legend(const MapItem& item) {
        const auto as_given = [](const maps::Meaning& meaning) {
            const bool is_floor = meaning.tiles.has(level::tiles::ground);
            return Classification{Basis::given, is_floor ? Category::ground : Category::word,
                                  meaning.enemy ? meaning.enemy->kind
                                  : meaning.tiles.empty()
                                      ? "air"
                                      : std::string{meaning.tiles.front().word}};
        };
        if (const maps::Meaning* meaning = given_.meaning_of(item.info))
            return as_given(*meaning);
        const maps::MapInventory& inventory = context_.inventory;
        // Every LDtk level has version 2, whichever game it was made for.
        const bool names_its_version =
            inventory.format == maps::MapFormat::tiled || inventory.header.word_version > 2;
        const int version =
            std::max(item.word_version, names_its_version ? inventory.header.word_version : 1);
        std::vector<std::string> names = item.info.names;
        names.insert(names.end(), {context_.layer_of(item).class_name, item.info.layer});
        for (const std::string& name : names) {
            if (const maps::Meaning* meaning = given_.find(name))
                return as_given(*meaning);
            std::string text = base::normalize(name);
            const bool is_ours = version > 1 && maps::version_of_word(text, catalog_) <= version;
            if (is_ours
                    ? maps::is_in_vocabulary(text, catalog_)
                    : maps::is_sought_word(text, catalog_) && text.find('=') != std::string::npos)
                return as_given(maps::parse_meaning(
                    text.erase(std::min(text.find(' '), text.size())), catalog_));
        }
        return std::nullopt;
    }

    /// Other games have doors and chains too, which are not our devices.
    [[nodiscard]] bool is_meant(const level::KindInfo& kind, const MapItem& item) const {
        if (maps::version_of_word(kind.name, catalog_) == 1)
            return true;
        if (!maps::is_sought_word(kind.name, catalog_))
            return false;
        const auto is_parameter = [&](const auto& property) {
            return base::find_named(kind.params, property.first) != nullptr;
        };
        const bool is_set_up = std::ranges::any_of(item.info.properties, is_parameter);
        const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
            return std::ranges::count(names, kind.name) > 0;
        };
        if (is_one_of({"door", "lift"}))
            return !item.path.empty() ||
                   find_property(item.info.properties, {"dx", "dy", "path"}) != nullptr;
        if (is_one_of({"gate"}))
            return names_.contains("lever") || names_.contains("plate");
        if (is_one_of({"key", "lock"}))
            return names_.contains("key") && names_.contains("lock");
        if (is_one_of({"gem", "sign", "chain", "box"}))
            return is_set_up;
        return is_set_up || !item.info.tile;
    }

    std::optional<Classification> by_our_words(const MapItem& item) {
        for (const std::string& name : item.info.names)
            if (const level::KindInfo* kind =
                    base::find_named(catalog_.kinds, base::normalize(name));
                kind != nullptr && is_meant(*kind, item))
                return Classification{Basis::own,
                                      Category::word,
                                      kind->name,
                                      {.name = name},
                                      tr("that is the name of a kind"),
                                      true};
        return std::nullopt;
    }

    /// "Grass" says less than the group "walls" that it is in, and "Spawn" less than "Enemies".
    std::optional<Classification> by_own_names(const MapItem& item) {
        const std::optional<Hint>& layer = layer_hints_[item.layer];
        if (item.is_line && layer && layer->is_scenery())
            return std::nullopt; // A path is often named after what follows it.
        std::optional<Classification> weak;
        for (const std::string& name : item.info.names) {
            std::optional<Hint> hint = hint_for(name);
            // An IntGrid's values are not drawn in front of anything, so "Foreground" is the
            // ground.
            if (hint && hint->category == Category::front &&
                context_.layer_of(item).sort == maps::MapLayer::Sort::values)
                hint = Hint{Category::ground, "solid", name};
            if (!hint || hint->category == Category::front ||
                belies_its_layer(item, *hint, layer) ||
                (hint->category == Category::material && item.is_object && !item.info.tile))
                continue;
            Classification result = from(*hint, Basis::own, {.name = name}, tr("by its name"));
            if (hint->category != Category::spawn && hint->category != Category::material &&
                hint->category != Category::trigger)
                return narrowed(item, result);
            weak = weak.value_or(result);
        }
        if (std::optional<Classification> result = weak ? by_properties(item) : std::nullopt;
            result && (result->selector.value || weak.value().category != Category::spawn))
            return result;
        const bool layer_knows_better =
            layer &&
            (layer->is_scenery() || layer->category == Category::others ||
             (layer->category == Category::word && layer->word != "player") ||
             (weak && weak->category == Category::trigger && layer->category != Category::trigger));
        return layer_knows_better ? std::nullopt : weak;
    }

    /// An "Enemy" whose type is "bat" is a flyer, and a "Block" that is `breakable` is a brick.
    Classification narrowed(const MapItem& item, Classification general) {
        for (const std::string& name : item.info.names)
            if (const std::optional<Hint>& hint = hint_for(name);
                general.word == "solid" && hint && hint->category == Category::word &&
                is_terrain(hint->word))
                return from(*hint, Basis::own, {.name = name}, tr("by its name"));
        std::optional<Classification> by_type = general.word == "walker" || general.word == "solid"
                                                    ? by_properties(item)
                                                    : std::nullopt;
        if (!by_type || by_type->word == general.word ||
            !(general.word == "walker" ? is_a_creature(by_type->word) : is_terrain(by_type->word)))
            return general;
        by_type->selector.name = general.selector.name;
        return *by_type;
    }

    std::optional<Classification> by_properties(const MapItem& item) {
        const maps::Properties& properties = item.info.properties;
        const std::optional<Hint>& layer = layer_hints_[item.layer];
        if (const auto* side = find_property(properties, {"collide", "collides", "collision"});
            side != nullptr && (side->second == "up" || side->second == "top"))
            return Classification{Basis::own,
                                  Category::word,
                                  "platform",
                                  {.property = side->first, .value = side->second},
                                  tr("by that property")};
        if (const auto* sort = find_property(properties, {"type", "kind", "class", "name", "entity",
                                                          "tag", "tiletype", "enemytype",
                                                          "collision", "ability", "powerup"}))
            if (const std::optional<Hint>& hint = hint_for(sort->second);
                hint && !belies_its_layer(item, *hint, layer))
                return from(*hint, Basis::own, {.property = sort->first, .value = sort->second},
                            tr("by that property"));
        // An enemy's `damage` or `solid` property says what the enemy does, not what it is.
        if (layer && (layer->category == Category::others ||
                      (item.is_object && layer->category == Category::word)))
            return std::nullopt;
        const std::optional<Hint> hint = hint_in_flags(properties);
        if (!hint)
            return std::nullopt;
        Selector selector{.property = hint->evidence};
        if (properties.at(hint->evidence).empty())
            selector.value = "";
        return from(*hint, Basis::own, selector, tr("by that property"));
    }

    std::optional<Classification> by_picture(const MapItem& item) {
        const std::optional<Hint>& layer = layer_hints_[item.layer];
        const bool is_own = !item.info.image.empty();
        const std::optional<Hint>& hint = hint_for(is_own ? item.info.image : item.info.tileset);
        if (!hint || !says_enough(*hint, is_own) || (layer && knows_better(*layer, *hint)))
            return std::nullopt;
        // The name of a large tileset fits only some of its tiles.
        constexpr std::size_t few_tiles = 8;
        const bool is_a_body = base::find_named(catalog_.kinds, hint->word) != nullptr;
        if (!is_own &&
            (layer || (is_a_body && !item.is_object) || words_in(hint->evidence).size() > 2 ||
             (tiles_used_[item.info.tileset].size() > few_tiles && hint->word != "water")))
            return std::nullopt;
        return from(*hint, Basis::picture,
                    is_own ? Selector{.image = item.info.image}
                           : Selector{.tileset = item.info.tileset},
                    tr("by its name"));
    }

    std::optional<Classification> by_layer(const MapItem& item) {
        const std::optional<Hint>& hint = layer_hints_[item.layer];
        if (const level::KindInfo* kind =
                base::find_named(catalog_.kinds, base::normalize(item.info.layer));
            kind != nullptr && is_meant(*kind, item))
            return Classification{Basis::layer,
                                  Category::word,
                                  kind->name,
                                  {.layer = item.info.layer},
                                  tr("that is the name of a kind"),
                                  true};
        if (!hint || hint->category == Category::front || hint->category == Category::material ||
            (hint->category == Category::trigger && !item.is_object))
            return std::nullopt;
        return from(*hint, Basis::layer, {.layer = item.info.layer},
                    hint->evidence == item.info.layer
                        ? tr("by its name")
                        : tr("by the word {}", base::quote(hint->evidence)));
    }

    const ImportContext& context_;
    const level::Catalog& catalog_;
    const maps::Legend& given_;
    std::set<std::string> names_;
    std::map<std::string, std::set<std::int64_t>> tiles_used_; ///< By tileset.
    std::vector<std::optional<Hint>> layer_hints_;
    std::map<std::string, std::optional<Hint>> hints_;
};

} // namespace

void classify_by_names(ImportContext& context, const maps::Legend& given) {
    NameClassifier classifier{context, given};
    context.for_each(
        [&](const MapItem& item, Classification& result) { result = classifier.classify(item); });
}

} // namespace ledgehop::importer
