#include "paint/art.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "files/encoding.hpp"
#include "files/zipped.hpp"
#include "paint/decoration/piece_sheets.hpp"
#include "paint/images/png.hpp"
#include "paint/plugin_sheet.hpp"

#include <stdexcept>

namespace ledgehop::paint {
namespace {

namespace fs = std::filesystem;

constexpr Size tile_frame{16, 16};
constexpr Size backdrop_size{480, 270};

BackdropLayer flat_in(const Image& atlas, Rect picture) {
    const auto is_all = [&](int row, std::uint8_t alpha) {
        for (int x = picture.x; x < picture.right(); ++x)
            if (atlas[{x, picture.y + row}].alpha != alpha)
                return false;
        return true;
    };
    BackdropLayer flat{picture, 0, picture.h};
    while (flat.first_inked_row < picture.h && is_all(flat.first_inked_row, 0))
        ++flat.first_inked_row;
    while (flat.first_solid_row > 0 && is_all(flat.first_solid_row - 1, 255))
        --flat.first_solid_row;
    return flat;
}

std::string layout_of(Size frame, Size grid) {
    return grid == Size{1, 1}
               ? tr("one picture")
               : tr("{0} x {1} cells of {2} x {3}", grid.w, grid.h, frame.w, frame.h);
}

std::runtime_error no_room_for(const std::string& name) {
    return std::runtime_error{
        tr("{}: there is no room left for it among the loaded pictures", name)};
}

} // namespace

fs::path font_file_beside(const fs::path& assets) {
    return assets.parent_path() / "fonts/b12.pcf.gz";
}

Art::Art(fs::path assets)
    : assets_{std::move(assets)}, heroes_{load("heroes", {16, 24}, {pose::count, Outfit::colors})},
      hats_{load("hats", {24, 36}, {pose::count, Outfit::hats})},
      shop_{load("shop", {160, 144}, {2, 1})}, props_{load("props", tile_frame, {8, 6})},
      rewards_{load("rewards", {32, 40}, {9, 1})}, bits_{load("bits", {8, 8}, {12, 1})},
      stall_{load("stall", {20, 20}).area}, logo_{load("logo", {240, 60}).area},
      font_{atlas_, load("font", Font::cell, {16, 6}), font_file_beside(assets_)},
      own_rows_{atlas_.filled()} {}

Sheet Art::load(const std::string& name, Size frame, Size grid) {
    const fs::path file = assets_ / "images" / (name + ".png");
    return {add(load_png(file), file.string(), {frame.w * grid.w, frame.h * grid.h},
                layout_of(frame, grid)),
            frame};
}

Rect Art::add(const Image& image, const std::string& name, Size size, const std::string& layout) {
    if (const Size found = image.size(); found != size)
        throw std::runtime_error{tr("{}: is {} x {} px, but must be {} x {}: {}", name, found.w,
                                    found.h, size.w, size.h, layout)};
    return add(image, name);
}

Rect Art::add(const Image& image, const std::string& name) {
    if (const std::optional<Rect> place = atlas_.add(image))
        return *place;
    throw no_room_for(name);
}

void Art::require_theme(const maps::MapLook& look) const {
    if (const std::optional<std::string> problem = maps::theme_problem(look, assets_))
        throw std::runtime_error{(assets_ / "themes").string() + ": " + *problem};
}

Theme Art::theme(const maps::MapLook& look) {
    const std::optional<fs::path> own = look.own_theme();
    const fs::path folder = own.value_or(assets_ / "themes" / look.theme);
    std::string key = folder.string();
    if (own)
        for (const fs::path& file : maps::theme_files(folder))
            key += " " + std::to_string(files::stamp_of_holder(file).changed_ns);
    if (const auto found = themes_.find(key); found != themes_.end())
        return found->second;
    require_theme(look);
    // The game's own files are read from outside the pack.
    return themes_.emplace(key, load_theme(own ? look : maps::MapLook{}, folder)).first->second;
}

Theme Art::load_theme(const maps::MapLook& look, const fs::path& folder) {
    const auto picture = [&](std::size_t index, Size size, const std::string& layout) {
        const fs::path file = folder / maps::theme_pictures.at(index);
        return add(decode_png(look.read(file), file.string()), file.string(), size, layout);
    };
    const fs::path settings_file = folder / maps::theme_settings;
    const maps::ThemeFile settings =
        files::is_file(settings_file)
            ? maps::parse_theme_file(
                  files::decode(look.read(settings_file), settings_file).certain_text(),
                  settings_file)
            : maps::ThemeFile{};
    Theme theme{{picture(0, {256, 96}, layout_of(tile_frame, {16, 6})), tile_frame},
                {},
                settings.is_indoors};
    for (std::size_t depth = 0; depth < theme.backdrop.size(); ++depth) {
        const Rect layer = picture(depth + 1, backdrop_size, tr("one screen"));
        theme.backdrop.at(depth) = flat_in(atlas_.image(), layer);
    }
    for (const maps::BackdropSprite& sprite : settings.sprites) {
        const fs::path file = folder / maps::theme_sprites / fs::path{sprite.picture}.filename();
        theme.sprites.emplace_back(sprite, piece(maps::describe_piece_file(file),
                                                 maps::DecorLayer::behind, look.read(file)));
    }
    return theme;
}

Sheet Art::piece(const maps::PieceFile& file, maps::DecorLayer layer, std::string bytes) {
    const level::Asset picture{file.name, std::move(bytes)};
    require_piece_size(file, layer, declared_size(picture));
    const Rect place = sheet(picture, file.file.string());
    return {place, {place.w / file.frames, place.h}};
}

Theme Art::theme_or_default(const maps::MapLook& look) {
    const Theme fallback = theme({}); // Loaded first, while the atlas surely has room.
    try {
        return theme(look);
    } catch (const std::runtime_error&) {
        return fallback;
    }
}

Rect Art::chart(const maps::MapLook& look, const std::string& name) {
    const fs::path file = look.home / name;
    const std::string bytes = look.read(file);
    const std::uint64_t key = base::Hasher{}.add("chart").add(bytes).value();
    if (!embedded_.contains(key))
        embedded_.emplace(key, add(decode_png(bytes, file.string()), file.string(), backdrop_size,
                                   tr("one screen")));
    return embedded_.at(key);
}

void Art::make_room() {
    if (atlas_.filled() > Atlas::largest.h / 2)
        forget_loaded();
}

void Art::make_room_for(const level::Catalog& catalog) {
    constexpr int theme_rows = 1024; // With some to spare for glyphs.
    std::int64_t rows = theme_rows;
    for (const level::LibraryInfo& library : catalog.libraries)
        for (const level::Asset& asset : library.assets)
            rows += declared_size(asset).h + 1;
    if (atlas_.filled() + rows > Atlas::largest.h)
        forget_loaded();
}

void Art::forget_loaded() {
    atlas_.forget_from(own_rows_);
    font_.forget_file_glyphs();
    themes_.clear();
    embedded_.clear();
    bad_sheets_.clear();
}

Rect Art::sheet(const level::Asset& asset, const std::string& name) {
    const std::uint64_t key = base::Hasher{}.add(asset.bytes).value();
    if (const auto found = embedded_.find(key); found != embedded_.end())
        return found->second;
    if (const auto found = bad_sheets_.find(key); found != bad_sheets_.end())
        throw std::runtime_error{found->second};
    if (!atlas_.has_room_for(declared_size(asset)))
        throw no_room_for(name);
    try {
        return embedded_.emplace(key, add(decode_png(asset.bytes, name), name)).first->second;
    } catch (const std::runtime_error& error) {
        bad_sheets_.emplace(key, error.what());
        throw;
    }
}

} // namespace ledgehop::paint
