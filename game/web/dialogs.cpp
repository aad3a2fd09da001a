#include "web/dialogs.hpp"

#include "base/messages.hpp"
#include "os/folders.hpp"

namespace ledgehop::web {
namespace {

val texts_of(std::initializer_list<std::pair<const char*, std::string>> fields) {
    val texts = val::object();
    for (const auto& [name, text] : fields)
        texts.set(name, text);
    return texts;
}

std::filesystem::path unused_folder_in(const std::filesystem::path& parent) {
    int number = 1;
    while (std::filesystem::exists(parent / std::to_string(number)))
        ++number;
    return parent / std::to_string(number);
}

} // namespace

Dialogs::Dialogs(app::App& app) : app_{app}, dialogs_{page()["dialogs"]} {
    ui::FrontEnd& front_end = app.ui().front_end;
    front_end.choose_file = std::bind_front(&Dialogs::choose_file, this);
    front_end.prompt = [this](const ui::Prompt& asked) { prompt(asked); };
    front_end.offer_link = std::bind_front(&Dialogs::offer_link, this);
    dialogs_.set("onAnswer", function_for([this](const val& answer) {
                     const auto on_answer = std::exchange(on_answer_, {});
                     if (on_answer && asker_.lock() == app_.ui().screens.top())
                         app_.ui().notices.try_or_warn([&] { on_answer(text_of(answer)); });
                 }));
    dialogs_.set("onDrop",
                 function_for([this](const val& file) { app_.open_dropped_file(text_of(file)); }));
    dialogs_.set("onRefusal", function_for([this](const val& name) {
                     app_.ui().notices.warn(tr(
                         "{}: is a folder, or is larger than the limit of 64 MiB", text_of(name)));
                 }));
}

bool Dialogs::is_open() const {
    return element("dialog")["open"].as<bool>();
}

void Dialogs::expect_answer(std::function<void(const std::string&)> on_answer) {
    app_.ui().controls.release_all(); // The dialog will get the releases.
    on_answer_ = std::move(on_answer);
    asker_ = app_.ui().screens.top();
}

void Dialogs::choose_file(const ui::FileChooser& chooser) {
    if (!chooser.new_name.empty()) {
        app_.ui().notices.try_or_warn(
            [&] { chooser.accept(os::visible_folders().front() / chooser.new_name); });
        return;
    }
    expect_answer(chooser.accept);
    const std::string kept_in =
        chooser.stays_in_use ? unused_folder_in(os::user_data_folder() / "opened").string() : "";
    dialogs_.call<void>("chooseFile", val::array(chooser.extensions), kept_in);
}

void Dialogs::prompt(const ui::Prompt& prompt, const std::string& refusal) {
    expect_answer([this, prompt](const std::string& typed) {
        try {
            prompt.accept(typed);
        } catch (const std::runtime_error& error) {
            this->prompt({prompt.heading, prompt.hint, typed, prompt.accept}, error.what());
        }
    });
    dialogs_.call<void>("ask", texts_of({{"heading", prompt.heading},
                                         {"hint", refusal.empty() ? prompt.hint : refusal},
                                         {"text", prompt.text},
                                         {"accept", tr("OK (Enter)")},
                                         {"cancel", tr("Cancel (Esc)")}}));
}

void Dialogs::offer_link(const std::string& link) {
    expect_answer({});
    window()["history"].call<void>("replaceState", val::null(), val{""},
                                   link.substr(link.find('#')));
    dialogs_.call<void>(
        "offerText",
        texts_of(
            {{"heading", tr("Share")},
             {"hint",
              tr("Send this link to anyone. It has {} characters, and no server keeps any of it.",
                 link.size())},
             {"text", link},
             {"accept", tr("Copy")},
             {"cancel", tr("Close (Esc)")}}));
}

} // namespace ledgehop::web
