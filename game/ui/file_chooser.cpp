#include "ui/file_chooser.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/utf8.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "ui/cards.hpp"
#include "ui/dialog_screen.hpp"
#include "ui/prompt.hpp"

#include <boost/algorithm/string/trim.hpp>

namespace ledgehop::ui {
namespace {

namespace fs = std::filesystem;

class FileScreen : public DialogScreen, public std::enable_shared_from_this<FileScreen> {
public:
    FileScreen(ScreenContext& ui, FileChooser chooser)
        : DialogScreen{ui}, chooser_{std::move(chooser)} {
        enter(chooser_.places.empty() ? fs::current_path() : chooser_.places.front());
    }

    [[nodiscard]] std::string name() const override { return "files"; }

private:
    [[nodiscard]] bool is_saving() const { return !chooser_.new_name.empty(); }

    void enter(const fs::path& folder) {
        folder_ = (fs::absolute(folder) / "").lexically_normal().parent_path();
        first_row_ = 0;
        entries_ = files::files_in(folder_);
        std::erase_if(entries_, [this](const fs::path& file) {
            return std::ranges::count(chooser_.extensions, files::extension_of(file)) == 0;
        });
        file_count_ = entries_.size();
        std::ranges::copy(files::folders_in(folder_), std::back_inserter(entries_));
    }

    void accept(const fs::path& path) {
        const std::shared_ptr<FileScreen> self = shared_from_this();
        ui_.screens.pop();
        if (!ui_.notices.try_or_warn([&] { chooser_.accept(path); }))
            ui_.screens.push(self);
    }

    void open(const fs::path& path) {
        std::error_code missing;
        if (!fs::is_directory(path, missing) ||
            (!chooser_.folder_marker.empty() && fs::exists(path / chooser_.folder_marker, missing)))
            accept(path);
        else
            enter(path);
    }

    void ask_for_path() {
        open_prompt(ui_, {tr("Go to"), tr("Type the path of a folder or a file."), folder_.string(),
                          [this](const std::string& typed) {
                              // A file manager copies a path in quotes.
                              const fs::path path =
                                  folder_ / boost::trim_copy_if(typed, boost::is_any_of("\" "));
                              if (std::error_code missing;
                                  !fs::exists(is_saving() ? path.parent_path() : path, missing))
                                  throw base::FileError{path, "", tr("there is no such file")};
                              open(path);
                          }});
    }

    void ask_for_name() {
        open_prompt(ui_, {tr("File name"), "", chooser_.new_name, [this](const std::string& typed) {
                              fs::path file = fs::path{boost::trim_copy(typed)}.filename();
                              if (file.empty())
                                  throw std::runtime_error{tr("give it a name")};
                              if (files::extension_of(file) != chooser_.extensions.front())
                                  file += chooser_.extensions.front();
                              chooser_.new_name = file.string();
                          }});
    }

    [[nodiscard]] Card card_at(std::size_t index) {
        const fs::path& path = entries_[index];
        const std::string label = base::valid_utf8(path.filename().string());
        return {index < file_count_ ? label : label + "/", [this, path] { open(path); },
                base::valid_utf8(path.string())};
    }

    void compose(Widgets& widgets) override {
        constexpr Rect box{28, 20, 904, 450};
        constexpr int room = box.w - 24;
        widgets.panel(box);
        if (Point foot{box.x + 12, box.bottom() - 28}; is_saving()) {
            widgets.button(
                foot, {tr("Save here"), [this] { accept(folder_ / chooser_.new_name); }, "", true},
                120);
            widgets.button(
                foot, {chooser_.new_name, [this] { ask_for_name(); }, tr("Change the file's name")},
                300);
        }
        const Rect list{box.x + 12, box.y + 92, room, box.h - 128};
        compose_cards(widgets, list, text_card, first_row_, entries_.size(),
                      [this](std::size_t index) { return card_at(index); });
        if (entries_.empty() && !is_saving())
            widgets.text(tr("Nothing here can be opened."), {list.x, list.y}, room,
                         paint::color::steel);

        widgets.heading(chooser_.heading, {box.x + 12, box.y + 8}, room - 90);
        Point position{box.x + 12, box.y + 40};
        for (const fs::path& place : chooser_.places)
            widgets.button(position,
                           {base::valid_utf8(place.filename().string()),
                            [this, place] { enter(place); }, place.string(), place == folder_});
        position = {box.x + 12, position.y + Widgets::row_height + 4};
        widgets.button(position, {tr("Folder above"), [this] { enter(folder_.parent_path()); }},
                       96);
        widgets.button(position,
                       {base::valid_utf8(folder_.string()), [this] { ask_for_path(); },
                        tr("Type the path of a folder or a file.")},
                       room - 101);
        position = {box.right() - 94, box.y + 10};
        widgets.button(position, close_button(tr("Cancel")), 80);
    }

    FileChooser chooser_;
    fs::path folder_;
    std::vector<fs::path> entries_; ///< The files, and then the folders.
    std::size_t file_count_ = 0;
};

} // namespace

void open_file_chooser(ScreenContext& ui, FileChooser chooser) {
    if (ui.front_end.choose_file)
        return ui.front_end.choose_file(chooser);
    ui.screens.push(std::make_shared<FileScreen>(ui, std::move(chooser)));
}

} // namespace ledgehop::ui
