// node_modules/birpc/dist/index.mjs
function $o() {
  let r, n;
  return {
    promise: new Promise((s, a) => {
      r = s, n = a;
    }),
    resolve: r,
    reject: n
  };
}
var Eo = Math.random.bind(Math), So = "useandom-26T198340PX75pxJACKVERYMINDBUSHWOLF_GQZbfghjklqvwyzrict";
function xo(r = 21) {
  let n = "", s = r;
  for (; s--; ) n += So[Eo() * 64 | 0];
  return n;
}
var Fo = 6e4, zt = (r) => r, To = zt, { clearTimeout: Kt, setTimeout: No } = globalThis;
function qt(r, n) {
  let { post: s, on: a, off: i = () => {
  }, eventNames: c = [], serialize: p = zt, deserialize: d = To, resolver: l, bind: h = "rpc", timeout: w = Fo, proxify: A = !0 } = n, x = !1, T = /* @__PURE__ */ new Map(), C, E;
  async function D(S, N, M, $) {
    if (x) throw new Error(`[birpc] rpc is closed, cannot call "${S}"`);
    let U = {
      m: S,
      a: N,
      t: "q"
    };
    $ && (U.o = !0);
    let ne = async (he) => s(p(he));
    if (M) {
      await ne(U);
      return;
    }
    if (C) try {
      await C;
    } finally {
      C = void 0;
    }
    let { promise: Z, resolve: Q, reject: ae } = $o(), z = xo();
    U.i = z;
    let de;
    async function Oe(he = U) {
      return w >= 0 && (de = No(() => {
        try {
          if (n.onTimeoutError?.call(E, S, N) !== !0) throw new Error(`[birpc] timeout on calling "${S}"`);
        } catch (ye) {
          ae(ye);
        }
        T.delete(z);
      }, w), typeof de == "object" && (de = de.unref?.())), T.set(z, {
        resolve: Q,
        reject: ae,
        timeoutId: de,
        method: S
      }), await ne(he), Z;
    }
    try {
      n.onRequest ? await n.onRequest.call(E, U, Oe, Q) : await Oe();
    } catch (he) {
      if (n.onGeneralError?.call(E, he) !== !0) throw he;
      return;
    } finally {
      Kt(de), T.delete(z);
    }
    return Z;
  }
  let I = {
    $call: (S, ...N) => D(S, N, !1),
    $callOptional: (S, ...N) => D(S, N, !1, !0),
    $callEvent: (S, ...N) => D(S, N, !0),
    $callRaw: (S) => D(S.method, S.args, S.event, S.optional),
    $rejectPendingCalls: L,
    get $closed() {
      return x;
    },
    get $meta() {
      return n.meta;
    },
    $close: P,
    $functions: r
  };
  A ? E = new Proxy({}, { get(S, N) {
    if (Object.hasOwn(I, N)) return I[N];
    if (N === "then" && !c.includes("then") && !("then" in r)) return;
    let M = (...U) => D(N, U, !0);
    if (c.includes(N))
      return M.asEvent = M, M;
    let $ = (...U) => D(N, U, !1);
    return $.asEvent = M, $;
  } }) : E = I;
  function P(S) {
    x = !0, T.forEach(({ reject: N, method: M }) => {
      let $ = /* @__PURE__ */ new Error(`[birpc] rpc is closed, cannot call "${M}"`);
      if (S)
        return S.cause ??= $, N(S);
      N($);
    }), T.clear(), i(O);
  }
  function L(S) {
    let N = Array.from(T.values()).map(({ method: M, reject: $ }) => S ? S({
      method: M,
      reject: $
    }) : $(/* @__PURE__ */ new Error(`[birpc]: rejected pending call "${M}".`)));
    return T.clear(), N;
  }
  async function O(S, ...N) {
    let M;
    try {
      M = d(S);
    } catch ($) {
      if (n.onGeneralError?.call(E, $) !== !0) throw $;
      return;
    }
    if (M.t === "q") {
      let { m: $, a: U, o: ne } = M, Z, Q, ae = await (l ? l.call(E, $, r[$]) : r[$]);
      if (ne && (ae ||= () => {
      }), !ae) Q = /* @__PURE__ */ new Error(`[birpc] function "${$}" not found`);
      else try {
        Z = await ae.apply(h === "rpc" ? E : r, U);
      } catch (z) {
        Q = z;
      }
      if (M.i) {
        if (Q && n.onFunctionError && n.onFunctionError.call(E, Q, $, U) === !0)
          return;
        if (!Q) try {
          await s(p({
            t: "s",
            i: M.i,
            r: Z
          }), ...N);
          return;
        } catch (z) {
          if (Q = z, n.onGeneralError?.call(E, z, $, U) !== !0) throw z;
        }
        try {
          await s(p({
            t: "s",
            i: M.i,
            e: Q
          }), ...N);
        } catch (z) {
          if (n.onGeneralError?.call(E, z, $, U) !== !0) throw z;
        }
      }
    } else {
      let { i: $, r: U, e: ne } = M, Z = T.get($);
      Z && (Kt(Z.timeoutId), ne ? Z.reject(ne) : Z.resolve(U)), T.delete($);
    }
  }
  return C = a(O), E;
}

// js/support/errors.ts
var Ro = [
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
], W = class extends Error {
  constructor(s, a, i) {
    super(a, i);
    this.code = s;
  }
  code;
  name = "EigennoteError";
};
function Yt(r) {
  return String(r?.message ?? r);
}
function re(r, n, s) {
  if (r instanceof W) return r;
  let a = Ro.find((i) => i === r?.code);
  return a ? new W(a, Yt(r)) : new W(n, `${s}: ${Yt(r)}`, { cause: r });
}
function Ae(r, n) {
  return (s) => {
    throw re(s, r, n);
  };
}

// js/audio/codecs/load.ts
function Ke(r) {
  return import(
    /* @vite-ignore */
    /* webpackIgnore: true */
    r
  ).catch(
    Ae("LOAD_FAILED", `Cannot load ${r}`)
  );
}

// js/audio/file-bytes.ts
async function be(r, n, s) {
  let [a = new ArrayBuffer(0)] = await r.read(n, s);
  return new Uint8Array(a);
}
function Pe(r) {
  return new TextDecoder("latin1").decode(r);
}
function ze(r, n, s = r.shape.length) {
  return {
    shape: { kind: "file", length: s - n },
    read: (a, i) => r.read(n + a, Math.min(s, n + i))
  };
}
async function mt(r) {
  let n = await be(r, 0, 10);
  if (!Pe(n).startsWith("ID3")) return r;
  let s = n.subarray(6).reduce((a, i) => 128 * a + i, 0) + n.length;
  return ze(r, s);
}

// js/audio/messages.ts
var Oo = "Convert it to WAV, MP3, FLAC, M4A or Ogg.", $e = "The audio file is damaged or cut off", Jt = "The file is cut off. These are the notes up to the cut.", Xt = 32768;
function Mo(r) {
  let n = Math.max(0, Math.round(10 * r));
  return `${Math.floor(n / 600)}:${(n % 600 / 10).toFixed(1).padStart(4, "0")}`;
}
function Zt(r, n) {
  let s = Math.round(r / 1e3);
  return `After ${Mo(n)}, ${s} kB of the file could not be read as audio.`;
}
function pt(r) {
  let n = `This platform has no decoder for the file's codec, ${r}. ${Oo}`;
  throw new W("UNSUPPORTED_FORMAT", n);
}

// js/audio/pcm-headers.ts
var ko = 1e3, Io = 65534, Do = {
  1: "signed",
  3: "float",
  6: "alaw",
  7: "ulaw"
}, Uo = { 2: "ADPCM", 17: "ADPCM", 49: "GSM", 85: "MP3" }, jo = {
  none: "signed",
  twos: "signed",
  sowt: "signed",
  in24: "signed",
  in32: "signed",
  "raw ": "unsigned",
  fl32: "float",
  fl64: "float",
  alaw: "alaw",
  ulaw: "ulaw"
}, Qt = [4294967295, 2147483647, 2147479552, 2130706440];
async function er(r, n, s) {
  let a = {};
  for (let i = 12, c = 0; ; c++) {
    let p = s.find((w) => !(w in a));
    if (!p) return a;
    let d = await be(r, i, i + 64);
    if (d.length < 8 || c === ko)
      throw new W("BAD_AUDIO", `${$e}: it has no "${p}" chunk.`);
    let l = new DataView(d.buffer).getUint32(4, n), h = new DataView(d.buffer, 8);
    a[Pe(d.subarray(0, 4))] ??= { start: i + 8, size: l, view: h }, i += 8 + l + l % 2;
  }
}
async function Lo(r, n, s) {
  let a = n !== "RIFX", i = n === "RF64" || n === "BW64", c = await er(r, a, [
    "fmt ",
    "data",
    ...i ? ["ds64"] : []
  ]), p = (D) => c["fmt "].view.getUint16(D, a), d = p(0) === Io, l = d ? c["fmt "].view.getUint32(24, a) : p(0), h = Do[l] ?? pt(`${Uo[l] ?? `format ${l}`} in WAV`), w = p(2), A = Math.max(Math.ceil(p(14) / 8), Math.floor(p(12) / w)), x = i ? Number(c.ds64.view.getBigUint64(8, !0)) : c.data.size, T = x === 0 && (i || s + 8 !== r.shape.length), C = {
    encoding: h === "signed" && A === 1 ? "unsigned" : h,
    littleEndian: a,
    bits: 8 * Math.ceil(p(14) / 8),
    sampleBytes: A,
    channelCount: w,
    sampleRate: c["fmt "].view.getUint32(4, a),
    start: c.data.start,
    bytes: T || Qt.includes(x) ? 1 / 0 : x,
    end: 8 + (i ? Number(c.ds64.view.getBigUint64(0, !0)) : s)
  };
  return d && h === "signed" && C.bits === 32 && p(18) === 24 && await Bo(r, C) ? { ...C, bits: 24 } : C;
}
async function Bo(r, { start: n, bytes: s }) {
  let a = await be(r, n, n + Math.min(s, 2097152)), i = (c, p) => p % 4 !== 3 || c % 255 === 0;
  return a.every(i) && a.some((c, p) => p % 4 === 0 && c !== 0);
}
async function Wo(r, n, s) {
  let { COMM: a, SSND: i } = await er(r, !1, ["COMM", "SSND"]), c = n ? Pe(new Uint8Array(a.view.buffer, 26, 4)).toLowerCase() : "none", p = jo[c] ?? pt(`AIFF "${c}"`), d = p.endsWith("law") ? 1 : Math.ceil(a.view.getUint16(6) / 8), l = 8 + i.view.getUint32(0);
  return {
    encoding: p,
    littleEndian: c === "sowt",
    bits: 8 * d,
    sampleBytes: d,
    channelCount: a.view.getUint16(0),
    // An 80-bit float, of which the top half of the mantissa is plenty.
    sampleRate: Math.round(a.view.getUint32(10) * 2 ** (a.view.getUint16(8) - 16383 - 31)),
    start: i.start + l,
    bytes: i.size < l || Qt.includes(i.size) ? 1 / 0 : i.size - l,
    end: 8 + s
  };
}
async function dt(r) {
  let n = await be(r, 0, 12), [s, a] = [Pe(n.subarray(0, 4)), Pe(n.subarray(8))];
  try {
    let i = s === "FORM" && /AIF[FC]/.test(a);
    if (a !== "WAVE" && !i) return;
    let c = new DataView(n.buffer).getUint32(4, !i && s !== "RIFX");
    return await (i ? Wo(r, a === "AIFC", c) : Lo(r, s, c));
  } catch (i) {
    throw i instanceof RangeError ? new W("BAD_AUDIO", `${$e}: it ends inside its header.`) : i;
  }
}

