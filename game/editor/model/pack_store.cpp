#include "editor/model/pack_store.hpp"

#include "base/messages.hpp"
#include "editor/model/map_store.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "files/toml_string.hpp"
#include "files/zipped.hpp"
#include "maps/writing/rewriting.hpp"

#include <utility>

namespace ledgehop::editor {

namespace fs = std::filesystem;

namespace {

/// Writes the starter stage as a text map, which needs no tileset and no kinds.
fs::path write_starter(const fs::path& folder) {
    fs::path map = unused_name(folder, "stage", ".txt");
    files::replace_file(map, maps::rewrite_map({map, {}, {}}, starter_stage(), {}).map);
    return map;
}

void require_folder(const packs::Pack& pack) {
    if (files::is_zip(pack.folder))
        throw base::FileError{pack.folder, "", tr("is a zip; unpack it to change it")};
}

} // namespace

PackStore::PackStore(const fs::path& place)
    : pack_{packs::read_pack(place)}, bytes_{files::read_file(pack_.file())} {}

PackStore PackStore::create(const fs::path& folder, const std::string& title) {
    if (std::error_code error; !fs::create_directories(folder, error))
        throw base::FileError{folder, "",
                              error ? tr("cannot be made: {}", error.message())
                                    : tr("exists already; choose another name")};
    const fs::path first = write_starter(folder);
    files::replace_file(folder / "pack.toml",
                        fmt::format("version = 1\nid = {}\ntitle = {}\n\n[[stage]]\nfile = {}\n",
                                    files::toml_string(packs::new_pack_id()),
                                    files::toml_string(title),
                                    files::toml_string(first.filename().string())));
    return PackStore{folder};
}

std::string PackStore::name_of(const fs::path& map) const {
    return fs::absolute(map)
        .lexically_normal()
        .lexically_relative(fs::absolute(pack_.place()).lexically_normal())
        .generic_string();
}

std::optional<std::size_t> PackStore::index_of(const fs::path& map) const {
    const std::string name = name_of(map);
    for (std::size_t index = 0; index < pack_.stages.size(); ++index)
        if (name_of(pack_.path_of(pack_.stages[index].file)) == name)
            return index;
    return std::nullopt;
}

std::vector<fs::path> PackStore::spare_maps() const {
    std::vector<fs::path> maps = maps_in(pack_.place());
    std::erase_if(maps, [&](const fs::path& map) { return index_of(map).has_value(); });
    return maps;
}

bool PackStore::refresh() {
    std::string now = files::read_file(pack_.file());
    if (now == bytes_)
        return false;
    pack_ = packs::parse_pack(files::decode_text(now, pack_.file()), pack_.file());
    bytes_ = std::move(now);
    earlier_.clear();
    later_.clear();
    return true;
}

void PackStore::write(const std::string& bytes) {
    require_folder(pack_);
    if (refresh())
        throw base::FileError{pack_.file(), "",
                              tr("was changed by another program, and has been reloaded")};
    packs::Pack changed = packs::parse_pack(files::decode_text(bytes, pack_.file()), pack_.file());
    files::replace_file(pack_.file(), bytes);
    pack_ = std::move(changed);
    bytes_ = bytes;
}

void PackStore::change(const std::function<void(packs::PackText&)>& how) {
    const std::string before = bytes_;
    const std::string old_text = files::decode(before, pack_.file()).certain_text();
    packs::PackText text{old_text, pack_.file()};
    how(text);
    if (text.text() == old_text)
        return;
    if (pack_.id.empty())
        text.set(std::nullopt, "id", new_id_);
    write(files::with_line_ends_of(before, text.text()));
    earlier_.push_back(before);
    later_.clear();
}

void PackStore::add(const fs::path& map) {
    change([&](packs::PackText& text) {
        text.add_stage(name_of(map));
        text.set(pack_.stages.size(), "theme", pack_.stages.back().theme);
    });
}

void PackStore::add_new() {
    require_folder(pack_);
    add(write_starter(pack_.place()));
}

void PackStore::redirect(std::size_t stage, const fs::path& map) {
    change([&](packs::PackText& text) {
        text.set_file(stage, name_of(map));
        text.set(stage, "title", pack_.stages.at(stage).title);
        if (pack_.stages.at(stage).former_files.empty())
            text.set(stage, "formerly", pack_.stages.at(stage).file);
    });
}

void PackStore::travel(std::vector<std::string>& from, std::vector<std::string>& to) {
    if (from.empty())
        return;
    const std::string before = bytes_;
    write(std::string{from.back()});
    from.pop_back();
    to.push_back(before);
}

std::vector<fs::path> maps_in(const fs::path& folder) {
    std::vector<fs::path> maps = files::files_in(folder);
    std::erase_if(maps, [](const fs::path& file) {
        return !maps::can_be_rewritten(file) && files::extension_of(file) != ".tmx";
    });
    return maps;
}

} // namespace ledgehop::editor
