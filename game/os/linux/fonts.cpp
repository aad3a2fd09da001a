#include "os/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>

namespace ledgehop::os {
namespace {

template <class Thing, class Result>
auto owned(Thing* thing, Result (*destroy)(Thing*)) {
    return std::unique_ptr<Thing, Result (*)(Thing*)>{thing, destroy};
}

} // namespace

std::string font_file_with(char32_t character, const char* family) {
    static const auto config = owned(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const auto wanted = owned(FcCharSetCreate(), FcCharSetDestroy);
    FcCharSetAddChar(wanted.get(), character);
    const auto pattern =
        owned(FcNameParse(reinterpret_cast<const FcChar8*>(family)), FcPatternDestroy);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());

    FcResult result{};
    const auto match = owned(FcFontMatch(config.get(), pattern.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch)
        return "";
    return reinterpret_cast<const char*>(file);
}

} // namespace ledgehop::os
