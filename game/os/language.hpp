#pragma once

#include <filesystem>

namespace ledgehop::os {

/// Has text for people follow the user's language, if the folder has a catalogue for it as
/// LANGUAGE/LC_MESSAGES/ledgehop.mo. Until this is called, all is in English.
void use_system_language(const std::filesystem::path& catalogues);

} // namespace ledgehop::os
