// For member functions that format text as printf does.
#pragma once

#include <ledgehop/abi.h>

#include <cstdarg>
#include <cstdio>

/// Has the compiler check the arguments. `place` is that of the format, where `this` is 1.
#ifdef __GNUC__
#define LEDGEHOP_DETAIL_PRINTF(place) __attribute__((format(printf, place, (place) + 1)))
#else
#define LEDGEHOP_DETAIL_PRINTF(place)
#endif

/// Declares `text`, and fills it from the function's `format` and the arguments after that.
// NOLINTBEGIN(*-avoid-c-arrays, *-macro-parentheses): <array> would slow every rebuild
#define LEDGEHOP_DETAIL_FORMAT(text, format)                                                       \
    char text[LH_MAX_NOTE + 1];                                                                    \
    std::va_list arguments;                                                                        \
    va_start(arguments, format);                                                                   \
    std::vsnprintf(text, sizeof text, format, arguments);                                          \
    va_end(arguments)
// NOLINTEND(*-avoid-c-arrays, *-macro-parentheses)
