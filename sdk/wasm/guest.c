/* Goes into every WebAssembly plugin, and turns its ledgehop_plugin into what wasm.h asks for. */
#include <ledgehop/wasm.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

#define LH_CALL(result, name, parameters)                                                          \
    __attribute__((import_module("ledgehop"), import_name(#name)))                                 \
    result ledgehop_import_##name parameters;
#include <ledgehop/calls.h>
#undef LH_CALL

static const void* no_extension(const char* name) {
    (void)name;
    return NULL;
}

#define LH_CALL(result, name, parameters) .name = ledgehop_import_##name,
static const LhHost host = {
    .size = sizeof(LhHost),
    .extension = no_extension,
#include <ledgehop/calls.h>
};

static char room[12 << 10];

void __wasm_call_ctors(void);

/* Weak, so that a plugin which never allocates does not get them. */
__attribute__((weak)) void* malloc(size_t size);
__attribute__((weak)) void free(void* block);

/* The first allocation claims all the memory that there is. That must happen before the game adds
 * pages for its answers, or malloc would claim those too. */
static void claim_heap(void) {
    void* (*volatile allocate)(size_t) = malloc;
    if (allocate != NULL)
        free(allocate(1));
}

const LhModule* EXPORT(ledgehop_start)(void) {
    static const LhModule module = {LH_ABI_VERSION, &host, room, sizeof room};
    claim_heap();
    __wasm_call_ctors();
    return &module;
}

const LhKind* EXPORT(ledgehop_kind)(uint32_t index) {
    return ledgehop_plugin.kind(index);
}

void EXPORT(ledgehop_run)(LhHook hook, LhCall* call) {
    hook(call);
}

/* The C library imports these for printf and its relatives, even snprintf. Printing fails. */
#define WASI(name) __imported_wasi_snapshot_preview1_##name
enum { no_such_file = 8 };

int32_t WASI(fd_write)(int32_t file, int32_t pieces, int32_t count, int32_t written) {
    return no_such_file;
}

int32_t WASI(fd_seek)(int32_t file, int64_t offset, int32_t whence, int32_t place) {
    return no_such_file;
}

int32_t WASI(fd_close)(int32_t file) {
    return no_such_file;
}

int32_t WASI(fd_fdstat_get)(int32_t file, int32_t status) {
    return no_such_file;
}
