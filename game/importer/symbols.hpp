#pragma once

#include "formats/maps/census.hpp"
#include "importer/draft.hpp"

namespace ledgehop::importer {

/// Adds the guesses for a text or CSV map, for all that the `given` legend leaves out. `name` is
/// its file's.
void guess_symbols(const formats::Census& census, const std::string& name,
                   const level::Catalog& catalog, const formats::Legend& given, Draft& draft);

} // namespace ledgehop::importer
