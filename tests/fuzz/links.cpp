#include "base/text.hpp"
#include "base/utf8.hpp"
#include "fuzz/targets.hpp"
#include "links/linked_stage.hpp"

namespace ledgehop::fuzz {
namespace {

/// The checksum would turn away nearly every changed address, so this fills the fields directly.
links::Link link_of_fields(std::string_view bytes) {
    links::Link link;
    for (std::string* field : {bytes.starts_with('{') ? &link.tiled_map : &link.text_map,
                               &link.legend, &link.decoration, &link.tuning, &link.ghost})
        *field = base::valid_utf8(std::string{base::take_until(bytes, '\0')});
    return link;
}

void open_link(std::string_view address) {
    const links::Link link = links::parse_link(address);
    require(links::parse_link(links::format_link(link, "")) == link, "a link reads back the same");
    require(links::ghost_of(link).value_or(sim::InputTrack{}).length() <= links::most_ghost_ticks,
            "a ghost is within the limit");
    if (!link.stage.empty())
        return;
    const links::LinkedStage stage{link, catalog()};
    require(stage.level().stage.start().has_value(), "a link's stage has a start");
}

} // namespace

void shared_link(std::string_view bytes) {
    try {
        open_link(links::is_link(bytes) ? std::string{bytes}
                                        : links::format_link(link_of_fields(bytes), ""));
    } catch (const std::runtime_error& error) {
        require(*error.what() != '\0', "a refusal says why");
    }
}

} // namespace ledgehop::fuzz
