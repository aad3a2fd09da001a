#include "formats/replay.hpp"

#include "formats/encoding.hpp"
#include "formats/problems.hpp"
#include "formats/text.hpp"
#include "formats/vocabulary.hpp"
#include "sim/words.hpp"

namespace ledgehop::formats {
namespace {

Input parse_keys(std::string_view words) {
    Input input;
    while (!words.empty()) {
        const std::string_view key = take_until(words, ' ');
        if (key == "left")
            input.left = true;
        else if (key == "right")
            input.right = true;
        else if (key == "jump")
            input.jump = true;
        else
            throw BadWord{"unknown key " + sim::quote(key) +
                          sim::suggest(key, {"left", "right", "jump"})};
    }
    return input;
}

void read_keys_line(std::string_view line, sim::InputTrack& inputs) {
    const std::string_view count = take_until(line, ' ');
    if (count.find_first_not_of("0123456789") != std::string_view::npos)
        throw BadWord{"expected a whole number of ticks, such as '30 right', not " +
                      sim::quote(count)};
    const std::optional<std::int64_t> ticks = parse_whole(count);
    if (!ticks || *ticks > sim::longest_run_ticks - inputs.length())
        throw BadWord{"the replay is longer than the limit of 24 hours (5,184,000 ticks)"};
    inputs.append(parse_keys(line), static_cast<int>(*ticks));
}

} // namespace

Replay read_replay(const std::filesystem::path& file) {
    return parse_replay(read_text(file), file);
}

Replay parse_replay(std::string_view text, const std::filesystem::path& file) {
    Replay replay;
    for (std::size_t number = 1; !text.empty(); ++number) {
        std::string_view raw = take_until(text, '\n');
        const std::string line = normalize(take_until(raw, '#'));
        try {
            if (!line.empty())
                read_keys_line(line, replay.inputs);
        } catch (const BadWord& error) {
            throw FileError{file, line_place(number), error.what()};
        }
    }
    return replay;
}

} // namespace ledgehop::formats
