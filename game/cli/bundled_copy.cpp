#include "cli/bundled_copy.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "cli/struct_name.hpp"
#include "host/building/build_inputs.hpp"
#include "host/building/source_text.hpp"
#include "host/folders.hpp"
#include "host/loading/registry.hpp"
#include "level/names.hpp"

#include <map>
#include <set>

namespace ledgehop::cli {
namespace {

namespace fs = std::filesystem;

using NewNames = std::map<std::string, std::string>;

/// A kind stands at the start of a text: "turret", "turret.png" or "turret shot_speed=300".
std::string renamed(const host::Token& token, const NewNames& kinds, const NewNames& words) {
    if (!token.text.starts_with('"'))
        return words.contains(token.text) ? words.at(token.text) : token.text;
    const std::size_t end = token.text.find_first_of("\" .", 1);
    const auto kind = kinds.find(token.text.substr(1, end - 1));
    return kind != kinds.end() ? '"' + kind->second + token.text.substr(end) : token.text;
}

std::string rename_in(const std::string& source, const NewNames& kinds, const NewNames& words) {
    std::string changed;
    std::size_t copied = 0;
    for (const host::Token& token : host::tokens_of(source)) {
        changed += source.substr(copied, token.offset - copied) + renamed(token, kinds, words);
        copied = token.offset + token.text.size();
    }
    return changed + source.substr(copied);
}

/// In a copy named "worm", the serpent's "serpent_coil" becomes "worm_coil".
NewNames new_kind_names(const level::Catalog& catalog, const level::KindInfo& chosen,
                        const std::string& plugin, const std::string& name) {
    const auto own_part = [&](const std::string& kind) {
        return kind.starts_with(plugin + "_") ? kind.substr(plugin.size() + 1) : kind;
    };
    NewNames kinds;
    for (const level::KindInfo& kind : catalog.kinds)
        if (kind.library == chosen.library)
            kinds[kind.name] = &kind == &chosen ? name : name + "_" + own_part(kind.name);
    for (const auto& [old_name, new_name] : kinds)
        if (!level::is_valid_name(new_name))
            throw std::runtime_error{tr("it comes with a kind that would be named {}, but {}",
                                        base::quote(new_name), level::name_rule)};
    return kinds;
}

} // namespace

NewFiles copy_bundled_kind(const std::string& kind, const std::string& name) {
    const host::Registry bundled{{host::game_plugin_folder()}, {}};
    const level::Catalog& catalog = bundled.plugins().catalog;
    const level::KindInfo* chosen = base::find_named(catalog.kinds, base::normalize(kind));
    if (chosen == nullptr)
        throw std::runtime_error{tr("--from: the game has no kind {}{}", base::quote(kind),
                                    base::suggest(kind, base::names_of(catalog.kinds)))};
    const std::string old_struct = pascal_case(chosen->name);
    const std::string plugin = fs::path{catalog.libraries[chosen->library].path}.stem().string();
    const NewNames kinds = new_kind_names(catalog, *chosen, plugin, name);

    const NewFiles originals = files_of_folder(host::game_data_folder() / "plugins" / plugin);
    std::set<std::string> taken;
    for (const auto& [file, bytes] : originals)
        if (host::is_source(file) || host::is_header(file))
            taken.merge(words_in(bytes));
    taken.erase(old_struct);
    const std::string struct_name = struct_name_for(name, std::move(taken));

    NewFiles files;
    for (const auto& [file, bytes] : originals) {
        const std::string stem = fs::path{file}.stem().string();
        const std::string extension = fs::path{file}.extension().string();
        if (host::is_source(file))
            files[name + stem.substr(plugin.size()) + extension] =
                rename_in(bytes, kinds, {{old_struct, struct_name}});
        else if (host::is_header(file))
            files[file] = rename_in(bytes, kinds, {{old_struct, struct_name}});
        else
            files[(kinds.contains(stem) ? kinds.at(stem) : stem) + extension] = bytes;
    }
    return files;
}

} // namespace ledgehop::cli
