'use strict';const moduleUrl = String(import.meta.url);
var ve = Object.create;
var te = Object.defineProperty;
var Te = Object.getOwnPropertyDescriptor;
var De = Object.getOwnPropertyNames;
var Ie = Object.getPrototypeOf, _e = Object.prototype.hasOwnProperty;
var Q = (e, t) => (t = Symbol[e]) ? t : /* @__PURE__ */ Symbol.for("Symbol." + e), ee = (e) => {
  throw TypeError(e);
};
var Re = (e, t) => () => {
  try {
    return t || e((t = { exports: {} }).exports, t), t.exports;
  } catch (r) {
    throw t = 0, r;
  }
};
var Me = (e, t, r, n) => {
  if (t && typeof t == "object" || typeof t == "function")
    for (let o of De(t))
      !_e.call(e, o) && o !== r && te(e, o, { get: () => t[o], enumerable: !(n = Te(t, o)) || n.enumerable });
  return e;
};
var Pe = (e, t, r) => (r = e != null ? ve(Ie(e)) : {}, Me(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  t || !e || !e.__esModule ? te(r, "default", { value: e, enumerable: !0 }) : r,
  e
));
var Ft = (e, t, r) => {
  if (t != null) {
    typeof t != "object" && typeof t != "function" && ee("Object expected");
    var n, o;
    r && (n = t[Q("asyncDispose")]), n === void 0 && (n = t[Q("dispose")], r && (o = n)), typeof n != "function" && ee("Object not disposable"), o && (n = function() {
      try {
        o.call(this);
      } catch (i) {
        return Promise.reject(i);
      }
    }), e.push([r, n, t]);
  } else r && e.push([r]);
  return t;
}, $t = (e, t, r) => {
  var n = typeof SuppressedError == "function" ? SuppressedError : function(a, f, s, c) {
    return c = Error(s), c.name = "SuppressedError", c.error = a, c.suppressed = f, c;
  }, o = (a) => t = r ? new n(a, t, "An error was suppressed during disposal") : (r = !0, a), i = (a) => {
    for (; a = e.pop(); )
      try {
        var f = a[1] && a[1].call(a[2]);
        if (a[0]) return Promise.resolve(f).then(i, (s) => (o(s), i()));
      } catch (s) {
        o(s);
      }
    if (r) throw t;
  };
  return i();
};

// node_modules/fastest-levenshtein/mod.js
var oe = Re(($) => {
  "use strict";
  $.__esModule = !0;
  $.distance = $.closest = void 0;
  var D = new Uint32Array(65536), Xe = function(e, t) {
    for (var r = e.length, n = t.length, o = 1 << r - 1, i = -1, a = 0, f = r, s = r; s--; )
      D[e.charCodeAt(s)] |= 1 << s;
    for (s = 0; s < n; s++) {
      var c = D[t.charCodeAt(s)], h = c | a;
      c |= (c & i) + i ^ i, a |= ~(c | i), i &= c, a & o && f++, i & o && f--, a = a << 1 | 1, i = i << 1 | ~(h | a), a &= h;
    }
    for (s = r; s--; )
      D[e.charCodeAt(s)] = 0;
    return f;
  }, We = function(e, t) {
    for (var r = t.length, n = e.length, o = [], i = [], a = Math.ceil(r / 32), f = Math.ceil(n / 32), s = 0; s < a; s++)
      i[s] = -1, o[s] = 0;
    for (var c = 0; c < f - 1; c++) {
      for (var h = 0, w = -1, N = c * 32, S = Math.min(32, n) + N, d = N; d < S; d++)
        D[e.charCodeAt(d)] |= 1 << d;
      for (var s = 0; s < r; s++) {
        var g = D[t.charCodeAt(s)], O = i[s / 32 | 0] >>> s & 1, E = o[s / 32 | 0] >>> s & 1, I = g | h, _ = ((g | E) & w) + w ^ w | g | E, b = h | ~(_ | w), u = w & _;
        b >>> 31 ^ O && (i[s / 32 | 0] ^= 1 << s), u >>> 31 ^ E && (o[s / 32 | 0] ^= 1 << s), b = b << 1 | O, u = u << 1 | E, w = u | ~(I | b), h = b & I;
      }
      for (var d = N; d < S; d++)
        D[e.charCodeAt(d)] = 0;
    }
    for (var m = 0, p = -1, l = c * 32, y = Math.min(32, n - l) + l, d = l; d < y; d++)
      D[e.charCodeAt(d)] |= 1 << d;
    for (var C = n, s = 0; s < r; s++) {
      var g = D[t.charCodeAt(s)], O = i[s / 32 | 0] >>> s & 1, E = o[s / 32 | 0] >>> s & 1, I = g | m, _ = ((g | E) & p) + p ^ p | g | E, b = m | ~(_ | p), u = p & _;
      C += b >>> n - 1 & 1, C -= u >>> n - 1 & 1, b >>> 31 ^ O && (i[s / 32 | 0] ^= 1 << s), u >>> 31 ^ E && (o[s / 32 | 0] ^= 1 << s), b = b << 1 | O, u = u << 1 | E, p = u | ~(I | b), m = b & I;
    }
    for (var d = l; d < y; d++)
      D[e.charCodeAt(d)] = 0;
    return C;
  }, ne = function(e, t) {
    if (e.length < t.length) {
      var r = t;
      t = e, e = r;
    }
    return t.length === 0 ? e.length : e.length <= 32 ? Xe(e, t) : We(e, t);
  };
  $.distance = ne;
  var Je = function(e, t) {
    for (var r = 1 / 0, n = 0, o = 0; o < t.length; o++) {
      var i = ne(e, t[o]);
      i < r && (r = i, n = o);
    }
    return t[n];
  };
  $.closest = Je;
});

