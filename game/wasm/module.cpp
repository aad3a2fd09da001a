#include "wasm/module.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "wasm/admission.hpp"
#include "wasm/host_calls.hpp"
#include "wasm/limits.hpp"
#include "wasm/native_kind.hpp"
#include "wasm/sections.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace ledgehop::wasm {
namespace {

/// The cause of a fault, as a phrase that follows "it".
base::Message cause_of(const Trap& trap, bool is_out_of_fuel) {
    const std::string_view words = trap.what();
    if (is_out_of_fuel)
        return tr_later("ran out of fuel, in an endless loop or with too much work for one tick");
    if (words.starts_with("call stack exhausted"))
        return tr_later("overflowed its stack");
    if (words.starts_with("out of bounds memory access"))
        return tr_later("reached outside its memory, by a bad pointer or by overflowing its stack");
    if (words.starts_with("unreachable"))
        return tr_later("aborted (abort(), a failed assertion or a failed allocation)");
    return tr_later("crashed: {}", words);
}

class ModuleLibrary : public host::Library {
public:
    explicit ModuleLibrary(Sections sections)
        : machine_{admit(sections.code), std::bind_front(&ModuleLibrary::link, this)},
          run_{exported("ledgehop_run", "ii:")}, code_bytes_{sections.code.size()} {
        machine_.set_fuel(full_tank);
        start();
        const std::size_t kind_at = exported("ledgehop_kind", "i:i");
        std::optional<NativeKind> latest;
        description_ = host::describe_kinds([&](std::uint32_t index) -> const LhKind* {
            const Address place = call(kind_at, {index});
            if (place == 0)
                return nullptr;
            const GuestMemory memory{machine_};
            return latest.emplace(memory, kinds_.emplace_back(memory.read_sized<GuestKind>(place)))
                .get();
        });
        description_.assets = std::move(sections.assets);
        machine_.keep();
    }

    [[nodiscard]] const host::Description& description() const override { return description_; }

    void run(std::size_t kind, level::Hook hook, LhCall& raw) override {
        sim::HookCall& hook_call = sim::HookCall::of(&raw);
        const std::uint32_t code = kinds_[kind].hooks().at(static_cast<std::size_t>(hook));
        if (code == 0)
            return;
        // So nothing is carried from one hook to the next, and no static can break a rewind.
        machine_.restore();
        const std::size_t first_size = machine_.memory_size();
        hook_call.uses_fuel = true;
        try {
            run_bodies(code, hook, hook_call);
        } catch (const GuestError& error) {
            hook_call.fail(error.cause);
        } catch (const physics::OutOfWork&) {
            hook_call.fail(tr_later("ran out of fuel, by asking about too much of the stage"));
        }
        exchange_.reset();
        hook_call.context->steps_left = sim::unlimited_steps;
        hook_call.context->fuel.burn(hook_call.first.kind, hook, fuel_to_restore(first_size));
    }

private:
    /// Stops early if the tick's fuel is spent, which is a fault once the hook returns.
    void run_bodies(std::uint32_t code, level::Hook hook, sim::HookCall& hook_call) {
        constexpr std::int64_t most_steps = full_tank * sim::steps_per_fuel;
        sim::TickContext& context = *hook_call.context;
        machine_.set_fuel(full_tank);
        context.steps_left = most_steps;
        OverflowPages overflow;
        for (int done = 0; done < hook_call.body_count && !context.fuel.is_spent();
             done += exchange_->count()) {
            // Copying the bodies in has a price of its own.
            const std::int64_t steps_kept = std::exchange(context.steps_left, sim::unlimited_steps);
            exchange_.emplace(machine_, module_, hook_call, done, overflow);
            const std::int32_t top_up = exchange_->count() * fuel_for_a_body;
            const std::int32_t fuel = std::min(machine_.fuel() + top_up, full_tank);
            const std::int64_t steps =
                std::min(steps_kept + top_up * sim::steps_per_fuel, most_steps);
            machine_.set_fuel(fuel);
            context.steps_left = steps;

            call(run_, {code, exchange_->guest_call()});
            exchange_->finish();
            context.fuel.burn(hook_call.first.kind, hook,
                              fuel - machine_.fuel() +
                                  sim::fuel_for_steps(steps - context.steps_left) +
                                  exchange_->count() * fuel_to_copy_a_body);
        }
    }

    /// The cost of undoing the hook that has just run. The next hook does that work, but cannot be
    /// charged for it: a rewind changes which hook came before.
    [[nodiscard]] std::int64_t fuel_to_restore(std::size_t first_size) const {
        const bool has_grown = machine_.memory_size() != first_size;
        return static_cast<std::int64_t>(machine_.memory_size() / restored_bytes_per_fuel +
                                         (has_grown ? fuel_to_start_afresh + code_bytes_ : 0));
    }

    Machine::HostFunction link(std::string_view from, std::string_view name,
                               std::string_view signature) {
        if (from != import_source || signature.find('?') != std::string_view::npos)
            refuse_import(from, name);
        const HostCall* function = find_host_call(name);
        if ((function == nullptr || function->signature != signature) && !unknown_import_)
            unknown_import_ = name;
        return [this, function](const Word* arguments) {
            if (!exchange_)
                throw GuestError{tr_later("called the game outside a hook")};
            return function->run(*exchange_, arguments);
        };
    }

    [[nodiscard]] std::size_t exported(const char* name, const char* signature) const {
        if (const std::optional<std::size_t> function = machine_.find(name, signature))
            return *function;
        throw host::LoadError{
            tr_later("is not a Ledgehop plugin: it does not export {} (build it with "
                     "'ledgehop plugin build')",
                     name)};
    }

    void start() {
        constexpr std::uint32_t least_room = 4096;
        const GuestMemory memory{machine_};
        module_ = memory.read<GuestModule>(call(exported("ledgehop_start", ":i"), {}));
        host::require_interface(module_.abi_version);
        if (unknown_import_)
            refuse_import(import_source, *unknown_import_);
        if (memory.bytes(module_.room, module_.room_size).size() < least_room)
            throw GuestError{tr_later("offered the game less than {} bytes of room", least_room)};
    }

    /// Throws GuestError.
    std::uint32_t call(std::size_t function, std::initializer_list<std::uint32_t> arguments) {
        try {
            return machine_.call(function, arguments);
        } catch (const Trap& trap) {
            throw GuestError{cause_of(trap, machine_.fuel() < 0)};
        }
    }

    /// Refused only after the version check, since a newer SDK is the likeliest cause. Declared
    /// before `machine_`, whose constructor calls `link`.
    std::optional<std::string> unknown_import_;
    Machine machine_;
    std::size_t run_;
    std::size_t code_bytes_;
    GuestModule module_{};
    std::vector<GuestKind> kinds_;
    host::Description description_;
    std::optional<Exchange> exchange_; ///< While a hook runs.
};

} // namespace

std::unique_ptr<host::Library> load_module(std::string_view bytes) {
    try {
        return std::make_unique<ModuleLibrary>(split_sections(bytes));
    } catch (const Trap& trap) {
        throw host::LoadError{tr_later("is damaged: {}", base::quote(trap.what()))};
    } catch (const GuestError& error) {
        throw host::LoadError{tr_later("failed while loading: it {}", error.cause)};
    }
}

} // namespace ledgehop::wasm
