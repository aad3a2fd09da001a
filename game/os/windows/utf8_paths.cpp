// Debian 12's libstdc++ makes a path from narrow text by mbrtowc, which in Microsoft's old C
// runtime knows no UTF-8 (GCC bug 95048). System.cmake has the linker put this in its place.
#include "os/windows/win32.hpp"

#include <algorithm>
#include <array>
#include <utility>

/// For a surrogate pair, the second unit waits in `state` and is returned for the last byte.
// NOLINTNEXTLINE(*-reserved-identifier, *-identifier-naming): the linker chooses the name
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t size,
                                      int* state) {
    if (*state != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*state, 0));
        return 1;
    }
    const auto claimed = static_cast<std::size_t>(std::countl_one(static_cast<BYTE>(*text)));
    const std::size_t length = std::clamp<std::size_t>(claimed, 1, size);
    std::array<wchar_t, 2> units{};
    const int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text,
                                          static_cast<int>(length), units.data(), units.size());
    *unit = count > 0 ? units[0] : L'\uFFFD';
    *state = count == 2 ? units[1] : 0;
    return count > 0 ? length - static_cast<std::size_t>(count - 1) : 1;
}