// js/support/errors.ts
var Le = [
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
], A = class extends Error {
  constructor(r, n, o) {
    super(n, o);
    this.code = r;
  }
  code;
  name = "EigennoteError";
};
function R(e) {
  return String(e?.message ?? e);
}
function M(e, t, r) {
  if (e instanceof A) return e;
  let n = Le.find(
    (o) => o === e?.code
  );
  return n ? new A(n, R(e)) : new A(t, `${r}: ${R(e)}`, { cause: e });
}
function j(e, t) {
  return (r) => {
    throw M(r, e, t);
  };
}

// js/platform/node.ts
import { readFileSync as Be } from "node:fs";
import { open as ke, readdir as Fe, stat as $e } from "node:fs/promises";
import { availableParallelism as Ue } from "node:os";
import { join as je } from "node:path";
import { Worker as Ve } from "node:worker_threads";

// js/platform/download.ts
function K(e) {
  return { size: e.size, read: (t, r) => e.slice(t, r).arrayBuffer() };
}
async function re(e, t) {
  let r = await fetch(e, { signal: t });
  if (!r.ok) throw new Error(`the server answered ${r.status}`);
  return K(await r.blob());
}

// js/platform/node.ts
var ze = { maxYoungGenerationSizeMb: 3 }, Ge = /^(https?|file|data|blob):/i;
async function Ke(e, t, r) {
  let n = await ke(e);
  try {
    let o = new Uint8Array(Math.max(0, r - t)), { bytesRead: i } = await n.read(o, 0, o.length, t);
    if (i < o.length) throw new Error("it became shorter while it was being read");
    return o.buffer;
  } finally {
    await n.close();
  }
}
async function H(e) {
  let t = await $e(e);
  if (!t.isFile()) throw new Error("it is not a file");
  let { size: r } = t;
  return { size: r, read: (n, o) => Ke(e, n, Math.min(o, r)) };
}
async function He(e, t) {
  return typeof e != "string" ? e.protocol === "file:" ? H(e) : re(e, t) : H(e).catch((r) => {
    if (!Ge.test(e)) throw r;
    let n = "In Node a string is a path; pass a URL object to read from a URL.";
    throw new Error(`${R(r).slice(0, 300)}. ${n}`, { cause: r });
  });
}
var F = {
  getCoreCount: Ue,
  startThread() {
    let e = new Ve(new URL("./node-worker.js", moduleUrl), {
      execArgv: [],
      resourceLimits: ze
    });
    return {
      postMessage: (t, r) => {
        e.postMessage(t, r);
      },
      setListeners(t, r) {
        e.on("message", t).on("error", r), e.on("exit", (n) => {
          r(`it exited with code ${n}`);
        });
      },
      setKeepAlive(t) {
        t ? e.ref() : e.unref();
      },
      terminate: () => {
        e.terminate();
      }
    };
  },
  openFile: He,
  openAsset: (e) => H(new URL(e)),
  readAssetSync: (e) => Be(new URL(e)),
  async listFiles(e) {
    return (await Fe(e, { recursive: !0 })).map((t) => je(e, t));
  }
};

