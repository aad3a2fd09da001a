#include "wasm/admission.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "host/loading/description.hpp"
#include "wasm/features.hpp"
#include "wasm/limits.hpp"
#include "wasm/machine.hpp"
#include "wasm/metering.hpp"

#include <wabt/binary-reader-ir.h>
#include <wabt/binary-reader-nop.h>
#include <wabt/binary-writer.h>
#include <wabt/ir.h>

#include <algorithm>

namespace ledgehop::wasm {
namespace {

using host::LoadError;
using wabt::Opcode;

/// These change what is not put back before each hook.
bool leaves_a_trace(Opcode opcode) {
    constexpr std::array all{Opcode::MemoryInit, Opcode::DataDrop,  Opcode::TableInit,
                             Opcode::ElemDrop,   Opcode::TableCopy, Opcode::TableSet,
                             Opcode::TableGrow,  Opcode::TableFill, Opcode::TableGet,
                             Opcode::RefFunc};
    return std::ranges::count(all, static_cast<Opcode::Enum>(opcode)) > 0;
}

/// Looks, in constant memory, for what would make wabt's own readers slow, large or deep.
class Survey : public wabt::BinaryReaderNop {
public:
    std::string objection;

    bool OnError(const wabt::Error& error) override {
        return wabt::Failed(refuse(tr("is damaged: {}", base::quote(error.message))));
    }
    wabt::Result OnFuncType(wabt::Index /*index*/, wabt::Index parameters, wabt::Type* /*types*/,
                            wabt::Index results, wabt::Type* /*result_types*/) override {
        return within(std::max(parameters, results), most_parameters,
                      tr_phrase("parameters of a function"));
    }
    wabt::Result BeginFunctionBody(wabt::Index /*index*/, wabt::Offset /*size*/) override {
        locals_ = 0;
        depth_ = 0;
        return wabt::Result::Ok;
    }
    wabt::Result OnLocalDecl(wabt::Index /*index*/, wabt::Index count,
                             wabt::Type /*type*/) override {
        return within(locals_ += count, most_locals, tr_phrase("locals in a function"));
    }
    wabt::Result OnOpcode(Opcode opcode) override {
        if (leaves_a_trace(opcode))
            return refuse(tr("uses the instruction {}, which a plugin may not", opcode.GetName()));
        if (opcode == Opcode::End && depth_ > 0)
            --depth_;
        if (opcode == Opcode::Block || opcode == Opcode::Loop || opcode == Opcode::If)
            ++depth_;
        return within(depth_, most_nested_blocks, tr_phrase("nested blocks"));
    }

private:
    wabt::Result within(std::size_t count, std::size_t most, base::Phrase what) {
        return count <= most ? wabt::Result{wabt::Result::Ok}
                             : refuse(tr("has more than the limit of {} {}", most, what));
    }
    wabt::Result refuse(const std::string& why) {
        if (objection.empty())
            objection = why;
        return wabt::Result::Error;
    }

    std::size_t locals_ = 0;
    std::size_t depth_ = 0;
};

/// Older versions of wabt take the bytes as two arguments.
wabt::Result read_with(auto& reader, std::string_view code) {
    if constexpr (requires { wabt::ReadBinary(code.data(), code.size(), &reader, {}); })
        return wabt::ReadBinary(code.data(), code.size(), &reader, reading_options());
    else
        return wabt::ReadBinary({bytes_of(code), code.size()}, &reader, reading_options());
}

void require_plain_parts(const wabt::Module& module) {
    const auto is_number = [](const wabt::Global* global) { return !global->type.IsRef(); };
    for (const wabt::Import* import : module.imports)
        if (import->kind() != wabt::ExternalKind::Func)
            refuse_import(import->module_name, import->field_name);
    if (module.memories.size() != 1 || module.memories[0]->page_limits.initial > most_pages)
        throw LoadError{tr("needs one memory of its own, within the limit of 1 MiB")};
    if (module.tables.size() > 1 ||
        (!module.tables.empty() && module.tables[0]->elem_limits.initial > most_table_entries))
        throw LoadError{tr("may have only one table, of up to {} functions", most_table_entries)};
    if (module.globals.size() > most_globals || !std::ranges::all_of(module.globals, is_number))
        throw LoadError{tr("may have only {} globals, which must be numbers", most_globals)};
    if (!module.starts.empty())
        throw LoadError{tr("has a start function, whose work belongs in ledgehop_start")};
}

void cap_memory(wabt::Limits& pages) {
    pages.max = std::min<std::uint64_t>(pages.has_max ? pages.max : most_pages, most_pages);
    pages.has_max = true;
}

} // namespace

void refuse_import(std::string_view from, std::string_view name) {
    throw LoadError{
        from == import_source
            ? tr("imports {}, which this version of the game does not offer in that form",
                 base::quote(name))
            : tr("imports {} from {}, but a module can reach only the SDK: no files, clock or "
                 "network",
                 base::quote(name), base::quote(from))};
}

std::string admit(std::string_view code) {
    if (Survey survey; wabt::Failed(read_with(survey, code)))
        throw LoadError{survey.objection};
    // Before the meter is added, or else an index past the module's own globals would reach it.
    if (const std::string flaw = Machine::find_flaw(code); !flaw.empty())
        throw LoadError{tr("is damaged: {}", base::quote(flaw))};

    const wabt::ReadBinaryOptions options = reading_options();
    wabt::Module module;
    wabt::Errors errors;
    if (wabt::Failed(wabt::ReadBinaryIr("", bytes_of(code), code.size(), options, &errors, &module)))
        throw LoadError{tr("is damaged: {}", base::quote(errors.at(0).message))};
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
