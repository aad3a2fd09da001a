// Unsaved work, written to disk so that it survives a crash. Each draft is a folder, which its
// editor keeps locked.
#pragma once

#include "editor/model/document.hpp"
#include "level/level.hpp"
#include "os/files.hpp"

#include <future>
#include <memory>

namespace ledgehop::editor {

/// Whose work a draft is.
struct DraftOrigin {
    std::filesystem::path map;
    std::uint64_t base = 0; ///< See MapStore::base.
};

class Draft {
public:
    /// The first `keep` makes a folder in `drafts`.
    explicit Draft(std::filesystem::path drafts) : drafts_{std::move(drafts)} {}

    /// Starts to write the document, once the last write is over. Throws FileError.
    void keep(const Document& document, const level::Catalog& catalog, DraftOrigin origin);
    [[nodiscard]] bool is_writing() const;
    /// Waits for the write that was last started, and throws FileError if it failed. Returns false
    /// if an earlier call has dealt with that write.
    bool wait();
    void discard();

private:
    void claim_folder();

    std::filesystem::path drafts_;
    std::filesystem::path folder_;
    std::optional<os::FolderLock> lock_;
    std::future<void> writing_;
};

/// A draft whose editor has ended without saving or discarding it.
struct LeftDraft {
    std::filesystem::path folder;
    DraftOrigin origin;

    /// Puts the work in the document, as one undo step. Throws FileError.
    void restore(Document& document, const level::Catalog& catalog) const;
    void discard() const;
};

/// The latest first.
[[nodiscard]] std::vector<LeftDraft> left_drafts(const std::filesystem::path& drafts);

} // namespace ledgehop::editor
