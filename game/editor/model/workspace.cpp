#include "editor/model/workspace.hpp"

#include <algorithm>

namespace ledgehop::editor {

namespace fs = std::filesystem;

void Workspace::put_away(ClosedMap closed) {
    constexpr std::size_t most_kept = 12;
    static_cast<void>(take_out(closed.map));
    if (closed_.size() == most_kept)
        closed_.pop_front();
    closed.map = fs::absolute(closed.map).lexically_normal();
    closed_.push_back(std::move(closed));
}

std::optional<Workspace::ClosedMap> Workspace::take_out(const fs::path& map) {
    const auto found =
        std::ranges::find(closed_, fs::absolute(map).lexically_normal(), &ClosedMap::map);
    if (found == closed_.end())
        return std::nullopt;
    ClosedMap closed = std::move(*found);
    closed_.erase(found);
    return closed;
}

std::shared_ptr<PackStore> Workspace::pack_at(const fs::path& place) {
    if (pack_ && pack_->pack().place() == place)
        pack_->refresh();
    else
        pack_ = std::make_shared<PackStore>(place);
    return pack_;
}

} // namespace ledgehop::editor
