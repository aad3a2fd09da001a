// Emscripten's steady clock starts with each worker. A job's deadline needs one clock for all.
addToLibrary({ emscripten_get_now: () => performance.timeOrigin + performance.now() });
