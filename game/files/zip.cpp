#include "files/zip.hpp"

#include "base/limits.hpp"
#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/utf8.hpp"
#include "base/wording.hpp"
#include "os/encodings.hpp"

#include <utf8proc.h>
#include <zip.h>

#include <algorithm>
#include <cstdlib>

namespace ledgehop::files {
namespace {

namespace fs = std::filesystem;

using NameVariants = std::vector<std::string>;

std::string without_case(const std::string& name) {
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded{
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())),
        &std::free};
    return folded ? reinterpret_cast<const char*>(folded.get()) : name;
}

/// Windows stores names in the code page of its language, and does not say which. So an entry gets
/// a Japanese and a western variant of its name, and the pack's files may use either.
NameVariants variants_of(zip_t* archive, std::uint64_t index) {
    std::string raw = zip_get_name(archive, index, ZIP_FL_ENC_RAW);
    NameVariants variants;
    if (base::is_utf8(raw))
        variants.push_back(raw);
    else if (std::optional<std::string> japanese = os::to_utf8(raw, "CP932"))
        variants.push_back(std::move(*japanese));
    if (const char* western = zip_get_name(archive, index, ZIP_FL_ENC_GUESS))
        variants.emplace_back(western);
    for (std::string& variant : variants) {
        std::ranges::replace(variant, '\\', '/');
        while (variant.starts_with("./"))
            variant.erase(0, 2);
    }
    return variants;
}

std::ptrdiff_t depth_of(const NameVariants& name) {
    return std::ranges::count(name.front(), '/');
}

/// The variants of `name`, relative to the folder of `file`. Empty if `name` lies elsewhere.
NameVariants beside(const NameVariants& file, const NameVariants& name) {
    NameVariants found;
    for (const std::string& variant : name)
        for (const std::string& each : file)
            if (const std::string folder = fs::path{each}.remove_filename().string();
                variant.starts_with(folder))
                found.push_back(variant.substr(folder.size()));
    return found;
}

bool leads_outside(const std::string& name) {
    return name.starts_with('/') || name.find(':') == 1 ||
           ("/" + name + "/").find("/../") != std::string::npos;
}

/// Neither a file nor a folder, where the zip tells.
bool is_special(zip_t* archive, std::uint64_t index) {
    constexpr std::uint32_t file = 8;
    constexpr std::uint32_t folder = 4;
    std::uint8_t system = 0;
    std::uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    const std::uint32_t type =
        system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X ? attributes >> 28U : 0;
    return type != 0 && type != file && type != folder;
}

std::shared_ptr<zip_t> open_bytes(const std::string& bytes, const fs::path& file) {
    if (bytes.empty())
        throw base::FileError{file, "", tr("is not a zip archive: it is empty")};
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    if (zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, &error))
        return {archive, zip_discard};
    zip_source_free(source);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw base::FileError{file, "",
                          tr("is not a zip archive, or is cut off or damaged ({})", cause)};
}

} // namespace

bool is_litter(const fs::path& name) {
    return std::ranges::any_of(name, [](const fs::path& part) {
        return part.string().starts_with('.') || part == "__MACOSX" || part == "Thumbs.db" ||
               part == "desktop.ini";
    });
}

struct Zip::Listed {
    NameVariants variants;
    StoredFile entry;
};

Zip::Zip(std::string bytes, fs::path file)
    : bytes_{std::move(bytes)}, file_{std::move(file)}, archive_{open_bytes(bytes_, file_)} {
    const std::vector<Listed> files = list();
    // The pack's folder is the one with the shallowest pack.toml, even if a read-me lies outside
    // it.
    std::optional<NameVariants> wrapper;
    for (const Listed& each : files)
        if (without_case(fs::path{each.variants.front()}.filename().string()) == "pack.toml" &&
            (!wrapper || depth_of(each.variants) < depth_of(*wrapper)))
            wrapper = each.variants;

    for (const auto& [variants, entry] : files) {
        const NameVariants within = beside(wrapper.value_or(NameVariants{""}), variants);
        if (within.empty())
            continue;
        names_.push_back(within.front());
        if (!exact_.try_emplace(names_.back(), entry).second)
            throw base::FileError{file_, base::quote(variants.front()),
                                  tr("is in the archive twice")};
        for (const std::string& variant : within)
            loose_.try_emplace(without_case(variant), entry);
    }
    std::ranges::sort(names_);
}

