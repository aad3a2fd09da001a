#include "host/loading/unrepeatable_calls.hpp"

#include "os/containment.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace ledgehop::host {
namespace {

enum class Flaw : std::uint8_t { clock, randomness, trigonometry };

struct UnrepeatableCall {
    Flaw flaw;
    std::string_view name;
    std::string_view symbol = name;
};

constexpr auto known_calls = std::to_array<UnrepeatableCall>({
    {Flaw::clock, "time"},
    {Flaw::clock, "time", "_time64"},
    {Flaw::clock, "clock"},
    {Flaw::clock, "clock_gettime"},
    {Flaw::clock, "gettimeofday"},
    {Flaw::clock, "timespec_get"},
    {Flaw::clock, "steady_clock::now", "_ZNSt6chrono3_V212steady_clock3nowEv"},
    {Flaw::clock, "system_clock::now", "_ZNSt6chrono3_V212system_clock3nowEv"},
    {Flaw::randomness, "rand"},
    {Flaw::randomness, "rand_s"},
    {Flaw::randomness, "random"},
    {Flaw::randomness, "drand48"},
    {Flaw::randomness, "lrand48"},
    {Flaw::randomness, "mrand48"},
    {Flaw::randomness, "arc4random"},
    {Flaw::randomness, "arc4random_uniform"},
    {Flaw::randomness, "getrandom"},
    {Flaw::randomness, "random_device", "_ZNSt13random_device9_M_getvalEv"},
    {Flaw::trigonometry, "sin"},
    {Flaw::trigonometry, "cos"},
    {Flaw::trigonometry, "sin and cos", "sincos"},
    {Flaw::trigonometry, "tan"},
    {Flaw::trigonometry, "asin"},
    {Flaw::trigonometry, "acos"},
    {Flaw::trigonometry, "atan"},
    {Flaw::trigonometry, "atan2"},
    {Flaw::trigonometry, "sinh"},
    {Flaw::trigonometry, "cosh"},
    {Flaw::trigonometry, "tanh"},
});
static_assert(known_calls.size() <= os::most_traps);

} // namespace

std::optional<std::size_t> find_unrepeatable_call(std::string_view symbol) {
    // libm has each function for float and for long double too, as sinf and sinl.
    const bool has_suffix = symbol.ends_with('f') || symbol.ends_with('l');
    const auto found = std::ranges::find_if(known_calls, [&](const UnrepeatableCall& call) {
        return call.symbol == symbol || (call.flaw == Flaw::trigonometry && has_suffix &&
                                         call.symbol == symbol.substr(0, symbol.size() - 1));
    });
    if (found == known_calls.end())
        return std::nullopt;
    return static_cast<std::size_t>(found - known_calls.begin());
}

std::string name_of_unrepeatable_call(std::size_t number) {
    return std::string{known_calls.at(number).name};
}

base::Message describe_unrepeatable_call(std::size_t number) {
    const std::string name = name_of_unrepeatable_call(number);
    if (known_calls.at(number).flaw == Flaw::clock)
        return tr_later("called {}, which reads the clock", name);
    if (known_calls.at(number).flaw == Flaw::randomness)
        return tr_later("called {}, whose numbers a rewind cannot repeat", name);
    return tr_later("called libm's {}, whose last digits differ from system to system", name);
}

} // namespace ledgehop::host
