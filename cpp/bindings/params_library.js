// An Emscripten library that is linked only with EIGENNOTE_RUNTIME_PARAMS. It implements
// resolveParam() of support/params.hpp by the function that tools/params/preload.ts installs.
// That is absent when the linker runs the module to generate its TypeScript declarations.
/* global addToLibrary, UTF8ToString */
addToLibrary({
  resolveParam__deps: ['$UTF8ToString'],
  resolveParam: (stage, name, defaultValue, offValue) =>
    globalThis.resolveParam?.(UTF8ToString(stage), UTF8ToString(name), defaultValue, offValue) ??
    defaultValue,
});
