#include "importer/guessing/hints.hpp"

#include "base/text.hpp"
#include "base/wording.hpp"
#include "maps/legend/rules.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace ledgehop::importer {
namespace {

struct Convention {
    Category category;
    std::string_view word;
    /// Separated by spaces. Keywords that are joined by + must all be in the name.
    std::string_view keywords;
};

using enum Category;

/// These decide wherever they are in a name. The first that fits wins.
constexpr auto phrases = std::to_array<Convention>({
    {others, "air",
     "no+collision no+collide no+collider non+solid not+solid fake enemy+wall enemy+collision "
     "enemy+collider enemy+block enemy+blocker "
     "enemy+turn enemy+stop enemy+stopper enemy+limit enemy+bound boss+barrier nocollide "
     "nocollision noncollidable uncollidable "
     "nonsolid secret+wall"},
    {word, "spike", "death deadly dead+zone die kill killing killer killzone dont+touch"},
    {collision, "solid", "background+collision collision+bound"},
    {scenery, "air",
     "box+spawn crate+spawn block+spawn camera cam waypoint path sound music label text debug "
     "dev+spawn test+spawn platform+start "
     "platform+end dead+end end+left end+right "
     "spike+trigger trap+trigger enemy+trigger boss+trigger sensor"},
    {background, "air",
     "air empty background backdrop bg back behind parallax decor decoration deco detail scenery "
     "fondo fundo fond hintergrund 背景 装飾 фон"},
    {word, "lift",
     "moving+platform moving+plat moving+block moving+ground moving+tile move+platform "
     "movable+platform mobile+platform 動く床"},
    {word, "crumble", "falling+platform falling+block"},
    {word, "platform", "one+way semi+solid jump+through jump+thru pass+through drop+through"},
    {word, "spring", "jump+pad"},
    {word, "checkpoint", "check+point save+point powerup+save"},
    {word, "feather", "double+jump"},
    {word, "grip", "wall+jump"},
    {word, "coin", "fire+flower"},
    {word, "goal", "next+level level+complete"},
});

/// What one word names.
constexpr auto nouns = std::to_array<Convention>({
    {word, "lift", "elevator lift mover リフト"},
    {word, "saw", "saw sawblade buzzsaw"},
    {word, "spike",
     "spike hazard lava magma acid dead damage danger hurt lethal poison toxic pit abyss laser "
     "trap "
     "harmful thorn blade mine fire flame pincho pico pique espinho トゲ とげ 針 溶岩"},
    {word, "platform",
     "oneway semisolid unisolid jumpthru jumpthrough passthrough ledge bridge plank すり抜け"},
    {word, "crumble", "crumble crumbling"},
    {word, "ladder",
     "ladder climb climbable rope vine escalera escada leiter echelle はしご ハシゴ 梯子"},
    {word, "slope", "slope ramp 坂"},
    {word, "spring", "spring springboard trampoline bounce bouncy jumppad launchpad jumper バネ"},
    {word, "checkpoint", "checkpoint savepoint respawn 中間"},
    {word, "flyer",
     "fly flying flier flyer bat bird bee wasp eagle crow parrot owl vulture moth mosquito drone"},
    {word, "fish", "fish piranha shark"},
    {word, "ghost", "ghost phantom"},
    {word, "hopper", "frog toad bunny"},
    {word, "turret", "cannon canon turret shooter sniper"},
    {word, "crusher", "thwomp"},
    {word, "spiny", "hedgehog urchin"},
    {word, "walker",
     "enemy monster mob foe baddie badguy slime blob goomba koopa turtle zombie robot "
     "alien mummy demon skeleton goblin orc snail slug crab crabby spider beetle bug "
     "ant rat worm snake pig boar wolf chicken opossum tooth guard soldier boss minion knight "
     "archer golem ogre troll bandit scorpion lizard rhino rino enemigo "
     "inimigo gegner ennemi 敵 敌人 враг"},
    {word, "water", "water liquid swim pond agua wasser eau 水"},
    {word, "brick", "breakable destructible cracked"},
    {word, "gem", "gem diamond jewel chest"},
    {word, "coin",
     "coin collectible collectable pickup powerup item loot treasure bonus orb food "
     "fruit cherry apple banana carrot strawberry melon kiwi star ring gold silver "
     "money crystal token candy cheese upgrade key moneda moeda コイン アイテム 金币 монет"},
    {word, "heart", "heart health potion"},
    {word, "goal",
     "goal exit exitlevel endflag endlevel levelend finish final end win victory trophy flag "
     "flagpole ziel "
     "ゴール 出口"},
    {word, "player",
     "player hero character protagonist entrance jugador jogador spieler joueur プレイヤー "
     "スタート 主人公 玩家 игрок"},
    {door, "air", "door gate target portal warp teleport teleporter transition puerta 扉 ドア"},
    {word, "ice", "ice icy slippery 氷"},
    {collision, "solid",
     "collision collider collide collidable solid blocked blocking blocker barrier "
     "obstacle walkable physic hitbox mask impassable colision colisao kollision "
     "当たり 衝突 碰撞"},
    {scenery, "air",
     "tree palm bush plant flower foliage sprout weed mushroom cactus fence torch lamp "
     "candle window banner sign chain barrel vase prop npc shadow light lighting guide cloud "
     "constraint dialog dialogue message info hint tutorial"},
    {boundary, "air", "border bound boundary limit"},
    {background, "air", "sky hole"},
    {trigger, "air", "trigger zone area region switch button lever"},
    {platform, "solid", "platform plat plataforma plattform plateforme 足場 平台 платформ"},
    {ground, "solid",
     "ground unbreakable indestructible terrain surface geometry geom wall floor ceiling block "
     "brick land pipe crate box "
     "suelo "
     "terreno "
     "pared ladrillo chao sol mur boden wand 地面 地形 壁 床 ブロック земля"},
    {front, "air", "foreground front fg overlay above 前景"},
    {material, "solid", "midground dirt grass stone rock earth soil sand snow wood metal"},
    {spawn, "player", "spawn spawnpoint start begin"},
});

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

/// Whether a name that ends in `last` names the `earlier` thing all the same.
bool keeps_earlier(const Convention& earlier, const Convention& last) {
    const auto is_weak = [](Category category) {
        return category == spawn || category == material || category == front ||
               category == trigger;
    };
    if (last.category == collision && is_one_of(earlier.word, {"goal", "coin", "checkpoint"}))
        return true;
    if (is_weak(last.category))
        return !is_weak(earlier.category) ||
               (earlier.category == spawn && last.category == trigger);
    if (last.word == "solid")
        return is_terrain(earlier.word) ||
               (earlier.category == collision && last.category == ground);
    if (last.word == "walker")
        return is_a_creature(earlier.word);
    if (last.word == "coin")
        return is_one_of(earlier.word, {"gem", "heart", "walker", "checkpoint", "goal"});
    return (last.word == "goal" && earlier.word == "checkpoint") ||
           (last.category == door && is_one_of(earlier.word, {"goal", "player"}));
}

/// A "stone juke" is no stone, and a "fire charge" no fire.
bool only_qualifies(const Convention& noun, std::string_view written) {
    return noun.category == material || is_one_of(written, {"fire", "ice", "icy"});
}

bool is_lower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool is_upper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/// A keyword also matches its plural. With `may_be_joined`, a long keyword also matches at either
/// end of words that are run together.
bool is_form_of(std::string_view written, std::string_view keyword, bool may_be_joined) {
    if (!is_lower(keyword.front())) // Other scripts have no spaces, or endings of their own.
        return written.find(keyword) != std::string_view::npos;
    const bool is_joined = may_be_joined && keyword.size() >= 5;
    if (is_joined && written.starts_with(keyword))
        return true;
    const auto ends_as = [&](std::string_view stem, std::string_view ending) {
        const std::string_view rest = written.substr(0, written.size() - ending.size());
        return written.ends_with(ending) && (is_joined ? rest.ends_with(stem) : rest == stem);
    };
    return ends_as(keyword, "") || ends_as(keyword, "s") || ends_as(keyword, "es") ||
           (keyword.back() == 'y' && ends_as(keyword.substr(0, keyword.size() - 1), "ies"));
}

bool fits(const Convention& convention, std::span<const std::string> words, bool may_be_joined) {
    for (std::string_view keywords = convention.keywords; !keywords.empty();) {
        bool has_all = true;
        for (std::string_view parts = base::take_until(keywords, ' '); has_all && !parts.empty();) {
            const std::string_view part = base::take_until(parts, '+');
            has_all = std::ranges::any_of(words, [&](const std::string& each) {
                return is_form_of(each, part, may_be_joined);
            });
        }
        if (has_all)
            return true;
    }
    return false;
}

/// A "no fire zone" is no part of the play, but an "enemy no patrol" is still an enemy. Returns the
/// hint for the first sort, and drops what is denied from the second.
std::optional<Hint> drop_denial(std::vector<std::string>& words, std::string_view name) {
    const auto denial = std::ranges::find_if(words, [](const std::string& each) {
        return is_one_of(each, {"no", "non", "not", "anti"});
    });
    if (denial == words.end() || fits(phrases.front(), words, false))
        return std::nullopt;
    words.erase(denial, words.end());
    const auto is_named = [&](const Convention& noun) { return fits(noun, words, false); };
    return std::ranges::any_of(nouns, is_named)
               ? std::nullopt
               : std::optional{Hint{others, "air", std::string{name}}};
}

} // namespace

