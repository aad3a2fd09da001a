#pragma once

#include "ui/input/bindings.hpp"
#include "ui/input/window_event.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace ledgehop::desktop {

/// The pads that are plugged in, read through SDL's mappings. Only one Pads object may exist at a
/// time. If SDL cannot start, there are no pads.
class Pads {
public:
    /// HIDAPI drivers number a pad's buttons differently from the system's drivers.
    /// `renumbering_driver` is the letter that marks HIDAPI in SDL's GUIDs; tests pass another.
    explicit Pads(char renumbering_driver = 'h');
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    /// What has happened since the last call.
    [[nodiscard]] std::vector<ui::WindowEvent> poll();

    /// Call after `poll`. The first time that a HIDAPI driver has a pad, this gives names to the
    /// bindings that were saved by the pad's old numbers. Returns whether the settings changed.
    [[nodiscard]] bool migrate_bindings(saves::Settings& settings);

private:
    class Device;

    /// A pad's USB vendor and product.
    using Model = std::pair<std::uint16_t, std::uint16_t>;

    void open(int index);
    void restart(bool with_hidapi);
    [[nodiscard]] std::optional<ui::PadNames> names_without_hidapi(Model model);

    char renumbering_driver_;
    std::map<int, std::unique_ptr<Device>> devices_;
    std::set<Model> examined_; ///< The models that `migrate_bindings` has seen.
};

} // namespace ledgehop::desktop
