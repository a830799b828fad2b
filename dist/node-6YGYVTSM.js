'use strict';const moduleUrl = String(import.meta.url);
import {
  D as s,
  F as m,
  J as u,
  g as a,
  la as p
} from "./node-243N6SWZ.js";

// js/runtime/load-core.ts
function b(t, o) {
  return new Promise((e, r) => {
    t({ instantiateWasm: (i, c) => {
      WebAssembly.instantiate(o, i).then(c, r);
    } }).then(e, r);
  });
}
function l(t, o) {
  return o().then((e) => b(t, e)).catch(a("LOAD_FAILED", "Cannot start the WASM"));
}
var d = /* @__PURE__ */ s(l), M = /* @__PURE__ */ s(
  async (t, o) => {
    let e = await d(t, o);
    if (!m()) return e;
    let r = await l(t, o), n = new Proxy(e.Transcriber, {
      construct: (i, c) => u(new e.Transcriber(...c), new r.Transcriber(...c))
    });
    return { ...e, Transcriber: n };
  }
);

// js/notes/note-event.ts
function P(t, o) {
  let { pitch: e, cents: r, velocity: n, confidence: i } = p(t);
  return { time: o, pitch: e, cents: r, velocity: n, confidence: i };
}

export {
  b as a,
  d as b,
  M as c,
  P as d
};
