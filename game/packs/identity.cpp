#include "packs/identity.hpp"

#include "base/hash.hpp"
#include "files/composed.hpp"

#include <random>

namespace ledgehop::packs {
namespace {

bool both_have_ids(const PackIdentity& a, const PackIdentity& b) {
    return !a.id.empty() && !b.id.empty();
}

} // namespace

bool is_same_pack(const PackIdentity& a, const PackIdentity& b) {
    if (both_have_ids(a, b))
        return a.id == b.id;
    return !a.author.empty() && files::composed(a.author) == files::composed(b.author) &&
           files::composed(a.title) == files::composed(b.title);
}

bool is_different_pack(const PackIdentity& a, const PackIdentity& b) {
    if (both_have_ids(a, b))
        return a.id != b.id;
    return !a.author.empty() && !b.author.empty() &&
           files::composed(a.author) != files::composed(b.author);
}

std::string new_pack_id() {
    std::random_device device;
    return base::to_hex(std::uniform_int_distribution<std::uint64_t>{}(device));
}

} // namespace ledgehop::packs
