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

/// Whether `a` and `b` are versions of one pack. The ids decide. If either has no id, both the
/// title and an author must match.
[[nodiscard]] bool is_same_pack(const PackIdentity& a, const PackIdentity& b);

/// Whether the ids or the authors show that `a` and `b` are different packs.
[[nodiscard]] bool is_different_pack(const PackIdentity& a, const PackIdentity& b);

/// The id is random, so that no two makers get the same.
[[nodiscard]] std::string new_pack_id();

} // namespace ledgehop::packs