std::vector<std::string> words_in(std::string_view name) {
    std::vector<std::string> words{""};
    name = base::cut_text(name, 200);
    for (std::size_t index = 0; index < name.size(); ++index) {
        const char letter = name[index];
        const bool is_letter = is_lower(letter) || is_upper(letter) || (letter & 0x80) != 0;
        const bool starts_word =
            is_upper(letter) && index > 0 &&
            (is_lower(name[index - 1]) || (index + 1 < name.size() && is_lower(name[index + 1])));
        if ((!is_letter && letter != '\'') || starts_word)
            words.emplace_back();
        if (is_letter)
            words.back() += letter;
    }
    std::erase(words, "");
    std::ranges::transform(words, words.begin(), base::normalize);
    return words;
}

std::string joined_words(std::string_view name) {
    return base::joined(words_in(name), "");
}

bool is_terrain(std::string_view map_word) {
    return is_one_of(map_word, {"spike", "platform", "crumble", "ladder", "slope", "spring",
                                "water", "brick", "ice", "lift"});
}

bool is_a_creature(std::string_view map_word) {
    return is_one_of(map_word, {"walker", "flyer", "fish", "ghost", "hopper", "turret", "spiny"});
}

std::optional<Hint> hint_in(std::string_view name) {
    std::vector<std::string> words = words_in(name);
    if (std::optional<Hint> denied = drop_denial(words, name))
        return denied;
    for (const bool may_be_joined : {false, true}) {
        const auto fits_all = [&](const Convention& each) {
            return fits(each, words, may_be_joined);
        };
        if (const auto phrase = std::ranges::find_if(phrases, fits_all); phrase != phrases.end())
            return Hint{phrase->category, phrase->word, std::string{name}};
        const Convention* named = nullptr;
        bool is_a_qualifier = false;
        for (const std::string& each : words) {
            const auto noun = std::ranges::find_if(nouns, [&](const Convention& convention) {
                return fits(convention, std::span{&each, 1}, may_be_joined);
            });
            if (noun == nouns.end() && is_a_qualifier && each.size() > 2 &&
                !is_one_of(each, {"layer", "tile", "tiles", "top", "bottom", "left", "right", "mid",
                                  "middle"})) {
                named = nullptr;
            } else if (noun != nouns.end() && (named == nullptr || !keeps_earlier(*named, *noun))) {
                named = &*noun;
                is_a_qualifier = only_qualifies(*noun, each);
            }
        }
        if (named != nullptr)
            return Hint{named->category, named->word, std::string{name}};
    }
    return std::nullopt;
}

