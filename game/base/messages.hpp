// Text for people. It is written in English, and looked up in the gettext catalogue of the user's
// language. Ids, the words of our formats and output for programs never come this way.
//
// Each function takes a literal, for xgettext to find, with a {} for each argument. Give it a whole
// sentence, since other languages order the parts differently.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

namespace ledgehop::base {

/// The name of our catalogues.
inline constexpr const char* text_domain = "ledgehop";

/// Text in a table, which is translated when it is shown.
struct Phrase {
    const char* english = "";

    [[nodiscard]] std::string text() const;
};

/// A sentence that is translated later. The simulation makes Messages, since it may read no
/// catalogue. So does code whose text goes both to people and, in English, to programs.
class Message {
public:
    Message() = default;
    Message(const char* english, std::vector<Message> arguments)
        : words_{english}, arguments_{std::move(arguments)}, is_ours_{true} {}
    /// For a name, a number or a plugin's own words, which are the same in every language.
    [[nodiscard]] static Message verbatim(std::string text);

    [[nodiscard]] bool empty() const { return words_.empty(); }
    /// In the user's language.
    [[nodiscard]] std::string text() const { return spell_out(true); }
    [[nodiscard]] std::string english() const { return spell_out(false); }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(words_, arguments_, is_ours_);
    }

private:
    [[nodiscard]] std::string spell_out(bool translated) const;

    std::string words_;
    std::vector<Message> arguments_;
    bool is_ours_ = false;
};

// The helpers of the functions below.

[[nodiscard]] std::string translate(const char* english, fmt::format_args arguments);
[[nodiscard]] std::string translate(const char* one, const char* many, std::uint64_t count,
                                    fmt::format_args arguments);

/// Has the compiler check the English against its arguments.
template <class... Args>
using English = fmt::format_string<std::conditional_t<
    std::is_same_v<Args, Message> || std::is_same_v<Args, Phrase>, std::string, const Args&>...>;

template <class Argument>
decltype(auto) as_shown(const Argument& argument) {
    if constexpr (std::is_same_v<Argument, Message> || std::is_same_v<Argument, Phrase>)
        return argument.text();
    else
        return argument;
}

template <class Argument>
Message as_message(const Argument& argument) {
    if constexpr (std::is_same_v<Argument, Message>)
        return argument;
    else if constexpr (std::is_same_v<Argument, Phrase>)
        return {argument.english, {}};
    else
        return Message::verbatim(fmt::format("{}", argument));
}

inline const char* literal_of(fmt::string_view english) {
    return english.data();
}

} // namespace ledgehop::base

namespace ledgehop {

template <class... Args>
[[nodiscard]] std::string tr(base::English<Args...> english, const Args&... arguments) {
    return [&](const auto&... shown) {
        return base::translate(base::literal_of(english), fmt::make_format_args(shown...));
    }(base::as_shown(arguments)...);
}

/// With the form that suits `count`, which is also the first argument.
template <class Count, class... Args>
[[nodiscard]] std::string tr_count(base::English<Count, Args...> one,
                                   base::English<Count, Args...> many, const Count& count,
                                   const Args&... arguments) {
    return [&](const auto&... shown) {
        return base::translate(base::literal_of(one), base::literal_of(many),
                               static_cast<std::uint64_t>(count),
                               fmt::make_format_args(count, shown...));
    }(base::as_shown(arguments)...);
}

/// A {} in the text takes no format specification.
template <class... Args>
[[nodiscard]] base::Message tr_later(base::English<Args...> english, const Args&... arguments) {
    return {base::literal_of(english), {base::as_message(arguments)...}};
}

[[nodiscard]] constexpr base::Phrase tr_phrase(const char* english) {
    return {english};
}

} // namespace ledgehop
