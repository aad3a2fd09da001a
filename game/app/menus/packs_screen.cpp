#include "app/menus/packs_screen.hpp"

#include "app/menus/thumbnails.hpp"
#include "app/sharing.hpp"
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "check/pack_check.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "ui/dialog_screen.hpp"
#include "ui/file_chooser.hpp"
#include "ui/geometry.hpp"
#include "ui/questions.hpp"

namespace ledgehop::app {
namespace {

namespace fs = std::filesystem;

class PacksScreen : public ui::DialogScreen {
public:
    PacksScreen(ui::ScreenContext& ui, Router& router, GameData& data)
        : DialogScreen{ui}, router_{router}, data_{data} {
        reload();
    }

    [[nodiscard]] std::string name() const override { return "packs"; }

    void tick(bool on_top) override {
        DialogScreen::tick(on_top);
        thumbnails_->tick();
    }

    /// Returns the installed zip.
    fs::path install(const packs::Pack& zipped, packs::Replace replace) {
        files::make_folder(data_.launch.packs_folder());
        for (const base::Problem& warning : check::require_installable(zipped, data_.registry))
            ui_.notices.warn(warning.message);
        const packs::Installation done = data_.profile.install(zipped, replace);
        const std::string title = base::quote(zipped.title);
        if (!done.previous.empty()) {
            take_back_ = [this, previous = done.previous] {
                data_.profile.install(packs::read_pack(previous),
                                      packs::Replace::same_title_or_name);
            };
            ui_.notices.tell(tr("Updated {}. Your progress carries over.", title));
        } else if (done.earlier && done.earlier->folder == done.file) {
            ui_.notices.tell(tr("{} is up to date", title));
        } else {
            take_back_ = [this, file = done.file] { packs::move_pack(file, removed_folder()); };
            ui_.notices.tell(tr("Installed {}", title));
        }
        reload();
        show_card_of(done.file);
        return done.file;
    }

private:
    void close() override { router_.show_title(); }

    void undo(bool back) override {
        if (!back || !take_back_)
            return;
        std::exchange(take_back_, {})();
        reload();
    }

    void reload() {
        data_.reload_packs(ui_.notices);
        thumbnails_ = std::make_unique<Thumbnails>(data_);
    }

    [[nodiscard]] fs::path removed_folder() const {
        return data_.launch.data_folder / "removed-packs";
    }

    void choose_zip(const std::string& heading, std::function<void(const packs::Pack&)> accept) {
        ui::open_file_chooser(ui_,
                              {heading,
                               data_.launch.visible_folders,
                               {".zip"},
                               [accept = std::move(accept)](const fs::path& zip) {
                                   if (!files::is_zip(zip))
                                       throw base::FileError{zip, "", tr("is not a .zip file")};
                                   accept(packs::read_pack(zip));
                               }});
    }

    void show_card_of(const fs::path& place) {
        if (const ListedPack* listed = data_.listed_at(place))
            first_row_ = static_cast<int>(listed - data_.launch.packs.data()) /
                         (ui::screen.w / ui::stage_card.whole.w);
    }

    void update(const packs::PackIdentity& installed, const packs::Pack& zipped) {
        const auto installing = [this, zipped](packs::Replace replace) {
            return [this, zipped, replace] { install(zipped, replace); };
        };
        if (packs::is_same_pack(installed, zipped.identity()))
            return installing(packs::Replace::same_pack)();
        ui::Question question{"another pack",
                              tr("Another pack"),
                              tr("That zip holds {}, which is not marked as a version of {}.",
                                 base::quote(zipped.title), base::quote(installed.title)),
                              {{tr("Install it too"), installing(packs::Replace::same_pack)}}};
        if (zipped.title == installed.title)
            question.answers.push_back(
                {tr("Update with it anyway"), installing(packs::Replace::same_title_or_name)});
        ui::ask(ui_, question);
    }

    void ask_to_remove(const fs::path& place, const std::string& title) {
        const auto remove = [this, place, title] {
            const fs::path moved = packs::move_pack(place, removed_folder());
            take_back_ = [this, moved] { packs::move_pack(moved, data_.launch.packs_folder()); };
            ui_.notices.tell(tr("Removed {}. It is now in {}", base::quote(title), moved.string()));
            reload();
        };
        ui::ask(ui_, {"remove pack",
                      tr("Remove it?"),
                      tr("Your progress in {} is kept, and comes back if you install it again.",
                         base::quote(title)),
                      {{tr("Remove"), remove}}});
    }

    [[nodiscard]] ui::Card card_of(const ListedPack& listed) {
        const packs::Pack& pack = listed.pack;
        ui::Card card{listed.shown_title(),
                      [this, &listed] { router_.show_stage_select(listed, std::nullopt); },
                      listed.translations.of(pack.description),
                      false,
                      thumbnails_->drawer(pack.place()),
                      pack.author.empty() ? "" : tr("by {}", pack.author)};
        if (!listed.is_installed)
            return card;
        if (files::is_zip(pack.place()))
            card.buttons.push_back({tr("Update"), [this, identity = pack.identity()] {
                                        choose_zip(
                                            tr("Update from a file"),
                                            std::bind_front(&PacksScreen::update, this, identity));
                                    }});
        card.buttons.push_back({tr("Remove"), [this, &listed] {
                                    ask_to_remove(listed.pack.place(), listed.shown_title());
                                }});
        return card;
    }

    void compose(ui::Widgets& widgets) override {
        const std::vector<ListedPack>& packs = data_.launch.packs;
        widgets.panel(ui::whole_screen);
        ui::compose_cards(widgets, ui::stage_cards_area, ui::stage_card, first_row_, packs.size(),
                          [&](std::size_t index) { return card_of(packs[index]); });
        widgets.heading(tr("Packs"), {24, 8}, 200);
        Point position{252, 10};
        widgets.button(position, {tr("Install from a file..."), [this] {
                                      choose_zip(tr("Install from a file"),
                                                 [this](const packs::Pack& zipped) {
                                                     install(zipped, packs::Replace::same_pack);
                                                 });
                                  }});
        widgets.button(position,
                       {tr("Open a link") + "...", [this] { ask_for_link(ui_, router_, data_); }});
        widgets.button(position,
                       {tr("Undo (Ctrl+Z)"),
                        take_back_ ? ui::Callback{[this] { undo(true); }} : ui::Callback{}});
        widgets.button(position, close_button(tr("Back")));
    }

    Router& router_;
    GameData& data_;
    std::unique_ptr<Thumbnails> thumbnails_;
    ui::Callback take_back_; ///< Undoes the last change, if there has been one.
};

} // namespace

void open_packs_screen(ui::ScreenContext& ui, Router& router, GameData& data) {
    ui.screens.go_to(std::make_shared<PacksScreen>(ui, router, data));
}

void install_pack(ui::ScreenContext& ui, Router& router, GameData& data, const fs::path& zip) {
    const packs::Pack zipped = packs::read_pack(zip);
    ui.screens.clear(); // The open screens may refer to a pack, and the list is about to change.
    const auto screen = std::make_shared<PacksScreen>(ui, router, data);
    ui.screens.go_to(screen);
    if (const ListedPack* listed =
            data.listed_at(screen->install(zipped, packs::Replace::same_pack)))
        router.show_stage_select(*listed, std::nullopt);
}

} // namespace ledgehop::app
