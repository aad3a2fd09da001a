#include "links/link.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "files/base64.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace ledgehop::links {
namespace {

/// The format's version and a dot follow.
constexpr std::string_view fragment_start = "#stage=";
constexpr std::string_view link_version = "1";
/// Chat programs take a final - or _ for punctuation. The reader stops where zlib's stream does.
constexpr char last_character = 'z';

struct LinkField {
    char tag;
    std::string Link::*text;
};

constexpr auto link_fields = std::to_array<LinkField>({{'m', &Link::text_map},
                                                       {'j', &Link::tiled_map},
                                                       {'l', &Link::legend},
                                                       {'d', &Link::decoration},
                                                       {'t', &Link::tuning},
                                                       {'p', &Link::pack},
                                                       {'n', &Link::pack_title},
                                                       {'s', &Link::stage},
                                                       {'g', &Link::ghost}});

std::runtime_error damaged_link() {
    return std::runtime_error{
        tr("this link is damaged or cut off; ask for it again, and copy all of it")};
}

std::runtime_error newer_link() {
    return std::runtime_error{tr("this link was made by a newer version of the game")};
}

std::runtime_error overlong_link() {
    return std::runtime_error{tr("a link may have at most 100,000 characters, which unpack to at "
                                 "most 1 MiB; share a larger stage in a pack")};
}

/// Undoes what programs do to an address: they break its line, and escape what they need not.
std::string unwrapped(std::string_view text) {
    std::string plain{text};
    std::erase_if(plain, [](unsigned char letter) { return letter <= ' ' || letter == '\\'; });
    for (const auto& [escape, meaning] :
         {std::pair{"%23", "#"}, {"%3D", "="}, {"%20", ""}, {"%0A", ""}, {"%0D", ""}})
        boost::ireplace_all(plain, escape, meaning);
    return plain;
}

/// Base64 has two other digits in an address.
std::string with_digits(std::string digits, std::string_view from, std::string_view to) {
    std::ranges::replace(digits, from[0], to[0]);
    std::ranges::replace(digits, from[1], to[1]);
    return digits;
}

bool is_link_digit(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '-' || letter == '_';
}

std::string unpack_link(std::string_view digits) {
    const std::string packed =
        files::from_base64(
            with_digits({digits.begin(), std::ranges::find_if_not(digits, is_link_digit)}, "-_",
                        "+/"))
            .value_or("");
    std::string bytes(most_unpacked_bytes, '\0');
    uLongf size = most_unpacked_bytes;
    const int result = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(packed.data()),
                                  static_cast<uLong>(packed.size()));
    if (result != Z_OK)
        throw result == Z_BUF_ERROR ? overlong_link() : damaged_link();
    bytes.resize(size);
    return bytes;
}

std::string pack_link(const std::string& bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uLong>(bytes.size()),
                  Z_BEST_COMPRESSION) != Z_OK)
        throw std::bad_alloc{};
    packed.resize(size);
    return with_digits(files::to_base64(packed), "+/", "-_");
}

} // namespace

bool is_link(std::string_view text) {
    return unwrapped(text.substr(0, most_link_characters)).find(fragment_start) !=
           std::string::npos;
}

Link parse_link(std::string_view text) {
    if (text.size() > most_link_characters)
        throw overlong_link();
    const std::string plain = unwrapped(text);
    const std::size_t start = plain.find(fragment_start);
    if (start == std::string::npos)
        throw std::runtime_error{
            tr("this is no link to a stage, since it lacks {}", fragment_start)};
    std::string_view digits = std::string_view{plain}.substr(start + fragment_start.size());
    if (const std::string_view version = base::take_until(digits, '.'); version != link_version)
        throw base::parse_whole(version).value_or(0) > 1 ? newer_link() : damaged_link();

    const std::string bytes = unpack_link(digits);
    Link link;
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view part = base::take_until(rest, '\0');
        if (part.empty() || base::valid_utf8(std::string{part}) != part)
            throw damaged_link();
        const auto field = std::ranges::find(link_fields, part.front(), &LinkField::tag);
        if (field == link_fields.end())
            throw newer_link();
        link.*field->text = part.substr(1);
    }
    if (std::ranges::count(
            std::array{link.text_map.empty(), link.tiled_map.empty(), link.stage.empty()}, false) !=
        1)
        throw damaged_link();
    return link;
}

std::string format_link(const Link& link, const std::string& site) {
    std::string bytes;
    for (const auto& [tag, text] : link_fields)
        if (!(link.*text).empty())
            bytes += tag + base::valid_utf8(link.*text) + '\0';
    if (bytes.size() > most_unpacked_bytes)
        throw overlong_link();
    std::string address = fmt::format("{}{}{}.{}{}", site, fragment_start, link_version,
                                      pack_link(bytes), last_character);
    if (address.size() > most_link_characters)
        throw overlong_link();
    return address;
}

std::string site_address(std::string_view typed) {
    std::string site = boost::trim_copy(std::string{typed.substr(0, typed.find('#'))});
    if (site.find("://") == std::string::npos)
        site.insert(0, "https://");
    const std::size_t host = site.find("://") + 3;
    if (!(boost::istarts_with(site, "https://") || boost::istarts_with(site, "http://")) ||
        host == site.size() || site[host] == '/' ||
        std::ranges::any_of(site, [](unsigned char letter) { return letter < ' '; }))
        throw std::runtime_error{tr("{} is not the address of a site, such as {}",
                                    base::quote(typed), "https://example.org/ledgehop/")};
    if (site.find('/', host) == std::string::npos)
        site += '/';
    return boost::replace_all_copy(site, " ", "%20");
}

} // namespace ledgehop::links
