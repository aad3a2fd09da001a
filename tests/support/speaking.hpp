#pragma once

#include "files/languages.hpp"
#include "host/folders.hpp"
#include "os/language.hpp"

namespace ledgehop::test {

/// While it lives, this process runs as on a system of that language.
class Speaking {
public:
    explicit Speaking(const std::string& language) { speak(language); }
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;
    ~Speaking() { speak(files::english); }

private:
    static void speak(const std::string& language) {
        const std::filesystem::path catalogues = host::game_root() / "share/locale";
        os::use_language(catalogues, language);
        files::follow_system_language(catalogues);
    }
};

} // namespace ledgehop::test
