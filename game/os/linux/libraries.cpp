#include "os/libraries.hpp"

#include "os/records.hpp"

#include <dlfcn.h>
#include <elf.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <bit>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

namespace ledgehop::os {

namespace {

/// g++ marks inline variables as unique, and the loader then shares one copy across the process.
bool weaken_unique_symbols(std::string& bytes, const ElfW(Shdr) & table) {
    bool changed = false;
    for (std::uint64_t at = table.sh_offset; at - table.sh_offset < table.sh_size;
         at += sizeof(ElfW(Sym))) {
        std::optional<ElfW(Sym)> symbol = record_at<ElfW(Sym)>(bytes, at);
        if (!symbol)
            break;
        if (ELF64_ST_BIND(symbol->st_info) != STB_GNU_UNIQUE)
            continue;
        symbol->st_info = ELF64_ST_INFO(STB_WEAK, ELF64_ST_TYPE(symbol->st_info));
        std::memcpy(&bytes[at], &*symbol, sizeof *symbol);
        changed = true;
    }
    return changed;
}

std::uintptr_t dynamic_entry(const link_map& library, std::int64_t tag) {
    for (const ElfW(Dyn)* entry = library.l_ld; entry->d_tag != DT_NULL; ++entry)
        if (entry->d_tag == tag)
            return entry->d_un.d_ptr;
    return 0;
}

void* page_of(std::uintptr_t address) {
    const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
    return std::bit_cast<void*>(address / page * page);
}

} // namespace

const std::string_view library_extension = ".so";

bool is_cut_off_library(std::string_view bytes) {
    ElfW(Ehdr) header{};
    if (bytes.size() < sizeof header)
        return std::string_view{ELFMAG}.starts_with(bytes.substr(0, SELFMAG));
    std::memcpy(&header, bytes.data(), sizeof header);
    // A linker puts the section table last.
    return bytes.starts_with(ELFMAG) && header.e_ehsize == sizeof header &&
           header.e_shoff + std::uint64_t{header.e_shnum} * header.e_shentsize > bytes.size();
}

bool keep_symbols_private(std::string& bytes) {
    const std::optional<ElfW(Ehdr)> header = record_at<ElfW(Ehdr)>(bytes, 0);
    if (!header || !bytes.starts_with(ELFMAG))
        return false;
    for (std::uint64_t index = 0; index < header->e_shnum; ++index)
        if (const auto section =
                record_at<ElfW(Shdr)>(bytes, header->e_shoff + index * sizeof(ElfW(Shdr)));
            section && section->sh_type == SHT_DYNSYM)
            return weaken_unique_symbols(bytes, *section);
    return false;
}

std::vector<ImportedFunction> imports_of(const void* address) {
    Dl_info unused{};
    void* found = nullptr;
    if (dladdr1(address, &unused, &found, RTLD_DL_LINKMAP) == 0)
        return {};
    const link_map& library = *static_cast<const link_map*>(found);
    const auto* symbols = std::bit_cast<const ElfW(Sym)*>(dynamic_entry(library, DT_SYMTAB));
    const auto* names = std::bit_cast<const char*>(dynamic_entry(library, DT_STRTAB));

    std::vector<ImportedFunction> imports;
    for (const auto& [start, size] : {std::pair{DT_JMPREL, DT_PLTRELSZ}, {DT_RELA, DT_RELASZ}})
        for (const ElfW(Rela) & use :
             std::span{std::bit_cast<const ElfW(Rela)*>(dynamic_entry(library, start)),
                       dynamic_entry(library, size) / sizeof(ElfW(Rela))})
            if (const ElfW(Sym)& symbol = symbols[ELF64_R_SYM(use.r_info)];
                symbol.st_shndx == SHN_UNDEF && symbol.st_name != 0)
                imports.push_back(
                    {names + symbol.st_name, std::bit_cast<void*>(library.l_addr + use.r_offset)});
    return imports;
}

void redirect(const ImportedFunction& import, void (*function)()) {
    // The loader may have made the page read-only.
    if (mprotect(page_of(std::bit_cast<std::uintptr_t>(import.pointer)), 1,
                 PROT_READ | PROT_WRITE) == 0)
        std::memcpy(import.pointer, &function, sizeof function);
}

bool is_address(std::uintptr_t word) {
    return word >> 45U != 0 && msync(page_of(word), 1, MS_ASYNC) == 0;
}

} // namespace ledgehop::os
