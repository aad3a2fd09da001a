#include "app/sharing.hpp"

#include "app/play/ghost.hpp"
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "ui/prompt.hpp"

#include <algorithm>

namespace ledgehop::app {
namespace {

/// What a link calls the pack. Empty for an old pack without an id.
std::string name_in_links(const ListedPack& listed) {
    return listed.is_bundled() ? listed.id : listed.pack.id;
}

StageChoice choose_named_stage(const Launch& launch, const links::Link& link) {
    const auto listed = std::ranges::find_if(launch.packs, [&](const ListedPack& each) {
        return name_in_links(each) == link.pack &&
               (!link.pack.empty() || each.pack.title == link.pack_title);
    });
    if (listed == launch.packs.end())
        throw std::runtime_error{tr("this link is to a stage of the pack {}; install that first",
                                    base::quote(link.pack_title))};
    const std::vector<packs::PackStage>& stages = listed->pack.stages;
    const auto stage = std::ranges::find_if(stages, [&](const packs::PackStage& each) {
        return each.file == link.stage || std::ranges::count(each.former_files, link.stage) > 0;
    });
    if (stage == stages.end())
        throw std::runtime_error{
            tr("this link is to the stage {}, which your version of {} does not have",
               base::quote(link.stage), base::quote(listed->pack.title))};
    return {listed->pack.files_of(*stage, {}), stage->title};
}

/// The link names the stage, if whoever opens it will have the stage's pack or must get the pack
/// for its kinds. Otherwise the link holds the stage. Throws std::runtime_error.
links::StageLink link_to(const Launch& launch, const StageChoice& stage, const level::Level& level,
                         const maps::MapLook& look) {
    const maps::LevelFiles& files = stage.files;
    if (stage.link) {
        links::StageLink same{stage.link->texts};
        same.link.ghost.clear();
        return same;
    }
    if (const ListedPack* listed = stage.pack;
        listed != nullptr && files.tunings.empty() && files.legend.empty() && files.start.empty()) {
        const bool is_at_the_site =
            listed->is_bundled() || (launch.is_published && listed == launch.packs.data());
        links::StageLink named{{.pack = name_in_links(*listed),
                                .pack_title = listed->pack.title,
                                .stage = listed->pack.stages.at(stage.index).file}};
        if (!is_at_the_site)
            named.warnings = {
                tr("whoever opens the link needs the pack {}", base::quote(listed->pack.title))};
        if (is_at_the_site || links::own_kind_in(level))
            return named;
    }
    return links::link_to(level, look, stage.title, stage.medal_seconds);
}

} // namespace

StageChoice choose_link(const GameData& data, std::string_view address) {
    const links::Link link = links::parse_link(address);
    OpenedLink opened{link, links::ghost_of(link)};
    StageChoice choice;
    if (link.stage.empty()) {
        opened.stage = std::make_unique<links::LinkedStage>(link, data.registry.plugins().catalog);
        const std::string& title = opened.stage->title();
        choice = {opened.stage->files(), title.empty() ? tr("A shared stage") : title};
    } else {
        choice = choose_named_stage(data.launch, link);
    }
    choice.link = std::make_shared<const OpenedLink>(std::move(opened));
    return choice;
}

void share_run(ui::ScreenContext& ui, GameData& data, const StageChoice& stage,
               const session::Attempt& attempt, const maps::MapLook& look) {
    ui.notices.try_or_warn([&] {
        links::StageLink made = link_to(data.launch, stage, attempt.level(), look);
        if (attempt.world().is_co_op)
            made.warnings.push_back(tr("this run has two players, so the link has no ghost"));
        else if (trace_ghost(attempt.game(), attempt.inputs(), {.endless_lives = true}).empty())
            made.warnings.push_back(
                tr("this run would not clear the stage without help, so the link has no ghost"));
        else
            links::add_ghost(made.link, attempt.inputs());
        offer_link(ui, data, made);
    });
}

void offer_link(ui::ScreenContext& ui, GameData& data, const links::StageLink& made) {
    const std::string& site =
        data.launch.site.empty() ? data.profile.settings.site : data.launch.site;
    if (site.empty())
        return ask_for_site(ui, data.profile, [&ui, &data, made] { offer_link(ui, data, made); });
    const std::string address = links::format_link(made.link, links::site_address(site));
    ui.notices.warn_all(made.warnings);
    if (ui.front_end.offer_link)
        ui.front_end.offer_link(address);
}

void ask_for_site(ui::ScreenContext& ui, saves::Profile& profile, std::function<void()> then) {
    ui::open_prompt(ui, {tr("The site for links"),
                         tr("Type the address at which you play Ledgehop in a browser. Your links "
                            "will open there, and in the desktop game too."),
                         profile.settings.site,
                         [&profile, then = std::move(then)](const std::string& typed) {
                             profile.settings.site = links::site_address(typed);
                             profile.save_settings();
                             if (then)
                                 then();
                         }});
}

void ask_for_link(ui::ScreenContext& ui, Router& router, const GameData& data) {
    ui::open_prompt(ui, {tr("Open a link"), tr("Paste the link with Ctrl+V."), "",
                         [&router, &data](const std::string& pasted) {
                             router.start_stage(choose_link(data, pasted));
                         }});
}

} // namespace ledgehop::app
