#include "base/problems.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"

#include <utility>

namespace ledgehop::base {
namespace {

std::string locate(const std::filesystem::path& file, std::string_view place,
                   std::string_view cause) {
    std::string message = file.string() + ": ";
    if (!place.empty())
        message.append(place).append(": ");
    return message.append(cause);
}

std::string join_errors(std::vector<Problem> problems) {
    std::erase_if(problems, [](const Problem& each) { return each.severity != Severity::error; });
    return joined(problems, "\n", &Problem::message);
}

} // namespace

FileError::FileError(const std::filesystem::path& file, std::string_view place,
                     std::string_view cause)
    : FileError{{{Severity::error, locate(file, place, cause)}}} {}

FileError::FileError(std::vector<Problem> all)
    : std::runtime_error{join_errors(all)}, problems{std::move(all)} {}

void Problems::add(Severity severity, std::string_view place, std::string_view cause) {
    const std::size_t count = severity == Severity::error ? ++errors_ : ++others_;
    if (count <= most_listed)
        list_.push_back({severity, locate(file_, place, cause)});
    else if (count == most_listed + 1)
        list_.push_back(
            {severity, locate(file_, place, tr("too many problems; no more are listed"))});
    if (errors_ > most_listed)
        throw FileError{list_};
}

void Problems::fail(std::string_view place, std::string_view cause) {
    error(place, cause);
    throw FileError{list_};
}

void Problems::throw_if_failed() const {
    if (failed())
        throw FileError{list_};
}

std::string line_place(std::size_t line) {
    return tr("line {}", line);
}

} // namespace ledgehop::base
