#include "host/loading/inspection.hpp"

#include "base/messages.hpp"
#include "host/worker/wire.hpp"

#include <deque>

namespace ledgehop::host {
namespace {

/// Answers each library's Code with its Description.
struct InspectTask {
    void operator()(const os::Channel& parent, Activity& activity) const {
        std::deque<LibraryFile> loaded;
        while (const std::optional<os::Channel::Packet> code = parent.receive()) {
            activity.enter(0, {}, 0, 0);
            const Library& library =
                loaded.emplace_back(decode<LibraryFile::CodeFormat>(code->bytes)).load();
            activity.leave();
            parent.send(encode(library.description()));
        }
    }

    template <class Archive>
    void serialize(Archive& /*archive*/) {}
};

} // namespace

Description Inspection::of(const LibraryFile& file) {
    if (isolation_ == Isolation::in_process)
        return file.load().description();
    // An exception ends the worker.
    std::unique_ptr<Worker> worker = std::move(worker_);
    if (!worker)
        worker = std::make_unique<Worker>(InspectTask{}, std::vector<std::string>{""},
                                          hook_limit_in_batch);
    try {
        worker->send(encode(file.code()));
        auto description = decode<Description>(worker->receive().value());
        worker_ = std::move(worker);
        return description;
    } catch (const sim::FaultError& error) {
        throw LoadError{tr_later("failed while loading: it {}", error.fault.cause)};
    }
}

} // namespace ledgehop::host
