'use strict';const moduleUrl = String(require('node:url').pathToFileURL(__filename));
"use strict";
var dm = Object.create;
var dr = Object.defineProperty;
var lm = Object.getOwnPropertyDescriptor;
var hm = Object.getOwnPropertyNames;
var gm = Object.getPrototypeOf, bm = Object.prototype.hasOwnProperty;
var ym = (t, e) => () => {
  try {
    return e || t((e = { exports: {} }).exports, e), e.exports;
  } catch (n) {
    throw e = 0, n;
  }
}, Sm = (t, e) => {
  for (var n in e)
    dr(t, n, { get: e[n], enumerable: !0 });
}, si = (t, e, n, r) => {
  if (e && typeof e == "object" || typeof e == "function")
    for (let o of hm(e))
      !bm.call(t, o) && o !== n && dr(t, o, { get: () => e[o], enumerable: !(r = lm(e, o)) || r.enumerable });
  return t;
};
var Em = (t, e, n) => (n = t != null ? dm(gm(t)) : {}, si(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  e || !t || !t.__esModule ? dr(n, "default", { value: t, enumerable: !0 }) : n,
  t
)), Am = (t) => si(dr({}, "__esModule", { value: !0 }), t);

// node_modules/fastest-levenshtein/mod.js
var fi = ym((on) => {
  "use strict";
  on.__esModule = !0;
  on.distance = on.closest = void 0;
  var Ot = new Uint32Array(65536), Cm = function(t, e) {
    for (var n = t.length, r = e.length, o = 1 << n - 1, s = -1, i = 0, a = n, c = n; c--; )
      Ot[t.charCodeAt(c)] |= 1 << c;
    for (c = 0; c < r; c++) {
      var u = Ot[e.charCodeAt(c)], m = u | i;
      u |= (u & s) + s ^ s, i |= ~(u | s), s &= u, i & o && a++, s & o && a--, i = i << 1 | 1, s = s << 1 | ~(m | i), i &= m;
    }
    for (c = n; c--; )
      Ot[t.charCodeAt(c)] = 0;
    return a;
  }, Mm = function(t, e) {
    for (var n = e.length, r = t.length, o = [], s = [], i = Math.ceil(n / 32), a = Math.ceil(r / 32), c = 0; c < i; c++)
      s[c] = -1, o[c] = 0;
    for (var u = 0; u < a - 1; u++) {
      for (var m = 0, p = -1, f = u * 32, d = Math.min(32, r) + f, l = f; l < d; l++)
        Ot[t.charCodeAt(l)] |= 1 << l;
      for (var c = 0; c < n; c++) {
        var g = Ot[e.charCodeAt(c)], b = s[c / 32 | 0] >>> c & 1, N = o[c / 32 | 0] >>> c & 1, S = g | m, A = ((g | N) & p) + p ^ p | g | N, O = m | ~(A | p), y = p & A;
        O >>> 31 ^ b && (s[c / 32 | 0] ^= 1 << c), y >>> 31 ^ N && (o[c / 32 | 0] ^= 1 << c), O = O << 1 | b, y = y << 1 | N, p = y | ~(S | O), m = O & S;
      }
      for (var l = f; l < d; l++)
        Ot[t.charCodeAt(l)] = 0;
    }
    for (var C = 0, v = -1, _ = u * 32, $ = Math.min(32, r - _) + _, l = _; l < $; l++)
      Ot[t.charCodeAt(l)] |= 1 << l;
    for (var z = r, c = 0; c < n; c++) {
      var g = Ot[e.charCodeAt(c)], b = s[c / 32 | 0] >>> c & 1, N = o[c / 32 | 0] >>> c & 1, S = g | C, A = ((g | N) & v) + v ^ v | g | N, O = C | ~(A | v), y = v & A;
      z += O >>> r - 1 & 1, z -= y >>> r - 1 & 1, O >>> 31 ^ b && (s[c / 32 | 0] ^= 1 << c), y >>> 31 ^ N && (o[c / 32 | 0] ^= 1 << c), O = O << 1 | b, y = y << 1 | N, v = y | ~(S | O), C = O & S;
    }
    for (var l = _; l < $; l++)
      Ot[t.charCodeAt(l)] = 0;
    return z;
  }, pi = function(t, e) {
    if (t.length < e.length) {
      var n = e;
      e = t, t = n;
    }
    return e.length === 0 ? t.length : t.length <= 32 ? Cm(t, e) : Mm(t, e);
  };
  on.distance = pi;
  var vm = function(t, e) {
    for (var n = 1 / 0, r = 0, o = 0; o < e.length; o++) {
      var s = pi(t, e[o]);
      s < n && (n = s, r = o);
    }
    return e[r];
  };
  on.closest = vm;
});

// js/index.ts
var fh = {};
Sm(fh, {
  EigennoteError: () => x,
  SOURCE_COLOURS: () => Ao,
  analyseNotes: () => Ec,
  calibrate: () => nu,
  compare: () => Ru,
  createScoreFollower: () => Du,
  createTranscriber: () => pm,
  decodeAudio: () => Oi,
  decompose: () => gu,
  encodeAudio: () => Vi,
  evaluateNotes: () => Ou,
  fromMidi: () => qn,
  fromMusicXml: () => io,
  listBars: () => Hi,
  listInstruments: () => wu,
  listen: () => Iu,
  pickNotes: () => Mo,
  preloadEngraver: () => ha,
  readDictionary: () => yu,
  readEigeninstruments: () => Su,
  rebar: () => hn,
  reduceDictionary: () => pu,
  separate: () => om,
  spectrogram: () => sm,
  sweepThreshold: () => Eu,
  toChordChart: () => Fc,
  toCsv: () => Tc,
  toMidi: () => Ts,
  toMusicXml: () => Wc,
  toResult: () => Lr,
  toSheet: () => Xc,
  toSvg: () => zc,
  toWav: () => Qc,
  trackPitch: () => ku,
  trainDictionary: () => mu,
  trainEigeninstruments: () => fu,
  transcribe: () => tm
});
module.exports = Am(fh);

// js/platform/node.ts
var ai = require("node:fs"), rn = require("node:fs/promises"), ci = require("node:os"), ui = require("node:path"), mi = require("node:worker_threads");

// js/support/errors.ts
var Tm = [
  "BAD_OPTION",
  "BAD_AUDIO",
  "BAD_NOTES",
  "BAD_MODEL",
  "UNREADABLE_FILE",
  "UNWRITABLE_FILE",
  "UNSUPPORTED_FORMAT",
  "UNSUPPORTED_PLATFORM",
  "LOAD_FAILED",
  "OUT_OF_MEMORY",
  "WORKER_FAILED",
  "PERMISSION_DENIED",
  "NO_DEVICE",
  "CLOSED",
  "CANCELLED"
], x = class extends Error {
  constructor(n, r, o) {
    super(r, o);
    this.code = n;
  }
  code;
  name = "EigennoteError";
};
function xt(t) {
  return String(t?.message ?? t);
}
function ye(t, e, n) {
  if (t instanceof x) return t;
  let r = Tm.find(
    (o) => o === t?.code
  );
  return r ? new x(r, xt(t)) : new x(e, `${n}: ${xt(t)}`, { cause: t });
}
function dt(t, e) {
  return (n) => {
    throw ye(n, t, e);
  };
}

// js/platform/download.ts
function Lo(t) {
  return { size: t.size, read: (e, n) => t.slice(e, n).arrayBuffer() };
}
async function ii(t, e) {
  let n = await fetch(t, { signal: e });
  if (!n.ok) throw new Error(`the server answered ${n.status}`);
  return Lo(await n.blob());
}

// js/platform/node.ts
var Nm = { maxYoungGenerationSizeMb: 3 }, xm = /^(https?|file|data|blob):/i;
async function Om(t, e, n) {
  let r = await (0, rn.open)(t);
  try {
    let o = new Uint8Array(Math.max(0, n - e)), { bytesRead: s } = await r.read(o, 0, o.length, e);
    if (s < o.length) throw new Error("it became shorter while it was being read");
    return o.buffer;
  } finally {
    await r.close();
  }
}
async function Uo(t) {
  let e = await (0, rn.stat)(t);
  if (!e.isFile()) throw new Error("it is not a file");
  let { size: n } = e;
  return { size: n, read: (r, o) => Om(t, r, Math.min(o, n)) };
}
async function wm(t, e) {
  return typeof t != "string" ? t.protocol === "file:" ? Uo(t) : ii(t, e) : Uo(t).catch((n) => {
    if (!xm.test(t)) throw n;
    let r = "In Node a string is a path; pass a URL object to read from a URL.";
    throw new Error(`${xt(n).slice(0, 300)}. ${r}`, { cause: n });
  });
}
var xe = {
  getCoreCount: ci.availableParallelism,
  startThread() {
    let t = new mi.Worker(new URL("./node-worker.js", moduleUrl), {
      execArgv: [],
      resourceLimits: Nm
    });
    return {
      postMessage: (e, n) => {
        t.postMessage(e, n);
      },
      setListeners(e, n) {
        t.on("message", e).on("error", n), t.on("exit", (r) => {
          n(`it exited with code ${r}`);
        });
      },
      setKeepAlive(e) {
        e ? t.ref() : t.unref();
      },
      terminate: () => {
        t.terminate();
      }
    };
  },
  openFile: wm,
  openAsset: (t) => Uo(new URL(t)),
  readAssetSync: (t) => (0, ai.readFileSync)(new URL(t)),
  async listFiles(t) {
    return (await (0, rn.readdir)(t, { recursive: !0 })).map((e) => (0, ui.join)(t, e));
  }
};

// js/support/options.ts
var lr = Em(fi(), 1);
var Pm = 3;
function te(t, e) {
  return [
    `a number from ${t} to ${e}`,
    (n) => typeof n == "number" && n >= t && n <= e
  ];
}
function Y(t, e) {
  return [
    `an integer from ${t} to ${e}`,
    (n) => Number.isInteger(n) && Number(n) >= t && Number(n) <= e
  ];
}
function Ie(t) {
  return [`one of ${t.join(", ")}`, (e) => t.includes(e)];
}
var Z = [
  "true or false",
  (t) => typeof t == "boolean"
], tt = ["a string", (t) => typeof t == "string"], ve = ["a function", (t) => typeof t == "function"], Fn = /* @__PURE__ */ Y(0, 2 ** 32 - 1), hr = [
  "an AbortSignal",
  (t) => typeof t?.aborted == "boolean"
], je = [
  "bytes, a Blob, a URL or a path",
  (t) => typeof t == "string" || ["byteLength", "size", "href", "bytes"].some((e) => e in Object(t))
];
function me(t) {
  return typeof t == "string" ? JSON.stringify(t) : typeof t != "object" || t === null ? String(t) : `a value of type ${Object.prototype.toString.call(t).slice(8, -1)}`;
}
function I(t, e) {
  let n = t;
  if (typeof n != "object" || n === null || Array.isArray(n))
    throw new x(
      "BAD_OPTION",
      `The options must be an object, not ${me(n)}.`
    );
  let r = Object.keys(e);
  for (let [o, s] of Object.entries(n)) {
    if (!r.includes(o))
      throw new x(
        "BAD_OPTION",
        `Unknown option "${o}". ${Im(o, r)}`
      );
    let [i, a] = e[o];
    if (s !== void 0 && !a(s))
      throw new x(
        "BAD_OPTION",
        `"${o}" must be ${i}, not ${me(s)}.`
      );
  }
}
function Im(t, e) {
  if (e.length === 0) return "This function has no options.";
  let n = (0, lr.closest)(t, e);
  return (0, lr.distance)(t, n) <= Pm ? `Did you mean "${n}"?` : `The options are ${e.join(", ")}.`;
}

// js/audio/samples.ts
function Ge(t, e) {
  return Object.prototype.toString.call(e) === `[object ${t}]`;
}
function sn(t) {
  let n = Array.isArray(t) && typeof t[0] != "number" ? t : [t], r = n.findIndex((s) => !Ge("Float32Array", s));
  if (r >= 0 || n.length === 0) {
    let i = `Samples must be a Float32Array or one for each channel, not ${me(n[r] ?? t)}.`;
    throw new x("BAD_AUDIO", i);
  }
  let o = n.map((s) => s.length);
  if (new Set(o).size > 1)
    throw new x("BAD_AUDIO", `The channels differ in length: ${o.join(", ")}.`);
  return n;
}
function an(t) {
  if (t === (Number(t) | 0)) return;
  let e = `"sampleRate" must be a whole number of Hz, not ${me(t)}.`;
  throw new x("BAD_AUDIO", e);
}
function gr(t) {
  return { samples: Array.from(
    { length: t.numberOfChannels },
    (n, r) => t.getChannelData(r)
  ), sampleRate: t.sampleRate };
}

// js/audio/input.ts
var km = 200;
async function yr(t, e, n) {
  let [r = new ArrayBuffer(0)] = await t.read(e, n);
  return new Uint8Array(r);
}
function hi(t) {
  return dt("UNREADABLE_FILE", `Cannot read ${t}`);
}
function di({ size: t, read: e }, n = "the file") {
  return {
    metadata: { kind: "file", length: t },
    read: async (r, o) => [await e(r, o).catch(hi(n))]
  };
}
function li(t) {
  return {
    metadata: { kind: "file", length: t.length },
    // A Node Buffer's slice() returns a view, so the constructor makes the copy.
    read: (e, n) => Promise.resolve([new Uint8Array(t.subarray(e, n)).buffer])
  };
}
function br({ samples: t, sampleRate: e }) {
  let n = sn(t);
  return an(e), {
    metadata: { kind: "samples", length: n[0]?.length ?? 0, sampleRate: e, channelCount: n.length },
    read: (o, s) => Promise.resolve(n.map((i) => i.slice(o, s).buffer))
  };
}
async function Sr(t, e) {
  if (typeof t == "string" || t instanceof URL) {
    let n = String(t).slice(0, km), r = await xe.openFile(t, e).catch(hi(n));
    return di(r, n);
  }
  if (Ge("Blob", t) || Ge("File", t))
    return di(Lo(t));
  if (Ge("Uint8Array", t)) return li(t);
  if (Ge("ArrayBuffer", t))
    return li(new Uint8Array(t));
  if (Object(t) === t) {
    if ("getChannelData" in t) return br(gr(t));
    if ("samples" in t) return br(t);
  }
  throw new x(
    "BAD_AUDIO",
    `The audio must be a File, Blob, URL, path, ArrayBuffer, Uint8Array, AudioBuffer or { samples, sampleRate }, not ${me(t)}.`
  );
}

// js/platform/assets.ts
function lt() {
  return {
    core: new URL("./core.wasm", moduleUrl).href,
    coreGlue: new URL("./core.js", moduleUrl).href,
    extras: new URL("./extras.wasm", moduleUrl).href,
    extrasGlue: new URL("./extras.js", moduleUrl).href,
    songs: new URL("./songs.bin", moduleUrl).href,
    eigeninstruments: new URL("./eigeninstruments.bin", moduleUrl).href,
    liveDecoder: new URL("./live.bin", moduleUrl).href,
    reader: new URL("./codecs/reader.js", moduleUrl).href,
    containers: new URL("./codecs/containers.js", moduleUrl).href,
    mp3: new URL("./codecs/mp3.js", moduleUrl).href,
    flac: new URL("./codecs/flac.js", moduleUrl).href,
    vorbis: new URL("./codecs/vorbis.js", moduleUrl).href,
    aac: new URL("./codecs/aac.js", moduleUrl).href,
    encoder: new URL("./codecs/encoder.js", moduleUrl).href,
    opus: new URL("./codecs/opus.js", moduleUrl).href
  };
}

// node_modules/yocto-queue/index.js
var jo = class {
  value;
  next;
  constructor(e) {
    this.value = e;
  }
}, Bn = class {
  #e;
  #t;
  #n;
  constructor() {
    this.clear();
  }
  enqueue(e) {
    let n = new jo(e);
    this.#e ? (this.#t.next = n, this.#t = n) : (this.#e = n, this.#t = n), this.#n++;
  }
  dequeue() {
    let e = this.#e;
    if (e)
      return this.#e = this.#e.next, this.#n--, this.#e || (this.#t = void 0), e.value;
  }
  peek() {
    if (this.#e)
      return this.#e.value;
  }
  clear() {
    this.#e = void 0, this.#t = void 0, this.#n = 0;
  }
  get size() {
    return this.#n;
  }
  *[Symbol.iterator]() {
    let e = this.#e;
    for (; e; )
      yield e.value, e = e.next;
  }
  *drain() {
    for (; this.#e; )
      yield this.dequeue();
  }
};

// node_modules/p-limit/index.js
function kt(t) {
  let e = !1;
  if (typeof t == "object" && ({ concurrency: t, rejectOnClear: e = !1 } = t), gi(t), typeof e != "boolean")
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  let n = new Bn(), r = 0, o = () => {
    r < t && n.size > 0 && (r++, n.dequeue().run());
  }, s = () => {
    r--, o();
  }, i = async (u, m, p) => {
    let f = (async () => u(...p))();
    m(f);
    try {
      await f;
    } catch {
    }
    s();
  }, a = (u, m, p, f) => {
    let d = { reject: p };
    new Promise((l) => {
      d.run = l, n.enqueue(d);
    }).then(i.bind(void 0, u, m, f)), r < t && o();
  }, c = (u, ...m) => new Promise((p, f) => {
    a(u, p, f, m);
  });
  return Object.defineProperties(c, {
    activeCount: {
      get: () => r
    },
    pendingCount: {
      get: () => n.size
    },
    clearQueue: {
      value() {
        if (!e) {
          n.clear();
          return;
        }
        let u = AbortSignal.abort().reason;
        for (; n.size > 0; )
          n.dequeue().reject(u);
      }
    },
    concurrency: {
      get: () => t,
      set(u) {
        gi(u), t = u, queueMicrotask(() => {
          for (; r < t && n.size > 0; )
            o();
        });
      }
    },
    map: {
      async value(u, m) {
        let p = [];
        try {
          Array.from(u, (f, d) => {
            let l = c(m, f, d);
            return p.push(l), l;
          });
        } catch (f) {
          for (let d of p)
            d.catch(() => {
            });
          throw f;
        }
        return Promise.all(p);
      }
    }
  }), c;
}
function gi(t) {
  if (!((Number.isInteger(t) || t === Number.POSITIVE_INFINITY) && t > 0))
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
}

// node_modules/birpc/dist/index.mjs
function _m() {
  let t, e;
  return {
    promise: new Promise((n, r) => {
      t = n, e = r;
    }),
    resolve: t,
    reject: e
  };
}
var Rm = Math.random.bind(Math), Dm = "useandom-26T198340PX75pxJACKVERYMINDBUSHWOLF_GQZbfghjklqvwyzrict";
function Fm(t = 21) {
  let e = "", n = t;
  for (; n--; ) e += Dm[Rm() * 64 | 0];
  return e;
}
var Bm = 6e4, yi = (t) => t, Lm = yi, { clearTimeout: bi, setTimeout: Um } = globalThis;
function Si(t, e) {
  let { post: n, on: r, off: o = () => {
  }, eventNames: s = [], serialize: i = yi, deserialize: a = Lm, resolver: c, bind: u = "rpc", timeout: m = Bm, proxify: p = !0 } = e, f = !1, d = /* @__PURE__ */ new Map(), l, g;
  async function b(y, C, v, _) {
    if (f) throw new Error(`[birpc] rpc is closed, cannot call "${y}"`);
    let $ = {
      m: y,
      a: C,
      t: "q"
    };
    _ && ($.o = !0);
    let z = async (De) => n(i(De));
    if (v) {
      await z($);
      return;
    }
    if (l) try {
      await l;
    } finally {
      l = void 0;
    }
    let { promise: ae, resolve: V, reject: W } = _m(), K = Fm();
    $.i = K;
    let fe;
    async function Re(De = $) {
      return m >= 0 && (fe = Um(() => {
        try {
          if (e.onTimeoutError?.call(g, y, C) !== !0) throw new Error(`[birpc] timeout on calling "${y}"`);
        } catch (Qe) {
          W(Qe);
        }
        d.delete(K);
      }, m), typeof fe == "object" && (fe = fe.unref?.())), d.set(K, {
        resolve: V,
        reject: W,
        timeoutId: fe,
        method: y
      }), await z(De), ae;
    }
    try {
      e.onRequest ? await e.onRequest.call(g, $, Re, V) : await Re();
    } catch (De) {
      if (e.onGeneralError?.call(g, De) !== !0) throw De;
      return;
    } finally {
      bi(fe), d.delete(K);
    }
    return ae;
  }
  let N = {
    $call: (y, ...C) => b(y, C, !1),
    $callOptional: (y, ...C) => b(y, C, !1, !0),
    $callEvent: (y, ...C) => b(y, C, !0),
    $callRaw: (y) => b(y.method, y.args, y.event, y.optional),
    $rejectPendingCalls: A,
    get $closed() {
      return f;
    },
    get $meta() {
      return e.meta;
    },
    $close: S,
    $functions: t
  };
  p ? g = new Proxy({}, { get(y, C) {
    if (Object.hasOwn(N, C)) return N[C];
    if (C === "then" && !s.includes("then") && !("then" in t)) return;
    let v = (...$) => b(C, $, !0);
    if (s.includes(C))
      return v.asEvent = v, v;
    let _ = (...$) => b(C, $, !1);
    return _.asEvent = v, _;
  } }) : g = N;
  function S(y) {
    f = !0, d.forEach(({ reject: C, method: v }) => {
      let _ = /* @__PURE__ */ new Error(`[birpc] rpc is closed, cannot call "${v}"`);
      if (y)
        return y.cause ??= _, C(y);
      C(_);
    }), d.clear(), o(O);
  }
  function A(y) {
    let C = Array.from(d.values()).map(({ method: v, reject: _ }) => y ? y({
      method: v,
      reject: _
    }) : _(/* @__PURE__ */ new Error(`[birpc]: rejected pending call "${v}".`)));
    return d.clear(), C;
  }
  async function O(y, ...C) {
    let v;
    try {
      v = a(y);
    } catch (_) {
      if (e.onGeneralError?.call(g, _) !== !0) throw _;
      return;
    }
    if (v.t === "q") {
      let { m: _, a: $, o: z } = v, ae, V, W = await (c ? c.call(g, _, t[_]) : t[_]);
      if (z && (W ||= () => {
      }), !W) V = /* @__PURE__ */ new Error(`[birpc] function "${_}" not found`);
      else try {
        ae = await W.apply(u === "rpc" ? g : t, $);
      } catch (K) {
        V = K;
      }
      if (v.i) {
        if (V && e.onFunctionError && e.onFunctionError.call(g, V, _, $) === !0)
          return;
        if (!V) try {
          await n(i({
            t: "s",
            i: v.i,
            r: ae
          }), ...C);
          return;
        } catch (K) {
          if (V = K, e.onGeneralError?.call(g, K, _, $) !== !0) throw K;
        }
        try {
          await n(i({
            t: "s",
            i: v.i,
            e: V
          }), ...C);
        } catch (K) {
          if (e.onGeneralError?.call(g, K, _, $) !== !0) throw K;
        }
      }
    } else {
      let { i: _, r: $, e: z } = v, ae = d.get(_);
      ae && (bi(ae.timeoutId), z ? ae.reject(z) : ae.resolve($)), d.delete(_);
    }
  }
  return l = r(O), g;
}

// js/platform/fetch-asset.ts
async function Wt(t) {
  try {
    let { size: e, read: n } = await xe.openAsset(t);
    return new Uint8Array(await n(0, e));
  } catch (e) {
    throw ye(e, "LOAD_FAILED", `Cannot load ${t}`);
  }
}

// js/support/memoize.ts
function Ln(t) {
  let e;
  return (...n) => e ??= t(...n).catch((r) => {
    throw e = void 0, r;
  });
}

// js/runtime/compile-core.ts
var Er = /* @__PURE__ */ Ln(async () => {
  let t = lt().core;
  return WebAssembly.compile(await Wt(t)).catch((e) => {
    throw e instanceof WebAssembly.CompileError ? new x(
      "UNSUPPORTED_PLATFORM",
      `Cannot compile ${t}. It needs WebAssembly with SIMD and exceptions (Chrome 115, Firefox 115, Safari 16.4, Node 26), and 'wasm-unsafe-eval' in any content security policy: ${e.message}`
    ) : ye(e, "LOAD_FAILED", `Cannot load ${t}`);
  });
});

// js/runtime/job-worker.ts
var jm = ["WORKER_FAILED", "OUT_OF_MEMORY", "LOAD_FAILED"], nt = class {
  #e = xe.startThread();
  #t;
  /** Of the running job. */
  #n = {};
  /** The transfer list of the next request. */
  #r = [];
  /** Replies to `readInput`. Their buffers are private copies, so they are transferred. */
  #s = /* @__PURE__ */ new WeakSet();
  constructor() {
    let e = {
      compileCore: () => this.#o(Er),
      readInput: (...n) => this.#o(async () => {
        let r = await this.#n.readInput?.(...n) ?? [];
        return this.#s.add(r), r;
      }),
      onProgress: (...n) => {
        this.#o(() => this.#n.onProgress?.(...n));
      },
      onMessage: (n) => this.#o(() => this.#n.onMessage?.(n))
    };
    this.#t = Si(e, {
      timeout: -1,
      post: (n) => {
        let r = Object.values(n).find(
          (o) => this.#s.has(o)
        );
        this.#e.postMessage(n, r ?? this.#r.splice(0));
      },
      on: (n) => {
        this.#e.setListeners(n, (r) => {
          this.terminate(ye(r, "WORKER_FAILED", "The worker stopped"));
        });
      }
    });
  }
  get isAlive() {
    return !this.#t.$closed;
  }
  /** Runs `job`. `transfer` lists the objects in its request that are transferred, not cloned. */
  async runJob(e, n, r = []) {
    this.#n = n, this.#r = r, this.#e.setKeepAlive(!0);
    let o = await this.#t.runJob(e);
    if (this.#e.setKeepAlive(!1), this.#n = {}, "result" in o) return o.result;
    throw jm.includes(o.code) && this.terminate(), new x(o.code, o.message);
  }
  /** Terminates the thread. A running job rejects with `reason`. */
  terminate(e) {
    this.#t.$rejectPendingCalls(({ reject: n }) => {
      n(e);
    }), this.#t.$close(), this.#e.terminate();
  }
  /**
   * Runs a host-side handler. If it throws, as a user's callback may, the job rejects with that same
   * error object, which a round trip through the worker would clone.
   */
  async #o(e) {
    try {
      return await e();
    } catch (n) {
      this.terminate(n);
      return;
    }
  }
};

// js/runtime/verified-execution.ts
var Vo = 3;
function Kt() {
  return "line" in new Error() && navigator.platform === "Linux x86_64";
}
function Ar() {
  return new x(
    "WORKER_FAILED",
    "Two runs of the same computation gave different results, because of a bug in WebKit's WebAssembly compiler on x86-64 Linux. Try again."
  );
}
function Ei(t) {
  return ArrayBuffer.isView(t) ? new Uint8Array(t.buffer, t.byteOffset, t.byteLength) : new Uint8Array(t);
}
function Ai(t, e) {
  if (typeof t != "object" || typeof e != "object" || !t || !e) return Object.is(t, e);
  if (ArrayBuffer.isView(t) || t instanceof ArrayBuffer) {
    let [s, i] = [Ei(t), Ei(e)];
    return s.length === i.length && s.every((a, c) => a === i[c]);
  }
  let n = (s) => Symbol.iterator in s ? [...s] : Object.entries(s), [r, o] = [n(t), n(e)];
  return r.length === o.length && r.every((s, i) => Ai(s, o[i]));
}
function Tr(t, e) {
  return "value" in t ? "value" in e && Ai(t.value, e.value) : "error" in e && xt(t.error) === xt(e.error);
}
function $o(t) {
  try {
    return { value: t() };
  } catch (e) {
    return { error: e };
  }
}
function Ti(t) {
  if ("error" in t) throw t.error;
  return t.value;
}
function Ho(t) {
  if (!Kt()) return t();
  for (let e = 0; e < Vo; e++) {
    let n = $o(t);
    if (Tr(n, $o(t))) return Ti(n);
  }
  throw Ar();
}
function Nr(t, e) {
  return new Proxy(t, {
    get: (n, r) => (...o) => {
      let s = (a) => $o(
        () => Reflect.apply(
          Reflect.get(a, r),
          a,
          o
        )
      ), i = s(t);
      if (!Tr(i, s(e))) throw Ar();
      return Ti(i);
    }
  });
}

