#include "formats/text.hpp"
#include "formats/tiled/element.hpp"
#include "sim/utf8.hpp"
#include "sim/wording.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ledgehop::formats::tiled {
namespace {

/// Takes the events of nlohmann-json's SAX parser.
class JsonReader {
public:
    JsonReader(std::string_view text, Problems& problems)
        : tree{problems}, text_{text}, problems_{problems} {}

    bool null() { return scalar(""); }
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
        levels_.back().key = std::move(name);
        return true;
    }

    bool start_object(std::size_t /*size*/) {
        const bool in_list = !levels_.empty() && levels_.back().is_list;
        tree.open(levels_.empty() ? "" : levels_.back().key);
        tree.top().in_list = in_list;
        return descend({"", false, false});
    }

    bool end_object() {
        levels_.pop_back();
        tree.close();
        return true;
    }

    bool start_array(std::size_t /*size*/) {
        require_object();
        return descend({levels_.back().key, true, levels_.back().key == "data"});
    }

    bool end_array() {
        levels_.pop_back();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const std::exception& error) {
        const auto line =
            static_cast<std::size_t>(std::ranges::count(text_.substr(0, position), '\n') + 1);
        std::string_view cause = error.what();
        take_until(cause, ':');
        problems_.fail(line_place(line), "is not valid JSON, or is cut off:" +
                                             sim::valid_utf8(sim::cut_text(cause, 160)));
    }

    TreeBuilder tree;

private:
    struct Level {
        std::string key; ///< Of the member being read, or of the list itself.
        bool is_list = false;
        bool is_data = false;
    };

    [[nodiscard]] bool in_data() const { return !levels_.empty() && levels_.back().is_data; }

    void require_object() {
        if (levels_.empty())
            problems_.fail("", "is not a Tiled file: its JSON is not an object");
    }

    bool descend(Level level) {
        levels_.push_back(std::move(level));
        tree.check_depth(levels_.size());
        return true;
    }

    bool gid(std::optional<std::int64_t> value) {
        tree.add_gid(value);
        return true;
    }

    bool scalar(std::string text) {
        require_object();
        if (in_data())
            return gid(std::nullopt);
        if (!levels_.back().is_list)
            tree.top().attributes.emplace_back(levels_.back().key, std::move(text));
        return true;
    }

    std::string_view text_;
    Problems& problems_;
    std::vector<Level> levels_;
};

} // namespace

Element parse_json(std::string_view text, Problems& problems) {
    JsonReader reader{text, problems};
    nlohmann::json::sax_parse(text, &reader);
    return std::move(reader.tree.root);
}

} // namespace ledgehop::formats::tiled
