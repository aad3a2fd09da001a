#include "os/libraries.hpp"

#include "os/records.hpp"
#include "os/windows/win32.hpp"

#include <cstring>

namespace ledgehop::os {
namespace {

/// What lies that far into a loaded library.
template <class Record>
Record* at_offset(HMODULE library, std::uint64_t offset) {
    return reinterpret_cast<Record*>(reinterpret_cast<char*>(library) + offset);
}

} // namespace

const std::string_view library_extension = ".dll";

bool is_cut_off_library(std::string_view bytes) {
    if (!std::string_view{"MZ"}.starts_with(bytes.substr(0, 2)))
        return false;
    const auto stub = record_at<IMAGE_DOS_HEADER>(bytes, 0);
    const auto start = static_cast<DWORD>(stub ? stub->e_lfanew : 0);
    const auto headers = record_at<IMAGE_NT_HEADERS>(bytes, start);
    if (!headers)
        return true;
    const std::uint64_t sections = std::uint64_t{start} +
                                   offsetof(IMAGE_NT_HEADERS, OptionalHeader) +
                                   headers->FileHeader.SizeOfOptionalHeader;
    for (std::uint64_t index = 0; index < headers->FileHeader.NumberOfSections; ++index) {
        const auto section =
            record_at<IMAGE_SECTION_HEADER>(bytes, sections + index * sizeof(IMAGE_SECTION_HEADER));
        if (!section ||
            std::uint64_t{section->PointerToRawData} + section->SizeOfRawData > bytes.size())
            return true;
    }
    return false;
}

/// A DLL shares no symbol that it does not export.
bool keep_symbols_private(std::string& /*bytes*/) {
    return false;
}

std::vector<ImportedFunction> imports_of(const void* address) {
    HMODULE library = nullptr;
    if (GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                               GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                           static_cast<const wchar_t*>(address), &library) == 0)
        return {};
    const auto start = static_cast<DWORD>(at_offset<IMAGE_DOS_HEADER>(library, 0)->e_lfanew);
    const DWORD table = at_offset<IMAGE_NT_HEADERS>(library, start)
                            ->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT]
                            .VirtualAddress;

    std::vector<ImportedFunction> imports;
    for (const auto* other = at_offset<IMAGE_IMPORT_DESCRIPTOR>(library, table);
         table != 0 && other->OriginalFirstThunk != 0; ++other) {
        auto* pointer = at_offset<std::uint64_t>(library, other->FirstThunk);
        for (const auto* name = at_offset<std::uint64_t>(library, other->OriginalFirstThunk);
             *name != 0; ++name, ++pointer)
            if (!IMAGE_SNAP_BY_ORDINAL(*name))
                imports.push_back(
                    {at_offset<char>(library, *name + offsetof(IMAGE_IMPORT_BY_NAME, Name)),
                     pointer});
    }
    return imports;
}

void redirect(const ImportedFunction& import, void (*function)()) {
    // The loader may have made the page read-only.
    DWORD before = 0;
    if (VirtualProtect(import.pointer, sizeof function, PAGE_EXECUTE_READWRITE, &before) != 0)
        std::memcpy(import.pointer, &function, sizeof function);
}

bool is_address(std::uintptr_t word) {
    MEMORY_BASIC_INFORMATION region{};
    return word >> 32U != 0 &&
           VirtualQuery(std::bit_cast<const void*>(word), &region, sizeof region) != 0 &&
           region.State == MEM_COMMIT;
}

} // namespace ledgehop::os
