#include "web/renderer.hpp"

#include "paint/images/rasterize.hpp"
#include "trace/diagnostics.hpp"
#include "ui/geometry.hpp"

#include <GLES2/gl2.h>
#include <emscripten/html5_webgl.h>

#include <bit>

namespace ledgehop::web {
namespace {

constexpr const char* vertex_shader = R"(
    attribute vec2 place, texel;
    attribute vec4 tint;
    uniform vec2 screen_size, texture_size;
    varying vec2 source;
    varying vec4 color;
    void main() {
        gl_Position = vec4((place / screen_size * 2. - 1.) * vec2(1., -1.), 0., 1.);
        source = texel / texture_size;
        color = tint;
    })";
constexpr const char* fragment_shader = R"(
    precision highp float;
    uniform sampler2D atlas;
    varying vec2 source;
    varying vec4 color;
    void main() { gl_FragColor = texture2D(atlas, source) * color; })";

/// No atlas has this revision.
constexpr int rasterized_frame = -1;

/// Asks a canvas of its own, since a canvas that has had WebGL can have no other context.
bool has_graphics_card() {
    constexpr int unmasked_renderer = 0x9246;
    const val context =
        document().call<val>("createElement", val{"canvas"}).call<val>("getContext", val{"webgl"});
    if (context.isNull())
        return false;
    context.call<void>("getExtension", val{"WEBGL_debug_renderer_info"});
    return !paint::is_software_renderer(
        text_of(context.call<val>("getParameter", unmasked_renderer)));
}

bool open_webgl() {
    EmscriptenWebGLContextAttributes wanted;
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.alpha = wanted.depth = wanted.antialias = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context =
        emscripten_webgl_create_context("#screen", &wanted);
    return context != 0 &&
           emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

} // namespace

Renderer::Renderer() {
    const val screen = element("screen");
    if (!has_graphics_card() || !open_webgl()) {
        plain_context_ = screen.call<val>("getContext", val{"2d"});
        trace::debug("renderer: processor");
        return;
    }
    trace::debug("renderer: WebGL");
    set_up_webgl();
    // Cancelling the loss asks for the context back.
    listen(screen, "webglcontextlost",
           [](const val& event) { event.call<void>("preventDefault"); });
    listen(screen, "webglcontextrestored", [this](const val& /*event*/) { set_up_webgl(); });
}

void Renderer::set_up_webgl() {
    textures_.clear();
    last_ = {};
    const GLuint program = glCreateProgram();
    for (const auto& [type, source] :
         {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, vertex_shader},
          {GL_FRAGMENT_SHADER, fragment_shader}}) {
        const GLuint shader = glCreateShader(type);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "screen_size"), ui::screen.w, ui::screen.h);
    texture_size_location_ = glGetUniformLocation(program, "texture_size");
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest_texture_);

    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    const auto describe = [&](const char* name, int count, GLenum type, std::size_t offset) {
        const auto place = static_cast<GLuint>(glGetAttribLocation(program, name));
        glEnableVertexAttribArray(place);
        glVertexAttribPointer(place, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                              sizeof(paint::Vertex), std::bit_cast<const void*>(offset));
    };
    describe("place", 2, GL_FLOAT, offsetof(paint::Vertex, place));
    describe("tint", 4, GL_UNSIGNED_BYTE, offsetof(paint::Vertex, tint));
    describe("texel", 2, GL_FLOAT, offsetof(paint::Vertex, texel));
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

void Renderer::draw(const paint::Canvas& canvas, const paint::Atlas& atlas) {
    paint::FrameContents now{canvas, atlas};
    if (now == last_)
        return;
    last_ = std::move(now);
    if (plain_context_.isNull())
        return draw_with_webgl(canvas, atlas);
    const paint::Image frame = paint::rasterize(canvas, atlas, {0, 0, 0});
    const val bytes = os::view_of({reinterpret_cast<const char*>(frame.bytes()),
                                   sizeof(paint::Color) * ui::screen.w * ui::screen.h});
    const val pixels = val::global("Uint8ClampedArray")
                           .new_(bytes["buffer"], bytes["byteOffset"], bytes["length"]);
    plain_context_.call<void>("putImageData", val::global("ImageData").new_(pixels, ui::screen.w),
                              0, 0);
}

void Renderer::draw_with_webgl(const paint::Canvas& canvas, const paint::Atlas& atlas) {
    glClear(GL_COLOR_BUFFER_BIT);
    // Many phones take no texture that is more than 4096 px high.
    const auto fits = [&](const paint::Quad& quad) {
        return (quad.atlas != nullptr ? *quad.atlas : atlas).image().size().h <= largest_texture_;
    };
    if (std::ranges::all_of(canvas.quads(), fits)) {
        paint::for_each_batch(
            canvas, atlas,
            [this](const paint::Atlas& used, std::span<const paint::Vertex> vertices) {
                draw_batch(used.revision(), used.image(), vertices);
            });
    } else {
        std::vector<paint::Vertex> vertices;
        paint::append_quad(vertices, {ui::whole_screen, ui::whole_screen, {}});
        draw_batch(rasterized_frame, paint::rasterize(canvas, atlas, {0, 0, 0}), vertices);
    }
    std::erase_if(textures_, [this](const auto& each) {
        const bool is_unused = !last_.revisions.contains(each.first);
        if (is_unused)
            glDeleteTextures(1, &each.second);
        return is_unused;
    });
}

void Renderer::draw_batch(int revision, const paint::Image& texture,
                          std::span<const paint::Vertex> vertices) {
    const auto [entry, is_new] = textures_.try_emplace(revision);
    if (is_new)
        glGenTextures(1, &entry->second);
    glBindTexture(GL_TEXTURE_2D, entry->second);
    const Size size = texture.size();
    if (is_new) {
        for (const GLenum filter : {GLenum{GL_TEXTURE_MIN_FILTER}, GLenum{GL_TEXTURE_MAG_FILTER}})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
        for (const GLenum axis : {GLenum{GL_TEXTURE_WRAP_S}, GLenum{GL_TEXTURE_WRAP_T}})
            glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.w, size.h, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texture.bytes());
    }
    glUniform2f(texture_size_location_, static_cast<float>(size.w), static_cast<float>(size.h));
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(),
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
}

} // namespace ledgehop::web
