#include "testkit/sketch.hpp"

#include "host/folders.hpp"
#include "host/loading/registry.hpp"
#include "maps/grid/text_map.hpp"
#include "maps/tuning_file.hpp"

#include <boost/dll/runtime_symbol_info.hpp>

namespace ledgehop::testkit {
namespace {

/// The running program is an author's test, which may be anywhere. This code is in the game's lib/.
std::filesystem::path bundled_plugins() {
    const std::filesystem::path library =
        std::filesystem::canonical(boost::dll::this_line_location());
    return host::game_plugin_folder(library.parent_path().parent_path());
}

/// Loaded once for each place, since a test program makes many scenes.
const host::Plugins& plugins_with(const std::string& place) {
    static std::map<std::string, host::Registry> registries;
    if (!place.empty() && !std::filesystem::exists(place))
        throw std::runtime_error{place + " does not exist"};
    const std::vector<std::filesystem::path> places{place, bundled_plugins()};
    const host::Registry::LoadOptions options{.isolation = host::Isolation::in_process};
    const host::Registry& registry = registries.try_emplace(place, places, options).first->second;
    for (const std::string& reason : registry.skipped())
        if (reason.starts_with(place + " "))
            throw std::runtime_error{reason};
    return registry.plugins();
}

maps::Legend legend_for(const SceneOptions& options, const host::Plugins& plugins) {
    std::map<char, std::string> words = options.legend;
    if (!plugins.files.empty() && plugins.files.front()->path() == options.plugins)
        words.emplace('e', plugins.files.front()->load().description().kinds.front().name);
    maps::Legend legend;
    for (const auto& [character, word] : words)
        legend.add({character}, maps::parse_meaning(word, plugins.catalog));
    return legend;
}

} // namespace

host::Game game_from_sketch(const std::vector<std::string>& rows, const SceneOptions& options) {
    const host::Plugins& plugins = plugins_with(options.plugins);
    std::string text;
    for (const std::string& row : rows)
        text += row + "\n";
    maps::MapFile map =
        maps::parse_text_map(text, "the sketch", plugins.catalog, legend_for(options, plugins));
    map.problems.throw_if_failed();
    level::Level level{std::move(map.stage),
                       maps::parse_tuning(options.tuning, "the tuning", plugins.catalog),
                       plugins.catalog};
    return {std::make_shared<const level::Level>(std::move(level)), plugins};
}

} // namespace ledgehop::testkit
