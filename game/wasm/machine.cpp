#include "wasm/machine.hpp"

#include "wasm/features.hpp"
#include "wasm/limits.hpp"

#include <wabt/interp/binary-reader-interp.h>
#include <wabt/interp/interp.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <exception>
#include <utility>

namespace ledgehop::wasm {
namespace {

namespace interp = wabt::interp;

/// Returns the first flaw, or nothing.
std::string compile(std::string_view code, interp::ModuleDesc& module) {
    wabt::Errors errors;
    const wabt::Result result = interp::ReadBinaryInterp("", bytes_of(code), code.size(),
                                                         reading_options(), &errors, &module);
    return wabt::Succeeded(result) ? "" : errors.at(0).message;
}

std::string spell(const interp::ValueTypes& types) {
    std::string letters;
    for (const wabt::Type type : types)
        letters += type == wabt::Type::I32   ? 'i'
                   : type == wabt::Type::F32 ? 'f'
                   : type == wabt::Type::F64 ? 'd'
                                             : '?';
    return letters;
}

std::string signature_of(const interp::FuncType& type) {
    return spell(type.params) + ":" + spell(type.results);
}

} // namespace

struct LinkedImport {
    interp::FuncType type;
    Machine::HostFunction function;

    /// A float has the same bits as the whole number of its size, in a Value as in a Word.
    void run(const interp::Values& parameters, interp::Values& results) const {
        std::array<Word, most_parameters> words; // NOLINT(*-member-init)
        for (std::size_t index = 0; index < parameters.size(); ++index)
            words.at(index) = type.params[index] == wabt::Type::F64
                                  ? parameters[index].Get<interp::u64>()
                                  : parameters[index].Get<interp::u32>();
        const Word result = function(words.data());
        if (!results.empty())
            results[0] = type.results[0] == wabt::Type::F64
                             ? interp::Value::Make(interp::u64{result})
                             : interp::Value::Make(static_cast<interp::u32>(result));
    }
};

/// The data that is kept when an Instance is replaced.
struct Machine::Program {
    interp::ModuleDesc module;
    std::vector<LinkedImport> imports;
    std::string kept_memory;
    interp::Values kept_globals;
    /// An exception waits here, since exceptions may not pass through wabt.
    std::exception_ptr thrown;
};

struct Machine::Instance {
    explicit Instance(Program& program) {
        std::vector<interp::HostFunc::Ptr> functions;
        interp::RefVec imports;
        for (const LinkedImport& import : program.imports) {
            functions.push_back(
                interp::HostFunc::New(store, import.type, callback_for(import, program)));
            imports.push_back(functions.back().ref());
        }
        interp::Trap::Ptr trap;
        instance = interp::Instance::Instantiate(
            store, interp::Module::New(store, program.module).ref(), imports, &trap);
        if (!instance)
            throw Trap{trap->message()};
        memory = store.UnsafeGet<interp::Memory>(instance->memories().at(0));
        for (const interp::Ref global : instance->globals())
            globals.push_back(store.UnsafeGet<interp::Global>(global));
    }

    static interp::HostFunc::Callback callback_for(const LinkedImport& import, Program& program) {
        return [&import, &program](interp::Thread& /*thread*/, const interp::Values& parameters,
                                   interp::Values& results,
                                   interp::Trap::Ptr* /*trap*/) -> wabt::Result {
            try {
                import.run(parameters, results);
                return wabt::Result::Ok;
            } catch (...) {
                program.thrown = std::current_exception();
                return wabt::Result::Error;
            }
        };
    }

    interp::Store store{reading_options().features};
    interp::Thread thread{store};
    interp::Instance::Ptr instance;
    interp::Memory::Ptr memory;
    std::vector<interp::Global::Ptr> globals;
    /// A trap leaves its frames on the thread.
    bool has_trapped = false;
};

std::string Machine::find_flaw(std::string_view code) {
    interp::ModuleDesc unused;
    return compile(code, unused);
}

Machine::Machine(std::string_view code, const Linker& link)
    : program_{std::make_unique<Program>()} {
    if (const std::string flaw = compile(code, program_->module); !flaw.empty())
        throw Trap{flaw};
    for (const interp::ImportDesc& import : program_->module.imports) {
        const interp::FuncType& type = *wabt::cast<interp::FuncType>(import.type.type.get());
        program_->imports.push_back(
            {type, link(import.type.module, import.type.name, signature_of(type))});
    }
    instance_ = std::make_unique<Instance>(*program_);
}

Machine::~Machine() = default;

std::optional<std::size_t> Machine::find(std::string_view name, std::string_view signature) const {
    for (const interp::ExportDesc& exported : program_->module.exports)
        if (const auto* type = wabt::dyn_cast<interp::FuncType>(exported.type.type.get());
            type != nullptr && exported.type.name == name && signature_of(*type) == signature &&
            exported.index >= program_->imports.size())
            return exported.index;
    return std::nullopt;
}

std::uint32_t Machine::call(std::size_t function, std::initializer_list<std::uint32_t> arguments) {
    interp::Values parameters;
    for (const std::uint32_t argument : arguments)
        parameters.push_back(interp::Value::Make(argument));
    interp::Values results;
    interp::Trap::Ptr trap;
    const auto code =
        instance_->store.UnsafeGet<interp::Func>(instance_->instance->funcs().at(function));
    if (wabt::Succeeded(code->Call(instance_->thread, parameters, results, &trap)))
        return results.empty() ? 0 : results[0].Get<interp::u32>();
    instance_->has_trapped = true;
    if (program_->thrown)
        std::rethrow_exception(std::exchange(program_->thrown, nullptr));
    throw Trap{trap->message()};
}

char* Machine::memory() {
    return reinterpret_cast<char*>(instance_->memory->UnsafeData());
}

std::size_t Machine::memory_size() const {
    return static_cast<std::size_t>(instance_->memory->ByteSize());
}

bool Machine::grow(std::size_t pages) {
    return pages <= most_pages && wabt::Succeeded(instance_->memory->Grow(pages));
}

std::int32_t Machine::fuel() const {
    return instance_->globals.back()->UnsafeGet<interp::s32>();
}

void Machine::set_fuel(std::int32_t fuel) {
    instance_->globals.back()->UnsafeSet(interp::Value::Make(fuel));
}

void Machine::keep() {
    program_->kept_memory.assign(memory(), memory_size());
    program_->kept_globals.clear();
    for (const interp::Global::Ptr& global : instance_->globals)
        program_->kept_globals.push_back(global->Get());
}

void Machine::restore() {
    const std::string& kept = program_->kept_memory;
    // A memory cannot shrink.
    if (instance_->has_trapped || memory_size() != kept.size()) {
        instance_ = std::make_unique<Instance>(*program_);
        if (!grow((kept.size() - memory_size()) / page_bytes))
            throw std::bad_alloc{};
    }
    std::memcpy(memory(), kept.data(), kept.size());
    for (std::size_t index = 0; index < instance_->globals.size(); ++index)
        instance_->globals[index]->UnsafeSet(program_->kept_globals[index]);
}

} // namespace ledgehop::wasm