std::vector<Zip::Listed> Zip::list() const {
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(archive_.get(), 0));
    if (count > most_zip_entries)
        throw base::FileError{file_, "",
                              tr("has more than the limit of {} entries", most_zip_entries)};
    std::vector<Listed> files;
    std::uint64_t total = 0;
    for (std::uint64_t index = 0; index < count; ++index) {
        Listed listed = look_at(index);
        total += listed.entry.size;
        if (total > most_unzipped_bytes)
            throw base::FileError{file_, "", tr("unpacks to more than the limit of 256 MiB")};
        if (const fs::path name = listed.variants.front(); name.has_filename() && !is_litter(name))
            files.push_back(std::move(listed));
    }
    return files;
}

Zip::Listed Zip::look_at(std::uint64_t index) const {
    zip_stat_t status{};
    if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_RAW, &status) != 0)
        throw base::FileError{file_, "", tr("is damaged ({})", zip_strerror(archive_.get()))};
    Listed listed{variants_of(archive_.get(), index), {index, status.size}};
    const auto refuse_if = [&](bool holds, base::Phrase cause) {
        if (holds)
            throw base::FileError{file_, base::quote(status.name), cause.text()};
    };
    refuse_if(listed.variants.empty(), tr_phrase("has a name that cannot be read"));
    refuse_if(leads_outside(listed.variants.front()), tr_phrase("leads outside the pack"));
    refuse_if(is_special(archive_.get(), index),
              tr_phrase("is a link or a device, which a pack may not hold"));
    refuse_if(status.size > base::max_file_bytes, tr_phrase("is larger than the limit of 64 MiB"));
    refuse_if(status.encryption_method != ZIP_EM_NONE,
              tr_phrase("needs a password; zip it without one"));
    return listed;
}

const Zip::StoredFile* Zip::find(const std::string& name) const {
    if (const auto found = exact_.find(name); found != exact_.end())
        return &found->second;
    const auto found = loose_.find(without_case(name));
    return found != loose_.end() ? &found->second : nullptr;
}

std::vector<fs::path> Zip::names_in(const std::string& folder) const {
    std::vector<fs::path> found;
    for (const std::string& each : names_)
        if (const fs::path name = each;
            without_case(name.parent_path().generic_string()) == without_case(folder))
            found.push_back(name.filename());
    return found;
}

std::string Zip::read(const std::string& name) const {
    const StoredFile* entry = find(name);
    if (entry == nullptr)
        throw base::FileError{file_ / name, "", tr("is not in the archive")};
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream{
        zip_fopen_index(archive_.get(), entry->index, 0), &zip_fclose};
    if (!stream)
        throw base::FileError{file_ / name, "",
                              tr("cannot be unpacked ({})", zip_strerror(archive_.get()))};
    std::string bytes(static_cast<std::size_t>(entry->size), '\0');
    // Reading past the end is what checks the sum, and finds a size that was not the truth.
    char more = 0;
    if (zip_fread(stream.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(stream.get(), &more, 1) != 0)
        throw base::FileError{file_ / name, "",
                              tr("is damaged: it does not unpack to what the archive says")};
    return bytes;
}

std::string make_zip(const std::map<std::string, std::string>& files) {
    constexpr std::uint16_t first_day_of_1980 = 0x21; // As MS-DOS spells a date.
    constexpr std::uint32_t file_mode = 0100644;      // A plain file that only its owner may write.
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> made{
        zip_source_buffer_create(nullptr, 0, 0, nullptr), &zip_source_free};
    zip_t* archive = zip_open_from_source(made.get(), ZIP_TRUNCATE, nullptr);
    zip_source_keep(made.get());
    bool is_sound = true;
    for (const auto& [name, bytes] : files) {
        const std::int64_t index = zip_file_add(
            archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0),
            ZIP_FL_ENC_GUESS);
        is_sound = is_sound && index >= 0 &&
                   zip_file_set_dostime(archive, static_cast<std::uint64_t>(index), 0,
                                        first_day_of_1980, 0) == 0 &&
                   zip_file_set_external_attributes(archive, static_cast<std::uint64_t>(index), 0,
                                                    ZIP_OPSYS_UNIX, file_mode << 16U) == 0;
    }
    zip_stat_t status{};
    if (zip_close(archive) != 0 || !is_sound || zip_source_stat(made.get(), &status) != 0 ||
        zip_source_open(made.get()) != 0)
        throw std::bad_alloc{};
    std::string bytes(static_cast<std::size_t>(status.size), '\0');
    zip_source_read(made.get(), bytes.data(), bytes.size());
    return bytes;
}

} // namespace ledgehop::files
