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
    files::replace_file(maps::LevelFiles{map, {}, {}}.legend_path(), "map.tall_flags = true\n");
    files::replace_file(map, maps::rewrite_map({map, {}, {}}, starter_stage(), {}).map);
    return map;
}

void write_settings(packs::PackText& text, std::size_t stage, const maps::StageSettings& before,
                    const maps::StageSettings& after) {
    for (const maps::SettingLine& line : maps::changed_lines(before, after))
        if (line.suits_a_pack)
            text.set_toml(stage, line.key, line.value);
}

void write_places(packs::PackText& text, const std::vector<Point>& places) {
    for (std::size_t stage = 0; stage < places.size(); ++stage)
        text.set_toml(stage, "place", fmt::format("[{}, {}]", places[stage].x, places[stage].y));
}

/// Rows that wind across the middle of a world map, with each hidden stage above the road.
std::vector<Point> spread_out(const packs::Pack& pack) {
    constexpr Rect middle{80, 70, 320, 130};
    const int count = pack.number_of(pack.stages.size()) - 1;
    const int columns = std::min(count, 8);
    const int rows = (count + columns - 1) / columns;
    std::vector<Point> places;
    for (int shown = 0; const packs::PackStage& stage : pack.stages) {
        const int row = shown / columns;
        const int column = row % 2 == 0 ? shown % columns : columns - 1 - shown % columns;
        if (stage.is_hidden)
            places.push_back(
                {std::min(places.back().x + 24, 460), std::max(places.back().y - 36, 46)});
        else
            places.push_back(
                {middle.x + middle.w * column / std::max(columns - 1, 1),
                 middle.y + middle.h * (2 * row + 1) / (2 * rows) + (column % 2 == 0 ? 8 : -8)});
        shown += stage.is_hidden ? 0 : 1;
    }
    return places;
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
    if (indices_.empty())
        for (std::size_t index = 0; index < pack_.stages.size(); ++index)
            indices_.emplace(name_of(pack_.path_of(pack_.stages[index].file)), index);
    const auto found = indices_.find(name_of(map));
    return found != indices_.end() ? std::optional{found->second} : std::nullopt;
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
    indices_.clear();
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
    indices_.clear();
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

void PackStore::add(const fs::path& map, const std::function<void(packs::PackText&)>& also) {
    change([&](packs::PackText& text) {
        text.add_stage(name_of(map));
        text.set(pack_.stages.size(), "theme", pack_.stages.back().theme);
        if (also)
            also(text);
    });
}

void PackStore::add_new(const std::function<void(packs::PackText&)>& also) {
    require_folder(pack_);
    add(write_starter(pack_.place()), also);
}

void PackStore::add_copy(const fs::path& map, const level::Catalog& catalog, paint::Art& art) {
    require_folder(pack_);
    MapStore store{{map, {}, {}}, catalog};
    store.map().problems.throw_if_failed();
    const fs::path namesake = pack_.place() / map.filename();
    const fs::path copy = has_namesake(namesake) ? unused_name(pack_.place(), map.stem().string(),
                                                               map.extension().string())
                                                 : namesake;
    const Document original{store.contents()};
    store.save_as(copy, &pack_, original.contents(), art);
    if (const fs::path route = packs::replay_in(map.parent_path(), map); files::is_file(route)) {
        files::make_folder(pack_.replay_of(copy).parent_path());
        files::replace_file(pack_.replay_of(copy), files::read_file(route));
    }
    change([&](packs::PackText& text) {
        text.add_stage(name_of(copy));
        write_settings(text, pack_.stages.size(), {}, original.settings());
    });
}

void PackStore::set_settings(std::size_t stage, const maps::StageSettings& before,
                             const maps::StageSettings& after) {
    if (std::ranges::any_of(maps::changed_lines(before, after), &maps::SettingLine::suits_a_pack))
        change([&](packs::PackText& text) { write_settings(text, stage, before, after); });
}

void PackStore::set_chart(const fs::path& picture) {
    require_folder(pack_);
    const std::string bytes = files::read_file(picture);
    // Another picture's file stays as it is, since an undo may bring that picture back.
    fs::path copy = pack_.place() / "chart.png";
    for (int number = 2; files::is_file(copy) && files::read_file(copy) != bytes; ++number)
        copy.replace_filename(fmt::format("chart-{}.png", number));
    files::replace_file(maps::require_inside(pack_.place(), copy), bytes);
    change([&](packs::PackText& text) {
        text.set(std::nullopt, "chart", name_of(copy));
        if (!text.has_stage_key("place"))
            write_places(text, spread_out(pack_));
    });
}

void PackStore::set_places(const std::vector<Point>& places) {
    change([&](packs::PackText& text) { write_places(text, places); });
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
