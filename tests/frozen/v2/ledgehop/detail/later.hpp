// Reaching what the binary interface gained after version 1, which an older game lacks.
#pragma once

#include <ledgehop/abi.h>

namespace ledgehop::detail {

template <class Sized, class Field>
bool has_field(const Sized& sized, Field Sized::*field) {
    const auto offset =
        reinterpret_cast<const char*>(&(sized.*field)) - reinterpret_cast<const char*>(&sized);
    return static_cast<size_t>(offset) + sizeof(Field) <= sized.size;
}

template <class Sized, class Field>
Field field_or(const Sized& sized, Field Sized::*field, Field otherwise) {
    return has_field(sized, field) ? sized.*field : otherwise;
}

/// In a game that lacks the function, it is a fault.
template <class Result, class... Parameters, class... Arguments>
Result ask(LhCall* call, Result (*LhHost::*function)(LhCall*, Parameters...),
           Arguments... arguments) {
    if (has_field(*call->host, function))
        return (call->host->*function)(call, arguments...);
    call->host->fail(call, "needs a newer version of Ledgehop");
    return Result();
}

} // namespace ledgehop::detail
