// Parameters that are more than a number. Only a map can set them. Their functions take the hook's
// Tick or Canvas.
//
//     Path path;
//     static constexpr Params params{Param{"path", &Lift::path}};
#pragma once

#include <ledgehop/tick.hpp>

namespace ledgehop {

/// A text parameter, such as `sign text="Mind the gap"`.
struct Text {
    static constexpr uint32_t param_type = LH_PARAM_TEXT;
    uint32_t handle = 0;

    [[nodiscard]] bool empty() const { return handle == 0; }

    /// Valid until the hook returns.
    [[nodiscard]] const char* read(const detail::Senses& tick) const {
        LhCall& call = tick.stage.call();
        return call.host->text(&call, handle);
    }
};

/// A list of points, such as `lift path="4,0 4,-3"`, in tiles from the enemy's own cell. In Tiled
/// it can be a drawn line.
struct Path {
    static constexpr uint32_t param_type = LH_PARAM_PATH;
    uint32_t handle = 0;

    [[nodiscard]] bool empty() const { return handle == 0; }

    [[nodiscard]] int size(const detail::Senses& tick) const {
        LhCall& call = tick.stage.call();
        return call.host->path_size(&call, handle);
    }

    /// In px from `tick.home()`. The index counts from 0.
    [[nodiscard]] Point at(int index, const detail::Senses& tick) const {
        LhCall& call = tick.stage.call();
        return detail::from_c(call.host->path_point(&call, handle, index));
    }
};

} // namespace ledgehop
