#pragma once

#include "app/input/bindings.hpp"
#include "app/input/window_event.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace ledgehop::app {

/// The pads that are plugged in, through SDL's mappings. There may be one of these at a time. If
/// SDL cannot start, there are no pads.
class Pads {
public:
    /// `renumbering_driver` is the letter by which SDL's GUIDs mark the drivers that number a pad's
    /// parts differently from the system's own: HIDAPI's, unless a test stands in for them.
    explicit Pads(char renumbering_driver = 'h');
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    /// What has happened since the last call.
    [[nodiscard]] std::vector<WindowEvent> poll();

    /// Call after `poll`. The first time that one of those drivers has a pad, this gives names to
    /// the bindings that were saved by the pad's old numbers. Returns whether the settings changed.
    [[nodiscard]] bool migrate_bindings(saves::Settings& settings);

private:
    class Device;

    /// A pad's USB vendor and product.
    using Model = std::pair<std::uint16_t, std::uint16_t>;

    void open(int index);
    void restart(bool with_hidapi);
    [[nodiscard]] std::optional<PadNames> names_without_hidapi(Model model);

    char renumbering_driver_;
    std::map<int, std::unique_ptr<Device>> devices_;
    std::set<Model> examined_; ///< For a migration.
};

} // namespace ledgehop::app
