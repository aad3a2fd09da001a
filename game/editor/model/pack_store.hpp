#pragma once

#include "packs/pack.hpp"
#include "packs/pack_text.hpp"
#include "paint/art.hpp"

#include <functional>

namespace ledgehop::editor {

/// A pack whose pack.toml is being edited. Each change is saved at once, whole or not at all.
/// Everything here throws FileError.
class PackStore {
public:
    explicit PackStore(const std::filesystem::path& place);
    /// Makes a folder that is not there yet, with the starter stage in it.
    [[nodiscard]] static PackStore create(const std::filesystem::path& folder,
                                          const std::string& title);

    [[nodiscard]] const packs::Pack& pack() const { return pack_; }
    [[nodiscard]] std::optional<std::size_t> index_of(const std::filesystem::path& map) const;
    /// The maps in the pack's folder that the pack does not list.
    [[nodiscard]] std::vector<std::filesystem::path> spare_maps() const;

    /// If another program has changed the file, this takes that in and changes nothing.
    void change(const std::function<void(packs::PackText&)>& how);
    /// Adds a map from the pack's folder as the last stage, with the theme of the stage before.
    void add(const std::filesystem::path& map,
             const std::function<void(packs::PackText&)>& also = {});
    /// Writes the starter stage to a new file, and adds that. `also` is part of the same change.
    void add_new(const std::function<void(packs::PackText&)>& also = {});
    /// Copies a map from elsewhere into the pack's folder, with all that it uses, and adds it.
    void add_copy(const std::filesystem::path& map, const level::Catalog& catalog, paint::Art& art);
    /// Writes those of the settings that pack.toml holds, where they differ from `before`.
    void set_settings(std::size_t stage, const maps::StageSettings& before,
                      const maps::StageSettings& after);
    /// Copies the picture into the pack's folder, and makes it the world map. Stages that have
    /// never been placed are spread across it.
    void set_chart(const std::filesystem::path& picture);
    /// Takes a place for every stage, since a stage with none would follow the one before it.
    void set_places(const std::vector<Point>& places);
    /// Gives a stage another file, which must be in the pack's folder.
    void redirect(std::size_t stage, const std::filesystem::path& map);

    [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }
    [[nodiscard]] bool can_redo() const { return !later_.empty(); }
    void undo() { travel(earlier_, later_); }
    void redo() { travel(later_, earlier_); }
    /// Reads pack.toml again if another program has changed it. Returns whether it had changed.
    bool refresh();

private:
    [[nodiscard]] std::string name_of(const std::filesystem::path& map) const;
    void write(const std::string& bytes);
    void travel(std::vector<std::string>& from, std::vector<std::string>& to);

    packs::Pack pack_;
    std::string bytes_;
    mutable std::map<std::string, std::size_t> indices_; ///< By `name_of`. Filled on first use.
    /// The id that the pack gets with its first change, if it has none.
    std::string new_id_ = packs::new_pack_id();
    std::vector<std::string> earlier_;
    std::vector<std::string> later_;
};

/// Tells maps by their extensions.
[[nodiscard]] std::vector<std::filesystem::path> maps_in(const std::filesystem::path& folder);

} // namespace ledgehop::editor
