#pragma once

#include "sim/body_ticks.hpp"

#include <cstdint>
#include <filesystem>
#include <limits>
#include <string>
#include <vector>

namespace ledgehop::trace {

enum class Format : std::uint8_t { json_lines, csv };

/// CSV for a name that ends in .csv, and JSON Lines for any other.
[[nodiscard]] Format format_for(const std::filesystem::path& file);

/// Which records to keep. A record must pass all three; an empty list passes everything.
struct Filter {
    std::vector<std::string> kinds;
    std::vector<Id> ids;
    int first_tick = 0;
    int last_tick = std::numeric_limits<int>::max();

    [[nodiscard]] bool keeps(const sim::BodyTick& record) const;
};

/// Turns ticks into the text of the physics log.
class Formatter {
public:
    Formatter() = default;
    Formatter(Format format, Filter filter) : format_{format}, filter_{std::move(filter)} {}

    /// The CSV header row, or nothing.
    [[nodiscard]] std::string header() const;

    /// Appends a line for each body. `take` counts the rewinds and restarts before this tick.
    void append(std::string& out, const sim::World& world, const sim::TickReport& report,
                const level::Catalog& catalog, int take = 0);

    /// Lets a Formatter be sent to a worker.
    template <class Archive>
    void serialize(Archive& archive) {
        auto& [kinds, ids, first_tick, last_tick] = filter_;
        archive(format_, kinds, ids, first_tick, last_tick);
    }

private:
    Format format_ = Format::json_lines;
    Filter filter_;
    sim::BodyTicks records_;
};

} // namespace ledgehop::trace
