#include "wasm/limit_check.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "host/loading/description.hpp"
#include "wasm/features.hpp"
#include "wasm/limits.hpp"

#include <wabt/binary-reader-nop.h>

#include <algorithm>
#include <array>

namespace ledgehop::wasm {
namespace {

using wabt::Opcode;

/// These instructions change state that Machine::restore does not restore.
bool outlasts_a_hook(Opcode opcode) {
    constexpr std::array all{Opcode::MemoryInit, Opcode::DataDrop,  Opcode::TableInit,
                             Opcode::ElemDrop,   Opcode::TableCopy, Opcode::TableSet,
                             Opcode::TableGrow,  Opcode::TableFill, Opcode::TableGet,
                             Opcode::RefFunc};
    return std::ranges::count(all, static_cast<Opcode::Enum>(opcode)) > 0;
}

/// An instruction's share of the limit, including the instructions that the meter adds for it.
std::size_t weight_of(Opcode opcode) {
    return opcode == Opcode::Loop || opcode == Opcode::MemoryFill || opcode == Opcode::MemoryCopy
               ? 12
               : 1;
}

class LimitChecker : public wabt::BinaryReaderNop {
public:
    base::Message objection;

    bool OnError(const wabt::Error& error) override {
        return wabt::Failed(refuse(tr_later("is damaged: {}", base::quote(error.message))));
    }
    wabt::Result OnTypeCount(wabt::Index count) override { return entries(count); }
    wabt::Result OnImportCount(wabt::Index count) override { return entries(count); }
    wabt::Result OnFunctionCount(wabt::Index count) override { return entries(count); }
    wabt::Result OnTableCount(wabt::Index count) override { return entries(count); }
    wabt::Result OnMemoryCount(wabt::Index count) override { return entries(count); }
    wabt::Result OnGlobalCount(wabt::Index count) override { return entries(count); }
    wabt::Result OnExportCount(wabt::Index count) override { return entries(count); }
    wabt::Result OnElemSegmentCount(wabt::Index count) override { return entries(count); }
    wabt::Result OnDataSegmentCount(wabt::Index count) override { return entries(count); }
    wabt::Result OnDataCount(wabt::Index count) override { return entries(count); }
    wabt::Result BeginElemSection(wabt::Offset /*size*/) override {
        is_in_elements_ = true;
        return wabt::Result::Ok;
    }
    wabt::Result EndElemSection() override {
        is_in_elements_ = false;
        return wabt::Result::Ok;
    }
    wabt::Result OnElemSegmentElemExprCount(wabt::Index /*index*/, wabt::Index count) override {
        return instructions(count);
    }
    wabt::Result OnBrTableExpr(wabt::Index count, wabt::Index* /*targets*/,
                               wabt::Index /*otherwise*/) override {
        return instructions(count);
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
        if (wabt::Failed(instructions(1)))
            return wabt::Result::Error;
        return within(locals_ += count, most_locals, tr_phrase("locals in a function"));
    }
    wabt::Result OnOpcode(Opcode opcode) override {
        // Newer versions of wabt report each table entry as a ref.func. Entries are counted
        // already.
        if (is_in_elements_ && opcode == Opcode::RefFunc)
            return wabt::Result::Ok;
        if (outlasts_a_hook(opcode))
            return refuse(
                tr_later("uses the instruction {}, which a plugin may not", opcode.GetName()));
        if (wabt::Failed(instructions(weight_of(opcode))))
            return wabt::Result::Error;
        if (opcode == Opcode::End && depth_ > 0)
            --depth_;
        if (opcode == Opcode::Block || opcode == Opcode::Loop || opcode == Opcode::If)
            ++depth_;
        return within(depth_, most_nested_blocks, tr_phrase("nested blocks"));
    }

private:
    wabt::Result entries(std::size_t count) {
        return within(count, most_section_entries, tr_phrase("functions, or entries of a section"));
    }
    wabt::Result instructions(std::size_t count) {
        return within(instructions_ += count, most_instructions, tr_phrase("instructions"));
    }
    wabt::Result within(std::size_t count, std::size_t most, base::Phrase what) {
        return count <= most ? wabt::Result{wabt::Result::Ok}
                             : refuse(tr_later("has more than the limit of {} {}", most, what));
    }
    wabt::Result refuse(const base::Message& why) {
        if (objection.empty())
            objection = why;
        return wabt::Result::Error;
    }

    std::size_t instructions_ = 0;
    std::size_t locals_ = 0;
    std::size_t depth_ = 0;
    bool is_in_elements_ = false;
};

/// Older versions of wabt take the bytes as two arguments.
wabt::Result read_with(auto& reader, std::string_view code) {
    if constexpr (requires { wabt::ReadBinary(code.data(), code.size(), &reader, {}); })
        return wabt::ReadBinary(code.data(), code.size(), &reader, reading_options());
    else
        return wabt::ReadBinary({bytes_of(code), code.size()}, &reader, reading_options());
}

} // namespace

void check_limits(std::string_view code) {
    if (LimitChecker reader; wabt::Failed(read_with(reader, code)))
        throw host::LoadError{reader.objection};
}

} // namespace ledgehop::wasm
