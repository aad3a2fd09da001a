#pragma once

#include "base/problems.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::files {

/// The names that a legend's `map.encoding` takes.
[[nodiscard]] std::vector<std::string> encoding_names();

/// A file's text in UTF-8, with "\n" line ends and no BOM.
struct DecodedText {
    std::string text;
    std::filesystem::path file;
    /// The name of the encoding that was assumed, if the file is not Unicode and none was given.
    std::string guess{};

    /// Empty, or a warning that names the guess and says how to settle it.
    [[nodiscard]] std::vector<base::Problem> warnings() const;
    /// The warnings for a map or a legend, whose encoding a legend can give.
    [[nodiscard]] std::vector<base::Problem> map_warnings() const;
    /// The text, for writing back to its file. Throws GuessedEncoding if there was a guess.
    [[nodiscard]] const std::string& certain_text() const;
};

/// Rewriting a file would make a guess at its encoding permanent.
class GuessedEncoding : public base::FileError {
public:
    explicit GuessedEncoding(const DecodedText& decoded);

    std::filesystem::path file;
    std::string guess;
};

/// Decodes text as editors and spreadsheets save it. UTF-8, UTF-16 and UTF-32 are known by their
/// bytes. Any other text is in `encoding`, which is one of `encoding_names`. Throws FileError.
///
/// With no `encoding`, it guesses between Shift-JIS and Windows-1252. The guess is here because
/// users' maps rely on it, and must not grow: a new format is UTF-8, and does not come this way.
[[nodiscard]] DecodedText decode(std::string bytes, const std::filesystem::path& file,
                                 std::string_view encoding = {});
[[nodiscard]] DecodedText read_decoded(const std::filesystem::path& file,
                                       std::string_view encoding = {});

// These two are for a file whose meaning no guess can change, such as a replay.
[[nodiscard]] std::string decode_text(std::string bytes, const std::filesystem::path& file);
[[nodiscard]] std::string read_text(const std::filesystem::path& file);

/// Decoded text, with Windows's line ends if the bytes that it replaces had them.
[[nodiscard]] std::string with_line_ends_of(std::string_view bytes, std::string text);

} // namespace ledgehop::files
