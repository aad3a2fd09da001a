#include "paint/images/jpeg.hpp"

#include "base/messages.hpp"

#include <array>
#include <csetjmp>
#include <cstdio>
#include <stdexcept>

// libjpeg's headers need <cstdio> first, and must come in this order.
#include <jpeglib.h>

#include <jerror.h>

namespace ledgehop::paint {
namespace {

/// Owns libjpeg's state, and turns its errors into exceptions.
class JpegDecoder {
public:
    explicit JpegDecoder(const std::string& name) : name_{name} {
        info.err = jpeg_std_error(&errors_);
        info.client_data = this;
        errors_.error_exit = stop;
        errors_.emit_message = on_warning;
        progress_.progress_monitor = limit_scans;
        call([&] { jpeg_create_decompress(&info); });
        info.progress = &progress_;
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&info); }

    /// An exception may not pass through libjpeg, which is C, so an error jumps out of `calls`.
    /// `calls` must therefore make no object that has a destructor.
    template <class Calls>
    void call(Calls calls) {
        if (setjmp(on_error_) != 0)
            fail();
        calls();
    }

    jpeg_decompress_struct info{};

private:
    [[noreturn]] static void stop(j_common_ptr common) {
        std::longjmp(static_cast<JpegDecoder*>(common->client_data)->on_error_, 1);
    }

    /// Other warnings are of flaws that viewers pass over, such as padding between segments.
    static void on_warning(j_common_ptr common, int /*level*/) {
        if (common->err->msg_code == JWRN_JPEG_EOF)
            stop(common);
    }

    /// Each scan of a progressive image takes a few bytes of the file, and a pass over all pixels.
    static void limit_scans(j_common_ptr common) {
        if (static_cast<JpegDecoder*>(common->client_data)->has_too_many_scans())
            stop(common);
    }

    [[nodiscard]] bool has_too_many_scans() const { return info.input_scan_number > 500; }

    [[noreturn]] void fail() {
        if (has_too_many_scans())
            throw std::runtime_error{tr("{}: has more than the limit of 500 scans", name_)};
        std::array<char, JMSG_LENGTH_MAX> cause{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&info), cause.data());
        throw std::runtime_error{tr("{}: is not a whole JPEG image ({})", name_, cause.data())};
    }

    const std::string& name_;
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf on_error_{};
};

/// JPEG files hold each ink inverted, so that 255 is none.
void convert_from_cmyk(Image& image) {
    for (int y = 0; y < image.size().h; ++y) {
        for (int x = 0; x < image.size().w; ++x) {
            const Color inks = image[{x, y}];
            const auto light = [&](int ink) {
                return static_cast<std::uint8_t>(ink * inks.alpha / 255);
            };
            image[{x, y}] = {light(inks.red), light(inks.green), light(inks.blue)};
        }
    }
}

} // namespace

Image decode_jpeg(std::string_view bytes, const std::string& name, const SizeCheck& check) {
    JpegDecoder decoder{name};
    jpeg_decompress_struct& info = decoder.info;
    decoder.call([&] {
        jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(bytes.data()),
                     static_cast<unsigned long>(bytes.size()));
        jpeg_read_header(&info, TRUE);
    });
    const Size size{static_cast<int>(info.image_width), static_cast<int>(info.image_height)};
    check(size);
    if (info.out_color_space != JCS_CMYK)
        info.out_color_space = JCS_EXT_RGBA;
    Image image{size};
    decoder.call([&] {
        jpeg_start_decompress(&info);
        while (info.output_scanline < info.output_height) {
            JSAMPROW row =
                image.bytes() + std::size_t{info.output_scanline} * info.output_width * 4;
            jpeg_read_scanlines(&info, &row, 1);
        }
    });
    if (info.out_color_space == JCS_CMYK)
        convert_from_cmyk(image);
    return image;
}

} // namespace ledgehop::paint