// js/runtime/verified-worker.ts
function $m(t) {
  let e = /* @__PURE__ */ new Map(), n = !1;
  return (r, o, s) => new Promise((i) => {
    let a = e.get(r);
    if (!a) {
      e.set(r, { event: o, sendReply: i });
      return;
    }
    if (e.delete(r), n ||= !Tr(a.event, o), n) {
      t();
      return;
    }
    let c = s();
    a.sendReply(c), i(c);
  });
}
var xr = class {
  #e = [new nt(), new nt()];
  /** Ends the running attempt with an outcome, or with undefined for a mismatch. */
  #t;
  get isAlive() {
    return this.#e.every(({ isAlive: e }) => e);
  }
  /** The request is always cloned, never transferred, because it is sent more than once. */
  async runJob(e, n) {
    let r = [];
    for (let o = 1; ; o++) {
      let s = await this.#n(e, n, r);
      if (this.#t = void 0, s && "value" in s) return s.value;
      if (s) throw s.error;
      if (this.terminate(), o === Vo) throw Ar();
      this.#e = [new nt(), new nt()];
    }
  }
  /** Terminates both threads. A running job rejects with `reason`. */
  terminate(e) {
    this.#t?.({ error: e });
    for (let n of this.#e) n.terminate(e);
  }
  /**
   * Runs one attempt. Resolves to the outcome that both replicas reached, or to undefined at the first
   * mismatch. `replies` has the handlers' reply to each event that has been dispatched. Jobs are
   * deterministic, so a later attempt gets those replies again and no handler sees an event twice.
   */
  #n(e, n, r) {
    return new Promise((o) => {
      this.#t = o;
      let s = $m(() => {
        o(void 0);
      }), i = (a, c) => r[a] ??= new Promise((u) => {
        u(c());
      }).catch((u) => {
        this.terminate(u);
      });
      for (let a of this.#e) {
        let c = 0, u = (m, p) => {
          let f = c++;
          return s(f, { value: m }, () => i(f, p));
        };
        a.runJob(e, {
          ...n,
          onProgress: (...m) => {
            u({ args: m }, () => n.onProgress?.(...m));
          },
          onMessage: (m) => u({ message: m }, () => n.onMessage?.(m))
        }).then(
          (m) => ({ value: m }),
          (m) => ({ error: m })
        ).then(
          (m) => s(c, m, () => {
            o(m);
          })
        );
      }
    });
  }
};

// js/runtime/pool.ts
var Vm = 100, Or = [], Hm;
function Gm(t) {
  let e = !1, n = setTimeout(() => {
    e = !0, t.concurrency++;
  }, Vm);
  return () => {
    clearTimeout(n), e && t.concurrency--, e = !1;
  };
}
function Xm() {
  for (let t; t = Or.pop(); ) {
    if (t.isAlive) return t;
    t.terminate();
  }
  return Kt() ? new xr() : new nt();
}
function Ni(t, e, n, r = {}) {
  let { isMemoryIntensive: o, terminateAfterJob: s = o, bypassQueue: i } = r;
  return new Promise((a, c) => {
    let u, m = () => {
      c(n.reason), u?.terminate();
    };
    n.throwIfAborted(), n.addEventListener("abort", m);
    let p = i ? kt(1) : Hm ??= kt(xe.getCoreCount()), f, d = async (l) => {
      f = Gm(p);
      let g = await e.onMessage?.(l);
      return f(), g;
    };
    p(async () => {
      if (!n.aborted)
        try {
          if (o)
            for (let l of Or.splice(0)) l.terminate();
          return u = Xm(), await u.runJob(t, { ...e, onMessage: d }, r.transfer);
        } finally {
          f?.(), n.removeEventListener("abort", m), !s && Or.length < xe.getCoreCount() && u?.isAlive ? Or.push(u) : u?.terminate();
        }
    }).then(a, c);
  });
}

// js/runtime/operation.ts
var Wm = 0.99, we = {
  onProgress: ve,
  signal: hr
}, G = class t {
  constructor(e) {
    this.options = e;
  }
  options;
  #e = [];
  /** Aborted with the first failure, or with CANCELLED when the user's signal aborts. */
  #t = new AbortController();
  /** The promises that the user's callbacks have returned and that have not resolved. */
  #n = /* @__PURE__ */ new Set();
  #r = 0;
  /** Runs `body` with a new operation, and resolves once the user's async callbacks have too. */
  static async execute(e, n) {
    let { signal: r, onProgress: o } = e, s = new t(e), i = () => {
      s.#t.abort(
        new x("CANCELLED", "The call was cancelled.", { cause: r?.reason })
      );
    };
    r?.aborted && i(), r?.addEventListener("abort", i);
    try {
      let a = await n(s);
      return await s.waitUnlessAborted(Promise.all(s.#n)), s.invokeCallback(o, 1), await s.waitUnlessAborted(Promise.all(s.#n)), a;
    } catch (a) {
      throw s.#t.abort(a), s.#t.signal.reason;
    } finally {
      r?.removeEventListener("abort", i);
    }
  }
  /** Calls a user's callback. Jobs do not wait for its promise, but a rejection aborts them. */
  invokeCallback(e, n) {
    let r = e?.(n);
    if (r === void 0) return;
    let o = Promise.resolve(r).then(
      () => this.#n.delete(o),
      (s) => {
        this.#t.abort(s);
      }
    );
    this.#n.add(o);
  }
  /** Waits for `promise`, but rejects with the abort reason as soon as the operation aborts. */
  async waitUnlessAborted(e) {
    let { signal: n } = this.#t, r = () => {
    };
    try {
      await new Promise((o, s) => {
        r = () => {
          o(void 0);
        }, e.then(o, s), n.aborted && r(), n.addEventListener("abort", r);
      });
    } finally {
      n.removeEventListener("abort", r);
    }
    n.throwIfAborted();
  }
  /** Registers an input that is already open, and returns its index. */
  addInput(e) {
    return this.#e.push(e) - 1;
  }
  getInput(e) {
    return this.#e[e];
  }
  /** Opens `audio`, registers it as an input, and probes its format and duration in a worker. */
  async addAudio(e, n) {
    let r = await Sr(e, this.#t.signal), o = this.addInput(r);
    try {
      let { packetIndex: s, ...i } = await this.runJob("probeAudio", o, n);
      return r.metadata.kind === "file" && (r.metadata.packetIndex = s), { ...i, inputIndex: o };
    } catch (s) {
      if (!(s instanceof x && s.code === "UNSUPPORTED_FORMAT") || !xe.decodeAudioData) throw s;
      let { buffer: a } = await yr(r, 0, r.metadata.length);
      return this.#e[o] = br(
        gr(await xe.decodeAudioData(a).catch(() => Promise.reject(s)))
      ), { ...await this.runJob("probeAudio", o, n), inputIndex: o };
    }
  }
  /** Runs the job `name` of `worker/jobs.ts` in a pooled worker, with access to the inputs. */
  runJob(e, n, r = {}) {
    let { progressWeight: o = 0, onNotes: s, onMessage: i, ...a } = r, c = 0, u = {
      onMessage: i,
      readInput: async (p, f, d) => await this.#e[p]?.read(f, d) ?? [],
      onProgress: (p, f = []) => {
        f.length > 0 && s?.(f), this.#r += o * (p - c), c = p, this.invokeCallback(
          this.options.onProgress,
          Math.min(Wm, this.#r)
        );
      }
    }, m = this.#e.map(({ metadata: p }) => p);
    return Ni(
      { name: e, request: n, inputMetadata: m, assets: lt() },
      u,
      this.#t.signal,
      a
    );
  }
};

// js/decode-audio.ts
var xi = { bypassQueue: !0 };
async function* Km(t, e, n, r) {
  let { readable: o, writable: s } = new TransformStream(), [i, a] = [o.getReader(), s.getWriter()], c = (p) => a.write(p).then(
    () => !0,
    () => !1
  ), u = G.execute(
    r,
    (p) => p.runJob(
      "decodeChunks",
      { inputIndex: p.addInput(t), startSample: n },
      { ...xi, onMessage: c }
    )
  ), m = () => {
  };
  u.finally(() => {
    a.close().catch(m);
  }).catch(m);
  try {
    for (let p = n; ; ) {
      let { value: f } = await i.read();
      if (!f || r.signal?.aborted) break;
      let d = { samples: f, sampleRate: e, offset: p };
      p += f[0]?.length ?? 0, yield d;
    }
  } finally {
    await i.cancel();
  }
  await u;
}
async function Oi(t, e = {}) {
  return I(e, { signal: hr }), G.execute(e, async (n) => {
    let r = await n.addAudio(t, xi), { sampleRate: o, channelCount: s } = r, i = n.getInput(r.inputIndex);
    return {
      sampleRate: o,
      channelCount: s,
      duration: r.durationSeconds,
      chunks(a = 0) {
        if (!Number.isFinite(a) || a < 0) {
          let c = `"from" must be 0 or more seconds, not ${me(a)}.`;
          throw new x("BAD_OPTION", c);
        }
        return Km(i, o, Math.round(a * o), e);
      }
    };
  });
}

// js/audio/encoding.ts
var Un = 32, wi = {
  format: /* @__PURE__ */ Ie(["wav", "flac"]),
  bitDepth: /* @__PURE__ */ Ie([16, 24, 32])
};
function Ci({ format: t = "wav", bitDepth: e }) {
  if (t === "flac" && e === Un)
    throw new x("BAD_OPTION", '"bitDepth" must be 16 or 24 for FLAC, not 32.');
  return { format: t, bitDepth: e ?? (t === "flac" ? 24 : Un) };
}

// js/model/notes.ts
function jn(t, e) {
  return t.start - e.start;
}
function pe(t, e) {
  return t.start - e.start || t.pitch - e.pitch;
}
function q(t) {
  return Math.round(t * 1e4) / 1e4;
}
function ht(t, e = 0) {
  return t.reduce((n, { end: r }) => Math.max(n, r), e);
}
function rt(t, e) {
  let n = Array.from({ length: e }, () => []);
  for (let r of t) n[r.source]?.push(r);
  return n;
}

// js/support/statistics.ts
function wr(t, e) {
  let n = Math.min(Math.floor(e * t.length), t.length - 1);
  return Float64Array.from(t).sort()[n] ?? 0;
}
function _t(t) {
  return wr(t, 0.5);
}
function Rt(t) {
  let e = /* @__PURE__ */ new Map();
  for (let n of t) e.set(n, (e.get(n) ?? 0) + 1);
  return [...e].sort(([, n], [, r]) => r - n)[0]?.[0];
}
function Q(t, e) {
  let [n, r] = [0, t.length - 1];
  for (; n < r; ) {
    let o = n + r + 1 >> 1;
    (t[o] ?? 0) <= e ? n = o : r = o - 1;
  }
  return n;
}

// js/model/beats.ts
var Mr = 120, Jm = 4, Mi = 0.5;
function vi(t) {
  let e = Math.min(Jm, t.length - 1);
  return t.slice(e).map((n, r) => 60 * e / (n - (t[r] ?? 0)));
}
function cn(t) {
  return Math.round(10 * _t(vi(t))) / 10;
}
function vr(t, e) {
  let n = vi(t), r = (s, i) => e >= s - Mi && e <= i + Mi, [o = 0] = n;
  return r(o, o) || r(wr(n, 0.25), wr(n, 0.75));
}
function Pi(t) {
  if (t <= 5e5) return;
  let e = `The music has ${Math.ceil(t)} beats, and the limit is ${5e5}.`;
  throw new x("BAD_NOTES", e);
}
function Ii(t, e, n) {
  let r = 60 / t, o = e % r, s = Math.max(2, Math.floor((n - o) / r) + 2);
  return Pi(s), Array.from({ length: s }, (i, a) => o + a * r);
}
var Cr = class {
  beatTimes;
  /** Requires at least two beats, and appends more until one is at or after `endSeconds`. */
  constructor(e, n = 0) {
    this.beatTimes = [...e];
    let r = Math.ceil(this.toPosition(n));
    for (Pi(Math.max(r, e.length - 1) - this.toPosition(0)); this.beatTimes.length <= r; )
      this.beatTimes.push(this.toSeconds(this.beatTimes.length));
  }
  toPosition(e) {
    let n = Math.min(this.beatTimes.length - 2, Q(this.beatTimes, e)), [r = 0, o = 1] = [this.beatTimes[n], this.beatTimes[n + 1]];
    return n + (e - r) / (o - r);
  }
  toSeconds(e) {
    let n = Math.max(0, Math.min(this.beatTimes.length - 2, Math.floor(e))), [r = 0, o = 1] = [this.beatTimes[n], this.beatTimes[n + 1]];
    return r + (e - n) * (o - r);
  }
  findNearestBeat(e) {
    return Math.round(this.toPosition(e)) + 0;
  }
};

// js/model/changes.ts
function Xo(t) {
  let e = t.map(({ time: n }) => n);
  return (n) => t[Q(e, n)]?.value;
}
function ki(t) {
  return t.filter(({ value: e }, n) => e !== t[n - 1]?.value);
}
function Wo(t, e) {
  return t.flatMap(({ time: n, value: r }) => {
    let o = e(r);
    return o === void 0 ? [] : [{ time: n, value: o }];
  });
}

// js/model/note-names.ts
var qm = "C D EF G A B", zm = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
function Pr(t) {
  return `${zm[(t % 12 + 12) % 12] ?? ""}${Math.floor(t / 12) - 1}`;
}
function Ko(t = "") {
  return t === "" ? 0 : /^(#|♯|s|-?\s?sharp)$/i.test(t) ? 1 : -1;
}
function Jo(t, e) {
  return qm.indexOf(t.toUpperCase()) + Ko(e);
}
function qo(t) {
  let e = t.replace(/^.*[\\/]/, "").replace(/\.[A-Za-z]\w*$/, ""), n = /_M(\d{2,3})(?:_|$)/.exec(e);
  if (n) return Number(n[1]);
  let o = [
    /(?<![A-Z])([A-G])([#♯sb♭B]?)(-1|\d)(?!\d)/g,
    /(?<![A-Za-z])([a-g])([#♯sb♭]?)(-1|\d)(?!\d)/g
  ].map((s) => [...e.matchAll(s)].at(-1)).find(Boolean);
  if (o) {
    let [, s = "", i, a] = o;
    return Jo(s, i) + 12 * (Number(a) + 1);
  }
  return [...e.matchAll(/(?<![\dvV]|[vV]el|rr|RR)\d{2,3}(?!\d)/g)].map(([s]) => Number(s)).find((s) => s >= 21 && s <= 108);
}

// js/model/keys.ts
var _i = "FCGDAEB", Ym = /^([a-g])\s*(#|♯|b|♭|-?\s?sharp|-?\s?flat)?\s*(major|maj|minor|min|m)?$/i, $n = 7, Vn = { fifths: 0, minor: !1 };
function un(t) {
  return {
    step: _i[((t + 1) % 7 + 7) % 7] ?? "C",
    alter: Math.floor((t + 1) / 7)
  };
}
function Ir(t, e) {
  return _i.indexOf(t.toUpperCase()) - 1 + 7 * Ko(e);
}
function zo(t, e) {
  let n = 7 * t % 12;
  return n + 12 * Math.round((e - n) / 12);
}
function gt(t) {
  let { step: e, alter: n } = un(t);
  return e + (n > 0 ? "#" : "b").repeat(Math.abs(n));
}
function ke({ fifths: t, minor: e }) {
  return `${gt(t + (e ? 3 : 0))} ${e ? "minor" : "major"}`;
}
function mn(t) {
  let [, e, n, r = ""] = Ym.exec(String(t).trim()) ?? [];
  if (typeof t != "string" || !e) return;
  let o = r === "m" || /^min/i.test(r), s = Ir(e, n) - (o ? 3 : 0);
  return { fifths: Math.abs(s) > $n ? s - 12 * Math.sign(s) : s, minor: o };
}
var Jt = [
  'a key such as "G major" or "F# minor"',
  (t) => !!mn(t)
];

// js/model/time-signatures.ts
var $e = { count: 4, unit: 4, unitsInBeat: 1 };
function Xe(t) {
  if (typeof t != "number" && typeof t != "string") return;
  let [, e, n = "4"] = /^\s*(\d+)\s*(?:\/\s*(1|2|4|8|16|32)\s*)?$/.exec(String(t)) ?? [], [r, o] = [Number(e), Number(n)], s = o >= 8 && r > 3 && r % 3 === 0 ? 3 : 1;
  return r >= 1 && r <= s * 32 ? { count: r, unit: o, unitsInBeat: s } : void 0;
}
function ie({ count: t, unit: e }) {
  return `${t}/${e}`;
}
function bt({ count: t, unitsInBeat: e }) {
  return t / e;
}
function We({ unit: t, unitsInBeat: e }) {
  return 4 * e / t;
}
function pn(t, e) {
  return { ...t, count: e * t.unitsInBeat };
}
var fn = [
  'a number of beats from 1 to 32, or a time signature such as "6/8"',
  (t) => !!Xe(t)
];

// js/model/timeline.ts
var kr = 0.125;
function Yo(t, e) {
  let n = (r) => e.filter((o) => o === r).length;
  return 2 * n(t) > n(Rt(e));
}
function Qm({ key: t, keys: e = [] }, n) {
  let r = mn(t), o = Xo(Wo(e, mn)), s = (a) => o(a) ?? Vn, i = n.map((a) => ke(s(a)));
  return !r || Yo(ke(r), i) ? s : () => r;
}
function Zm({ metre: t, timeSignatures: e = [] }, n) {
  let r = Wo(e, Xe), o = r.map(({ value: m }) => bt(m)), s = n.slice(1).map((m, p) => m - (n[p] ?? 0)), i = (m) => [
    { time: 0, value: pn(r[0]?.value ?? $e, m) }
  ], a = n.slice(0, 1);
  if (r.length === 0) {
    let m = t ?? Rt(s) ?? bt($e);
    return {
      signatures: i(m),
      barLines: Yo(m, s) ? n : a
    };
  }
  if (t === void 0) return { signatures: r, barLines: n };
  let c = Yo(t, [...s, ...o.slice(-1)]);
  if (!o.includes(t))
    return {
      signatures: c ? r : i(t),
      barLines: a
    };
  let u = !o.includes(Rt(s) ?? 0);
  return c || u ? { signatures: r, barLines: n } : { signatures: i(t), barLines: a };
}
var X = class extends Cr {
  tempo;
  /** Covers the score from time zero to past its last note. */
  bars;
  /** The position of each bar's start, followed by that of the last bar's end. */
  barLines;
  constructor(e) {
    let { notes: n, tempo: r, beats: o = [], downbeats: s = [], duration: i = 0 } = e, a = ht(n, i), c = o.length > 1 && (r === void 0 || vr(o, r)), u = s[0] ?? o[0] ?? 0;
    super(
      c ? o : Ii(r ?? Mr, u, a),
      a
    ), this.tempo = r ?? cn(this.beatTimes);
    let p = (s.length > 0 && (c || o.length < 2) ? s : [u]).map(
      (A) => this.findNearestBeat(A)
    ), { signatures: f, barLines: d } = Zm(e, [...new Set(p)]), l = (A) => this.toSeconds(A + 0.5), g = Xo(f), b = (A) => g(l(A)) ?? $e;
    this.barLines = this.#e(
      d,
      (A) => bt(b(A)),
      a
    );
    let N = Qm(
      e,
      this.barLines.filter((A) => A in this.beatTimes).map(l)
    ), S = this.#t(e, d[0] ?? 0);
    this.bars = this.barLines.slice(1).map((A, O) => {
      let y = this.barLines[O] ?? 0;
      return {
        number: O - S + 1,
        firstBeat: y,
        beatCount: A - y,
        start: this.toSeconds(y),
        end: this.toSeconds(A),
        signature: pn(b(y), A - y),
        key: N(l(y))
      };
    });
  }
  /** Returns the index in `bars` of the bar that contains `position`, or of the nearest bar. */
  findBarIndex(e) {
    return Math.min(this.bars.length - 1, Q(this.barLines, e));
  }
  /** Returns the timeline fields of a result, all consistent with each other. */
  toFields() {
    let e = this.beatTimes.map(q), n = this.bars.filter(({ firstBeat: a }) => a in e), r = n.length > 0 ? n : this.bars, o = (a) => ki(
      r.map((c) => ({ time: e[c.firstBeat] ?? 0, value: a(c) }))
    ), s = Rt(r.map((a) => a.beatCount)) ?? bt($e), i = ({ signature: a, beatCount: c }) => ie(
      c === 1 && a.unitsInBeat > 1 ? pn(a, Math.max(2, s)) : a
    );
    return {
      tempo: this.tempo,
      metre: s,
      key: Rt(r.map(({ key: a }) => ke(a))) ?? ke(Vn),
      beats: e,
      downbeats: n.map(({ firstBeat: a }) => e[a] ?? 0),
      timeSignatures: o(i),
      keys: o(({ key: a }) => ke(a))
    };
  }
  /** Adds bar lines before and after `barLines`, until they span time zero to `endSeconds`. */
  #e(e, n, r) {
    let [o, s] = [[], []], i = Math.min(0, this.toPosition(0)), a = Math.max(Math.ceil(this.toPosition(r)), this.beatTimes.length - 1);
    for (let c = e[0] ?? 0; c > i; ) o.push(c -= n(c));
    for (let c = e.at(-1) ?? 0; c <= a; )
      s.push(c += n(c));
    return [...o.reverse(), ...e, ...s];
  }
  /**
   * Returns the index of bar number 1. The bar of the first note is a pickup if it precedes the
   * position `firstDownbeat`, or if the note is in its second half.
   */
  #t({ notes: e }, n) {
    let r = e.reduce((m, p) => Math.min(m, p.start), 1 / 0), o = e.length > 0 ? this.toPosition(r) + kr : n, s = Q(this.barLines, o), [i = 0, a = 1 / 0] = this.barLines.slice(s, s + 2), u = !(o - i < 2 * kr) && (i < n || o > (i + a) / 2);
    return s + Number(u);
  }
};

// js/formats/midi/bar-origin.ts
var ep = 0.1;
function Qo(t, e = 1 / 0) {
  return t.reduce((n, { start: r }) => Math.min(n, r), e);
}
function _r(t, e) {
  let n = q(Qo(e));
  return n < Qo(t.notes) - ep ? { ...t, restStart: n } : t;
}
function Zo(t, e = new X(t)) {
  let { notes: n, restStart: r, range: o } = t, s = Qo(n, r), i = s < 1 / 0 ? e.findBarIndex(e.toPosition(s) + kr) : e.bars.findIndex(({ number: d }) => d === 1), { firstBeat: a, start: c } = e.bars[i], u = +(e.beatTimes[0] === (o?.start ?? 0));
  if (a >= u) return { barIndex: i, seconds: c, firstTimedBeat: u };
  let m = e.toSeconds(u), p = a < 0 ? 60 / e.tempo : e.toSeconds(2) - m, f = m + (a - u) * p;
  return { barIndex: i, seconds: f <= s ? f : c, firstTimedBeat: u };
}
function Ri(t) {
  return Zo(t).seconds - (t.range?.start ?? 0);
}

// cpp/music/program_classes.json
var Di = [
  [0, "keyboard", "piano", "twoHanded"],
  [6, "keyboard", "plucked", "twoHanded"],
  [9, "keyboard", "plucked", ""],
  [16, "pad", "sustained", "twoHanded"],
  [22, "monophonic", "sustained", ""],
  [23, "pad", "sustained", "twoHanded"],
  [24, "guitar", "plucked", "guitar"],
  [32, "bass", "plucked", "bass"],
  [40, "monophonic", "sustained", ""],
  [45, "guitar", "plucked", ""],
  [46, "guitar", "plucked", "twoHanded"],
  [47, "guitar", "plucked", ""],
  [48, "pad", "sustained", ""],
  [52, "pad", "sung", ""],
  [53, "voice", "sung", ""],
  [54, "pad", "sung", ""],
  [55, "pad", "sustained", ""],
  [56, "monophonic", "sustained", ""],
  [88, "pad", "sustained", ""],
  [104, "guitar", "plucked", ""],
  [109, "monophonic", "sustained", ""],
  [112, "keyboard", "plucked", ""],
  [120, "keyboard", "sustained", ""]
];

// js/model/general-midi.ts
var ot = 9, np = { piano: 0, plucked: 25, sustained: 48, sung: 53, mixed: 0, drums: 0 }, rp = 33;
function es(t) {
  return Di.findLast(
    ([e]) => e <= t
  );
}
function Dt(t) {
  return es(t)[2];
}
function Hn(t) {
  let e = es(t)[3];
  return e === "guitar" || e === "bass" ? e : void 0;
}
function Fi(t) {
  return es(t)[3] === "twoHanded";
}
function Bi({ family: t, role: e }) {
  return t === "plucked" && e === "bass" ? rp : np[t];
}

// js/model/sources.ts
var Rr = ["melody", "bass", "harmony", "drums"], Dr = [
  "piano",
  "plucked",
  "sustained",
  "sung",
  "drums",
  "mixed"
], Gn = { name: "music", program: 0 }, op = 1.4, sp = 48;
function ip(t) {
  let [e, n, r] = [0, 0, 0];
  for (let { start: o, end: s } of [...t].sort(pe))
    e += s - o, n += Math.max(0, s - Math.max(o, r)), r = Math.max(r, s);
  return e >= op * n ? "harmony" : _t(t.map(({ pitch: o }) => o)) < sp ? "bass" : "melody";
}
function ap({ role: t, instrument: e, program: n }, r) {
  if (t === "drums") return "drums";
  let o = r.filter(({ release: i }) => i !== void 0).length;
  if (e === "piano" || 2 * o > r.length) return "piano";
  let s = Dt(n);
  return s !== "piano" ? s : e === void 0 ? "mixed" : "plucked";
}
function st(t, e) {
  let n = t.family ?? ap(t, e), r = t.role ?? (n === "drums" ? "drums" : ip(e));
  return { ...t, role: r, family: n };
}
function Li(t) {
  let e = /* @__PURE__ */ new Set(["rest"]);
  return t.map((n) => {
    let r = n;
    for (let o = 2; e.has(r.toLowerCase()); o++)
      r = `${n}-${o}`;
    return e.add(r.toLowerCase()), r;
  });
}

// js/model/check.ts
function ln(t, e, n) {
  throw new x(
    "BAD_NOTES",
    `${t} must be ${e}, not ${me(n)}.`
  );
}
function wt(t = 0) {
  return [
    `from ${t} to ${86400} seconds`,
    (e) => typeof e == "number" && e >= t && e <= 86400
  ];
}
function Se([t, e]) {
  return [t, (n) => n === void 0 || e(n)];
}
function ts(t, e) {
  return Se([
    `a list of ${t}`,
    // Unlike `every`, `findIndex` visits the holes of a sparse array.
    (n) => Array.isArray(n) && n.findIndex((r, o, s) => !e(r, o, s)) < 0
  ]);
}
function ns(t, e, n) {
  for (let r in e) {
    let o = t[r], [s, i] = e[r];
    i(o) || ln(n(r), s, o);
  }
}
function dn(t, e, n, r = () => ({})) {
  Array.isArray(e) || ln(`"${t}"`, "an array", e);
  for (let [o, s] of e.entries()) {
    Object(s) !== s && ln(`${t}[${o}]`, "an object", s);
    let i = (a) => `${t}[${o}].${a}`;
    ns(s, n, i), ns(s, r(s, e[o - 1]), i);
  }
}
function cp(t) {
  let { timeSignatures: e = [], keys: n = [], chords: r = [], pedal: o = [] } = t, [, s] = wt(), i = ts(
    "rising times",
    (p, f, d) => s(p) && p > (d[f - 1] ?? -1) + 0.01
  ), a = {
    duration: Se(wt()),
    range: Se([
      'an object with "start" and "end" in seconds',
      (p) => [p?.start, p?.end].every(s)
    ]),
    restStart: Se(wt()),
    tuningCents: Se(te(-100, 100)),
    warnings: ts("strings", tt[1]),
    tempo: Se(te(10, 1e3)),
    metre: Se(Y(1, 32)),
    key: Se(Jt),
    swing: Se(Z),
    beats: i,
    downbeats: i
  };
  ns(t, a, (p) => `"${p}"`);
  let c = (p, f) => ({
    time: wt(f?.time)
  });
  dn("timeSignatures", e, { value: fn }, c), dn("keys", n, { value: Jt }, c);
  let u = ({ start: p }) => ({
    end: wt(p)
  });
  dn("pedal", o, { start: wt() }, u);
  let m = {
    start: wt(),
    label: tt,
    name: tt,
    confidence: Se(te(0, 1))
  };
  dn("chords", r, m, u);
}
function Br(t, e) {
  if (e === void 0 || e === 1) return;
  (typeof e != "number" || e < 1) && ln(`The version of the ${t}`, "1", e);
  let n = `The ${t} is of version ${e}, from a newer eigennote. Upgrade to read it.`;
  throw new x("BAD_NOTES", n);
}
function Ct(t) {
  let e = t;
  (Object(e) !== e || Array.isArray(e)) && ln("The notes", 'an object with "notes" and "sources"', e), Br("transcription", t.version), Array.isArray(t.notes) || ln('"notes"', "an array", t.notes), dn("sources", t.sources, {
    name: tt,
    program: Y(0, 127),
    instrument: Se(tt),
    role: Se(Ie(Rr)),
    family: Se(Ie(Dr)),
    tuning: Se(tt),
    capo: Se(Y(0, 24))
  }), cp(t);
  let [, n] = Y(0, t.sources.length - 1), r = {
    start: wt(),
    pitch: Y(0, 127),
    velocity: Y(1, 127),
    confidence: Se(["a number", Number.isFinite]),
    cents: Se(["a number", Number.isFinite]),
    bend: ts("cents", Number.isFinite),
    string: Se(Y(1, 12)),
    fret: Se(Y(0, 36)),
    isLengthExact: Se(Z),
    source: [`an index into "sources", which has ${t.sources.length}`, n]
  };
  dn("notes", t.notes, r, ({ start: o }) => {
    let s = wt(o);
    return { end: s, release: Se(s) };
  });
}

// js/model/complete.ts
function up(t) {
  let { confidence: e, cents: n, release: r = 0, end: o } = t;
  return e !== void 0 && n !== void 0 && r <= o;
}
function mp(t) {
  if (up(t)) return t;
  let { confidence: e = 1, cents: n = 0, release: r, end: o } = t;
  return {
    ...t,
    confidence: e,
    cents: n,
    ...r !== void 0 && { release: Math.min(r, o) }
  };
}
function Ce(t) {
  Ct(t);
  let e = t.sources.length > 0 ? t.sources : [Gn], n = rt(t.notes, e.length);
  return {
    ...t,
    notes: t.notes.map(mp),
    sources: e.map((r, o) => st(r, n[o] ?? []))
  };
}
function Lr(t) {
  let e = Ce(t), {
    duration: n = ht(e.notes),
    tuningCents: r = 0,
    warnings: o = [],
    swing: s = !1,
    chords: i = [],
    pedal: a = []
  } = e;
  return {
    ...e,
    version: 1,
    duration: n,
    tuningCents: r,
    warnings: o,
    ...new X(e).toFields(),
    swing: s,
    chords: i,
    pedal: a
  };
}

// js/support/bytes.ts
function yt(t) {
  let e = new Uint8Array(t.reduce((r, { length: o }) => r + o, 0)), n = 0;
  for (let r of t)
    e.set(r, n), n += r.length;
  return e;
}

// js/encode-audio.ts
var $i = 64;
async function Vi(t, e = {}) {
  I(e, {
    ...we,
    ...wi,
    alignToBar: ["the result of the stems", (u) => Object(u) === u],
    onData: ve
  });
  let { alignToBar: n, onData: r } = e, o = Ci(e), s = n ? Ri(Ce(n)) : 0, i = [t].flat();
  if (i.length < 1 || i.length > $i) {
    let u = `The list has ${i.length} stems, expected 1 to ${$i}.`;
    throw new x("BAD_AUDIO", u);
  }
  let a = i.map(() => []);
  if (await G.execute(e, async (u) => {
    let m = [];
    for (let d of i) m.push((await u.addAudio(d)).inputIndex);
    let p = async ({ bytes: d, index: l }) => {
      r ? await r(d, l) : a[l]?.push(d);
    }, f = { ...o, startSeconds: s, inputIndices: m };
    await u.runJob("encodeInputs", f, { progressWeight: 1, onMessage: p });
  }), r) return;
  let c = a.map(yt);
  return Array.isArray(t) ? c : c[0];
}

// js/model/bars.ts
function Hi(t) {
  Ct(t);
  let e = new X(t);
  return e.bars.map(({ number: n, firstBeat: r, beatCount: o, start: s, end: i, signature: a, key: c }) => ({
    number: n,
    start: q(s),
    end: q(i),
    beats: Array.from(
      { length: o },
      (u, m) => q(e.toSeconds(r + m))
    ),
    timeSignature: ie(a),
    key: ke(c)
  }));
}
var pp = {
  metre: fn,
  key: Jt,
  downbeat: /* @__PURE__ */ te(0, 86400),
  from: /* @__PURE__ */ te(0, 86400)
};
function hn(t, e = {}) {
  Ct(t), I(e, pp);
  let { metre: n, key: r, downbeat: o, from: s = 0 } = e, i = new X(t), a = i.toFields(), c = s > 0 ? a.downbeats.filter((f) => f <= s) : [], u = c.at(-1) ?? 0, m = (f, d) => [
    ...f.filter(({ time: l }) => l < u),
    { time: u, value: d }
  ], p = { ...t, ...a, metre: void 0, key: void 0 };
  if (r !== void 0 && (p.keys = m(a.keys, r)), n !== void 0 || o !== void 0) {
    let f = i.bars.find((N) => N.beatCount === a.metre)?.signature, d = ie(Xe(n) ?? f ?? $e), l = o ?? c.at(-1) ?? a.downbeats[0] ?? 0, b = new X({
      ...p,
      downbeats: [l],
      timeSignatures: [{ time: 0, value: d }]
    }).toFields().downbeats.filter((N) => c.length === 0 || N > u);
    p.downbeats = [...c, ...b], p.timeSignatures = m(a.timeSignatures, d);
  }
  return { ...t, ...new X(p).toFields() };
}

// js/runtime/read-model-file.ts
var fp = 2 ** 30;
async function Fe(t) {
  if (t === void 0) return;
  let e = typeof t == "object" && "bytes" in t && typeof t.bytes != "function", n = await Sr(
    e ? t.bytes : t
  );
  if (n.metadata.length > fp)
    throw new x(
      "BAD_MODEL",
      `The model file has ${n.metadata.length} bytes; the limit is 1 GB.`
    );
  return yr(n, 0, n.metadata.length);
}

// js/formats/midi/constants.ts
var oe = {
  bankSelectMsb: 0,
  dataEntryMsb: 6,
  dataEntryLsb: 38,
  sustainPedal: 64,
  sostenutoPedal: 66,
  nrpnLsb: 98,
  nrpnMsb: 99,
  rpnLsb: 100,
  rpnMsb: 101,
  allSoundOff: 120,
  resetAllControllers: 121,
  /** The mode messages, 124 to 127, also end all notes. */
  allNotesOff: 123
}, Gi = 64, qe = {
  bendRange: 0,
  fineTuning: 1,
  coarseTuning: 2,
  mpeConfiguration: 6,
  null: 127
}, Xn = 0, Ur = 15, jr = 64, it = 8192, qt = 200, Xi = 4800, os = 5e5, $r = "eigennote beat";

// js/formats/midi/chunks.ts
var dp = 12, Wi = "\xFF/\0";
function gn(t, e, n) {
  return String.fromCharCode(...t.subarray(e, n));
}
function Ji(t) {
  return new DataView(t.buffer, t.byteOffset, t.length);
}
function qi(t) {
  return gn(t, 0, 4) === "RIFF" && gn(t, 8, 12) === "RMID";
}
function is(t) {
  return gn(t, 0, 4) === "MThd" || qi(t);
}
function zt(t) {
  throw new x("BAD_NOTES", `The notes are not a valid MIDI file: ${t}.`);
}
function Ki(t, e = !1) {
  let n = Ji(t), r = [];
  for (let o = 0; o + 8 <= t.length; ) {
    let s = o + 8 + n.getUint32(o + 4, e);
    r.push({
      tag: gn(t, o, o + 4),
      data: t.subarray(o + 8, s),
      isTruncated: s > t.length
    }), o = s + (e ? s % 2 : 0);
  }
  return r;
}
function lp(t) {
  let [e, n] = [t.getUint16(0), t.getInt16(4)];
  if (n >= 0) return { format: e, ticksPerQuarter: n };
  let [r, o] = [-t.getInt8(4), t.getUint8(5)], s = r === 29 ? 30 / 1.001 : r;
  return { format: e, ticksPerSecond: s * o };
}
function zi(t) {
  let n = (qi(t) ? Ki(t.subarray(dp), !0) : []).find(({ tag: m }) => m === "data")?.data ?? t;
  gn(n, 0, 4) !== "MThd" && zt('it does not begin with "MThd"');
  let [r, ...o] = Ki(n), s = 6;
  (!r || r.isTruncated || r.data.length < s) && zt("its header is truncated");
  let i = Ji(r.data), a = lp(i);
  (a.ticksPerQuarter ?? a.ticksPerSecond) || zt("its time division is 0 ticks, expected at least 1");
  let c = o.filter(({ tag: m }) => m === "MTrk").map(({ data: m, isTruncated: p }, f) => (p && gn(m, -Wi.length) !== Wi && zt(`it is truncated in track ${f + 1}`), m)), u = i.getUint16(2);
  return c.length < u && zt(`it is truncated after ${c.length} of its ${u} tracks`), { header: a, tracks: c };
}

// js/model/spans.ts
function Yt(t) {
  let e = [];
  for (let { start: n, end: r } of [...t].sort(jn)) {
    let o = e.at(-1);
    o && n < o.end ? o.end = Math.max(o.end, r) : e.push({ start: n, end: r });
  }
  return e;
}
function Bt(t) {
  let e = t.map(({ start: n }) => n);
  return (n) => {
    let r = t[Q(e, n)];
    return r && r.start <= n && n < r.end ? r : void 0;
  };
}

// js/support/signature.ts
var St = "Written by eigennote";

// js/formats/midi/group-parts.ts
var hp = 0.05, gp = 4, bp = 7, Yi = /(?<!\p{L})(?:right|r\.?\s?h\.?|r|upper|treble|rechts|rechte|droite|destra|derecha)(?!\p{L})|右手/iu, yp = /(?<!\p{L})(?:left|l\.?\s?h\.?|l|lower|bass|links|linke|gauche|sinistra|izquierda)(?!\p{L})|左手/iu, Sp = /(?<!\p{L})(?:hand|staff|main|mano)(?!\p{L})/iu, Ep = /(?<!\p{L})string\s*\d+/iu;
function bn(t, e) {
  let n = /* @__PURE__ */ new Map();
  for (let r of t) {
    let o = e(r);
    n.get(o)?.push(r) || n.set(o, [r]);
  }
  return [...n.values()];
}
function cs(t, e) {
  return e.test(t) ? t.replace(e, " ").replace(Sp, " ").split(/[\s,:_()[\]-]+/).filter(Boolean).join(" ") : void 0;
}
function Kn(t, e = t[0].name) {
  let n = t.flatMap((r) => r.presses).sort((r, o) => r.onSeconds - o.onSeconds);
  return { ...t[0], name: e, presses: n };
}
function Ap(t, { events: e }) {
  let n = /* @__PURE__ */ new Map();
  for (let s of e)
    s.type === "trackName" && !n.has(s.track) && n.set(s.track, s.text);
  let r = ({ channel: s, manager: i = s }) => i.id;
  return bn(t, (s) => `${s.track} ${r(s)} ${s.isDrums ? "drums" : s.program ?? 0}`).map((s) => {
    let [{ track: i, program: a = 0, isDrums: c }] = s, [u, m] = [n.get(i) ?? "", r(s[0])];
    return { name: u, track: i, channelId: m, program: a, isDrums: c, presses: s };
  });
}
function Tp({ presses: t }) {
  return t.every(
    ({ offSeconds: e }, n) => e <= (t[n + 1]?.onSeconds ?? 1 / 0) + hp
  );
}
function Qi(t, e) {
  return bn(t, ({ track: n }) => n).flatMap(
    (n) => bn(n, (r) => r.isDrums ? r : r.program).flatMap(
      (r) => r.length > 1 && e(r, r.length === n.length) ? [Kn(r)] : r
    )
  );
}
function Np(t) {
  let e = ({ name: r, program: o, isDrums: s }) => !s && Hn(o) ? cs(r, Ep) : void 0;
  return bn(t, (r) => {
    let o = e(r);
    return o === void 0 ? r : `${r.program} ${o}`;
  }).map(
    (r) => r.length > 1 ? Kn(r, e(r[0])) : r[0]
  );
}
function Zi(t) {
  let e = new Set(t), n = t.filter(({ isDrums: s, program: i }) => !s && Fi(i)), r = ({ name: s, program: i }, a) => {
    let c = cs(s, a);
    return c === void 0 ? void 0 : `${i} ${c.toLowerCase()}`;
  }, o = n.map((s) => ({ part: s, key: r(s, yp) }));
  for (let s of n) {
    let i = r(s, Yi);
    if (i === void 0 || !e.has(s)) continue;
    let a = o.find(
      ({ part: c, key: u }) => u === i && c !== s && e.has(c)
    )?.part;
    a && (e.delete(a), e.delete(s), e.add(Kn([s, a], cs(s.name, Yi))));
  }
  return [...e];
}
function as({ isDrums: t, program: e }) {
  return !t && Dt(e) === "piano";
}
function xp([t, e]) {
  if (!t || !e) return !1;
  let n = ({ presses: s }) => _t(s.map(({ noteNumber: i }) => i)), r = [t, e].every(({ presses: s }) => s[0]?.program !== void 0), o = Math.abs(n(t) - n(e));
  return r && o >= bp;
}
function Op(t) {
  let e = t.map((r, o) => {
    let s = t[o - 1];
    return s?.channelId === r.channelId && s.track === r.track - 1 && !r.name && as(r) && as(s) ? { ...r, name: s.name } : r;
  });
  return bn(e, (r) => as(r) ? `${r.program} ${r.name}` : r).flatMap((r) => r.length === 2 && xp(r) ? [Kn(r)] : bn(r, ({ channelId: o }) => o).flatMap(
    (o) => o[0].name || o.length === 2 ? [Kn(o)] : o
  ));
}
function Vr(t) {
  return t.sort((e, n) => e.track - n.track || e.channelId - n.channelId);
}
function ea(t, e) {
  let n = Vr(Ap(t, e));
  if (e.events.some((o) => o.type === "text" && o.text === St))
    return Vr(Zi(Qi(n, () => !0)));
  let r = Qi(n, (o, s) => {
    let i = !!Hn(o[0].program), a = s && e.format !== 0, c = o.length >= gp && o.every(Tp);
    return i && (a || c);
  });
  return Vr(Zi(Np(Op(Vr(r)))));
}

// js/formats/midi/sysex.ts
function Jn(t) {
  return 100 * (t - jr);
}
function us(t, e) {
  return 100 * (128 * t + e - it) / it;
}
function wp(t) {
  return t === 0 ? ot : t <= ot ? t - 1 : t;
}
function Cp(t, e) {
  if (t === 4194431 || t === 127) return { type: "reset", standard: "gs" };
  let n = Jn(e);
  if (t === 4194309) return { type: "masterCoarseTuning", cents: n };
  let [r, o] = [t & 16773375, wp(t >> 8 & 15)];
  return r === 4198421 ? { type: "drumMode", channel: o, isDrums: e > 0 } : r === 4198422 ? { type: "keyShift", channel: o, cents: n } : void 0;
}
function Mp(t, e) {
  if (t === 126) return { type: "reset", standard: "xg" };
  let n = Jn(e);
  if (t === 6) return { type: "masterCoarseTuning", cents: n };
  let [r, o] = [t & 16773375, t >> 8 & 15];
  return r === 524295 ? { type: "drumMode", channel: o, isDrums: e > 0 } : r === 524296 ? { type: "keyShift", channel: o, cents: n } : void 0;
}
function ta(t) {
  let [e, , ...n] = t.subarray(0, 8), r = (a, c) => a.every((u, m) => n[m] === u) && (n[a.length + c - 1] ?? 247) < 128, o = (a) => {
    let [c = 0, u = 0, m = 0, p = 0] = n.slice(a);
    return [c << 16 | u << 8 | m, p];
  }, [, , s = 0, i = 0] = n;
  if (e === 126 && (r([9, 1], 0) || r([9, 3], 0)))
    return { type: "reset", standard: "gm" };
  if (e === 127 && r([4, 3], 2))
    return { type: "masterFineTuning", cents: us(i, s) };
  if (e === 127 && r([4, 4], 2))
    return { type: "masterCoarseTuning", cents: Jn(i) };
  if (e === 65 && r([66, 18], 4))
    return Cp(...o(2));
  if (e === 67 && r([76], 4)) return Mp(...o(1));
}

// js/formats/midi/channel-state.ts
var Hr = { gm2Drums: 120, gm2Melodic: 121, xgEffectKits: 126, xgDrums: 127 }, Gr = class {
  /** While the pedal is down, the last span's `end` is Infinity. */
  spans = [];
  /** The current interval, or undefined if the pedal is up. */
  get activeSpan() {
    let e = this.spans.at(-1);
    return e?.end === 1 / 0 ? e : void 0;
  }
  setValue(e, n) {
    let { activeSpan: r } = this, o = n >= Gi;
    o && !r && this.spans.push({ start: e, end: 1 / 0 }), !o && r && (r.end = e);
  }
}, ms = class {
  #e = [-1];
  #t = [0];
  append(e, n) {
    this.#e.push(e), this.#t.push(n);
  }
  getCents(e) {
    return this.#t[Q(this.#e, e)] ?? 0;
  }
  /** Whether the bend is nonzero at any time from `startSeconds` to `endSeconds`. */
  isBentBetween(e, n) {
    let r = Q(this.#e, n);
    for (let o = Q(this.#e, e); o <= r; o++)
      if (this.#t[o] !== 0) return !0;
    return !1;
  }
}, Xr = class {
  program;
  /** By track index. See `Channel.setProgram()`. */
  trackPrograms = /* @__PURE__ */ new Map();
  /** A bank select message sets `pendingBank`, and the next program change activates it. */
  pendingBank;
  bank;
  /** Set by a GS or XG message. */
  drumMode;
  bendRangeCents = qt;
  coarseTuningCents = 0;
  fineTuning = { msb: jr, lsb: 0 };
  keyShiftCents = 0;
}, ps = class {
  /** `number` is the zero-based channel within `port`. */
  constructor(e, n) {
    this.port = e;
    this.number = n;
  }
  port;
  number;
  settings = new Xr();
  /** The manager of the channel's MPE zone, if any. A manager refers to itself. */
  manager;
  sustain = new Gr();
  sostenuto = new Gr();
  bend = new ms();
  /** The parameter that data entry messages set. */
  #e = { isRegistered: !1, msb: qe.null, lsb: qe.null };
  /** Unique among all ports. */
  get id() {
    return 16 * this.port.number + this.number;
  }
  /** The channels whose pedals, bend and tuning apply to this one: itself and any zone manager. */
  get controllingChannels() {
    return this.manager && this.manager !== this ? [this, this.manager] : [this];
  }
  get isDrums() {
    let { bank: e, drumMode: n } = this.settings, { standard: r } = this.port;
    return e === Hr.gm2Drums ? !0 : e === Hr.gm2Melodic ? !1 : r !== "gs" && (e === Hr.xgDrums || e === Hr.xgEffectKits) ? !0 : n !== void 0 ? n : r === "xg" && e !== void 0 ? !1 : this.number === ot && !this.manager;
  }
  /** The sum of all master and channel tuning settings. */
  get tuningCents() {
    return this.controllingChannels.reduce(
      (e, { settings: { coarseTuningCents: n, keyShiftCents: r, fineTuning: o } }) => e + n + r + us(o.msb, o.lsb),
      this.port.masterTuningCents
    );
  }
  /** Returns the program of the notes in `track`, or undefined if none has been selected. */
  getProgram(e) {
    let { trackPrograms: n, program: r } = this.settings;
    return n.get(e) ?? r ?? this.manager?.settings.program;
  }
  /**
   * Sequencers often export several instruments on one channel, with a track for each. So a program
   * change from `noteTrack`, a track with notes on this channel, does not override those of other
   * such tracks. A change from any other track applies to all.
   */
  setProgram(e, n) {
    let { settings: r } = this;
    r.program = e, r.bank = r.pendingBank, n === void 0 ? r.trackPrograms.clear() : r.trackPrograms.set(n, e);
  }
  /** `value` is from -8192 to 8191. */
  setPitchBend(e, n) {
    this.bend.append(e, Math.round(n * this.settings.bendRangeCents / it));
  }
  setController(e, n, r) {
    let o = this.#e;
    switch (n) {
      case oe.bankSelectMsb:
        this.settings.pendingBank = r, this.settings.program === void 0 && (this.settings.bank = r);
        break;
      case oe.sustainPedal:
        this.sustain.setValue(e, r);
        break;
      case oe.sostenutoPedal:
        this.sostenuto.setValue(e, r);
        break;
      case oe.resetAllControllers:
        this.sustain.setValue(e, 0), this.sostenuto.setValue(e, 0), this.setPitchBend(e, 0), o.isRegistered = !1;
        break;
      case oe.rpnMsb:
      case oe.rpnLsb:
        o[n === oe.rpnMsb ? "msb" : "lsb"] = r, o.isRegistered = !0;
        break;
      case oe.nrpnMsb:
      case oe.nrpnLsb:
        o.isRegistered = !1;
        break;
      case oe.dataEntryMsb:
      case oe.dataEntryLsb:
        o.isRegistered && o.msb === 0 && this.#t(
          o.lsb,
          n === oe.dataEntryMsb,
          r
        );
    }
  }
  /** An MSB resets the parameter's LSB to 0. */
  #t(e, n, r) {
    let { settings: o } = this;
    if (e === qe.bendRange) {
      let s = n ? r : Math.floor(o.bendRangeCents / 100);
      this.#n(100 * s + (n ? 0 : r));
    } else e === qe.fineTuning ? o.fineTuning = n ? { msb: r, lsb: 0 } : { ...o.fineTuning, lsb: r } : e === qe.coarseTuning && n ? o.coarseTuningCents = Jn(r) : e === qe.mpeConfiguration && n && this.#r(r);
  }
  /** The member channels of an MPE zone share one bend range. The manager has its own. */
  #n(e) {
    let n = ({ manager: o }) => !!o && o === this.manager, r = this.port.channels.filter((o) => n(o) && o !== this.manager);
    for (let o of r.includes(this) ? r : [this])
      o.settings.bendRangeCents = e;
  }
  /** The lower zone's members are above its manager, and the upper zone's are below. */
  #r(e) {
    if (!(this.number !== Xn && this.number !== Ur)) {
      this.manager = e > 0 ? this : void 0, this.settings.bendRangeCents = qt;
      for (let n of this.port.channels)
        n !== this && (Math.abs(n.number - this.number) <= e ? (n.manager = this, n.settings.bendRangeCents = Xi) : n.manager === this && (n.manager = void 0, n.settings.bendRangeCents = qt));
    }
  }
}, Wr = class {
  constructor(e) {
    this.number = e;
  }
  number;
  channels = Array.from({ length: 16 }, (e, n) => new ps(this, n));
  standard = "gm";
  #e = { masterCoarseTuning: 0, masterFineTuning: 0 };
  get masterTuningCents() {
    return this.#e.masterCoarseTuning + this.#e.masterFineTuning;
  }
  getChannel(e) {
    return this.channels[e];
  }
  /**
   * A reset restores the defaults only if `isAfterFirstNote`. Before that, the order of the tracks'
   * set-up messages is arbitrary, and a reset in one track must not cancel those of another.
   */
  applySysEx(e, n) {
    switch (e.type) {
      case "reset":
        if (this.standard = e.standard, !n) break;
        this.#e = { masterCoarseTuning: 0, masterFineTuning: 0 };
        for (let r of this.channels) r.settings = new Xr();
        break;
      case "drumMode":
        Object.assign(this.getChannel(e.channel).settings, {
          drumMode: e.isDrums,
          bank: void 0
        });
        break;
      case "keyShift":
        this.getChannel(e.channel).settings.keyShiftCents = e.cents;
        break;
      default:
        this.#e[e.type] = e.cents;
    }
  }
};

// js/formats/midi/pair-notes.ts
function Kr({ track: t, channel: e, noteNumber: n }) {
  return `${t} ${e} ${n}`;
}
function vp(t) {
  let e = /* @__PURE__ */ new Map();
  for (let n of t) {
    if (n.type !== "noteOn" && n.type !== "noteOff") continue;
    let r = e.get(Kr(n)) ?? 0;
    e.set(Kr(n), Math.max(0, r + (n.type === "noteOn" ? 1 : -1)));
  }
  return e;
}
var ds = class {
  presses = /* @__PURE__ */ new Set();
  #e;
  #t;
  #n;
  /** `${track} ${channel}` for each track and channel with notes. */
  #r = /* @__PURE__ */ new Set();
  #s = /* @__PURE__ */ new Map();
  #o = /* @__PURE__ */ new Map();
  #i = /* @__PURE__ */ new Map();
  constructor({ events: e, durationSeconds: n }) {
    this.#e = n, this.#t = e.find(({ type: r }) => r === "noteOn")?.seconds ?? 1 / 0, this.#n = vp(e);
    for (let r of e)
      r.type === "noteOn" && this.#r.add(`${r.track} ${r.channel}`);
  }
  processEvent(e) {
    if (e.type === "port")
      this.#o.set(e.track, e.port);
    else if (e.type === "sysEx") {
      let n = ta(e.data);
      n && this.#a(e.track).applySysEx(n, e.seconds > this.#t);
    } else "channel" in e && this.#c(e, this.#a(e.track).getChannel(e.channel));
  }
  #a(e) {
    let n = this.#o.get(e) ?? 0, r = this.#s.get(n) ?? new Wr(n);
    return this.#s.set(n, r), r;
  }
  #c(e, n) {
    let { seconds: r, track: o } = e;
    switch (e.type) {
      case "noteOn":
        this.#u(e, n);
        break;
      case "noteOff": {
        let s = this.#i.get(Kr(e));
        s && fs(s, r);
        break;
      }
      case "pitchBend":
        n.setPitchBend(r, e.value);
        break;
      case "programChange": {
        let s = this.#r.has(`${o} ${e.channel}`), i = n.settings.program === void 0;
        n.setProgram(e.program, s ? o : void 0), i && this.#p(n, r);
        break;
      }
      case "controller": {
        let s = !!n.sostenuto.activeSpan;
        n.setController(r, e.controller, e.value), s || this.#f(n);
        let i = e.controller === oe.allSoundOff;
        (i || e.controller >= oe.allNotesOff) && this.#d(e, n, i);
      }
    }
  }
  /** Some writers omit the note-off before a repeated note. The repeat then ends the earlier one. */
  #u(e, n) {
    let { seconds: r, track: o, noteNumber: s, velocity: i } = e, a = Kr(e), c = this.#i.get(a) ?? { channel: n, held: [], released: [] };
    this.#i.set(a, Object.assign(c, { channel: n }));
    let u = this.#n.get(a) ?? 0, m = u > 0 ? fs(c, r) : void 0;
    m && this.#n.set(a, u - 1), m?.onSeconds === r && this.presses.delete(m), ra(c, r);
    let p = {
      track: o,
      channel: n,
      manager: n.manager,
      program: n.getProgram(o),
      isDrums: n.isDrums,
      tuningCents: n.tuningCents,
      noteNumber: s,
      velocity: i,
      onSeconds: r,
      offSeconds: this.#e,
      cutoffSeconds: this.#e,
      sostenuto: c.sostenuto?.end === 1 / 0 ? c.sostenuto : void 0
    };
    this.presses.add(p), c.held.push(p);
  }
  /** Returns the keys of `channel`, and of its zone if it is an MPE manager. */
  #m(e) {
    return [...this.#i.values()].filter(
      (n) => n.channel === e || n.channel.manager === e
    );
  }
  /** A channel's first program change may be in a later track than notes at the same tick. */
  #p(e, n) {
    for (let r of this.#m(e).flatMap(({ held: o }) => o))
      r.onSeconds < n || (r.program = r.channel.getProgram(r.track), r.isDrums = r.channel.isDrums);
  }
  /** The sostenuto pedal sustains only the keys that are held when it goes down. */
  #f(e) {
    let { activeSpan: n } = e.sostenuto;
    if (n)
      for (let r of this.#m(e)) {
        r.held.length > 0 && (r.sostenuto = n);
        for (let o of r.held) o.sostenuto = n;
      }
  }
  /** Handles All Notes Off. If `isSoundOff`, the pedals no longer sustain the notes either. */
  #d({ seconds: e, track: n }, r, o) {
    for (let s of this.#m(r)) {
      for (; s.held[0] && (s.held[0].onSeconds < e || s.held[0].track === n); )
        fs(s, e);
      o && ra(s, e);
    }
  }
};
function fs(t, e) {
  let n = t.held.shift();
  return n && t.released.push(Object.assign(n, { offSeconds: e })), n;
}
function ra(t, e) {
  for (let n of t.released.splice(0)) n.cutoffSeconds = e;
}
function oa(t) {
  let e = new ds(t);
  for (let n of t.events) e.processEvent(n);
  return [...e.presses];
}

