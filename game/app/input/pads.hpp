#pragma once

#include "app/input/window_event.hpp"

#include <map>
#include <memory>
#include <vector>

namespace ledgehop::app {

/// The pads that are plugged in, through SDL's mappings. There may be one of these at a time. If
/// SDL cannot start, there are no pads.
class Pads {
public:
    Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    /// What has happened since the last call.
    [[nodiscard]] std::vector<WindowEvent> poll();

private:
    class Device;

    std::map<int, std::unique_ptr<Device>> devices_;
};

} // namespace ledgehop::app
