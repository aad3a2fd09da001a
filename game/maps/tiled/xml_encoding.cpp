#include "base/messages.hpp"
#include "base/text.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/tiled/xml.hpp"
#include "os/encodings.hpp"

#include <expat.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>

namespace ledgehop::maps::tiled {
namespace {

/// Empty if the file declares none.
std::string declared_encoding(std::string_view bytes) {
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser{XML_ParserCreate("UTF-8"),
                                                                         XML_ParserFree};
    std::array<char, 32> name{};
    XML_SetUserData(parser.get(), name.data());
    XML_SetXmlDeclHandler(parser.get(),
                          [](void* to, const char* /*version*/, const char* encoding, int) {
                              if (encoding != nullptr)
                                  std::string_view{encoding}.copy(static_cast<char*>(to), 31);
                          });
    bytes = bytes.substr(0, 1000);
    bytes = bytes.substr(0, bytes.find('>') + 1);
    XML_Parse(parser.get(), bytes.data(), static_cast<int>(bytes.size()), 0);
    return name.data();
}

/// The name that `os::to_utf8` knows an encoding by, or else empty. As in browsers, an encoding
/// stands for the Windows code page that extends it, since files that declare one often hold the
/// other.
std::string system_name_of(const std::string& declared) {
    constexpr std::array<std::pair<std::string_view, const char*>, 17> names{
        {{"iso88591", "WINDOWS-1252"},
         {"latin1", "WINDOWS-1252"},
         {"latin2", "ISO-8859-2"},
         {"shiftjis", "CP932"},
         {"sjis", "CP932"},
         {"windows31j", "CP932"},
         {"cp932", "CP932"},
         {"gb2312", "CP936"},
         {"gbk", "CP936"},
         {"cp936", "CP936"},
         {"euckr", "CP949"},
         {"cp949", "CP949"},
         {"big5", "CP950"},
         {"cp950", "CP950"},
         {"eucjp", "EUC-JP"},
         {"gb18030", "GB18030"},
         {"koi8r", "KOI8-R"}}};
    std::string name = base::normalize(declared);
    std::erase_if(name, [](char letter) { return letter == '-' || letter == '_'; });
    for (const auto& [alias, known] : names)
        if (name == alias)
            return known;
    for (const std::string_view family : {"windows125", "cp125"})
        if (name.starts_with(family))
            return "WINDOWS-125" + name.substr(family.size());
    return name.starts_with("iso8859") ? "ISO-8859-" + name.substr(7) : "";
}

} // namespace

std::string recode_declared_xml(std::string bytes) {
    if (!bytes.starts_with("<?xml"))
        return bytes;
    const std::string declared = declared_encoding(bytes);
    const std::string name = system_name_of(declared);
    std::optional<std::string> text =
        name.empty() ? std::nullopt : os::to_utf8(bytes, name.c_str());
    if (!text)
        return bytes;
    return std::move(text->replace(text->find(declared), declared.size(), "UTF-8"));
}

std::string read_referenced(const std::filesystem::path& file, base::Problems& problems) {
    // A map may come from anyone, and reading a pipe or a terminal would never end.
    if (!files::is_file(file))
        throw base::FileError{file, "", tr("there is no such file")};
    files::DecodedText decoded = files::decode(recode_declared_xml(files::read_file(file)), file);
    problems.add_warnings(decoded.warnings());
    return std::move(decoded.text);
}

} // namespace ledgehop::maps::tiled
