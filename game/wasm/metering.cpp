// A function pays on entry, and a loop on each pass, for all the instructions in it that are not
// in an inner loop. Nothing else can repeat, so no more runs than is paid for.
#include "wasm/metering.hpp"

#include <wabt/cast.h>
#include <wabt/ir.h>

#include <memory>

namespace ledgehop::wasm {
namespace {

using wabt::ExprList;

template <class Instruction, class... Arguments>
void emit(ExprList& code, Arguments... arguments) {
    code.push_back(std::make_unique<Instruction>(arguments...));
}

wabt::Var add_global(wabt::Module& module) {
    auto field = std::make_unique<wabt::GlobalModuleField>();
    field->global.type = wabt::Type::I32;
    field->global.mutable_ = true;
    emit<wabt::ConstExpr>(field->global.init_expr, wabt::Const::I32());
    module.AppendField(std::move(field));
    return wabt::Var{static_cast<wabt::Index>(module.globals.size() - 1), {}};
}

class FuelMeter {
public:
    explicit FuelMeter(wabt::Module& module)
        : length_{add_global(module)}, fuel_{add_global(module)} {}

    /// Makes a function's or a loop's code start by paying.
    void charge_for(ExprList& code, std::uint32_t extra) const {
        ExprList payment;
        emit<wabt::GlobalGetExpr>(payment, fuel_);
        emit<wabt::ConstExpr>(payment, wabt::Const::I32(cost_of(code) + extra));
        subtract_and_test(payment);
        code.splice(code.begin(), payment);
    }

private:
    /// Counts the instructions outside inner loops. Also adds payments to those loops, and to
    /// memory.fill and memory.copy.
    std::uint32_t cost_of(ExprList& code) const {
        std::uint32_t cost = 0;
        for (auto at = code.begin(); at != code.end(); ++at, ++cost) {
            if (auto* loop = wabt::dyn_cast<wabt::LoopExpr>(&*at))
                charge_for(loop->block.exprs, 1);
            else if (auto* block = wabt::dyn_cast<wabt::BlockExpr>(&*at))
                cost += cost_of(block->block.exprs);
            else if (auto* choice = wabt::dyn_cast<wabt::IfExpr>(&*at))
                cost += cost_of(choice->true_.exprs) + cost_of(choice->false_);
            else if (at->type() == wabt::ExprType::MemoryFill ||
                     at->type() == wabt::ExprType::MemoryCopy)
                code.splice(at, payment_by_length());
        }
        return cost;
    }

    /// One unit of fuel for each 16 bytes of the length that is on top of the stack.
    [[nodiscard]] ExprList payment_by_length() const {
        ExprList payment;
        emit<wabt::GlobalSetExpr>(payment, length_);
        emit<wabt::GlobalGetExpr>(payment, fuel_);
        emit<wabt::GlobalGetExpr>(payment, length_);
        emit<wabt::ConstExpr>(payment, wabt::Const::I32(4));
        emit<wabt::BinaryExpr>(payment, wabt::Opcode::I32ShrU);
        subtract_and_test(payment);
        emit<wabt::GlobalGetExpr>(payment, length_);
        return payment;
    }

    /// Expects the fuel and the price on the stack.
    void subtract_and_test(ExprList& code) const {
        emit<wabt::BinaryExpr>(code, wabt::Opcode::I32Sub);
        emit<wabt::GlobalSetExpr>(code, fuel_);
        emit<wabt::GlobalGetExpr>(code, fuel_);
        emit<wabt::ConstExpr>(code, wabt::Const::I32(0));
        emit<wabt::CompareExpr>(code, wabt::Opcode::I32LtS);
        auto if_empty = std::make_unique<wabt::IfExpr>();
        emit<wabt::UnreachableExpr>(if_empty->true_.exprs);
        code.push_back(std::move(if_empty));
    }

    wabt::Var length_;
    wabt::Var fuel_;
};

} // namespace

void add_meter(wabt::Module& module) {
    const FuelMeter meter{module};
    for (std::size_t index = module.num_func_imports; index < module.funcs.size(); ++index)
        meter.charge_for(module.funcs[index]->exprs, module.funcs[index]->GetNumLocals() + 1);
}

} // namespace ledgehop::wasm
