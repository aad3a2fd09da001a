#include "paint/art.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "paint/plugin_sheet.hpp"
#include "paint/png.hpp"

#include <stdexcept>

namespace ledgehop::paint {
namespace {

namespace fs = std::filesystem;

constexpr Size tile_frame{16, 16};
constexpr Size backdrop_size{480, 270};

} // namespace

Art::Art(fs::path assets)
    : assets_{std::move(assets)},
      hero_{load("images/hero.png", {224, 24}, tr("14 frames of 16 x 24 in a row")), {16, 24}},
      props_{load("images/props.png", {128, 80}, tr("8 x 5 cells of 16 x 16")), tile_frame},
      logo_{load("images/logo.png", {240, 60}, tr("one picture"))},
      font_{atlas_,
            {load("images/font.png", {128, 72}, tr("16 x 6 cells of 8 x 12")), Font::cell}} {}

Rect Art::load(const fs::path& name, Size size, const std::string& layout) {
    const fs::path file = assets_ / name;
    const Image image = load_png(file);
    if (const Size found = image.size(); found != size)
        throw std::runtime_error{tr("{}: is {} x {} px, but must be {} x {}: {}", file.string(),
                                    found.w, found.h, size.w, size.h, layout)};
    return add(image, file.string());
}

Rect Art::add(const Image& image, const std::string& name) {
    if (const std::optional<Rect> place = atlas_.add(image))
        return *place;
    throw std::runtime_error{
        tr("{}: there is no room left for it among the loaded pictures", name)};
}

const Theme& Art::theme(const std::string& name) {
    if (const auto found = themes_.find(name); found != themes_.end())
        return found->second;
    if (const std::optional<std::string> problem = theme_problem(assets_, name))
        throw std::runtime_error{(assets_ / "themes").string() + ": " + *problem};

    const fs::path folder = fs::path{"themes"} / name;
    const auto layer = [&](const char* file) {
        return load(folder / file, backdrop_size, tr("one screen"));
    };
    const Theme theme{
        {load(folder / "tiles.png", {256, 96}, tr("16 x 6 cells of 16 x 16")), tile_frame},
        {layer("sky.png"), layer("far.png"), layer("middle.png"), layer("near.png")}};
    return themes_.emplace(name, theme).first->second;
}

std::vector<std::optional<Sheet>> Art::enemy_sheets(const level::Catalog& catalog,
                                                    std::vector<std::string>* problems) {
    std::vector<std::optional<Sheet>> sheets(catalog.kinds.size());
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const level::KindInfo& kind = catalog.kinds[index];
        const level::LibraryInfo& library = catalog.libraries.at(kind.library);
        try {
            const std::optional<Image> image = decode_sheet(kind, library);
            if (!image)
                continue;
            const std::uint64_t key =
                base::Hasher{}
                    .add(base::find_named(library.assets, kind.sprite.sheet)->bytes)
                    .value();
            if (!embedded_.contains(key))
                embedded_.emplace(key, add(*image, library.path));
            sheets[index] = Sheet{embedded_.at(key), kind.sprite.frame};
        } catch (const std::runtime_error& error) {
            if (problems != nullptr)
                problems->emplace_back(error.what());
        }
    }
    return sheets;
}

std::vector<std::string> theme_names(const fs::path& assets) {
    std::vector<std::string> names;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator{assets / "themes", missing})
        names.push_back(entry.path().filename().string());
    std::ranges::sort(names);
    return names;
}

std::optional<std::string> theme_problem(const fs::path& assets, const std::string& name) {
    const std::vector<std::string> known = theme_names(assets);
    if (std::ranges::count(known, name) > 0)
        return std::nullopt;
    return tr("there is no theme {}{}", base::quote(name), base::suggest(name, known));
}

} // namespace ledgehop::paint
