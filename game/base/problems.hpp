#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ledgehop::base {

enum class Severity : std::uint8_t { note, warning, error };

struct Problem {
    Severity severity = Severity::error;
    std::string message; ///< "FILE: PLACE: cause"
};

/// A file cannot be used. `what()` has a line for each error.
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& file, std::string_view place, std::string_view cause);
    explicit FileError(std::vector<Problem> all);

    /// The errors, and the warnings and notes that came with them.
    std::vector<Problem> problems;
};

/// Collects what is wrong with one file, so that a single run can report all of it.
class Problems {
public:
    /// A file with more errors is of the wrong type altogether, so adding another error throws.
    static constexpr std::size_t most_listed = 1000;

    explicit Problems(std::filesystem::path file) : file_{std::move(file)} {}

    /// `place` is a cell, a line or an object, or empty for the file as a whole.
    void error(std::string_view place, std::string_view cause) {
        add(Severity::error, place, cause);
    }
    void warn(std::string_view place, std::string_view cause) {
        add(Severity::warning, place, cause);
    }
    void note(std::string_view place, std::string_view cause) { add(Severity::note, place, cause); }

    /// Adds the warnings about another file that this one uses.
    void add_warnings(const std::vector<Problem>& warnings) {
        list_.insert(list_.end(), warnings.begin(), warnings.end());
    }

    /// An error after which reading cannot go on.
    [[noreturn]] void fail(std::string_view place, std::string_view cause);
    void throw_if_failed() const;

    [[nodiscard]] bool failed() const { return errors_ > 0; }
    [[nodiscard]] const std::vector<Problem>& list() const { return list_; }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

private:
    void add(Severity severity, std::string_view place, std::string_view cause);

    std::filesystem::path file_;
    std::vector<Problem> list_;
    std::size_t errors_ = 0;
    std::size_t others_ = 0;
};

/// Problems that do not stop play, such as a picture that cannot be shown. They wait here until a
/// screen or a command takes them to show.
class ProblemQueue {
public:
    void add(std::string message) { messages_.push_back(std::move(message)); }
    void add_all(const std::vector<std::string>& messages) {
        messages_.insert(messages_.end(), messages.begin(), messages.end());
    }
    void remove_last() { messages_.pop_back(); }
    [[nodiscard]] std::vector<std::string> take() { return std::exchange(messages_, {}); }

private:
    std::vector<std::string> messages_;
};

/// "line 7"
[[nodiscard]] std::string line_place(std::size_t line);

} // namespace ledgehop::base
