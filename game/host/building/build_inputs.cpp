#include "host/building/build_inputs.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "host/building/source_warnings.hpp"
#include "host/loading/library_file.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace ledgehop::host {
namespace {

namespace fs = std::filesystem;

constexpr std::array asset_extensions{".png", ".ogg", ".wav", ".flac"};

bool has_extension(const fs::path& file, const auto& extensions) {
    return std::ranges::count(extensions, base::normalize(file.extension().string())) > 0;
}

class InputFinder {
public:
    void add_listed(const fs::path& file) {
        if (std::error_code missing; !fs::is_regular_file(file, missing))
            throw base::FileError{file, "", tr("there is no such file")};
        if (is_source(file))
            found_.sources.push_back(file);
        else if (!is_asset(file) && !is_header(file))
            throw base::FileError{file, "",
                                  tr("is not a source (.c, .cpp, .cc, .cxx), a sheet (.png) or a "
                                     "sound (.ogg, .wav, .flac)")};
        consider(file);
    }

    BuildInputs finish() && {
        // `texts_` grows as headers are found.
        for (std::size_t index = 0; index < texts_.size(); ++index) // NOLINT(*-loop-convert)
            follow_names_in(SourceText{texts_[index]});
        found_.warnings = find_stray_hooks(texts_);
        for (const SourceText& source : texts_)
            for (const auto find : {find_unmoved_bodies, find_short_colors})
                std::ranges::move(find(source), std::back_inserter(found_.warnings));
        found_.texts = std::move(texts_);
        return std::move(found_);
    }

private:
    void follow_names_in(const SourceText& source) {
        for (const Token& token : source.tokens)
            if (token.text.size() > 2 && token.text.starts_with('"'))
                follow(source.file.parent_path() / token.text.substr(1, token.text.size() - 2));
    }

    void follow(const fs::path& named) {
        if (is_header(named) || is_asset(named))
            return consider(named);
        for (const char* extension : asset_extensions)
            consider(fs::path{named}.concat(extension));
    }

    void consider(const fs::path& file) {
        std::error_code missing;
        if (!seen_.insert(fs::weakly_canonical(fs::absolute(file), missing)).second)
            return;
        found_.to_watch.push_back(file);
        if (!fs::is_regular_file(file, missing))
            return;
        if (is_asset(file))
            found_.assets.push_back(file);
        else
            texts_.push_back({file, tokens_of(read_build_input(file))});
    }

    BuildInputs found_;
    std::set<fs::path> seen_;
    std::vector<SourceText> texts_;
};

} // namespace

bool is_source(const fs::path& file) {
    return has_extension(file, std::array{".c", ".cpp", ".cc", ".cxx"});
}

bool is_header(const fs::path& file) {
    return has_extension(file, std::array{".h", ".hpp", ".hh", ".hxx", ".inc"});
}

bool is_asset(const fs::path& file) {
    return has_extension(file, asset_extensions);
}

std::string read_build_input(const fs::path& file) {
    try {
        return read_plugin_file(file);
    } catch (const LoadError& error) {
        throw base::FileError{file, "", error.what()};
    }
}

BuildInputs find_build_inputs(const std::vector<fs::path>& listed) {
    InputFinder finder;
    for (const fs::path& file : listed)
        finder.add_listed(file);
    return std::move(finder).finish();
}

} // namespace ledgehop::host
