// This header and its source are C++17, since g++ 12 refuses wabt's interpreter as C++20.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ledgehop::wasm {

/// The bits of an i32, an f32 or an f64.
using Word = std::uint64_t;

/// The module did what WebAssembly forbids, or used up its fuel. `what()` has wabt's words.
class Trap : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A running module, which `admit` has passed.
class Machine {
public:
    /// An exception from a host function propagates out of `call`.
    using HostFunction = std::function<Word(const Word* arguments)>;
    /// Finds an import, or throws. A signature is spelled like "iif:i", where d is an f64
    /// and ? is any type that the SDK does not use.
    using Linker = std::function<HostFunction(std::string_view from, std::string_view name,
                                              std::string_view signature)>;

    /// Empty if the module is valid.
    [[nodiscard]] static std::string find_flaw(std::string_view code);

    /// Runs none of the module's code. Throws Trap.
    Machine(std::string_view code, const Linker& link);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    /// The index of an exported function that has this signature.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name,
                                                  std::string_view signature) const;
    /// For a function of i32s. Throws Trap.
    std::uint32_t call(std::size_t function, std::initializer_list<std::uint32_t> arguments);

    /// The memory moves when it grows, which any `call` may cause.
    [[nodiscard]] char* memory();
    [[nodiscard]] std::size_t memory_size() const;
    /// False at the limit.
    [[nodiscard]] bool grow(std::size_t pages);

    /// Below zero once the fuel has run out.
    [[nodiscard]] std::int32_t fuel() const;
    void set_fuel(std::int32_t fuel);

    /// Saves the memory and the globals, for `restore`.
    void keep();
    void restore();

private:
    struct Program;
    struct Instance;

    std::unique_ptr<Program> program_;
    std::unique_ptr<Instance> instance_;
};

} // namespace ledgehop::wasm