// js/formats/midi/read-timeline.ts
function Pp(t, e) {
  let n = /* @__PURE__ */ new Map([[0, $e]]);
  for (let a of t) {
    if (a.type !== "timeSignature") continue;
    let { count: c, unit: u } = a, m = Xe(ie(a));
    (m ?? a.ticks === 0) && n.set(a.ticks, m ?? { count: c, unit: u, unitsInBeat: 1 });
  }
  let r = [...n].map(([a, c]) => ({ ticks: a, signature: c })), o = ({ signature: { count: a, unit: c } }) => 4 * e * a / c, [s, i] = r;
  return s ? i && i.ticks <= o(s) && i.ticks < o(i) ? r.slice(1) : (Xe(ie(s.signature)) || (s.signature = $e), r) : [];
}
function Ip(t) {
  return t.flatMap(
    (e) => e.type === "keySignature" && Math.abs(e.fifths) <= $n ? [{ time: e.seconds, value: ke(e) }] : []
  );
}
function kp(t, { beats: e, downbeats: n }, r) {
  let o = t.filter((c) => c.type === "text" && c.text === $r).map(({ seconds: c }) => c), s = o.every(
    (c, u) => c > (o[u - 1] ?? -1) + 0.01
  ), i = o.pop() ?? -1, a = e.indexOf(i);
  return !s || a < 0 ? { beats: e, downbeats: n } : {
    beats: [...o, ...e.slice(a)],
    downbeats: [
      ...o.filter((c, u) => (a - o.length + u) % r === 0),
      ...n.filter((c) => c >= i)
    ]
  };
}
function _p(t) {
  let { events: e, ticksPerQuarter: n, toSeconds: r } = t;
  if (!n) return;
  let o = Pp(e, n), s = e.at(-1)?.ticks ?? 0, [i, a] = [[], []];
  for (let [f, { ticks: d, signature: l }] of o.entries()) {
    let g = n * We(l), b = o[f + 1]?.ticks ?? s + 2 * g, N = f === 0 ? -Math.floor(d / g) : 0, S = Math.round((b - d) / g);
    if (i.length + S - N >= 5e5) return;
    for (let A = N; A < S; A++) {
      let O = r(d + A * g);
      if (O <= (i.at(-1) ?? -1) + 2 * 0.01) return;
      i.push(O), A % bt(l) === 0 && a.push(O);
    }
  }
  let c = o.map(({ ticks: f, signature: d }) => ({
    time: r(f),
    value: ie(d)
  })), u = bt(o[0]?.signature ?? $e), m = kp(e, { beats: i, downbeats: a }, u), p = cn(m.beats);
  return p >= 10 && p <= 1e3 ? { ...m, timeSignatures: c } : void 0;
}
function sa(t) {
  let e = _p(t), n = Ip(t.events), { key: r, keys: o, ...s } = new X({
    notes: [],
    duration: t.durationSeconds,
    keys: n,
    ...e
  }).toFields();
  return { ...e && s, ...n.length > 0 && { key: r, keys: o } };
}

// js/formats/midi/parse-track.ts
var [ls, Rp, Dp] = [240, 247, 255], Fp = 47, Bp = { 241: 1, 242: 2, 243: 1 }, ia = 5, hs = class {
  constructor(e, n) {
    this.bytes = e;
    this.trackIndex = n;
  }
  bytes;
  trackIndex;
  #e = 0;
  get isAtEnd() {
    return this.#e >= this.bytes.length;
  }
  reject(e) {
    zt(`track ${this.trackIndex + 1} is damaged at byte ${this.#e}: ${e}`);
  }
  peekByte() {
    return this.bytes[this.#e] ?? this.reject("an event overruns the track");
  }
  readByte() {
    let e = this.peekByte();
    return this.#e++, e;
  }
  readBytes(e) {
    return this.#e + e > this.bytes.length && this.reject("an event overruns the track"), this.bytes.subarray(this.#e, this.#e += e);
  }
  readVariableLength() {
    for (let e = 0, n = 0; n < ia; n++) {
      let r = this.readByte();
      if (e = 128 * e + (r & 127), r < 128) return e;
    }
    return this.reject(`a number has more than ${ia} bytes`);
  }
};
function aa(t) {
  let e = new TextDecoder().decode(t);
  return (e.includes("\uFFFD") ? new TextDecoder("latin1").decode(t) : e).replaceAll("\0", "").trim();
}
function Lp(t, e) {
  let [n = 0, r = 0, o = 0] = e;
  if (t === 1) return { type: "text", text: aa(e) };
  if (t === 3) return { type: "trackName", text: aa(e) };
  if (t === 33 && e.length >= 1) return { type: "port", port: n };
  if (t === 81 && e.length >= 3) {
    let s = n << 16 | r << 8 | o;
    return s > 0 ? { type: "tempo", quarterMicroseconds: s } : void 0;
  }
  if (t === 88 && e.length >= 2)
    return { type: "timeSignature", count: n, unit: 2 ** r };
  if (t === 89 && e.length >= 2)
    return { type: "keySignature", fifths: n < 128 ? n : n - 256, minor: r === 1 };
}
function Up(t, e) {
  let [n, r] = [e & 240, e & 15], o = t.readByte(), s = n === 192 || n === 208 ? 0 : t.readByte();
  switch (n) {
    case 128:
    case 144:
      return (o > 127 || s > 127) && t.reject(`a note has number ${o} and velocity ${s}, expected 0 to 127`), { type: n === 144 && s > 0 ? "noteOn" : "noteOff", channel: r, noteNumber: o, velocity: s };
    case 176:
      return { type: "controller", channel: r, controller: o, value: Math.min(127, s) };
    case 192:
      return { type: "programChange", channel: r, program: o % 128 };
    case 224:
      return { type: "pitchBend", channel: r, value: 128 * s + o - it };
    default:
      return;
  }
}
function ca(t, e) {
  let n = new hs(t, e), r = [], o = 0, s;
  for (; !n.isAtEnd; ) {
    o += n.readVariableLength();
    let i = n.peekByte() >= 128 ? n.readByte() : s;
    if (i === void 0) return n.reject("a data byte precedes the first status byte");
    let a;
    if (i < ls)
      s = i, a = Up(n, i);
    else if (i === Dp) {
      let c = n.readByte();
      if (c === Fp) break;
      a = Lp(c, n.readBytes(n.readVariableLength()));
    } else if (i === ls || i === Rp) {
      let c = n.readBytes(n.readVariableLength());
      i === ls && (a = { type: "sysEx", data: c });
    } else
      n.readBytes(Bp[i] ?? 0);
    a && r.push(Object.assign(a, { ticks: o }));
  }
  return r.push({ type: "endOfTrack", ticks: o }), r;
}

// js/formats/midi/sequence.ts
function jp(t, e) {
  let { ticksPerQuarter: n, ticksPerSecond: r = 1 } = e;
  if (!n) return (c) => c / r;
  let [o, s] = [[0], [0]], i = [os / 1e6], a = (c) => {
    let u = Q(o, c), m = c - (o[u] ?? 0);
    return (s[u] ?? 0) + m * (i[u] ?? 0) / n;
  };
  for (let c of t)
    c.type === "tempo" && (s.push(a(c.ticks)), o.push(c.ticks), i.push(c.quarterMicroseconds / 1e6));
  return a;
}
function ua(t) {
  let { header: e, tracks: n } = zi(t), r = e.format === 2, o = 0, s = n.flatMap((a, c) => {
    let u = ca(a, c);
    if (r) {
      let m = os;
      u.unshift({ type: "tempo", ticks: 0, quarterMicroseconds: m });
      for (let p of u) p.ticks += o;
      o = u.at(-1)?.ticks ?? o;
    }
    return u.map((m) => Object.assign(m, { track: c, seconds: 0 }));
  });
  s.sort((a, c) => a.ticks - c.ticks);
  let i = jp(s, e);
  for (let a of s) a.seconds = i(a.ticks);
  return { ...e, events: s, durationSeconds: s.at(-1)?.seconds ?? 0, toSeconds: i };
}

// js/formats/midi/reader.ts
var $p = 0.03, Jr = 2e-3, Vp = 60, pa = 200;
function fa({ start: t, end: e }) {
  return Math.max(t, e - 2 * Jr);
}
function Hp(t, { channel: e, manager: n = e }) {
  let r = [.../* @__PURE__ */ new Set([e.bend, n.bend])];
  return r.some(
    (s) => s.isBentBetween(
      t.start + Jr,
      fa(t) + Jr
    )
  ) ? { note: t, histories: r } : void 0;
}
function Gp(t) {
  let e = t.reduce((n, { note: r }) => n + (r.end - r.start) / 3600, 0);
  if (e > pa) {
    let n = `The MIDI file's notes with pitch bend last ${Math.ceil(e)} hours in total; the limit is ${pa} hours.`;
    throw new x("BAD_NOTES", n);
  }
  for (let { note: n, histories: r } of t) {
    let o = Math.floor((fa(n) - n.start) * 50) + 1;
    n.bend = Array.from({ length: o }, (s, i) => {
      let a = n.start + i / 50 + Jr;
      return r.reduce((c, u) => c + u.getCents(a), n.cents);
    });
  }
}
function da(t, e) {
  let n = new Set(
    t.flatMap(
      ({ presses: r }) => r.flatMap(({ channel: o, manager: s = o }) => [o, s])
    )
  );
  return Yt(
    [...n].flatMap(({ sustain: r }) => r.spans).filter(({ start: r }) => r < e).map(({ start: r, end: o }) => ({ start: r, end: Math.min(e, o) }))
  );
}
function Xp({
  noteNumber: t,
  tuningCents: e,
  isDrums: n
}) {
  if (n) return { pitch: t, cents: 0 };
  let r = Math.sign(e) * Math.ceil(Math.abs(e) / 100 - 0.5), o = t + r;
  for (; o < 0; ) o += 12;
  for (; o > 127; ) o -= 12;
  return { pitch: o, cents: Math.round(e - 100 * r) + 0 };
}
function Wp(t, e, n) {
  let r = Bt(da([t], n));
  return t.presses.map((o) => {
    let { onSeconds: s, offSeconds: i, cutoffSeconds: a, sostenuto: c, velocity: u } = o, m = i > s ? i : s + $p, p = Math.max(i, c?.end ?? 0), f = Math.min(a, r(p)?.end ?? p), d = t.isDrums ? m : Math.max(m, f), { pitch: l, cents: g } = Xp(o);
    return { start: s, end: d, release: m, pitch: l, cents: g, velocity: u, confidence: 1, source: e };
  });
}
function Kp({ program: t, isDrums: e }, n) {
  if (e) return "drums";
  let r = Dt(t);
  return r === "piano" && n.some(({ bend: o }) => o) ? "mixed" : r;
}
function qn(t) {
  if (!Ge("Uint8Array", t) && !Ge("ArrayBuffer", t)) {
    let a = `A MIDI file must be a Uint8Array or an ArrayBuffer, not ${me(t)}.`;
    throw new x("BAD_NOTES", a);
  }
  let e = ua(new Uint8Array(t)), { durationSeconds: n } = e;
  if (n > 86400 - Vp) {
    let a = `The MIDI file lasts ${(n / 3600).toFixed(1)} hours; the limit is ${86400 / 3600}.`;
    throw new x("BAD_NOTES", a);
  }
  let r = ea(oa(e), e), o = r.map((a, c) => Wp(a, c, n));
  Gp(
    r.flatMap(
      ({ presses: a, isDrums: c }, u) => (c ? [] : a).flatMap(
        (m, p) => Hp(o[u]?.[p], m) ?? []
      )
    )
  );
  let s = r.map((a, c) => {
    let u = o[c] ?? [], m = Kp(a, u);
    if (m !== "piano") for (let f of u) delete f.release;
    let p = a.name || `source-${c + 1}`;
    return { part: a, notes: u, source: st({ name: p, program: a.program, family: m }, u) };
  }), i = s.flatMap(
    ({ part: a, source: c }) => c.family === "piano" ? [a] : []
  );
  return {
    notes: s.flatMap(({ notes: a }) => a).sort(pe),
    sources: s.map(({ source: a }) => a),
    ...sa(e),
    pedal: da(i, n)
  };
}

// js/model/pedal.ts
function Jp(t, e) {
  let n = Bt(t), r = Yt(
    e.flatMap(({ end: s, release: i = s }) => {
      let a = i < s ? n(i) : void 0;
      return a ? [{ start: i, end: Math.min(s, a.end) }] : [];
    })
  ), o = Float64Array.from([-1 / 0, ...e.map(({ end: s }) => s)]).sort();
  return r.map(({ start: s, end: i }) => {
    let a = n(s)?.start ?? s, c = o[Q(o, s)] ?? -1 / 0;
    return { start: c < a ? a : (c + s) / 2, end: i };
  });
}
function qr({ notes: t, sources: e, pedal: n = [] }) {
  let r = Yt(n), o = e.map(({ family: a }) => a === "piano"), [s, i] = [o.indexOf(!0), o.lastIndexOf(!0)];
  if (s !== i) {
    let a = rt(t, e.length).map(
      (c, u) => o[u] ? Jp(r, c) : []
    );
    if (a.some((c) => c.length > 0)) return a;
  }
  return e.map((a, c) => c === s ? r : []);
}

// js/model/parts-option.ts
function zr(t) {
  let [e, n] = Y(0, t - 1);
  return [
    `a list of indices into "sources", each ${e}`,
    (r) => Array.isArray(r) && r.length > 0 && [...r].every(n)
  ];
}

// js/platform/engraver-binary.ts
var gs;
function qp() {
  let t = new URL("./score.wasm", moduleUrl).href;
  return xe.whenCachedOffline?.(t, async () => gs ??= await Wt(t)), t;
}
var la = /* @__PURE__ */ qp();
async function ha() {
  gs ??= await Wt(la);
}
function ga() {
  try {
    return gs ?? xe.readAssetSync(la);
  } catch (t) {
    throw ye(t, "LOAD_FAILED", "Cannot load score.wasm");
  }
}

// js/score/score-module.ts
var ba, zp;
function Yr() {
  try {
    ba ??= new WebAssembly.Module(ga());
    let t = { env: { emscripten_notify_memory_growth: () => {
    } } }, e = new WebAssembly.Instance(ba, t).exports;
    return e._initialize(), e;
  } catch (t) {
    throw t instanceof x ? t : new x(
      "UNSUPPORTED_PLATFORM",
      `Scores need WebAssembly with SIMD, 'wasm-unsafe-eval' in any content security policy, and on Chrome's main thread version 115: ${t.message}`
    );
  }
}
function zn(t) {
  return Ho(() => t(zp ??= Yr()));
}
function Qr(t, e, n = []) {
  return Ho(() => {
    let r = Yr();
    try {
      let o = r.malloc(e.byteLength);
      new Float64Array(r.memory.buffer).set(e, o / 8);
      let s = r[t](o, ...n), i = new Uint8Array(r.memory.buffer, s);
      return JSON.parse(new TextDecoder().decode(i.subarray(0, i.indexOf(0))));
    } catch (o) {
      throw ye(o, "OUT_OF_MEMORY", "The engraver ran out of memory");
    }
  });
}

// js/score/engrave.ts
var yn = 960, ya = 720;
function Zr(t, e) {
  let { leadSheet: n = !1, tablature: r = !0, concertPitch: o = !1, transpose: s = 0 } = e, { shortestValue: i, tuplets: a = !0, ornaments: c = i === void 0 } = e, u = i ? 4 * yn / i : 0, m = [
    n,
    r,
    o,
    s,
    u,
    a,
    c,
    e.chordSymbols ?? -1
  ];
  return Qr("engrave", t, m.map(Number));
}

// js/score/fretboard.ts
var [Sa, Ea] = [3, 12], Yp = /([A-G])([#♯b♭]?)(\d?)[\s,-]*/gy;
function eo(t) {
  if (typeof t != "string") return;
  let e = t.trim().replace(/(?<![A-Ga-g])b|[ac-g]/g, (s) => s.toUpperCase()), n = [...e.matchAll(Yp)];
  if (!(n.map(([s]) => s).join("") === e) || n.length < Sa || n.length > Ea)
    return;
  let o = n.length < 6 ? 21 : 33;
  return n.map(([, s = "", i, a]) => {
    let c = Jo(s, i);
    return o = a ? c + 12 * (Number(a) + 1) : o + 12 - (o - c) % 12, o;
  });
}
var Aa = [
  `${Sa} to ${Ea} strings from the lowest, such as "D2 A2 D3 G3 B3 E4"`,
  (t) => !!eo(t)
], Lt = {
  tuning: Aa,
  capo: /* @__PURE__ */ Y(0, 12)
};
function Yn(t) {
  return t.map(Pr).join(" ");
}
function Ta({ role: t, tuning: e }) {
  let n = t === "drums" || e === void 0 ? [] : eo(e);
  if (n) return n;
  let r = `A source's tuning must be ${Aa[0]}, not ${me(e)}.`;
  throw new x("BAD_NOTES", r);
}

// js/score/performance.ts
var Na = -1;
function Sn(t, e, n, r = () => !0) {
  let o = [...e.bars, ...e.bars.slice(-1)], s = o.reduce((d, { beatCount: l }) => d + l, 0), i = [], a = (d, l) => {
    i.push(d.length), d.forEach(l);
  }, c = (d) => i.push(d), u = ({ start: d, end: l }) => i.push(d, l), m = rt(
    t.notes.map((d, l) => ({ source: d.source, start: d.start, note: d, index: l })),
    t.sources.length
  );
  a(t.sources, (d, l) => {
    let { program: g, role: b, family: N, capo: S = 0, instrument: A } = d;
    i.push(g, Rr.indexOf(b), Dr.indexOf(N)), i.push(Number(r(l))), a(Ta(d).reverse(), c), a((m[l] ?? []).sort(jn), ({ note: O, index: y }) => {
      let { start: C, end: v, release: _ = v, pitch: $, velocity: z, string: ae = 0, fret: V = Na } = O;
      i.push(y, C, _, v, $, z, ae), i.push(Number(O.isLengthExact ?? !1), O.cents, +!!O.bend, V);
    }), i.push(S, +(A !== void 0));
  }), a(
    o,
    ({ beatCount: d, signature: l, key: g }) => i.push(d, l.unit, l.unitsInBeat, g.fifths)
  );
  let p = e.barLines[0] ?? 0;
  a(
    Array.from({ length: s + 1 }, (d, l) => e.toSeconds(p + l)),
    c
  );
  let f = 1 - (o[0]?.number ?? 1);
  return i.push(f, Number(t.swing ?? !1)), a([...t.pedal ?? []].sort(jn), u), a(t.chords ?? [], u), a(eo(n.tuning)?.reverse() ?? [], c), i.push(n.capo ?? Na), Float64Array.from(i);
}

// js/score/quantise.ts
function xa(t, e) {
  let n = Sn(t, e, {}, () => !1), { playback: r } = Zr(n, {}), o = (s = 0) => (e.barLines[0] ?? 0) + s / ya;
  return new Map(
    t.notes.map((s, i) => {
      let [, a, c] = r[i] ?? [];
      return [s, [o(a), o(c)]];
    })
  );
}

// js/formats/midi/channel-events.ts
var Qp = 0.08, bs = 10, Zp = 64;
function Ut(t, e, n, r = 0) {
  return { type: "controller", deltaTime: r, channel: t, controllerType: e, value: n };
}
function ys(t, e, n) {
  return [
    Ut(t, oe.rpnMsb, 0),
    Ut(t, oe.rpnLsb, e),
    Ut(t, oe.dataEntryMsb, n),
    Ut(t, oe.dataEntryLsb, 0),
    // Selects the null parameter, so that a later data entry has no effect.
    Ut(t, oe.rpnMsb, qe.null),
    Ut(t, oe.rpnLsb, qe.null)
  ];
}
function Oa(t) {
  return ys(t, qe.bendRange, qt / 100);
}
function wa(t, e, n) {
  return t.flatMap(({ start: r, end: o }) => [
    Ut(e, oe.sustainPedal, 127, n.secondsToTicks(r)),
    Ut(e, oe.sustainPedal, 0, n.secondsToTicks(o))
  ]);
}
function Ca(t, e, n) {
  let r = Math.round(it * e / qt), o = Math.max(-it, Math.min(it - 1, r));
  return { type: "pitchBend", deltaTime: n, channel: t, value: o };
}
function ef(t) {
  let e = [];
  for (let [n, r] of t.entries()) {
    let o = e.at(-1), [s, i] = [Math.min(r, o?.min ?? 0), Math.max(r, o?.max ?? 0)];
    o && i - s <= 2 * bs ? Object.assign(o, { min: s, max: i }) : e.push({ point: n, min: r, max: r });
  }
  return e.map(({ point: n, min: r, max: o }, s) => {
    let i = _t(t.slice(n, e[s + 1]?.point));
    return {
      point: n,
      cents: Math.max(o - bs, Math.min(r + bs, i))
    };
  });
}
function tf({ note: t, onTicks: e, offTicks: n }, r, o) {
  let s = e - o.secondsToTicks(t.start);
  return ef(t.bend ?? []).map(({ point: i, cents: a }) => {
    let c = o.secondsToTicks(t.start + i / 50);
    return Ca(r, a, c + s);
  }).filter(({ deltaTime: i }) => i < n);
}
function nf(t) {
  let e = /* @__PURE__ */ new Map();
  t.forEach((n, r) => {
    let o = e.get(n.note.pitch);
    o && (n.offTicks = Math.max(n.offTicks, o.offTicks), o.offTicks = Math.min(o.offTicks, n.onTicks)), e.set(n.note.pitch, n);
    let s = t[r - 1];
    if (!s || s.onTicks === n.onTicks) return;
    s.note.end - n.note.start < Qp && (s.note.bend ?? n.note.bend) && (s.offTicks = Math.min(s.offTicks, n.onTicks));
  });
}
function Ma(t, e, n) {
  nf(t);
  let r = 0;
  return t.flatMap((o, s) => {
    let { note: i, onTicks: a, offTicks: c } = o, u = t[s + 1]?.onTicks ?? 1 / 0, m = r <= a && u >= c;
    r = Math.max(r, c);
    let p = m ? tf(o, e, n) : [], f = i.pitch;
    return [
      ...p.slice(0, 1),
      { type: "noteOn", deltaTime: a, velocity: i.velocity, channel: e, noteNumber: f },
      ...p.slice(1),
      { type: "noteOff", deltaTime: c, velocity: Zp, channel: e, noteNumber: f },
      ...p.length > 0 ? [Ca(e, 0, c)] : []
    ];
  });
}

// node_modules/midi-file/index.js
var va = /* @__PURE__ */ ((t) => {
  function e(i, a) {
    if (typeof i != "object")
      throw "Invalid MIDI data";
    a = a || {};
    var c = i.header || {}, u = i.tracks || [], m, p = u.length, f = new s();
    for (n(f, c, p), m = 0; m < p; m++)
      r(f, u[m], a);
    return f.buffer;
  }
  function n(i, a, c) {
    var u = a.format == null ? 1 : a.format, m = 128;
    a.timeDivision ? m = a.timeDivision : a.ticksPerFrame && a.framesPerSecond ? m = -(a.framesPerSecond & 255) << 8 | a.ticksPerFrame & 255 : a.ticksPerBeat && (m = a.ticksPerBeat & 32767);
    var p = new s();
    p.writeUInt16(u), p.writeUInt16(c), p.writeUInt16(m), i.writeChunk("MThd", p.buffer);
  }
  function r(i, a, c) {
    var u = new s(), m, p = a.length, f = null;
    for (m = 0; m < p; m++)
      (c.running === !1 || !c.running && !a[m].running) && (f = null), f = o(u, a[m], f, c.useByte9ForNoteOff);
    i.writeChunk("MTrk", u.buffer);
  }
  function o(i, a, c, u) {
    var m = a.type, p = a.deltaTime, f = a.text || "", d = a.data || [], l = null;
    switch (i.writeVarInt(p), m) {
      // meta events
      case "sequenceNumber":
        i.writeUInt8(255), i.writeUInt8(0), i.writeVarInt(2), i.writeUInt16(a.number);
        break;
      case "text":
        i.writeUInt8(255), i.writeUInt8(1), i.writeVarInt(f.length), i.writeString(f);
        break;
      case "copyrightNotice":
        i.writeUInt8(255), i.writeUInt8(2), i.writeVarInt(f.length), i.writeString(f);
        break;
      case "trackName":
        i.writeUInt8(255), i.writeUInt8(3), i.writeVarInt(f.length), i.writeString(f);
        break;
      case "instrumentName":
        i.writeUInt8(255), i.writeUInt8(4), i.writeVarInt(f.length), i.writeString(f);
        break;
      case "lyrics":
        i.writeUInt8(255), i.writeUInt8(5), i.writeVarInt(f.length), i.writeString(f);
        break;
      case "marker":
        i.writeUInt8(255), i.writeUInt8(6), i.writeVarInt(f.length), i.writeString(f);
        break;
      case "cuePoint":
        i.writeUInt8(255), i.writeUInt8(7), i.writeVarInt(f.length), i.writeString(f);
        break;
      case "channelPrefix":
        i.writeUInt8(255), i.writeUInt8(32), i.writeVarInt(1), i.writeUInt8(a.channel);
        break;
      case "portPrefix":
        i.writeUInt8(255), i.writeUInt8(33), i.writeVarInt(1), i.writeUInt8(a.port);
        break;
      case "endOfTrack":
        i.writeUInt8(255), i.writeUInt8(47), i.writeVarInt(0);
        break;
      case "setTempo":
        i.writeUInt8(255), i.writeUInt8(81), i.writeVarInt(3), i.writeUInt24(a.microsecondsPerBeat);
        break;
      case "smpteOffset":
        i.writeUInt8(255), i.writeUInt8(84), i.writeVarInt(5);
        var g = { 24: 0, 25: 32, 29: 64, 30: 96 }, b = a.hour & 31 | g[a.frameRate];
        i.writeUInt8(b), i.writeUInt8(a.min), i.writeUInt8(a.sec), i.writeUInt8(a.frame), i.writeUInt8(a.subFrame);
        break;
      case "timeSignature":
        i.writeUInt8(255), i.writeUInt8(88), i.writeVarInt(4), i.writeUInt8(a.numerator);
        var N = Math.floor(Math.log(a.denominator) / Math.LN2) & 255;
        i.writeUInt8(N), i.writeUInt8(a.metronome), i.writeUInt8(a.thirtyseconds || 8);
        break;
      case "keySignature":
        i.writeUInt8(255), i.writeUInt8(89), i.writeVarInt(2), i.writeInt8(a.key), i.writeUInt8(a.scale);
        break;
      case "sequencerSpecific":
        i.writeUInt8(255), i.writeUInt8(127), i.writeVarInt(d.length), i.writeBytes(d);
        break;
      case "unknownMeta":
        a.metatypeByte != null && (i.writeUInt8(255), i.writeUInt8(a.metatypeByte), i.writeVarInt(d.length), i.writeBytes(d));
        break;
      // system-exclusive
      case "sysEx":
        i.writeUInt8(240), i.writeVarInt(d.length), i.writeBytes(d);
        break;
      case "endSysEx":
        i.writeUInt8(247), i.writeVarInt(d.length), i.writeBytes(d);
        break;
      // channel events
      case "noteOff":
        var S = u !== !1 && a.byte9 || u && a.velocity == 0 ? 144 : 128;
        l = S | a.channel, l !== c && i.writeUInt8(l), i.writeUInt8(a.noteNumber), i.writeUInt8(a.velocity);
        break;
      case "noteOn":
        l = 144 | a.channel, l !== c && i.writeUInt8(l), i.writeUInt8(a.noteNumber), i.writeUInt8(a.velocity);
        break;
      case "noteAftertouch":
        l = 160 | a.channel, l !== c && i.writeUInt8(l), i.writeUInt8(a.noteNumber), i.writeUInt8(a.amount);
        break;
      case "controller":
        l = 176 | a.channel, l !== c && i.writeUInt8(l), i.writeUInt8(a.controllerType), i.writeUInt8(a.value);
        break;
      case "programChange":
        l = 192 | a.channel, l !== c && i.writeUInt8(l), i.writeUInt8(a.programNumber);
        break;
      case "channelAftertouch":
        l = 208 | a.channel, l !== c && i.writeUInt8(l), i.writeUInt8(a.amount);
        break;
      case "pitchBend":
        l = 224 | a.channel, l !== c && i.writeUInt8(l);
        var A = 8192 + a.value, O = A & 127, y = A >> 7 & 127;
        i.writeUInt8(O), i.writeUInt8(y);
        break;
      default:
        throw "Unrecognized event type: " + m;
    }
    return l;
  }
  function s() {
    this.buffer = [];
  }
  return s.prototype.writeUInt8 = function(i) {
    this.buffer.push(i & 255);
  }, s.prototype.writeInt8 = s.prototype.writeUInt8, s.prototype.writeUInt16 = function(i) {
    var a = i >> 8 & 255, c = i & 255;
    this.writeUInt8(a), this.writeUInt8(c);
  }, s.prototype.writeInt16 = s.prototype.writeUInt16, s.prototype.writeUInt24 = function(i) {
    var a = i >> 16 & 255, c = i >> 8 & 255, u = i & 255;
    this.writeUInt8(a), this.writeUInt8(c), this.writeUInt8(u);
  }, s.prototype.writeInt24 = s.prototype.writeUInt24, s.prototype.writeUInt32 = function(i) {
    var a = i >> 24 & 255, c = i >> 16 & 255, u = i >> 8 & 255, m = i & 255;
    this.writeUInt8(a), this.writeUInt8(c), this.writeUInt8(u), this.writeUInt8(m);
  }, s.prototype.writeInt32 = s.prototype.writeUInt32, s.prototype.writeBytes = function(i) {
    this.buffer = this.buffer.concat(Array.prototype.slice.call(i, 0));
  }, s.prototype.writeString = function(i) {
    var a, c = i.length, u = [];
    for (a = 0; a < c; a++)
      u.push(i.codePointAt(a));
    this.writeBytes(u);
  }, s.prototype.writeVarInt = function(i) {
    if (i < 0) throw "Cannot write negative variable-length integer";
    if (i <= 127)
      this.writeUInt8(i);
    else {
      var a = i, c = [];
      for (c.push(a & 127), a >>= 7; a; ) {
        var u = a & 127 | 128;
        c.push(u), a >>= 7;
      }
      this.writeBytes(c.reverse());
    }
  }, s.prototype.writeChunk = function(i, a) {
    this.writeString(i), this.writeUInt32(a.length), this.writeBytes(a);
  }, t.exports = e, t.exports;
})({});

// js/formats/midi/tempo-map.ts
var En = 3840, rf = 300, of = 1.5, Pa = 4e-3, sf = 16777215, af = 255, cf = 24;
function Ia({ signature: t }) {
  return En * We(t);
}
var to = class {
  /**
   * Tick 0 is `origin`, or else time zero. In that case the partial first bar becomes a lead-in: a full
   * bar at a faster tempo, or if it is too short for that, a part of the next bar's first beat.
   */
  constructor(e, n) {
    this.timeline = e;
    let { bars: r, barLines: o } = e;
    for (let [u, m] of r.entries())
      this.#n.push((this.#n[u] ?? 0) + m.beatCount * Ia(m));
    let s = r.length > 1 && !this.#a(o[1] ?? 0, r[0]), i = n?.barIndex ?? Number(s);
    this.#n = this.#n.map((u, m, p) => u - (p[i] ?? 0)), this.bars = r.slice(i), this.startSeconds = n?.seconds ?? 0;
    let a = !n && Math.abs(this.bars[0]?.start ?? 0) > Pa, c = a ? this.#i() : n?.firstTimedBeat ?? 0;
    if (this.#c(c), this.#u(), !!a) {
      this.#r = c;
      for (let u = 0; u <= c; u++)
        this.events.push({
          type: "text",
          deltaTime: this.positionToTicks(u),
          text: $r
        });
    }
  }
  timeline;
  /** The tempo, time signature and lead-in events. Their `deltaTime` is in absolute ticks. */
  events = [];
  /** The bars from tick 0 on. */
  bars;
  /** The time of tick 0. */
  startSeconds;
  /** The start of each entry of `#tempi`, as a player computes it from the rounded tempi. */
  #e = [];
  #t = [];
  /** The tick of each bar line of the timeline. */
  #n = [0];
  /** The position from which the ticks follow the beats. Before it they follow the time. */
  #r = -1 / 0;
  /** A time before tick 0 maps to 0. */
  secondsToTicks(e) {
    return Math.max(0, this.#s(e));
  }
  /** `position` is in beats. One before the start of the file gives negative ticks. */
  positionToTicks(e) {
    return e < this.#r ? this.#s(this.timeline.toSeconds(e)) : this.#o(e);
  }
  #s(e) {
    let n = Q(this.#e, e), { startTicks: r = 0, secondsPerTick: o = 1 } = this.#t[n] ?? {}, s = e - (this.#e[n] ?? 0);
    return Math.round(r + s / o);
  }
  #o(e) {
    let n = this.timeline.findBarIndex(e), r = this.timeline.bars[n];
    return Math.round(
      (this.#n[n] ?? 0) + (e - r.firstBeat) * Ia(r)
    );
  }
  /** Returns the first beat after tick 0 that a lead-in can reach at its time. */
  #i() {
    let e = 0;
    for (; this.#o(e) <= 0 || !this.#a(e, this.bars[0]); ) e++;
    return e;
  }
  /** Whether a lead-in that starts `firstBar` at time zero can reach `beat` at its time. */
  #a(e, n) {
    let r = this.timeline.toSeconds(e);
    return this.#o(e) / En <= rf * r / 60 || r - (n?.start ?? 0) <= of * r;
  }
  /**
   * Adds the fewest tempo changes that keep each beat from `firstTimedBeat` on within
   * BEAT_TOLERANCE_SECONDS of its time.
   */
  #c(e) {
    let { beatTimes: n } = this.timeline, r = n.length > 2 ? 1 : 0, o = this.#o(n.length - 1) - this.#o(r), s = ((n.at(-1) ?? 0) - (n[r] ?? 0)) / o, [i, a, c] = [0, this.startSeconds, 0];
    for (let u = e; u < n.length || i === 0; u++) {
      let m = this.timeline.toSeconds(u), p = this.#o(u) - i;
      if (p <= 0) continue;
      let f = (d) => Math.abs(a + p * d - m) > Pa;
      if (f(c) || i === 0) {
        let d = f(s) ? (m - a) / p : s, l = Math.max(
          1,
          Math.min(sf, Math.round(1e6 * d * En))
        );
        c = l / 1e6 / En, this.events.push({ type: "setTempo", deltaTime: i, microsecondsPerBeat: l }), this.#e.push(a), this.#t.push({ startTicks: i, secondsPerTick: c });
      }
      i += p, a += p * c;
    }
  }
  #u() {
    let e = "";
    for (let { signature: n, firstBeat: r } of this.bars)
      ie(n) !== e && (e = ie(n), this.events.push({
        type: "timeSignature",
        deltaTime: this.#o(r),
        numerator: Math.min(af, n.count),
        denominator: n.unit,
        metronome: cf * We(n),
        thirtyseconds: 8
      }));
  }
};

// js/formats/midi/encode.ts
var Ss = 268435455, ka = 256;
function Es(t) {
  let e = { format: 1, numTracks: t.length, ticksPerBeat: En };
  return Uint8Array.from(va({ header: e, tracks: t }));
}
function uf(t) {
  let e = [], n = 0;
  for (let r of t.sort((o, s) => o.deltaTime - s.deltaTime)) {
    for (; r.deltaTime - n > Ss; n += Ss)
      e.push({ type: "text", deltaTime: Ss, text: "" });
    r.deltaTime -= n, n += r.deltaTime, e.push(r);
  }
  return e.push({ type: "endOfTrack", deltaTime: 0 }), e;
}
function mf(t) {
  let e = [Es([[]]).subarray(14)];
  for (let r = 0; r < t.length; r += ka) {
    let o = Es([t.slice(r, r + ka)]);
    e.push(o.subarray(22));
  }
  let n = yt(e);
  return new DataView(n.buffer).setUint32(4, n.length - 8), n;
}
function As(t) {
  return Array.from(new TextEncoder().encode(t), (e) => String.fromCharCode(e)).join("");
}
function _a(t) {
  let e = Es(t.map(() => [])).subarray(0, 14);
  return yt([e, ...t.map((n) => mf(uf(n)))]);
}

// js/formats/midi/routes.ts
var no = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15], pf = 128, Da = {
  manager: Xn,
  size: 15,
  members: /* @__PURE__ */ no.slice(1)
}, ff = [
  { manager: Xn, size: 8, members: [1, 2, 3, 4, 5, 6, 7, 8] },
  { manager: Ur, size: 5, members: [14, 13, 12, 11, 10] }
], df = 11;
function lf(t, e) {
  let n = new Map(e.map((s) => [s, []])), r = [...n.values()], o = e.map(() => -1);
  for (let s of t) {
    let i = o.indexOf(Math.min(...o));
    o[i] = Math.max(o[i] ?? 0, s.offTicks), r[i]?.push(s);
  }
  return n;
}
function hf(t, e, n, r) {
  let [o, s] = [e % r.length, Math.floor(e / r.length)], i = r[o] ?? Da, a = Math.ceil((n - o) / r.length), c = i.members.filter((m, p) => p % a === s);
  return { notesByChannel: lf(t, c), zone: i, configuresZone: s === 0 };
}
function Ra(t, e, n) {
  let r = (i) => ({
    channel: i,
    notes: [],
    lastByPitch: /* @__PURE__ */ new Map()
  }), o = r(e), s = [o];
  for (let i of t) {
    let { onTicks: a, offTicks: c, note: u } = i, m = s.find(({ lastByPitch: f }) => {
      let d = f.get(u.pitch);
      return !d || d.onTicks < a && d.offTicks <= c;
    }), p = m ? void 0 : n.shift();
    p !== void 0 && s.push(m = r(p)), m ??= o, m.notes.push(i), m.lastByPitch.set(u.pitch, i);
  }
  return { notesByChannel: new Map(s.map((i) => [i.channel, i.notes])) };
}
function Fa(t, e, n) {
  let r = t.filter(({ role: u }) => u !== "drums").length, o = n ? df : no.length, s = pf * o;
  if (r > s) {
    let u = `The score has ${r} pitched sources, and a MIDI file's limit is ${s}.`;
    throw new x("BAD_NOTES", u);
  }
  let i = t.length > 1 ? ff : [Da], a = 0, c = [];
  return t.map(({ role: u }, m) => {
    let p = e[m] ?? [];
    if (u === "drums") return { port: 0, ...Ra(p, ot, []) };
    let f = Math.floor(a / o), d = a++ % o, l = Math.min(o, r - f * o);
    return n ? { port: f, ...hf(p, d, l, i) } : (d === 0 && (c = no.slice(l)), { port: f, ...Ra(p, no[d] ?? 0, c) });
  });
}

