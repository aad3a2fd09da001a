#include "wasm/sections.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "host/loading/description.hpp"
#include "wasm/limits.hpp"

#include <ledgehop/wasm.h>

#include <wabt/leb128.h>

namespace ledgehop::wasm {
namespace {

/// Removes a LEB128 length and that many bytes from `bytes`, and returns those bytes.
std::string_view take_counted(std::string_view& bytes) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    std::uint32_t length = 0;
    const std::size_t digits = wabt::ReadU32Leb128(first, first + bytes.size(), &length);
    if (digits == 0 || length > bytes.size() - digits)
        throw host::LoadError{tr_later("does not load: it is cut off, or still being written")};
    const std::string_view taken = bytes.substr(digits, length);
    bytes.remove_prefix(digits + length);
    return taken;
}

} // namespace

Sections split_sections(std::string_view module) {
    constexpr std::string_view header{"\0asm\1\0\0\0", 8};
    constexpr std::string_view asset_mark = LH_ASSET_SECTION;
    if (!module.starts_with(header))
        throw host::LoadError{tr_later("is not a WebAssembly module")};
    module.remove_prefix(header.size());

    Sections sections{std::string{header}, {}};
    std::size_t asset_bytes = 0;
    for (std::size_t count = 0; !module.empty(); ++count) {
        const std::string_view from = module;
        module.remove_prefix(1);
        std::string_view contents = take_counted(module);
        if (const bool is_custom = from.front() == 0; !is_custom) {
            const std::string_view whole = from.substr(0, from.size() - module.size());
            if (sections.code.size() + whole.size() > most_code_bytes)
                throw host::LoadError{
                    tr_later("has more than the limit of 1 MiB of code and data")};
            sections.code += whole;
        } else if (const std::string_view name = take_counted(contents);
                   name.starts_with(asset_mark)) {
            asset_bytes += contents.size();
            host::require_asset_room(sections.assets.size() + 1, asset_bytes);
            sections.assets.push_back(
                {std::string{base::cut_text(name.substr(asset_mark.size()), LH_MAX_NOTE)},
                 std::string{contents}});
        }
        if (count == 1024)
            throw host::LoadError{tr_later("has more than the limit of 1024 sections")};
    }
    return sections;
}

} // namespace ledgehop::wasm
