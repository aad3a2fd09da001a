// A stage in the fragment of an address. docs/stages/sharing.md gives the format.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ledgehop::links {

inline constexpr std::size_t most_link_characters = 100'000;
inline constexpr std::size_t most_unpacked_bytes = std::size_t{1} << 20U;

/// The texts that a link carries. Any of them may be empty.
struct Link {
    // Either the stage's files, with one of the two maps...
    std::string text_map{};
    std::string tiled_map{};
    std::string legend{};
    std::string decoration{};
    std::string tuning{};
    // ...or a stage of a pack that the receiver has.
    std::string pack{}; ///< The pack's id, or the folder of a pack that comes with the game.
    std::string pack_title{};
    std::string stage{}; ///< The map's file.

    std::string ghost{}; ///< A typed replay.

    friend bool operator==(const Link&, const Link&) = default;
};

/// Whether the text is meant as a link, even a damaged one.
[[nodiscard]] bool is_link(std::string_view text);

/// Takes a whole address or only its fragment, also as a mail or a chat has wrapped it. Throws
/// std::runtime_error.
[[nodiscard]] Link parse_link(std::string_view text);

/// `site` is an address from `site_address`. Throws std::runtime_error past the limits.
[[nodiscard]] std::string format_link(const Link& link, const std::string& site);

/// The address of a site as the user typed or pasted it, made fit to start a link. Throws
/// std::runtime_error.
[[nodiscard]] std::string site_address(std::string_view typed);

} // namespace ledgehop::links