// js/support/options.ts
var V = Pe(oe(), 1);
var Ye = 3;
function Qt(e, t) {
  return [
    `a number from ${e} to ${t}`,
    (r) => typeof r == "number" && r >= e && r <= t
  ];
}
function qe(e, t) {
  return [
    `an integer from ${e} to ${t}`,
    (r) => Number.isInteger(r) && Number(r) >= e && Number(r) <= t
  ];
}
function er(e) {
  return [`one of ${e.join(", ")}`, (t) => e.includes(t)];
}
var tr = [
  "true or false",
  (e) => typeof e == "boolean"
], rr = ["a string", (e) => typeof e == "string"], nr = ["a function", (e) => typeof e == "function"], or = /* @__PURE__ */ qe(0, 2 ** 32 - 1), ir = [
  "an AbortSignal",
  (e) => typeof e?.aborted == "boolean"
], ar = [
  "bytes, a Blob, a URL or a path",
  (e) => typeof e == "string" || ["byteLength", "size", "href", "bytes"].some((t) => t in Object(e))
];
function P(e) {
  return typeof e == "string" ? JSON.stringify(e) : typeof e != "object" || e === null ? String(e) : `a value of type ${Object.prototype.toString.call(e).slice(8, -1)}`;
}
function sr(e, t) {
  let r = e;
  if (typeof r != "object" || r === null || Array.isArray(r))
    throw new A(
      "BAD_OPTION",
      `The options must be an object, not ${P(r)}.`
    );
  let n = Object.keys(t);
  for (let [o, i] of Object.entries(r)) {
    if (!n.includes(o))
      throw new A(
        "BAD_OPTION",
        `Unknown option "${o}". ${Ze(o, n)}`
      );
    let [a, f] = t[o];
    if (i !== void 0 && !f(i))
      throw new A(
        "BAD_OPTION",
        `"${o}" must be ${a}, not ${P(i)}.`
      );
  }
}
function Ze(e, t) {
  if (t.length === 0) return "This function has no options.";
  let r = (0, V.closest)(e, t);
  return (0, V.distance)(e, r) <= Ye ? `Did you mean "${r}"?` : `The options are ${t.join(", ")}.`;
}

// js/audio/samples.ts
function U(e, t) {
  return Object.prototype.toString.call(t) === `[object ${e}]`;
}
function ie(e) {
  let r = Array.isArray(e) && typeof e[0] != "number" ? e : [e], n = r.findIndex((i) => !U("Float32Array", i));
  if (n >= 0 || r.length === 0) {
    let a = `Samples must be a Float32Array or one for each channel, not ${P(r[n] ?? e)}.`;
    throw new A("BAD_AUDIO", a);
  }
  let o = r.map((i) => i.length);
  if (new Set(o).size > 1)
    throw new A("BAD_AUDIO", `The channels differ in length: ${o.join(", ")}.`);
  return r;
}
function ae(e) {
  if (e === (Number(e) | 0)) return;
  let t = `"sampleRate" must be a whole number of Hz, not ${P(e)}.`;
  throw new A("BAD_AUDIO", t);
}
function se(e) {
  return { samples: Array.from(
    { length: e.numberOfChannels },
    (r, n) => e.getChannelData(n)
  ), sampleRate: e.sampleRate };
}

