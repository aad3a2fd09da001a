#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::packs {

/// Changes a pack.toml, and keeps its comments and its layout.
class PackText {
public:
    /// The text must parse as a pack. Throws FileError if a stage is not under its own [[stage]].
    PackText(std::string_view text, std::filesystem::path file);

    [[nodiscard]] std::string text() const;
    /// Whether any stage has the key.
    [[nodiscard]] bool has_stage_key(std::string_view key) const;

    /// Sets a key of that stage, or with no stage a key of the pack itself.
    void set(std::optional<std::size_t> stage, std::string_view key, std::string_view value);
    /// `value` is TOML, or nothing to remove the key.
    void set_toml(std::optional<std::size_t> stage, std::string_view key,
                  const std::optional<std::string>& value);
    /// Has a stage's exit open another stage, or with nothing removes the exit.
    void set_exit(std::size_t stage, const std::string& name, std::optional<std::size_t> opened);
    void add_stage(std::string_view map);
    /// Gives a stage another file, and has the exits that open the stage follow.
    void set_file(std::size_t stage, std::string_view map);
    /// Also removes the exits that open the stage.
    void remove_stage(std::size_t stage);
    void swap_stages(std::size_t a, std::size_t b);

private:
    /// Calls `change(stage, name)` for each exit that opens the stage `opened`.
    void for_each_exit_to(std::size_t opened,
                          const std::function<void(std::size_t, const std::string&)>& change) const;

    std::filesystem::path file_;
    // Each of these is TOML by itself, and ends with the line of its last value.
    std::string head_;
    std::vector<std::string> stages_;
    std::string tail_;
};

} // namespace ledgehop::packs
