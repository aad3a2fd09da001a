// Running the `draw` hooks. They run on a copy of the world, so that they cannot change a run.
#pragma once

#include "sim/drawing.hpp"
#include "sim/fault.hpp"
#include "sim/rules.hpp"
#include "sim/world.hpp"

#include <set>
#include <string>
#include <vector>

namespace ledgehop::sim {

/// What the `draw` hooks drew for one frame.
struct Picture {
    std::vector<Drawing> drawings;
    std::vector<Tint> tints;
    float darkness = 0;
    std::string text;
    /// What a hook drew before its fault is kept, and the kind plays on.
    std::vector<Fault> faults;
    /// The kinds that drew too much, and lost the excess.
    std::vector<std::size_t> overdrawn_kinds;
};

struct PictureRequest {
    Rect view;               ///< What the camera shows. Drawings that lie outside it are left out.
    float part = 1;          ///< How far through the last tick the frame falls.
    bool is_preview = false; ///< For the editor or a plot.
    std::vector<std::size_t> skipped_kinds{};
};

/// Whether any enemy has a `draw` hook. If not, the picture is empty.
[[nodiscard]] bool has_draw_hooks(const World& world, const level::Catalog& catalog);

[[nodiscard]] Picture draw_picture(World world, const Rules& rules, const PictureRequest& request);

/// The tint of each body in one frame. A hold's tint comes first, then that of `draw`, and then
/// that of any other hook.
class BodyTints {
public:
    BodyTints(const World& world, const Picture& picture);

    [[nodiscard]] std::uint32_t of(Id id) const;

private:
    std::vector<Tint> tints_; ///< By rising id, and then by precedence.
};

[[nodiscard]] std::string overdrawn_warning(const std::string& kind);

/// Warns once about each kind whose drawing failed or was too much.
class DrawingWarnings {
public:
    [[nodiscard]] std::vector<std::string> new_warnings(const Picture& picture, const World& world,
                                                        const level::Catalog& catalog);

private:
    std::set<std::size_t> told_;
};

} // namespace ledgehop::sim
