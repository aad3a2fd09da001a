// NAME.decor.toml, which lies beside a map of any format. docs/stages/looks.md gives the format.
#pragma once

#include "maps/cell_names.hpp"
#include "maps/decoration/decoration.hpp"

#include <filesystem>

namespace ledgehop::maps {

// The file counts cells as a legend does, which `names` converts.
/// `file` names the text in messages. Throws FileError.
[[nodiscard]] Decoration parse_decoration(std::string_view text, const std::filesystem::path& file,
                                          const CellNames& names = {});
[[nodiscard]] std::string format_decoration(const Decoration& decoration,
                                            const CellNames& names = {});

/// The old file's comments move to its top. Removes a file that would be empty. Throws FileError.
void write_decoration(const std::filesystem::path& file, const Decoration& decoration,
                      const CellNames& names = {});

} // namespace ledgehop::maps
