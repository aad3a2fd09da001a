#include "base/messages.hpp"
#include "host/loading/library.hpp"
#include "host/loading/unrepeatable_calls.hpp"
#include "os/containment.hpp"
#include "os/float_mode.hpp"
#include "os/libraries.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/api/sized_struct.hpp"

#include <cerrno>
#include <set>
#include <string>

namespace ledgehop::host {
namespace {

class NativeLibrary : public Library {
public:
    explicit NativeLibrary(const std::filesystem::path& file)
        : plugin_{open_plugin(std::filesystem::absolute(file))}, description_{describe(*plugin_)} {
        for (std::uint32_t kind = 0; kind < description_.kinds.size(); ++kind)
            hooks_.push_back(hooks_of(sim::read_sized(plugin_->kind(kind)).value_or(LhKind{})));
        std::set<std::string> calls;
        for (const os::ImportedFunction& import : os::imports_of(plugin_.get()))
            if (const std::optional<std::size_t> call = find_unrepeatable_call(import.name))
                calls.insert(name_of_unrepeatable_call(*call));
        description_.unrepeatable_calls.assign(calls.begin(), calls.end());
    }

    void note_float_mode(bool was_changed) { description_.changes_float_mode = was_changed; }

    [[nodiscard]] const Description& description() const override { return description_; }

    void run(std::size_t kind, level::Hook hook, LhCall& call) override {
        const LhHook code = hooks_[kind].at(static_cast<std::size_t>(hook));
        if (code == nullptr)
            return;
        errno = 0;
        code(&call);
        if (float_mode_.restore())
            sim::HookCall::of(&call).fail(tr_later("changed the floating-point mode"));
    }

    void forbid_unrepeatable_calls() override {
        for (const os::ImportedFunction& import : os::imports_of(plugin_.get()))
            if (const std::optional<std::size_t> call = find_unrepeatable_call(import.name))
                os::redirect(import, os::trap_for(*call));
    }

private:
    os::FloatMode float_mode_; ///< First, so that it is noted before the library's code can run.
    std::shared_ptr<const LhPlugin> plugin_;
    Description description_;
    std::vector<std::array<LhHook, level::hook_count>> hooks_;
};

} // namespace

std::unique_ptr<Library> load_native_library(const std::filesystem::path& file) {
    const os::FloatMode mode;
    try {
        auto library = std::make_unique<NativeLibrary>(file);
        library->note_float_mode(mode.restore());
        return library;
    } catch (const LoadError&) {
        static_cast<void>(mode.restore());
        throw;
    }
}

} // namespace ledgehop::host