// js/audio/pieces.ts
async function* qe(r, n, s, a) {
  let i = (c) => c < n ? a(c, Math.min(n, c + s)) : void 0;
  for (let c = r, p = i(r); p; ) {
    let d = await p;
    p = i(c += s), yield d;
  }
}

// js/audio/pcm.ts
var Vo = 1 << 18;
function tr(r, n) {
  let s = r === "alaw" ? n ^ 213 : ~n & 255, [a, i] = [s >> 4 & 7, s & 15], c = a ? 16 * i + 264 << a - 1 : 16 * i + 8, p = r === "alaw" ? c : (8 * i + 132 << a) - 132;
  return (s & 128 ? -p : p) / 2 ** 15;
}
function Ho({ encoding: r, sampleBytes: n, bits: s, littleEndian: a }) {
  let [i, c] = a ? [2, 0] : [0, 1], d = {
    unsigned1: (l, h) => l.getUint8(h) / 2 ** 7 - 1,
    signed1: (l, h) => l.getInt8(h) / 2 ** 7,
    signed2: (l, h) => l.getInt16(h, a) / 2 ** 15,
    signed3: (l, h) => (l.getInt8(h + i) << 16 | l.getUint16(h + c, a)) / 2 ** 23,
    signed4: (l, h) => (l.getInt32(h, a) << 32 - s) / 2 ** 31,
    float4: (l, h) => l.getFloat32(h, a),
    float8: (l, h) => l.getFloat64(h, a),
    alaw1: (l, h) => tr("alaw", l.getUint8(h)),
    ulaw1: (l, h) => tr("ulaw", l.getUint8(h))
  }[`${r}${n}`];
  if (d) return d;
  throw new W("BAD_AUDIO", `${$e}: it claims samples of ${n} bytes.`);
}
function Go(r, n) {
  let s = Ho(r), a = n * r.sampleBytes, i = new Float32Array();
  return (c) => {
    let p = new DataView(c.buffer, c.byteOffset), d = Math.floor(c.length / a);
    return i.length < d * n && (i = new Float32Array(d * n)), Array.from({ length: n }, (l, h) => {
      let w = i.subarray(h * d, (h + 1) * d);
      for (let A = 0, x = h * r.sampleBytes; A < d; A++, x += a)
        w[A] = s(p, x);
      return w;
    });
  };
}
function rr(r, n) {
  let { sampleRate: s, channelCount: a, sampleBytes: i, start: c, bytes: p } = n;
  if (a === 0) throw new W("BAD_AUDIO", `${$e}: it has no channels.`);
  let d = Go(n, a), l = a * i, h = Math.max(0, r.shape.length - c), w = Math.floor(Math.min(p, h) / l), A = Math.ceil(Vo / l), x = (T, C) => be(r, c + T * l, c + C * l);
  return {
    sampleRate: s,
    channelCount: a,
    seconds: w / s,
    warnings: new Set(p > h && p < 1 / 0 ? [Jt] : []),
    async *chunks(T = 0) {
      for await (let C of qe(T, w, A, x))
        yield d(C);
    }
  };
}

// js/audio/recording.ts
var Ko = 1 << 17;
async function zo(r) {
  let n = [], [s, a] = [0, await dt(r)];
  for (; a; ) {
    let i = rr(ze(r, s), a);
    if (n.push(i), s += Math.max(a.end, a.start + a.bytes), s >= r.shape.length) break;
    let c = await mt(ze(r, s));
    if (s = r.shape.length - c.shape.length, a = await dt(c).catch(() => {
    }), !a && c.shape.length > Xt) {
      let p = n.reduce((d, l) => d + l.seconds, 0);
      i.warnings.add(Zt(c.shape.length, p));
    }
  }
  return n;
}
async function nr(r, n, s) {
  let { shape: a } = r;
  if (a.kind === "file") {
    if (a.length === 0) throw new W("BAD_AUDIO", "The file is empty.");
    let l = await mt(r), h = await zo(l);
    if (h.length === 1) return h[0];
    let { join: w, openParts: A } = await Ke(n.reader);
    if (h.length > 1) return w(h, s);
    let { parts: x, survey: T } = await A(l, n, a.survey);
    return Object.assign(w(x, s), { survey: T });
  }
  let { sampleRate: i, channelCount: c, length: p } = a, d = async (l, h) => (await r.read(l, h)).map((w) => new Float32Array(w));
  return {
    sampleRate: i,
    channelCount: c,
    seconds: p / i,
    warnings: /* @__PURE__ */ new Set(),
    chunks: (l = 0) => qe(l, p, Ko, d)
  };
}

