#pragma once

#include <string>

namespace ledgehop::packs {

/// What a pack.toml says about which pack it is.
struct PackIdentity {
    std::string id; ///< Stays the same through all versions of a pack. Older packs have none.
    std::string title;
    std::string author;

    friend bool operator==(const PackIdentity&, const PackIdentity&) = default;
};

/// Whether two packs are versions of one. Their ids decide. If either has none, both the title and
/// an author must match.
[[nodiscard]] bool is_same_pack(const PackIdentity& a, const PackIdentity& b);

/// Whether their ids or their authors show that they are not.
[[nodiscard]] bool is_different_pack(const PackIdentity& a, const PackIdentity& b);

/// Random, so that no two makers get the same.
[[nodiscard]] std::string new_pack_id();

} // namespace ledgehop::packs
