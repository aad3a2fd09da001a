#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "maps/tree/element.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <iterator>

namespace ledgehop::maps {
namespace {

/// Hands the parser one character at a time, from text that the reader may take from too.
struct Feed {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    std::string_view* rest;

    char operator*() const { return rest->front(); }
    void operator++() const { rest->remove_prefix(1); }
    friend bool operator==(Feed a, Feed b) { return a.rest->size() == b.rest->size(); }
};

/// Takes the events of nlohmann-json's SAX parser.
class JsonReader {
public:
    JsonReader(std::string_view text, const JsonDialect& dialect, base::Problems& problems)
        : tree_{problems}, text_{text}, rest_{text}, dialect_{dialect}, problems_{problems} {}

    Element read() {
        std::string_view nothing;
        nlohmann::json::sax_parse(Feed{&rest_}, Feed{&nothing}, this);
        return std::move(tree_.root);
    }

    bool null() { return (dialect_.keeps_listed_values && !in_data()) || scalar(""); }
    bool boolean(bool value) { return scalar(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) {
        return in_data() ? gid(value) : scalar(std::to_string(value));
    }
    bool number_unsigned(std::uint64_t value) {
        return number_integer(static_cast<std::int64_t>(std::min<std::uint64_t>(value, INT64_MAX)));
    }
    bool number_float(double /*value*/, const std::string& text) { return scalar(text); }
    bool string(std::string& text) { return scalar(std::move(text)); }
    static bool binary(nlohmann::json::binary_t& /*never in text*/) { return true; }

    bool key(std::string& name) {
        Scope& scope = scopes_.back();
        scope.key = std::move(name);
        scope.skips = scope.is_skipped || std::ranges::count(dialect_.skipped, scope.key) > 0;
        return true;
    }

    bool start_object(std::size_t /*size*/) {
        if (is_skipping())
            return descend({.is_skipped = true, .skips = true});
        const bool in_list = !scopes_.empty() && scopes_.back().is_list;
        tree_.open(scopes_.empty() ? "" : scopes_.back().key);
        tree_.top().in_list = in_list;
        return descend({});
    }

    bool end_object() {
        scopes_.pop_back();
        if (is_skipping())
            return true;
        if (scopes_.empty() || std::ranges::count(dialect_.folded, tree_.top().name) == 0) {
            tree_.close();
        } else {
            const Element item = tree_.take();
            dialect_.fold(item, tree_.top());
        }
        return true;
    }

    bool start_array(std::size_t /*size*/) {
        require_object();
        if (is_skipping())
            return descend({.is_skipped = true, .skips = true});
        descend({scopes_.back().key, true, scopes_.back().key == dialect_.gids_key});
        if (in_data())
            take_plain_gids();
        return true;
    }

    bool end_array() {
        scopes_.pop_back();
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const std::exception& error) {
        const auto line = static_cast<std::size_t>(
            std::ranges::count(text_.substr(0, text_.size() - rest_.size()), '\n') + 1);
        std::string_view cause = error.what();
        base::take_until(cause, ':');
        problems_.fail(base::line_place(line), tr("is not valid JSON, or is cut off:{}",
                                                  base::valid_utf8(base::cut_text(cause, 160))));
    }

private:
    struct Scope {
        std::string key{}; ///< The key of the member being read, or of the list itself.
        bool is_list = false;
        bool is_data = false;
        bool is_skipped = false;
        bool skips = false; ///< The member being read.
    };

    [[nodiscard]] bool in_data() const { return !scopes_.empty() && scopes_.back().is_data; }

    [[nodiscard]] bool is_skipping() const { return !scopes_.empty() && scopes_.back().skips; }

    void require_object() {
        if (scopes_.empty())
            problems_.fail("", tr("is not a Tiled or LDtk file: its JSON is not an object"));
    }

    bool descend(Scope scope) {
        scopes_.push_back(std::move(scope));
        tree_.check_depth(scopes_.size());
        return true;
    }

    /// The parser takes over a second for the millions of numbers in a large layer, so this reads
    /// plain numbers itself. The parser still gets the last number, and everything from the first
    /// that is not plain.
    void take_plain_gids() {
        const char* const end = rest_.data() + rest_.size();
        const auto skip_blanks = [end](const char* at) {
            return std::find_if(at, end, [](char letter) {
                return letter != ' ' && letter != '\n' && letter != '\t';
            });
        };
        while (true) {
            std::uint32_t value = 0;
            const char* const first = skip_blanks(rest_.data());
            const auto [comma, error] = std::from_chars(first, end, value);
            if (error != std::errc{} || comma == end || *comma != ',')
                return;
            if (*first == '0' && comma != first + 1) // JSON allows no leading zero.
                return;
            const char* const next = skip_blanks(comma + 1);
            if (next == end || *next == ']')
                return;
            tree_.add_gid(value);
            rest_ = {next, end};
        }
    }

    bool gid(std::optional<std::int64_t> value) {
        tree_.add_gid(value);
        return true;
    }

    bool scalar(std::string text) {
        require_object();
        if (in_data())
            return gid(std::nullopt);
        if (!is_skipping() && (!scopes_.back().is_list || dialect_.keeps_listed_values))
            tree_.top().attributes.emplace_back(scopes_.back().key, std::move(text));
        return true;
    }

    TreeBuilder tree_;
    std::string_view text_;
    std::string_view rest_;
    const JsonDialect& dialect_;
    base::Problems& problems_;
    std::vector<Scope> scopes_;
};

} // namespace

Element parse_json(std::string_view text, base::Problems& problems, const JsonDialect& dialect) {
    return JsonReader{text, dialect, problems}.read();
}

} // namespace ledgehop::maps