// build/wasm/core.js
var qo = (async function(r = {}) {
  var n, s = r, a, i, c = new Promise((t, e) => {
    a = t, i = e;
  }), p = typeof window == "object", d = typeof WorkerGlobalScope < "u", l = typeof process == "object" && process.versions?.node && process.type != "renderer", h = import.meta.url, w = "";
  function A(t) {
    return s.locateFile ? s.locateFile(t, w) : w + t;
  }
  var x, T;
  if (p || d) {
    try {
      w = new URL(".", h).href;
    } catch {
    }
    d && (T = (t) => {
      var e = new XMLHttpRequest();
      return e.open("GET", t, !1), e.responseType = "arraybuffer", e.send(null), new Uint8Array(e.response);
    }), x = async (t) => {
      var e = await fetch(t, { credentials: "same-origin" });
      if (e.ok)
        return e.arrayBuffer();
      throw new Error(e.status + " : " + e.url);
    };
  }
  var C = console.log.bind(console), E = console.error.bind(console), D, I, P = !1, L, O, S, N, M, $, U, ne, Z, Q, ae = !1;
  function z() {
    var t = I.buffer;
    L = new Int8Array(t), S = new Int16Array(t), O = new Uint8Array(t), N = new Uint16Array(t), M = new Int32Array(t), $ = new Uint32Array(t), U = new Float32Array(t), Q = new Float64Array(t), ne = new BigInt64Array(t), Z = new BigUint64Array(t);
  }
  function de() {
  }
  function Oe() {
    ae = !0, se.L();
  }
  function he() {
  }
  var ye = 0, Te = null;
  function Wr(t) {
    ye++;
  }
  function Vr(t) {
    if (ye--, ye == 0 && Te) {
      var e = Te;
      Te = null, e();
    }
  }
  function At(t) {
    t = "Aborted(" + t + ")", E(t), P = !0, t += ". Build with -sASSERTIONS for more info.", ae && Po();
    var e = new WebAssembly.RuntimeError(t);
    throw i(e), e;
  }
  var Pt;
  function Hr() {
    return s.locateFile ? A("core.wasm") : new URL("core.wasm", import.meta.url).href;
  }
  function Gr(t) {
    if (T)
      return T(t);
    throw "both async and sync fetching of the wasm failed";
  }
  async function Kr(t) {
    if (!D)
      try {
        var e = await x(t);
        return new Uint8Array(e);
      } catch {
      }
    return Gr(t);
  }
  async function zr(t, e) {
    try {
      var o = await Kr(t), u = await WebAssembly.instantiate(o, e);
      return u;
    } catch (f) {
      E(`failed to asynchronously prepare wasm: ${f}`), At(f);
    }
  }
  async function qr(t, e, o) {
    if (!t && typeof WebAssembly.instantiateStreaming == "function")
      try {
        var u = fetch(e, { credentials: "same-origin" }), f = await WebAssembly.instantiateStreaming(u, o);
        return f;
      } catch (y) {
        E(`wasm streaming compile failed: ${y}`), E("falling back to ArrayBuffer instantiation");
      }
    return zr(e, o);
  }
  function Yr() {
    return { a: Co };
  }
  async function Jr() {
    function t(y, g) {
      return se = y.exports, I = se.K, z(), It = se.M, Vr("wasm-instantiate"), se;
    }
    Wr("wasm-instantiate");
    function e(y) {
      return t(y.instance);
    }
    var o = Yr();
    if (s.instantiateWasm)
      return new Promise((y, g) => {
        s.instantiateWasm(o, (m, v) => {
          y(t(m, v));
        });
      });
    Pt ??= Hr();
    try {
      var u = await qr(D, Pt, o), f = e(u);
      return f;
    } catch (y) {
      return i(y), Promise.reject(y);
    }
  }
  class Ps {
    name = "ExitStatus";
    constructor(e) {
      this.message = `Program terminated with exit(${e})`, this.status = e;
    }
  }
  var Xr = () => At(""), Me = {}, ke = (t) => {
    for (; t.length; ) {
      var e = t.pop(), o = t.pop();
      o(e);
    }
  };
  function we(t) {
    return this.fromWireType($[t >> 2]);
  }
  var _e = {}, ge = {}, Ie = {}, Zr = class extends Error {
    constructor(e) {
      super(e), this.name = "InternalError";
    }
  }, De = (t) => {
    throw new Zr(t);
  }, le = (t, e, o) => {
    t.forEach((m) => Ie[m] = e);
    function u(m) {
      var v = o(m);
      v.length !== t.length && De("Mismatched type converter count");
      for (var b = 0; b < t.length; ++b)
        oe(t[b], v[b]);
    }
    var f = new Array(e.length), y = [], g = 0;
    e.forEach((m, v) => {
      ge.hasOwnProperty(m) ? f[v] = ge[m] : (y.push(m), _e.hasOwnProperty(m) || (_e[m] = []), _e[m].push(() => {
        f[v] = ge[m], ++g, g === y.length && u(f);
      }));
    }), y.length === 0 && u(f);
  }, Qr = (t) => {
    var e = Me[t];
    delete Me[t];
    var o = e.elements, u = o.length, f = o.map((m) => m.getterReturnType).concat(o.map((m) => m.setterArgumentType)), y = e.rawConstructor, g = e.rawDestructor;
    le([t], f, (m) => (o.forEach((v, b) => {
      var _ = m[b], F = v.getter, k = v.getterContext, j = m[b + u], B = v.setter, J = v.setterContext;
      v.read = (Y) => _.fromWireType(F(k, Y)), v.write = (Y, H) => {
        var ee = [];
        B(J, Y, j.toWireType(ee, H)), ke(ee);
      };
    }), [{ name: e.name, fromWireType: (v) => {
      for (var b = new Array(u), _ = 0; _ < u; ++_)
        b[_] = o[_].read(v);
      return g(v), b;
    }, toWireType: (v, b) => {
      if (u !== b.length)
        throw new TypeError(`Incorrect number of tuple elements for ${e.name}: expected=${u}, actual=${b.length}`);
      for (var _ = y(), F = 0; F < u; ++F)
        o[F].write(_, b[F]);
      return v !== null && v.push(g, _), _;
    }, argPackAdvance: te, readValueFromPointer: we, destructorFunction: g }]));
  }, Ue = {}, en = (t) => {
    var e = Ue[t];
    delete Ue[t];
    var o = e.rawConstructor, u = e.rawDestructor, f = e.fields, y = f.map((g) => g.getterReturnType).concat(f.map((g) => g.setterArgumentType));
    le([t], y, (g) => {
      var m = {};
      return f.forEach((v, b) => {
        var _ = v.fieldName, F = g[b], k = g[b].optional, j = v.getter, B = v.getterContext, J = g[b + f.length], Y = v.setter, H = v.setterContext;
        m[_] = { read: (ee) => F.fromWireType(j(B, ee)), write: (ee, X) => {
          var Ce = [];
          Y(H, ee, J.toWireType(Ce, X)), ke(Ce);
        }, optional: k };
      }), [{ name: e.name, fromWireType: (v) => {
        var b = {};
        for (var _ in m)
          b[_] = m[_].read(v);
        return u(v), b;
      }, toWireType: (v, b) => {
        for (var _ in m)
          if (!(_ in b) && !m[_].optional)
            throw new TypeError(`Missing field: "${_}"`);
        var F = o();
        for (_ in m)
          m[_].write(F, b[_]);
        return v !== null && v.push(u, F), F;
      }, argPackAdvance: te, readValueFromPointer: we, destructorFunction: u }];
    });
  }, tn = () => {
    for (var t = new Array(256), e = 0; e < 256; ++e)
      t[e] = String.fromCharCode(e);
    $t = t;
  }, $t, K = (t) => {
    for (var e = "", o = t; O[o]; )
      e += $t[O[o++]];
    return e;
  }, Ne = class extends Error {
    constructor(e) {
      super(e), this.name = "BindingError";
    }
  }, R = (t) => {
    throw new Ne(t);
  };
  function rn(t, e, o = {}) {
    var u = e.name;
    if (t || R(`type "${u}" must have a positive integer typeid pointer`), ge.hasOwnProperty(t)) {
      if (o.ignoreDuplicateRegistrations)
        return;
      R(`Cannot register type '${u}' twice`);
    }
    if (ge[t] = e, delete Ie[t], _e.hasOwnProperty(t)) {
      var f = _e[t];
      delete _e[t], f.forEach((y) => y());
    }
  }
  function oe(t, e, o = {}) {
    return rn(t, e, o);
  }
  var Et = (t, e, o) => {
    switch (e) {
      case 1:
        return o ? (u) => L[u] : (u) => O[u];
      case 2:
        return o ? (u) => S[u >> 1] : (u) => N[u >> 1];
      case 4:
        return o ? (u) => M[u >> 2] : (u) => $[u >> 2];
      case 8:
        return o ? (u) => ne[u >> 3] : (u) => Z[u >> 3];
      default:
        throw new TypeError(`invalid integer width (${e}): ${t}`);
    }
  }, nn = (t, e, o, u, f) => {
    e = K(e);
    let y = u === 0n, g = (m) => m;
    if (y) {
      let m = o * 8;
      g = (v) => BigInt.asUintN(m, v), f = g(f);
    }
    oe(t, { name: e, fromWireType: g, toWireType: (m, v) => (typeof v == "number" && (v = BigInt(v)), v), argPackAdvance: te, readValueFromPointer: Et(e, o, !y), destructorFunction: null });
  }, te = 8, on = (t, e, o, u) => {
    e = K(e), oe(t, { name: e, fromWireType: function(f) {
      return !!f;
    }, toWireType: function(f, y) {
      return y ? o : u;
    }, argPackAdvance: te, readValueFromPointer: function(f) {
      return this.fromWireType(O[f]);
    }, destructorFunction: null });
  }, sn = (t) => ({ count: t.count, deleteScheduled: t.deleteScheduled, preservePointerOnDelete: t.preservePointerOnDelete, ptr: t.ptr, ptrType: t.ptrType, smartPtr: t.smartPtr, smartPtrType: t.smartPtrType }), et = (t) => {
    function e(o) {
      return o.$$.ptrType.registeredClass.name;
    }
    R(e(t) + " instance already deleted");
  }, tt = !1, St = (t) => {
  }, an = (t) => {
    t.smartPtr ? t.smartPtrType.rawDestructor(t.smartPtr) : t.ptrType.registeredClass.rawDestructor(t.ptr);
  }, xt = (t) => {
    t.count.value -= 1;
    var e = t.count.value === 0;
    e && an(t);
  }, Re = (t) => typeof FinalizationRegistry > "u" ? (Re = (e) => e, t) : (tt = new FinalizationRegistry((e) => {
    xt(e.$$);
  }), Re = (e) => {
    var o = e.$$, u = !!o.smartPtr;
    if (u) {
      var f = { $$: o };
      tt.register(e, f, e);
    }
    return e;
  }, St = (e) => tt.unregister(e), Re(t)), je = [], un = () => {
    for (; je.length; ) {
      var t = je.pop();
      t.$$.deleteScheduled = !1, t.delete();
    }
  }, Ft, cn = () => {
    let t = Le.prototype;
    Object.assign(t, { isAliasOf(o) {
      if (!(this instanceof Le) || !(o instanceof Le))
        return !1;
      var u = this.$$.ptrType.registeredClass, f = this.$$.ptr;
      o.$$ = o.$$;
      for (var y = o.$$.ptrType.registeredClass, g = o.$$.ptr; u.baseClass; )
        f = u.upcast(f), u = u.baseClass;
      for (; y.baseClass; )
        g = y.upcast(g), y = y.baseClass;
      return u === y && f === g;
    }, clone() {
      if (this.$$.ptr || et(this), this.$$.preservePointerOnDelete)
        return this.$$.count.value += 1, this;
      var o = Re(Object.create(Object.getPrototypeOf(this), { $$: { value: sn(this.$$) } }));
      return o.$$.count.value += 1, o.$$.deleteScheduled = !1, o;
    }, delete() {
      this.$$.ptr || et(this), this.$$.deleteScheduled && !this.$$.preservePointerOnDelete && R("Object already scheduled for deletion"), St(this), xt(this.$$), this.$$.preservePointerOnDelete || (this.$$.smartPtr = void 0, this.$$.ptr = void 0);
    }, isDeleted() {
      return !this.$$.ptr;
    }, deleteLater() {
      return this.$$.ptr || et(this), this.$$.deleteScheduled && !this.$$.preservePointerOnDelete && R("Object already scheduled for deletion"), je.push(this), je.length === 1 && Ft && Ft(un), this.$$.deleteScheduled = !0, this;
    } });
    let e = Symbol.dispose;
    e && (t[e] = t.delete);
  };
  function Le() {
  }
  var rt = (t, e) => Object.defineProperty(e, "name", { value: t }), Tt = {}, Nt = (t, e, o) => {
    if (t[e].overloadTable === void 0) {
      var u = t[e];
      t[e] = function(...f) {
        return t[e].overloadTable.hasOwnProperty(f.length) || R(`Function '${o}' called with an invalid number of arguments (${f.length}) - expects one of (${t[e].overloadTable})!`), t[e].overloadTable[f.length].apply(this, f);
      }, t[e].overloadTable = [], t[e].overloadTable[u.argCount] = u;
    }
  }, Rt = (t, e, o) => {
    s.hasOwnProperty(t) ? ((o === void 0 || s[t].overloadTable !== void 0 && s[t].overloadTable[o] !== void 0) && R(`Cannot register public name '${t}' twice`), Nt(s, t, t), s[t].overloadTable.hasOwnProperty(o) && R(`Cannot register multiple overloads of a function with the same number of arguments (${o})!`), s[t].overloadTable[o] = e) : (s[t] = e, s[t].argCount = o);
  }, ln = 48, fn = 57, mn = (t) => {
    t = t.replace(/[^a-zA-Z0-9_]/g, "$");
    var e = t.charCodeAt(0);
    return e >= ln && e <= fn ? `_${t}` : t;
  };
  function pn(t, e, o, u, f, y, g, m) {
    this.name = t, this.constructor = e, this.instancePrototype = o, this.rawDestructor = u, this.baseClass = f, this.getActualType = y, this.upcast = g, this.downcast = m, this.pureVirtualFunctions = [];
  }
  var nt = (t, e, o) => {
    for (; e !== o; )
      e.upcast || R(`Expected null or instance of ${o.name}, got an instance of ${e.name}`), t = e.upcast(t), e = e.baseClass;
    return t;
  }, ot = (t) => {
    if (t === null)
      return "null";
    var e = typeof t;
    return e === "object" || e === "array" || e === "function" ? t.toString() : "" + t;
  };
  function dn(t, e) {
    if (e === null)
      return this.isReference && R(`null is not a valid ${this.name}`), 0;
    e.$$ || R(`Cannot pass "${ot(e)}" as a ${this.name}`), e.$$.ptr || R(`Cannot pass deleted object as a pointer of type ${this.name}`);
    var o = e.$$.ptrType.registeredClass, u = nt(e.$$.ptr, o, this.registeredClass);
    return u;
  }
  function hn(t, e) {
    var o;
    if (e === null)
      return this.isReference && R(`null is not a valid ${this.name}`), this.isSmartPointer ? (o = this.rawConstructor(), t !== null && t.push(this.rawDestructor, o), o) : 0;
    (!e || !e.$$) && R(`Cannot pass "${ot(e)}" as a ${this.name}`), e.$$.ptr || R(`Cannot pass deleted object as a pointer of type ${this.name}`), !this.isConst && e.$$.ptrType.isConst && R(`Cannot convert argument of type ${e.$$.smartPtrType ? e.$$.smartPtrType.name : e.$$.ptrType.name} to parameter type ${this.name}`);
    var u = e.$$.ptrType.registeredClass;
    if (o = nt(e.$$.ptr, u, this.registeredClass), this.isSmartPointer)
      switch (e.$$.smartPtr === void 0 && R("Passing raw pointer to smart pointer is illegal"), this.sharingPolicy) {
        case 0:
          e.$$.smartPtrType === this ? o = e.$$.smartPtr : R(`Cannot convert argument of type ${e.$$.smartPtrType ? e.$$.smartPtrType.name : e.$$.ptrType.name} to parameter type ${this.name}`);
          break;
        case 1:
          o = e.$$.smartPtr;
          break;
        case 2:
          if (e.$$.smartPtrType === this)
            o = e.$$.smartPtr;
          else {
            var f = e.clone();
            o = this.rawShare(o, V.toHandle(() => f.delete())), t !== null && t.push(this.rawDestructor, o);
          }
          break;
        default:
          R("Unsupporting sharing policy");
      }
    return o;
  }
  function yn(t, e) {
    if (e === null)
      return this.isReference && R(`null is not a valid ${this.name}`), 0;
    e.$$ || R(`Cannot pass "${ot(e)}" as a ${this.name}`), e.$$.ptr || R(`Cannot pass deleted object as a pointer of type ${this.name}`), e.$$.ptrType.isConst && R(`Cannot convert argument of type ${e.$$.ptrType.name} to parameter type ${this.name}`);
    var o = e.$$.ptrType.registeredClass, u = nt(e.$$.ptr, o, this.registeredClass);
    return u;
  }
  var Ot = (t, e, o) => {
    if (e === o)
      return t;
    if (o.baseClass === void 0)
      return null;
    var u = Ot(t, e, o.baseClass);
    return u === null ? null : o.downcast(u);
  }, gn = {}, vn = (t, e) => {
    for (e === void 0 && R("ptr should not be undefined"); t.baseClass; )
      e = t.upcast(e), t = t.baseClass;
    return e;
  }, bn = (t, e) => (e = vn(t, e), gn[e]), Be = (t, e) => {
    (!e.ptrType || !e.ptr) && De("makeClassHandle requires ptr and ptrType");
    var o = !!e.smartPtrType, u = !!e.smartPtr;
    return o !== u && De("Both smartPtrType and smartPtr must be specified"), e.count = { value: 1 }, Re(Object.create(t, { $$: { value: e, writable: !0 } }));
  };
  function wn(t) {
    var e = this.getPointee(t);
    if (!e)
      return this.destructor(t), null;
    var o = bn(this.registeredClass, e);
    if (o !== void 0) {
      if (o.$$.count.value === 0)
        return o.$$.ptr = e, o.$$.smartPtr = t, o.clone();
      var u = o.clone();
      return this.destructor(t), u;
    }
    function f() {
      return this.isSmartPointer ? Be(this.registeredClass.instancePrototype, { ptrType: this.pointeeType, ptr: e, smartPtrType: this, smartPtr: t }) : Be(this.registeredClass.instancePrototype, { ptrType: this, ptr: t });
    }
    var y = this.registeredClass.getActualType(e), g = Tt[y];
    if (!g)
      return f.call(this);
    var m;
    this.isConst ? m = g.constPointerType : m = g.pointerType;
    var v = Ot(e, this.registeredClass, m.registeredClass);
    return v === null ? f.call(this) : this.isSmartPointer ? Be(m.registeredClass.instancePrototype, { ptrType: m, ptr: v, smartPtrType: this, smartPtr: t }) : Be(m.registeredClass.instancePrototype, { ptrType: m, ptr: v });
  }
  var _n = () => {
    Object.assign(We.prototype, { getPointee(t) {
      return this.rawGetPointee && (t = this.rawGetPointee(t)), t;
    }, destructor(t) {
      this.rawDestructor?.(t);
    }, argPackAdvance: te, readValueFromPointer: we, fromWireType: wn });
  };
  function We(t, e, o, u, f, y, g, m, v, b, _) {
    this.name = t, this.registeredClass = e, this.isReference = o, this.isConst = u, this.isSmartPointer = f, this.pointeeType = y, this.sharingPolicy = g, this.rawGetPointee = m, this.rawConstructor = v, this.rawShare = b, this.rawDestructor = _, !f && e.baseClass === void 0 ? u ? (this.toWireType = dn, this.destructorFunction = null) : (this.toWireType = yn, this.destructorFunction = null) : this.toWireType = hn;
  }
  var Mt = (t, e, o) => {
    s.hasOwnProperty(t) || De("Replacing nonexistent public symbol"), s[t].overloadTable !== void 0 && o !== void 0 ? s[t].overloadTable[o] = e : (s[t] = e, s[t].argCount = o);
  }, kt = [], It, Cn = (t) => {
    var e = kt[t];
    return e || (kt[t] = e = It.get(t)), e;
  }, q = (t, e, o = !1) => {
    t = K(t);
    function u() {
      var y = Cn(e);
      return y;
    }
    var f = u();
    return typeof f != "function" && R(`unknown function pointer with signature ${t}: ${e}`), f;
  };
  class An extends Error {
  }
  var Dt = (t) => {
    var e = Ao(t), o = K(e);
    return fe(e), o;
  }, Ve = (t, e) => {
    var o = [], u = {};
    function f(y) {
      if (!u[y] && !ge[y]) {
        if (Ie[y]) {
          Ie[y].forEach(f);
          return;
        }
        o.push(y), u[y] = !0;
      }
    }
    throw e.forEach(f), new An(`${t}: ` + o.map(Dt).join([", "]));
  }, Pn = (t, e, o, u, f, y, g, m, v, b, _, F, k) => {
    _ = K(_), y = q(f, y), m &&= q(g, m), b &&= q(v, b), k = q(F, k);
    var j = mn(_);
    Rt(j, function() {
      Ve(`Cannot construct ${_} due to unbound types`, [u]);
    }), le([t, e, o], u ? [u] : [], (B) => {
      B = B[0];
      var J, Y;
      u ? (J = B.registeredClass, Y = J.instancePrototype) : Y = Le.prototype;
      var H = rt(_, function(...ft) {
        if (Object.getPrototypeOf(this) !== ee)
          throw new Ne(`Use 'new' to construct ${_}`);
        if (X.constructor_body === void 0)
          throw new Ne(`${_} has no accessible constructor`);
        var Gt = X.constructor_body[ft.length];
        if (Gt === void 0)
          throw new Ne(`Tried to invoke ctor of ${_} with invalid number of parameters (${ft.length}) - expected (${Object.keys(X.constructor_body).toString()}) parameters instead!`);
        return Gt.apply(this, ft);
      }), ee = Object.create(Y, { constructor: { value: H } });
      H.prototype = ee;
      var X = new pn(_, H, ee, k, J, y, m, b);
      X.baseClass && (X.baseClass.__derivedClasses ??= [], X.baseClass.__derivedClasses.push(X));
      var Ce = new We(_, X, !0, !1, !1), ie = new We(_ + "*", X, !1, !1, !1), Ge = new We(_ + " const*", X, !1, !0, !1);
      return Tt[t] = { pointerType: ie, constPointerType: Ge }, Mt(j, H), [Ce, ie, Ge];
    });
  }, st = (t, e) => {
    for (var o = [], u = 0; u < t; u++)
      o.push($[e + u * 4 >> 2]);
    return o;
  };
  function $n(t) {
    for (var e = 1; e < t.length; ++e)
      if (t[e] !== null && t[e].destructorFunction === void 0)
        return !0;
    return !1;
  }
  function at(t, e, o, u, f, y) {
    var g = e.length;
    g < 2 && R("argTypes array size mismatch! Must at least get return value and 'this' types!");
    var m = e[1] !== null && o !== null, v = $n(e), b = e[0].name !== "void", _ = g - 2, F = new Array(_), k = [], j = [], B = function(...J) {
      j.length = 0;
      var Y;
      k.length = m ? 2 : 1, k[0] = f, m && (Y = e[1].toWireType(j, this), k[1] = Y);
      for (var H = 0; H < _; ++H)
        F[H] = e[H + 2].toWireType(j, J[H]), k.push(F[H]);
      var ee = u(...k);
      function X(Ce) {
        if (v)
          ke(j);
        else
          for (var ie = m ? 1 : 2; ie < e.length; ie++) {
            var Ge = ie === 1 ? Y : F[ie - 2];
            e[ie].destructorFunction !== null && e[ie].destructorFunction(Ge);
          }
        if (b)
          return e[0].fromWireType(Ce);
      }
      return X(ee);
    };
    return rt(t, B);
  }
  var En = (t, e, o, u, f, y) => {
    var g = st(e, o);
    f = q(u, f), le([], [t], (m) => {
      m = m[0];
      var v = `constructor ${m.name}`;
      if (m.registeredClass.constructor_body === void 0 && (m.registeredClass.constructor_body = []), m.registeredClass.constructor_body[e - 1] !== void 0)
        throw new Ne(`Cannot register multiple constructors with identical number of parameters (${e - 1}) for class '${m.name}'! Overload resolution is currently only performed using the parameter count, not actual type info!`);
      return m.registeredClass.constructor_body[e - 1] = () => {
        Ve(`Cannot construct ${m.name} due to unbound types`, g);
      }, le([], g, (b) => (b.splice(1, 0, null), m.registeredClass.constructor_body[e - 1] = at(v, b, null, f, y), [])), [];
    });
  }, Ut = (t) => {
    t = t.trim();
    let e = t.indexOf("(");
    return e === -1 ? t : t.slice(0, e);
  }, Sn = (t, e, o, u, f, y, g, m, v, b) => {
    var _ = st(o, u);
    e = K(e), e = Ut(e), y = q(f, y, v), le([], [t], (F) => {
      F = F[0];
      var k = `${F.name}.${e}`;
      e.startsWith("@@") && (e = Symbol[e.substring(2)]), m && F.registeredClass.pureVirtualFunctions.push(e);
      function j() {
        Ve(`Cannot call ${k} due to unbound types`, _);
      }
      var B = F.registeredClass.instancePrototype, J = B[e];
      return J === void 0 || J.overloadTable === void 0 && J.className !== F.name && J.argCount === o - 2 ? (j.argCount = o - 2, j.className = F.name, B[e] = j) : (Nt(B, e, k), B[e].overloadTable[o - 2] = j), le([], _, (Y) => {
        var H = at(k, Y, F, y, g, v);
        return B[e].overloadTable === void 0 ? (H.argCount = o - 2, B[e] = H) : B[e].overloadTable[o - 2] = H, [];
      }), [];
    });
  }, jt = [], ve = [0, 1, , 1, null, 1, !0, 1, !1, 1], it = (t) => {
    t > 9 && --ve[t + 1] === 0 && (ve[t] = void 0, jt.push(t));
  }, V = { toValue: (t) => (t || R(`Cannot use deleted val. handle = ${t}`), ve[t]), toHandle: (t) => {
    switch (t) {
      case void 0:
        return 2;
      case null:
        return 4;
      case !0:
        return 6;
      case !1:
        return 8;
      default: {
        let e = jt.pop() || ve.length;
        return ve[e] = t, ve[e + 1] = 1, e;
      }
    }
  } }, xn = { name: "emscripten::val", fromWireType: (t) => {
    var e = V.toValue(t);
    return it(t), e;
  }, toWireType: (t, e) => V.toHandle(e), argPackAdvance: te, readValueFromPointer: we, destructorFunction: null }, Fn = (t) => oe(t, xn), Tn = (t, e) => {
    switch (e) {
      case 4:
        return function(o) {
          return this.fromWireType(U[o >> 2]);
        };
      case 8:
        return function(o) {
          return this.fromWireType(Q[o >> 3]);
        };
      default:
        throw new TypeError(`invalid float width (${e}): ${t}`);
    }
  }, Nn = (t, e, o) => {
    e = K(e), oe(t, { name: e, fromWireType: (u) => u, toWireType: (u, f) => f, argPackAdvance: te, readValueFromPointer: Tn(e, o), destructorFunction: null });
  }, Rn = (t, e, o, u, f, y, g, m) => {
    var v = st(e, o);
    t = K(t), t = Ut(t), f = q(u, f, g), Rt(t, function() {
      Ve(`Cannot call ${t} due to unbound types`, v);
    }, e - 1), le([], v, (b) => {
      var _ = [b[0], null].concat(b.slice(1));
      return Mt(t, at(t, _, null, f, y, g), e - 1), [];
    });
  }, On = (t, e, o, u, f) => {
    e = K(e);
    let y = u === 0, g = (v) => v;
    if (y) {
      var m = 32 - 8 * o;
      g = (v) => v << m >>> m, f = g(f);
    }
    oe(t, { name: e, fromWireType: g, toWireType: (v, b) => b, argPackAdvance: te, readValueFromPointer: Et(e, o, u !== 0), destructorFunction: null });
  }, Mn = (t, e, o) => {
    var u = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array], f = u[e];
    function y(g) {
      var m = $[g >> 2], v = $[g + 4 >> 2];
      return new f(L.buffer, v, m);
    }
    o = K(o), oe(t, { name: o, fromWireType: y, argPackAdvance: te, readValueFromPointer: y }, { ignoreDuplicateRegistrations: !0 });
  }, kn = (t, e, o, u) => {
    if (!(u > 0)) return 0;
    for (var f = o, y = o + u - 1, g = 0; g < t.length; ++g) {
      var m = t.charCodeAt(g);
      if (m >= 55296 && m <= 57343) {
        var v = t.charCodeAt(++g);
        m = 65536 + ((m & 1023) << 10) | v & 1023;
      }
      if (m <= 127) {
        if (o >= y) break;
        e[o++] = m;
      } else if (m <= 2047) {
        if (o + 1 >= y) break;
        e[o++] = 192 | m >> 6, e[o++] = 128 | m & 63;
      } else if (m <= 65535) {
        if (o + 2 >= y) break;
        e[o++] = 224 | m >> 12, e[o++] = 128 | m >> 6 & 63, e[o++] = 128 | m & 63;
      } else {
        if (o + 3 >= y) break;
        e[o++] = 240 | m >> 18, e[o++] = 128 | m >> 12 & 63, e[o++] = 128 | m >> 6 & 63, e[o++] = 128 | m & 63;
      }
    }
    return e[o] = 0, o - f;
  }, In = (t, e, o) => kn(t, O, e, o), Dn = (t) => {
    for (var e = 0, o = 0; o < t.length; ++o) {
      var u = t.charCodeAt(o);
      u <= 127 ? e++ : u <= 2047 ? e += 2 : u >= 55296 && u <= 57343 ? (e += 4, ++o) : e += 3;
    }
    return e;
  }, Lt = typeof TextDecoder < "u" ? new TextDecoder() : void 0, Un = (t, e = 0, o = NaN) => {
    for (var u = e + o, f = e; t[f] && !(f >= u); ) ++f;
    if (f - e > 16 && t.buffer && Lt)
      return Lt.decode(t.subarray(e, f));
    for (var y = ""; e < f; ) {
      var g = t[e++];
      if (!(g & 128)) {
        y += String.fromCharCode(g);
        continue;
      }
      var m = t[e++] & 63;
      if ((g & 224) == 192) {
        y += String.fromCharCode((g & 31) << 6 | m);
        continue;
      }
      var v = t[e++] & 63;
      if ((g & 240) == 224 ? g = (g & 15) << 12 | m << 6 | v : g = (g & 7) << 18 | m << 12 | v << 6 | t[e++] & 63, g < 65536)
        y += String.fromCharCode(g);
      else {
        var b = g - 65536;
        y += String.fromCharCode(55296 | b >> 10, 56320 | b & 1023);
      }
    }
    return y;
  }, jn = (t, e) => t ? Un(O, t, e) : "", Ln = (t, e) => {
    e = K(e);
    var o = !0;
    oe(t, { name: e, fromWireType(u) {
      var f = $[u >> 2], y = u + 4, g;
      if (o)
        for (var m = y, v = 0; v <= f; ++v) {
          var b = y + v;
          if (v == f || O[b] == 0) {
            var _ = b - m, F = jn(m, _);
            g === void 0 ? g = F : (g += "\0", g += F), m = b + 1;
          }
        }
      else {
        for (var k = new Array(f), v = 0; v < f; ++v)
          k[v] = String.fromCharCode(O[y + v]);
        g = k.join("");
      }
      return fe(u), g;
    }, toWireType(u, f) {
      f instanceof ArrayBuffer && (f = new Uint8Array(f));
      var y, g = typeof f == "string";
      g || ArrayBuffer.isView(f) && f.BYTES_PER_ELEMENT == 1 || R("Cannot pass non-string to std::string"), o && g ? y = Dn(f) : y = f.length;
      var m = Ht(4 + y + 1), v = m + 4;
      if ($[m >> 2] = y, g)
        if (o)
          In(f, v, y + 1);
        else
          for (var b = 0; b < y; ++b) {
            var _ = f.charCodeAt(b);
            _ > 255 && (fe(m), R("String has UTF-16 code units that do not fit in 8 bits")), O[v + b] = _;
          }
      else
        O.set(f, v);
      return u !== null && u.push(fe, m), m;
    }, argPackAdvance: te, readValueFromPointer: we, destructorFunction(u) {
      fe(u);
    } });
  }, Bt = typeof TextDecoder < "u" ? new TextDecoder("utf-16le") : void 0, Bn = (t, e) => {
    for (var o = t >> 1, u = o + e / 2, f = o; !(f >= u) && N[f]; ) ++f;
    if (f - o > 16 && Bt) return Bt.decode(N.subarray(o, f));
    for (var y = "", g = o; !(g >= u); ++g) {
      var m = N[g];
      if (m == 0) break;
      y += String.fromCharCode(m);
    }
    return y;
  }, Wn = (t, e, o) => {
    if (o ??= 2147483647, o < 2) return 0;
    o -= 2;
    for (var u = e, f = o < t.length * 2 ? o / 2 : t.length, y = 0; y < f; ++y) {
      var g = t.charCodeAt(y);
      S[e >> 1] = g, e += 2;
    }
    return S[e >> 1] = 0, e - u;
  }, Vn = (t) => t.length * 2, Hn = (t, e) => {
    for (var o = 0, u = ""; !(o >= e / 4); ) {
      var f = M[t + o * 4 >> 2];
      if (f == 0) break;
      if (++o, f >= 65536) {
        var y = f - 65536;
        u += String.fromCharCode(55296 | y >> 10, 56320 | y & 1023);
      } else
        u += String.fromCharCode(f);
    }
    return u;
  }, Gn = (t, e, o) => {
    if (o ??= 2147483647, o < 4) return 0;
    for (var u = e, f = u + o - 4, y = 0; y < t.length; ++y) {
      var g = t.charCodeAt(y);
      if (g >= 55296 && g <= 57343) {
        var m = t.charCodeAt(++y);
        g = 65536 + ((g & 1023) << 10) | m & 1023;
      }
      if (M[e >> 2] = g, e += 4, e + 4 > f) break;
    }
    return M[e >> 2] = 0, e - u;
  }, Kn = (t) => {
    for (var e = 0, o = 0; o < t.length; ++o) {
      var u = t.charCodeAt(o);
      u >= 55296 && u <= 57343 && ++o, e += 4;
    }
    return e;
  }, zn = (t, e, o) => {
    o = K(o);
    var u, f, y, g;
    e === 2 ? (u = Bn, f = Wn, g = Vn, y = (m) => N[m >> 1]) : e === 4 && (u = Hn, f = Gn, g = Kn, y = (m) => $[m >> 2]), oe(t, { name: o, fromWireType: (m) => {
      for (var v = $[m >> 2], b, _ = m + 4, F = 0; F <= v; ++F) {
        var k = m + 4 + F * e;
        if (F == v || y(k) == 0) {
          var j = k - _, B = u(_, j);
          b === void 0 ? b = B : (b += "\0", b += B), _ = k + e;
        }
      }
      return fe(m), b;
    }, toWireType: (m, v) => {
      typeof v != "string" && R(`Cannot pass non-string to C++ string type ${o}`);
      var b = g(v), _ = Ht(4 + b + e);
      return $[_ >> 2] = b / e, f(v, _ + 4, b + e), m !== null && m.push(fe, _), _;
    }, argPackAdvance: te, readValueFromPointer: we, destructorFunction(m) {
      fe(m);
    } });
  }, qn = (t, e, o, u, f, y) => {
    Me[t] = { name: K(e), rawConstructor: q(o, u), rawDestructor: q(f, y), elements: [] };
  }, Yn = (t, e, o, u, f, y, g, m, v) => {
    Me[t].elements.push({ getterReturnType: e, getter: q(o, u), getterContext: f, setterArgumentType: y, setter: q(g, m), setterContext: v });
  }, Jn = (t, e, o, u, f, y) => {
    Ue[t] = { name: K(e), rawConstructor: q(o, u), rawDestructor: q(f, y), fields: [] };
  }, Xn = (t, e, o, u, f, y, g, m, v, b) => {
    Ue[t].fields.push({ fieldName: K(e), getterReturnType: o, getter: q(u, f), getterContext: y, setterArgumentType: g, setter: q(m, v), setterContext: b });
  }, Zn = (t, e) => {
    e = K(e), oe(t, { isVoid: !0, name: e, argPackAdvance: 0, fromWireType: () => {
    }, toWireType: (o, u) => {
    } });
  }, ut = (t, e) => {
    var o = ge[t];
    return o === void 0 && R(`${e} has unknown type ${Dt(t)}`), o;
  }, Wt = (t, e, o) => {
    var u = [], f = t.toWireType(u, o);
    return u.length && ($[e >> 2] = V.toHandle(u)), f;
  }, Qn = (t, e, o) => (t = V.toValue(t), e = ut(e, "emval::as"), Wt(e, o, t)), He = [], eo = (t, e, o, u) => (t = He[t], e = V.toValue(e), t(null, e, o, u)), to = {}, ct = (t) => {
    var e = to[t];
    return e === void 0 ? K(t) : e;
  }, ro = (t, e, o, u, f) => (t = He[t], e = V.toValue(e), o = ct(o), t(e, e[o], u, f)), Vt = () => {
    if (typeof globalThis == "object")
      return globalThis;
    function t(e) {
      e.$$$embind_global$$$ = e;
      var o = typeof $$$embind_global$$$ == "object" && e.$$$embind_global$$$ == e;
      return o || delete e.$$$embind_global$$$, o;
    }
    if (typeof $$$embind_global$$$ == "object" || (typeof global == "object" && t(global) ? $$$embind_global$$$ = global : typeof self == "object" && t(self) && ($$$embind_global$$$ = self), typeof $$$embind_global$$$ == "object"))
      return $$$embind_global$$$;
    throw Error("unable to get global object.");
  }, no = (t) => t === 0 ? V.toHandle(Vt()) : (t = ct(t), V.toHandle(Vt()[t])), oo = (t) => {
    var e = He.length;
    return He.push(t), e;
  }, so = (t, e) => {
    for (var o = new Array(t), u = 0; u < t; ++u)
      o[u] = ut($[e + u * 4 >> 2], `parameter ${u}`);
    return o;
  }, ao = Reflect.construct, io = (t, e, o) => {
    var u = so(t, e), f = u.shift();
    t--;
    var y = new Array(t), g = (v, b, _, F) => {
      for (var k = 0, j = 0; j < t; ++j)
        y[j] = u[j].readValueFromPointer(F + k), k += u[j].argPackAdvance;
      var B = o === 1 ? ao(b, y) : b.apply(v, y);
      return Wt(f, _, B);
    }, m = `methodCaller<(${u.map((v) => v.name).join(", ")}) => ${f.name}>`;
    return oo(rt(m, g));
  }, uo = (t, e) => (t = V.toValue(t), e = V.toValue(e), V.toHandle(t[e])), co = (t) => {
    t > 9 && (ve[t + 1] += 1);
  }, lo = () => V.toHandle([]), fo = (t) => V.toHandle(ct(t)), mo = () => V.toHandle({}), po = (t) => {
    var e = V.toValue(t);
    ke(e), it(t);
  }, ho = (t, e, o) => {
    t = V.toValue(t), e = V.toValue(e), o = V.toValue(o), t[e] = o;
  }, yo = (t, e) => {
    t = ut(t, "_emval_take_value");
    var o = t.readValueFromPointer(e);
    return V.toHandle(o);
  }, go = (t) => {
    throw t = V.toValue(t), t;
  }, vo = () => 2147483648, bo = (t, e) => Math.ceil(t / e) * e, wo = (t) => {
    var e = I.buffer, o = (t - e.byteLength + 65535) / 65536 | 0;
    try {
      return I.grow(o), z(), 1;
    } catch {
    }
  }, _o = (t) => {
    var e = O.length;
    t >>>= 0;
    var o = vo();
    if (t > o)
      return !1;
    for (var u = 1; u <= 4; u *= 2) {
      var f = e * (1 + 0.2 / u);
      f = Math.min(f, t + 100663296);
      var y = Math.min(o, bo(Math.max(t, f), 65536)), g = wo(y);
      if (g)
        return !0;
    }
    return !1;
  };
  tn(), cn(), _n();
  var Co = { A: Xr, y: Qr, f: en, x: nn, E: on, v: Pn, u: En, g: Sn, C: Fn, w: Nn, q: Rn, h: On, b: Mn, D: Ln, s: zn, G: qn, n: Yn, l: Jn, e: Xn, F: Zn, i: Qn, J: eo, k: ro, a: it, z: no, j: io, r: uo, H: co, o: lo, m: fo, t: mo, c: po, p: ho, d: yo, I: go, B: _o }, se = await Jr(), $s = se.L, fe = se.N, Ht = se.O, Ao = se.P, Po = se.Q;
  function lt() {
    if (ye > 0) {
      Te = lt;
      return;
    }
    if (ye > 0) {
      Te = lt;
      return;
    }
    function t() {
      s.calledRun = !0, !P && (Oe(), a(s), void 0);
    }
    t();
  }
  function Es() {
  }
  return lt(), n = c, n;
}), or = qo;

