#include "maps/tiled/xml.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "maps/map_file.hpp"

#include <expat.h>

#include <exception>
#include <memory>

namespace ledgehop::maps::tiled {
namespace {

/// Expat fetches nothing that a DOCTYPE names unless it is given a handler for that.
class XmlReader {
public:
    explicit XmlReader(base::Problems& problems) : problems_{problems}, tree_{problems} {
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(parser_.get(), handler<&XmlReader::start>, handler<&XmlReader::end>);
        XML_SetCharacterDataHandler(parser_.get(), handler<&XmlReader::add_text>);
        XML_SetEntityDeclHandler(parser_.get(), [](void* self, auto... /*declaration*/) {
            handler<&XmlReader::refuse_entity>(self);
        });
    }

    Element read(std::string_view text) {
        const XML_Status status =
            XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), 1);
        if (failure_)
            std::rethrow_exception(failure_);
        if (status != XML_STATUS_OK)
            problems_.fail(place(), tr("is not valid XML, or is cut off: {}",
                                       XML_ErrorString(XML_GetErrorCode(parser_.get()))));
        return std::move(tree_.root);
    }

private:
    /// An exception may not pass through Expat, which is C.
    template <auto Member, class... Arguments>
    static void handler(void* self, Arguments... arguments) noexcept {
        XmlReader& reader = *static_cast<XmlReader*>(self);
        try {
            if (!reader.failure_)
                (reader.*Member)(arguments...);
        } catch (...) {
            reader.failure_ = std::current_exception();
            XML_StopParser(reader.parser_.get(), 0);
        }
    }

    void start(const char* name, const char** attributes) {
        tree_.check_depth(++depth_);
        if (in_cell_ > 0) {
            ++in_cell_;
            return;
        }
        const bool is_cell = !tree_.is_empty() &&
                             (tree_.top().name == "data" || tree_.top().name == "chunk") &&
                             std::string_view{name} == "tile";
        if (is_cell) {
            in_cell_ = 1;
            return tree_.add_gid(attributes[0] != nullptr ? base::parse_whole(attributes[1]) : 0);
        }
        tree_.open(name);
        for (; *attributes != nullptr; attributes += 2)
            tree_.top().attributes.emplace_back(attributes[0], attributes[1]);
        if (const Element& map = tree_.top();
            depth_ == 1 && map.name == "map" && map.get("infinite") != "1")
            check_map_size(base::parse_whole(map.get("width")).value_or(0),
                           base::parse_whole(map.get("height")).value_or(0), problems_);
    }

    void end(const char* /*name*/) {
        --depth_;
        if (in_cell_ > 0)
            --in_cell_;
        else
            tree_.close();
    }

    void add_text(const char* text, int length) {
        const std::string& name = tree_.top().name;
        if (name == "data" || name == "chunk" || name == "property")
            tree_.top().text.append(text, static_cast<std::size_t>(length));
    }

    void refuse_entity() {
        problems_.fail(place(), tr("declares an XML entity, which Tiled never does"));
    }

    [[nodiscard]] std::string place() const {
        return base::line_place(XML_GetCurrentLineNumber(parser_.get()));
    }

    base::Problems& problems_;
    TreeBuilder tree_;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate("UTF-8"),
                                                                    XML_ParserFree};
    std::exception_ptr failure_;
    std::size_t depth_ = 0;
    int in_cell_ = 0; ///< How deep within a <tile> of layer data, which gets no element.
};

} // namespace

Element parse_xml(std::string_view text, base::Problems& problems) {
    return XmlReader{problems}.read(text);
}

Element parse_document(std::string_view text, base::Problems& problems) {
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string_view::npos)
        problems.fail("", tr("is empty"));
    return text[first] == '<' ? parse_xml(text, problems) : parse_json(text, problems);
}

} // namespace ledgehop::maps::tiled