// js/formats/midi/writer.ts
var gf = 0.12;
function bf(t, e, n, r) {
  let o = Bt(e), s = (i) => {
    let { start: a, end: c, release: u = c } = i, m = (o(u)?.end ?? -1 / 0) > c - gf, p = r?.get(i)?.map((f) => n.positionToTicks(f));
    return p?.map((f) => f - Math.min(0, p[0] ?? 0)) ?? [a, m ? u : c].map((f) => n.secondsToTicks(f));
  };
  return t.map((i) => {
    let [a = 0, c = 0] = s(i);
    return { note: i, onTicks: a, offTicks: Math.max(c, a + 1) };
  }).sort((i, a) => i.onTicks - a.onTicks);
}
function yf({ key: t, keys: e = [] }, n) {
  return t === void 0 && e.length === 0 ? [] : n.bars.filter((r, o, s) => {
    let i = s[o - 1];
    return !i || ke(r.key) !== ke(i.key);
  }).map(({ firstBeat: r, key: { fifths: o, minor: s } }, i) => ({
    type: "keySignature",
    deltaTime: i === 0 ? 0 : n.positionToTicks(r),
    key: o,
    scale: Number(s)
  }));
}
function Sf(t, e) {
  let n = (t.chords ?? []).filter(({ end: r }) => r > e.startSeconds).map(({ start: r, name: o }) => ({
    type: "marker",
    deltaTime: e.secondsToTicks(r),
    text: As(o)
  }));
  return [
    { type: "text", deltaTime: 0, text: St },
    ...yf(t, e),
    ...e.events,
    ...n
  ];
}
function Ef({ program: t }, { notesByChannel: e, zone: n, configuresZone: r }, o, s) {
  let i = (c) => ({
    type: "programChange",
    deltaTime: 0,
    channel: c,
    programNumber: t
  }), a = [...e.values()].flat().some(({ note: c }) => c.bend);
  return [
    ...n && r ? ys(n.manager, qe.mpeConfiguration, n.size) : [],
    // An MPE synthesizer reads the program from the manager, and any other from each channel.
    ...n ? [i(n.manager)] : [],
    ...[...e].flatMap(([c, u]) => [
      i(c),
      ...a ? Oa(c) : [],
      ...wa(o, c, s),
      ...Ma(u, c, s)
    ])
  ];
}
function Ts(t, e = {}) {
  let n = Ce(t);
  I(e, {
    quantise: Z,
    mpe: Z,
    parts: zr(n.sources.length),
    bends: Z,
    alignToBar: Z
  });
  let { quantise: r = !1, mpe: o = !1, bends: s = !0, alignToBar: i = !1 } = e, a = new X(n), c = r ? xa(n, a) : void 0, u = new to(a, i ? Zo(n, a) : void 0), m = r || o ? [] : qr(n), p = rt(n.notes, n.sources.length), f = [...new Set(e.parts ?? n.sources.keys())].map((b) => {
    let N = m[b] ?? [], S = bf(p[b] ?? [], N, u, c);
    if (!s)
      for (let A of S) A.note = { ...A.note, bend: void 0 };
    return { source: n.sources[b], pedal: N, notes: S };
  }), d = Fa(
    f.map(({ source: b }) => b),
    f.map(({ notes: b }) => b),
    o
  ), l = d.some(({ port: b }) => b > 0), g = f.map(({ source: b, pedal: N }, S) => {
    let A = d[S];
    return [
      ...S === 0 ? Sf(n, u) : [],
      { type: "trackName", deltaTime: 0, text: As(b.name) },
      ...l ? [{ type: "portPrefix", deltaTime: 0, port: A.port }] : [],
      ...Ef(b, A, N, u)
    ];
  });
  return _a(g);
}

// fflate:fflate
var Ba = /* @__PURE__ */ (() => {
  let t;
  var e = Uint8Array, n = Uint16Array, r = Int32Array, o = new e([
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    1,
    1,
    1,
    1,
    2,
    2,
    2,
    2,
    3,
    3,
    3,
    3,
    4,
    4,
    4,
    4,
    5,
    5,
    5,
    5,
    0,
    /* unused */
    0,
    0,
    /* impossible */
    0
  ]), s = new e([
    0,
    0,
    0,
    0,
    1,
    1,
    2,
    2,
    3,
    3,
    4,
    4,
    5,
    5,
    6,
    6,
    7,
    7,
    8,
    8,
    9,
    9,
    10,
    10,
    11,
    11,
    12,
    12,
    13,
    13,
    /* unused */
    0,
    0
  ]), i = new e([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]), a = function(h, E) {
    for (var w = new n(31), M = 0; M < 31; ++M)
      w[M] = E += 1 << h[M - 1];
    for (var k = new r(w[30]), M = 1; M < 30; ++M)
      for (var Ee = w[M]; Ee < w[M + 1]; ++Ee)
        k[Ee] = Ee - w[M] << 5 | M;
    return { b: w, r: k };
  }, c = a(o, 2), u = c.b, m = c.r;
  u[28] = 258, m[258] = 28;
  var p = a(s, 0), f = p.b, d = p.r, l = new n(32768);
  for (A = 0; A < 32768; ++A)
    g = (A & 43690) >> 1 | (A & 21845) << 1, g = (g & 52428) >> 2 | (g & 13107) << 2, g = (g & 61680) >> 4 | (g & 3855) << 4, l[A] = ((g & 65280) >> 8 | (g & 255) << 8) >> 1;
  var g, A, b = (function(h, E, w) {
    for (var M = h.length, k = 0, Ee = new n(E); k < M; ++k)
      h[k] && ++Ee[h[k] - 1];
    var ee = new n(E);
    for (k = 1; k < E; ++k)
      ee[k] = ee[k - 1] + Ee[k - 1] << 1;
    var B;
    if (w) {
      B = new n(1 << E);
      var D = 15 - E;
      for (k = 0; k < M; ++k)
        if (h[k])
          for (var P = k << 4 | h[k], H = E - h[k], F = ee[h[k] - 1]++ << H, R = F | (1 << H) - 1; F <= R; ++F)
            B[l[F] >> D] = P;
    } else
      for (B = new n(M), k = 0; k < M; ++k)
        h[k] && (B[k] = l[ee[h[k] - 1]++] >> 15 - h[k]);
    return B;
  }), N = new e(288);
  for (A = 0; A < 144; ++A)
    N[A] = 8;
  var A;
  for (A = 144; A < 256; ++A)
    N[A] = 9;
  var A;
  for (A = 256; A < 280; ++A)
    N[A] = 7;
  var A;
  for (A = 280; A < 288; ++A)
    N[A] = 8;
  var A, S = new e(32);
  for (A = 0; A < 32; ++A)
    S[A] = 5;
  var A, O = /* @__PURE__ */ b(N, 9, 1), y = /* @__PURE__ */ b(S, 5, 1), C = function(h) {
    for (var E = h[0], w = 1; w < h.length; ++w)
      h[w] > E && (E = h[w]);
    return E;
  }, v = function(h, E, w) {
    var M = E / 8 | 0;
    return (h[M] | h[M + 1] << 8) >> (E & 7) & w;
  }, _ = function(h, E) {
    var w = E / 8 | 0;
    return (h[w] | h[w + 1] << 8 | h[w + 2] << 16) >> (E & 7);
  }, $ = function(h) {
    return (h + 7) / 8 | 0;
  }, z = function(h, E, w) {
    return (E == null || E < 0) && (E = 0), (w == null || w > h.length) && (w = h.length), new e(h.subarray(E, w));
  }, ae = [
    "unexpected EOF",
    "invalid block type",
    "invalid length/literal",
    "invalid distance",
    "stream finished",
    "no stream handler",
    ,
    // determined by compression function
    "no callback",
    "invalid UTF-8 data",
    "invalid extra field",
    "date not in range 1980-2099",
    "filename too long",
    "stream finishing",
    "invalid zip data",
    // determined by unknown compression method
    "comment too long"
  ], V = function(h, E, w) {
    var M = new Error(E || ae[h]);
    if (M.code = h, Error.captureStackTrace && Error.captureStackTrace(M, V), !w)
      throw M;
    return M;
  }, W = function(h, E, w, M) {
    var k = h.length, Ee = M ? M.length : 0, ee = k * 8, B = !w, D = E.i, P = B || D != 2, H = E.f || 0, F = E.p || 0, R = E.b || 0, L = E.l, he = E.d, Je = E.m, ne = E.n;
    if (!k || H && !L)
      return B ? new e(0) : w.subarray(0, E.b || 0);
    B && (w = new e(k * 3));
    var Ze = function(ni) {
      var ri = w.length;
      if (ni > ri) {
        var oi = new e(Math.max(ri * 2, ni));
        oi.set(w), w = oi;
      }
    };
    do {
      if (!L) {
        H = v(h, F, 1);
        var ut = v(h, F + 1, 3);
        if (F += 3, ut)
          if (ut == 1)
            L = O, he = y, Je = 9, ne = 5;
          else if (ut == 2) {
            var Nt = v(h, F, 31) + 257, mt = v(h, F + 10, 15) + 4, Pt = Nt + v(h, F + 5, 31) + 1;
            F += 14;
            for (var pt = new e(Pt), ge = new e(19), se = 0; se < mt; ++se)
              ge[i[se]] = v(h, F + se * 3, 7);
            F += mt * 3;
            for (var Ae = C(ge), Me = (1 << Ae) - 1, J = b(ge, Ae, 1), se = 0; se < Pt; ) {
              var ce = J[v(h, F, Me)];
              F += ce & 15;
              var Oe = ce >> 4;
              if (Oe < 16)
                pt[se++] = Oe;
              else {
                var be = 0, de = 0;
                for (Oe == 16 ? (de = 3 + v(h, F, 3), F += 2, be = pt[se - 1]) : Oe == 17 ? (de = 3 + v(h, F, 7), F += 3) : Oe == 18 && (de = 11 + v(h, F, 127), F += 7); de--; )
                  pt[se++] = be;
              }
            }
            var Te = pt.subarray(0, Nt), ue = pt.subarray(Nt);
            Je = C(Te), ne = C(ue), L = b(Te, Je, 1), he = b(ue, ne, 1);
          } else
            V(1);
        else {
          var Oe = $(F) + 4, Tt = h[Oe - 4] | h[Oe - 3] << 8, et = Oe + Tt;
          if (et > k) {
            D && V(0);
            break;
          }
          P && Ze(R + Tt), w.set(h.subarray(Oe, Math.min(et, Oe + w.length - R)), R), E.b = R += Tt, E.p = F = et * 8, E.f = H;
          continue;
        }
        if (F > ee) {
          D && V(0);
          break;
        }
      }
      P && Ze(R + 131072);
      for (var re = (1 << Je) - 1, ft = (1 << ne) - 1, It = F; ; It = F) {
        var be = L[_(h, F) & re], Ne = be >> 4;
        if (F += be & 15, F > ee) {
          D && V(0);
          break;
        }
        if (be || V(2), Ne < 256)
          w[R++] = Ne;
        else if (Ne == 256) {
          It = F, L = null;
          break;
        } else {
          var U = Ne - 254;
          if (Ne > 264) {
            var se = Ne - 257, j = o[se];
            U = v(h, F, (1 << j) - 1) + u[se], F += j;
          }
          var Fo = he[_(h, F) & ft], Bo = Fo >> 4;
          Fo || V(3), F += Fo & 15;
          var ue = f[Bo];
          if (Bo > 3) {
            var j = s[Bo];
            ue += _(h, F) & (1 << j) - 1, F += j;
          }
          if (F > ee) {
            D && V(0);
            break;
          }
          P && Ze(R + 131072);
          var ei = R + U;
          if (R < ue) {
            var ti = Ee - ue, fm = Math.min(ue, ei);
            for (ti + R < 0 && V(3); R < fm; ++R)
              w[R] = M[ti + R];
          }
          for (; R < ei; ++R)
            w[R] = w[R - ue];
        }
      }
      E.l = L, E.p = It, E.b = R, E.f = H, L && (H = 1, E.m = Je, E.d = he, E.n = ne);
    } while (!H && (P || R < w.length));
    return R != w.length && B ? z(w, 0, R) : w.subarray(0, R);
  }, K = /* @__PURE__ */ new e(0), fe = function(h, E) {
    return h[E] | h[E + 1] << 8;
  }, Re = function(h, E) {
    return (h[E] | h[E + 1] << 8 | h[E + 2] << 16 | h[E + 3] << 24) >>> 0;
  }, De = function(h, E) {
    return Re(h, E) + Re(h, E + 4) * 4294967296;
  }, Qe = /* @__PURE__ */ (function() {
    function h(E, w) {
      typeof E == "function" && (w = E, E = {}), this.ondata = w;
      var M = E && E.dictionary && E.dictionary.subarray(-32768);
      this.s = { i: 0, b: M ? M.length : 0 }, this.o = new e(32768), this.p = new e(0), M && this.o.set(M);
    }
    return h.prototype.e = function(E) {
      if (this.ondata || V(5), this.d && V(4), !this.p.length)
        this.p = E;
      else if (E.length) {
        var w = new e(this.p.length + E.length);
        w.set(this.p), w.set(E, this.p.length), this.p = w;
      }
    }, h.prototype.c = function(E) {
      this.s.i = +(this.d = E || !1);
      var w = this.s.b, M = W(this.p, this.s, this.o);
      if (this.ondata(z(M, w, this.s.b), this.d), this.o = new e(M.buffer, M.byteOffset), this.s.b > 262144) {
        var k = this.o.subarray(this.s.b - 32768, this.s.b);
        this.o.length > 1048575 && (this.o = new e(524288)), this.o.set(k), this.s.b = 32768;
      }
      this.p = z(this.p, this.s.p / 8 | 0), this.s.p &= 7;
    }, h.prototype.push = function(E, w) {
      this.e(E), this.c(w);
    }, h;
  })(), ct = typeof TextDecoder < "u" && /* @__PURE__ */ new TextDecoder(), He = 0;
  try {
    ct.decode(K, { stream: !0 }), He = 1;
  } catch {
  }
  var _n = function(h) {
    for (var E = "", w = 0; ; ) {
      var M = h[w++], k = (M > 127) + (M > 223) + (M > 239);
      if (w + k > h.length)
        return { s: E, r: z(h, w - 1) };
      k ? k == 3 ? (M = ((M & 15) << 18 | (h[w++] & 63) << 12 | (h[w++] & 63) << 6 | h[w++] & 63) - 65536, E += String.fromCharCode(55296 | M >> 10, 56320 | M & 1023)) : k & 1 ? E += String.fromCharCode((M & 31) << 6 | h[w++] & 63) : E += String.fromCharCode((M & 15) << 12 | (h[w++] & 63) << 6 | h[w++] & 63) : E += String.fromCharCode(M);
    }
  };
  function Pe(h, E) {
    if (E) {
      for (var w = "", M = 0; M < h.length; M += 16384)
        w += String.fromCharCode.apply(null, h.subarray(M, M + 16384));
      return w;
    } else {
      if (ct)
        return ct.decode(h);
      var k = _n(h), Ee = k.s, w = k.r;
      return w.length && V(8), Ee;
    }
  }
  var vt = function(h, E, w) {
    return E ? Pe(h) : w ? w(h) : Pe(h, !0);
  }, nn = function(h) {
    return new Date((h >> 25) + 1980, (h >> 21 & 15) - 1, h >> 16 & 31, h >> 11 & 31, h >> 5 & 63, (h & 31) << 1);
  }, Le = function(h, E, w, M, k, Ee) {
    var ee = M == 4294967295, B = k == 4294967295, D = Ee == 4294967295, P = E + w, H = ee + B + D;
    if (H) {
      for (; E + 4 < P; E += 4 + fe(h, E + 2))
        if (fe(h, E) == 1)
          return [
            ee ? De(h, E + 4 + 8 * B) : M,
            B ? De(h, E + 4) : k,
            D ? De(h, E + 4 + 8 * (B + ee)) : Ee,
            1
          ];
    }
    return [M, k, Ee, 0];
  }, Ue = /* @__PURE__ */ (function() {
    function h() {
    }
    return h.prototype.push = function(E, w) {
      this.ondata(null, E, w);
    }, h.compression = 0, h;
  })(), Rn = /* @__PURE__ */ (function() {
    function h() {
      var E = this;
      this.i = new Qe(function(w, M) {
        E.ondata(null, w, M);
      });
    }
    return h.prototype.push = function(E, w) {
      try {
        this.i.push(E, w);
      } catch (M) {
        this.ondata(M, null, null);
      }
    }, h.compression = 8, h;
  })(), Dn = /* @__PURE__ */ (function() {
    function h(E) {
      this.onfile = E, this.k = [[]], this.o = {
        0: Ue
      }, this.c = 0, this.p = K;
    }
    return h.prototype.push = function(E, w) {
      var M = this;
      for (this.onfile || V(5), this.p || V(4); ; )
        if (this.c > 0) {
          var k = Math.min(this.c, E.length), Ee = E.subarray(0, k);
          if (this.c -= k, this.d ? this.d.push(Ee, !this.c) : this.k[0].push(Ee), E = E.subarray(k), !E.length)
            break;
        } else {
          var ee = 0, B = 0, D = void 0, P = void 0;
          this.p.length ? E.length ? (P = new e(this.p.length + E.length), P.set(this.p), P.set(E, this.p.length)) : P = this.p : P = E;
          for (var H = P.length, F = this.c, R = F && this.d, L = function() {
            var Ze = Re(P, B);
            if (Ze == 67324752) {
              ee = 1, D = B, he.d = null, he.c = 0;
              var ut = fe(P, B + 6), Oe = fe(P, B + 8), Tt = ut & 2048, et = ut & 8, Nt = fe(P, B + 26), mt = fe(P, B + 28);
              if (H > B + 30 + Nt + mt) {
                var Pt = [];
                he.k[1] = he.k[0], he.k[0] = Pt, ee = 2;
                var pt = nn(Re(P, B + 10)), ge = Re(P, B + 18), se = Re(P, B + 22), Ae = vt(P.subarray(B + 30, B += 30 + Nt), Tt, he.filenameDecoder), Me = Le(P, B, mt, ge, se, 0), J = Me[0], ce = Me[1], be = Me[3];
                et && (J = -1 - be), B += mt, he.c = J;
                var de, Te = {
                  name: Ae,
                  compression: Oe,
                  mtime: pt,
                  start: function() {
                    if (Te.ondata || V(5), !J)
                      Te.ondata(null, K, !0);
                    else {
                      var ue = M.o[Oe];
                      ue || Te.ondata(V(14, "unknown compression type " + Oe, 1), null, null), de = J < 0 ? new ue(Ae) : new ue(Ae, J, ce), de.ondata = function(Ne, U, j) {
                        Te.ondata(Ne, U, j);
                      };
                      for (var re = 0, ft = Pt; re < ft.length; re++) {
                        var It = ft[re];
                        de.push(It, !1);
                      }
                      M.k[0] == Pt && M.c ? M.d = de : de.push(K, !0);
                    }
                  },
                  terminate: function() {
                    de && de.terminate && de.terminate();
                  }
                };
                J >= 0 && (Te.size = J, Te.originalSize = ce), he.onfile(Te);
              }
              return "break";
            } else if (F) {
              if (Ze == 134695760)
                return D = B += 12 + (F == -2 && 8), ee = 3, he.c = 0, "break";
              if (Ze == 33639248)
                return D = B, ee = 3, he.c = 0, "break";
            }
          }, he = this; B < H - 4; ++B) {
            var Je = L();
            if (Je === "break")
              break;
          }
          if (this.p = K, F < 0) {
            var ne = ee ? P.subarray(0, D - 12 - (F == -2 && 8) - (Re(P, D - 16) == 134695760 && 4)) : P.subarray(0, B);
            R ? R.push(ne, !!ee) : this.k[+(ee == 2)].push(ne);
          }
          if (E = P.subarray(B), ee < 2) {
            this.p = E;
            break;
          }
        }
      w && (this.c && V(13), this.p = null);
    }, h.prototype.register = function(E) {
      this.o[E.compression] = E;
    }, h;
  })();
  return t = { Unzip: Dn, UnzipInflate: Rn }, t;
})(), La = Ba.Unzip, Ua = Ba.UnzipInflate;

// js/formats/music-xml/limits.ts
var ro = 2e8, ja = 5e6, $a = 64, Va = 1e3, Ha = 500, Ga = 1e3, Xa = 1e5, Wa = 1e6;
function Ke(t) {
  throw new x("BAD_NOTES", `The MusicXML file ${t}.`);
}
function Be(t, e, n) {
  t <= e || Ke(`exceeds the limit of ${e} ${n}`);
}