// node_modules/birpc/dist/index.mjs
function Qe() {
  let e, t;
  return {
    promise: new Promise((r, n) => {
      e = r, t = n;
    }),
    resolve: e,
    reject: t
  };
}
var et = Math.random.bind(Math), tt = "useandom-26T198340PX75pxJACKVERYMINDBUSHWOLF_GQZbfghjklqvwyzrict";
function rt(e = 21) {
  let t = "", r = e;
  for (; r--; ) t += tt[et() * 64 | 0];
  return t;
}
var nt = 6e4, ue = (e) => e, ot = ue, { clearTimeout: ce, setTimeout: it } = globalThis;
function mr(e, t) {
  let { post: r, on: n, off: o = () => {
  }, eventNames: i = [], serialize: a = ue, deserialize: f = ot, resolver: s, bind: c = "rpc", timeout: h = nt, proxify: w = !0 } = t, N = !1, S = /* @__PURE__ */ new Map(), d, g;
  async function O(u, m, p, l) {
    if (N) throw new Error(`[birpc] rpc is closed, cannot call "${u}"`);
    let y = {
      m: u,
      a: m,
      t: "q"
    };
    l && (y.o = !0);
    let C = async (k) => r(a(k));
    if (p) {
      await C(y);
      return;
    }
    if (d) try {
      await d;
    } finally {
      d = void 0;
    }
    let { promise: v, resolve: T, reject: L } = Qe(), x = rt();
    y.i = x;
    let B;
    async function Z(k = y) {
      return h >= 0 && (B = it(() => {
        try {
          if (t.onTimeoutError?.call(g, u, m) !== !0) throw new Error(`[birpc] timeout on calling "${u}"`);
        } catch (Ce) {
          L(Ce);
        }
        S.delete(x);
      }, h), typeof B == "object" && (B = B.unref?.())), S.set(x, {
        resolve: T,
        reject: L,
        timeoutId: B,
        method: u
      }), await C(k), v;
    }
    try {
      t.onRequest ? await t.onRequest.call(g, y, Z, T) : await Z();
    } catch (k) {
      if (t.onGeneralError?.call(g, k) !== !0) throw k;
      return;
    } finally {
      ce(B), S.delete(x);
    }
    return v;
  }
  let E = {
    $call: (u, ...m) => O(u, m, !1),
    $callOptional: (u, ...m) => O(u, m, !1, !0),
    $callEvent: (u, ...m) => O(u, m, !0),
    $callRaw: (u) => O(u.method, u.args, u.event, u.optional),
    $rejectPendingCalls: _,
    get $closed() {
      return N;
    },
    get $meta() {
      return t.meta;
    },
    $close: I,
    $functions: e
  };
  w ? g = new Proxy({}, { get(u, m) {
    if (Object.hasOwn(E, m)) return E[m];
    if (m === "then" && !i.includes("then") && !("then" in e)) return;
    let p = (...y) => O(m, y, !0);
    if (i.includes(m))
      return p.asEvent = p, p;
    let l = (...y) => O(m, y, !1);
    return l.asEvent = p, l;
  } }) : g = E;
  function I(u) {
    N = !0, S.forEach(({ reject: m, method: p }) => {
      let l = /* @__PURE__ */ new Error(`[birpc] rpc is closed, cannot call "${p}"`);
      if (u)
        return u.cause ??= l, m(u);
      m(l);
    }), S.clear(), o(b);
  }
  function _(u) {
    let m = Array.from(S.values()).map(({ method: p, reject: l }) => u ? u({
      method: p,
      reject: l
    }) : l(/* @__PURE__ */ new Error(`[birpc]: rejected pending call "${p}".`)));
    return S.clear(), m;
  }
  async function b(u, ...m) {
    let p;
    try {
      p = f(u);
    } catch (l) {
      if (t.onGeneralError?.call(g, l) !== !0) throw l;
      return;
    }
    if (p.t === "q") {
      let { m: l, a: y, o: C } = p, v, T, L = await (s ? s.call(g, l, e[l]) : e[l]);
      if (C && (L ||= () => {
      }), !L) T = /* @__PURE__ */ new Error(`[birpc] function "${l}" not found`);
      else try {
        v = await L.apply(c === "rpc" ? g : e, y);
      } catch (x) {
        T = x;
      }
      if (p.i) {
        if (T && t.onFunctionError && t.onFunctionError.call(g, T, l, y) === !0)
          return;
        if (!T) try {
          await r(a({
            t: "s",
            i: p.i,
            r: v
          }), ...m);
          return;
        } catch (x) {
          if (T = x, t.onGeneralError?.call(g, x, l, y) !== !0) throw x;
        }
        try {
          await r(a({
            t: "s",
            i: p.i,
            e: T
          }), ...m);
        } catch (x) {
          if (t.onGeneralError?.call(g, x, l, y) !== !0) throw x;
        }
      }
    } else {
      let { i: l, r: y, e: C } = p, v = S.get(l);
      v && (ce(v.timeoutId), C ? v.reject(C) : v.resolve(y)), S.delete(l);
    }
  }
  return d = n(b), g;
}

// js/platform/fetch-asset.ts
async function gr(e) {
  try {
    let { size: t, read: r } = await F.openAsset(e);
    return new Uint8Array(await r(0, t));
  } catch (t) {
    throw M(t, "LOAD_FAILED", `Cannot load ${e}`);
  }
}

