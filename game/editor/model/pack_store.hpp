#pragma once

#include "packs/pack.hpp"
#include "packs/pack_text.hpp"

#include <functional>

namespace ledgehop::editor {

/// A pack whose list of stages is being edited. Each change is saved at once, whole or not at all.
/// Everything here throws FileError.
class PackStore {
public:
    explicit PackStore(const std::filesystem::path& place);
    /// Makes a folder that is not there yet, with the starter stage in it.
    [[nodiscard]] static PackStore create(const std::filesystem::path& folder,
                                          const std::string& title);

    [[nodiscard]] const packs::Pack& pack() const { return pack_; }
    [[nodiscard]] std::optional<std::size_t> index_of(const std::filesystem::path& map) const;
    /// The maps in its folder that it does not list.
    [[nodiscard]] std::vector<std::filesystem::path> spare_maps() const;

    /// If another program has changed the file, this takes that in and changes nothing.
    void change(const std::function<void(packs::PackText&)>& how);
    /// Lists a map that is in its folder, with the last stage's theme.
    void add(const std::filesystem::path& map);
    /// Likewise for a new file with the starter stage.
    void add_new();
    /// Gives a stage another file, which is in its folder.
    void redirect(std::size_t stage, const std::filesystem::path& map);

    [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }
    [[nodiscard]] bool can_redo() const { return !later_.empty(); }
    void undo() { travel(earlier_, later_); }
    void redo() { travel(later_, earlier_); }
    /// Takes in what other programs have changed. Returns whether they had.
    bool refresh();

private:
    [[nodiscard]] std::string name_of(const std::filesystem::path& map) const;
    void write(const std::string& bytes);
    void travel(std::vector<std::string>& from, std::vector<std::string>& to);

    packs::Pack pack_;
    std::string bytes_;
    /// A pack that has no id gets this one with its first change.
    std::string new_id_ = packs::new_pack_id();
    std::vector<std::string> earlier_;
    std::vector<std::string> later_;
};

/// By their names' endings.
[[nodiscard]] std::vector<std::filesystem::path> maps_in(const std::filesystem::path& folder);

} // namespace ledgehop::editor