std::optional<Hint> hint_in_flags(const maps::Properties& properties) {
    constexpr std::array<std::string_view, 10> by_rank{
        "goal", "spike", "ladder", "water", "slope", "platform", "ice", "brick", "coin", "solid"};
    const auto rank = [&](const Hint& hint) { return std::ranges::find(by_rank, hint.word); };
    const auto is_on_here = [&](std::initializer_list<std::string_view> names) {
        const auto* found = find_property(properties, names);
        return found != nullptr && maps::is_set(base::normalize(found->second));
    };
    std::optional<Hint> best;
    for (const auto& [name, value] : properties) {
        // A property's name has lost its capitals, so isSolid is one word.
        const std::string plain = joined_words(name);
        std::optional<Hint> hint = hint_in(plain.starts_with("is") ? plain.substr(2) : name);
        // Some engines ask only whether the property exists.
        const bool is_on = value.empty() || maps::is_set(base::normalize(value));
        if (!hint || (rank(*hint) == by_rank.end() && hint->category != others) || !is_on ||
            (hint->word == "goal" && base::normalize(value) != "true"))
            continue;
        hint->evidence = name;
        if (hint->category == others)
            return hint;
        if ((plain == "collideup" || plain == "collidetop") &&
            !is_on_here({"collidedown", "collidebottom", "collides"}))
            hint = Hint{word, "platform", name};
        if (!best || rank(*hint) < rank(*best))
            best = hint;
    }
    return best;
}

const maps::Properties::value_type* find_property(const maps::Properties& properties,
                                                  std::initializer_list<std::string_view> names) {
    for (const std::string_view wanted : names)
        for (const auto& property : properties)
            if (joined_words(property.first) == wanted)
                return &property;
    return nullptr;
}

} // namespace ledgehop::importer
