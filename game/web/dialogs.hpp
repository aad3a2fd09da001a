#pragma once

#include "app/app.hpp"
#include "ui/file_chooser.hpp"
#include "ui/prompt.hpp"
#include "web/script.hpp"

namespace ledgehop::web {

/// Gives the screens the browser's dialogs, through site/dialogs.js. Only those can reach the
/// user's files, the clipboard, an input method and a phone's keyboard.
class Dialogs {
public:
    /// `app` must outlive this.
    explicit Dialogs(app::App& app);
    Dialogs(const Dialogs&) = delete;
    Dialogs& operator=(const Dialogs&) = delete;

    /// While a dialog is open, the keys and the pointer are its own.
    [[nodiscard]] bool is_open() const;

private:
    void choose_file(const ui::FileChooser& chooser);
    void prompt(const ui::Prompt& prompt, const std::string& refusal = "");
    void offer_link(const std::string& link);
    /// `on_answer` gets the typed text or the chosen file. It is dropped if the screen that asked
    /// has been left by then.
    void expect_answer(std::function<void(const std::string&)> on_answer);

    app::App& app_;
    val dialogs_;
    std::function<void(const std::string&)> on_answer_;
    std::weak_ptr<ui::Screen> asker_;
};

} // namespace ledgehop::web
