#include "host/building/embedding.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "host/building/build_inputs.hpp"

#include <ledgehop/wasm.h>

#include <fstream>

namespace ledgehop::host {
namespace {

namespace fs = std::filesystem;

/// A compiler reads this far faster than a list of numbers.
std::string c_literal(std::string_view bytes) {
    std::string literal = "\"";
    for (const char byte : bytes)
        fmt::format_to(std::back_inserter(literal), "\\{:o}", static_cast<unsigned char>(byte));
    return literal + "\"";
}

/// Prefixes the bytes with their length in LEB128, as WebAssembly does.
std::string counted(const std::string& bytes) {
    std::string length;
    std::size_t rest = bytes.size();
    for (; rest >= 0x80; rest >>= 7U)
        length += static_cast<char>(rest | 0x80U);
    return length + static_cast<char>(rest) + bytes;
}

} // namespace

fs::path write_asset_table(std::span<const fs::path> assets, const fs::path& folder) {
    const fs::path file = folder / "assets.c";
    std::ofstream table{file};
    table << "#include <ledgehop/abi.h>\nconst LhAsset ledgehop_assets[] = {\n";
    for (const fs::path& asset : assets) {
        const std::string bytes = read_build_input(asset);
        table << fmt::format("{{{}, (const unsigned char*){}, {}}},\n",
                             c_literal(asset.filename().string()), c_literal(bytes), bytes.size());
    }
    if (!(table << "{NULL, NULL, 0}};\n" << std::flush))
        throw base::FileError{file, "", tr("cannot be written")};
    return file;
}

std::string asset_sections(std::span<const fs::path> assets) {
    std::string sections;
    for (const fs::path& asset : assets)
        sections += '\0' + counted(counted(LH_ASSET_SECTION + asset.filename().string()) +
                                   read_build_input(asset));
    return sections;
}

} // namespace ledgehop::host