// saxen:saxen
var Ka = /* @__PURE__ */ (() => {
  let t;
  var e = String.fromCharCode, n = Object.prototype.hasOwnProperty, r = /&#(\d+);|&#x([0-9a-f]+);|&(\w+);/ig, o = {
    amp: "&",
    apos: "'",
    gt: ">",
    lt: "<",
    quot: '"'
  };
  Object.keys(o).forEach(function(S) {
    o[S.toUpperCase()] = o[S];
  });
  function s(S, A, O, y) {
    return y ? n.call(o, y) ? o[y] : "&" + y + ";" : e(A || parseInt(O, 16));
  }
  function i(S) {
    return S.length > 3 && S.indexOf("&") !== -1 ? S.replace(r, s) : S;
  }
  var a = "non-whitespace outside of root node";
  function c(S) {
    return new Error(S);
  }
  function u(S) {
    return "missing namespace for prefix <" + S + ">";
  }
  function m(S) {
    return {
      get: S,
      enumerable: !0
    };
  }
  function p(S, A, O, y) {
    O in A || (A[O] = O in S ? S[O] : null), S[O] = y;
  }
  function f(S, A) {
    var O, y;
    for (O in A)
      y = A[O], y === null ? delete S[O] : S[O] = y;
  }
  function d(S) {
    return S + "$uri";
  }
  function l(S) {
    var A = /* @__PURE__ */ Object.create(null), O, y;
    for (O in S)
      y = S[O], A[y] = y, A[d(y)] = O;
    return A;
  }
  function g() {
    return { line: 0, column: 0 };
  }
  function b(S) {
    throw S;
  }
  function N(S) {
    if (!this)
      return new N(S);
    var A = S && S.proxy, O, y, C, v, _ = b, $, z, ae, V, W = g, K = !1, fe = !1, Re = "", De = !1, Qe = !1, ct = null, He = !1, _n, Pe, vt, nn;
    function Le(h) {
      h instanceof Error || (h = c(h)), ct = h, _(h, W);
    }
    function Ue(h) {
      $ && (h instanceof Error || (h = c(h)), $(h, W));
    }
    this.on = function(h, E) {
      if (typeof E != "function")
        throw c("required args <name, cb>");
      switch (h) {
        case "openTag":
          y = E;
          break;
        case "text":
          O = E;
          break;
        case "closeTag":
          C = E;
          break;
        case "error":
          _ = E;
          break;
        case "warn":
          $ = E;
          break;
        case "cdata":
          v = E;
          break;
        case "attention":
          V = E;
          break;
        // <!XXXXX zzzz="eeee">
        case "question":
          ae = E;
          break;
        // <? ....  ?>
        case "comment":
          z = E;
          break;
        default:
          throw c("unsupported event: " + h);
      }
      return this;
    }, this.ns = function(h) {
      if (typeof h > "u" && (h = {}), typeof h != "object")
        throw c("required args <nsMap={}>");
      var E = /* @__PURE__ */ Object.create(null), w;
      for (w in h)
        E[w] = h[w];
      return Qe = !0, nn = E, this;
    };
    function Rn() {
      _n = Qe ? [] : null, Pe = Qe ? l(nn) : null, vt = [], W = g, He = !1, ct = null, fe = !1, Re = "";
    }
    this.parse = function(h) {
      if (typeof h != "string")
        throw c("required args <xml=string>");
      if (K)
        throw c("parse during stream; call end() first");
      return Rn(), Dn(h), W = g, He = !1, ct;
    }, this.write = function(h) {
      if (typeof h != "string")
        throw c("required args <xml=string>");
      return K || (Rn(), K = !0), ct || (Re = Dn(Re + h, !0) || ""), this;
    }, this.end = function() {
      return K || Rn(), K = !1, ct || Dn(Re), Re = "", W = g, He = !1, ct;
    }, this.stop = function() {
      He = !0;
    };
    function Dn(h, E = !1) {
      var w = null, M, k, Ee = 0, ee = !1, B = !1, D = 0, P = 0, H, F, R, L, he, Je, ne, Ze, ut, Oe = "", Tt = 0, et;
      function Nt(ge, se) {
        var Ae = ge.indexOf(":");
        if (Ae === -1)
          return ge;
        var Me = Pe[ge.substring(0, Ae)];
        return Me ? se === Me ? ge.substr(Ae + 1) : Me + ge.substr(Ae) : (Ue(u(ge.substring(0, Ae))), null);
      }
      function mt() {
        if (et !== null)
          return et;
        var ge, se, Ae = Qe && Pe.xmlns, Me = Qe && De ? [] : null, J = Tt, ce = Oe, be = ce.length, de, Te, ue, re, ft = {}, It = /* @__PURE__ */ new Set(), Ne, U, j;
        e:
          for (; J < be; J++)
            if (Ne = !1, U = ce.charCodeAt(J), !(U === 32 || U < 14 && U > 8)) {
              for ((U < 65 || U > 122 || U > 90 && U < 97) && U !== 95 && U !== 58 && (Ue("illegal first char attribute name"), Ne = !0), j = J + 1; j < be; j++)
                if (U = ce.charCodeAt(j), !(U > 96 && U < 123 || U > 64 && U < 91 || U > 47 && U < 59 || U === 46 || // '.'
                U === 45 || // '-'
                U === 95)) {
                  if (U === 32 || U < 14 && U > 8) {
                    Ue("missing attribute value"), J = j;
                    continue e;
                  }
                  if (U === 61)
                    break;
                  Ue("illegal attribute name char"), Ne = !0;
                }
              if (re = ce.substring(J, j), re === "xmlns:xmlns" && (Ue("illegal declaration of xmlns"), Ne = !0), U = ce.charCodeAt(j + 1), U === 34)
                j = ce.indexOf('"', J = j + 2), j === -1 && (j = ce.indexOf("'", J), j !== -1 && (Ue("attribute value quote missmatch"), Ne = !0));
              else if (U === 39)
                j = ce.indexOf("'", J = j + 2), j === -1 && (j = ce.indexOf('"', J), j !== -1 && (Ue("attribute value quote missmatch"), Ne = !0));
              else
                for (Ue("missing attribute value quotes"), Ne = !0, j = j + 1; j < be && (U = ce.charCodeAt(j + 1), !(U === 32 || U < 14 && U > 8)); j++)
                  ;
              for (j === -1 && (Ue("missing closing quotes"), j = be, Ne = !0), Ne || (Te = ce.substring(J, j)), re === "xmlns:xml" && Te !== "http://www.w3.org/XML/1998/namespace" && Le("illegal value of xmlns:xml"), J = j; j + 1 < be && (U = ce.charCodeAt(j + 1), !(U === 32 || U < 14 && U > 8)); j++)
                J === j && (Ue("illegal character after attribute end"), Ne = !0);
              if (J = j + 1, Ne)
                continue e;
              if (It.has(re)) {
                Ue("attribute <" + re + "> already defined");
                continue;
              }
              if (It.add(re), !Qe) {
                ft[re] = Te;
                continue;
              }
              if (De) {
                if (de = re === "xmlns" ? "xmlns" : re.charCodeAt(0) === 120 && re.substr(0, 6) === "xmlns:" ? re.substr(6) : null, de !== null) {
                  if (ge = i(Te), se = d(de), ue = nn[ge], !ue) {
                    if (de === "xmlns" || se in Pe && Pe[se] !== ge)
                      do
                        ue = "ns" + Ee++;
                      while (typeof Pe[ue] < "u");
                    else
                      ue = de;
                    nn[ge] = ue;
                  }
                  Pe[de] !== ue && (M || (M = /* @__PURE__ */ Object.create(null)), w = null, k = null, p(Pe, M, de, ue), de === "xmlns" && (p(Pe, M, d(ue), ge), Ae = ue), p(Pe, M, se, ge)), ft[re] = Te;
                  continue;
                }
                Me.push(re, Te);
                continue;
              }
              re = Nt(re, Ae), re !== null && (ft[re] = Te);
            }
        if (De)
          for (J = 0, be = Me.length; J < be; J++)
            re = Nt(Me[J++], Ae), Te = Me[J], re !== null && (ft[re] = Te);
        return et = ft;
      }
      function Pt() {
        for (var ge = /(\r\n|\r|\n)/g, se = 0, Ae = 0, Me = 0, J = P, ce, be; D >= Me && (ce = ge.exec(h), !(!ce || (J = ce[0].length + ce.index, J > D))); )
          se += 1, Me = J;
        return D == -1 ? (Ae = J, be = h.substring(P)) : P === 0 ? be = h.substring(P, D) : (Ae = D - Me, be = P == -1 ? h.substring(D) : h.substring(D, P + 1)), {
          data: be,
          line: se,
          column: Ae
        };
      }
      for (W = Pt, A && (ut = Object.create({}, {
        name: m(function() {
          return ne;
        }),
        originalName: m(function() {
          return Ze;
        }),
        attrs: m(mt),
        ns: m(function() {
          return k || (k = Object.assign(/* @__PURE__ */ Object.create(null), Pe)), k;
        })
      })); P !== -1; ) {
        if (h.charCodeAt(P) === 60 ? D = P : D = h.indexOf("<", P), D === -1) {
          if (E)
            return h.substring(P);
          if (vt.length)
            return Le("unexpected end of file");
          if (!fe)
            return Le("missing start tag");
          P < h.length && h.substring(P).trim() && Ue(a);
          return;
        }
        if (fe || (fe = !0), P !== D) {
          if (vt.length) {
            if (O && (O(h.substring(P, D), i, W), He))
              return;
          } else if (h.substring(P, D).trim() && (Ue(a), He))
            return;
        }
        if (L = h.charCodeAt(D + 1), L === 33) {
          if (R = h.charCodeAt(D + 2), R === 91 && h.substr(D + 3, 6) === "CDATA[") {
            if (P = h.indexOf("]]>", D), P === -1)
              return E ? h.substring(D) : Le("unclosed cdata");
            if (v && (v(h.substring(D + 9, P), W), He))
              return;
            P += 3;
            continue;
          }
          if (R === 45 && h.charCodeAt(D + 3) === 45) {
            if (P = h.indexOf("-->", D), P === -1)
              return E ? h.substring(D) : Le("unclosed comment");
            if (z && (z(h.substring(D + 4, P), i, W), He))
              return;
            P += 3;
            continue;
          }
        }
        if (L === 63) {
          if (P = h.indexOf("?>", D), P === -1)
            return E ? h.substring(D) : Le("unclosed question");
          if (ae && (ae(h.substring(D, P + 2), W), He))
            return;
          P += 2;
          continue;
        }
        for (H = D + 1; ; H++) {
          if (he = h.charCodeAt(H), isNaN(he))
            return E ? h.substring(D) : (P = -1, Le("unclosed tag"));
          if (he === 34)
            R = h.indexOf('"', H + 1), H = R !== -1 ? R : H;
          else if (he === 39)
            R = h.indexOf("'", H + 1), H = R !== -1 ? R : H;
          else if (he === 62) {
            P = H;
            break;
          }
        }
        if (L === 33) {
          if (V && (V(h.substring(D, P + 1), i, W), He))
            return;
          P += 1;
          continue;
        }
        if (et = {}, L === 47) {
          if (ee = !1, B = !0, !vt.length)
            return Le("missing open tag");
          if (H = ne = vt.pop(), R = D + 2 + H.length, h.substring(D + 2, R) !== H)
            return Le("closing tag mismatch");
          for (; R < P; R++)
            if (L = h.charCodeAt(R), !(L === 32 || L > 8 && L < 14))
              return Le("close tag");
        } else {
          if (h.charCodeAt(P - 1) === 47 ? (H = ne = h.substring(D + 1, P - 1), ee = !0, B = !0) : (H = ne = h.substring(D + 1, P), ee = !0, B = !1), !(L > 96 && L < 123 || L > 64 && L < 91 || L === 95 || L === 58))
            return Le("illegal first char nodeName");
          for (R = 1, F = H.length; R < F; R++)
            if (L = H.charCodeAt(R), !(L > 96 && L < 123 || L > 64 && L < 91 || L > 47 && L < 59 || L === 45 || L === 95 || L == 46)) {
              if (L === 32 || L < 14 && L > 8) {
                ne = H.substring(0, R), et = null;
                break;
              }
              return Le("invalid nodeName");
            }
          B || vt.push(ne);
        }
        if (Qe) {
          ee && (M = null, et === null && (De = H.indexOf("xmlns", R) !== -1) && (Tt = R, Oe = H, mt(), De = !1), B || _n.push(M)), Ze = ne, w === null && (w = /* @__PURE__ */ Object.create(null));
          var pt = w[ne];
          if (pt !== void 0)
            ne = pt;
          else {
            if (L = ne.indexOf(":"), L !== -1) {
              if (Je = Pe[ne.substring(0, L)], !Je)
                return Le("missing namespace on <" + Ze + ">");
              ne = ne.substr(L + 1);
            } else
              Je = Pe.xmlns;
            Je && (ne = Je + ":" + ne), w[Ze] = ne;
          }
        }
        if (ee && (Tt = R, Oe = H, y && (A ? y(ut, i, B, W) : y(ne, mt, i, B, W), He)))
          return;
        if (B) {
          if (C && (C(A ? ut : ne, i, ee, W), He))
            return;
          Qe && (ee || (M = _n.pop()), M && (f(Pe, M), M = null, w = null, k = null));
        }
        P += 1;
      }
    }
  }
  return t = { decode: i, Parser: N }, t;
})(), Ja = Ka.decode, qa = Ka.Parser;

// js/formats/music-xml/xml-tree.ts
function Qn(t) {
  let e = String.fromCharCode(...t.subarray(0, 100)), n = /^<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(e)?.[1];
  /^(\xff\xfe|<\0)/.test(e) && (n = "utf-16le"), /^(\xfe\xff|\0<)/.test(e) && (n = "utf-16be");
  try {
    return new TextDecoder(n).decode(t);
  } catch {
    return Ke(`has the unknown encoding "${n}"`);
  }
}
function za(t) {
  return Ja(
    t.replace(
      /&#(x[\da-f]{5}|\d{5,6});/gi,
      (e, n) => String.fromCodePoint(+`0${n}`)
    )
  );
}
function Zn(t) {
  /\S/.test(t) || Ke("is empty");
  let e = { name: "", attributes: {}, text: "" }, n = [], [r, o] = [e, 0], s = ({ message: i }, a) => Ke(`is not well-formed XML at line ${a().line + 1}: ${i.slice(0, 100)}`);
  return new qa().on("openTag", (i, a) => {
    Be(++o, ja, "elements"), Be(n.push(r), $a, "levels of nesting");
    let c = { name: i, attributes: a() || {}, children: void 0, text: "" };
    (r.children ??= []).push(c), r = c;
  }).on("closeTag", () => {
    r.text = r.text.trim(), r = n.pop() ?? e;
  }).on("text", (i) => {
    r.children || (r.text += i.includes("&") ? za(i) : i);
  }).on("cdata", (i) => r.text += i).on("attention", (i) => {
    i.includes("<!ENTITY") && Ke("declares an entity, which is not supported");
  }).on("error", s).on("warn", s).parse(t.trimStart()), e.children?.[0] ?? Ke("has no element");
}
function Ya(t, e) {
  let n = t?.attributes[e];
  return n && za(n).trim();
}
function le(t, ...e) {
  return e.reduce(
    (n, r) => n.flatMap(({ children: o = [] }) => o.filter((s) => s.name === r)),
    t ? [t] : []
  );
}
function Ve(t, e) {
  return t?.children?.find((n) => n.name === e);
}
function _e(t, e) {
  return Ve(t, e)?.text;
}
function An(t) {
  return t && Number.isFinite(+t) ? +t : void 0;
}
function Mt(t, e) {
  return An(_e(t, e));
}

// js/formats/music-xml/archive.ts
var Qa = 16384;
function xs(t) {
  return String.fromCharCode(...t.subarray(0, 4)) === "PK";
}
function Ns(t, e) {
  let n = [], r = { isFound: !1, isComplete: !1 }, [o, s] = [0, 0], i = new La((a) => {
    Be(++s, Va, "archive entries"), !(r.isFound || !e(a.name)) && (r.isFound = !0, a.ondata = (c, u, m) => {
      if (c) throw c;
      Be(o += u.length, ro, "bytes after decompression"), n.push(u), r.isComplete = m;
    }, a.start());
  });
  i.register(Ua);
  try {
    for (let a = 0; a < t.length && !r.isComplete; a += Qa)
      i.push(t.subarray(a, a + Qa));
  } catch (a) {
    throw ye(a, "BAD_NOTES", "The MusicXML file is a damaged ZIP archive");
  }
  return r.isFound && !r.isComplete && Ke("is a truncated ZIP archive"), r.isFound ? yt(n) : void 0;
}
function Za(t) {
  let e = Ns(t, (o) => o === "META-INF/container.xml"), [n] = le(e && Zn(Qn(e)), "rootfiles", "rootfile"), r = Ya(n, "full-path");
  return Ns(t, (o) => o === r) ?? Ns(t, (o) => /^(?!META-INF|__MACOSX).*\.(music)?xml$/i.test(o)) ?? Ke("is a ZIP archive with no .musicxml or .xml entry");
}

// js/formats/music-xml/instruments.ts
var Af = 53, Tf = [
  [/piano|klavier/, 0],
  [/harpsichord|cembalo/, 6],
  [/organ/, 19],
  [/bass guitar|pluck\.bass|electric bass/, 33],
  [/guitar/, 24],
  [/cello/, 42],
  [/violin|violon\b/, 40],
  [/viola/, 41],
  [/bassoon|fagot/, 70],
  [/clarinet/, 71],
  [/contrabass|double bass/, 43],
  [/harp/, 46],
  [/timpani/, 47],
  [/trumpet|cornet/, 56],
  [/trombone/, 57],
  [/tuba|euphonium/, 58],
  [/english.horn|anglais/, 69],
  [/horn/, 60],
  [/soprano sax|saxophone\.soprano/, 64],
  [/tenor sax|saxophone\.tenor/, 66],
  [/baritone sax|saxophone\.baritone/, 67],
  [/sax/, 65],
  [/oboe/, 68],
  [/piccolo/, 72],
  [/recorder/, 74],
  [/flute/, 73],
  [/voice|vocal|choir|soprano|alto|tenor|baritone|bass/, Af]
];
function Os(t, e) {
  let n = Mt(t, e) ?? 0;
  return n >= 1 && n <= 128 ? Math.floor(n) - 1 : void 0;
}
function ec(t) {
  let e = le(t, "midi-instrument"), n = /* @__PURE__ */ new Map();
  for (let a of e) {
    let c = Os(a, "midi-unpitched");
    c !== void 0 && (n.set(a.attributes.id, c), e.length === 1 && n.set(void 0, c));
  }
  let [r] = le(t, "score-instrument"), o = [
    _e(t, "part-name"),
    _e(r, "instrument-name")
  ].map((a = "") => a.replace(/\s+/g, " ")), s = [_e(r, "instrument-sound") ?? o].join().toLowerCase(), i = e.find(
    (a) => Os(a, "midi-channel") !== ot
  );
  return {
    name: o.find(Boolean) ?? "",
    program: Os(i, "midi-program") ?? Tf.find(([a]) => a.test(s))?.[1] ?? 0,
    drumNotes: n
  };
}

// js/formats/music-xml/timeline.ts
var ws = 0.06, Nf = 60;
function tc({ count: t, unit: e }) {
  return 4 * t / e;
}
function oo(t, e) {
  return t.offset - e.offset;
}
function nc(t, e) {
  let [n, r] = [$e, Mr], o = [];
  return t.map((s, i) => {
    n = s.find((f) => f.signature)?.signature ?? n, s.forEach((f, d) => o[d] = f.key ?? o[d]);
    let [a, c] = [
      Math.max(...s.map((f) => f.duration)),
      tc(n)
    ], u = a === 0 || Math.abs(a - c) < ws, m = [{ offset: 0, value: r }, ...s.flatMap((f) => f.tempi)].sort(
      oo
    );
    r = m.at(-1)?.value ?? r;
    let p = o.find((f) => f?.fifths) ?? o.find(Boolean);
    return {
      number: e[i] ?? 0,
      duration: u ? c : a,
      signature: n,
      key: p,
      tempi: m
    };
  });
}
function xf({ tempi: t }) {
  let e = t.map(({ offset: o }) => o), n = [0], r = (o, s = Q(e, o)) => (n[s] ?? 0) + 60 * (o - (e[s] ?? 0)) / (t[s]?.value ?? 1);
  for (let [o, s] of e.slice(1).entries())
    n.push(r(s, o));
  return (o) => r(o);
}
function rc(t, e) {
  let n = t.map(xf), r = t.map(() => 0), o = 0;
  return e.map((s) => {
    let [i, a] = [o, t[s]], c = (m) => i + (n[s]?.(m) ?? 0);
    o = c(a.duration), Be((o + Nf) / 3600, 86400 / 3600, "hours");
    let u = r[s] = (r[s] ?? 0) + 1;
    return { number: a.number, pass: u, start: i, end: o, index: s, measure: a, toSeconds: c };
  });
}
function Of(t) {
  let [e, n] = [[], []], r = 0, o = 0;
  for (let [a, { measure: c, toSeconds: u }] of t.entries()) {
    let { duration: m, signature: p } = c, [f, d] = [We(p), tc(p)];
    a === 0 && (r = Math.max(0, d - m)), r + m > d + ws && (r = 0);
    let l = (S) => Math.ceil((S - ws) / f), g = l(r + m), b = l(r);
    Be(o += g - b, 5e5, "beats");
    let N = g > 32 ? bt(p) : g;
    for (let S = b; S < g; S++) {
      let A = u(Math.max(0, S * f - r));
      A <= (e.at(-1) ?? -1) + 2 * 0.01 || (e.push(A), S % N === 0 && n.push(A));
    }
    r += m;
  }
  let s = t.at(-1)?.end ?? 0;
  e.length < 2 && s > (e[0] ?? s) + 0.01 && e.push(s);
  let i = cn(e);
  return i >= 10 && i <= 1e3 ? { beats: e, downbeats: n } : void 0;
}
function oc(t) {
  let e = (a) => t.flatMap(({ start: c, measure: u }) => {
    let m = a(u);
    return m ? [{ time: c, value: m }] : [];
  }), n = Of(t), r = e(({ key: a }) => a && ke(a)), { key: o, keys: s, ...i } = new X({
    notes: [],
    duration: t.at(-1)?.end,
    keys: r,
    timeSignatures: e(({ signature: a }) => ie(a)),
    ...n
  }).toFields();
  return { ...n && i, ...r.length > 0 && { key: o, keys: s } };
}

// js/formats/music-xml/play-part.ts
var sc = 80, wf = 0.06, Cf = 0.3, Mf = 0.03, ic = 1e-3;
function vf(t) {
  let e = sc;
  return t.map(({ notes: n, velocities: r }) => {
    let o = [{ offset: 0, value: e }, ...r].sort(oo), s = o.map(({ offset: i }) => i);
    return e = o.at(-1)?.value ?? e, n.map(
      (i) => i.velocity ?? o[Q(s, i.offset)]?.value ?? e
    );
  });
}
function Pf({ offset: t, duration: e, grace: n }, { toSeconds: r }) {
  let o = r(t);
  if (!n) return { start: o, end: r(t + e) };
  let { index: s, group: i } = n, a = Math.min(wf, Cf / i.size), c = Math.max(0, o - a * i.size) + a * s;
  return { start: c, end: c + a };
}
function If(t, e) {
  let n = [], r = /* @__PURE__ */ new Map(), o = /* @__PURE__ */ new Map();
  for (let { head: s, start: i, end: a, velocity: c, bar: u } of t.sort((m, p) => m.start - p.start)) {
    let { pitch: m, cents: p, string: f, fret: d } = s, l = (o.get(m) ?? []).filter((N) => N.end > 2 * u.start - u.end).slice(-8), g = s.stopsTie ? l.findLastIndex((N) => N.end < i + Mf) : -1, b = g < 0 ? r.get(m) : l.splice(g, 1)[0]?.note;
    (!b || g < 0 && i - b.start > ic) && (b = { start: i, end: a, pitch: m, cents: p, velocity: c, confidence: 1, source: e, writtenBar: u.number }, !s.grace && !s.isDrum && (b.isLengthExact = !0), n.push(b), r.set(m, b)), b.end = Math.max(b.end, a), f !== void 0 && b.string === void 0 && Object.assign(b, { string: f, fret: d }), s.startsTie && l.push({ note: b, end: a }), o.set(m, l);
  }
  return n;
}
function ac(t, e, n, r) {
  let o = vf(t), s = e.flatMap(
    (i) => (t[i.index]?.notes ?? []).flatMap((a, c) => {
      let u = o[i.index]?.[c] ?? sc;
      return a.isDrum === n && (a.duration > 0 || !!a.grace) ? [{ ...Pf(a, i), head: a, velocity: u, bar: i }] : [];
    })
  );
  return If(s, r).sort(pe);
}
function cc(t, e) {
  let n = e.flatMap(
    ({ index: r, toSeconds: o, end: s }) => [...t[r]?.pedal ?? []].sort((i, a) => oo(i, a) || +i.value - +a.value).map(({ offset: i, value: a }) => ({
      start: Math.min(s, o(i)),
      end: s,
      isDown: a
    }))
  );
  return n.flatMap(
    ({ start: r, end: o, isDown: s }, i) => s ? [{ start: r, end: n[i + 1]?.start ?? o }] : []
  ).filter(({ start: r, end: o }) => o > r);
}
function uc(t, e) {
  let n = Bt(e), r = /* @__PURE__ */ new Map();
  for (let o of [...t].reverse()) {
    let s = o.release = o.end, i = n(s - ic)?.end ?? s;
    o.end = Math.max(s, Math.min(i, r.get(o.pitch) ?? 1 / 0)), r.set(o.pitch, o.start);
  }
}

// js/formats/music-xml/read-part.ts
var kf = "C D EF G A B", _f = ["breve", "whole", "half", "quarter", "eighth", "16th", "32nd"], Rf = 90, Df = { ppp: 16, pp: 33, p: 49, mp: 64, mf: 80, f: 96, ff: 112, fff: 126 }, Ff = { D4: 44, E4: 35, F4: 36, A4: 43, D5: 47, E5: 48, F5: 51, G5: 42, A5: 49 }, Bf = 38;
function mc(t, e = "") {
  return Object.hasOwn(t, e) ? t[e] : void 0;
}
function pc(t) {
  let e = An(t?.attributes.dynamics) ?? 0;
  return e > 0 ? Math.max(1, Math.min(127, Math.round(Rf * e / 100))) : void 0;
}
function Lf(t) {
  let e = _f.indexOf(_e(t, "beat-unit") ?? ""), [n] = /\d+([.,]\d+)?/.exec(_e(t, "per-minute") ?? "") ?? [];
  if (e < 0 || !n) return;
  let r = 2 - 0.5 ** le(t, "beat-unit-dot").length;
  return +n.replace(",", ".") * r * 2 ** (3 - e);
}
function Uf(t) {
  let e = le(t, "beat-type").map(({ text: o }) => +o), n = e.reduce((o, s) => Math.max(o, s), 0), r = le(t, "beats").flatMap(
    ({ text: o }, s) => o.split("+").map((i) => +i * n / (e[s] ?? 0))
  ).reduce((o, s) => o + s, 0);
  return Xe(`${r}/${n}`);
}
function jf(t, e) {
  let n = Mt(t, "fifths");
  if (n === void 0) return;
  let r = 7 * e - 12 * Math.round(7 * e / 12), o = Math.round(n + r);
  return {
    fifths: Math.abs(o) > $n ? o - 12 * Math.round(o / 12) : o,
    minor: /^(minor|aeolian)$/.test(_e(t, "mode") ?? "")
  };
}
function $f(t) {
  let [e] = le(t, "notations", "technical"), [n = 0, r = -1] = ["string", "fret"].map((s) => Mt(e, s));
  return n >= 1 && n <= 12 && r >= 0 && r <= 36 ? { string: Math.floor(n), fret: Math.floor(r) } : {};
}
var so = class {
  #e;
  #t = 1;
  /** Semitones from written to sounding pitch, by staff number. The key '' covers all staves. */
  #n = /* @__PURE__ */ new Map();
  #r;
  #s = "";
  #o = 0;
  /** The offset of the latest note, which the other notes of its chord share. */
  #i = 0;
  #a = { size: 0 };
  /** `drumNotes` maps the IDs of the part's instruments to General MIDI drum notes. */
  constructor(e) {
    this.#e = e;
  }
  readMeasure({ attributes: e, children: n = [] }) {
    let r = { duration: 0, notes: [], tempi: [], velocities: [], pedal: [] };
    this.#s = e.number?.slice(0, 20) ?? "?", [this.#o, this.#i, this.#a] = [0, 0, { size: 0 }];
    for (let o of n) {
      let { name: s } = o;
      if (s === "note") this.#g(o, r);
      else if (s === "attributes") this.#f(o, r);
      else if (s === "direction") this.#d(o, r);
      else if (s === "sound") this.#d({ ...o, children: [o] }, r);
      else if (s === "backup" || s === "forward") {
        let i = this.#m(o);
        this.#o = Math.max(0, this.#o + (s === "backup" ? -i : i)), this.#a = { size: 0 };
      }
      r.duration = Math.max(r.duration, this.#o);
    }
    return r;
  }
  /** Returns the number in the child `name` of `element`. Throws BAD_NOTES if it is not valid. */
  #c(e, n, r) {
    let o = Mt(e, n);
    return o !== void 0 && r(o) ? o : this.#u(e, n);
  }
  #u(e, n) {
    let r = _e(e, n), o = r === void 0 ? `no <${n}>` : `the invalid <${n}> "${r.slice(0, 20)}"`;
    return Ke(`has ${o} in a <${e.name}> of measure ${this.#s}`);
  }
  #m(e) {
    return this.#c(e, "duration", (n) => n >= 0) / this.#t;
  }
  #p(e = "1") {
    return this.#n.get(e) ?? this.#n.get("") ?? 0;
  }
  #f(e, n) {
    Ve(e, "divisions") && (this.#t = this.#c(e, "divisions", (s) => s > 0));
    for (let s of le(e, "transpose")) {
      let i = s.attributes.number ?? "";
      i || this.#n.clear();
      let a = Mt(s, "octave-change") ?? 0;
      this.#n.set(i, (Mt(s, "chromatic") ?? 0) + 12 * a);
    }
    let [r, o] = [Ve(e, "time"), Ve(e, "key")];
    r && (n.signature = Uf(r)), this.#r = o ?? this.#r, n.key = jf(this.#r, this.#p());
  }
  #d(e, { tempi: n, velocities: r, pedal: o }) {
    let s = this.#o, i = Ve(e, "sound"), a = (f) => le(e, "direction-type", f), c = An(i?.attributes.tempo) ?? Lf(a("metronome")[0]);
    c && c > 0 && n.push({ offset: s, value: c });
    let u = a("dynamics")[0]?.children?.[0]?.name, m = pc(i) ?? mc(Df, u);
    m && !u?.match(/[sz]|fp/) && r.push({ offset: s, value: m });
    let p = (Mt(e, "offset") ?? 0) / this.#t;
    for (let { type: f = "" } of a("pedal").map(({ attributes: d }) => d))
      /^(start|change|stop)$/.test(f) && o.push({ offset: Math.max(0, s + p), value: f !== "stop" });
  }
  /** Returns the sounding pitch of `note`, with any microtone as a fraction. */
  #l(e, n) {
    let r = _e(n, "step")?.toUpperCase() ?? "";
    /^[A-G]$/.test(r) || this.#u(n, "step");
    let o = this.#c(n, "octave", Number.isInteger), s = Ve(n, "alter") ? this.#c(n, "alter", Number.isFinite) : 0, i = this.#p(_e(e, "staff")), a = 12 * (o + 1) + kf.indexOf(r) + s + i;
    return a >= 0 && a <= 127 ? a : this.#u(n, "octave");
  }
  #h(e, n) {
    let r = ["step", "octave"].map((o) => _e(n, `display-${o}`));
    return this.#e.get(Ve(e, "instrument")?.attributes.id) ?? mc(Ff, r.join("")) ?? Bf;
  }
  #g(e, { notes: n }) {
    let r = !!Ve(e, "grace"), o = r ? 0 : this.#m(e);
    Ve(e, "chord") || (this.#i = this.#o, this.#o += o, r ? this.#a.size++ : this.#a = { size: 0 });
    let [s, i] = [Ve(e, "pitch"), Ve(e, "unpitched")], a = !!Ve(e, "cue") || _e(e, "notehead") === "slash", c = s ? this.#l(e, s) : i && this.#h(e, i);
    if (a || c === void 0) return;
    let u = [...le(e, "tie"), ...le(e, "notations", "tied")], m = (f) => u.some(({ attributes: d }) => d.type === f), p = this.#a;
    n.push({
      offset: this.#i,
      duration: o,
      pitch: Math.round(c),
      cents: Math.round(100 * (c - Math.round(c))) + 0,
      isDrum: !s,
      velocity: pc(e),
      startsTie: m("start"),
      stopsTie: m("stop"),
      grace: r ? { index: Math.max(0, p.size - 1), group: p } : void 0,
      ...$f(e)
    });
  }
};

// js/formats/music-xml/repeats.ts
var Vf = {
  dacapo: /^(d\.\s?c\b|da capo)/i,
  dalsegno: /^(d\.\s?s\b|dal segno)/i,
  tocoda: /^(to|al) coda/i,
  fine: /^fine\W*$/i,
  segno: /^[𝄋\uE047]$/u,
  coda: /^(coda\W*$|[𝄌\uE048])/iu
};
function Hf(t) {
  return [...t.slice(0, 100).matchAll(/(\d\d?)(?:\W?[-–]\W?(\d\d?))?/g)].flatMap(
    ([, e = "", n = e]) => Array.from({ length: +n - +e + 1 }, (r, o) => +e + o)
  );
}
function Gf(t) {
  let e = (...u) => t.flatMap((m) => le(m, ...u)), n = e("barline", "repeat").map(({ attributes: u }) => u), r = n.find(({ direction: u }) => u === "backward"), o = e("barline", "ending"), s = o.find(({ attributes: u }) => u.type === "start"), i = [...e("sound"), ...e("direction", "sound")], a = e("direction", "direction-type", "words"), c = {};
  for (let [u, m] of Object.entries(Vf)) {
    let p = i.find(({ attributes: d }) => u in d)?.attributes[u], f = a.some(({ text: d }) => m.test(d)) || [...e("direction", "direction-type", u), ...e("barline", u)].length > 0;
    (p === void 0 ? f : p !== "no") && (c[u] = p ?? "");
  }
  return {
    startsRepeat: n.some(({ direction: u }) => u === "forward"),
    playCount: r && (An(r.times) ?? 2),
    repeatsAfterJump: r?.["after-jump"] === "yes",
    endingPasses: s && Hf(s.attributes.number?.trim() || s.text),
    stopsEnding: o.some(({ attributes: u }) => u.type !== "start"),
    jumps: c
  };
}
function Xf(t) {
  let e, [n, r] = [0, !1];
  for (let [o, s] of t.entries()) {
    let { endingPasses: i = [], startsRepeat: a } = s;
    if (a && i.length === 0 && (e = void 0), i.length > 0) {
      let c = e && Math.min(...i) > Math.min(...e.passes) ? e : void 0;
      if (c)
        for (let u of t.slice(n, o)) u.ending = c;
      e = { passes: i, group: c?.group ?? { lastPass: 0 } }, e.group.lastPass = Math.max(e.group.lastPass, ...i), [n, r] = [o, !0];
    }
    r && (s.ending = e), (s.stopsEnding || a || s.playCount !== void 0) && (r = !1);
  }
}
function Wf(t) {
  let [e, n] = t.filter(({ jumps: r }) => "coda" in r);
  e && n && !t.some(({ jumps: r }) => "tocoda" in r) && (e.jumps.tocoda = "");
}
function Kf(t, e) {
  let n = t.filter(({ jumps: u }) => Object.keys(u).length > 0).length;
  Be(n, Ga, "jump marks in a movement"), Xf(t), Wf(t);
  let r = (u, m, p, f) => {
    let d;
    for (let l = p; t[l]; l += f) {
      let g = t[l]?.jumps[u];
      if (g === m) return l;
      g !== void 0 && (d ??= l);
    }
    return d;
  }, o = [], [s, i, a] = [0, 0, 1], c = -1;
  for (let u; u = t[s]; ) {
    e();
    let { ending: m, jumps: p, playCount: f } = u, d = s <= c, l = t[s - 1]?.ending?.group;
    l && l !== m?.group && s !== i && t[i]?.ending?.group !== l && ([i, a] = [s, 1]);
    let b = d && a === 1 ? m?.group.lastPass ?? 1 : a, N = o.at(-1) === s - 1 && t[s - 1]?.ending === m, S = u.startsRepeat && s === i;
    if (m && !m.passes.includes(b) && !N && !S) {
      s++;
      continue;
    }
    if (u.startsRepeat && s !== i && ([i, a] = [s, 1]), o.push(s), f !== void 0 && (!d || u.repeatsAfterJump && !m) && a < Math.max(f, m?.group.lastPass ?? 0)) {
      [s, a] = [i, a + 1];
      continue;
    }
    let O;
    d && p.tocoda !== void 0 ? O = r("coda", p.tocoda, c + 1, 1) : d && p.fine !== void 0 ? O = c + 1 : d || (p.dalsegno !== void 0 && (O = r("segno", p.dalsegno, s - 1, -1)), p.dacapo !== void 0 && (O ??= 0), O !== void 0 && (c = s)), s = O ?? s + 1, (O !== void 0 || f !== void 0 && !m) && ([i, a] = [s, 1]);
  }
  return o;
}
function fc(t, e) {
  let n = e.flatMap(
    (s, i) => i === 0 || s <= 1 && s < (e[i - 1] ?? 0) ? [i] : []
  ), r = 0, o = () => {
    Be(++r, Xa, "bars, with repeats unfolded");
  };
  return n.flatMap(
    (s, i) => Kf(t.slice(s, n[i + 1]).map(Gf), o).map(
      (a) => s + a
    )
  );
}

// js/formats/music-xml/reader.ts
function lc(t) {
  return xs(t) || /^\s*</.test(Qn(t.subarray(0, 1e3)));
}
function Jf(t) {
  if (typeof t != "string" && !Ge("Uint8Array", t) && !Ge("ArrayBuffer", t)) {
    let n = `A MusicXML file must be a string, a Uint8Array or an ArrayBuffer, not ${me(t)}.`;
    throw new x("BAD_NOTES", n);
  }
  if (Be(
    typeof t == "string" ? t.length : t.byteLength,
    ro,
    "bytes"
  ), typeof t == "string") return Zn(t);
  let e = new Uint8Array(t);
  return Zn(Qn(xs(e) ? Za(e) : e));
}
function qf(t) {
  if (t.name === "score-partwise")
    return le(t, "part").map((n) => [n.attributes.id, le(n, "measure")]);
  t.name !== "score-timewise" && Ke(
    `has the root element <${t.name.slice(0, 40)}>, expected <score-partwise> or <score-timewise>`
  );
  let e = /* @__PURE__ */ new Map();
  for (let n of le(t, "measure"))
    for (let { attributes: r, children: o } of le(n, "part")) {
      let s = { ...n, children: o };
      e.get(r.id)?.push(s) || e.set(r.id, [s]);
    }
  return [...e];
}
function dc(t) {
  let e = [];
  for (let n of t) n.forEach((r, o) => (e[o] ??= []).push(r));
  return e;
}
function zf(t) {
  let e = 0;
  return t.map(([n]) => {
    let [r] = /^\s*\d{1,9}/.exec(n?.attributes.number ?? "") ?? [];
    return e = r ? +r : e;
  });
}
function io(t) {
  let e = Jf(t), n = qf(e);
  Be(n.length, Ha, "parts");
  let r = le(e, "part-list", "score-part"), o = n.map(([g, b]) => {
    let N = ec(r.find(({ attributes: A }) => A.id === g)), S = new so(N.drumNotes);
    return { ...N, measures: b.map((A) => S.readMeasure(A)) };
  }), s = dc(n.map(([, g]) => g)), i = dc(o.map(({ measures: g }) => g)), a = zf(s), c = fc(s, a), u = i.map(
    (g) => g.reduce((b, { notes: N, pedal: S }) => b + N.length + S.length, 0)
  ), m = c.reduce((g, b) => g + (u[b] ?? 0), 0);
  Be(m, Wa, "notes and pedal marks, with repeats unfolded");
  let p = rc(nc(i, a), c), f = o.flatMap((g) => [!1, !0].map((b) => ({ ...g, isDrums: b }))).filter(
    ({ measures: g, isDrums: b }) => g.some(({ notes: N }) => N.some(({ isDrum: S }) => S === b))
  ).map(({ name: g, program: b, measures: N, isDrums: S }, A) => {
    let O = S ? "drums" : Dt(b), y = ac(N, p, S, A), C = O === "piano" ? cc(N, p) : [];
    O === "piano" && uc(y, C);
    let v = {
      name: g || `source-${A + 1}`,
      program: S ? 0 : b,
      family: O
    };
    return { notes: y, pedal: C, source: st(v, y) };
  }), d = [
    _e(Ve(e, "work"), "work-title"),
    _e(e, "movement-title")
  ], l = [...new Set(d)].filter(Boolean).join(": ");
  return {
    notes: f.flatMap(({ notes: g }) => g).sort(pe),
    sources: f.map(({ source: g }) => g),
    ...oc(p),
    pedal: Yt(f.flatMap(({ pedal: g }) => g)),
    writtenBars: p.map(({ number: g, pass: b, start: N, end: S }) => ({ number: g, pass: b, start: N, end: S })),
    ...l && { title: l }
  };
}

// js/formats/given-notes.ts
var ao = [
  "a transcription, or a MIDI or MusicXML file",
  (t) => typeof t == "string" || typeof t == "object" && t !== null && !Array.isArray(t)
];
function Yf(t) {
  if (is(t)) return qn(t);
  if (lc(t)) return io(t);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: !0 }).decode(t));
  } catch (e) {
    let n = `The notes are not MIDI, MusicXML or valid JSON in UTF-8: ${xt(e)}`;
    throw new x("BAD_NOTES", n);
  }
}
async function Et(t) {
  let [, e] = je;
  return Ce(
    e(t) ? Yf(await Fe(t)) : t
  );
}

// js/model/warnings.ts
var er = "No notes were found, so the tempo, metre and key were not heard.", hc = "The audio is loud, but no pitch was heard in it. It may be noise, drums or a heavily distorted sound.";

