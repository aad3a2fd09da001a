#include "wasm/admission.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "host/loading/description.hpp"
#include "wasm/features.hpp"
#include "wasm/limit_check.hpp"
#include "wasm/limits.hpp"
#include "wasm/machine.hpp"
#include "wasm/metering.hpp"

#include <wabt/binary-reader-ir.h>
#include <wabt/binary-writer.h>
#include <wabt/ir.h>

#include <algorithm>

namespace ledgehop::wasm {
namespace {

using host::LoadError;

void require_plain_parts(const wabt::Module& module) {
    const auto is_number = [](const wabt::Global* global) { return !global->type.IsRef(); };
    for (const wabt::Import* import : module.imports)
        if (import->kind() != wabt::ExternalKind::Func)
            refuse_import(import->module_name, import->field_name);
    if (module.memories.size() != 1 || module.memories[0]->page_limits.initial > most_pages)
        throw LoadError{tr_later("needs one memory of its own, within the limit of 1 MiB")};
    if (module.tables.size() > 1 ||
        (!module.tables.empty() && module.tables[0]->elem_limits.initial > most_table_entries))
        throw LoadError{
            tr_later("may have only one table, of up to {} functions", most_table_entries)};
    if (module.globals.size() > most_globals || !std::ranges::all_of(module.globals, is_number))
        throw LoadError{tr_later("may have only {} globals, which must be numbers", most_globals)};
    if (!module.starts.empty())
        throw LoadError{tr_later("has a start function, whose work belongs in ledgehop_start")};
}

void cap_memory(wabt::Limits& pages) {
    pages.max = std::min<std::uint64_t>(pages.has_max ? pages.max : most_pages, most_pages);
    pages.has_max = true;
}

} // namespace

void refuse_import(std::string_view from, std::string_view name) {
    throw LoadError{
        from == import_source
            ? tr_later("imports {}, which this version of the game does not offer in that form",
                       base::quote(name))
            : tr_later(
                  "imports {} from {}, but a module can reach only the SDK: no files, clock or "
                  "network",
                  base::quote(name), base::quote(from))};
}

std::string admit(std::string_view code) {
    check_limits(code);
    // Validated before the meter is added. Otherwise an index past the module's own globals would
    // reach the meter's.
    if (const std::string flaw = Machine::find_flaw(code); !flaw.empty())
        throw LoadError{tr_later("is damaged: {}", base::quote(flaw))};

    const wabt::ReadBinaryOptions options = reading_options();
    wabt::Module module;
    wabt::Errors errors;
    if (wabt::Failed(
            wabt::ReadBinaryIr("", bytes_of(code), code.size(), options, &errors, &module)))
        throw LoadError{tr_later("is damaged: {}", base::quote(errors.at(0).message))};
    require_plain_parts(module);
    cap_memory(module.memories[0]->page_limits);
    add_meter(module);

    wabt::MemoryStream metered;
    wabt::WriteBinaryOptions writing;
    writing.features = options.features;
    if (wabt::Failed(wabt::WriteBinaryModule(&metered, &module, writing)))
        throw std::bad_alloc{};
    const std::vector<std::uint8_t>& bytes = metered.output_buffer().data;
    return {bytes.begin(), bytes.end()};
}

} // namespace ledgehop::wasm
