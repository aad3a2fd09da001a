#include "editor/screens/pack/pack_fields.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "editor/model/typed_numbers.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "files/toml_string.hpp"
#include "files/zipped.hpp"
#include "maps/tuning_file.hpp"
#include "ui/cards.hpp"
#include "ui/prompt.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace ledgehop::editor {
namespace {

ui::Button value_button(const std::string& value, ui::Callback action, const std::string& tip) {
    return {value.empty() ? tr("(none)") : value, std::move(action), tip, false, value.empty()};
}

ui::Button typed_button(EditorSession& session, const std::string& label, const std::string& value,
                        const std::string& tip,
                        const std::function<void(const std::string&)>& accept) {
    return value_button(
        value,
        [=, &ui = session.ui] {
            ui::open_prompt(ui, {label, tip, value, accept});
        },
        tip);
}

} // namespace

void change_pack(EditorSession& session, const std::function<void(PackStore&)>& how) {
    how(*session.pack);
    session.reload_files();
}

void edit_pack_text(EditorSession& session, const std::function<void(packs::PackText&)>& how) {
    change_pack(session, [&](PackStore& store) { store.change(how); });
}

void undo_pack_change(EditorSession& session, bool back) {
    change_pack(session, [back](PackStore& store) { back ? store.undo() : store.redo(); });
}

void PackField::set(const std::optional<std::string>& value) const {
    edit_pack_text(session, [&](packs::PackText& pack) { pack.set_toml(stage, key, value); });
}

void PackField::set_list(const std::vector<std::string>& texts) const {
    constexpr std::size_t longest_line = 80;
    std::string toml = "[" + base::joined(texts, ", ", files::toml_string) + "]";
    if (toml.size() > longest_line)
        toml = "[\n    " + base::joined(texts, ",\n    ", files::toml_string) + ",\n]";
    set(texts.empty() ? std::nullopt : std::optional{toml});
}

ui::Button PackField::text(const std::string& label, const std::string& value,
                           const std::string& tip) const {
    return typed_button(session, label, value, tip, [field = *this](const std::string& typed) {
        field.set(typed.empty() ? std::nullopt : std::optional{files::toml_string(typed)});
    });
}

ui::Button PackField::list(const std::string& label, const std::vector<std::string>& value,
                           const std::string& tip) const {
    return typed_button(
        session, label, base::joined(value), tip, [field = *this](const std::string& typed) {
            const std::string plain = boost::replace_all_copy(typed, "、", ",");
            std::vector<std::string> texts;
            for (std::string_view rest = plain; !rest.empty();)
                texts.push_back(boost::trim_copy(std::string{base::take_until(rest, ',')}));
            std::erase(texts, "");
            field.set_list(texts);
        });
}

ui::Button PackField::count(const std::string& label, int value, const std::string& tip) const {
    return typed_button(session, label, value > 0 ? std::to_string(value) : "", tip,
                        [field = *this](const std::string& typed) {
                            const std::optional<std::vector<int>> numbers =
                                parse_typed_numbers(typed);
                            if (!numbers || numbers->size() > 1)
                                throw std::runtime_error{tr("type a whole number")};
                            field.set(numbers->empty() || numbers->front() == 0
                                          ? std::nullopt
                                          : std::optional{std::to_string(numbers->front())});
                        });
}

ui::Button PackField::flag(bool value, const std::string& tip) const {
    return {value ? tr("On") : tr("Off"),
            [field = *this, value] {
                field.set(value ? std::nullopt : std::optional<std::string>{"true"});
            },
            tip};
}

ui::Button PackField::file(const std::string& label, const std::string& value,
                           const std::string& tip,
                           const std::function<void(const std::filesystem::path&)>& suits) const {
    const auto choose = [field = *this, label, suits] {
        ui::Chooser chooser{"choices", label, ui::text_card, {{tr("(none)"), [field] {
                                                                   field.set(std::nullopt);
                                                               }}}};
        for (const std::filesystem::path& path :
             files::files_in(field.session.pack->pack().place())) {
            if (files::extension_of(path) != ".toml")
                continue;
            try {
                suits(path);
                const std::string name = path.filename().string();
                chooser.cards.push_back(
                    {name, [field, name] { field.set(files::toml_string(name)); }});
            } catch (const base::FileError&) {
                // The file is of another sort.
            }
        }
        ui::open_chooser(field.session.ui, chooser);
    };
    return value_button(value, choose, tip);
}

ui::Button PackField::tuning_file(const std::string& value, const std::string& tip) const {
    return file(tr("Physics"), value, tip,
                [&catalog = session.catalog()](const std::filesystem::path& path) {
                    static_cast<void>(maps::parse_tuning(files::read_text(path), path, catalog));
                });
}

} // namespace ledgehop::editor
