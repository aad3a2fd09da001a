#pragma once

#include "maps/map_writers.hpp"
#include "maps/maps.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {

inline std::string as_utf16(const std::string& ascii, bool big_endian) {
    std::string wide;
    for (const char letter : ascii)
        wide += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return wide;
}

/// Reads maps from real files, as the game does.
class MapTest : public testing::Test {
protected:
    [[nodiscard]] maps::MapFile read(const std::string& name, std::string_view bytes) const {
        return maps::read_map({scratch.write(name, bytes), {}, {}}, catalog);
    }

    /// The stage as clean CSV, or else the errors.
    [[nodiscard]] std::string cells_of(const std::string& name, std::string_view bytes) const {
        try {
            maps::MapFile map = read(name, bytes);
            map.problems.throw_if_failed();
            return maps::format_csv_map(map, catalog);
        } catch (const base::FileError& error) {
            return error.what();
        }
    }

    [[nodiscard]] std::string messages(const std::string& name, std::string_view bytes) const {
        return messages_of(read(name, bytes).problems);
    }

    Scratch scratch;
    const level::Catalog& catalog = test_plugins().catalog;
};

} // namespace ledgehop::test