// js/runtime/verified-execution.ts
var at = 3;
function st() {
  return "line" in new Error() && navigator.platform === "Linux x86_64";
}
function le() {
  return new A(
    "WORKER_FAILED",
    "Two runs of the same computation gave different results, because of a bug in WebKit's WebAssembly compiler on x86-64 Linux. Try again."
  );
}
function fe(e) {
  return ArrayBuffer.isView(e) ? new Uint8Array(e.buffer, e.byteOffset, e.byteLength) : new Uint8Array(e);
}
function me(e, t) {
  if (typeof e != "object" || typeof t != "object" || !e || !t) return Object.is(e, t);
  if (ArrayBuffer.isView(e) || e instanceof ArrayBuffer) {
    let [i, a] = [fe(e), fe(t)];
    return i.length === a.length && i.every((f, s) => f === a[s]);
  }
  let r = (i) => Symbol.iterator in i ? [...i] : Object.entries(i), [n, o] = [r(e), r(t)];
  return n.length === o.length && n.every((i, a) => me(i, o[a]));
}
function pe(e, t) {
  return "value" in e ? "value" in t && me(e.value, t.value) : "error" in t && R(e.error) === R(t.error);
}
function X(e) {
  try {
    return { value: e() };
  } catch (t) {
    return { error: t };
  }
}
function de(e) {
  if ("error" in e) throw e.error;
  return e.value;
}
function br(e) {
  if (!st()) return e();
  for (let t = 0; t < at; t++) {
    let r = X(e);
    if (pe(r, X(e))) return de(r);
  }
  throw le();
}
function wr(e, t) {
  return new Proxy(e, {
    get: (r, n) => (...o) => {
      let i = (f) => X(
        () => Reflect.apply(
          Reflect.get(f, n),
          f,
          o
        )
      ), a = i(e);
      if (!pe(a, i(t))) throw le();
      return de(a);
    }
  });
}

// js/model/notes.ts
function xr(e, t) {
  return e.start - t.start;
}
function W(e, t) {
  return e.start - t.start || e.pitch - t.pitch;
}
function z(e) {
  return Math.round(e * 1e4) / 1e4;
}
function Nr(e, t = 0) {
  return e.reduce((r, { end: n }) => Math.max(r, n), t);
}
function Sr(e, t) {
  let r = Array.from({ length: t }, () => []);
  for (let n of e) r[n.source]?.push(n);
  return r;
}

