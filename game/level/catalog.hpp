// The enemy kinds as plain data, so that the map readers and the view need not load any code.
#pragma once

#include "base/messages.hpp"
#include "base/named.hpp"

#include <ledgehop/body.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ledgehop::level {

enum class Hook : std::uint8_t {
    update,
    on_spawn,
    on_stomp,
    on_hit,
    on_touch,
    on_defeat,
    on_action,
    draw
};
inline constexpr std::size_t hook_count = 8;
[[nodiscard]] const char* name_of(Hook hook);

enum class ParamType : std::uint8_t { number, whole, flag, text, path };

/// As the SDK's ParamChoice.
enum class ParamChoice : std::uint8_t { any, kind, signal, pair, exit, destination };

/// How the editor shows a parameter. The texts are untranslated, and may be empty.
struct ParamDisplay {
    std::string label{};
    std::string unit{};
    ParamChoice choice = ParamChoice::any;
    std::vector<std::string> words{}; ///< Values to offer. The first is what an empty text means.
};

struct ParamInfo {
    std::string name;
    ParamType type = ParamType::number;
    std::uint32_t offset = 0; ///< The offset of the parameter's field in the state.
    double min = 0;
    double max = 0;
    ParamDisplay display{};

    /// A text or path parameter has a handle in its field instead, and only a map can set it.
    [[nodiscard]] bool is_numeric() const { return type < ParamType::text; }
    [[nodiscard]] bool accepts(double value) const;
    /// An accepted value, rounded as its field rounds it.
    [[nodiscard]] double as_stored(double value) const {
        return type == ParamType::number ? static_cast<float>(value) : value;
    }
    /// The accepted values, such as "a number from 0 to 1500".
    [[nodiscard]] base::Message describe_range() const;

    [[nodiscard]] double read(std::span<const std::byte> state) const;
    void write(std::span<std::byte> state, double value) const;
};

struct AnimationInfo {
    std::string name;
    int first = 0;
    int count = 1;
    int ticks = 8;
    bool once = false;
};

struct SpriteInfo {
    std::string sheet; ///< The name of one of the library's assets, if it has one.
    Size frame{16, 16};
    int scale = 2;
    Point offset;
    std::vector<AnimationInfo> animations;
    int layer = LH_LAYER_USUAL;
};

struct KindInfo {
    std::string name;
    std::string summary;
    Body body;                            ///< How a body starts, apart from its place.
    std::uint32_t traits = 0;             ///< The bits of abi.h.
    std::vector<std::byte> default_state; ///< Its size is a multiple of its alignment.
    std::vector<ParamInfo> params;
    SpriteInfo sprite;
    std::array<bool, hook_count> hooks{};
    std::size_t library = 0; ///< An index into the catalog's libraries.
    /// An earlier library has a kind of this name. Only kinds of the same library can still spawn a
    /// shadowed kind.
    bool is_shadowed = false;
    // For the editor's palette. Both are untranslated, and may be empty.
    std::string label{};
    std::string group{};

    [[nodiscard]] bool has(Hook hook) const { return hooks.at(static_cast<std::size_t>(hook)); }
    [[nodiscard]] bool is(std::uint32_t any_trait) const { return (traits & any_trait) != 0; }
    [[nodiscard]] bool can_be_ground() const { return is(LH_PLATFORM | LH_SOLID); }

    /// `param` must be one of this kind's own.
    [[nodiscard]] std::uint32_t index_of(const ParamInfo& param) const {
        return static_cast<std::uint32_t>(&param - params.data());
    }
};

struct Asset {
    std::string name;
    std::string bytes;
};

/// A read-only list of assets that its copies share. A Level is copied on every editor stroke and
/// slider move, and one plugin's assets can take 64 MiB.
class SharedAssets : public std::span<const Asset> {
public:
    SharedAssets() = default;
    explicit SharedAssets(std::shared_ptr<const std::vector<Asset>> assets)
        : std::span<const Asset>(*assets), owner_{std::move(assets)} {}
    SharedAssets(std::initializer_list<Asset> assets)
        : SharedAssets(std::make_shared<const std::vector<Asset>>(assets)) {}

private:
    std::shared_ptr<const std::vector<Asset>> owner_;
};

struct LibraryInfo {
    std::string path;
    std::uint64_t fingerprint = 0; ///< A hash of the file's bytes.
    SharedAssets assets;
    bool is_bundled = false; ///< The library came with the game.
};

struct Catalog {
    /// Sorted by name, so that nothing depends on the order in which libraries were found. Among
    /// kinds of one name, the unshadowed kind comes first.
    std::vector<KindInfo> kinds;
    std::vector<LibraryInfo> libraries;

    [[nodiscard]] std::optional<std::size_t> index_of(std::string_view kind) const;
    /// That library's own kind of the name, even if it is shadowed.
    [[nodiscard]] std::optional<std::size_t> index_in(std::size_t library,
                                                      std::string_view kind) const;
    /// For a kind that is known to be here.
    [[nodiscard]] const KindInfo& at(std::string_view kind) const {
        return kinds[index_of(kind).value()];
    }
};

} // namespace ledgehop::level