// js/score/chords.ts
var co = /* @__PURE__ */ Y(-24, 24), Qt = [
  ["maj", "", "major"],
  ["min", "m", "minor"],
  ["7", "7", "dominant"],
  ["maj7", "maj7", "major-seventh"],
  ["min7", "m7", "minor-seventh"],
  ["dim", "dim", "diminished"],
  ["hdim7", "m7b5", "half-diminished"],
  ["dim7", "dim7", "diminished-seventh"],
  ["aug", "aug", "augmented"],
  ["sus4", "sus4", "suspended-fourth"],
  ["5", "5", "power"],
  ["sus2", "sus2", "suspended-second"],
  ["maj6", "6", "major-sixth"],
  ["min6", "m6", "minor-sixth"],
  ["9", "9", "dominant-ninth"],
  ["maj9", "maj9", "major-ninth"],
  ["min9", "m9", "minor-ninth"]
], Qf = ["1", "b2", "2", "b3", "3", "4", "b5", "5", "#5", "6", "b7", "7"];
function Tn(t) {
  let e = Qt.findIndex((n) => n[1] === t);
  return e < 0 ? Qt.length : e;
}
function tr({ root: t, bass: e, suffix: n }) {
  return gt(t) + n + (e === t ? "" : `/${gt(e)}`);
}
function gc({
  root: t,
  bass: e,
  quality: n
}) {
  let [r = "", o = ""] = Qt[n] ?? [], s = e === t ? "" : `/${Qf.at(7 * (e - t) % 12)}`;
  return {
    label: `${gt(t)}:${r}${s}`,
    name: tr({ root: t, bass: e, suffix: o })
  };
}
function Nn(t) {
  let [, e, n, r = "", o, s] = /^([A-G])([#♯b♭]?)(.*?)(?:\/([A-G])([#♯b♭]?))?$/.exec(t.trim()) ?? [];
  if (e === void 0) return;
  let i = Ir(e, n);
  return { root: i, bass: o ? Ir(o, s) : i, suffix: r };
}

// js/score/chords-and-strings.ts
var Zf = 6, ed = 3, td = 3;
function Cs(t, e) {
  return Array.from({ length: t.length / e }, (n, r) => [
    ...t.subarray(r * e, (r + 1) * e)
  ]);
}
function nd(t, e, n) {
  let r = e.barLines[0] ?? 0, o = (s) => q(Math.max(0, Math.min(n, e.toSeconds(r + s))));
  return Cs(t, Zf).map(([s = 0, i = 0, a = 0, c = 0, u = 0, m = 0]) => ({
    start: o(s),
    end: o(i),
    ...gc({ root: a, bass: c, quality: u }),
    confidence: m / 100
  })).filter(({ start: s, end: i }) => s < i);
}
function rd(t, e) {
  let n = [...t];
  for (let [r = 0, o, s] of Cs(e, ed)) {
    let i = { ...t[r], string: o, fret: s };
    o || (delete i.string, delete i.fret), n[r] = i;
  }
  return n;
}
async function uo(t, e, n) {
  let r = new X(e), o = await t.runJob(
    "findChordsAndStrings",
    Sn(e, r, n)
  ), s = Cs(o.tunings, td), i = e.sources.map((a, c) => {
    let u = s.filter(([f]) => f === c), [, m] = u[0] ?? [];
    if (m === void 0) return a;
    let p = Yn(u.map(([, , f = 0]) => f));
    return { ...a, tuning: p, ...(m || a.capo) && { capo: m } };
  });
  return {
    ...e,
    notes: rd(e.notes, o.frets),
    sources: i,
    chords: nd(o.chords, r, e.duration)
  };
}

// js/model/detected-notes.ts
var Ms = { piano: 0, plucked: 1, sustained: 2, sung: 3 };
function bc(t) {
  let { start: e, end: n, release: r, pitch: o, velocity: s, confidence: i, source: a, tuningCents: c } = t, { cents: u, bend: m, reportedAt: p } = t, f = [...t.families];
  return {
    start: e,
    end: n,
    release: r,
    pitch: o,
    velocity: s,
    confidence: i,
    source: a,
    tuningCents: c,
    cents: u,
    bend: m,
    families: f,
    reportedAt: p
  };
}
function yc(t, e) {
  let { start: n, end: r, release: o } = t;
  return { ...t, start: n + e, end: r + e, release: o + e };
}
function nr(t, e = {}) {
  let { duration: n = 1 / 0, tuningCents: r = 0 } = e, o = e.isPiano?.[t.source] ?? t.families[Ms.piano] > 0.5, { pitch: s, velocity: i, source: a, reportedAt: c } = t, u = {
    start: q(t.start),
    end: Math.min(n, q(t.end)),
    pitch: s,
    // Adding 0 converts -0 to 0.
    cents: Math.round(t.tuningCents + t.cents - r) + 0,
    velocity: i,
    confidence: Math.round(t.confidence * 1e3) / 1e3,
    source: a
  };
  return o ? u.release = Math.min(u.end, q(t.release)) : t.bend && (u.bend = Array.from(t.bend, (m) => Math.round(m) + 0)), c !== void 0 && (u.reportedAt = c), u;
}
function ze(t, e) {
  return t.map((n) => nr(n, e)).sort(pe);
}
function vs({ notes: t, sources: e }) {
  return t.filter(({ source: n }) => e[n]?.role !== "drums").sort(pe);
}
function mo(t, e) {
  let { start: n, end: r, release: o = r, pitch: s, cents: i, velocity: a, confidence: c, source: u, bend: m } = t;
  return {
    start: n,
    end: r,
    release: o,
    pitch: s,
    cents: i,
    velocity: a,
    confidence: c,
    source: u,
    bend: m,
    families: [+(e[u]?.family === "piano"), 0, 0, 0],
    tuningCents: 0
  };
}
function jt(t) {
  return vs(t).map((e) => mo(e, t.sources));
}

// js/rhythm/find-timeline.ts
async function po(t, e) {
  let { notes: n, sources: r, duration: o, onsetBands: s, tempo: i, metre: a, key: c, downbeat: u, steady: m } = e, p = Xe(a), f = String(a).includes("/") ? p?.unit : 0, d = s ? [] : n.filter(({ source: A }) => r[A]?.role === "drums"), { swing: l, pedal: g, keys: b, ...N } = await t.runJob("analyseRhythm", {
    notes: jt({ notes: n, sources: r }),
    drumHits: jt({ notes: d, sources: [] }),
    onsetBands: s ?? new Uint8Array(),
    metre: p && { numerator: p.count, denominator: f ?? 0 },
    durationSeconds: o,
    tempoBpm: i,
    downbeatSeconds: u,
    isSteady: m
  });
  return { ...new X({
    ...N,
    ...c === void 0 ? { keys: b } : { key: c },
    tempo: i !== void 0 && vr(N.beats, i) ? i : void 0,
    notes: [],
    duration: o
  }).toFields(), swing: l, chords: [], pedal: g };
}

// js/rhythm/rhythm-options.ts
var fo = {
  tempo: te(20, 400),
  metre: fn,
  key: Jt,
  downbeat: te(0, 86400),
  steady: Z
};

// js/rhythm/stated-timeline.ts
var od = [8, 12], sd = 0.01, id = 0.8, ad = 0.05;
function cd({ notes: t }, e) {
  return t.filter(({ start: r }) => {
    let o = e.toPosition(r);
    return od.some(
      (s) => Math.abs(o - Math.round(o * s) / s) < sd
    );
  }).length >= id * t.length;
}
function Sc(t, e, n) {
  if ((e.beats?.length ?? 0) < 2) return t;
  let r = new X(e);
  if (!("writtenBars" in e) && !cd(e, r)) return t;
  let o = r.toFields(), s = r.bars.find(
    ({ beatCount: _ }) => _ === o.metre
  )?.signature, { tempo: i, steady: a, metre: c, downbeat: u } = n, m = Xe(c);
  m && s && !String(c).includes("/") && (m = pn(s, m.count));
  let p = !!m && !!s && We(m) !== We(s), f = i === void 0 && !a && !p, d = n.key === void 0 && !!(e.key ?? e.keys?.length), { notes: l, sources: g, duration: b } = e, { keys: N } = d ? o : t, S = { ...f ? o : t, key: void 0, keys: N }, A = f ? { metre: m && ie(m), downbeat: u } : {}, O = new X(hn({ ...S, notes: l, sources: g, duration: b }, A)), y = Math.abs(O.tempo / t.tempo - 1) < ad, C = (m ?? s)?.unitsInBeat === 1, v = f ? e.swing ?? (t.swing && y && C) : t.swing;
  return { ...t, ...O.toFields(), swing: v };
}

// js/rhythm/analyse-notes.ts
async function Ec(t, e = {}) {
  return I(e, { ...we, ...fo, ...Lt }), G.execute(e, async (n) => {
    let r = await Et(t), o = Lr(r), { sources: s, pedal: i } = o, a = o.notes.sort(pe), c = ht(a, o.duration), u = await po(n, { ...e, notes: a, sources: s, duration: c }), m = o.warnings.filter((f) => f !== er), p = {
      ...o,
      ...Sc(u, r, e),
      duration: c,
      pedal: i.length > 0 ? i : u.pedal,
      warnings: a.length > 0 ? m : [...m, er]
    };
    return uo(n, p, e);
  });
}

// js/formats/no-options.ts
function Ac(t, e) {
  let [n] = typeof e == "object" && e !== null ? Object.keys(e) : [];
  if (n === void 0) return;
  let r = `Unknown option "${n}". ${t}() takes no options.`;
  throw new x("BAD_OPTION", r);
}

// js/formats/csv.ts
var ud = "start,end,pitch,velocity,confidence,source,instrument,release", md = /^(?=[\t\r])|(?=[=+\-@＝＋－＠])(?:(?<=(?:^|[,;:|\t\r\n])[\s"]*)|(?<=\s"*)(?!.\s))/g;
function pd(t) {
  let e = t.replace(md, "'");
  return /[",;\t\r\n]/.test(e) ? `"${e.replaceAll('"', '""')}"` : e;
}
function Tc(t, e) {
  let n = Ce(t);
  Ac("toCsv", e);
  let r = n.sources.map(({ name: s }) => pd(s)), o = n.notes.map(
    ({ start: s, end: i, pitch: a, velocity: c, confidence: u, source: m, release: p = i }) => [s, i, a, c, u, m, r[m], p].join()
  );
  return [ud, ...o, ""].join(`
`);
}

// js/score/chart-bars.ts
var lo = "N.C.", xn = -1, fd = [
  [/^(dim|m7b5|°|ø)/, "dim"],
  [/^(aug|\+)/, "aug"],
  [/^(m(?!aj)|-)/, "m"],
  [/sus2/, "sus2"],
  [/sus/, "sus4"],
  [/^5$/, "5"],
  [/^(maj|M|add|\d|$)/, ""]
];
function Nc(t, e) {
  let n = [...t].sort((a, c) => a.start - c.start), r = n.map(({ start: a }) => a), o = (a) => {
    let c = e.toSeconds(a + 0.5), u = n[Q(r, c)];
    return (u && u.start <= c && c < u.end ? u.name.trim() : "") || lo;
  }, s = e.bars.map(({ number: a, signature: c, key: u, firstBeat: m, beatCount: p }) => ({
    number: a,
    signature: c,
    key: u,
    names: Array.from({ length: p }, (f, d) => o(m + d))
  })), i = s.map(({ names: a }) => a.some((c) => c !== lo));
  return s.slice(i.indexOf(!0), i.lastIndexOf(!0) + 1);
}
var Ps = class {
  /** By suffix, or by the full name if it has no root. The suffix's key starts with a space. */
  #e = new Map(Qt.map(([, e], n) => [` ${e}`, n]));
  #t = [...this.#e.keys()];
  encodeName(e) {
    if (e === lo) return [0, 0, xn, 0, xn];
    let n = Nn(e), r = n ? ` ${n.suffix}` : e, o = this.#e.get(r) ?? this.#t.push(r) - 1;
    if (this.#e.set(r, o), !n) return [0, 0, o, 0, xn];
    let s = fd.find(([i]) => i.test(n.suffix));
    return [n.root, n.bass, o, 1, s ? Tn(s[1]) : xn];
  }
  decodeName([e, n, r]) {
    let o = this.#t[r] ?? lo;
    return o.startsWith(" ") ? tr({ root: e, bass: n, suffix: o.slice(1) }) : o;
  }
};
function xc(t, { capo: e = 0, simplify: n = !1, transpose: r = 0 }) {
  let o = new Ps(), s = t.flatMap(({ number: m, signature: p, key: f, names: d }) => [
    m,
    p.count,
    p.unit,
    f.fifths,
    d.length,
    ...d.flatMap((l) => o.encodeName(l))
  ]), i = [
    t.length,
    ...s,
    Number(n),
    r,
    e === "auto" ? xn : e
  ], a = Qr("arrangeChart", Float64Array.from(i)), c = t.map((m, p) => ({
    ...m,
    names: (a.bars[p] ?? []).map((f) => o.decodeName(f))
  })), u = a.sections.map(([m, p, f, d]) => ({
    letter: m === xn ? void 0 : String.fromCharCode(65 + m),
    bars: c.slice(p, p + f),
    playCount: d
  }));
  return { capo: a.capo, sections: u };
}

// js/score/chord-shapes.ts
var dd = 6;
function ho({ root: t, suffix: e }) {
  return zn((n) => {
    let r = n.findChordShape(t, Tn(e));
    if (r === 0) return;
    let o = new Int32Array(n.memory.buffer, r, dd);
    return Array.from(o, (s) => s < 0 ? void 0 : s);
  });
}
function Oc(t) {
  return t.map((e) => e ?? "x").join(t.some((e = 0) => e > 9) ? "-" : "");
}
function go(t) {
  let e = t.filter((n) => n !== void 0);
  return Math.max(...e) <= 4 ? 1 : Math.max(1, Math.min(...e));
}

// js/score/transposition.ts
function On(t, e) {
  return zn((n) => n.computeKeyShift(t, e));
}
function wc({ root: t, bass: e, suffix: n }, r) {
  return zn((o) => ({
    root: o.shiftChordNote(t, r),
    bass: o.shiftChordNote(e, r),
    suffix: n
  }));
}

// js/score/chart-formats.ts
var ld = 4, hd = 4, gd = 65248;
function Is(t) {
  return t.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ");
}
function Cc(t) {
  return Is(t).replace(
    /[{}[\]<>\\]/g,
    (e) => String.fromCharCode(e.charCodeAt(0) + gd)
  );
}
function Mc(t, e) {
  return Array.from(
    { length: Math.ceil(t.length / e) },
    (n, r) => t.slice(r * e, (r + 1) * e)
  );
}
function vc(t, e, n) {
  let r = new Set(t.names).size === 1 ? t.names.slice(0, 1) : t.names, o = r.map((i, a) => i === r[a - 1] ? "/" : n(i)), s = ie(t.signature);
  return (s === e.timeSignature ? "" : `(${s}) `) + o.join(" ");
}
function Pc({ letter: t, bars: e, playCount: n }) {
  let r = e[0]?.number ?? 1, o = r + e.length * n - 1;
  if (o < 1) return "Pickup";
  let s = `${r}-${o}`;
  return t === void 0 ? e.length > 1 ? `Bars ${s}` : `Bar ${r}` : `${t}${n > 1 ? ` x${n}` : ""} (bars ${s})`;
}
function Ic(t, e) {
  let n = Mc(t, ld);
  return n.map((r, o) => {
    let s = e > 1 && o === 0 ? "|:" : "| ", i = e > 1 && o === n.length - 1 ? ":|" : "|";
    return `${s} ${r.join(" | ")} ${i}`;
  });
}
function kc({ sections: t }) {
  let e = /* @__PURE__ */ new Map();
  for (let n of new Set(t.flatMap(({ bars: r }) => r.flatMap(({ names: o }) => o)))) {
    let r = Nn(n), o = r && ho(r);
    o && e.set(tr({ ...r, bass: r.root }), o);
  }
  return [...e];
}
function _c(t) {
  return `${t.filter((n) => n.length > 0).map((n) => n.join(`
`)).join(`

`)}
`;
}
function bd([t, e]) {
  let n = go(e), r = e.map((o) => o ? o - n + 1 : o ?? "x");
  return `{define: ${t} base-fret ${n} frets ${r.join(" ")}}`;
}
function Rc(t) {
  let { title: e, key: n, capo: r, sections: o } = t, { fifths: s, minor: i } = n, a = s + On(s, -r), c = [
    ...e ? [`{title: ${Cc(e)}}`] : [],
    `{key: ${i ? `${gt(a + 3)}m` : gt(a)}}`,
    `{time: ${t.timeSignature}}`,
    `{tempo: ${t.tempo}}`,
    ...r > 0 ? [`{capo: ${r}}`] : [],
    ...t.hasSwing ? ["{comment: Swing}"] : []
  ], u = (p) => `[${Cc(p)}]`, m = o.map((p) => [
    `{comment: ${Pc(p)}}`,
    ...Ic(
      p.bars.map((f) => vc(f, t, u)),
      p.playCount
    )
  ]);
  return _c([c, kc(t).map(bd), ...m]);
}
function Dc(t) {
  let { title: e, key: n, capo: r, sections: o } = t, s = [`Key: ${ke(n)}`, t.timeSignature, `${t.tempo} BPM`];
  t.hasSwing && s.push("Swing"), r > 0 && s.push(`Capo ${r}`);
  let i = [...e ? [Is(e)] : [], s.join("   ")], a = kc(t).map(([d, l]) => `${d} ${Oc(l)}`), c = Math.max(...a.map(({ length: d }) => d)), u = Mc(a, hd).map(
    (d) => d.map((l) => l.padEnd(c)).join("   ").trimEnd()
  ), m = o.map(
    ({ bars: d }) => d.map((l) => vc(l, t, Is))
  ), p = m.flat().reduce((d, { length: l }) => Math.max(d, l), 0), f = o.map((d, l) => [
    Pc(d),
    ...Ic(
      (m[l] ?? []).map((g) => g.padEnd(p)),
      d.playCount
    )
  ]);
  return _c([
    i,
    u,
    ...o.length > 0 ? f : [["No chords"]]
  ]);
}

// js/score/chord-chart.ts
function yd() {
  let [t, e] = Lt.capo;
  return {
    format: Ie(["chordpro", "text"]),
    title: tt,
    capo: [`"auto" or ${t}`, (n) => n === "auto" || e(n)],
    simplify: Z,
    transpose: co
  };
}
function Fc(t, e = {}) {
  let n = Ce(t);
  I(e, yd());
  let { format: r, title: o, transpose: s = 0 } = e, i = new X(n), { fifths: a, minor: c } = mn(i.toFields().key) ?? Vn, u = i.bars.map(({ signature: p }) => ie(p)), m = {
    title: o,
    key: { fifths: a + On(a, s), minor: c },
    timeSignature: Rt(u) ?? ie($e),
    tempo: Math.round(i.tempo),
    hasSwing: n.swing ?? !1,
    ...xc(Nc(n.chords ?? [], i), e)
  };
  return r === "text" ? Dc(m) : Rc(m);
}

// js/support/xml.ts
function Bc(t) {
  return typeof t == "number" ? String(t) : t.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[<>&"]/g, (e) => `&#${e.charCodeAt(0)};`);
}
function Lc(t) {
  return Array.isArray(t) ? t.reduce((e, n) => e + Lc(n), "") : t === !1 || t === void 0 ? "" : typeof t == "object" ? t.markup : Bc(t);
}
function T(t, e, n = {}) {
  let r = t;
  for (let s in n) r += ` ${s}="${Bc(n[s] ?? "")}"`;
  let o = Lc(e);
  return {
    markup: o ? `<${r}>${o}</${t}>${Array.isArray(e) ? `
` : ""}` : `<${r}/>`
  };
}

// js/score/music-xml-notes.ts
var Sd = ["whole", "half", "quarter", "eighth", "16th", "32nd", "64th", "128th"], Ed = ["flat-flat", "flat", "natural", "sharp", "double-sharp"], Ad = {
  trill: "trill-mark",
  "upper mordent": "inverted-mordent",
  "lower mordent": "mordent"
}, Td = { markup: `
` };
function ks(t) {
  return Sd[Math.log2(t)] ?? "";
}
function bo(t, e, n = "") {
  let { step: r, alter: o } = un(e);
  return [
    T(`${n}step`, r),
    o !== 0 && T(`${n}alter`, o),
    T(`${n}octave`, Math.floor((t - o) / 12) - 1)
  ];
}
function Nd(t, e) {
  return e ? e.drum === void 0 ? T("pitch", bo(e.pitch, e.fifths)) : T("unpitched", bo(e.pitch, e.fifths, "display-")) : T("rest", "", t.value === 0 ? { measure: "yes" } : {});
}
function xd(t, { isTablature: e }) {
  let { tuplet: n, staccato: r, ornament: o, fermata: s, hidden: i } = t, a = e || i ? { bracket: "no", "show-number": "none" } : {};
  return [
    n?.first && T("tuplet", "", { type: "start", ...a }),
    n?.last && T("tuplet", "", { type: "stop" }),
    r && T("articulations", T("staccato")),
    o && T("ornaments", [T(Ad[o]), Td]),
    s && T("fermata")
  ].filter((c) => c !== void 0);
}
function Uc(t, e, n, r = !0) {
  let { length: o, value: s, tuplet: i, beams: a = [] } = t, c = [n?.tiedBefore && "stop", n?.tiedAfter && "start"].filter(
    (m) => m !== void 0
  ), u = [
    ...c.map((m) => T("tied", "", { type: m })),
    ...r ? xd(t, e) : [],
    ...t.rolled ? [T("arpeggiate")] : [],
    ...e.isTablature && n ? [
      T("technical", [
        T("string", n.string),
        T("fret", n.fret)
      ])
    ] : []
  ];
  return T(
    "note",
    [
      o === 0 && T("grace", "", s === 8 ? { slash: "yes" } : {}),
      !r && T("chord"),
      Nd(t, n),
      o > 0 && T("duration", o / e.ticksPerDivision),
      c.map((m) => T("tie", "", { type: m })),
      n?.drum !== void 0 && T("instrument", "", { id: `${e.partId}-I${n.drum}` }),
      T("voice", e.voice),
      s > 0 && T("type", ks(s)),
      t.dotted && T("dot"),
      n?.accidental && T("accidental", Ed[un(n.fifths).alter + 2]),
      i && T("time-modification", [
        T("actual-notes", i.actual),
        T("normal-notes", i.normal)
      ]),
      n && e.stem && T("stem", e.stem),
      n?.shape && T("notehead", n.shape),
      T("staff", e.staff),
      r && a.map((m, p) => T("beam", m, { number: p + 1 })),
      u.length > 0 && T("notations", u)
    ],
    {
      ...n && { id: e.allocateHeadId(n.note) },
      ...t.hidden && { "print-object": "no" }
    }
  );
}
function jc(t, e) {
  return t.heads.length === 0 ? [Uc(t, e)] : t.heads.map((n, r) => Uc(t, e, n, r === 0));
}

// js/score/music-xml-marks.ts
var Od = {
  treble: ["G", 2],
  bass: ["F", 4],
  alto: ["C", 3],
  tenor: ["C", 4],
  "treble 8vb": ["G", 2, -1],
  "bass 8vb": ["F", 4, -1],
  percussion: ["percussion"],
  tab: ["TAB", 5]
}, wd = { down: "start", change: "change", up: "stop" };
function _s(t, e) {
  let [n, r, o] = Od[t], s = [
    T("sign", n),
    r !== void 0 && T("line", r),
    o !== void 0 && T("clef-octave-change", o)
  ];
  return T("clef", s, { number: e });
}
function rr(t, e, n, r) {
  let o = [
    t.map((s) => T("direction-type", s)),
    e.offset > 0 && T("offset", e.offset),
    T("staff", e.staff),
    r
  ];
  return T("direction", o, { placement: n });
}
function Cd(t, e) {
  let n = ho({ ...t, root: t.root - 7 * e });
  if (!n) return;
  let r = go(n);
  return T("frame", [
    T("frame-strings", n.length),
    T("frame-frets", 4),
    r > 1 && T("first-fret", r),
    n.map(
      (o, s) => o !== void 0 && T("frame-note", [
        T("string", n.length - s),
        T("fret", o)
      ])
    )
  ]);
}
function Md(t, e) {
  let n = Nn(t);
  if (!n) return rr([T("words", t)], e, "above");
  let r = wc(n, e.keyShiftFifths), o = (s, i) => {
    let { step: a, alter: c } = un(i);
    return T(s, [
      T(`${s}-step`, a),
      c !== 0 && T(`${s}-alter`, c)
    ]);
  };
  return T("harmony", [
    o("root", r.root),
    T("kind", Qt[Tn(r.suffix)]?.[2] ?? "other", {
      text: r.suffix
    }),
    r.bass !== r.root && o("bass", r.bass),
    e.diagramCapo !== void 0 && Cd(r, e.diagramCapo),
    e.offset > 0 && T("offset", e.offset)
  ]);
}
function vd(t, e) {
  let { signature: n } = e.bar, r = n.unitsInBeat > 1, o = T("metronome", [
    T("beat-unit", ks(r ? n.unit / 2 : n.unit)),
    r && T("beat-unit-dot"),
    T("per-minute", t)
  ]), i = e.sheet.swing && !r ? [T("words", "Swing ", { "font-weight": "bold" })] : [], a = T("sound", "", { tempo: t * We(n) });
  return rr([...i, o], e, "above", a);
}
function Pd(t, e) {
  let n = (r) => rr(
    [T("octave-shift", "", { type: r, size: 8, number: e.staff })],
    e,
    e.staff === 1 ? "above" : "below"
  );
  return [
    e.isOctaveLineOpen && n("stop"),
    t !== 0 && n(t > 0 ? "down" : "up")
  ];
}
function $c(t, e) {
  switch (t.kind) {
    case "clef":
      return [T("attributes", _s(t.value, e.staff))];
    case "octave line":
      return Pd(t.value, e);
    case "dynamic":
      return [
        rr([T("dynamics", T(t.value))], e, "below")
      ];
    case "pedal": {
      let n = T("pedal", "", { type: wd[t.value], line: "yes" });
      return [rr([n], e, "below")];
    }
    case "chord":
      return [Md(e.sheet.chords[t.value] ?? "", e)];
    case "tempo":
      return [vd(t.value, e)];
  }
}

// js/score/music-xml-part.ts
var Id = 4, kd = 40, Vc = 1.5, _d = 4, Hc = { guitar: "E2 A2 D3 G3 B3 E4", bass: "E1 A1 D2 G2" };
function Rs(t, e) {
  return e === 0 ? t : Rs(e, t % e);
}
function Rd({ staves: t }) {
  let e = kd;
  for (let { voices: n, marks: r } of t.flat()) {
    for (let { tick: o } of r) e = Rs(o, e);
    for (let { length: o } of n.flat()) e = Rs(o, e);
  }
  return e;
}
function Dd({ fretboard: t, staves: e }) {
  if (!t) return;
  let { strings: n, capo: r } = t, o = n.map(
    (i, a) => T(
      "staff-tuning",
      bo(i, zo(i, Vc), "tuning-"),
      {
        line: a + 1
      }
    )
  ), s = [
    // `alternate` marks a second notation of the music on the staff above.
    T("staff-type", "alternate"),
    T("staff-lines", n.length),
    o,
    r > 0 && T("capo", r)
  ];
  return T("staff-details", s, { number: e.length });
}
function Fd({ fretboard: t }) {
  if (!t) return !1;
  let { strings: e, capo: n } = t, r = e.map(
    (i) => gt(zo(i, Vc))
  ), o = [
    !Object.values(Hc).includes(Yn(e)) && `Tuning: ${r.join(" ")}`,
    n > 0 && `Capo ${n}`
  ].filter(Boolean).join(", "), s = [
    T("direction-type", T("words", o)),
    T("staff", 1)
  ];
  return o !== "" && T("direction", s, { placement: "above" });
}
function Bd({ transposition: t }) {
  let [e, n] = [t % 12, Math.trunc(t / 12)];
  return t !== 0 && T("transpose", [
    T("diatonic", Math.round(7 * e / 12)),
    T("chromatic", e),
    n !== 0 && T("octave-change", n)
  ]);
}
var yo = class {
  #e;
  #t;
  #n;
  #r;
  #s;
  #o;
  /** The number of heads written so far, by note index. */
  #i = /* @__PURE__ */ new Map();
  /** Indexed by staff number. */
  #a = [];
  constructor(e, n, r, o) {
    this.#r = o, this.#e = e, this.#t = n, this.#n = r, this.#s = Rd(n), this.#o = !!n.staves[0]?.[0]?.marks.some(({ value: s }) => s === "percussion");
  }
  write() {
    let e = this.#e.bars.map((n, r) => this.#c(n, r));
    return T("part", e, { id: this.#n });
  }
  #c(e, n) {
    let { count: r, unit: o } = e.signature, s = e.length < 4 * yn * r / o, i = n === this.#e.bars.length - 1, a = T(
      "backup",
      T("duration", e.length / this.#s)
    ), c = this.#t.staves.flatMap(
      (m, p) => m[n] ? this.#p(m[n], e, p + 1, i) : []
    ), u = [
      this.#u(e) && T("print", "", { "new-system": "yes" }),
      this.#m(e, n),
      n === 0 && Fd(this.#t),
      c.map((m, p) => [p > 0 && a, m]),
      i && T("barline", T("bar-style", "light-heavy"))
    ];
    return T("measure", u, {
      number: e.number,
      ...s && { implicit: "yes" }
    });
  }
  /** A lead sheet starts a line at each phrase, so that the form shows and chord symbols have room. */
  #u({ number: e }) {
    return !!this.#r.leadSheet && e > 1 && e % _d === 1;
  }
  /** Writes the attributes that differ from the previous bar's, or all of them in the first bar. */
  #m({ signature: e, key: n, tick: r }, o) {
    let { staves: s } = this.#t, i = this.#e.bars[o - 1], a = s[0]?.[o]?.fifths, c = s.flatMap(
      (p, f) => (p[o]?.marks ?? []).flatMap(
        (d) => d.kind === "clef" && d.tick === r ? [_s(d.value, f + 1)] : []
      )
    ), u = !this.#o && T("mode", n.minor ? "minor" : "major"), m = [
      !i && T("divisions", yn / this.#s),
      a !== s[0]?.[o - 1]?.fifths && T("key", [T("fifths", a), u]),
      (!i || ie(i.signature) !== ie(e)) && T("time", [
        T("beats", e.count),
        T("beat-type", e.unit)
      ]),
      !i && T("staves", s.length),
      // The default is a keyboard's brace.
      !i && !!this.#t.fretboard && T("part-symbol", "bracket"),
      ...c,
      !i && [Dd(this.#t), Bd(this.#t)],
      this.#d(o)
    ];
    return m.some(Boolean) && T("attributes", m);
  }
  /** Returns the elements of each voice. The marks are interleaved with the first voice. */
  #p(e, n, r, o) {
    let s = n.tick + n.length, i = o ? [{ kind: "octave line", tick: s, value: 0 }] : [], a = [...e.marks, ...i].filter(
      ({ kind: u, tick: m }) => u !== "clef" || m > n.tick
    );
    a.sort((u, m) => u.tick - m.tick);
    let c = (u, m) => a.splice(0, a.filter(({ tick: p }) => p < u).length).flatMap((p) => this.#g(p, e, n, r, m));
    return e.voices.map((u, m) => {
      let p = this.#b(e, r, m);
      return [...u.flatMap((d) => [
        ...c(d.tick + Math.max(1, d.length), d.tick),
        ...jc(d, p)
      ]), ...c(1 / 0, s)];
    });
  }
  /** Whether `slashes` is enabled, and the staff of the chord symbols is empty in this bar. */
  #f(e) {
    if (!this.#r.slashes || this.#t !== this.#e.parts[0]) return !1;
    let n = this.#t.staves[0]?.[e]?.voices.flat();
    return !!n && n.every(({ heads: r }) => r.length === 0);
  }
  /** Starts or stops slash notation, which replaces the rests on the page and is silent. */
  #d(e) {
    let n = this.#f(e);
    return n === this.#f(e - 1) ? !1 : T("measure-style", T("slash", "", { type: n ? "start" : "stop", "use-stems": "no" }), { number: 1 });
  }
  /** Chord symbols are at concert pitch, except in a single part, where they match its key. */
  #l(e, { key: n }) {
    return this.#e.parts.length > 1 || this.#o ? On(n.fifths, this.#r.transpose ?? 0) : e.fifths - n.fifths;
  }
  /** Diagrams follow this part's capo if it is a guitar in standard tuning. */
  #h() {
    if (!this.#r.chordDiagrams) return;
    let { strings: e = [], capo: n = 0 } = this.#t.fretboard ?? {};
    return Yn(e) === Hc.guitar ? n : 0;
  }
  #g(e, n, r, o, s) {
    let i = this.#a[o] ?? !1;
    return e.kind === "octave line" && (this.#a[o] = e.value !== 0), $c(e, {
      sheet: this.#e,
      bar: r,
      staff: o,
      isOctaveLineOpen: i,
      keyShiftFifths: this.#l(n, r),
      diagramCapo: this.#h(),
      offset: (e.tick - s) / this.#s
    });
  }
  #b({ voices: e }, n, r) {
    let o = !!this.#t.fretboard && n > 1, s = e.length > 1;
    return {
      partId: this.#n,
      staff: n,
      voice: Id * (n - 1) + r + 1,
      stem: o ? "none" : r > 0 ? "down" : s || this.#o ? "up" : void 0,
      isTablature: o,
      ticksPerDivision: this.#s,
      allocateHeadId: (i) => {
        let a = (this.#i.get(i) ?? 0) + 1;
        return this.#i.set(i, a), a > 1 ? `n${i}-${a}` : `n${i}`;
      }
    };
  }
};

// js/score/sheet.ts
var Gc = 25e4;
function Ds({ sources: t }) {
  return {
    ...Lt,
    parts: zr(t.length),
    leadSheet: Z,
    tablature: Z,
    chordSymbols: Z,
    concertPitch: Z,
    transpose: co,
    shortestValue: Ie([4, 8, 16, 32]),
    tuplets: Z,
    ornaments: Z
  };
}
function Ld({ notes: t, sources: e }, n, r, { leadSheet: o = !1, tablature: s = !0 }) {
  let i = ht(t), a = t.reduce((f, { start: d }) => Math.min(f, d), i), c = (f) => n.findBarIndex(n.toPosition(f)), u = c(i) - c(a) + 1, m = e.map(({ family: f, program: d, tuning: l }, g) => {
    let b = l !== void 0 || !!Hn(d);
    return r.includes(g) ? f === "piano" || s && b ? 2 : 1 : 0;
  }), p = o ? 1 : m.reduce((f, d) => f + d, 0);
  if (!(u * p <= Gc))
    throw new x(
      "BAD_NOTES",
      `The score has ${u} bars on ${p} staves, and the limit on bars times staves is ${Gc}. Its last note ends at ${i} seconds. Remove any stray late note, or select fewer "parts".`
    );
}
function Ud(t) {
  for (let e of t.flat())
    e.marks = e.marks.filter(({ kind: n }) => n !== "pedal");
}
function jd({ firstBar: t, barLines: e }, n) {
  return e.slice(1).flatMap((r, o) => {
    let s = t + o >= n.bars.length ? 1 : 0, i = n.bars[t + o - s];
    if (!i) return [];
    let { signature: a, key: c } = i, u = e[o] ?? 0, m = r - u, p = i.firstBeat + (1 + s) * i.beatCount, f = m / yn / We(a), [d, l] = [n.toSeconds(p - f), n.toSeconds(p)];
    return [{ number: i.number + s, start: d, end: l, tick: u, length: m, signature: a, key: c }];
  });
}
function Fs(t, e) {
  let n = new X(t), { parts: r = t.sources.map((a, c) => c) } = e;
  Ld(t, n, r, e);
  let s = Zr(Sn(t, n, e, (a) => r.includes(a)), e), i = qr(t);
  for (let { source: a, staves: c } of s.parts)
    i[a]?.length === 0 && Ud(c);
  return {
    bars: jd(s, n),
    parts: s.parts.map((a) => {
      let { name: c = "", program: u = 0 } = t.sources[a.source] ?? {};
      return { ...a, name: c, program: u };
    }),
    chords: s.hasChordSymbols ? (t.chords ?? []).map(({ name: a }) => a) : [],
    swing: t.swing ?? !1,
    writtenAs: s.playback.map(([a]) => a)
  };
}
function Xc(t, e = {}) {
  let n = Ce(t);
  return I(e, Ds(n)), Fs(n, e);
}

// js/score/music-xml.ts
var $d = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE score-partwise PUBLIC "-//Recordare//DTD MusicXML 3.1 Partwise//EN" "http://www.musicxml.org/dtds/partwise.dtd">
`;
function So({ source: t }) {
  return `P${t + 1}`;
}
function Vd(t) {
  let e = t.staves.flat().flatMap(({ voices: o }) => o.flat()), n = new Set(
    e.flatMap(({ heads: o }) => o.flatMap(({ drum: s }) => s ?? []))
  ), r = n.size > 0 ? [...n].map((o) => ({
    id: `${So(t)}-I${o}`,
    midi: [
      T("midi-channel", ot + 1),
      T("midi-unpitched", o + 1)
    ]
  })) : [{ id: `${So(t)}-I1`, midi: [T("midi-program", t.program + 1)] }];
  return [
    ...r.map(
      ({ id: o }) => T("score-instrument", T("instrument-name", t.name), { id: o })
    ),
    ...r.map(({ id: o, midi: s }) => T("midi-instrument", s, { id: o }))
  ];
}
function Wc(t, e = {}) {
  let n = Ce(t);
  I(e, {
    title: tt,
    slashes: Z,
    chordDiagrams: Z,
    ...Ds(n)
  });
  let r = e.slashes === !0 || e.chordDiagrams === !0, o = e.chordSymbols ?? (r || void 0), s = Fs(n, { ...e, chordSymbols: o }), i = n.sources.length > 1 ? {} : { "print-object": "no" }, a = s.parts.map(
    (m) => T(
      "score-part",
      [T("part-name", m.name, i), Vd(m)],
      { id: So(m) }
    )
  ), c = T("encoding", [
    T("software", St),
    ["accidental", "beam"].map(
      (m) => T("supports", "", { element: m, type: "yes" })
    )
  ]), u = [
    e.title !== void 0 && T("movement-title", e.title),
    T("identification", c),
    T("part-list", a),
    s.parts.map((m) => new yo(s, m, So(m), e).write())
  ];
  return $d + T("score-partwise", u, { version: "3.1" }).markup;
}

// js/formats/svg.ts
var Ao = [
  "#3b6fe0",
  "#e0700f",
  "#0f9d76",
  "#c850a8",
  "#a08c00"
], Kc = /* @__PURE__ */ te(64, 1e7), Hd = {
  width: Kc,
  height: Kc,
  range: [
    "{ start, end } in seconds, with 0 <= start < end",
    (t) => {
      let { start: e = 0, end: n = e + 1, ...r } = Object(t);
      return Number.isFinite(e) && Number.isFinite(n) && e >= 0 && e < n && typeof t == "object" && !!t && Object.keys(r).length === 0;
    }
  ]
}, Gd = 60, [Xd, wn, or] = [7, 32, 28], Wd = [1, 3, 6, 8, 10], [Jc, Kd] = [{ low: 48, high: 72 }, 9];
function qc(t) {
  return Ao[t % Ao.length] ?? "";
}
function Cn(t) {
  return +t.toFixed(2);
}
function Eo(t, e, n, r, o) {
  return T("rect", "", {
    x: Cn(t),
    y: Cn(e),
    width: Cn(n),
    height: Cn(r),
    ...o
  });
}
function zc(t, e = {}) {
  Ct(t);
  let n = typeof e == "number" ? {} : e;
  I(n, Hd);
  let {
    start: r = 0,
    end: o = ht(t.notes, r + Kd) + 0.5
  } = n.range ?? {}, s = t.notes.map((y, C) => ({ ...y, index: C })).filter(({ start: y, end: C }) => y < o && (C > r || y === r)), a = (t.downbeats ?? t.beats ?? t.tempo) !== void 0 ? new X(t).toFields().downbeats : [], c = s.reduce((y, { pitch: C }) => Math.max(y, C), Jc.high) + 1, u = s.reduce((y, { pitch: C }) => Math.min(y, C), Jc.low) - 1, m = c - u + 1, {
    width: p = Cn(wn + (o - r) * Gd),
    height: f = or + m * Xd
  } = n, d = (f - or) / m, l = (y) => or + (c - y) * d, g = (y) => wn + (Math.min(o, Math.max(r, y)) - r) / (o - r) * (p - wn), b = Array.from({ length: m }, (y, C) => {
    let v = c - C, _ = l(v);
    return [
      Wd.includes(v % 12) && Eo(wn, _, p - wn, d, { fill: "#f0f1f4" }),
      v % 12 === 0 && T("text", Pr(v), { x: 4, y: Cn(_ + d) })
    ];
  }), N = a.filter((y) => y >= r && y < o).map(
    (y) => Eo(g(y), or, 1, f - or, { fill: "#c9ccd4" })
  ), S = t.sources.map(
    ({ name: y }, C) => T("tspan", `\u25A0 ${y}`, { dx: C && 14, fill: qc(C) })
  ), A = s.map(({ start: y, end: C, pitch: v, velocity: _, source: $, index: z }) => {
    let ae = Math.max(1, g(C) - g(y) - 0.5);
    return Eo(g(y), l(v), ae, d, {
      "data-index": z,
      "data-source": $,
      fill: qc($),
      opacity: (0.45 + _ / 230).toFixed(2)
    });
  }), O = [
    T("desc", St),
    T("title", "Piano roll"),
    Eo(0, 0, p, f, { fill: "#fff" }),
    b,
    N,
    T("text", S, { x: wn, y: 16 }),
    A
  ];
  return T("svg", O, {
    xmlns: "http://www.w3.org/2000/svg",
    width: p,
    height: f,
    viewBox: `0 0 ${p} ${f}`,
    "font-family": "sans-serif",
    "font-size": 11
  }).markup;
}

// js/audio/wav.ts
var Bs = 94, Yc = 4294967295, Jd = 1, qd = 3;
function Zt(t) {
  return [...new TextEncoder().encode(t)];
}
function Ye(t, e = 4) {
  return Array.from({ length: e }, (n, r) => Math.floor(t / 256 ** r) % 256);
}
function zd(t, e, n, r = Un) {
  let o = r / 8 * e, s = n * o, i = Bs - 8 + s + s % 2, a = i >= Yc, c = (p) => Ye(a ? Yc : p), u = a ? [i, s, n].flatMap((p) => Ye(p, 8)) : Zt(St.padEnd(24)), m = [
    Ye(r === Un ? qd : Jd, 2),
    Ye(e, 2),
    Ye(t),
    Ye(t * o),
    Ye(o, 2),
    Ye(r, 2),
    Ye(0, 2)
  ];
  return Uint8Array.from(
    [
      [Zt(a ? "RF64" : "RIFF"), c(i), Zt("WAVE")],
      [Zt(a ? "ds64" : "JUNK"), Ye(28), u, Ye(0)],
      [Zt("fmt "), Ye(18), ...m],
      [Zt("fact"), Ye(4), c(n)],
      [Zt("data"), c(s)]
    ].flat(2)
  );
}
function Yd(t, e) {
  let n = t.length * (t[0]?.length ?? 0), r = new Float32Array(
    e ?? new ArrayBuffer(4 * n),
    0,
    n
  );
  return t.forEach((o, s) => {
    for (let i = 0, a = s; i < o.length; i++, a += t.length)
      r[a] = o[i] ?? 0;
  }), new Uint8Array(r.buffer, 0, r.byteLength);
}
function Qd(t) {
  let e = Y(0, Number.MAX_SAFE_INTEGER), n = "stems" in Object(t), { offset: r, length: o } = Object(t);
  I(n ? { offset: r, length: o } : t, { offset: e, length: e });
}
function Qc({ samples: t, sampleRate: e }, n) {
  let r = sn(t);
  an(e), n !== void 0 && Qd(n);
  let o = Yd(r);
  if (n?.offset) return o;
  let s = new Uint8Array(Bs + o.length);
  return s.set(zd(e, r.length, n?.length ?? r[0]?.length ?? 0)), s.set(o, Bs), s;
}

// js/notes/segments.ts
var Zd = 40, eu = 5, Zc = 14, en = 600, el = 4;
function Mn(t = el) {
  return Math.min(t, xe.getCoreCount());
}
function Ls(t, e, n) {
  return Array.from({ length: t }, (r, o) => {
    let s = e(o);
    return { start: s, end: e(o + 1), origin: Math.max(0, s - n) };
  });
}
function No(t, e, n) {
  let r = t % 25 === 0 ? Math.max(1, n) : 1;
  return Ls(r, (s) => {
    if (s === 0) return 0;
    if (s === r) return 1 / 0;
    let i = Zc + s * (e - Zc) / r;
    return 8 * Math.round(i / 8);
  }, 8).map((s) => ({
    ...s,
    warmUpSeconds: Math.min(s.origin, Zd)
  }));
}

// js/notes/detect-notes-in-parallel.ts
var tl = 60, nl = 30, rl = { start: 0, end: 1 / 0, origin: 0, warmUpSeconds: 0 };
function ol(t) {
  return [1, -1].every(
    (e) => t.some((n) => e * n.tuningCents > nl)
  );
}
async function sr(t, { inputIndex: e, durationSeconds: n, sampleRate: r }, o, s) {
  let { progressWeight: i = 0, onNotes: a, workers: c } = s, u = o.randomStart || o.liveDecoder ? 1 : Mn(c), m = Math.min(u, Math.floor(n / tl)), p = No(r, n, m), f = (y) => p[y]?.end ?? 1 / 0, d = async (y, C) => {
    let v = [], _ = (z) => {
      v.push(...z.map(bc)), C.onNotes?.(z);
    }, $ = await t.runJob(
      "detectSegmentNotes",
      { inputIndex: e, settings: o, segment: y },
      { ...C, onNotes: _ }
    );
    return { notes: v, ...$ };
  }, l = await Promise.all(
    p.map(
      (y, C) => d(y, {
        progressWeight: i / p.length,
        onNotes: C === 0 ? a : void 0,
        terminateAfterJob: n / p.length > en
      })
    )
  ), { duration: g } = l.find(
    (y, C) => y.duration < f(C)
  ), N = p.length > 1 && ol(l.flatMap(({ notes: y }) => y)) ? [await d(rl, {})] : l, S = N.flatMap((y) => y.notes), A = S.filter((y) => y.start >= f(0));
  A.length > 0 && a?.(A);
  let O = (y) => yt(N.flatMap(({ evidence: C }) => C?.[y] ?? []));
  return {
    notes: S,
    evidence: o.retainsEvidence ? { activations: O("activations"), probabilities: O("probabilities") } : void 0,
    lowConfidenceNotes: N.flatMap(({ lowConfidenceNotes: y }) => y ?? []),
    unassignedNotes: o.detectsLowConfidenceNotes ? S : void 0,
    isLoud: l.some(({ isLoud: y }) => y),
    onsetBands: yt(N.flatMap(({ onsetBands: y }) => y ?? [])),
    duration: g,
    warnings: [...new Set(l.flatMap(({ warnings: y }) => y))]
  };
}

// js/learning/calibrate.ts
var sl = 10, tu = { detection: 0.7, refit: 0.3 };
function il(t, e) {
  let n = ({ pitch: o, start: s }, i = 0) => `${o} ${Math.round(sl * s) + i}`, r = new Set(
    t.flatMap((o) => [-1, 0, 1].map((s) => n(o, s)))
  );
  return 2 * e.filter((o) => r.has(n(o))).length >= e.length;
}
function al(t) {
  return Object(t) === t && "audio" in t ? t : { audio: t };
}
async function nu(t, e = {}) {
  I(e, { ...we, dictionary: je });
  let n = (Array.isArray(t) ? t : [t]).map(al);
  return G.execute(e, async (r) => {
    let o = await Fe(e.dictionary), s = [], i = [];
    for (let [c, { audio: u, notes: m }] of n.entries()) {
      let p = m === void 0 ? void 0 : jt(await Et(m)), f = await sr(
        r,
        await r.addAudio(u),
        { dictionary: o },
        { progressWeight: tu.detection / n.length }
      ), d = p && il(p, f.notes), l = typeof u == "string" ? u : `Recording ${c + 1}`;
      p && !d && i.push(
        `${l}: its notes are not aligned with the audio, so the detected notes were used.`
      ), i.push(...f.warnings.map((g) => `${l}: ${g}`)), s.push(d ? p : f.notes);
    }
    if (s.every((c) => c.length === 0))
      throw new x("BAD_AUDIO", "The recordings contain no notes to calibrate on.");
    return { bytes: await r.runJob(
      "refitDictionary",
      { notes: s, dictionary: o },
      { progressWeight: tu.refit }
    ), warnings: i };
  });
}

// js/notes/note-stream.ts
var cl = 65536, ul = 128;
function ru(t) {
  try {
    return t();
  } catch (e) {
    throw ye(e, "WORKER_FAILED", "The analysis failed");
  }
}
var xo = class {
  /** Called with each note as soon as it has started, when its end is not yet known. */
  onNoteOn;
  /** Called with the spectral flux of each run of frames, in order. */
  onOnsetBands;
  /** Called with the evidence of each run of frames, in order. It needs `retainsEvidence`. */
  onEvidence;
  /** With `detectsLowConfidenceNotes`: all notes so far from the low-threshold tracker. */
  lowConfidenceNotes = [];
  #e;
  #t;
  /** By pitch: the stream time at which each note that has not yet ended was detected. */
  #n = /* @__PURE__ */ new Map();
  constructor(e, { sampleRate: n, channelCount: r }, o) {
    this.#t = o.liveDecoder !== void 0;
    let s = { ...o, format: { sampleRate: n, channelCount: r } };
    this.#e = ru(() => new e.Transcriber(s));
  }
  /** The duration of the audio pushed so far, excluding the warm-up. */
  get durationSeconds() {
    return this.#e.getDurationSeconds();
  }
  get decoderDelaySeconds() {
    return this.#e.getDecoderDelaySeconds();
  }
  get hasLoudChunk() {
    return this.#e.hasLoudChunk();
  }
  /** Returns the current offset of the active note at `pitch`, relative to A = 440 Hz. */
  measureLatestCents(e) {
    return Math.round(this.#e.measureLatestCents(e)) + 0;
  }
  /** Returns the notes that have ended, each with the pitch that `onNoteOn` reported. */
  push(e) {
    let n = [], r = this.#t ? ul : cl;
    for (let o = 0; o < (e[0]?.length ?? 0); o += r) {
      let s = e.map((i) => i.subarray(o, o + r));
      n.push(...this.#r(() => this.#e.push(s)));
    }
    return n;
  }
  flush() {
    return this.#r(() => this.#e.flush());
  }
  /** Returns an ended note, moved to the semitone nearest its measured pitch if it is sung live. */
  finalizeNote(e) {
    return e.reportedAt === void 0 ? e : { ...e, ...this.#e.finalizeNote({ ...e, bend: e.bend }) };
  }
  delete() {
    this.#e.delete();
  }
  /** Runs a push or flush, passes its events to the callbacks, and returns the ended notes. */
  #r(e) {
    let n = ru(e);
    if (this.lowConfidenceNotes.push(...this.#e.getLowConfidenceNotes()), this.onOnsetBands?.(this.#e.getOnsetBands()), this.onEvidence?.({
      activations: this.#e.getActivationEvidence(),
      probabilities: this.#e.getProbabilityEvidence()
    }), !this.#t && !this.onNoteOn) return n;
    for (let r of this.#e.getStartedNotes()) {
      this.onNoteOn?.(r);
      let o = this.#n.get(r.pitch) ?? [];
      this.#n.set(r.pitch, [...o, this.durationSeconds]);
    }
    for (let r of n) {
      let o = this.#n.get(r.pitch)?.shift();
      this.#t && (r.reportedAt = o);
    }
    return n;
  }
};

// js/notes/tuning.ts
function ml(t) {
  return Float32Array.from(t, (e) => e.tuningCents);
}
function vn(t, e) {
  return t.runJob("estimateTuning", ml(e));
}

// js/learning/single-notes.ts
function ou(t, e) {
  let { code: n, message: r } = ye(e, "BAD_AUDIO", "Cannot read the audio");
  return new x(n, `${t}: ${r}`);
}

// js/learning/note-files.ts
var pl = /\.(wave?|aif[fc]?|flac|mp3|og[ga]|opus|m4a|webm)$/i, fl = /[\\/]\.[^\\/]*$/, su = 5e3;
async function dl(t) {
  if (!xe.listFiles)
    throw new x(
      "BAD_AUDIO",
      `A browser cannot list the directory ${me(t)}. Pass its files.`
    );
  return (await xe.listFiles(t).catch(dt("UNREADABLE_FILE", `Cannot read ${t}`))).filter((n) => pl.test(n) && !fl.test(n)).sort();
}
function ll(t) {
  if (typeof t != "string" && "audio" in t) {
    let { audio: n, pitch: r, name: o = `The note of pitch ${me(r)}` } = t;
    return { audio: n, name: o, pitch: r ?? qo(o) };
  }
  let e = typeof t == "string" ? t.replace(/^.*[\\/]/, "") : t.name;
  return { audio: t, name: e, pitch: qo(e) };
}
async function Us(t, e) {
  if (typeof e != "string" && !(Symbol.iterator in Object(e)))
    throw new x(
      "BAD_AUDIO",
      `The notes must be a directory or a list of files, not ${me(e)}.`
    );
  let n = (typeof e == "string" ? await dl(e) : [...e]).map(ll);
  if (n.length > su)
    throw new x(
      "BAD_AUDIO",
      `There are ${n.length} notes; the limit is ${su}.`
    );
  let r = [], o = [];
  for (let { audio: s, name: i, pitch: a } of n) {
    if (a === void 0 || !Number.isInteger(a)) {
      o.push(`${i} has no pitch in its name, and was skipped.`);
      continue;
    }
    let { inputIndex: c } = await t.addAudio(s).catch((u) => {
      throw ou(i, u);
    });
    r.push({ inputIndex: c, name: i, pitch: a });
  }
  if (r.length > 0) return { notes: r, warnings: o };
  throw new x(
    "BAD_AUDIO",
    "No audio file is named after a note, as C4.wav, D#3vH.flac or 060.wav are."
  );
}

// js/learning/train.ts
var iu = ["full", "svd", "cur", "columns", "skeleton"], au = {
  bands: { rank: 150, rows: 196, columns: 352, selection: "clusters" },
  linear: { rank: 200, rows: 400, columns: 4e3, selection: "leverage" }
}, cu = {
  ...we,
  method: Ie(iu),
  rank: Y(1, 1025),
  rows: Y(8, 1025),
  columns: Y(88, 5e4),
  selection: Ie(["leverage", "clusters"]),
  seed: Fn,
  keepLeverage: Z
};
function uu(t, e) {
  let n = au[e];
  return {
    method: iu.indexOf(t.method ?? "skeleton"),
    rank: t.rank ?? n.rank,
    rowCount: t.rows ?? n.rows,
    columnCount: t.columns ?? n.columns,
    usesLeverageSampling: (t.selection ?? n.selection) === "leverage",
    seed: t.seed ?? 1,
    retainsLeverage: t.keepLeverage ?? !1
  };
}
async function mu(t, e = {}) {
  I(e, { ...cu, spectrum: Ie(["bands", "linear"]) });
  let { spectrum: n = (e.rows ?? 0) > au.bands.rows ? "linear" : "bands" } = e;
  return G.execute(e, async (r) => {
    let o = await Us(r, t), s = {
      reduction: uu(e, n),
      usesLinearScale: n === "linear",
      notes: o.notes
    }, i = await r.runJob("fitDictionary", s, { progressWeight: 1 });
    return { ...i, warnings: [...o.warnings, ...i.warnings] };
  });
}
async function pu(t = {}) {
  return I(t, { ...cu, dictionary: je }), G.execute(t, async (e) => {
    let n = {
      reduction: uu(t, "linear"),
      dictionary: await Fe(t.dictionary)
    };
    return { ...await e.runJob("reduceAtoms", n), warnings: [] };
  });
}
async function fu(t, e = {}) {
  I(e, {
    ...we,
    rank: Y(1, 200),
    seed: Fn
  });
  let { rank: n = 30, seed: r = 1 } = e, o = typeof t == "object" ? Object.entries({ ...t }) : [];
  if (o.length === 0)
    throw new x(
      "BAD_AUDIO",
      '"instruments" must map at least one instrument name to its note files.'
    );
  return G.execute(e, async (s) => {
    let i = [];
    for (let [u, m] of o)
      i.push({ name: u, ...await Us(s, m) });
    let a = { instruments: i, rank: n, seed: r }, c = await s.runJob("fitEigeninstruments", a, { progressWeight: 1 });
    return {
      ...c,
      warnings: [...i.flatMap(({ warnings: u }) => u), ...c.warnings]
    };
  });
}

// js/notes/range.ts
var wo = {
  range: [
    'an object with "start" and "end" in seconds',
    (t) => Object(t) === t && !Array.isArray(t)
  ]
}, Oo = class extends x {
  constructor(e) {
    super("BAD_OPTION", e);
  }
};
async function $t(t, e, n) {
  if (!n) return t.addAudio(e);
  I(n, {
    start: te(0, 86400),
    end: te(0, 1 / 0)
  });
  let { start: r = 0, end: o = 1 / 0 } = n;
  if (o <= r)
    throw new x(
      "BAD_OPTION",
      `"range" ends at ${o} s, not after its start, ${r} s.`
    );
  let s = await t.addAudio(e), { sampleRate: i, durationSeconds: a } = s;
  if (r >= a)
    throw new Oo(
      `"range" starts at ${r} s, but the audio ends at ${q(a)} s.`
    );
  let c = { start: r, end: Math.min(o, a) }, [u, m] = [c.start * i, c.end * i], p = { start: Math.round(u), end: Math.round(m) };
  return t.getInput(s.inputIndex).metadata.sampleRange = p, {
    ...s,
    durationSeconds: (p.end - p.start) / i,
    range: { start: q(c.start), end: q(c.end) }
  };
}
function Pn(t, e) {
  return t.map((n) => {
    let r = { ...n };
    for (let o of ["start", "end", "release", "reportedAt"]) {
      let s = n[o];
      s !== void 0 && (r[o] = Math.max(0, q(s + e)));
    }
    return r;
  });
}
function du(t, e, n) {
  let r = (u) => Math.max(0, q(u + e)), o = (u) => u && Pn(
    u.filter(({ start: m, end: p }) => p > n.start && m < n.end),
    e
  ), s = (u) => u?.filter((m) => m >= n.start && m <= n.end).map(r), i = (u) => u?.map((m) => ({ ...m, time: r(m.time) })), { restStart: a, analysis: c } = t;
  return {
    notes: o(t.notes),
    chords: o(t.chords),
    pedal: o(t.pedal),
    beats: s(t.beats),
    downbeats: s(t.downbeats),
    timeSignatures: i(t.timeSignatures),
    keys: i(t.keys),
    ...a !== void 0 && { restStart: r(a) },
    ...c && {
      analysis: { ...c, candidates: o(c.candidates) ?? [] }
    }
  };
}
function ir(t, e) {
  if (!e) return t;
  let n = du(t, e.start, { start: -1 / 0, end: 1 / 0 });
  for (let r of [t.activations, t.joint]) r && (r.start = e.start);
  return { ...t, ...n, duration: e.end, range: e };
}
function lu(t, e) {
  let n = du(t, -e.start, e), r = t.beats?.length ? void 0 : t.tempo;
  return { ...t, ...n, tempo: r, duration: e.end - e.start, range: void 0 };
}
function Co(t, e) {
  if (!e) return t;
  let { downbeat: n, onNotes: r } = t;
  if (n !== void 0 && (n < e.start || n > e.end))
    throw new Oo(
      `"downbeat" is ${n} s, outside "range", which is ${e.start} to ${e.end} s.`
    );
  return {
    ...t,
    downbeat: n === void 0 ? void 0 : n - e.start,
    onNotes: r && ((o) => r(Pn(o, e.start)))
  };
}

// js/notes/stream-settings.ts
var hl = 200, gl = 40;
async function In(t) {
  let { iterations: e, tolerance: n, seed: r, live: o } = t, s = t.start === "random", i = s ? gl : void 0;
  return {
    dictionary: await Fe(t.dictionary),
    liveDecoder: o ? await Wt(lt().liveDecoder) : void 0,
    iterations: e ?? (n ? hl : i),
    tolerance: n,
    randomStart: s,
    seed: r
  };
}

// js/notes/pick-notes.ts
var Vt = 0.5, hu = 0.4, bl = 0.98, yl = 0.65, Sl = 1e-3, ar = {
  sensitivity: te(0, 1),
  lowestPitch: Y(0, 127),
  highestPitch: Y(0, 127)
}, js = {
  ...ar,
  shortestNote: te(0, 10)
};
function El(t, e) {
  t.end = e, t.release !== void 0 && (t.release = Math.min(t.release, e));
}
function Al(t, e) {
  let n = 2 * e - 1, r = n < 0 ? hu - n * (bl - hu) : 0, o = n > 0 ? yl * (1 - n) : 1 / 0, s = [], i = /* @__PURE__ */ new Map();
  for (let { faint: a, ...c } of t) {
    let u = 128 * c.source + c.pitch, m = i.get(u);
    c.confidence >= (a ? o : r) ? (m && m.end > c.start && n > 0 && (c.end = Math.max(c.end, m.end), El(m, c.start)), i.set(u, c), s.push(c)) : !a && m && Math.abs(m.end - c.start) < Sl && (m.end = c.end);
  }
  return s;
}
function Mo(t, e = {}) {
  I(e, js);
  let n = t?.analysis;
  if (!n)
    throw new x(
      "BAD_NOTES",
      "The result has no analysis. Transcribe with { keepAnalysis: true }."
    );
  Br("transcription", t.version), Br("analysis", n.version), Ct({ notes: n.candidates, sources: t.sources });
  let { sensitivity: r = Vt, shortestNote: o = 0 } = e, { lowestPitch: s = 0, highestPitch: i = 127 } = e, a = ({ start: c, end: u, pitch: m, source: p }) => t.sources[p]?.role === "drums" || u - c >= o && m >= s && m <= i;
  return { ...t, notes: Al(n.candidates, r).filter(a) };
}

// js/notes/transcribe-options.ts
var vo = 8, Po = ["pet", "pet-init", "pet-fixed", "subspace-nmf", "nmf"], Tl = ["decoder", "threshold", "no-pet", ...Po];
function Ht(t) {
  return t.trim().toLowerCase() === "other";
}
var cr = {
  dictionary: je,
  live: Z,
  iterations: Y(1, 1e3),
  tolerance: te(0, 1),
  start: Ie(["projection", "random"]),
  seed: Fn
}, Gt = {
  ...we,
  ...cr,
  ...js,
  ...wo,
  ...fo,
  ...Lt,
  keepAnalysis: Z,
  keepActivations: Z,
  onNotes: ve,
  instruments: [
    `a list of 1 to ${vo} names`,
    (t) => Array.isArray(t) && t.length > 0 && t.length <= vo && t.every((e) => typeof e == "string")
  ],
  sources: [
    `'auto' or a whole number from 1 to ${vo}`,
    (t) => t === "auto" || Y(1, vo)[1](t)
  ],
  eigeninstruments: je,
  adapt: Z,
  workers: Y(1, 256),
  method: Ie(Tl),
  threshold: te(1e-6, 100),
  alpha: te(1, 10),
  beta: te(1, 10),
  joint: Z
};
function Io(t, e) {
  I(t, e);
  let { method: n = "decoder", instruments: r, sources: o } = t, s = (m) => {
    throw new x("BAD_OPTION", m);
  }, i = Po.includes(n), c = (i ? ["dictionary", "live", "tolerance", "start", "adapt", "keepActivations"] : ["alpha", "beta", "joint", ...n === "threshold" ? [] : ["threshold"]]).find((m) => t[m]);
  c && s(`"${c}" does not apply to the method "${n}".`), t.keepActivations && t.live && s('"keepActivations" does not apply to "live".'), r && o && o !== r.length && s(
    `"sources" is ${o}, but "instruments" names ${r.length}. Give one or the other.`
  );
  let u = r?.filter(Ht).length ?? 0;
  (u > 1 || u === r?.length) && s('"instruments" may name "other" once, beside at least one more source.'), i && u > 0 && s(`The source "other" does not apply to the method "${n}".`), !r && (n === "pet-init" || n === "pet-fixed") && s(`The method "${n}" needs "instruments".`), i && o === "auto" && s(`The method "${n}" needs a number of "sources".`), !r && !o && (i || n === "no-pet" || t.eigeninstruments) && s(
    `${t.eigeninstruments ? '"eigeninstruments"' : `The method "${n}"`} needs "instruments" or "sources".`
  );
}

// js/inspection/decompose.ts
async function gu(t, e = {}) {
  let { dictionary: n, iterations: r, tolerance: o, start: s, seed: i } = cr;
  return I(e, {
    ...we,
    ...wo,
    dictionary: n,
    iterations: r,
    tolerance: o,
    start: s,
    seed: i
  }), G.execute(e, async (a) => {
    let { inputIndex: c, range: u } = await $t(a, t, e.range), m = { ...await In(e), inputIndex: c, retainsFactors: !0 };
    return { ...await a.runJob("decomposeAudio", m, { progressWeight: 1 }), ...u && { start: u.start } };
  });
}

// js/inspection/read-models.ts
function bu(t) {
  return I({ file: t }, { file: je }), Fe(t);
}
function yu(t) {
  return G.execute(
    {},
    async (e) => e.runJob("inspectDictionary", await bu(t))
  );
}
function Su(t) {
  return G.execute(
    {},
    async (e) => e.runJob("inspectEigeninstruments", await bu(t))
  );
}

// js/inspection/sweep-threshold.ts
async function Eu(t, e, n = {}) {
  let [r, o] = Gt.threshold, s = (m) => Array.isArray(m) && m.every(o);
  I(n, we), I(
    { thresholds: e ?? null },
    { thresholds: [`a list, each ${r}`, s] }
  );
  let { start: i = 0, duration: a = NaN, divergences: c } = { ...t };
  if (!c || !(a >= 0))
    throw new x(
      "BAD_NOTES",
      'Expected the "activations" or "joint" of a result. Transcribe with keepActivations or joint.'
    );
  return (await G.execute(
    n,
    (m) => m.runJob("applyThresholds", { data: t, thresholds: e })
  )).map((m) => Pn(ze(m, { duration: a }), i));
}

// js/evaluation/max-matching.ts
function Au(t, e) {
  let n = /* @__PURE__ */ new Map(), r = /* @__PURE__ */ new Map();
  for (let o = 0; o < t; o++) {
    let s = /* @__PURE__ */ new Map(), i = [o], a;
    for (let c of i) {
      let u = e(c).filter((m) => !s.has(m));
      for (let m of u) {
        s.set(m, c);
        let p = n.get(m);
        p === void 0 ? a ??= m : i.push(p);
      }
      if (a !== void 0) break;
    }
    for (; a !== void 0; ) {
      let c = s.get(a), u = r.get(c);
      n.set(a, c), r.set(c, a), a = u;
    }
  }
  return [...r];
}

// js/evaluation/evaluate-notes.ts
var Nl = 100, Vs = 1e4;
function Tu(t, e) {
  let { notes: n, sources: r } = Array.isArray(t) ? { notes: t } : { ...t }, o = (i) => !!i && [i.start, i.end, i.pitch].every(Number.isFinite) && i.end >= i.start, s = Array.isArray(n) ? n.findIndex((i) => !o(i)) : 0;
  if (s >= 0) {
    let i = `Note ${s} of the ${e} needs numbers for start, end and pitch, with start \u2264 end.`;
    throw new x("BAD_NOTES", i);
  }
  return n.map(({ start: i, end: a, pitch: c }, u) => ({ start: i, end: a, pitch: c, index: u })).filter(({ index: i }) => r?.[n[i]?.source ?? 0]?.role !== "drums").sort((i, a) => i.start - a.start);
}
function Nu(t, e) {
  let n = Math.abs(t - e) * Vs;
  return (Math.round(n) - +(n % 2 === 0.5)) / Vs;
}
function xu(t, e, n) {
  return {
    precision: t / e || 0,
    recall: t / n || 0,
    f: 2 * t / (e + n) || 0
  };
}
function $s(t) {
  let e = /* @__PURE__ */ new Map(), n = (o) => Math.ceil(o * Nl - 1e-9), r = 0;
  for (let { start: o, end: s, pitch: i } of t.toSorted((a, c) => a.start - c.start)) {
    let a = Math.max(n(o), e.get(Math.round(i)) ?? 0), c = Math.max(a, n(s));
    r += c - a, e.set(Math.round(i), c);
  }
  return r;
}
function Ou(t, e, n = {}) {
  let r = te(0, 10);
  I(n, {
    onsetTolerance: r,
    pitchTolerance: te(0, 12e3),
    offsetRatio: r,
    offsetMinTolerance: r
  });
  let { onsetTolerance: o = 0.05, pitchTolerance: s = 50 } = n, { offsetRatio: i = 0.2, offsetMinTolerance: a = 0.05 } = n, c = Tu(t, "estimate"), u = Tu(e, "reference"), m = u.map(({ start: b }) => b), p = o + 1 / Vs, f = (b) => {
    let N = Au(c.length, (S) => {
      let { start: A, end: O, pitch: y } = c[S];
      return u.slice(
        Q(m, A - p),
        Q(m, A + p) + 1
      ).filter(
        (C) => 100 * Math.abs(y - C.pitch) <= s && Nu(A, C.start) <= o && (!b || Nu(O, C.end) <= Math.max(i * (C.end - C.start), a))
      ).map(({ index: C }) => C);
    });
    return {
      ...xu(N.length, c.length, u.length),
      matches: N.map(([S, A]) => [c[S].index, A])
    };
  }, [d, l] = [$s(c), $s(u)], g = d + l - $s([...c, ...u]);
  return {
    ...f(!1),
    withOffsets: f(!0),
    frames: xu(g, d, l)
  };
}

// js/sources/list-instruments.ts
async function wu(t = {}) {
  I(t, { eigeninstruments: je });
  let e = await Fe(t.eigeninstruments), { instruments: n } = await G.execute(
    {},
    (r) => r.runJob("resolveInstruments", { names: [], eigeninstruments: e })
  );
  return n.map(({ name: r }) => r).sort();
}

// js/notes/candidates.ts
var xl = 0.06, Cu = 24;
function ur(t, e) {
  return Math.abs(t.start - e.start) + Math.abs(t.pitch - e.pitch);
}
function Mu(t) {
  let e = [...t].sort(pe), n = e.map(({ start: r }) => r);
  return (r) => {
    let o = Q(n, r.start);
    return e.slice(Math.max(0, o - Cu), o + Cu).sort((s, i) => ur(s, r) - ur(i, r))[0];
  };
}
function vu({ notes: t, sources: e, duration: n, tuningCents: r }, o, s, i) {
  let a = Mu(
    t.filter(({ source: f }) => e[f]?.role !== "drums")
  ), c = (f) => {
    let d = a(f);
    return d !== void 0 && ur(d, f) < xl;
  }, u = Mu(
    ze(s).filter((f) => !c(f))
  ), m = o.flatMap((f) => {
    let [d, l] = [a(f), u(f)], g = l && (!d || ur(l, f) < ur(d, f));
    return c(f) || g ? [] : [{ ...f, source: d?.source ?? 0 }];
  }), p = ze(m, { duration: n, isPiano: i, tuningCents: r }).map(
    (f) => ({ ...f, faint: !0 })
  );
  return [...t, ...p].sort(pe);
}

// js/notes/transcription.ts
function Ol(t, e) {
  return t.family ?? t.instrument ?? t.role === "drums" ? st(t, []).family : Object.keys(Ms)[e?.family ?? -1] ?? "mixed";
}
async function At(t, e, n = {}, r = [Gn]) {
  let {
    notes: o,
    lowConfidenceNotes: s = [],
    unassignedNotes: i = o
  } = e, { isLoud: a, onsetBands: c, duration: u, activations: m } = e, p = await t.runJob(
    "estimateFamilies",
    rt(o, r.length).map(
      (W) => Float32Array.from(W.flatMap(({ families: K }) => K))
    )
  ), f = r.map((W, K) => Ol(W, p[K])), d = f.map(
    (W, K) => W === "mixed" && p[K]?.hasPiano ? void 0 : W === "piano"
  ), l = await vn(t, o), g = ze(o, { duration: u, isPiano: d, tuningCents: l }), b = rt(g, r.length), N = r.map((W, K) => {
    let fe = st(
      { ...W, family: f[K] },
      b[K] ?? []
    );
    return W === Gn ? { ...fe, program: Bi(fe) } : fe;
  }), S = [...e.warnings];
  g.length === 0 && (S.push(er), a && i.length === 0 && S.push(hc));
  let A = await po(t, {
    ...n,
    notes: g,
    sources: N,
    duration: u,
    onsetBands: c
  }), O = await uo(
    t,
    {
      version: 1,
      notes: g,
      sources: N,
      duration: u,
      tuningCents: l,
      warnings: S,
      ...A,
      ...m && { activations: m }
    },
    n
  ), { keepAnalysis: y, sensitivity: C, shortestNote: v, lowestPitch: _, highestPitch: $ } = n, z = { sensitivity: C, shortestNote: v, lowestPitch: _, highestPitch: $ };
  if (!y && Object.values(z).every((W) => W === void 0))
    return O;
  let ae = {
    version: 1,
    candidates: vu(O, s, i, d)
  }, V = Mo({ ...O, analysis: ae }, z);
  return { ...O, notes: V.notes, ...y && { analysis: ae } };
}

// js/live/messages.ts
var Pu = "eigennote-capture";

// js/live/audio-graph.ts
var wl = {
  echoCancellation: !1,
  noiseSuppression: !1,
  autoGainControl: !1
};
async function Cl() {
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: wl });
  } catch (t) {
    let { name: e } = t;
    throw e === "NotAllowedError" || e === "SecurityError" ? new x("PERMISSION_DENIED", "Permission to use the microphone was denied.") : e === "NotFoundError" ? new x("NO_DEVICE", "There is no microphone.") : ye(t, "NO_DEVICE", "The microphone cannot be opened");
  }
}
var ko = class {
  #e = [];
  /**
   * Connects `userInput` (default: the microphone) to a new capture worklet, and returns its node.
   * `onInputLost` is called when the track ends or the AudioContext is closed.
   */
  async open(e, n) {
    if (typeof AudioWorkletNode > "u") {
      let c = "listen() needs Web Audio, in a page that is served by HTTPS or from localhost.";
      throw new x("UNSUPPORTED_PLATFORM", c);
    }
    if (e !== void 0 && !(e instanceof AudioNode) && !Ge("MediaStream", e))
      throw new x(
        "BAD_AUDIO",
        `The input must be a MediaStream or an AudioNode, not ${me(e)}.`
      );
    let r = e ?? await this.#t(), o = r instanceof AudioNode ? r : this.#n(r, n), { context: s } = o;
    if (s.state === "closed")
      throw new x("CLOSED", "The AudioContext is closed.");
    this.#r(s, "statechange", () => {
      s.state === "closed" && n();
    });
    let i = new URL("./worklet.js?no-inline", moduleUrl).href;
    await s.audioWorklet.addModule(i).catch(dt("LOAD_FAILED", `Cannot load ${i}`));
    let a = new AudioWorkletNode(s, Pu, {
      channelCount: 2,
      channelCountMode: "clamped-max",
      outputChannelCount: [1]
    });
    return o.connect(a).connect(s.destination), this.#e.push(
      () => {
        o.disconnect(a);
      },
      () => {
        a.port.postMessage(null), a.disconnect();
      }
    ), a;
  }
  /** Runs the cleanups in reverse order. Failures are ignored: the user may have disconnected a node. */
  async close() {
    await Promise.allSettled(
      this.#e.splice(0).reverse().map((e) => Promise.resolve().then(e))
    );
  }
  async #t() {
    let e = await Cl();
    for (let n of e.getTracks()) this.#e.push(n.stop.bind(n));
    return e;
  }
  #n(e, n) {
    let [r] = e.getAudioTracks();
    if (r?.readyState !== "live")
      throw new x("NO_DEVICE", "The stream has no live audio track.");
    this.#r(r, "ended", n);
    let o = new AudioContext({ latencyHint: "interactive" });
    return this.#e.push(() => o.close()), o.createMediaStreamSource(e);
  }
  /** Adds an event listener that `close()` removes. */
  #r(e, n, r) {
    e.addEventListener(n, r), this.#e.push(() => {
      e.removeEventListener(n, r);
    });
  }
};

// js/live/listen.ts
var [Ml, vl] = [128, 144], Pl = {
  ...ar,
  onNoteOn: ve,
  onNoteOff: ve,
  onFrame: ve,
  onPitch: ve,
  onDrop: ve,
  onStateChange: ve,
  midiOutput: [
    "a MIDI output",
    (t) => typeof t?.send == "function"
  ],
  dictionary: je
};
function tn(t) {
  try {
    Promise.resolve(t()).catch(reportError);
  } catch (e) {
    reportError(e);
  }
}
var Hs = class {
  #e;
  #t;
  /** By pitch. */
  #n = /* @__PURE__ */ new Map();
  context;
  /** Replies to the worker's `ready` event, which ends its job. Undefined before that event. */
  #r;
  #s;
  #o = !1;
  /** Why listening stopped, unless `stop()` was called. */
  #i;
  constructor(e, n, r) {
    [this.#e, this.context, this.#t] = [e, n, r];
  }
  get state() {
    return this.#o ? "stopped" : this.context.state === "running" ? "listening" : "suspended";
  }
  /** Starts a dedicated worker, and resolves once it is connected to `captureNode`. */
  start(e, n) {
    let { port1: r, port2: o } = new MessageChannel(), s = new nt();
    return new Promise((i, a) => {
      let c = async (g) => {
        if (g.kind !== "ready") {
          this.#u(g);
          return;
        }
        e.port.postMessage(r, [r]), this.context.addEventListener("statechange", this.#c), i(), await new Promise((b) => this.#r = b);
      }, { sensitivity: u, lowestPitch: m, highestPitch: p, onPitch: f } = this.#t, l = {
        port: o,
        settings: { dictionary: n, sensitivity: u, lowestPitch: m, highestPitch: p },
        sampleRate: this.context.sampleRate,
        tracksPitch: !!f
      };
      this.#s = s.runJob(
        { name: "analyseLiveAudio", request: l, inputMetadata: [], assets: lt() },
        { onMessage: c },
        [o]
      ).then(
        (g) => {
          let b = [
            ...g.warnings,
            ...this.#i ? [this.#i.message] : []
          ];
          return G.execute(
            {},
            (N) => At(N, { ...g, warnings: b })
          );
        },
        (g) => {
          throw this.#i = ye(g, "WORKER_FAILED", "The analysis failed");
        }
      ).finally(() => this.#a(s)), this.#s.catch(a);
    });
  }
  handleInputLost() {
    this.#i ??= new x("NO_DEVICE", "The audio input was lost."), this.#r?.();
  }
  // An arrow function, so that it can be destructured from the listener.
  stop = () => (this.#r?.(), this.#s ?? Promise.reject(new x("CLOSED", "Listening has not started.")));
  async #a(e) {
    e.terminate(), this.#o = !0, this.context.removeEventListener("statechange", this.#c);
    for (let n of this.#n.values())
      this.#u({ ...n, kind: "off", time: this.context.currentTime });
    await this.#e.close(), this.#r && tn(() => this.#t.onStateChange?.("stopped", this.#i));
  }
  #c = () => {
    this.context.state !== "closed" && tn(() => this.#t.onStateChange?.(this.state));
  };
  #u(e) {
    let { onNoteOn: n, onNoteOff: r, onFrame: o, onPitch: s, onDrop: i, midiOutput: a } = this.#t;
    if (e.kind === "frame") {
      let { time: c, level: u, pitches: m, cents: p } = e;
      tn(() => o?.({ time: c, level: u, pitches: m, cents: p }));
    } else if (e.kind === "pitch") {
      let { time: c, pitch: u, confidence: m } = e;
      tn(() => s?.({ time: c, pitch: u, confidence: m }));
    } else if (e.kind === "drop")
      tn(() => i?.({ time: e.time, seconds: e.seconds }));
    else {
      let { kind: c, ...u } = e;
      if (c === "on") this.#n.set(u.pitch, u);
      else if (!this.#n.delete(u.pitch)) return;
      tn(
        () => a?.send([c === "on" ? vl : Ml, u.pitch, u.velocity])
      ), tn(() => (c === "on" ? n : r)?.(u));
    }
  }
};
async function Iu(t, e) {
  let n = e === void 0 && Object.prototype.toString.call(t) === "[object Object]", r = n ? void 0 : t, o = (n ? t : e) ?? {};
  I(o, Pl);
  let s = await Fe(o.dictionary), i = new ko();
  try {
    let a, c = await i.open(r, () => a?.handleInputLost());
    return a = new Hs(i, c.context, o), await a.start(c, s), a;
  } catch (a) {
    throw await i.close(), a;
  }
}

// js/pitch/track-pitch.ts
async function ku(t, e = {}) {
  return I(e, we), G.execute(e, async (n) => {
    let { inputIndex: r } = await n.addAudio(t);
    return n.runJob("computePitchCurve", r, { progressWeight: 1 });
  });
}

// js/notes/detect-notes.ts
var Il = 0.25, kl = 7, _l = 0.4, Rl = 0.35;
async function Xt(t, e, n, r, o = Vt) {
  let { adapt: s, keepActivations: i, workers: a } = n, { method: c, threshold: u = Il } = n, m = await In(n), p = m.iterations ?? kl, f = {
    ...m,
    ...c === "threshold" && { threshold: u, iterations: p },
    detectsLowConfidenceNotes: !!n.keepAnalysis || (n.sensitivity ?? 0) > Vt
  }, d = r.progressWeight ?? 0, l = i ? Rl * d : 0, g = (d - l) * (s ? _l : 1), b = { progressWeight: g, workers: a };
  if (s) {
    let { notes: A } = await sr(t, e, f, b);
    f.dictionary = await t.runJob(
      "refitDictionary",
      { notes: [A], dictionary: f.dictionary },
      { progressWeight: g / 2 }
    );
  }
  let N = await sr(
    t,
    e,
    { ...f, sensitivity: o, retainsEvidence: n.retainsEvidence },
    { ...r, ...b }
  );
  if (!i) return N;
  let S = await t.runJob(
    "decomposeAudio",
    { ...f, inputIndex: e.inputIndex, retainsFactors: !1 },
    { progressWeight: l }
  );
  return { ...N, activations: S };
}

// js/practice/pitched-notes.ts
function mr(t, e) {
  let n = vs(t);
  if (n.length === 0) throw Gs(e);
  return n;
}
function Gs(t) {
  return new x("BAD_NOTES", `The ${t} has no pitched notes.`);
}

// js/practice/compare.ts
var Dl = ["onProgress", "signal", "live", "range", "dictionary", "workers"];
function _u(t) {
  return Math.round(10 * t) / 10;
}
function Fl(t) {
  let e = Ce(t), n = mr(e, "performance"), r = new Uint8Array();
  return {
    notes: n.map((o) => mo(o, e.sources)),
    lowConfidenceNotes: [],
    activations: r,
    probabilities: r,
    publicNotes: n,
    originSeconds: 0
  };
}
async function Bl(t, e, n) {
  let r = await $t(t, e, n.range), {
    notes: o,
    lowConfidenceNotes: s = [],
    evidence: i,
    duration: a
  } = await Xt(
    t,
    r,
    { ...n, keepAnalysis: !0, retainsEvidence: !0 },
    { progressWeight: 1 }
  );
  if (o.length === 0) throw Gs("performance");
  o.sort((m, p) => (m.reportedAt ?? 0) - (p.reportedAt ?? 0) || pe(m, p));
  let c = r.range?.start ?? 0, u = Pn(
    [...o, ...s].map((m) => nr(m, { duration: a })),
    c
  );
  return { notes: o, lowConfidenceNotes: s, ...i, publicNotes: u, originSeconds: c };
}
async function Ru(t, e, n = {}) {
  let r = Object.fromEntries(Dl.map((s) => [s, Gt[s]]));
  I(n, r), I({ reference: e ?? null }, { reference: ao });
  let o = "notes" in Object(t);
  if (o && (n.range ?? n.dictionary))
    throw new x("BAD_OPTION", '"range" and "dictionary" apply only to audio.');
  return G.execute(n, async (s) => {
    let i = await Et(e), a = mr(i, "reference"), c = new X(i), { publicNotes: u, originSeconds: m, ...p } = o ? Fl(t) : await Bl(s, t, n), f = await s.runJob("compareNotes", {
      ...p,
      reference: a.map((b) => mo(b, i.sources)),
      barLines: c.barLines.map((b) => c.toSeconds(b))
    });
    if (!f.isMatch)
      throw new x(
        "BAD_NOTES",
        `The ${p.notes.length} notes of the performance do not fit the reference. It may be of another piece, or in another key.`
      );
    let d = /* @__PURE__ */ new Map();
    for (let [b, N] of f.matches.entries()) {
      let { status: S, noteIndex: A, timingErrorSeconds: O, cents: y } = N, C = u[A], v = S === "correct" && A < p.notes.length;
      d.set(a[b], {
        status: S,
        // Adding 0 converts -0 to 0.
        ...C && { note: C, timingErrorSeconds: q(O) + 0 },
        ...v && { cents: Math.round(y) + 0 }
      });
    }
    let l = (b) => q(b + m), g = n.live ? p.notes.map(({ start: b, reportedAt: N = b }, S) => ({
      time: N,
      referenceTime: f.causalReferenceTimes[S] ?? 0
    })) : f.alignment;
    return {
      version: 1,
      matches: i.notes.map((b) => d.get(b) ?? { status: "skipped" }),
      extraNotes: f.extraNoteIndices.flatMap((b) => u[b] ?? []).sort(pe),
      alignment: g.map((b) => ({ ...b, time: l(b.time) })),
      bars: f.bars.map(({ index: b, start: N, end: S, tempoRatio: A }) => {
        let O = c.bars[b], y = 60 * O.beatCount / (O.end - O.start);
        return {
          number: O.number,
          start: l(N),
          end: l(S),
          tempo: _u(A * y),
          referenceTempo: _u(y)
        };
      }),
      transposition: f.transposition
    };
  });
}

// js/practice/score-follower.ts
function Xs(t) {
  let e = Yr(), n = new Float64Array(t.flatMap(({ start: s, pitch: i }) => [s, i])), r = e.malloc(n.byteLength);
  new Float64Array(e.memory.buffer).set(n, r / 8);
  let o = e.createFollower(r, t.length);
  return {
    push: ({ time: s, pitch: i, confidence: a }) => [
      e.pushFollowerOnset(o, s, i, a),
      e.computeFollowerConfidence(o)
    ]
  };
}
function Du(t) {
  let e = Ce(t), n = mr(e, "reference"), r = new X(e), o = Kt() ? Nr(Xs(n), Xs(n)) : Xs(n);
  return {
    push(s) {
      let { time: i, pitch: a, confidence: c = 1 } = { ...s };
      if (!Number.isFinite(i) || typeof a != "number")
        throw new x("BAD_OPTION", 'A note-on needs a finite "time" and a "pitch".');
      I(
        { pitch: a, confidence: c },
        { pitch: Y(0, 127), confidence: te(0, 1) }
      );
      let [u, m] = o.push({ time: i, pitch: a, confidence: c }), p = Math.round(1e3 * r.toPosition(u)) / 1e3, { number: f = 1, firstBeat: d = 0 } = r.bars[r.findBarIndex(p)] ?? {}, l = q(p - d + 1);
      return { referenceTime: u, bar: f, beat: l, confidence: m };
    }
  };
}

// js/sources/ensemble-spec.ts
async function kn(t, { instruments: e, sources: n = "auto", eigeninstruments: r }) {
  let o = n === "auto" ? 0 : n;
  return t.runJob("resolveInstruments", {
    names: e?.filter((s) => !Ht(s)) ?? Array.from({ length: o }, () => {
    }),
    eigeninstruments: await Fe(r)
  });
}
function _o({ instruments: t, sources: e = "auto" }, n, r) {
  let o = r.map(({ instrumentIndex: s, role: i }, a) => {
    let c = n.instruments[s], u = i === "drums" ? "drums" : c?.name, m = e === "auto" ? u ?? "music" : `source-${a + 1}`;
    return {
      name: t?.[a]?.trim() ?? m,
      program: c?.program ?? 0,
      ...u && { instrument: u },
      ...i && { role: i }
    };
  });
  return Ws(o);
}
function Fu(t, e, n) {
  let { outputCount: r } = n, o = t.instruments?.findIndex(Ht) ?? -1;
  if (o < 0)
    return { sources: _o(t, e, n.sources), notes: [...n.notes, ...n.hits], requestedCount: r };
  let s = n.sources, i = _o(
    t,
    e,
    s.toSpliced(o, 0, { instrumentIndex: -1 })
  ), a = (p) => ({
    ...p,
    source: p.source + +(p.source >= o)
  }), c = new Map(
    n.notes.filter(({ source: p }) => p >= r).map((p) => [`${p.start} ${p.pitch}`, { ...p, source: o }])
  ), m = [...[...n.notes.filter(({ source: p }) => p < r), ...n.hits].map(a), ...c.values()];
  return { sources: i, notes: m, requestedCount: r + 1 };
}
function Ws(t) {
  let e = Li(t.map(({ name: n }) => n));
  return t.map((n, r) => ({ ...n, name: e[r] ?? "" }));
}

// js/sources/active-notes.ts
var Ks = 1;
function pr(t) {
  let e = -1 / 0, n = t.map(({ end: r }) => e = Math.max(e, r));
  return (r, o) => {
    let s = [], i = Math.max(0, Q(n, r - Ks));
    for (let a = i; (t[a]?.start ?? 1 / 0) < o + Ks; a++)
      (t[a]?.end ?? 0) > r - Ks && s.push(a);
    return s;
  };
}
function fr(t, e, n) {
  return e.map((r) => yc(t[r], -n));
}

// js/sources/extract-features.ts
var Ll = 100, Ul = 60;
function jl(t, { sampleRate: e, duration: n, tuningCents: r }, o) {
  let s = pr(t), i = 8 * Math.floor(o / 8), a = Math.max(1, Math.round(n / (2 * Ll))), c = n < Ul ? 1 : 2 * a;
  return No(e, n, c).map((u) => {
    let { start: m, end: p } = u, f = Math.max(0, u.origin - i), l = s(m, p).reduce(
      (b, N) => Math.max(b, t[N]?.end ?? 0),
      p + o
    ) + eu, g = s(f, l);
    return {
      origin: f,
      warmUpSeconds: Math.min(f, u.warmUpSeconds),
      start: m - f,
      end: p - f,
      readEnd: l - f,
      notes: fr(t, g, f),
      noteIndices: g,
      tuningCents: r
    };
  });
}
async function Js(t, e, n) {
  let { sampleRate: r, duration: o, tuningCents: s, workers: i } = n, a = [...e].sort(pe), { featureSeconds: c } = await t.runJob("getNetworkContext", r), u = jl(a, n, c), m = n.progressWeight / u.length, p = await kt(Mn(i)).map(
    u,
    (f) => t.runJob("extractSegmentFeatures", f, { progressWeight: m })
  );
  return { notes: a, segments: p, duration: o, tuningCents: s };
}

// js/sources/find-parts.ts
var Bu = 0.1;
function Lu(t) {
  return { ...t, progressWeight: t.progressWeight * (1 - Bu) };
}
function Uu({ segments: t }, { progressWeight: e, duration: n }) {
  return {
    transfer: t.map(({ buffer: r }) => r),
    progressWeight: e * Bu,
    isMemoryIntensive: n > en
  };
}
async function Ro(t, e, n, r) {
  let o = await Js(t, e, Lu(r));
  return t.runJob(
    "assignSources",
    { features: o, spec: n },
    Uu(o, r)
  );
}
async function ju(t, e, n, r) {
  let o = ({ source: m }) => n.sources[m]?.role === "drums", s = n.notes.filter(o).sort(pe), i = await t.runJob("mergeNotes", {
    specified: n.notes.filter((m) => !o(m)),
    detected: e
  }), a = await Js(t, i, Lu(r)), c = n.sources.map(({ role: m, program: p, family: f }) => ({
    role: m,
    program: p,
    isSung: f === "sung"
  })), u = Uu(a, r);
  return t.runJob("completeSources", { features: a, sources: c, hits: s }, u);
}

// js/sources/warp-score.ts
var $l = 0.03;
function Vl({ timeMap: t, stepSeconds: e }, n) {
  let r = Math.max(0, Math.min(t.length - 1, Math.floor(n / e))), o = t[r] ?? 0, s = t[r + 1] ?? o + e, i = n < 0 ? 1 : (s - o) / e;
  return q(o + i * (n - r * e));
}
function $u(t, e) {
  let n = (a) => Vl(e, a), r = (a) => a.filter(({ end: c }) => n(c) > 0).map((c) => {
    let u = Math.max(0, n(c.start)), m = Math.max(q(u + $l), n(c.end));
    return { ...c, start: u, end: m };
  }), o = ({ release: a, ...c }) => a === void 0 ? c : { ...c, release: Math.min(c.end, Math.max(c.start, n(a))) }, s = (a) => a && [...new Set(a.map(n))].filter((c) => c >= 0), i = (a) => a?.map((c) => ({ ...c, time: Math.max(0, n(c.time)) })).filter(({ time: c }, u, m) => c !== m[u + 1]?.time);
  return {
    ...t,
    notes: r(t.notes).map(o),
    tempo: void 0,
    beats: s(t.beats),
    downbeats: s(t.downbeats),
    timeSignatures: i(t.timeSignatures),
    keys: i(t.keys),
    chords: t.chords && r(t.chords),
    pedal: t.pedal && r(t.pedal),
    ..."writtenBars" in t && { writtenBars: r(t.writtenBars) }
  };
}

// js/sources/align.ts
var Hl = 0.1, Vu = "The given notes were not in time with the recording, and have been aligned to it.";
function qs(t) {
  let e = t.sources.map((n) => ({
    ...n,
    role: n.role === "drums" ? "harmony" : "drums"
  }));
  return {
    notes: jt(t),
    hits: jt({ notes: t.notes, sources: e })
  };
}
async function Gl(t, e, n, r) {
  let o = await kn(t, {}), s = await Ro(t, n, { ...o, usesPet: !1 }, r), i = new Set(e.notes.map(({ source: a }) => e.sources[a]?.role));
  return {
    detected: {
      notes: await t.runJob("mergeNotes", { specified: s.notes, detected: n }),
      hits: s.hits
    },
    sameRoleNotes: s.notes.filter(({ source: a }) => i.has(s.sources[a]?.role))
  };
}
async function Hu(t, e, { notes: n, isLoud: r }, o) {
  if (e.notes.length === 0) return e;
  let s = {
    reference: qs(e),
    detected: { notes: n, hits: [] },
    sameRoleNotes: [],
    hasSungSource: e.sources.some(({ family: c }) => c === "sung")
  }, i = await t.runJob("alignNotes", s);
  if (i.isConclusive || (s = { ...s, ...await Gl(t, e, n, o) }, i = await t.runJob("alignNotes", s)), !r && s.detected.notes.length + s.detected.hits.length === 0)
    throw new x(
      "BAD_NOTES",
      "The notes do not fit the recording: it is silent, or has no audible note or drum hit."
    );
  if (i.timeMap.length > 0) return $u(e, i);
  let a = e.version !== void 0 && Math.abs((e.duration ?? 1 / 0) - o.duration) < Hl;
  if (i.isMatch || a) return e;
  throw new x(
    "BAD_NOTES",
    `The notes do not fit the recording: at best, ${Math.round(100 * i.fit)}% of them are heard in it. They may be of another piece, or in another key.`
  );
}

// js/sources/buffer-pool.ts
var zs = [];
function Gu(t) {
  for (; zs.length > 0; ) {
    let e = zs.pop()?.deref();
    if (e && e.byteLength >= t) return e;
  }
  return new ArrayBuffer(t);
}
function Xu(t) {
  zs.push(new WeakRef(t));
}

// js/sources/stem-blocks.ts
var Xl = 15e6, Wl = 4, Kl = 12, Jl = 1;
function Wu({ outputCount: t }, { sampleRate: e, channelCount: n, duration: r }) {
  let o = (t + 1) * n * Float32Array.BYTES_PER_ELEMENT, s = Math.max(Wl, Xl / o / e), i = Math.ceil(r / Math.min(Kl, s));
  return {
    blockCount: i,
    blockBytes: o * Math.ceil((r * e + 1) / i)
  };
}
function* Ku(t, { sampleRate: e, duration: n, tuningCents: r }, o, s) {
  let i = Math.round(n * e), a = pr(t.notes), c = pr(t.hits), u = t.partials.length / t.notes.length, m = Math.ceil(Math.max(Jl, s) * e), p = (f) => Math.floor(f * i / o);
  for (let f of Ls(o, p, m)) {
    let d = f.origin / e, l = f.end / e + s, g = a(d, l), b = g.flatMap((N) => [
      ...t.partials.subarray(N * u, (N + 1) * u)
    ]);
    yield {
      ...f,
      tuningCents: r,
      parts: {
        ...t,
        notes: fr(t.notes, g, d),
        hits: fr(t.hits, c(d, l), d),
        partials: Float32Array.from(b)
      }
    };
  }
}

// js/sources/render-stems.ts
var ql = 2, zl = 8, at = { notes: 0.2, parts: 0.25, stems: 0.55 };
function Yl(t, e, n) {
  let r = Math.max(
    zl * t,
    Math.round(e * en / n)
  );
  return (o) => o % r >= r - t;
}
function* Ql(t, e) {
  let n = ql * e;
  for (let r = 0; r < (t[0]?.length ?? 0); r += n)
    yield t.map((o) => o.subarray(r, r + n));
}
async function Ys(t, e, n, r) {
  let o = Mn(n.workers), s = kt(o), { blockCount: i, blockBytes: a } = Wu(e, n), c = Yl(o, i, n.duration), { maskSeconds: u } = await t.runJob("getNetworkContext", n.sampleRate, {
    isMemoryIntensive: n.duration > en
  }), m = [], p = async () => {
    let d = await m.shift() ?? [];
    for (let l of Ql(d, n.sampleRate))
      await t.waitUnlessAborted(r(l));
    Xu(d[0]?.buffer);
  }, f = 0;
  for (let d of Ku(e, n, i, u)) {
    let l = Gu(a), g = {
      progressWeight: n.progressWeight / i,
      transfer: [l],
      terminateAfterJob: c(f++)
    }, b = s(() => t.runJob("separateBlock", { ...d, buffer: l }, g));
    b.catch(() => {
    }), m.push(b) > o && await p();
  }
  for (; m.length > 0; ) await p();
}
async function Do(t, e, n, r, o) {
  let s = await ju(t, e, n, {
    ...r,
    progressWeight: at.parts
  });
  await Ys(
    t,
    s,
    { ...r, progressWeight: at.stems },
    o
  );
}

// js/sources/restore-fields.ts
var Zl = /* @__PURE__ */ new Set([
  "analysis",
  "activations",
  "joint",
  "range",
  "restStart",
  "stems",
  "rest"
]);
function Ju({ source: t, pitch: e, start: n }) {
  return `${t} ${e} ${q(n)}`;
}
function qu(t, e) {
  let n = /* @__PURE__ */ new Map();
  for (let r of e) {
    let o = Ju(r);
    n.set(o, [...n.get(o) ?? [], r]);
  }
  return t.map((r) => {
    let o = n.get(Ju(r)) ?? [], s = o.findIndex(({ end: c }) => q(c) === r.end), [i] = o.splice(Math.max(0, s), 1);
    if (!i) return r;
    let a = { ...r, ...i, ...r };
    return a.release !== void 0 && (a.release = Math.min(a.release, r.end)), i.string !== void 0 && i.fret !== void 0 && Object.assign(a, { string: i.string, fret: i.fret }), a;
  });
}
function zu(t, e) {
  let n = Object.entries(e).filter(
    ([s]) => !Object.hasOwn(t, s) && !Zl.has(s)
  ), { notes: r, analysis: o } = t;
  return {
    ...t,
    ...Object.fromEntries(n),
    notes: qu(r, e.notes),
    ...o && {
      analysis: { ...o, candidates: qu(o.candidates, e.notes) }
    }
  };
}

// js/sources/separate-by-notes.ts
var Yu = 16, eh = 0.1;
function th(t, e, n) {
  let { swing: r = e.swing, chords: o = e.chords, pedal: s = e.pedal } = t, i = n.tempo !== void 0 || n.steady, a = (t.beats?.length ?? 0) > 1 && !i, c = t.key !== void 0 || !!t.keys?.length, { key: u, keys: m } = c ? t : e, { notes: p, sources: f, duration: d } = e, l = a ? t : e, g = new X({ ...l, key: u, keys: m, notes: p, duration: d }), b = { metre: n.metre, key: n.key, downbeat: n.downbeat };
  return { ...hn({ ...g.toFields(), notes: p, sources: f, duration: d }, b), swing: r, chords: o, pedal: s };
}
async function Qu(t, e, n, r, o) {
  let s = await Et(r), i = s.sources.length;
  if (i > Yu)
    throw new x(
      "BAD_NOTES",
      `The notes have ${i} sources; 1 to ${Yu} can be separated.`
    );
  let a = await Xt(t, e, n, {
    progressWeight: at.notes
  }), { duration: c } = a, u = await vn(t, a.notes), m = { ...e, duration: c, tuningCents: u, workers: n.workers }, p = await Hu(t, s, a, {
    ...m,
    progressWeight: eh
  }), f = Ws(p.sources), d = qs(p), l = [...d.notes, ...d.hits].filter(({ start: C }) => C < c), g = [...a.warnings, ...p === s ? [] : [Vu]], { tempo: b = p.tempo, metre: N = p.timeSignatures?.[0]?.value ?? p.metre } = n, S = a.isLoud && a.notes.length === 0, A = await At(
    t,
    { ...a, lowConfidenceNotes: [], notes: l, warnings: g, isLoud: S },
    { ...n, tempo: b, metre: N },
    f
  ), O = zu(
    _r(
      { ...A, ...th(p, A, n), tuningCents: u },
      a.notes
    ),
    p
  ), y = await o(O);
  return await Do(t, a.notes, { notes: l, sources: f }, m, y), O;
}

// js/sources/transcribe-parts.ts
function nh(t, e) {
  let n = new Set(e.map(({ source: r }) => r));
  return t.filter(({ name: r }, o) => !n.has(o) && !Ht(r)).map(({ name: r }) => `"${r}" was not heard in the recording, so its part is empty.`);
}
function rh(t, e) {
  if (t.sources.length === e) return t;
  let { notes: n, sources: r, analysis: o } = t, s = ({ source: i }) => i < e;
  return {
    ...t,
    notes: n.filter(s),
    sources: r.slice(0, e),
    ...o && {
      analysis: { ...o, candidates: o.candidates.filter(s) }
    }
  };
}
async function oh(t, e, n, r) {
  let o = await kn(t, n), s = o.instrumentIndices.length === 0, i = await Xt(t, e, n, {
    progressWeight: r * at.notes,
    onNotes: (S) => {
      s && t.invokeCallback(n.onNotes, ze(S));
    }
  }), { duration: a } = i, c = await vn(t, i.notes), u = { ...e, duration: a, tuningCents: c, workers: n.workers }, m = await Ro(
    t,
    i.notes,
    { ...o, usesPet: n.method !== "no-pet" },
    { ...u, progressWeight: r * at.parts }
  ), { requestedCount: p, ...f } = Fu(n, o, m), d = f.sources.slice(0, p), l = f.notes.filter(({ source: S }) => S < d.length), g = [
    ...i.warnings,
    ...n.instruments ? nh(d, l) : []
  ], b = l.length > 0 ? { notes: l, sources: d } : f, N = rh(
    await At(
      t,
      { ...i, notes: b.notes, warnings: g },
      n,
      b.sources
    ),
    d.length
  );
  return !s && N.notes.length > 0 && t.invokeCallback(n.onNotes, [...N.notes]), {
    result: _r(
      N,
      f.notes.filter(({ source: S }) => S >= d.length)
    ),
    parts: m,
    settings: u
  };
}
async function Zu(t, e, n, r) {
  let o = r ? 1 : 1 / (1 - at.stems), { result: s, parts: i, settings: a } = await oh(t, e, n, o);
  if (r) {
    let c = { ...a, progressWeight: at.stems };
    await Ys(t, i, c, await r(s));
  }
  return s;
}

// js/posters/transcribe-by-pet.ts
var sh = 0.15;
async function em(t, e, n, r) {
  let { method: o, threshold: s = sh, alpha: i, beta: a, iterations: c, seed: u, joint: m } = n, p = await kn(t, n), f = p.instrumentIndices.map((S) => ({ instrumentIndex: S })), d = _o(n, p, f), l = d.find((S, A) => p.roles[A]);
  if (l) {
    let S = `The method "${o}" needs instruments, and "${l.name}" is a role.`;
    throw new x("BAD_OPTION", S);
  }
  let g = r ? at.notes : 1, b = await t.runJob(
    "runPet",
    { ...p, method: o, threshold: s, alpha: i, beta: a, iterations: c, seed: u, retainsJoint: m },
    { progressWeight: g }
  ), N = await At(t, b, n, d);
  if (b.joint && (N.joint = b.joint), N.notes.length > 0 && t.invokeCallback(n.onNotes, [...N.notes]), r) {
    let { notes: S, duration: A } = b, O = { notes: S, sources: d.map((C) => st(C, [])) }, y = {
      ...e,
      duration: A,
      tuningCents: N.tuningCents,
      workers: n.workers
    };
    await Do(t, [], O, y, await r(N));
  }
  return N;
}

// js/transcribe.ts
async function ih(t, e, { sensitivity: n = Vt, ...r }) {
  let o = async (c, u) => {
    let m = await Xt(t, e, r, u, c);
    return At(t, m, r);
  }, s = (c) => {
    t.invokeCallback(r.onNotes, ze(c));
  };
  if (!r.keepAnalysis || n === Vt)
    return o(n, { progressWeight: 1, onNotes: s });
  let i = await o(n, { progressWeight: 0.5, onNotes: s }), { analysis: a } = await o(Vt, { progressWeight: 0.5 });
  return { ...i, analysis: a };
}
async function Qs(t, e, n, r) {
  let o = Po.find((s) => s === n.method);
  return o ? em(t, e, { ...n, method: o }, r) : n.instruments ?? n.sources ? Zu(t, e, n, r) : ih(t, e, n);
}
async function tm(t, e = {}) {
  return Io(e, Gt), G.execute(e, async (n) => {
    let { range: r, ...o } = await $t(n, t, e.range);
    return ir(
      await Qs(n, o, Co(e, r)),
      r
    );
  });
}

// js/separate.ts
var nm = {
  ...Gt,
  notes: ao,
  onTranscription: ve,
  onStems: ve
};
function rm(t, { channelCount: e, sampleRate: n }) {
  let r = (s) => ({
    samples: t.slice(s * e, (s + 1) * e),
    sampleRate: n
  }), o = t.length / e - 1;
  return { stems: Array.from({ length: o }, (s, i) => r(i)), rest: r(o) };
}
function ah(t, e, n) {
  let r = new Float32Array();
  return (o) => {
    let s = o.slice(-n), i = s[0]?.length ?? 0;
    r.length < i && (r = new Float32Array(i));
    let a = o.slice(0, -n).toSpliced(e * n, 0, ...s);
    return t([...a, ...s.map(() => r.subarray(0, i))]);
  };
}
function ch(t) {
  I(t, nm);
  let e = t.notes !== void 0, n = (t.instruments ?? t.sources) !== void 0;
  if (e && n)
    throw new x(
      "BAD_OPTION",
      'Give only one of "instruments", "sources" and "notes".'
    );
  let r = e || n ? t : { ...t, sources: "auto" };
  return Io(r, nm), r;
}
async function uh(t, e, n) {
  let r = ch(e), { notes: o, onTranscription: s, onStems: i } = r;
  return G.execute(r, async (a) => {
    let { range: c, ...u } = await $t(a, t, r.range), m = r.instruments?.findIndex(Ht) ?? -1, p = [], f, d = async (S) => {
      let A = S.sources.map(({ name: _ }) => _), O = Math.round(S.duration * u.sampleRate);
      await a.waitUnlessAborted(
        Promise.resolve(s?.(ir(S, c)))
      );
      let y = () => Array.from(
        { length: (A.length + 1) * u.channelCount },
        () => new Float32Array(O)
      );
      i || (p = y());
      let C = 0, v = async (_) => {
        p.forEach(($, z) => {
          $.set(_[z] ?? [], C);
        }), await i?.({
          ...rm(_.map(n), u),
          names: A,
          offset: C,
          length: O
        }), C += _[0]?.length ?? 0;
      };
      return O === 0 && (f = () => v(y())), m < 0 ? v : ah(v, m, u.channelCount);
    }, l = Co(r, c), g = c && o ? lu(await Et(o), c) : o, b = await (g === void 0 ? Qs(a, u, l, d) : Qu(a, u, l, g, d)), N = ir(b, c);
    return await f?.(), i ? N : { ...N, ...rm(p, u) };
  });
}
function om(t, e = {}) {
  return uh(t, e, (n) => n.slice());
}

// js/notes/spectrogram.ts
async function sm(t, e = {}) {
  return I(e, we), G.execute(e, async (n) => {
    let { inputIndex: r } = await n.addAudio(t);
    return n.runJob("computeSpectrogram", r, { progressWeight: 1 });
  });
}

// js/platform/import-asset.ts
function im(t) {
  return import(
    /* @vite-ignore */
    /* webpackIgnore: true */
    t
  ).catch(
    dt("LOAD_FAILED", `Cannot load ${t}`)
  );
}

// js/runtime/load-core.ts
function mh(t, e) {
  return new Promise((n, r) => {
    t({ instantiateWasm: (s, i) => {
      WebAssembly.instantiate(e, s).then(i, r);
    } }).then(n, r);
  });
}
function am(t, e) {
  return e().then((n) => mh(t, n)).catch(dt("LOAD_FAILED", "Cannot start the WASM"));
}
var ph = /* @__PURE__ */ Ln(am), cm = /* @__PURE__ */ Ln(
  async (t, e) => {
    let n = await ph(t, e);
    if (!Kt()) return n;
    let r = await am(t, e), o = new Proxy(n.Transcriber, {
      construct: (s, i) => Nr(new n.Transcriber(...i), new r.Transcriber(...i))
    });
    return { ...n, Transcriber: o };
  }
);

// js/runtime/load-caller-core.ts
async function um() {
  let t = await im(lt().coreGlue);
  return cm(t.default, Er);
}

// js/notes/note-event.ts
function mm(t, e) {
  let { pitch: n, cents: r, velocity: o, confidence: s } = nr(t);
  return { time: e, pitch: n, cents: r, velocity: o, confidence: s };
}

// js/notes/transcriber.ts
var Zs = /* @__PURE__ */ new FinalizationRegistry((t) => {
  t.delete();
});
async function pm(t) {
  I(t, {
    ...cr,
    ...ar,
    onNoteOn: ve,
    sampleRate: ["a number", (g) => typeof g == "number"]
  });
  let { sampleRate: e, onNoteOn: n, sensitivity: r, lowestPitch: o, highestPitch: s } = t;
  an(e);
  let [i, a] = await Promise.all([um(), In(t)]), c = [], u = (g) => {
    let b = { ...a, sensitivity: r, lowestPitch: o, highestPitch: s }, N = new xo(i, { sampleRate: e, channelCount: g }, b);
    return n && (N.onNoteOn = (S) => c.push(S)), N;
  }, m = [], p = (g, b) => {
    let N = g.map((S) => f.stream.finalizeNote(S));
    for (let S of ze(N, { duration: b })) m.push(S);
    for (let S; S = c.shift(); )
      n?.(mm(S, q(S.start)));
    return m.splice(0);
  }, f = { stream: u(1), channelCount: 0, isFlushed: !1 };
  Zs.register(f, f.stream, f);
  let d = () => {
    Zs.unregister(f), f.stream.delete();
  }, l = () => {
    if (f.isFlushed) throw new x("CLOSED", "The transcriber has been flushed.");
  };
  return {
    push(g) {
      l();
      let b = sn(g);
      if (f.channelCount === 0 && b.length > 1) {
        let N = u(b.length);
        d(), Zs.register(f, f.stream = N, f);
      }
      if (f.channelCount ||= b.length, b.length !== f.channelCount) {
        let N = `from ${f.channelCount} to ${b.length}`;
        throw new x("BAD_AUDIO", `The number of channels changed ${N}.`);
      }
      return p(f.stream.push(b));
    },
    flush() {
      l(), f.isFlushed = !0;
      try {
        return p(f.stream.flush(), f.stream.durationSeconds);
      } finally {
        d();
      }
    }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  EigennoteError,
  SOURCE_COLOURS,
  analyseNotes,
  calibrate,
  compare,
  createScoreFollower,
  createTranscriber,
  decodeAudio,
  decompose,
  encodeAudio,
  evaluateNotes,
  fromMidi,
  fromMusicXml,
  listBars,
  listInstruments,
  listen,
  pickNotes,
  preloadEngraver,
  readDictionary,
  readEigeninstruments,
  rebar,
  reduceDictionary,
  separate,
  spectrogram,
  sweepThreshold,
  toChordChart,
  toCsv,
  toMidi,
  toMusicXml,
  toResult,
  toSheet,
  toSvg,
  toWav,
  trackPitch,
  trainDictionary,
  trainEigeninstruments,
  transcribe
});