// js/model/note-names.ts
var ct = "C D EF G A B", ut = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
function J(e) {
  return `${ut[(e % 12 + 12) % 12] ?? ""}${Math.floor(e / 12) - 1}`;
}
function Y(e = "") {
  return e === "" ? 0 : /^(#|♯|s|-?\s?sharp)$/i.test(e) ? 1 : -1;
}
function ft(e, t) {
  return ct.indexOf(e.toUpperCase()) + Y(t);
}
function Cr(e) {
  let t = e.replace(/^.*[\\/]/, "").replace(/\.[A-Za-z]\w*$/, ""), r = /_M(\d{2,3})(?:_|$)/.exec(t);
  if (r) return Number(r[1]);
  let o = [
    /(?<![A-Z])([A-G])([#♯sb♭B]?)(-1|\d)(?!\d)/g,
    /(?<![A-Za-z])([a-g])([#♯sb♭]?)(-1|\d)(?!\d)/g
  ].map((i) => [...t.matchAll(i)].at(-1)).find(Boolean);
  if (o) {
    let [, i = "", a, f] = o;
    return ft(i, a) + 12 * (Number(f) + 1);
  }
  return [...t.matchAll(/(?<![\dvV]|[vV]el|rr|RR)\d{2,3}(?!\d)/g)].map(([i]) => Number(i)).find((i) => i >= 21 && i <= 108);
}

// js/model/keys.ts
var Ae = "FCGDAEB", lt = /^([a-g])\s*(#|♯|b|♭|-?\s?sharp|-?\s?flat)?\s*(major|maj|minor|min|m)?$/i, mt = 7, Dr = { fifths: 0, minor: !1 };
function pt(e) {
  return {
    step: Ae[((e + 1) % 7 + 7) % 7] ?? "C",
    alter: Math.floor((e + 1) / 7)
  };
}
function dt(e, t) {
  return Ae.indexOf(e.toUpperCase()) - 1 + 7 * Y(t);
}
function ht(e, t) {
  let r = 7 * e % 12;
  return r + 12 * Math.round((t - r) / 12);
}
function gt(e) {
  let { step: t, alter: r } = pt(e);
  return t + (r > 0 ? "#" : "b").repeat(Math.abs(r));
}
function Ir({ fifths: e, minor: t }) {
  return `${gt(e + (t ? 3 : 0))} ${t ? "minor" : "major"}`;
}
function _r(e, t) {
  return { fifths: ht(e + (t ? 3 : 0), t ? -0.4 : 0.4), minor: t };
}
function At(e) {
  let [, t, r, n = ""] = lt.exec(String(e).trim()) ?? [];
  if (typeof e != "string" || !t) return;
  let o = n === "m" || /^min/i.test(n), i = dt(t, r) - (o ? 3 : 0);
  return { fifths: Math.abs(i) > mt ? i - 12 * Math.sign(i) : i, minor: o };
}
var Rr = [
  'a key such as "G major" or "F# minor"',
  (e) => !!At(e)
];

// js/model/time-signatures.ts
var Pr = { count: 4, unit: 4, unitsInBeat: 1 };
function yt(e) {
  if (typeof e != "number" && typeof e != "string") return;
  let [, t, r = "4"] = /^\s*(\d+)\s*(?:\/\s*(1|2|4|8|16|32)\s*)?$/.exec(String(e)) ?? [], [n, o] = [Number(t), Number(r)], i = o >= 8 && n > 3 && n % 3 === 0 ? 3 : 1;
  return n >= 1 && n <= i * 32 ? { count: n, unit: o, unitsInBeat: i } : void 0;
}
function Lr({ count: e, unit: t }) {
  return `${e}/${t}`;
}
function Br({ count: e, unitsInBeat: t }) {
  return e / t;
}
function kr({ unit: e, unitsInBeat: t }) {
  return 4 * t / e;
}
function Fr(e, t) {
  return { ...e, count: t * e.unitsInBeat };
}
var $r = [
  'a number of beats from 1 to 32, or a time signature such as "6/8"',
  (e) => !!yt(e)
];

// js/support/bytes.ts
function jr(e) {
  let t = new Uint8Array(e.reduce((n, { length: o }) => n + o, 0)), r = 0;
  for (let n of e)
    t.set(n, r), r += n.length;
  return t;
}

// js/model/detected-notes.ts
var bt = { piano: 0, plucked: 1, sustained: 2, sung: 3 };
function Gr(e) {
  let { start: t, end: r, release: n, pitch: o, velocity: i, confidence: a, source: f, tuningCents: s } = e, { cents: c, bend: h, reportedAt: w } = e, N = [...e.families];
  return {
    start: t,
    end: r,
    release: n,
    pitch: o,
    velocity: i,
    confidence: a,
    source: f,
    tuningCents: s,
    cents: c,
    bend: h,
    families: N,
    reportedAt: w
  };
}
function Kr(e, t) {
  let { start: r, end: n, release: o } = e;
  return { ...e, start: r + t, end: n + t, release: o + t };
}
function wt(e, t = {}) {
  let { duration: r = 1 / 0, tuningCents: n = 0 } = t, o = t.isPiano?.[e.source] ?? e.families[bt.piano] > 0.5, { pitch: i, velocity: a, source: f, reportedAt: s } = e, c = {
    start: z(e.start),
    end: Math.min(r, z(e.end)),
    pitch: i,
    // Adding 0 converts -0 to 0.
    cents: Math.round(e.tuningCents + e.cents - n) + 0,
    velocity: a,
    confidence: Math.round(e.confidence * 1e3) / 1e3,
    source: f
  };
  return o ? c.release = Math.min(c.end, z(e.release)) : e.bend && (c.bend = Array.from(e.bend, (h) => Math.round(h) + 0)), s !== void 0 && (c.reportedAt = s), c;
}
function Hr(e, t) {
  return e.map((r) => wt(r, t)).sort(W);
}
function Et({ notes: e, sources: t }) {
  return e.filter(({ source: r }) => t[r]?.role !== "drums").sort(W);
}
function xt(e, t) {
  let { start: r, end: n, release: o = n, pitch: i, cents: a, velocity: f, confidence: s, source: c, bend: h } = e;
  return {
    start: r,
    end: n,
    release: o,
    pitch: i,
    cents: a,
    velocity: f,
    confidence: s,
    source: c,
    bend: h,
    families: [+(t[c]?.family === "piano"), 0, 0, 0],
    tuningCents: 0
  };
}
function Xr(e) {
  return Et(e).map((t) => xt(t, e.sources));
}

// js/notes/note-stream.ts
var Nt = 65536, St = 128;
function ye(e) {
  try {
    return e();
  } catch (t) {
    throw M(t, "WORKER_FAILED", "The analysis failed");
  }
}
var G = class {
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
  #r = /* @__PURE__ */ new Map();
  constructor(t, { sampleRate: r, channelCount: n }, o) {
    this.#t = o.liveDecoder !== void 0;
    let i = { ...o, format: { sampleRate: r, channelCount: n } };
    this.#e = ye(() => new t.Transcriber(i));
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
  measureLatestCents(t) {
    return Math.round(this.#e.measureLatestCents(t)) + 0;
  }
  /** Returns the notes that have ended, each with the pitch that `onNoteOn` reported. */
  push(t) {
    let r = [], n = this.#t ? St : Nt;
    for (let o = 0; o < (t[0]?.length ?? 0); o += n) {
      let i = t.map((a) => a.subarray(o, o + n));
      r.push(...this.#n(() => this.#e.push(i)));
    }
    return r;
  }
  flush() {
    return this.#n(() => this.#e.flush());
  }
  /** Returns an ended note, moved to the semitone nearest its measured pitch if it is sung live. */
  finalizeNote(t) {
    return t.reportedAt === void 0 ? t : { ...t, ...this.#e.finalizeNote({ ...t, bend: t.bend }) };
  }
  delete() {
    this.#e.delete();
  }
  /** Runs a push or flush, passes its events to the callbacks, and returns the ended notes. */
  #n(t) {
    let r = ye(t);
    if (this.lowConfidenceNotes.push(...this.#e.getLowConfidenceNotes()), this.onOnsetBands?.(this.#e.getOnsetBands()), this.onEvidence?.({
      activations: this.#e.getActivationEvidence(),
      probabilities: this.#e.getProbabilityEvidence()
    }), !this.#t && !this.onNoteOn) return r;
    for (let n of this.#e.getStartedNotes()) {
      this.onNoteOn?.(n);
      let o = this.#r.get(n.pitch) ?? [];
      this.#r.set(n.pitch, [...o, this.durationSeconds]);
    }
    for (let n of r) {
      let o = this.#r.get(n.pitch)?.shift();
      this.#t && (n.reportedAt = o);
    }
    return r;
  }
};

// js/audio/input.ts
var Ot = 200;
async function rn(e, t, r) {
  let [n = new ArrayBuffer(0)] = await e.read(t, r);
  return new Uint8Array(n);
}
function xe(e) {
  return j("UNREADABLE_FILE", `Cannot read ${e}`);
}
function be({ size: e, read: t }, r = "the file") {
  return {
    metadata: { kind: "file", length: e },
    read: async (n, o) => [await t(n, o).catch(xe(r))]
  };
}
function we(e) {
  return {
    metadata: { kind: "file", length: e.length },
    // A Node Buffer's slice() returns a view, so the constructor makes the copy.
    read: (t, r) => Promise.resolve([new Uint8Array(e.subarray(t, r)).buffer])
  };
}
function Ee({ samples: e, sampleRate: t }) {
  let r = ie(e);
  return ae(t), {
    metadata: { kind: "samples", length: r[0]?.length ?? 0, sampleRate: t, channelCount: r.length },
    read: (o, i) => Promise.resolve(r.map((a) => a.slice(o, i).buffer))
  };
}
async function nn(e, t) {
  if (typeof e == "string" || e instanceof URL) {
    let r = String(e).slice(0, Ot), n = await F.openFile(e, t).catch(xe(r));
    return be(n, r);
  }
  if (U("Blob", e) || U("File", e))
    return be(K(e));
  if (U("Uint8Array", e)) return we(e);
  if (U("ArrayBuffer", e))
    return we(new Uint8Array(e));
  if (Object(e) === e) {
    if ("getChannelData" in e) return Ee(se(e));
    if ("samples" in e) return Ee(e);
  }
  throw new A(
    "BAD_AUDIO",
    `The audio must be a File, Blob, URL, path, ArrayBuffer, Uint8Array, AudioBuffer or { samples, sampleRate }, not ${P(e)}.`
  );
}

// js/support/memoize.ts
function an(e) {
  let t;
  return (...r) => t ??= e(...r).catch((n) => {
    throw t = void 0, n;
  });
}

// js/notes/segments.ts
var Ct = 40, fn = 5, Se = 14, ln = 600, vt = 4;
function mn(e = vt) {
  return Math.min(e, F.getCoreCount());
}
function Tt(e, t, r) {
  return Array.from({ length: e }, (n, o) => {
    let i = t(o);
    return { start: i, end: t(o + 1), origin: Math.max(0, i - r) };
  });
}
function pn(e, t, r) {
  let n = e % 25 === 0 ? Math.max(1, r) : 1;
  return Tt(n, (i) => {
    if (i === 0) return 0;
    if (i === n) return 1 / 0;
    let a = Se + i * (t - Se) / n;
    return 8 * Math.round(a / 8);
  }, 8).map((i) => ({
    ...i,
    warmUpSeconds: Math.min(i.origin, Ct)
  }));
}
function dn(e, { origin: t, warmUpSeconds: r }) {
  return e.readChunks((t - r) * e.sampleRate);
}

// js/notes/tuning-job.ts
function Oe({ core: e }, t) {
  return e.estimateTuningCents(t);
}

// js/notes/tuning.ts
function q(e) {
  return Float32Array.from(e, (t) => t.tuningCents);
}
function An(e, t) {
  return e.runJob("estimateTuning", q(t));
}

// js/learning/single-notes.ts
var Dt = 30, It = 3, _t = 0.8, Rt = [12, -12, 24, -24];
function Mt(e, t) {
  let { code: r, message: n } = M(t, "BAD_AUDIO", "Cannot read the audio");
  return new A(r, `${e}: ${n}`);
}
async function Pt(e, { inputIndex: t, name: r }, n = Dt) {
  try {
    let o = await e.openRecording(t), { sampleRate: i, channelCount: a } = o, f = [], s = n * i;
    for await (let c of o.readChunks())
      if (f.push(c.map((h) => h.slice(0, s))), s -= c[0]?.length ?? 0, s <= 0) break;
    return { sampleRate: i, channelCount: a, chunks: f };
  } catch (o) {
    throw Mt(r, o);
  }
}
async function Lt(e, t) {
  let r = await Pt(e, t, It), n = new G(e.core, r, {});
  try {
    let o = ({ start: a, end: f, confidence: s }) => s * (f - a);
    return [
      ...r.chunks.flatMap((a) => n.push(a)),
      ...n.flush()
    ].sort((a, f) => o(f) - o(a));
  } finally {
    n.delete();
  }
}
function Bt(e, t) {
  let r = e.flatMap(({ pitch: o }, i) => {
    let a = t[i]?.[0];
    return a ? [a.pitch - o] : [];
  }), n = (o) => 2 * r.filter((i) => i === o).length > r.length;
  return Rt.find(n) ?? 0;
}
function kt(e, t) {
  let [r] = t;
  if (r && r.confidence > _t && !t.some((n) => n.pitch === e))
    return `sounds like ${J(r.pitch)}, not ${J(e)}`;
  if (e < 21 || e > 108)
    return `has MIDI pitch ${e}, outside the range ${21} to ${108}`;
}
async function Sn(e, t, r) {
  let n = [];
  for (let c of t)
    n.push(await Lt(e, c)), r(n.length / t.length);
  let o = [], i = Bt(t, n);
  if (i !== 0) {
    let c = `${Math.abs(i) === 12 ? "an octave" : "two octaves"} ${i > 0 ? "higher" : "lower"}`;
    o.push(
      `The notes sound ${c} than their names say (C4 is MIDI 60), so the sounding pitches were used.`
    );
  }
  let a = [];
  for (let [c, h] of t.entries()) {
    let w = h.pitch + i, N = kt(w, n[c] ?? []);
    N ? o.push(`${h.name} ${N}, and was skipped.`) : a.push({ ...h, pitch: w });
  }
  if (a.length === 0)
    throw new A(
      "BAD_AUDIO",
      ["No note is usable.", ...o.slice(0, 3)].join(" ")
    );
  let f = n.flat(), s = Oe(e, q(f));
  return { notes: a, detectedNotes: f, tuningCents: s, warnings: o };
}

// js/platform/import-asset.ts
function vn(e) {
  return import(
    /* @vite-ignore */
    /* webpackIgnore: true */
    e
  ).catch(
    j("LOAD_FAILED", `Cannot load ${e}`)
  );
}

export {
  Pe as a,
  Ft as b,
  $t as c,
  A as d,
  R as e,
  M as f,
  j as g,
  F as h,
  oe as i,
  Qt as j,
  qe as k,
  er as l,
  tr as m,
  rr as n,
  nr as o,
  or as p,
  ir as q,
  ar as r,
  P as s,
  sr as t,
  U as u,
  ie as v,
  ae as w,
  se as x,
  rn as y,
  Ee as z,
  nn as A,
  mr as B,
  gr as C,
  an as D,
  at as E,
  st as F,
  le as G,
  pe as H,
  br as I,
  wr as J,
  xr as K,
  W as L,
  z as M,
  Nr as N,
  Sr as O,
  J as P,
  ft as Q,
  Cr as R,
  mt as S,
  Dr as T,
  pt as U,
  dt as V,
  ht as W,
  gt as X,
  Ir as Y,
  _r as Z,
  At as _,
  Rr as $,
  Pr as aa,
  yt as ba,
  Lr as ca,
  Br as da,
  kr as ea,
  Fr as fa,
  $r as ga,
  jr as ha,
  bt as ia,
  Gr as ja,
  Kr as ka,
  wt as la,
  Hr as ma,
  Et as na,
  xt as oa,
  Xr as pa,
  fn as qa,
  ln as ra,
  mn as sa,
  Tt as ta,
  pn as ua,
  dn as va,
  G as wa,
  Oe as xa,
  An as ya,
  Mt as za,
  Pt as Aa,
  Sn as Ba,
  vn as Ca
};