// js/support/remembered.ts
function Ee(r) {
  let n;
  return (...s) => n ??= r(...s).catch((a) => {
    throw n = void 0, a;
  });
}

// js/runtime/load-core.ts
function ht(r, n) {
  return new Promise((s, a) => {
    r({ instantiateWasm: (c, p) => {
      WebAssembly.instantiate(n, c).then(p, a);
    } }).then(s, a);
  });
}
var sr = /* @__PURE__ */ Ee(
  (r) => r().then((n) => ht(or, n)).catch(Ae("LOAD_FAILED", "Cannot start the WASM"))
);

// js/notes/note-stream.ts
var Yo = 65536, Jo = 128;
function ar(r) {
  try {
    return r();
  } catch (n) {
    throw re(n, "WORKER_FAILED", "The analysis failed");
  }
}
var me = class {
  /** Called with each note as soon as it has begun, when its end is not yet known. */
  onBegin;
  /** With `findsFaint`: every note so far that a far more sensitive tracker found. */
  faint = [];
  /** Called with the onsets by band of the frames that follow those given before. */
  onOnsets;
  #e;
  #r;
  /** By pitch: when each note that has not yet been given out was reported. */
  #n = /* @__PURE__ */ new Map();
  constructor(n, { sampleRate: s, channelCount: a }, i) {
    this.#r = i.liveDecoder !== void 0, this.#e = ar(
      () => new n.Transcriber({ sampleRate: s, channelCount: a, ...i })
    );
  }
  get seconds() {
    return this.#e.seconds();
  }
  /** How far a note that is sounding lies from `pitch` just now, at A = 440 Hz. */
  latestCents(n) {
    return Math.round(this.#e.latestCents(n)) + 0;
  }
  /** Returns the notes that have ended. */
  push(n) {
    let s = [], a = this.#r ? Jo : Yo;
    for (let i = 0; i < (n[0]?.length ?? 0); i += a) {
      let c = n.map((p) => p.subarray(i, i + a));
      s.push(...this.#t(() => this.#e.push(c)));
    }
    return s;
  }
  flush() {
    return this.#t(() => this.#e.flush());
  }
  free() {
    this.#e.delete();
  }
  #t(n) {
    let s = ar(n);
    if (this.faint.push(...this.#e.faint()), this.onOnsets?.(this.#e.onsets()), !this.#r && !this.onBegin) return s;
    for (let a of this.#e.begun())
      this.onBegin?.(a), this.#n.set(a.pitch, [...this.#n.get(a.pitch) ?? [], this.seconds]);
    for (let a of s) {
      let i = this.#n.get(a.pitch)?.shift();
      this.#r && (a.reportedAt = i);
    }
    return s;
  }
};

// js/platform/download.ts
function Xo(r) {
  return { size: r.size, read: (n, s) => r.slice(n, s).arrayBuffer() };
}
async function ir(r, n) {
  let s = await fetch(r, { signal: n });
  if (!s.ok) throw new Error(`the server answered ${s.status}`);
  return Xo(await s.blob());
}

// js/platform/browser.ts
var Zo = 44100;
function Qo() {
  let r = new URL(new URL("./worker.js", import.meta.url).href, location.href);
  if (r.origin === location.origin) return r.href;
  let n = `import ${JSON.stringify(r.href)};`;
  return URL.createObjectURL(new Blob([n], { type: "text/javascript" }));
}
var ur = {
  coreCount: () => navigator.hardwareConcurrency,
  startThread() {
    let r = new Worker(Qo(), { type: "module", name: "eigennote" });
    return {
      post: r.postMessage.bind(r),
      listen(n, s) {
        r.onmessage = (a) => {
          n(a.data);
        }, r.onerror = (a) => {
          s(a.message || "its script could not be loaded");
        };
      },
      holdProcess: () => {
      },
      stop: r.terminate.bind(r)
    };
  },
  open: ir,
  readNow(r) {
    let n = new XMLHttpRequest();
    if (n.open("GET", r, !1), n.overrideMimeType("text/plain; charset=x-user-defined"), n.send(), n.status !== 200) throw new Error(`the server answered ${n.status}`);
    let s = n.responseText;
    return new Uint8Array(s.length).map((a, i) => s.charCodeAt(i));
  },
  decode: async (r) => new OfflineAudioContext(1, 1, Zo).decodeAudioData(r)
};

// js/notes/segments.ts
var es = 8, ts = 40, cr = 5;
function lr(r) {
  let n = Math.max(0, r - es);
  return { zero: n, warmUpSeconds: Math.min(n, ts) };
}

// js/support/statistics.ts
function rs(r, n) {
  return Float64Array.from(r).sort()[Math.floor(n * r.length)] ?? 0;
}
function fr(r) {
  return rs(r, 0.5);
}

// js/model/notes.ts
function Se(r, n) {
  return r.start - n.start || r.pitch - n.pitch;
}
function ue(r) {
  return Math.round(r * 1e4) / 1e4;
}

// js/model/found-notes.ts
var Ye = { piano: 0, plucked: 1, sustained: 2, sung: 3 };
function Je(r, n) {
  let { start: s, end: a, release: i } = r;
  return { ...r, start: s + n, end: a + n, release: i + n };
}
function mr(r, n = {}) {
  let { duration: s = 1 / 0, tuningCents: a = 0 } = n, i = n.isPiano?.[r.source] ?? r.families[Ye.piano] > 0.5, { pitch: c, velocity: p, source: d, reportedAt: l } = r, h = {
    start: ue(r.start),
    end: Math.min(s, ue(r.end)),
    pitch: c,
    cents: Math.round(r.tuningCents + r.cents - a) + 0,
    velocity: p,
    confidence: Math.round(r.confidence * 1e3) / 1e3,
    source: d
  };
  return i ? h.release = Math.min(h.end, ue(r.release)) : r.bend && (h.bend = Array.from(r.bend, (w) => Math.round(w) + 0)), l !== void 0 && (h.reportedAt = l), h;
}
var ns = 2;
function pr(r) {
  let n = fr(r.map((s) => s.tuningCents));
  return Math.abs(n) > ns ? n : 0;
}

// js/support/bytes.ts
function dr(r) {
  let n = new Uint8Array(r.reduce((a, { length: i }) => a + i, 0)), s = 0;
  for (let a of r)
    n.set(a, s), s += a.length;
  return n;
}

// js/notes/find-notes-job.ts
var os = 2, ss = 1e-3, hr = (r) => 400 * r;
function as(r) {
  let n = 0, s = 0;
  for (let a = 0; a < r.length; a++) {
    let i = r[a] ?? 0;
    n += i, s += i * i;
  }
  return s / r.length - (n / r.length) ** 2 > ss;
}
function is(r) {
  let [n = 0, s = 0, a = 0] = [r.start, r.end, r.release].map(
    (i) => ue(i)
  );
  return { ...r, start: n, end: s, release: a };
}
async function yr(r, n) {
  let { from: s, to: a } = n, i = await r.open(n.input), { zero: c, warmUpSeconds: p } = lr(s), d = new me(r.core, i, { ...n.settings, warmUpSeconds: p });
  r.own({ delete: d.free.bind(d) });
  let l = (P) => c + P.start >= s && c + P.start < a, h = [], [w, A, x] = [0, 0, s];
  a < 1 / 0 && (d.onBegin = (P) => w += Number(l(P)));
  let T = [];
  d.onOnsets = (P) => P.length > 0 && T.push(P);
  let C = (P) => P.filter(l).map((L) => is(Je(L, c))), [E, D] = [!1, !1];
  for await (let P of i.chunks((c - p) * i.sampleRate)) {
    h.push(...C(d.push(P))), D ||= A + h.length === 0 && P.some(as);
    let L = c + d.seconds;
    if (E = L > a + cr && A + h.length === w, E) break;
    if (L < x + os) continue;
    let O = Math.min(1, (L - s) / (Math.min(a, i.seconds) - s));
    [A, x] = [A + h.length, L], r.report(O, h.splice(0));
  }
  E || h.push(...C(d.flush())), r.report(1, h);
  let I = Math.round((c + d.seconds) * i.sampleRate);
  return {
    faint: C(d.faint),
    isLoud: D,
    onsets: dr(T).slice(hr(s - c), hr(a - c)),
    duration: I / i.sampleRate,
    warnings: [...i.warnings]
  };
}

// node_modules/fastest-levenshtein/esm/mod.js
var ce = new Uint32Array(65536), us = (r, n) => {
  let s = r.length, a = n.length, i = 1 << s - 1, c = -1, p = 0, d = s, l = s;
  for (; l--; )
    ce[r.charCodeAt(l)] |= 1 << l;
  for (l = 0; l < a; l++) {
    let h = ce[n.charCodeAt(l)], w = h | p;
    h |= (h & c) + c ^ c, p |= ~(h | c), c &= h, p & i && d++, c & i && d--, p = p << 1 | 1, c = c << 1 | ~(w | p), p &= w;
  }
  for (l = s; l--; )
    ce[r.charCodeAt(l)] = 0;
  return d;
}, cs = (r, n) => {
  let s = n.length, a = r.length, i = [], c = [], p = Math.ceil(s / 32), d = Math.ceil(a / 32);
  for (let C = 0; C < p; C++)
    c[C] = -1, i[C] = 0;
  let l = 0;
  for (; l < d - 1; l++) {
    let C = 0, E = -1, D = l * 32, I = Math.min(32, a) + D;
    for (let P = D; P < I; P++)
      ce[r.charCodeAt(P)] |= 1 << P;
    for (let P = 0; P < s; P++) {
      let L = ce[n.charCodeAt(P)], O = c[P / 32 | 0] >>> P & 1, S = i[P / 32 | 0] >>> P & 1, N = L | C, M = ((L | S) & E) + E ^ E | L | S, $ = C | ~(M | E), U = E & M;
      $ >>> 31 ^ O && (c[P / 32 | 0] ^= 1 << P), U >>> 31 ^ S && (i[P / 32 | 0] ^= 1 << P), $ = $ << 1 | O, U = U << 1 | S, E = U | ~(N | $), C = $ & N;
    }
    for (let P = D; P < I; P++)
      ce[r.charCodeAt(P)] = 0;
  }
  let h = 0, w = -1, A = l * 32, x = Math.min(32, a - A) + A;
  for (let C = A; C < x; C++)
    ce[r.charCodeAt(C)] |= 1 << C;
  let T = a;
  for (let C = 0; C < s; C++) {
    let E = ce[n.charCodeAt(C)], D = c[C / 32 | 0] >>> C & 1, I = i[C / 32 | 0] >>> C & 1, P = E | h, L = ((E | I) & w) + w ^ w | E | I, O = h | ~(L | w), S = w & L;
    T += O >>> a - 1 & 1, T -= S >>> a - 1 & 1, O >>> 31 ^ D && (c[C / 32 | 0] ^= 1 << C), S >>> 31 ^ I && (i[C / 32 | 0] ^= 1 << C), O = O << 1 | D, S = S << 1 | I, w = S | ~(P | O), h = O & P;
  }
  for (let C = A; C < x; C++)
    ce[r.charCodeAt(C)] = 0;
  return T;
}, gr = (r, n) => {
  if (r.length < n.length) {
    let s = n;
    n = r, r = s;
  }
  return n.length === 0 ? r.length : r.length <= 32 ? us(r, n) : cs(r, n);
};

// js/platform/fetch-asset.ts
async function pe(r) {
  try {
    let { size: n, read: s } = await ur.open(r);
    return new Uint8Array(await s(0, n));
  } catch (n) {
    throw re(n, "LOAD_FAILED", `Cannot load ${r}`);
  }
}

// js/runtime/load-extras.ts
var G = /* @__PURE__ */ Ee(
  async ({ assets: r }) => {
    let [n, s] = await Promise.all([
      Ke(r.extrasGlue),
      pe(r.extras)
    ]);
    return WebAssembly.compile(s).then((a) => ht(n.default, a)).catch(Ae("LOAD_FAILED", `Cannot start ${r.extras}`));
  }
);

// js/parts/line-up-job.ts
var ls = {
  "acoustic guitar": "guitar",
  "nylon guitar": "classical guitar",
  "grand piano": "piano",
  "upright piano": "piano",
  keyboard: "piano",
  rhodes: "electric piano",
  "electric bass": "bass guitar",
  contrabass: "double bass",
  violoncello: "cello",
  "french horn": "horn",
  "cor anglais": "english horn",
  vocals: "voice",
  vocal: "voice",
  singer: "voice",
  synth: "sawtooth synth"
}, vr = /* @__PURE__ */ new Map([
  ["melody", "melody"],
  ["bass", "bass"],
  ["drums", "drums"],
  ["drum kit", "drums"]
]);
function Xe(r) {
  return r.toLowerCase().replace(/[\s_-]+/g, " ").trim();
}
function vt(r, n) {
  let s = Xe(n), a = r.map((c) => Xe(c.name)), i = [s, ls[s], s.replace(/\bsax$/, "saxophone")];
  return a.indexOf(i.find((c) => a.includes(c ?? "")) ?? "");
}
function fs(r, n) {
  let s = Xe(n), a = (p) => gr(s, p) - (p.includes(s) ? 99 : 0), i = [...r.map((p) => p.name), ...vr.keys()].sort(
    (p, d) => a(p) - a(d)
  ), c = `Unknown instrument "${n}". The nearest are: ${i.slice(0, 3).join(", ")}.`;
  throw new W("BAD_OPTION", c);
}
async function Ze(r, n) {
  let [s, a] = await Promise.all([
    G(r),
    n.eigeninstruments ?? pe(r.assets.eigeninstruments)
  ]), i = s.listInstruments({ eigeninstruments: a }), c = n.names.map(
    (d) => d === void 0 ? -1 : vt(i, d)
  ), p = n.names.map(
    (d, l) => d === void 0 || c[l] !== -1 ? void 0 : vr.get(Xe(d)) ?? fs(i, d)
  );
  return { eigeninstruments: a, isBuiltIn: !n.eigeninstruments, known: i, sources: c, roles: p };
}

// js/runtime/context.ts
async function xe({ report: r }, n, [s, a], i) {
  let [c, p] = [0, 0];
  for await (let d of n.chunks()) {
    await i(d);
    let l = (c += d[0]?.length ?? 0) / n.sampleRate;
    l < p + 2 || r(s + (a - s) * Math.min(1, (p = l) / n.seconds));
  }
  return c / n.sampleRate;
}

// js/model/note-names.ts
var ms = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
function bt(r) {
  return `${ms[(r % 12 + 12) % 12] ?? ""}${Math.floor(r / 12) - 1}`;
}

// js/learning/single-notes.ts
var ps = 30, ds = 3;
async function Qe(r, { input: n, name: s }, a = ps) {
  try {
    let i = await r.open(n), { sampleRate: c, channelCount: p } = i, d = [], l = a * c;
    for await (let h of i.chunks())
      if (d.push(h.map((w) => w.slice(0, l))), (l -= h[0]?.length ?? 0) <= 0) break;
    return { sampleRate: c, channelCount: p, chunks: d };
  } catch (i) {
    let { code: c, message: p } = re(i, "BAD_AUDIO", "Cannot read it");
    throw new W(c, `${s}: ${p}`);
  }
}
async function hs(r, n) {
  let s = await Qe(r, n, ds), a = new me(r.core, s, {});
  try {
    let i = ({ start: p, end: d, confidence: l }) => l * (d - p);
    return [...s.chunks.flatMap((p) => a.push(p)), ...a.flush()].sort((p, d) => i(d) - i(p));
  } finally {
    a.free();
  }
}
function ys(r, n) {
  let s = r.flatMap(
    ({ pitch: i }, c) => n[c]?.[0] ? [n[c][0].pitch - i] : []
  ), a = (i) => 2 * s.filter((c) => c === i).length > s.length;
  return [12, -12, 24, -24].find(a) ?? 0;
}
async function wt(r, n, s) {
  let a = [];
  for (let d of n)
    r.report(s * a.push(await hs(r, d)) / n.length);
  let i = [], c = ys(n, a);
  if (c !== 0) {
    let d = `${Math.abs(c) === 12 ? "an octave" : "two octaves"} ${c > 0 ? "higher" : "lower"}`;
    i.push(
      `The notes sound ${d} than their names say (C4 is MIDI 60), and were taken as they sound.`
    );
  }
  let p = n.flatMap((d, l) => {
    let [h, w = []] = [d.pitch + c, a[l]], [A] = w;
    if (A && A.confidence > 0.8 && !w.some((x) => x.pitch === h))
      i.push(
        `${d.name} sounds like ${bt(A.pitch)}, not ${bt(h)}, and was left out.`
      );
    else if (h < 21 || h > 108)
      i.push(`${d.name} lies outside the piano's range, and was left out.`);
    else
      return [{ ...d, pitch: h }];
    return [];
  });
  if (p.length === 0)
    throw new W(
      "BAD_AUDIO",
      ["No note is usable.", ...i.slice(0, 3)].join(" ")
    );
  return { notes: p, heard: a.flat(), tuningCents: pr(a.flat()), warnings: i };
}

// js/learning/learn-job.ts
var _t = 0.2;
async function br(r, n) {
  let { notes: s, tuningCents: a, warnings: i } = await wt(r, n.notes, _t), c = s.map((l) => l.pitch), { Trainer: p } = await G(r), d = r.own(new p({ ...n, pitches: c, tuningCents: a }));
  for (let l = 0; ; ) {
    for (let w of s)
      d.add(await Qe(r, w), w.pitch), r.report(_t + (1 - _t) * ++l / (s.length * d.passCount()));
    let h = d.endPass();
    if (h) return { bytes: h, warnings: i, frames: d.columnCount() };
  }
}
async function wr(r, { notes: n, dictionary: s }) {
  let { Calibrator: a } = await G(r), i = r.own(new a({ dictionary: s }));
  for (let [c, p] of n.entries()) {
    let d = await r.open(c);
    i.beginRecording(d, p.sort(Se)), await xe(
      r,
      d,
      [c / n.length, (c + 1) / n.length],
      (l) => {
        i.push(l);
      }
    ), i.endRecording();
  }
  return i.refit();
}
function gs({ notes: r, heard: n }, s) {
  let a = Object.values(Ye).map(
    (p) => n.reduce((d, l) => d + l.families[p], 0)
  ), i = a.indexOf(Math.max(...a)), c = r.map((p) => p.pitch);
  return {
    ...s ?? { program: 0, family: i, voices: i >= Ye.sustained ? 2 : 10 },
    lowestPitch: Math.max(21, Math.min(...c) - 2),
    highestPitch: Math.min(108, Math.max(...c) + 2)
  };
}
async function _r(r, n) {
  let { known: s } = await Ze(r, { names: [] }), { InstrumentTrainer: a } = await G(r), i = r.own(new a(n)), c = [];
  for (let [p, { name: d, notes: l }] of n.instruments.entries()) {
    let w = await wt({ ...r, report: (A) => {
      r.report((p + A) / n.instruments.length);
    } }, l, 1);
    c.push(...w.warnings.map((A) => `${d}: ${A}`)), i.beginInstrument(d, gs(w, s[vt(s, d)]));
    for (let A of w.notes) i.add(await Qe(r, A), A.pitch);
  }
  return { bytes: i.learn(), warnings: c };
}

// js/notes/note-event.ts
function Cr(r, n) {
  let { pitch: s, cents: a, velocity: i, confidence: c } = mr(r);
  return { time: n, pitch: s, cents: a, velocity: i, confidence: c };
}

// js/live/listen-job.ts
var vs = 1 / 30, Ct = class {
  constructor(n, s, a) {
    this.begin = n;
    this.sampleRate = s;
    this.emit = a;
  }
  begin;
  sampleRate;
  emit;
  notes = [];
  droppedSeconds = 0;
  #e;
  /** Frames on the audio clock: of the first block, of this stretch's first, and of the next due. */
  #r = NaN;
  #n = 0;
  #t = 0;
  #o = { peak: 0, frame: 0 };
  #s = /* @__PURE__ */ new Set();
  get duration() {
    return (this.#t - this.#r) / this.sampleRate || 0;
  }
  hear({ frame: n, channels: s }) {
    if (this.#e && n !== this.#t) {
      let i = (n - this.#t) / this.sampleRate;
      this.droppedSeconds += i, this.end(), this.emit({ kind: "drop", time: this.#t / this.sampleRate, seconds: i });
    }
    Number.isNaN(this.#r) && (this.#r = n), this.#e || ([this.#e, this.#n] = [this.begin(), n]), this.#t = n + (s[0]?.length ?? 0);
    let a = this.#e;
    this.#a(a, () => a.push(s)), this.#i(a, s);
  }
  end() {
    let n = this.#e;
    n && (this.#a(n, () => n.flush()), n.free(), this.#e = void 0);
  }
  /** In order of time, so that a repeat's note-off comes before its note-on. */
  #a(n, s) {
    let a = this.#n / this.sampleRate, i = [];
    n.onBegin = (l) => i.push(l);
    let c = s(), p = [
      ...c.map((l) => ({ kind: "off", time: a + l.end, note: l })),
      ...i.map((l) => ({ kind: "on", time: a + l.start, note: l }))
    ].sort((l, h) => l.time - h.time);
    for (let { kind: l, time: h, note: w } of p)
      l === "on" ? this.#s.add(w.pitch) : this.#s.delete(w.pitch), this.emit({ kind: l, ...Cr(w, h) });
    let d = (this.#n - this.#r) / this.sampleRate;
    for (let l of c)
      this.notes.push({ ...Je(l, d), reportedAt: (l.reportedAt ?? 0) + d });
  }
  #i(n, s) {
    for (let i of s)
      for (let c of i) this.#o.peak = Math.max(this.#o.peak, Math.abs(c));
    if (this.#t - this.#o.frame < vs * this.sampleRate) return;
    let a = [...this.#s].sort((i, c) => i - c);
    this.emit({
      kind: "frame",
      time: this.#t / this.sampleRate,
      level: this.#o.peak,
      pitches: a,
      cents: a.map((i) => n.latestCents(i))
    }), this.#o = { peak: 0, frame: this.#t };
  }
};
async function Ar({ core: r, assets: n, deliver: s }, a) {
  let { port: i, sampleRate: c } = a, p = { ...a.settings, liveDecoder: await pe(n.liveDecoder) }, d = () => new me(r, { sampleRate: c, channelCount: 2 }, p), l = d();
  l.push([new Float32Array(c >> 2), new Float32Array(c >> 2)]), l.free();
  let h = new Ct(d, c, (x) => {
    s(x);
  }), w = new Promise((x, T) => {
    i.onmessage = ({ data: C }) => {
      try {
        h.hear(C), i.postMessage(C, [C.buffer]);
      } catch (E) {
        T(re(E, "WORKER_FAILED", "The analysis failed"));
      }
    };
  });
  try {
    await Promise.race([s({ kind: "ready" }), w]);
  } finally {
    i.onmessage = null, i.close(), h.end();
  }
  let A = `${h.droppedSeconds.toFixed(1)} s of audio were dropped, because the analysis fell behind.`;
  return {
    notes: h.notes,
    duration: h.duration,
    warnings: h.droppedSeconds ? [A] : []
  };
}

// js/parts/align-job.ts
async function Pr(r, { score: n, heard: s }) {
  return (await G(r)).alignNotes(n.sort(Se), s.sort(Se));
}

// js/model/keys.ts
var bs = "FCGDAEB";
function ws(r) {
  return {
    step: bs[((r + 1) % 7 + 7) % 7] ?? "C",
    alter: Math.floor((r + 1) / 7)
  };
}
function _s(r, n) {
  let s = 7 * r % 12;
  return s + 12 * Math.round((n - s) / 12);
}
function Cs(r) {
  let { step: n, alter: s } = ws(r);
  return n + (s > 0 ? "#" : "b").repeat(Math.abs(s));
}
function $r({ fifths: r, minor: n }) {
  return `${Cs(r + (n ? 3 : 0))} ${n ? "minor" : "major"}`;
}
function Er(r, n) {
  return { fifths: _s(r + (n ? 3 : 0), n ? -0.4 : 0.4), minor: n };
}

// js/rhythm/rhythm-job.ts
function Sr({ core: r }, n) {
  let { beats: s, downbeats: a, signatures: i, keys: c, swing: p, pedal: d } = r.findRhythm(n);
  return {
    beats: Array.from(s),
    downbeats: Array.from(a),
    timeSignatures: i.map(({ time: l, value: h }) => ({
      time: l,
      value: `${h.count}/${h.unit}`
    })),
    keys: c.map(({ time: l, value: h }) => ({
      time: l,
      value: $r(Er(h.tonic, h.minor))
    })),
    swing: p,
    pedal: d.map(({ start: l, end: h }) => ({ start: ue(l), end: ue(h) }))
  };
}

// js/parts/load-songs.ts
var Fe = /* @__PURE__ */ Ee(async (r) => {
  let [n, s] = await Promise.all([G(r), pe(r.assets.songs)]);
  return new n.Songs(s);
});

// js/parts/parts-job.ts
async function xr(r, n) {
  let s = (await Fe(r)).findParts(n);
  return r.report(1), s;
}
async function Fr(r, { given: n, heard: s }) {
  return (await G(r)).mergeNotes(n, s);
}

// js/parts/stems-job.ts
var Tr = 8192;
async function Nr(r, n) {
  let [s, a, i] = await Promise.all([
    G(r),
    Fe(r),
    r.open(0)
  ]), { sampleRate: c, channelCount: p } = i, { zero: d, from: l, to: h, sourceCount: w, memory: A } = n, x = r.own(
    new s.Separator({ ...n, sampleRate: c, channelCount: p, songs: a })
  ), T = new Float32Array(A).fill(0), C = Array.from(
    { length: (w + 1) * p },
    (I, P) => T.subarray(P * (h - l), (P + 1) * (h - l))
  ), E = d, D = (I) => {
    let P = Math.max(0, l - E);
    I.forEach((L, O) => {
      C[O]?.set(L.subarray(P, h - E), E + P - l);
    }), E += I[0]?.length ?? 0;
  };
  for await (let I of i.chunks(d)) {
    for (let P = 0; P < (I[0]?.length ?? 0) && E < h; P += Tr)
      D(
        x.push(I.map((L) => L.subarray(P, P + Tr)))
      );
    if (E >= h) break;
  }
  return E < h && D(x.flush()), r.report(1), r.handOver([A]), C;
}

// js/parts/survey-job.ts
async function Rr(r, n) {
  let [s, a, i] = await Promise.all([
    G(r),
    Fe(r),
    r.open(0)
  ]), { sampleRate: c, channelCount: p } = i, { zero: d, warmUpSeconds: l, until: h } = n, w = r.own(
    new s.Surveyor({ ...n, sampleRate: c, channelCount: p, songs: a })
  ), A = -l;
  for await (let x of i.chunks((d - l) * c)) {
    if (w.push(x), A += (x[0]?.length ?? 0) / c, A > h) break;
    r.report(Math.max(0, Math.min(1, A / Math.min(h, i.seconds - d))));
  }
  return w.flush();
}

// js/posters/pet-job.ts
async function Or(r, n) {
  let s = await r.open(0), { sampleRate: a, channelCount: i } = s, { PetTranscriber: c } = await G(r), p = r.own(new c({ ...n, sampleRate: a, channelCount: i })), d = await xe(r, s, [0, 1], (w) => {
    p.push(w);
  }), l = p.flush(), h = n.joint ? n.sources.map((w, A) => p.joint(A)) : void 0;
  return { notes: l, duration: d, warnings: [...s.warnings], joint: h };
}

// js/runtime/decode-job.ts
async function Mr({ open: r, deliver: n }, { input: s, from: a }) {
  let i = await r(s), c = Math.ceil(0.5 * i.sampleRate), p = Array.from({ length: i.channelCount }, () => new Float32Array(c)), d = 0;
  for await (let l of i.chunks(a))
    for (let h = 0, w = l[0]?.length ?? 0; h < w; ) {
      let A = Math.min(w - h, c - d);
      if (l.forEach(
        (x, T) => p[T]?.set(x.subarray(h, h + A), d)
      ), [h, d] = [h + A, (d + A) % c], d === 0 && !await n(p)) return;
    }
  d > 0 && await n(p.map((l) => l.slice(0, d)));
}

// js/runtime/probe-job.ts
var kr = 12;
async function Ir({ core: r, open: n }, s) {
  let { sampleRate: a, channelCount: i, seconds: c, survey: p } = await n(s);
  if (r.checkFormat({ sampleRate: a, channelCount: i }), c > kr * 3600) {
    let d = `The audio is ${(c / 3600).toFixed(1)} hours long; the limit is ${kr} hours.`;
    throw new W("BAD_AUDIO", d);
  }
  return { sampleRate: a, channelCount: i, seconds: c, survey: p };
}

// js/score/chords-job.ts
function Dr({ core: r }, n) {
  return r.findChordsAndStrings(n);
}

// js/notes/spectrogram-job.ts
async function Ur(r, n) {
  let s = await r.open(n), a = r.own(new r.core.Spectrogram(s));
  return await xe(r, s, [0, 1], (i) => {
    a.push(i);
  }), a.flush();
}

// js/worker/jobs.ts
var jr = {
  probe: Ir,
  decode: Mr,
  findNotes: yr,
  findLineUp: Ze,
  alignNotes: Pr,
  mergeNotes: Fr,
  surveyPassage: Rr,
  findParts: xr,
  separateBlock: Nr,
  runPet: Or,
  train: br,
  calibrate: wr,
  trainInstruments: _r,
  listen: Ar,
  findRhythm: Sr,
  findChordsAndStrings: Dr,
  spectrogram: Ur
};

// js/worker/serve.ts
var Lr = [];
async function As({ name: r, request: n, shapes: s, assets: a }, i) {
  let c = [], p = await sr(i.compileCore), d = {
    core: p,
    assets: a,
    open(l) {
      let h = s[l] ?? { kind: "file", length: 0 };
      return nr({ shape: h, read: (A, x) => i.read(l, A, x) }, a, p.Resampler);
    },
    report: i.report,
    deliver: i.deliver,
    handOver: (l) => Lr.push(...l),
    own(l) {
      return c.push(l), l;
    }
  };
  try {
    return await jr[r](d, n);
  } finally {
    for (let l of c) l.delete();
  }
}
function Br(r) {
  let s = qt({
    async run(a) {
      try {
        return { result: await As(a, s) };
      } catch (i) {
        let { code: c, message: p } = re(i, "WORKER_FAILED", "The analysis failed");
        return { code: c, message: p };
      }
    }
  }, {
    ...r,
    post: (a) => r.post(a, Lr.splice(0)),
    timeout: -1,
    eventNames: ["report"]
  });
}

// js/worker/browser.ts
Br({
  post: (r, n) => {
    self.postMessage(r, { transfer: n });
  },
  on: (r) => {
    self.onmessage = (n) => {
      r(n.data);
    };
  }
});
