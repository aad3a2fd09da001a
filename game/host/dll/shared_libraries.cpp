// On a desktop the game's plugins are shared libraries, which lie beside the program.
#include "base/messages.hpp"
#include "host/folders.hpp"
#include "host/loading/library.hpp"

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>

namespace ledgehop::host {
namespace {

constexpr const char* entry_symbol = "ledgehop_plugin";

/// The system loader's own words, without Boost's wrapping or the path.
std::string loader_reason(std::string message, const std::filesystem::path& file) {
    constexpr std::string_view lead = "dlerror system message: ";
    if (const std::size_t start = message.find(lead); start != std::string::npos)
        message = message.substr(start + lead.size(), message.rfind("): ") - start - lead.size());
    const std::string prefix = file.string() + ": ";
    return message.starts_with(prefix) ? message.substr(prefix.size()) : message;
}

} // namespace

std::filesystem::path game_root() {
    return boost::dll::program_location().parent_path().parent_path();
}

std::shared_ptr<const LhPlugin> open_plugin(const std::filesystem::path& file) {
    namespace dll = boost::dll;
    std::shared_ptr<dll::shared_library> library;
    try {
        // With lazy binding, a missing symbol would end the process at its first call. Only the
        // throwing overload carries the loader's message.
        library = std::make_shared<dll::shared_library>(file, dll::load_mode::rtld_now);
    } catch (const std::system_error& error) {
        throw LoadError{tr_later("does not load: {}", loader_reason(error.what(), file))};
    }
    if (!library->has(entry_symbol))
        throw LoadError{tr_later("is not a Ledgehop plugin: it has no ledgehop_plugin symbol (is "
                                 "LEDGEHOP_EXPORT missing?)")};
    return {library, &library->get<const LhPlugin>(entry_symbol)};
}

} // namespace ledgehop::host
