#include "packs/exits.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "files/composed.hpp"
#include "level/names.hpp"

#include <algorithm>

namespace ledgehop::packs {
namespace {

/// The same for all the ways to spell one path.
std::string plain_path(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return files::composed(std::filesystem::path{name}.lexically_normal().generic_string());
}

class ExitReader {
public:
    ExitReader(const Pack& pack, base::Problems& problems) : problems_{problems} {
        for (const PackStage& stage : pack.stages) {
            indices_.try_emplace(plain_path(stage.file), files_.size());
            files_.push_back(stage.file);
        }
    }

    void read(const toml::node& exits, PackStage& stage) const {
        if (!exits.is_table())
            return problems_.error(files::place_of(exits),
                                   tr("exits must give a stage for each name, as in {}",
                                      R"({ secret = "cellar.txt" })"));
        for (const auto& [name, file] : *exits.as_table())
            if (const std::optional<std::size_t> opened = stage_opened(name.str(), file, stage))
                stage.exits.emplace(name.str(), *opened);
    }

private:
    [[nodiscard]] std::optional<std::size_t>
    stage_opened(std::string_view name, const toml::node& value, const PackStage& from) const {
        const std::string file = value.value_or(std::string{});
        const auto found = indices_.find(plain_path(file));
        std::string cause;
        if (!level::is_valid_name(name))
            cause = tr("{} cannot be an exit's name: {}", base::quote(name), level::name_rule);
        else if (!value.is_string())
            cause = tr("the exit {} must name a stage's file in quotes, not {}", base::quote(name),
                       files::show(value));
        else if (found == indices_.end())
            cause = tr("the exit {} leads to {}, which is no stage's file{}", base::quote(name),
                       base::quote(file), base::suggest_if_close(file, files_));
        else if (found->first == plain_path(from.file))
            cause = tr("the exit {} leads to its own stage", base::quote(name));
        else
            return found->second;
        problems_.error(files::place_of(value), cause);
        return std::nullopt;
    }

    base::Problems& problems_;
    std::vector<std::string> files_;
    std::map<std::string, std::size_t> indices_;
};

/// For each stage, whether it is in sight from the start, or some chain of exits leads to it.
std::vector<bool> findable_stages(const Pack& pack) {
    std::vector<bool> is_findable(pack.stages.size());
    std::vector<std::size_t> pending;
    for (std::size_t index = 0; index < pack.stages.size(); ++index)
        if (!pack.stages[index].is_hidden)
            pending.push_back(index);
    while (!pending.empty()) {
        const std::size_t index = pending.back();
        pending.pop_back();
        if (is_findable[index])
            continue;
        is_findable[index] = true;
        for (const auto& exit : pack.stages[index].exits)
            pending.push_back(exit.second);
    }
    return is_findable;
}

void check_hidden_stages(const toml::array& entries, const Pack& pack, base::Problems& problems) {
    // A faulty exit may be the one that was meant to open the stage.
    const bool are_exits_whole = !problems.failed();
    const std::vector<bool> is_findable = findable_stages(pack);
    for (std::size_t index = 0; index < pack.stages.size(); ++index) {
        const PackStage& stage = pack.stages[index];
        if (!stage.is_hidden)
            continue;
        const std::string place = files::place_of(*entries[index].as_table()->get("hidden"));
        if (index == 0)
            problems.error(place, tr("{} is hidden, so it cannot be the first stage",
                                     base::quote(stage.file)));
        else if (stage.prizes_needed > 0)
            problems.error(place, tr("{} is hidden, so an exit opens it, and it cannot need gems",
                                     base::quote(stage.file)));
        else if (!is_findable[index] && are_exits_whole)
            problems.warn(place, tr("{} is hidden, and no exit that a player can reach opens it; "
                                    "give another stage {}",
                                    base::quote(stage.file),
                                    "exits = { secret = " + files::toml_string(stage.file) + " }"));
    }
}

} // namespace

void read_exits(const toml::array& entries, Pack& pack, base::Problems& problems) {
    const ExitReader reader{pack, problems};
    for (std::size_t index = 0; index < pack.stages.size(); ++index)
        if (const toml::node* exits = entries[index].as_table()->get("exits"))
            reader.read(*exits, pack.stages[index]);
    check_hidden_stages(entries, pack, problems);
}

} // namespace ledgehop::packs
