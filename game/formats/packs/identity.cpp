#include "formats/packs/identity.hpp"

#include "base/hash.hpp"
#include "formats/text/composed.hpp"

#include <random>

namespace ledgehop::formats {
namespace {

bool both_have_ids(const PackIdentity& a, const PackIdentity& b) {
    return !a.id.empty() && !b.id.empty();
}

} // namespace

bool is_same_pack(const PackIdentity& a, const PackIdentity& b) {
    if (both_have_ids(a, b))
        return a.id == b.id;
    return !a.author.empty() && composed(a.author) == composed(b.author) &&
           composed(a.title) == composed(b.title);
}

bool is_different_pack(const PackIdentity& a, const PackIdentity& b) {
    if (both_have_ids(a, b))
        return a.id != b.id;
    return !a.author.empty() && !b.author.empty() && composed(a.author) != composed(b.author);
}

std::string new_pack_id() {
    std::random_device device;
    return base::to_hex(std::uniform_int_distribution<std::uint64_t>{}(device));
}

} // namespace ledgehop::formats
