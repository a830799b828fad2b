// js/platform/download.ts
function yn(e) {
  return { size: e.size, read: (t, r) => e.slice(t, r).arrayBuffer() };
}
async function Fo(e, t) {
  let r = await fetch(e, { signal: t });
  if (!r.ok) throw new Error(`the server answered ${r.status}`);
  return yn(await r.blob());
}

// js/platform/browser.ts
var oc = 44100;
function sc() {
  let e = new URL(new URL("./worker.js", import.meta.url).href, location.href);
  if (e.origin === location.origin) return e.href;
  let t = `import ${JSON.stringify(e.href)};`;
  return URL.createObjectURL(new Blob([t], { type: "text/javascript" }));
}
var ee = {
  coreCount: () => navigator.hardwareConcurrency,
  startThread() {
    let e = new Worker(sc(), { type: "module", name: "eigennote" });
    return {
      post: e.postMessage.bind(e),
      listen(t, r) {
        e.onmessage = (n) => {
          t(n.data);
        }, e.onerror = (n) => {
          r(n.message || "its script could not be loaded");
        };
      },
      holdProcess: () => {
      },
      stop: e.terminate.bind(e)
    };
  },
  open: Fo,
  readNow(e) {
    let t = new XMLHttpRequest();
    if (t.open("GET", e, !1), t.overrideMimeType("text/plain; charset=x-user-defined"), t.send(), t.status !== 200) throw new Error(`the server answered ${t.status}`);
    let r = t.responseText;
    return new Uint8Array(r.length).map((n, s) => r.charCodeAt(s));
  },
  decode: async (e) => new OfflineAudioContext(1, 1, oc).decodeAudioData(e)
};

// js/platform/assets.ts
function Ke() {
  return {
    core: new URL("./core.wasm", import.meta.url).href,
    extras: new URL("./extras.wasm", import.meta.url).href,
    extrasGlue: new URL("./extras.js", import.meta.url).href,
    songs: new URL("./songs.bin", import.meta.url).href,
    eigeninstruments: new URL("./eigeninstruments.bin", import.meta.url).href,
    liveDecoder: new URL("./live.bin", import.meta.url).href,
    reader: new URL("./codecs/reader.js", import.meta.url).href,
    containers: new URL("./codecs/containers.js", import.meta.url).href,
    mp3: new URL("./codecs/mp3.js", import.meta.url).href,
    flac: new URL("./codecs/flac.js", import.meta.url).href,
    vorbis: new URL("./codecs/vorbis.js", import.meta.url).href,
    aac: new URL("./codecs/aac.js", import.meta.url).href,
    opus: new URL("./codecs/opus.js", import.meta.url).href
  };
}

// js/audio/file-bytes.ts
async function cr(e, t, r) {
  let [n = new ArrayBuffer(0)] = await e.read(t, r);
  return new Uint8Array(n);
}

// js/support/errors.ts
var ic = [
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
], _ = class extends Error {
  constructor(r, n, s) {
    super(n, s);
    this.code = r;
  }
  code;
  name = "EigennoteError";
};
function ft(e) {
  return String(e?.message ?? e);
}
function ne(e, t, r) {
  if (e instanceof _) return e;
  let n = ic.find((s) => s === e?.code);
  return n ? new _(n, ft(e)) : new _(t, `${r}: ${ft(e)}`, { cause: e });
}
function qe(e, t) {
  return (r) => {
    throw ne(r, e, t);
  };
}

// node_modules/fastest-levenshtein/esm/mod.js
var Le = new Uint32Array(65536), ac = (e, t) => {
  let r = e.length, n = t.length, s = 1 << r - 1, i = -1, o = 0, a = r, m = r;
  for (; m--; )
    Le[e.charCodeAt(m)] |= 1 << m;
  for (m = 0; m < n; m++) {
    let f = Le[t.charCodeAt(m)], p = f | o;
    f |= (f & i) + i ^ i, o |= ~(f | i), i &= f, o & s && a++, i & s && a--, o = o << 1 | 1, i = i << 1 | ~(p | o), o &= p;
  }
  for (m = r; m--; )
    Le[e.charCodeAt(m)] = 0;
  return a;
}, cc = (e, t) => {
  let r = t.length, n = e.length, s = [], i = [], o = Math.ceil(r / 32), a = Math.ceil(n / 32);
  for (let y = 0; y < o; y++)
    i[y] = -1, s[y] = 0;
  let m = 0;
  for (; m < a - 1; m++) {
    let y = 0, T = -1, w = m * 32, k = Math.min(32, n) + w;
    for (let N = w; N < k; N++)
      Le[e.charCodeAt(N)] |= 1 << N;
    for (let N = 0; N < r; N++) {
      let C = Le[t.charCodeAt(N)], I = i[N / 32 | 0] >>> N & 1, P = s[N / 32 | 0] >>> N & 1, U = C | y, L = ((C | P) & T) + T ^ T | C | P, R = y | ~(L | T), B = T & L;
      R >>> 31 ^ I && (i[N / 32 | 0] ^= 1 << N), B >>> 31 ^ P && (s[N / 32 | 0] ^= 1 << N), R = R << 1 | I, B = B << 1 | P, T = B | ~(U | R), y = R & U;
    }
    for (let N = w; N < k; N++)
      Le[e.charCodeAt(N)] = 0;
  }
  let f = 0, p = -1, l = m * 32, h = Math.min(32, n - l) + l;
  for (let y = l; y < h; y++)
    Le[e.charCodeAt(y)] |= 1 << y;
  let b = n;
  for (let y = 0; y < r; y++) {
    let T = Le[t.charCodeAt(y)], w = i[y / 32 | 0] >>> y & 1, k = s[y / 32 | 0] >>> y & 1, N = T | f, C = ((T | k) & p) + p ^ p | T | k, I = f | ~(C | p), P = p & C;
    b += I >>> n - 1 & 1, b -= P >>> n - 1 & 1, I >>> 31 ^ w && (i[y / 32 | 0] ^= 1 << y), P >>> 31 ^ k && (s[y / 32 | 0] ^= 1 << y), I = I << 1 | w, P = P << 1 | k, p = P | ~(N | I), f = I & N;
  }
  for (let y = l; y < h; y++)
    Le[e.charCodeAt(y)] = 0;
  return b;
}, bn = (e, t) => {
  if (e.length < t.length) {
    let r = t;
    t = e, e = r;
  }
  return t.length === 0 ? e.length : e.length <= 32 ? ac(e, t) : cc(e, t);
}, Ro = (e, t) => {
  let r = 1 / 0, n = 0;
  for (let s = 0; s < t.length; s++) {
    let i = bn(e, t[s]);
    i < r && (r = i, n = s);
  }
  return t[n];
};

// js/support/options.ts
var ye = ["a function", (e) => typeof e == "function"], ur = [
  "an AbortSignal",
  (e) => typeof e?.aborted == "boolean"
];
function G(e, t) {
  return [
    `a whole number from ${e} to ${t}`,
    (r) => Number.isInteger(r) && Number(r) >= e && Number(r) <= t
  ];
}
var Ut = /* @__PURE__ */ G(0, 2 ** 32 - 1), oe = ["true or false", (e) => typeof e == "boolean"], Be = ["a string", (e) => typeof e == "string"], Ee = [
  "bytes, a Blob, a URL or a path",
  (e) => typeof e == "string" || ["byteLength", "size", "href", "bytes"].some((t) => t in Object(e))
];
function ae(e, t) {
  return [
    `a number from ${e} to ${t}`,
    (r) => typeof r == "number" && r >= e && r <= t
  ];
}
function Me(e) {
  return [`one of ${e.join(", ")}`, (t) => e.includes(t)];
}
function Y(e) {
  return typeof e == "string" ? JSON.stringify(e) : typeof e != "object" || e === null ? String(e) : `a value of type ${Object.prototype.toString.call(e).slice(8, -1)}`;
}
function j(e, t) {
  let r = e;
  if (typeof r != "object" || r === null || Array.isArray(r))
    throw new _("BAD_OPTION", `The options must be an object, not ${Y(r)}.`);
  let n = Object.keys(t);
  for (let [s, i] of Object.entries(r)) {
    if (!n.includes(s)) {
      let m = Ro(s, n), f = bn(s, m) <= 3 ? `Did you mean "${m}"?` : `The options are ${n.join(", ")}.`;
      throw new _("BAD_OPTION", `Unknown option "${s}". ${f}`);
    }
    let [o, a] = t[s];
    if (i !== void 0 && !a(i))
      throw new _("BAD_OPTION", `"${s}" must be ${o}, not ${Y(i)}.`);
  }
}

// js/audio/samples.ts
function Te(e, t) {
  return Object.prototype.toString.call(t) === `[object ${e}]`;
}
function pt(e) {
  let r = Array.isArray(e) && typeof e[0] != "number" ? e : [e], n = r.findIndex((i) => !Te("Float32Array", i));
  if (n >= 0 || r.length === 0)
    throw new _(
      "BAD_AUDIO",
      `Samples must be a Float32Array or one for each channel, not ${Y(r[n] ?? e)}.`
    );
  let s = r.map((i) => i.length);
  if (new Set(s).size > 1)
    throw new _("BAD_AUDIO", `The channels differ in length: ${s.join(", ")}.`);
  return r;
}
function dt(e) {
  if (e === (Number(e) | 0)) return;
  let t = `"sampleRate" must be a whole number of Hz, not ${Y(e)}.`;
  throw new _("BAD_AUDIO", t);
}
function mr(e) {
  return { samples: Array.from(
    { length: e.numberOfChannels },
    (r, n) => e.getChannelData(n)
  ), sampleRate: e.sampleRate };
}

// js/audio/input.ts
function Lo(e) {
  return qe("UNREADABLE_FILE", `Cannot read ${e}`);
}
function Uo({ size: e, read: t }, r = "the file") {
  return {
    shape: { kind: "file", length: e },
    read: async (n, s) => [await t(n, s).catch(Lo(r))]
  };
}
function $o(e) {
  return {
    shape: { kind: "file", length: e.length },
    // A Node Buffer's slice is a view, not a copy.
    read: (t, r) => Promise.resolve([new Uint8Array(e.subarray(t, r)).buffer])
  };
}
function lr({ samples: e, sampleRate: t }) {
  let r = pt(e);
  return dt(t), {
    shape: { kind: "samples", length: r[0]?.length ?? 0, sampleRate: t, channelCount: r.length },
    read: (s, i) => Promise.resolve(r.map((o) => o.slice(s, i).buffer))
  };
}
async function fr(e, t) {
  if (typeof e == "string" || e instanceof URL) {
    let r = String(e).slice(0, 200);
    return Uo(await ee.open(e, t).catch(Lo(r)), r);
  }
  if (Te("Blob", e) || Te("File", e)) return Uo(yn(e));
  if (Te("Uint8Array", e)) return $o(e);
  if (Te("ArrayBuffer", e)) return $o(new Uint8Array(e));
  if (Object(e) === e) {
    if ("getChannelData" in e) return lr(mr(e));
    if ("samples" in e) return lr(e);
  }
  throw new _(
    "BAD_AUDIO",
    `The audio must be a File, Blob, URL, path, ArrayBuffer, Uint8Array, AudioBuffer or { samples, sampleRate }, not ${Y(e)}.`
  );
}

// node_modules/yocto-queue/index.js
var gn = class {
  value;
  next;
  constructor(t) {
    this.value = t;
  }
}, $t = class {
  #e;
  #t;
  #r;
  constructor() {
    this.clear();
  }
  enqueue(t) {
    let r = new gn(t);
    this.#e ? (this.#t.next = r, this.#t = r) : (this.#e = r, this.#t = r), this.#r++;
  }
  dequeue() {
    let t = this.#e;
    if (t)
      return this.#e = this.#e.next, this.#r--, this.#e || (this.#t = void 0), t.value;
  }
  peek() {
    if (this.#e)
      return this.#e.value;
  }
  clear() {
    this.#e = void 0, this.#t = void 0, this.#r = 0;
  }
  get size() {
    return this.#r;
  }
  *[Symbol.iterator]() {
    let t = this.#e;
    for (; t; )
      yield t.value, t = t.next;
  }
  *drain() {
    for (; this.#e; )
      yield this.dequeue();
  }
};

// node_modules/p-limit/index.js
function Xe(e) {
  let t = !1;
  if (typeof e == "object" && ({ concurrency: e, rejectOnClear: t = !1 } = e), Bo(e), typeof t != "boolean")
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  let r = new $t(), n = 0, s = () => {
    n < e && r.size > 0 && (n++, r.dequeue().run());
  }, i = () => {
    n--, s();
  }, o = async (f, p, l) => {
    let h = (async () => f(...l))();
    p(h);
    try {
      await h;
    } catch {
    }
    i();
  }, a = (f, p, l, h) => {
    let b = { reject: l };
    new Promise((y) => {
      b.run = y, r.enqueue(b);
    }).then(o.bind(void 0, f, p, h)), n < e && s();
  }, m = (f, ...p) => new Promise((l, h) => {
    a(f, l, h, p);
  });
  return Object.defineProperties(m, {
    activeCount: {
      get: () => n
    },
    pendingCount: {
      get: () => r.size
    },
    clearQueue: {
      value() {
        if (!t) {
          r.clear();
          return;
        }
        let f = AbortSignal.abort().reason;
        for (; r.size > 0; )
          r.dequeue().reject(f);
      }
    },
    concurrency: {
      get: () => e,
      set(f) {
        Bo(f), e = f, queueMicrotask(() => {
          for (; n < e && r.size > 0; )
            s();
        });
      }
    },
    map: {
      async value(f, p) {
        let l = [];
        try {
          Array.from(f, (h, b) => {
            let y = m(p, h, b);
            return l.push(y), y;
          });
        } catch (h) {
          for (let b of l)
            b.catch(() => {
            });
          throw h;
        }
        return Promise.all(l);
      }
    }
  }), m;
}
function Bo(e) {
  if (!((Number.isInteger(e) || e === Number.POSITIVE_INFINITY) && e > 0))
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
}

// node_modules/birpc/dist/index.mjs
function uc() {
  let e, t;
  return {
    promise: new Promise((r, n) => {
      e = r, t = n;
    }),
    resolve: e,
    reject: t
  };
}
var mc = Math.random.bind(Math), lc = "useandom-26T198340PX75pxJACKVERYMINDBUSHWOLF_GQZbfghjklqvwyzrict";
function fc(e = 21) {
  let t = "", r = e;
  for (; r--; ) t += lc[mc() * 64 | 0];
  return t;
}
var pc = 6e4, jo = (e) => e, dc = jo, { clearTimeout: Do, setTimeout: hc } = globalThis;
function Wo(e, t) {
  let { post: r, on: n, off: s = () => {
  }, eventNames: i = [], serialize: o = jo, deserialize: a = dc, resolver: m, bind: f = "rpc", timeout: p = pc, proxify: l = !0 } = t, h = !1, b = /* @__PURE__ */ new Map(), y, T;
  async function w(P, U, L, R) {
    if (h) throw new Error(`[birpc] rpc is closed, cannot call "${P}"`);
    let B = {
      m: P,
      a: U,
      t: "q"
    };
    R && (B.o = !0);
    let me = async (tt) => r(o(tt));
    if (L) {
      await me(B);
      return;
    }
    if (y) try {
      await y;
    } finally {
      y = void 0;
    }
    let { promise: H, resolve: K, reject: ue } = uc(), re = fc();
    B.i = re;
    let et;
    async function Jt(tt = B) {
      return p >= 0 && (et = hc(() => {
        try {
          if (t.onTimeoutError?.call(T, P, U) !== !0) throw new Error(`[birpc] timeout on calling "${P}"`);
        } catch (rt) {
          ue(rt);
        }
        b.delete(re);
      }, p), typeof et == "object" && (et = et.unref?.())), b.set(re, {
        resolve: K,
        reject: ue,
        timeoutId: et,
        method: P
      }), await me(tt), H;
    }
    try {
      t.onRequest ? await t.onRequest.call(T, B, Jt, K) : await Jt();
    } catch (tt) {
      if (t.onGeneralError?.call(T, tt) !== !0) throw tt;
      return;
    } finally {
      Do(et), b.delete(re);
    }
    return H;
  }
  let k = {
    $call: (P, ...U) => w(P, U, !1),
    $callOptional: (P, ...U) => w(P, U, !1, !0),
    $callEvent: (P, ...U) => w(P, U, !0),
    $callRaw: (P) => w(P.method, P.args, P.event, P.optional),
    $rejectPendingCalls: C,
    get $closed() {
      return h;
    },
    get $meta() {
      return t.meta;
    },
    $close: N,
    $functions: e
  };
  l ? T = new Proxy({}, { get(P, U) {
    if (Object.hasOwn(k, U)) return k[U];
    if (U === "then" && !i.includes("then") && !("then" in e)) return;
    let L = (...B) => w(U, B, !0);
    if (i.includes(U))
      return L.asEvent = L, L;
    let R = (...B) => w(U, B, !1);
    return R.asEvent = L, R;
  } }) : T = k;
  function N(P) {
    h = !0, b.forEach(({ reject: U, method: L }) => {
      let R = /* @__PURE__ */ new Error(`[birpc] rpc is closed, cannot call "${L}"`);
      if (P)
        return P.cause ??= R, U(P);
      U(R);
    }), b.clear(), s(I);
  }
  function C(P) {
    let U = Array.from(b.values()).map(({ method: L, reject: R }) => P ? P({
      method: L,
      reject: R
    }) : R(/* @__PURE__ */ new Error(`[birpc]: rejected pending call "${L}".`)));
    return b.clear(), U;
  }
  async function I(P, ...U) {
    let L;
    try {
      L = a(P);
    } catch (R) {
      if (t.onGeneralError?.call(T, R) !== !0) throw R;
      return;
    }
    if (L.t === "q") {
      let { m: R, a: B, o: me } = L, H, K, ue = await (m ? m.call(T, R, e[R]) : e[R]);
      if (me && (ue ||= () => {
      }), !ue) K = /* @__PURE__ */ new Error(`[birpc] function "${R}" not found`);
      else try {
        H = await ue.apply(f === "rpc" ? T : e, B);
      } catch (re) {
        K = re;
      }
      if (L.i) {
        if (K && t.onFunctionError && t.onFunctionError.call(T, K, R, B) === !0)
          return;
        if (!K) try {
          await r(o({
            t: "s",
            i: L.i,
            r: H
          }), ...U);
          return;
        } catch (re) {
          if (K = re, t.onGeneralError?.call(T, re, R, B) !== !0) throw re;
        }
        try {
          await r(o({
            t: "s",
            i: L.i,
            e: K
          }), ...U);
        } catch (re) {
          if (t.onGeneralError?.call(T, re, R, B) !== !0) throw re;
        }
      }
    } else {
      let { i: R, r: B, e: me } = L, H = b.get(R);
      H && (Do(H.timeoutId), me ? H.reject(me) : H.resolve(B)), b.delete(R);
    }
  }
  return y = n(I), T;
}

// js/platform/fetch-asset.ts
async function pr(e) {
  try {
    let { size: t, read: r } = await ee.open(e);
    return new Uint8Array(await r(0, t));
  } catch (t) {
    throw ne(t, "LOAD_FAILED", `Cannot load ${e}`);
  }
}

// js/support/remembered.ts
function dr(e) {
  let t;
  return (...r) => t ??= e(...r).catch((n) => {
    throw t = void 0, n;
  });
}

// js/runtime/compile-core.ts
var hr = /* @__PURE__ */ dr(async () => {
  let e = Ke().core;
  return WebAssembly.compile(await pr(e)).catch((t) => {
    throw t instanceof WebAssembly.CompileError ? new _(
      "UNSUPPORTED_PLATFORM",
      `Cannot compile ${e}. It needs WebAssembly with SIMD and exceptions (Chrome 95, Firefox 114, Safari 16.4, Node 26), and 'wasm-unsafe-eval' in any content security policy: ${t.message}`
    ) : ne(t, "LOAD_FAILED", `Cannot load ${e}`);
  });
});

// js/runtime/job-worker.ts
var yc = ["WORKER_FAILED", "OUT_OF_MEMORY", "LOAD_FAILED"], ht = class {
  #e = ee.startThread();
  #t;
  #r = {};
  #n = [];
  /** Answers to `read`. They are copies already, so they are moved rather than copied again. */
  #o = /* @__PURE__ */ new WeakSet();
  constructor() {
    let t = (s) => async (...i) => {
      try {
        return await Reflect.apply(this.#r[s] ?? (() => []), void 0, i);
      } catch (o) {
        this.stop(o);
      }
    }, n = {
      read: async (...s) => {
        let i = await t("read")(...s) ?? [];
        return this.#o.add(i), i;
      },
      compileCore: t("compileCore"),
      report: t("report"),
      deliver: t("deliver")
    };
    this.#t = Wo(n, {
      timeout: -1,
      post: (s) => {
        let i = Object.values(s).find((o) => this.#o.has(o));
        this.#e.post(s, i ?? this.#n.splice(0));
      },
      on: (s) => {
        this.#e.listen(s, (i) => {
          this.stop(ne(i, "WORKER_FAILED", "The worker stopped"));
        });
      }
    });
  }
  get alive() {
    return !this.#t.$closed;
  }
  async run(t, r, n = []) {
    [this.#r, this.#n] = [{ ...r, compileCore: hr }, n], this.#e.holdProcess(!0);
    let s = await this.#t.run(t);
    if (this.#e.holdProcess(!1), this.#r = {}, "result" in s) return s.result;
    throw yc.includes(s.code) && this.stop(), new _(s.code, s.message);
  }
  /** The job at hand fails with `reason`. */
  stop(t) {
    this.#t.$rejectPendingCalls(({ reject: r }) => {
      r(t);
    }), this.#t.$close(), this.#e.stop();
  }
};

// js/runtime/pool.ts
var bc = 100, yr = [], gc;
function vc(e) {
  let t = !1, r = setTimeout(() => {
    t = !0, e.concurrency++;
  }, bc);
  return () => {
    clearTimeout(r), t && e.concurrency--, t = !1;
  };
}
function Go(e, t, r, { needsRoom: n, retires: s = n, skipsQueue: i, transfer: o } = {}) {
  return new Promise((a, m) => {
    let f, p = () => {
      m(r.reason), f?.stop();
    };
    r.throwIfAborted(), r.addEventListener("abort", p);
    let l = i ? Xe(1) : gc ??= Xe(ee.coreCount()), h, b = async (y) => {
      h = vc(l);
      let T = await t.deliver?.(y);
      return h(), T;
    };
    l(async () => {
      if (!r.aborted)
        try {
          if (n) for (let y of yr.splice(0)) y.stop();
          do
            f = yr.pop() ?? new ht();
          while (!f.alive);
          return await f.run(e, { ...t, deliver: b }, o);
        } finally {
          h?.(), r.removeEventListener("abort", p), (s || yr.length >= ee.coreCount()) && f?.stop(), f?.alive && yr.push(f);
        }
    }).then(a, m);
  });
}

// js/runtime/call.ts
var xe = { onProgress: ye, signal: ur }, J = class e {
  constructor(t) {
    this.options = t;
  }
  options;
  #e = [];
  #t = new AbortController();
  /** What the user's async callbacks are still doing. */
  #r = /* @__PURE__ */ new Set();
  #n = 0;
  static async perform(t, r) {
    let { signal: n, onProgress: s } = t, i = new e(t), o = () => {
      i.#t.abort(
        new _("CANCELLED", "The call was cancelled.", { cause: n?.reason })
      );
    };
    n?.aborted && o(), n?.addEventListener("abort", o);
    try {
      let a = await r(i);
      return await i.unlessEnded(Promise.all(i.#r)), i.notify(s, 1), await i.unlessEnded(Promise.all(i.#r)), a;
    } catch (a) {
      throw i.#t.abort(a), i.#t.signal.reason;
    } finally {
      n?.removeEventListener("abort", o);
    }
  }
  /** Calls one of the user's callbacks. The work does not wait for it, but fails if it rejects. */
  notify(t, r) {
    let n = t?.(r);
    if (n === void 0) return;
    let s = Promise.resolve(n).then(
      () => this.#r.delete(s),
      (i) => {
        this.#t.abort(i);
      }
    );
    this.#r.add(s);
  }
  /** Waits for the user's own work, but fails as soon as the call is cancelled. */
  async unlessEnded(t) {
    let { signal: r } = this.#t, n = () => {
    };
    try {
      await new Promise((s, i) => {
        n = () => {
          s(void 0);
        }, t.then(s, i), r.aborted && n(), r.addEventListener("abort", n);
      });
    } finally {
      r.removeEventListener("abort", n);
    }
    r.throwIfAborted();
  }
  /** Adds an input that another call has opened, and returns its number. */
  addInput(t) {
    return this.#e.push(t) - 1;
  }
  getInput(t) {
    return this.#e[t];
  }
  /** Adds audio for jobs to read, and returns its number, its format and its length. */
  async addAudio(t, r) {
    let n = await fr(t, this.#t.signal), s = this.addInput(n);
    try {
      let { survey: i, ...o } = await this.run("probe", s, r);
      return n.shape.kind === "file" && (n.shape.survey = i), { ...o, input: s };
    } catch (i) {
      if (!(i instanceof _ && i.code === "UNSUPPORTED_FORMAT") || !ee.decode) throw i;
      let { buffer: a } = await cr(n, 0, n.shape.length);
      return this.#e[s] = lr(
        mr(await ee.decode(a).catch(() => Promise.reject(i)))
      ), { ...await this.run("probe", s, r), input: s };
    }
  }
  run(t, r, { share: n = 0, onNotes: s, deliver: i, ...o } = {}) {
    let a = 0, m = {
      deliver: i,
      read: async (p, l, h) => await this.#e[p]?.read(l, h) ?? [],
      report: (p, l = []) => {
        l.length > 0 && s?.(l), this.#n += n * (p - a), a = p, this.notify(this.options.onProgress, Math.min(0.99, this.#n));
      }
    }, f = this.#e.map(({ shape: p }) => p);
    return Go(
      { name: t, request: r, shapes: f, assets: Ke() },
      m,
      this.#t.signal,
      o
    );
  }
};

// js/decode-audio.ts
var Ho = { skipsQueue: !0 };
async function* Sc(e, t, r, n) {
  let { readable: s, writable: i } = new TransformStream(), [o, a] = [s.getReader(), i.getWriter()], m = (l) => a.write(l).then(
    () => !0,
    () => !1
  ), f = J.perform(
    n,
    (l) => l.run("decode", { input: l.addInput(e), from: r }, { ...Ho, deliver: m })
  ), p = () => {
  };
  f.finally(() => {
    a.close().catch(p);
  }).catch(p);
  try {
    for (let l = r; ; ) {
      let { value: h } = await o.read();
      if (!h || n.signal?.aborted) break;
      let b = { samples: h, sampleRate: t, offset: l };
      l += h[0]?.length ?? 0, yield b;
    }
  } finally {
    await o.cancel();
  }
  await f;
}
async function wc(e, t = {}) {
  return j(t, { signal: ur }), J.perform(t, async (r) => {
    let { input: n, sampleRate: s, channelCount: i, seconds: o } = await r.addAudio(e, Ho), a = r.getInput(n);
    return {
      sampleRate: s,
      channelCount: i,
      duration: o,
      chunks(m = 0) {
        if (!Number.isFinite(m) || m < 0) {
          let f = `The time to start from must be 0 or more seconds, not ${Y(m)}.`;
          throw new _("BAD_OPTION", f);
        }
        return Sc(a, s, Math.round(m * s), t);
      }
    };
  });
}

// js/model/keys.ts
var Vo = "FCGDAEB", Ac = /^([a-g])\s*(#|♯|b|♭|-?\s?sharp|-?\s?flat)?\s*(major|maj|minor|min|m)?$/i, Lt = { fifths: 0, minor: !1 };
function yt(e) {
  return {
    step: Vo[((e + 1) % 7 + 7) % 7] ?? "C",
    alter: Math.floor((e + 1) / 7)
  };
}
function br(e, t) {
  let r = 7 * e % 12;
  return r + 12 * Math.round((t - r) / 12);
}
function Bt(e) {
  let { step: t, alter: r } = yt(e);
  return t + (r > 0 ? "#" : "b").repeat(Math.abs(r));
}
function be({ fifths: e, minor: t }) {
  return `${Bt(e + (t ? 3 : 0))} ${t ? "minor" : "major"}`;
}
function gr(e) {
  let [, t, r = "", n = ""] = Ac.exec(String(e).trim()) ?? [];
  if (typeof e != "string" || !t) return;
  let s = n === "m" || /^min/i.test(n), i = r === "" ? 0 : /#|♯|sharp/i.test(r) ? 1 : -1, o = Vo.indexOf(t.toUpperCase()) - 1 + 7 * i - (s ? 3 : 0);
  return { fifths: Math.abs(o) > 7 ? o - 12 * Math.sign(o) : o, minor: s };
}
var st = ['a key such as "G major" or "F# minor"', (e) => !!gr(e)];

// js/support/statistics.ts
function vr(e, t) {
  return Float64Array.from(e).sort()[Math.floor(t * e.length)] ?? 0;
}
function Je(e) {
  return vr(e, 0.5);
}
function bt(e) {
  let t = /* @__PURE__ */ new Map();
  for (let r of e) t.set(r, (t.get(r) ?? 0) + 1);
  return [...t].sort(([, r], [, n]) => n - r)[0]?.[0];
}
function Z(e, t) {
  let [r, n] = [0, e.length - 1];
  for (; r < n; ) {
    let s = r + n + 1 >> 1;
    (e[s] ?? 0) <= t ? r = s : n = s - 1;
  }
  return r;
}

// js/model/notes.ts
function pe(e, t) {
  return e.start - t.start || e.pitch - t.pitch;
}
function ce(e) {
  return Math.round(e * 1e4) / 1e4;
}
function Oe(e, t) {
  let r = Array.from({ length: t }, () => []);
  for (let n of e) r[n.source]?.push(n);
  return r;
}

// js/model/sources.ts
var Sr = ["melody", "bass", "harmony", "drums"], wr = [
  "piano",
  "plucked",
  "sustained",
  "sung",
  "drums",
  "mixed"
], Dt = { name: "music", program: 0 }, Ec = [
  [0, 5, "piano"],
  [6, 15, "plucked"],
  [24, 39, "plucked"],
  [45, 47, "plucked"],
  [52, 54, "sung"],
  [104, 108, "plucked"],
  [112, 119, "plucked"]
], Tc = 1.4, xc = 48;
function vn(e) {
  return Ec.find(([r, n]) => e >= r && e <= n)?.[2] ?? "sustained";
}
function Oc(e) {
  let [t, r, n] = [0, 0, 0];
  for (let { start: s, end: i } of [...e].sort(pe))
    t += i - s, r += Math.max(0, i - Math.max(s, n)), n = Math.max(n, i);
  return t >= Tc * r ? "harmony" : Je(e.map(({ pitch: s }) => s)) < xc ? "bass" : "melody";
}
function Cc({ role: e, instrument: t, program: r }, n) {
  if (e === "drums") return "drums";
  let s = n.filter(({ release: o }) => o !== void 0);
  if (t === "piano" || 2 * s.length > n.length) return "piano";
  let i = vn(r);
  return i !== "piano" ? i : t === void 0 ? "mixed" : "plucked";
}
function De(e, t) {
  let r = e.family ?? Cc(e, t);
  return { ...e, role: e.role ?? (r === "drums" ? "drums" : Oc(t)), family: r };
}
function Ar(e) {
  let t = /* @__PURE__ */ new Set(["rest"]);
  return e.map((r) => {
    let n = r;
    for (let s = 2; t.has(n.toLowerCase()); s++)
      n = `${r}-${s}`;
    return t.add(n.toLowerCase()), n;
  });
}

// js/model/time-signatures.ts
var Ie = { count: 4, unit: 4, unitsInBeat: 1 };
function Fe(e) {
  if (typeof e != "number" && typeof e != "string") return;
  let [, t, r = "4"] = /^\s*(\d+)\s*(?:\/\s*(1|2|4|8|16|32)\s*)?$/.exec(String(e)) ?? [], [n, s] = [Number(t), Number(r)], i = s >= 8 && n > 3 && n % 3 === 0 ? 3 : 1;
  return n >= 1 && n <= i * 32 ? { count: n, unit: s, unitsInBeat: i } : void 0;
}
function Ce({ count: e, unit: t }) {
  return `${e}/${t}`;
}
function it({ count: e, unitsInBeat: t }) {
  return e / t;
}
function je({ unit: e, unitsInBeat: t }) {
  return 4 * t / e;
}
function Er(e, t) {
  return { ...e, count: t * e.unitsInBeat };
}
var gt = [
  'a number of beats from 1 to 32, or a time signature such as "6/8"',
  (e) => !!Fe(e)
];

// js/model/check.ts
var Re = 86400, [An, En] = [10, 1e3], Tn = 0.01;
function St(e, t, r) {
  throw new _("BAD_NOTES", `${e} must be ${t}, not ${Y(r)}.`);
}
function ze(e = 0) {
  return [
    `from ${e} to ${Re} seconds`,
    (t) => typeof t == "number" && t >= e && t <= Re
  ];
}
function se([e, t]) {
  return [e, (r) => r === void 0 || t(r)];
}
function Sn(e, t) {
  return se([
    `a list of ${e}`,
    (r) => Array.isArray(r) && !r.some((n, s, i) => !t(n, s, i))
  ]);
}
function wn(e, t, r) {
  for (let n in t) {
    let [s, [i, o]] = [e[n], t[n]];
    o(s) || St(r(n), i, s);
  }
}
function vt(e, t, r, n = () => ({})) {
  Array.isArray(t) || St(`"${e}"`, "an array", t);
  for (let [s, i] of t.entries()) {
    Object(i) !== i && St(`${e}[${s}]`, "an object", i);
    let o = (a) => `${e}[${s}].${a}`;
    wn(i, r, o), wn(i, n(i, t[s - 1]), o);
  }
}
function kc(e) {
  let { timeSignatures: t = [], keys: r = [], chords: n = [], pedal: s = [] } = e, [, i] = ze(), o = Sn(
    "rising times",
    (p, l, h) => i(p) && p > (h[l - 1] ?? -1) + Tn
  ), a = {
    duration: se(ze()),
    tuningCents: se(ae(-100, 100)),
    warnings: Sn("strings", Be[1]),
    tempo: se(ae(An, En)),
    metre: se(G(1, 32)),
    key: se(st),
    swing: se(oe),
    beats: o,
    downbeats: o
  };
  wn(e, a, (p) => `"${p}"`);
  let m = (p, l) => ({
    time: ze(l?.time)
  });
  vt("timeSignatures", t, { value: gt }, m), vt("keys", r, { value: st }, m);
  let f = ({ start: p }) => ({ end: ze(p) });
  vt("pedal", s, { start: ze() }, f), vt("chords", n, { start: ze(), label: Be, name: Be }, f);
}
function Tr(e, t) {
  if (t === void 0 || t === 1) return;
  (typeof t != "number" || t < 1) && St(`The version of the ${e}`, "1", t);
  let r = `The ${e} is of version ${t}, from a newer eigennote. Upgrade to read it.`;
  throw new _("BAD_NOTES", r);
}
function We(e) {
  let t = e;
  (Object(t) !== t || Array.isArray(t)) && St("The notes", 'an object with "notes" and "sources"', t), Tr("transcription", e.version), Array.isArray(e.notes) || St('"notes"', "an array", e.notes), vt("sources", e.sources, {
    name: Be,
    program: G(0, 127),
    instrument: se(Be),
    role: se(Me(Sr)),
    family: se(Me(wr)),
    tuning: se(Be),
    capo: se(G(0, 24))
  }), kc(e);
  let [, r] = G(0, e.sources.length - 1), n = {
    start: ze(),
    pitch: G(0, 127),
    velocity: G(1, 127),
    confidence: se(["a number", Number.isFinite]),
    cents: se(["a number", Number.isFinite]),
    bend: Sn("cents", Number.isFinite),
    string: se(G(1, 12)),
    fret: se(G(0, 36)),
    isLengthExact: se(oe),
    source: [`an index into "sources", which has ${e.sources.length}`, r]
  };
  vt("notes", e.notes, n, ({ start: s }) => {
    let i = ze(s);
    return { end: i, release: se(i) };
  });
}

// js/model/beats.ts
var qo = 120, _c = 4, Ko = 0.5;
function Xo(e) {
  let t = Math.min(_c, e.length - 1);
  return e.slice(t).map((r, n) => 60 * t / (r - (e[n] ?? 0)));
}
function Or(e) {
  return Math.round(10 * Je(Xo(e))) / 10;
}
function Cr(e, t) {
  let r = Xo(e), n = (i, o) => t >= i - Ko && t <= o + Ko, [s = 0] = r;
  return n(s, s) || n(vr(r, 0.25), vr(r, 0.75));
}
function Jo(e, t, r) {
  let n = 60 / e, s = t % n, i = Math.max(2, Math.floor((r - s) / n) + 2);
  return Array.from({ length: i }, (o, a) => s + a * n);
}
var xr = class {
  times;
  /** Takes two beats or more, and carries them on until one lies at or past `end`. */
  constructor(t, r = 0) {
    this.times = [...t];
    let n = Math.ceil(this.position(r));
    for (; this.times.length <= n; ) this.times.push(this.seconds(this.times.length));
  }
  position(t) {
    let r = Math.min(this.times.length - 2, Z(this.times, t)), [n = 0, s = 1] = [this.times[r], this.times[r + 1]];
    return r + (t - n) / (s - n);
  }
  seconds(t) {
    let r = Math.max(0, Math.min(this.times.length - 2, Math.floor(t))), [n = 0, s = 1] = [this.times[r], this.times[r + 1]];
    return n + (t - r) * (s - n);
  }
  nearestBeat(t) {
    return Math.round(this.position(t)) + 0;
  }
  /** In seconds. */
  length(t) {
    return this.seconds(t + 1) - this.seconds(t);
  }
};

// js/model/changes.ts
function xn(e) {
  let t = e.map(({ time: r }) => r);
  return (r) => e[Z(t, r)]?.value;
}
function zo(e) {
  return e.filter(({ value: t }, r) => t !== e[r - 1]?.value);
}
function On(e, t) {
  return e.flatMap(({ time: r, value: n }) => {
    let s = t(n);
    return s === void 0 ? [] : [{ time: r, value: s }];
  });
}

// js/model/timeline.ts
var Yo = 0.125;
function Cn(e, t) {
  let r = (n) => t.filter((s) => s === n).length;
  return 2 * r(e) > r(bt(t));
}
function Nc({ key: e, keys: t = [] }, r) {
  let [n, s] = [gr(e), xn(On(t, gr))], i = (a) => s(a) ?? Lt, o = r.map((a) => be(i(a)));
  return !n || Cn(be(n), o) ? i : () => n;
}
function Pc({ metre: e, timeSignatures: t = [] }, r) {
  let n = On(t, Fe), s = n.map(({ value: p }) => it(p)), i = r.slice(1).map((p, l) => p - (r[l] ?? 0)), o = (p) => [
    { time: 0, value: Er(n[0]?.value ?? Ie, p) }
  ], a = r.slice(0, 1);
  if (n.length === 0) {
    let p = e ?? bt(i) ?? it(Ie);
    return { signatures: o(p), lines: Cn(p, i) ? r : a };
  }
  if (e === void 0) return { signatures: n, lines: r };
  let m = Cn(e, [...i, ...s.slice(-1)]);
  if (!s.includes(e))
    return { signatures: m ? n : o(e), lines: a };
  let f = !s.includes(bt(i) ?? 0);
  return m || f ? { signatures: n, lines: r } : { signatures: o(e), lines: a };
}
var q = class extends xr {
  tempo;
  /** They cover the score from zero to past its last note. */
  bars;
  /** The position of each bar's start, and of the last bar's end. */
  barLines;
  constructor(t) {
    let { notes: r, tempo: n, beats: s = [], downbeats: i = [], duration: o = 0 } = t, a = r.reduce((C, I) => Math.max(C, I.end), o), m = s.length > 1 && (n === void 0 || Cr(s, n)), f = i[0] ?? s[0] ?? 0;
    super(m ? s : Jo(n ?? qo, f, a), a), this.tempo = n ?? Or(this.times);
    let p = m || s.length < 2 ? i : [], l = (p.length > 0 ? p : [f]).map((C) => this.nearestBeat(C)), { signatures: h, lines: b } = Pc(t, [...new Set(l)]), y = (C) => this.seconds(C + 0.5), T = xn(h), w = (C) => T(y(C)) ?? Ie;
    this.barLines = this.#e(b, (C) => it(w(C)), a);
    let k = Nc(t, this.barLines.filter((C) => C in this.times).map(y)), N = this.#t(t, b[0] ?? 0);
    this.bars = this.barLines.slice(1).map((C, I) => {
      let P = this.barLines[I] ?? 0;
      return {
        number: I - N + 1,
        beat: P,
        beats: C - P,
        start: this.seconds(P),
        end: this.seconds(C),
        signature: Er(w(P), C - P),
        key: k(y(P))
      };
    });
  }
  /** The index in `bars` of the bar that holds a position, or of the nearest one. */
  barIndex(t) {
    return Math.min(this.bars.length - 1, Z(this.barLines, t));
  }
  /** As a result holds them, all in agreement. */
  toFields() {
    let t = this.times.map(ce), r = this.bars.filter(({ beat: a }) => a in t), n = r.length > 0 ? r : this.bars, s = (a) => zo(n.map((m) => ({ time: t[m.beat] ?? 0, value: a(m) }))), i = bt(n.map((a) => a.beats)) ?? it(Ie), o = ({ signature: a, beats: m }) => Ce(
      m === 1 && a.unitsInBeat > 1 ? Er(a, Math.max(2, i)) : a
    );
    return {
      tempo: this.tempo,
      metre: i,
      key: bt(n.map(({ key: a }) => be(a))) ?? be(Lt),
      beats: t,
      downbeats: r.map(({ beat: a }) => t[a] ?? 0),
      timeSignatures: s(o),
      keys: s(({ key: a }) => be(a))
    };
  }
  #e(t, r, n) {
    let [s, i] = [[], []], [o, a] = [Math.min(0, this.position(0)), Math.ceil(this.position(n))];
    for (let m = t[0] ?? 0; m > o; ) s.push(m -= r(m));
    for (let m = t.at(-1) ?? 0; m <= Math.max(a, this.times.length - 1); )
      i.push(m += r(m));
    return [...s.reverse(), ...t, ...i];
  }
  /** Music that begins before the first downbeat, or in the second half of a bar, has a pickup. */
  #t({ notes: t }, r) {
    let n = t.reduce((p, l) => Math.min(p, l.start), 1 / 0), s = t.length > 0 ? this.position(n) + Yo : r, i = Z(this.barLines, s), [o = 0, a = 1 / 0] = this.barLines.slice(i, i + 2), f = !(s - o < 2 * Yo) && (o < r || s > (o + a) / 2);
    return i + Number(f);
  }
};

// js/model/bars.ts
function Mc(e) {
  We(e);
  let t = new q(e);
  return t.bars.map(({ number: r, beat: n, beats: s, start: i, end: o, signature: a, key: m }) => ({
    number: r,
    start: ce(i),
    end: ce(o),
    beats: Array.from({ length: s }, (f, p) => ce(t.seconds(n + p))),
    timeSignature: Ce(a),
    key: be(m)
  }));
}
var Ic = {
  metre: gt,
  key: st,
  downbeat: /* @__PURE__ */ ae(0, Re),
  from: /* @__PURE__ */ ae(0, Re)
};
function kn(e, t = {}) {
  We(e), j(t, Ic);
  let { metre: r, key: n, downbeat: s, from: i = 0 } = t, o = new q(e), a = o.toFields(), m = i > 0 ? a.downbeats.filter((h) => h <= i) : [], f = m.at(-1) ?? 0, p = (h, b) => [
    ...h.filter(({ time: y }) => y < f),
    { time: f, value: b }
  ], l = { ...e, ...a, metre: void 0, key: void 0 };
  if (n !== void 0 && (l.keys = p(a.keys, n)), r !== void 0 || s !== void 0) {
    let h = o.bars.find(({ beats: k }) => k === a.metre)?.signature, b = Ce(Fe(r) ?? h ?? Ie), y = s ?? m.at(-1) ?? a.downbeats[0] ?? 0, w = new q({
      ...l,
      downbeats: [y],
      timeSignatures: [{ time: 0, value: b }]
    }).toFields().downbeats.filter((k) => m.length === 0 || k > f);
    l.downbeats = [...m, ...w], l.timeSignatures = p(a.timeSignatures, b);
  }
  return { ...e, ...new q(l).toFields() };
}

// js/model/complete.ts
function Fc(e) {
  let { confidence: t, cents: r, release: n = 0, end: s } = e;
  return t !== void 0 && r !== void 0 && n <= s;
}
function Rc(e) {
  if (Fc(e)) return e;
  let { confidence: t = 1, cents: r = 0, release: n, end: s } = e;
  return {
    ...e,
    confidence: t,
    cents: r,
    ...n !== void 0 && { release: Math.min(n, s) }
  };
}
function ke(e) {
  We(e);
  let t = e.sources.length > 0 ? e.sources : [Dt], r = Oe(e.notes, t.length);
  return {
    ...e,
    notes: e.notes.map(Rc),
    sources: t.map((n, s) => De(n, r[s] ?? []))
  };
}
function _n(e) {
  let t = ke(e), {
    duration: r = t.notes.reduce((f, { end: p }) => Math.max(f, p), 0),
    tuningCents: n = 0,
    warnings: s = [],
    swing: i = !1,
    chords: o = [],
    pedal: a = []
  } = t, m = new q(t).toFields();
  return {
    ...t,
    version: 1,
    duration: r,
    tuningCents: n,
    warnings: s,
    ...m,
    swing: i,
    chords: o,
    pedal: a
  };
}

// js/runtime/read-file.ts
var Uc = 2 ** 30;
async function ve(e) {
  if (e === void 0) return;
  let t = typeof e == "object" && "bytes" in e && typeof e.bytes != "function", r = await fr(t ? e.bytes : e);
  if (r.shape.length > Uc)
    throw new _("BAD_MODEL", "The model file is over 1 GB, which no model is.");
  return cr(r, 0, r.shape.length);
}

// node_modules/midi-file/index.js
var Zo = /* @__PURE__ */ ((e) => {
  function t(i) {
    var o = new s(i), a = o.readChunk();
    if (a.id != "MThd")
      throw "Bad MIDI file.  Expected 'MHdr', got: '" + a.id + "'";
    for (var m = r(a.data), f = [], p = 0; !o.eof() && p < m.numTracks; p++) {
      var l = o.readChunk();
      if (l.id != "MTrk")
        throw "Bad MIDI file.  Expected 'MTrk', got: '" + l.id + "'";
      var h = n(l.data);
      f.push(h);
    }
    return {
      header: m,
      tracks: f
    };
  }
  function r(i) {
    var o = new s(i), a = o.readUInt16(), m = o.readUInt16(), f = {
      format: a,
      numTracks: m
    }, p = o.readUInt16();
    return p & 32768 ? (f.framesPerSecond = 256 - (p >> 8), f.ticksPerFrame = p & 255) : f.ticksPerBeat = p, f;
  }
  function n(i) {
    for (var o = new s(i), a = []; !o.eof(); ) {
      var m = p();
      a.push(m);
    }
    return a;
    var f;
    function p() {
      var l = {};
      l.deltaTime = o.readVarInt();
      var h = o.readUInt8();
      if ((h & 240) === 240)
        if (h === 255) {
          l.meta = !0;
          var b = o.readUInt8(), y = o.readVarInt();
          switch (b) {
            case 0:
              if (l.type = "sequenceNumber", y !== 2) throw "Expected length for sequenceNumber event is 2, got " + y;
              return l.number = o.readUInt16(), l;
            case 1:
              return l.type = "text", l.text = o.readString(y), l;
            case 2:
              return l.type = "copyrightNotice", l.text = o.readString(y), l;
            case 3:
              return l.type = "trackName", l.text = o.readString(y), l;
            case 4:
              return l.type = "instrumentName", l.text = o.readString(y), l;
            case 5:
              return l.type = "lyrics", l.text = o.readString(y), l;
            case 6:
              return l.type = "marker", l.text = o.readString(y), l;
            case 7:
              return l.type = "cuePoint", l.text = o.readString(y), l;
            case 32:
              if (l.type = "channelPrefix", y != 1) throw "Expected length for channelPrefix event is 1, got " + y;
              return l.channel = o.readUInt8(), l;
            case 33:
              if (l.type = "portPrefix", y != 1) throw "Expected length for portPrefix event is 1, got " + y;
              return l.port = o.readUInt8(), l;
            case 47:
              if (l.type = "endOfTrack", y != 0) throw "Expected length for endOfTrack event is 0, got " + y;
              return l;
            case 81:
              if (l.type = "setTempo", y != 3) throw "Expected length for setTempo event is 3, got " + y;
              return l.microsecondsPerBeat = o.readUInt24(), l;
            case 84:
              if (l.type = "smpteOffset", y != 5) throw "Expected length for smpteOffset event is 5, got " + y;
              var T = o.readUInt8(), w = { 0: 24, 32: 25, 64: 29, 96: 30 };
              return l.frameRate = w[T & 96], l.hour = T & 31, l.min = o.readUInt8(), l.sec = o.readUInt8(), l.frame = o.readUInt8(), l.subFrame = o.readUInt8(), l;
            case 88:
              if (l.type = "timeSignature", y != 2 && y != 4) throw "Expected length for timeSignature event is 4 or 2, got " + y;
              return l.numerator = o.readUInt8(), l.denominator = 1 << o.readUInt8(), y === 4 ? (l.metronome = o.readUInt8(), l.thirtyseconds = o.readUInt8()) : (l.metronome = 36, l.thirtyseconds = 8), l;
            case 89:
              if (l.type = "keySignature", y != 2) throw "Expected length for keySignature event is 2, got " + y;
              return l.key = o.readInt8(), l.scale = o.readUInt8(), l;
            case 127:
              return l.type = "sequencerSpecific", l.data = o.readBytes(y), l;
            default:
              return l.type = "unknownMeta", l.data = o.readBytes(y), l.metatypeByte = b, l;
          }
        } else if (h == 240) {
          l.type = "sysEx";
          var y = o.readVarInt();
          return l.data = o.readBytes(y), l;
        } else if (h == 247) {
          l.type = "endSysEx";
          var y = o.readVarInt();
          return l.data = o.readBytes(y), l;
        } else
          throw "Unrecognised MIDI event type byte: " + h;
      else {
        var k;
        if ((h & 128) === 0) {
          if (f === null)
            throw "Running status byte encountered before status byte";
          k = h, h = f, l.running = !0;
        } else
          k = o.readUInt8(), f = h;
        var N = h >> 4;
        switch (l.channel = h & 15, N) {
          case 8:
            return l.type = "noteOff", l.noteNumber = k, l.velocity = o.readUInt8(), l;
          case 9:
            var C = o.readUInt8();
            return l.type = C === 0 ? "noteOff" : "noteOn", l.noteNumber = k, l.velocity = C, C === 0 && (l.byte9 = !0), l;
          case 10:
            return l.type = "noteAftertouch", l.noteNumber = k, l.amount = o.readUInt8(), l;
          case 11:
            return l.type = "controller", l.controllerType = k, l.value = o.readUInt8(), l;
          case 12:
            return l.type = "programChange", l.programNumber = k, l;
          case 13:
            return l.type = "channelAftertouch", l.amount = k, l;
          case 14:
            return l.type = "pitchBend", l.value = k + (o.readUInt8() << 7) - 8192, l;
          default:
            throw "Unrecognised MIDI event type: " + N;
        }
      }
    }
  }
  function s(i) {
    this.buffer = i, this.bufferLen = this.buffer.length, this.pos = 0;
  }
  return s.prototype.eof = function() {
    return this.pos >= this.bufferLen;
  }, s.prototype.readUInt8 = function() {
    var i = this.buffer[this.pos];
    return this.pos += 1, i;
  }, s.prototype.readInt8 = function() {
    var i = this.readUInt8();
    return i & 128 ? i - 256 : i;
  }, s.prototype.readUInt16 = function() {
    var i = this.readUInt8(), o = this.readUInt8();
    return (i << 8) + o;
  }, s.prototype.readInt16 = function() {
    var i = this.readUInt16();
    return i & 32768 ? i - 65536 : i;
  }, s.prototype.readUInt24 = function() {
    var i = this.readUInt8(), o = this.readUInt8(), a = this.readUInt8();
    return (i << 16) + (o << 8) + a;
  }, s.prototype.readInt24 = function() {
    var i = this.readUInt24();
    return i & 8388608 ? i - 16777216 : i;
  }, s.prototype.readUInt32 = function() {
    var i = this.readUInt8(), o = this.readUInt8(), a = this.readUInt8(), m = this.readUInt8();
    return (i << 24) + (o << 16) + (a << 8) + m;
  }, s.prototype.readBytes = function(i) {
    var o = this.buffer.slice(this.pos, this.pos + i);
    return this.pos += i, o;
  }, s.prototype.readString = function(i) {
    var o = this.readBytes(i);
    return String.fromCharCode.apply(null, o);
  }, s.prototype.readVarInt = function() {
    for (var i = 0; !this.eof(); ) {
      var o = this.readUInt8();
      if (o & 128)
        i += o & 127, i <<= 7;
      else
        return i + o;
    }
    return i;
  }, s.prototype.readChunk = function() {
    var i = this.readString(4), o = this.readUInt32(), a = this.readBytes(o);
    return {
      id: i,
      length: o,
      data: a
    };
  }, e.exports = t, e.exports;
})({}), Qo = /* @__PURE__ */ ((e) => {
  function t(o, a) {
    if (typeof o != "object")
      throw "Invalid MIDI data";
    a = a || {};
    var m = o.header || {}, f = o.tracks || [], p, l = f.length, h = new i();
    for (r(h, m, l), p = 0; p < l; p++)
      n(h, f[p], a);
    return h.buffer;
  }
  function r(o, a, m) {
    var f = a.format == null ? 1 : a.format, p = 128;
    a.timeDivision ? p = a.timeDivision : a.ticksPerFrame && a.framesPerSecond ? p = -(a.framesPerSecond & 255) << 8 | a.ticksPerFrame & 255 : a.ticksPerBeat && (p = a.ticksPerBeat & 32767);
    var l = new i();
    l.writeUInt16(f), l.writeUInt16(m), l.writeUInt16(p), o.writeChunk("MThd", l.buffer);
  }
  function n(o, a, m) {
    var f = new i(), p, l = a.length, h = null;
    for (p = 0; p < l; p++)
      (m.running === !1 || !m.running && !a[p].running) && (h = null), h = s(f, a[p], h, m.useByte9ForNoteOff);
    o.writeChunk("MTrk", f.buffer);
  }
  function s(o, a, m, f) {
    var p = a.type, l = a.deltaTime, h = a.text || "", b = a.data || [], y = null;
    switch (o.writeVarInt(l), p) {
      // meta events
      case "sequenceNumber":
        o.writeUInt8(255), o.writeUInt8(0), o.writeVarInt(2), o.writeUInt16(a.number);
        break;
      case "text":
        o.writeUInt8(255), o.writeUInt8(1), o.writeVarInt(h.length), o.writeString(h);
        break;
      case "copyrightNotice":
        o.writeUInt8(255), o.writeUInt8(2), o.writeVarInt(h.length), o.writeString(h);
        break;
      case "trackName":
        o.writeUInt8(255), o.writeUInt8(3), o.writeVarInt(h.length), o.writeString(h);
        break;
      case "instrumentName":
        o.writeUInt8(255), o.writeUInt8(4), o.writeVarInt(h.length), o.writeString(h);
        break;
      case "lyrics":
        o.writeUInt8(255), o.writeUInt8(5), o.writeVarInt(h.length), o.writeString(h);
        break;
      case "marker":
        o.writeUInt8(255), o.writeUInt8(6), o.writeVarInt(h.length), o.writeString(h);
        break;
      case "cuePoint":
        o.writeUInt8(255), o.writeUInt8(7), o.writeVarInt(h.length), o.writeString(h);
        break;
      case "channelPrefix":
        o.writeUInt8(255), o.writeUInt8(32), o.writeVarInt(1), o.writeUInt8(a.channel);
        break;
      case "portPrefix":
        o.writeUInt8(255), o.writeUInt8(33), o.writeVarInt(1), o.writeUInt8(a.port);
        break;
      case "endOfTrack":
        o.writeUInt8(255), o.writeUInt8(47), o.writeVarInt(0);
        break;
      case "setTempo":
        o.writeUInt8(255), o.writeUInt8(81), o.writeVarInt(3), o.writeUInt24(a.microsecondsPerBeat);
        break;
      case "smpteOffset":
        o.writeUInt8(255), o.writeUInt8(84), o.writeVarInt(5);
        var T = { 24: 0, 25: 32, 29: 64, 30: 96 }, w = a.hour & 31 | T[a.frameRate];
        o.writeUInt8(w), o.writeUInt8(a.min), o.writeUInt8(a.sec), o.writeUInt8(a.frame), o.writeUInt8(a.subFrame);
        break;
      case "timeSignature":
        o.writeUInt8(255), o.writeUInt8(88), o.writeVarInt(4), o.writeUInt8(a.numerator);
        var k = Math.floor(Math.log(a.denominator) / Math.LN2) & 255;
        o.writeUInt8(k), o.writeUInt8(a.metronome), o.writeUInt8(a.thirtyseconds || 8);
        break;
      case "keySignature":
        o.writeUInt8(255), o.writeUInt8(89), o.writeVarInt(2), o.writeInt8(a.key), o.writeUInt8(a.scale);
        break;
      case "sequencerSpecific":
        o.writeUInt8(255), o.writeUInt8(127), o.writeVarInt(b.length), o.writeBytes(b);
        break;
      case "unknownMeta":
        a.metatypeByte != null && (o.writeUInt8(255), o.writeUInt8(a.metatypeByte), o.writeVarInt(b.length), o.writeBytes(b));
        break;
      // system-exclusive
      case "sysEx":
        o.writeUInt8(240), o.writeVarInt(b.length), o.writeBytes(b);
        break;
      case "endSysEx":
        o.writeUInt8(247), o.writeVarInt(b.length), o.writeBytes(b);
        break;
      // channel events
      case "noteOff":
        var N = f !== !1 && a.byte9 || f && a.velocity == 0 ? 144 : 128;
        y = N | a.channel, y !== m && o.writeUInt8(y), o.writeUInt8(a.noteNumber), o.writeUInt8(a.velocity);
        break;
      case "noteOn":
        y = 144 | a.channel, y !== m && o.writeUInt8(y), o.writeUInt8(a.noteNumber), o.writeUInt8(a.velocity);
        break;
      case "noteAftertouch":
        y = 160 | a.channel, y !== m && o.writeUInt8(y), o.writeUInt8(a.noteNumber), o.writeUInt8(a.amount);
        break;
      case "controller":
        y = 176 | a.channel, y !== m && o.writeUInt8(y), o.writeUInt8(a.controllerType), o.writeUInt8(a.value);
        break;
      case "programChange":
        y = 192 | a.channel, y !== m && o.writeUInt8(y), o.writeUInt8(a.programNumber);
        break;
      case "channelAftertouch":
        y = 208 | a.channel, y !== m && o.writeUInt8(y), o.writeUInt8(a.amount);
        break;
      case "pitchBend":
        y = 224 | a.channel, y !== m && o.writeUInt8(y);
        var C = 8192 + a.value, I = C & 127, P = C >> 7 & 127;
        o.writeUInt8(I), o.writeUInt8(P);
        break;
      default:
        throw "Unrecognized event type: " + p;
    }
    return y;
  }
  function i() {
    this.buffer = [];
  }
  return i.prototype.writeUInt8 = function(o) {
    this.buffer.push(o & 255);
  }, i.prototype.writeInt8 = i.prototype.writeUInt8, i.prototype.writeUInt16 = function(o) {
    var a = o >> 8 & 255, m = o & 255;
    this.writeUInt8(a), this.writeUInt8(m);
  }, i.prototype.writeInt16 = i.prototype.writeUInt16, i.prototype.writeUInt24 = function(o) {
    var a = o >> 16 & 255, m = o >> 8 & 255, f = o & 255;
    this.writeUInt8(a), this.writeUInt8(m), this.writeUInt8(f);
  }, i.prototype.writeInt24 = i.prototype.writeUInt24, i.prototype.writeUInt32 = function(o) {
    var a = o >> 24 & 255, m = o >> 16 & 255, f = o >> 8 & 255, p = o & 255;
    this.writeUInt8(a), this.writeUInt8(m), this.writeUInt8(f), this.writeUInt8(p);
  }, i.prototype.writeInt32 = i.prototype.writeUInt32, i.prototype.writeBytes = function(o) {
    this.buffer = this.buffer.concat(Array.prototype.slice.call(o, 0));
  }, i.prototype.writeString = function(o) {
    var a, m = o.length, f = [];
    for (a = 0; a < m; a++)
      f.push(o.codePointAt(a));
    this.writeBytes(f);
  }, i.prototype.writeVarInt = function(o) {
    if (o < 0) throw "Cannot write negative variable-length integer";
    if (o <= 127)
      this.writeUInt8(o);
    else {
      var a = o, m = [];
      for (m.push(a & 127), a >>= 7; a; ) {
        var f = a & 127 | 128;
        m.push(f), a >>= 7;
      }
      this.writeBytes(m.reverse());
    }
  }, i.prototype.writeChunk = function(o, a) {
    this.writeString(o), this.writeUInt32(a.length), this.writeBytes(a);
  }, e.exports = t, e.exports;
})({});

// js/support/bytes.ts
function at(e) {
  let t = new Uint8Array(e.reduce((n, { length: s }) => n + s, 0)), r = 0;
  for (let n of e)
    t.set(n, r), r += n.length;
  return t;
}

// js/formats/midi-chunks.ts
var Nn = 8, $c = 14, Lc = 12, Bc = "\xFF/\0";
function wt(e, t, r) {
  return String.fromCharCode(...e.subarray(t, r));
}
function rs(e) {
  return wt(e, 0, 4) === "RIFF" && wt(e, 8, 12) === "RMID";
}
function ns(e) {
  return wt(e, 0, 4) === "MThd" || rs(e);
}
function ct(e) {
  throw new _("BAD_NOTES", `The notes are not a valid MIDI file: ${e}.`);
}
function es(e, t = !1) {
  let r = new DataView(e.buffer, e.byteOffset, e.length), n = [];
  for (let s = 0; s + Nn <= e.length; ) {
    let i = s + Nn + r.getUint32(s + 4, t), o = wt(e, s, s + 4);
    n.push({ tag: o, bytes: e.subarray(s, i), isWhole: i <= e.length }), s = i + (t ? i % 2 : 0);
  }
  return n;
}
function ts(...e) {
  try {
    return Zo(at(e));
  } catch (t) {
    return ct(ft(t));
  }
}
function Dc(e) {
  return e.type !== "noteOn" && e.type !== "noteOff" ? !1 : !(e.noteNumber < 128 && e.velocity < 128);
}
function os(e) {
  let r = (rs(e) ? es(e.subarray(Lc), !0).find(({ tag: m }) => m === "data") : void 0)?.bytes.subarray(Nn) ?? e;
  wt(r, 0, 4) !== "MThd" && ct('it does not begin with "MThd"');
  let [n, ...s] = es(r);
  (!n?.isWhole || n.bytes.length < $c) && ct("its header is cut off");
  let { header: i } = ts(n.bytes);
  (i.ticksPerBeat ?? i.ticksPerFrame) || ct("its ticks have no length");
  let a = s.filter(({ tag: m }) => m === "MTrk").map(({ bytes: m, isWhole: f }, p) => {
    !f && wt(m, -3) !== Bc && ct(`it is cut off in track ${p + 1}`);
    let [l = []] = ts(n.bytes, m).tracks, h = l.findIndex(({ type: y }) => y === "endOfTrack"), b = h < 0 ? l : l.slice(0, h + 1);
    return b.some(Dc) && ct(`track ${p + 1} is damaged`), b;
  });
  return a.length < i.numTracks && ct(`it is cut off after ${a.length} of its ${i.numTracks} tracks`), { header: i, tracks: a };
}

// js/formats/midi-standard.ts
var te = {
  dataEntry: 6,
  fineDataEntry: 38,
  sustainPedal: 64,
  unregisteredParameter: 99,
  fineParameter: 100,
  coarseParameter: 101,
  allSoundOff: 120,
  resetControllers: 121,
  /** The changes of mode, which have the numbers above it, end all notes too. */
  allNotesOff: 123
}, Se = { bendRange: 0, mpeZone: 6, none: 127 }, [At, kr] = [0, 15], Et = 8192, jt = 200, ss = 4800, _r = 0.5;

// js/formats/midi-clock.ts
var jc = 5e5, Wc = 7;
function is({ header: e, tracks: t }) {
  let r = e.format === 2, n = r ? [{ type: "setTempo", deltaTime: 0, microsecondsPerBeat: 1e6 * _r }] : [], s = 0, i = t.flatMap((l, h) => (r || (s = 0), [...n, ...l].map(
    (b) => Object.assign({ track: h, ticks: s += b.deltaTime, seconds: 0 }, b)
  ))), { ticksPerBeat: o, framesPerSecond: a = 1, ticksPerFrame: m = 1 } = e, f = a === 29 ? 30 / 1.001 : a, p = { ticks: 0, seconds: 0, quarterSeconds: _r };
  for (let l of i.sort((h, b) => h.ticks - b.ticks))
    l.seconds = o ? p.seconds + (l.ticks - p.ticks) * p.quarterSeconds / o : l.ticks / (f * m), l.type === "setTempo" && l.microsecondsPerBeat > 0 && (p = {
      ticks: l.ticks,
      seconds: l.seconds,
      quarterSeconds: l.microsecondsPerBeat / 1e6
    });
  return i;
}
function Gc(e, t) {
  let r = e.flatMap(
    (s) => s.type === "setTempo" && s.microsecondsPerBeat > 0 ? [s] : []
  ), n = r.map(({ ticks: s }) => s);
  return (s) => {
    let i = r[Z(n, s)];
    return i && i.ticks <= s ? i.seconds + (s - i.ticks) * i.microsecondsPerBeat / 1e6 / t : s * _r / t;
  };
}
function Hc(e, t) {
  let r = /* @__PURE__ */ new Map([[0, Ie]]);
  for (let a of e) {
    if (a.type !== "timeSignature") continue;
    let { numerator: m, denominator: f } = a, p = Fe(`${m}/${f}`);
    (p ?? a.ticks === 0) && r.set(a.ticks, p ?? { count: m, unit: f, unitsInBeat: 1 });
  }
  let n = [...r].map(([a, m]) => ({ ticks: a, signature: m })), s = ({ signature: { count: a, unit: m } }) => 4 * t * a / m, [i, o] = n;
  return i ? o && o.ticks <= s(i) && o.ticks < s(o) ? n.slice(1) : (Fe(Ce(i.signature)) || (i.signature = Ie), n) : [];
}
function Vc(e) {
  return e.flatMap(
    (t) => t.type === "keySignature" && Math.abs(t.key) <= Wc ? [{ time: t.seconds, value: be({ fifths: t.key, minor: t.scale === 1 }) }] : []
  );
}
function Kc(e, t) {
  let r = Gc(e, t), n = Hc(e, t), s = e.at(-1)?.ticks ?? 0, [i, o] = [[], []];
  for (let [f, { ticks: p, signature: l }] of n.entries()) {
    let h = t * je(l), b = n[f + 1]?.ticks ?? s + 2 * h, [y, T] = [
      f === 0 ? -Math.floor(p / h) : 0,
      Math.round((b - p) / h)
    ];
    if (i.length + T - y > jc) return;
    for (let w = y; w < T; w++) {
      let k = r(p + w * h);
      if (k <= (i.at(-1) ?? -1) + 2 * Tn) return;
      i.push(k), w % it(l) === 0 && o.push(k);
    }
  }
  let a = n.map(({ ticks: f, signature: p }) => ({
    time: r(f),
    value: Ce(p)
  })), m = Or(i);
  return m >= An && m <= En ? { beats: i, downbeats: o, timeSignatures: a } : void 0;
}
function as(e, t) {
  let r = t ? Kc(e, t) : void 0, n = Vc(e), s = e.at(-1)?.seconds, { key: i, keys: o, ...a } = new q({
    notes: [],
    duration: s,
    keys: n,
    ...r
  }).toFields();
  return { ...r && a, ...n.length > 0 && { key: i, keys: o } };
}

// js/formats/midi-channels.ts
var Pn = 16, qc = 64, Mn = class {
  constructor(t) {
    this.id = t;
  }
  id;
  program;
  /** In an MPE zone, the channel that manages it. A manager is in its own zone. */
  manager;
  /** The last press has no end while the pedal is down. */
  pedal = [];
  /** The wheel's moves, as seconds and cents. */
  wheelTimes = [-1];
  wheelCents = [0];
  bendRangeCents = jt;
  /** The registered parameter that data entry sets. */
  parameter = { coarse: Se.none, fine: Se.none };
  get number() {
    return this.id % Pn;
  }
  movePedal(t, r) {
    let n = this.pedal.at(-1);
    n?.end !== 1 / 0 && r && this.pedal.push({ start: t, end: 1 / 0 }), n?.end === 1 / 0 && !r && (n.end = t);
  }
  moveWheel(t, r) {
    this.wheelTimes.push(t), this.wheelCents.push(Math.round(r * this.bendRangeCents / Et) + 0);
  }
}, Nr = class {
  #e = /* @__PURE__ */ new Map();
  /** By track. Each port has sixteen channels of its own. */
  #t = /* @__PURE__ */ new Map();
  /** Takes the next event, and returns its channel if it has one. */
  follow(t) {
    if (t.type === "portPrefix" && this.#t.set(t.track, t.port), !("channel" in t)) return;
    let r = this.#r(
      Pn * (this.#t.get(t.track) ?? 0) + t.channel
    );
    return t.type === "programChange" && (r.program = t.programNumber % 128), t.type === "pitchBend" && r.moveWheel(t.seconds, t.value), t.type === "controller" && this.#n(r, t.controllerType, t.value, t.seconds), r;
  }
  #r(t) {
    let r = this.#e.get(t) ?? new Mn(t);
    return this.#e.set(t, r), r;
  }
  #n(t, r, n, s) {
    let { parameter: i } = t;
    switch (r) {
      case te.sustainPedal:
        t.movePedal(s, n >= qc);
        break;
      case te.resetControllers:
        t.movePedal(s, !1), t.moveWheel(s, 0);
        break;
      case te.coarseParameter:
        i.coarse = n;
        break;
      case te.fineParameter:
        i.fine = n;
        break;
      case te.unregisteredParameter:
        i.coarse = Se.none;
        break;
      case te.dataEntry:
        if (i.coarse !== 0) break;
        i.fine === Se.bendRange && (t.bendRangeCents = 100 * n), i.fine === Se.mpeZone && this.#o(t, n);
    }
  }
  /** The lower zone's members count up from its manager, and the upper zone's down. */
  #o(t, r) {
    if (t.number !== At && t.number !== kr) return;
    let n = t.number === At ? 1 : -1;
    t.manager = r > 0 ? t : void 0;
    for (let s = 1; s < Pn; s++) {
      let i = this.#r(t.id + n * s);
      s <= r ? [i.manager, i.bendRangeCents] = [t, ss] : i.manager === t && (i.manager = void 0);
    }
  }
};

// js/formats/midi-keys.ts
function Pr(e) {
  return `${e.track} ${e.channel} ${e.noteNumber}`;
}
function Xc(e) {
  let t = /* @__PURE__ */ new Map();
  for (let r of e) {
    if (r.type !== "noteOn" && r.type !== "noteOff") continue;
    let n = t.get(Pr(r)) ?? 0;
    t.set(Pr(r), Math.max(0, n + (r.type === "noteOn" ? 1 : -1)));
  }
  return t;
}
function cs(e) {
  let t = new Nr(), r = Xc(e), n = e.at(-1)?.seconds ?? 0, s = /* @__PURE__ */ new Set(), i = /* @__PURE__ */ new Map();
  for (let o of e) {
    let { seconds: a, track: m } = o, f = t.follow(o);
    if (f) {
      if (o.type === "noteOn") {
        let p = Pr(o), { held: l = [], ringing: h = [] } = i.get(p) ?? {}, b = r.get(p) ?? 0, y = b > 0 ? l.shift() : void 0;
        y && (r.set(p, b - 1), y.up = y.silenced = a, y.down === a && s.delete(y));
        for (let I of h) I.silenced = Math.min(I.silenced, a);
        let { manager: T, program: w = T?.program } = f, { noteNumber: k, velocity: N } = o, C = {
          track: m,
          channel: f,
          manager: T,
          program: w,
          pitch: k,
          velocity: N,
          down: a,
          up: n,
          silenced: n
        };
        s.add(C), l.push(C), i.set(p, { held: l, ringing: [] });
      } else if (o.type === "noteOff") {
        let p = i.get(Pr(o)), l = p?.held.shift();
        l && p?.ringing.push(Object.assign(l, { up: a }));
      } else if (o.type === "controller") {
        let p = o.controllerType === te.allSoundOff;
        if (!p && o.controllerType < te.allNotesOff) continue;
        for (let { held: l, ringing: h } of i.values()) {
          let b = l[0] ?? h[0];
          if (!(b?.channel !== f && b?.manager !== f)) {
            for (; l[0] && (l[0].down < a || l[0].track === m); )
              h.push(Object.assign(l.shift(), { up: a }));
            if (p) for (let y of h.splice(0)) y.silenced = a;
          }
        }
      }
    }
  }
  return [...s];
}

// js/formats/midi-reader.ts
var Jc = 0.03, us = 2e-3;
function zc(e = []) {
  let t = e.find((n) => n.type === "trackName")?.text ?? "", r = new TextDecoder().decode(Uint8Array.from(t, (n) => n.charCodeAt(0)));
  return (r.includes("\uFFFD") ? t : r).replaceAll("\0", "").trim();
}
function Yc(e) {
  let t = /* @__PURE__ */ new Map();
  for (let r of e) {
    let n = `${r.track} ${(r.manager ?? r.channel).id}`;
    t.get(n)?.push(r) || t.set(n, [r]);
  }
  return [...t.values()].sort(([r], [n]) => r.track - n.track || r.channel.id - n.channel.id).map((r) => ({
    presses: r,
    isDrums: r.every(({ channel: n }) => n.number === 9)
  }));
}
function ms(e, t) {
  let n = [...new Set(
    e.flatMap(({ channel: i, manager: o }) => [i, o ?? i])
  )].flatMap(({ pedal: i }) => i).sort((i, o) => i.start - o.start), s = [];
  for (let i of n) {
    let o = s.at(-1);
    o && i.start < o.end ? o.end = Math.max(o.end, Math.min(t, i.end)) : i.start < t && s.push({ start: i.start, end: Math.min(t, i.end) });
  }
  return s;
}
function Zc({ wheelTimes: e, wheelCents: t }, { start: r, end: n }) {
  let s = (a) => Z(e, a + us), i = Math.max(r, n - 2 * us);
  if (t.slice(s(r), s(i) + 1).every((a) => a === 0))
    return;
  let o = Math.floor((i - r) * 50) + 1;
  return Array.from(
    { length: o },
    (a, m) => t[s(r + m / 50)] ?? 0
  );
}
function Qc(e, t, r, n) {
  let s = r.map(({ start: i }) => i);
  return e.map(({ down: i, up: o, silenced: a, pitch: m, velocity: f, channel: p }) => {
    let l = o > i ? o : i + Jc, h = r[Z(s, o)], b = Math.max(
      l,
      h && h.start <= o ? Math.min(a, h.end) : 0
    ), y = { start: i, end: b, release: l, pitch: m, cents: 0, velocity: f, confidence: 1, source: t }, T = n ? void 0 : Zc(p, y);
    return T ? { ...y, bend: T } : y;
  });
}
function eu(e, t) {
  let r = vn(e);
  return r === "piano" && t.some(({ bend: n }) => n) ? "mixed" : r;
}
function Fn(e) {
  if (!Te("Uint8Array", e) && !Te("ArrayBuffer", e)) {
    let o = `A MIDI file must be a Uint8Array or an ArrayBuffer, not ${Y(e)}.`;
    throw new _("BAD_NOTES", o);
  }
  let t = os(new Uint8Array(e)), r = is(t), n = r.at(-1)?.seconds ?? 0;
  if (n > Re - 60) {
    let o = `The MIDI file lasts ${(n / 3600).toFixed(1)} hours; the limit is ${Re / 3600}.`;
    throw new _("BAD_NOTES", o);
  }
  let s = Yc(cs(r)).map(({ presses: o, isDrums: a }, m) => {
    let [{ track: f, program: p = 0 }] = o, l = Qc(o, m, a ? [] : ms(o, n), a), h = a ? "drums" : eu(p, l);
    if (h !== "piano") for (let y of l) delete y.release;
    let b = zc(t.tracks[f]) || `source-${m + 1}`;
    return { presses: o, notes: l, source: De({ name: b, program: p, family: h }, l) };
  }), i = s.filter(({ source: o }) => o.family === "piano");
  return {
    notes: s.flatMap(({ notes: o }) => o).sort(pe),
    sources: s.map(({ source: o }) => o),
    ...as(r, t.header.ticksPerBeat),
    pedal: ms(
      i.flatMap(({ presses: o }) => o),
      n
    )
  };
}

// js/formats/given-notes.ts
var fs = [
  "a transcription or a MIDI file",
  (e) => typeof e == "string" || typeof e == "object" && e !== null && !Array.isArray(e)
];
function tu(e) {
  if (ns(e)) return Fn(e);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: !0 }).decode(e));
  } catch (t) {
    let r = `The notes are neither MIDI nor valid JSON in UTF-8: ${ft(t)}`;
    throw new _("BAD_NOTES", r);
  }
}
async function Tt(e) {
  let [, t] = Ee;
  return ke(
    t(e) ? tu(await ve(e)) : e
  );
}

// js/model/warnings.ts
var Wt = "No notes were found, so the tempo, metre and key were not heard.", ps = "The audio is loud, but no pitch was heard in it. It may be noise, drums or a heavily distorted sound.";

// js/score/chords.ts
var ds = [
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
  ["sus2", "sus2", "suspended-second"],
  ["maj6", "6", "major-sixth"],
  ["min6", "m6", "minor-sixth"],
  ["9", "9", "dominant-ninth"],
  ["maj9", "maj9", "major-ninth"],
  ["min9", "m9", "minor-ninth"],
  ["5", "5", "power"]
], ru = [
  ["1", 0],
  ["b2", -5],
  ["2", 2],
  ["b3", -3],
  ["3", 4],
  ["4", -1],
  ["b5", -6],
  ["5", 1],
  ["#5", 8],
  ["6", 3],
  ["b7", -2],
  ["7", 5]
], [nu, ou] = [-2.6, 4.6];
function Rn(e) {
  return e > 12 ? e - 12 : e < -8 ? e + 12 : e;
}
function hs({ root: e, bass: t, quality: r }, n) {
  let [s = "", i = ""] = ds[r] ?? [], o = s.includes("dim") ? 4.4 : s.includes("min") ? 2.4 : 0.6, a = Math.max(nu, Math.min(ou, n.fifths + o)), m = br(e, a), [f, p] = ru[(t - e + 12) % 12] ?? ["1", 0];
  return {
    label: `${Bt(m)}:${s}${p ? `/${f}` : ""}`,
    name: `${Bt(m)}${i}${p ? `/${Bt(Rn(m + p))}` : ""}`
  };
}
function ys(e) {
  let [, t, r = "", n] = /^([A-G][#♯b♭]?)(.*?)(?:\/([A-G][#♯b♭]?))?$/.exec(e.trim()) ?? [];
  if (t === void 0) return;
  let s = ([o = "", a]) => "FCGDAEB".indexOf(o) - 1 + (a ? "#\u266F".includes(a) ? 7 : -7 : 0), i = ds.find((o) => o[1] === r)?.[2] ?? "other";
  return { root: s(t), suffix: r, kind: i, ...n && { bass: s(n) } };
}

// js/model/note-names.ts
var su = "C D EF G A B", iu = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
function Mr(e) {
  return `${iu[(e % 12 + 12) % 12] ?? ""}${Math.floor(e / 12) - 1}`;
}
function Un(e) {
  let t = e.replace(/^.*[\\/]/, "").replace(/\.[A-Za-z]\w*$/, ""), r = /_M(\d{2,3})(?:_|$)/.exec(t);
  if (r) return Number(r[1]);
  let s = [
    /(?<![A-Z])([A-G])([#♯sb♭B]?)(-1|\d)(?!\d)/g,
    /(?<![A-Za-z])([a-g])([#♯sb♭]?)(-1|\d)(?!\d)/g
  ].map((o) => [...t.matchAll(o)].at(-1)).find(Boolean);
  if (s) {
    let [, o = "", a = "", m] = s, f = a === "" ? 0 : "#\u266Fs".includes(a) ? 1 : -1;
    return su.indexOf(o.toUpperCase()) + f + 12 * (Number(m) + 1);
  }
  return [...t.matchAll(/(?<![\dvV]|[vV]el|rr|RR)\d{2,3}(?!\d)/g)].map(
    ([o]) => Number(o)
  ).find((o) => o >= 21 && o <= 108);
}

// js/score/fretboard.ts
var [vs, Ss] = [3, 12], au = 20, cu = 50, Ir = {
  guitar: [
    [40, 45, 50, 55, 59, 64],
    [38, 45, 50, 55, 59, 64],
    [35, 40, 45, 50, 55, 59, 64]
  ],
  bass: [
    [28, 33, 38, 43],
    [26, 33, 38, 43],
    [23, 28, 33, 38, 43]
  ]
}, uu = 0.03, mu = /([A-G])([#♯b♭]?)(\d?)[\s,-]*/gy;
function Ln(e) {
  if (typeof e != "string") return;
  let t = e.trim().replace(/(?<![A-Ga-g])b|[ac-g]/g, (i) => i.toUpperCase()), r = [...t.matchAll(mu)];
  if (!(r.map(([i]) => i).join("") === t) || r.length < vs || r.length > Ss) return;
  let s = r.length < 6 ? 21 : 33;
  return r.map(([, i = "", o, a]) => {
    let m = o ? "#\u266F".includes(o) ? 1 : -1 : 0, f = "C D EF G A B".indexOf(i) + m;
    return s = a ? f + 12 * (Number(a) + 1) : s + 12 - (s - f) % 12, s;
  });
}
var ws = [
  `${vs} to ${Ss} strings from the lowest, such as "D2 A2 D3 G3 B3 E4"`,
  (e) => !!Ln(e)
], xt = {
  tuning: ws,
  capo: /* @__PURE__ */ G(0, 12)
};
function As(e) {
  return e.map(Mr).join(" ");
}
function $n(e) {
  return Math.max(...e) <= cu ? "bass" : "guitar";
}
function Es(e, t = 0, r = 1 / 0) {
  return e.filter(({ pitch: s }) => s < t || s > r).length <= uu * e.length;
}
function lu({ program: e, family: t, instrument: r }, n) {
  if (e >= 24 && e <= 39) return e < 32 ? "guitar" : "bass";
  if (!(t !== "plucked" || r !== void 0 || e !== 0))
    return ["guitar", "bass"].find((s) => {
      let [, i = []] = Ir[s];
      return Es(n, i[0], Math.max(...i) + au);
    });
}
function fu(e, t) {
  if (e.tuning === void 0) {
    let s = lu(e, t);
    return s && (Ir[s].find(([i]) => Es(t, i)) ?? Ir[s][0]);
  }
  let r = Ln(e.tuning);
  if (r) return r;
  let n = `A source's tuning must be ${ws[0]}, not ${Y(e.tuning)}.`;
  throw new _("BAD_NOTES", n);
}
function Ot({ notes: e, sources: t }, { tuning: r, capo: n }) {
  let s = Ln(r), i = Oe(e, t.length);
  return t.map((o, a) => {
    if (o.role === "drums") return;
    let m = fu(o, i[a] ?? []), f = t.length === 1, p = s && (f || m && $n(m) === $n(s)), l = f && n !== void 0 ? Ir.guitar[0] : void 0, h = p ? s : m ?? l, b = h && (f || $n(h) === "guitar");
    return h && { strings: h, capo: (b ? n : void 0) ?? o.capo ?? 0 };
  });
}

// js/score/performance.ts
var Ts = 5e5;
function Ct(e, t, r, n = () => !0) {
  let s = [...t.bars, ...t.bars.slice(-1)], i = s.reduce((b, { beats: y }) => b + y, 0);
  if (i > Ts) {
    let b = `The music has ${i} beats, and the limit is ${Ts}.`;
    throw new _("BAD_NOTES", b);
  }
  let o = [], a = (b, y) => {
    o.push(b.length), b.forEach(y);
  }, m = (b) => o.push(b), f = ({ start: b, end: y }) => o.push(b, y), p = (b, y) => b.start - y.start, l = e.sources.map(() => []);
  e.notes.forEach(({ source: b }, y) => l[b]?.push(y)), a(e.sources, ({ program: b, role: y, family: T }, w) => {
    let { strings: k = [], capo: N = 0 } = r[w] ?? {};
    o.push(b, Sr.indexOf(y), wr.indexOf(T)), o.push(Number(n(w)));
    let C = k.map((P) => P + N).reverse();
    a(C, m);
    let I = (l[w] ?? []).flatMap((P) => {
      let U = e.notes[P];
      return U ? [{ note: U, at: P }] : [];
    });
    I.sort((P, U) => p(P.note, U.note)), a(I, ({ note: P, at: U }) => {
      let { start: L, end: R, release: B = R, pitch: me, velocity: H, string: K = 0, fret: ue } = P, re = ue === void 0 || C[K - 1] === me - ue;
      o.push(U, L, B, R, me, H, re ? K : 0), o.push(Number(P.isLengthExact ?? !1));
    });
  }), a(
    s,
    ({ beats: b, signature: y, key: T }) => o.push(b, y.unit, y.unitsInBeat, T.fifths)
  );
  let h = t.barLines[0] ?? 0;
  return a(
    Array.from({ length: i + 1 }, (b, y) => t.seconds(h + y)),
    m
  ), o.push(1 - (s[0]?.number ?? 1), Number(e.swing ?? !1)), a([...e.pedal ?? []].sort(p), f), a(e.chords ?? [], f), Float64Array.from(o);
}

// js/score/chords-and-strings.ts
function xs(e, t) {
  return Array.from({ length: e.length / t }, (r, n) => [
    ...e.subarray(n * t, (n + 1) * t)
  ]);
}
function pu(e, t, r) {
  let n = t.barLines[0] ?? 0, s = (i) => ce(Math.max(0, Math.min(r, t.seconds(n + i))));
  return xs(e, 5).map(([i = 0, o = 0, a = 0, m = 0, f = 0]) => ({
    start: s(i),
    end: s(o),
    ...hs(
      { root: a, bass: m, quality: f },
      t.bars[t.barIndex(n + i)]?.key ?? Lt
    )
  })).filter(({ start: i, end: o }) => i < o);
}
async function Fr(e, t, r) {
  let n = new q(t), s = Ot(t, r), i = await e.run(
    "findChordsAndStrings",
    Ct(t, n, s)
  ), o = [...t.notes];
  for (let [m = 0, f, p] of xs(i.frets, 3)) {
    let l = { ...o[m], string: f, fret: p };
    f || (delete l.string, delete l.fret), o[m] = l;
  }
  let a = t.sources.map((m, f) => {
    let { strings: p, capo: l = 0 } = s[f] ?? {};
    return p ? { ...m, tuning: As(p), ...(l || m.capo) && { capo: l } } : m;
  });
  return { ...t, notes: o, sources: a, chords: pu(i.chords, n, t.duration) };
}

// js/model/found-notes.ts
var Gt = { piano: 0, plucked: 1, sustained: 2, sung: 3 };
function Os(e) {
  let { start: t, end: r, release: n, pitch: s, velocity: i, confidence: o, source: a, tuningCents: m } = e, { cents: f, bend: p, reportedAt: l } = e, h = [...e.families];
  return {
    start: t,
    end: r,
    release: n,
    pitch: s,
    velocity: i,
    confidence: o,
    source: a,
    tuningCents: m,
    cents: f,
    bend: p,
    families: h,
    reportedAt: l
  };
}
function Rr(e, t) {
  let { start: r, end: n, release: s } = e;
  return { ...e, start: r + t, end: n + t, release: s + t };
}
function du(e) {
  let r = e.reportedAt !== void 0 && e.families[Gt.sung] > 0.5 ? Math.round(e.cents / 100) : 0;
  return r === 0 || e.pitch + r < 21 || e.pitch + r > 108 ? e : { ...e, pitch: e.pitch + r, cents: e.cents - 100 * r };
}
function Bn(e, t = {}) {
  let { duration: r = 1 / 0, tuningCents: n = 0 } = t, s = t.isPiano?.[e.source] ?? e.families[Gt.piano] > 0.5, { pitch: i, velocity: o, source: a, reportedAt: m } = e, f = {
    start: ce(e.start),
    end: Math.min(r, ce(e.end)),
    pitch: i,
    cents: Math.round(e.tuningCents + e.cents - n) + 0,
    velocity: o,
    confidence: Math.round(e.confidence * 1e3) / 1e3,
    source: a
  };
  return s ? f.release = Math.min(f.end, ce(e.release)) : e.bend && (f.bend = Array.from(e.bend, (p) => Math.round(p) + 0)), m !== void 0 && (f.reportedAt = m), f;
}
function we(e, t) {
  return e.map((r) => Bn(du(r), t)).sort(pe);
}
function Ge({ notes: e, sources: t }) {
  return e.flatMap(({ start: r, end: n, release: s = n, pitch: i, cents: o, velocity: a, confidence: m, source: f, bend: p }) => {
    let { family: l, role: h } = t[f] ?? {};
    if (h === "drums") return [];
    let b = [+(l === "piano"), 0, 0, 0];
    return {
      start: r,
      end: n,
      release: s,
      pitch: i,
      cents: o,
      velocity: a,
      confidence: m,
      source: f,
      bend: p,
      families: b,
      tuningCents: 0
    };
  }).sort(pe);
}
var hu = 2;
function Ye(e) {
  let t = Je(e.map((r) => r.tuningCents));
  return Math.abs(t) > hu ? t : 0;
}

// js/rhythm/find-timeline.ts
async function Ur(e, t) {
  let { notes: r, sources: n, duration: s, onsets: i, tempo: o, metre: a, key: m, downbeat: f, steady: p } = t, l = Fe(a), h = String(a).includes("/") ? l?.unit : 0, b = i ? [] : r.filter(({ source: C }) => n[C]?.role === "drums"), { swing: y, pedal: T, keys: w, ...k } = await e.run("findRhythm", {
    notes: Ge({ notes: r, sources: n }),
    drums: Ge({ notes: b, sources: [] }),
    onsets: i ?? new Uint8Array(),
    metre: l && { count: l.count, unit: h ?? 0 },
    duration: s,
    tempo: o,
    downbeat: f,
    steady: p
  });
  return { ...new q({
    ...k,
    ...m === void 0 ? { keys: w } : { key: m },
    tempo: o !== void 0 && Cr(k.beats, o) ? o : void 0,
    notes: [],
    duration: s
  }).toFields(), swing: y, chords: [], pedal: T };
}

// js/rhythm/rhythm-options.ts
var $r = {
  tempo: ae(20, 400),
  metre: gt,
  key: st,
  downbeat: ae(0, Re),
  steady: oe
};

// js/rhythm/analyse-notes.ts
async function yu(e, t = {}) {
  return j(t, { ...xe, ...$r, ...xt }), J.perform(t, async (r) => {
    let n = _n(await Tt(e)), s = n.notes.sort(pe), i = s.reduce((f, { end: p }) => Math.max(f, p), n.duration), o = await Ur(r, { ...t, notes: s, sources: n.sources, duration: i }), a = n.warnings.filter((f) => f !== Wt), m = {
      ...n,
      ...o,
      duration: i,
      pedal: n.pedal.length > 0 ? n.pedal : o.pedal,
      warnings: s.length > 0 ? a : [...a, Wt]
    };
    return Fr(r, m, t);
  });
}

// js/formats/csv.ts
var Cs = ["start", "end", "pitch", "velocity", "confidence", "source"], bu = [...Cs, "instrument"].join();
function gu(e) {
  let t = e.replace(/^[=+\-@\t\r]/, "'$&");
  return /[",\r\n]/.test(t) ? `"${t.replaceAll('"', '""')}"` : t;
}
function vu(e) {
  let t = ke(e), r = t.sources.map(({ name: s }) => gu(s)), n = t.notes.map(
    (s) => [...Cs.map((i) => s[i]), r[s.source]].join()
  );
  return [bu, ...n, ""].join(`
`);
}

// js/score/engrave.ts
var _s = 720, ks;
function Su() {
  try {
    return ee.readNow(new URL("./score.wasm", import.meta.url).href);
  } catch (e) {
    throw ne(e, "LOAD_FAILED", "Cannot load score.wasm");
  }
}
function wu() {
  try {
    ks ??= new WebAssembly.Module(Su());
    let e = { env: { emscripten_notify_memory_growth: () => {
    } } };
    return new WebAssembly.Instance(ks, e).exports;
  } catch (e) {
    throw e instanceof _ ? e : new _(
      "UNSUPPORTED_PLATFORM",
      `Scores need WebAssembly with SIMD, 'wasm-unsafe-eval' in any content security policy, and on Chrome's main thread version 115: ${e.message}`
    );
  }
}
function Lr(e, t) {
  let { leadSheet: r = !1, tablature: n = !0, concertPitch: s = !1, transpose: i = 0 } = t, o = wu();
  try {
    o._initialize();
    let a = o.malloc(e.byteLength);
    new Float64Array(o.memory.buffer).set(e, a / 8);
    let m = [r, n, s, i].map(Number), f = o.engrave(a, ...m), p = new Uint8Array(o.memory.buffer, f);
    return JSON.parse(new TextDecoder().decode(p.subarray(0, p.indexOf(0))));
  } catch (a) {
    throw ne(a, "OUT_OF_MEMORY", "Cannot make a score of so many notes");
  }
}

// js/score/quantised.ts
function Ns(e, t) {
  let r = Ct(e, t, Ot(e, {}), () => !1), { playback: n } = Lr(r, {}), s = (i = 0) => (t.barLines[0] ?? 0) + i / _s;
  return new Map(
    e.notes.map((i, o) => [
      i,
      [s(n[o]?.[1]), s(n[o]?.[2])]
    ])
  );
}

// js/support/signature.ts
var Ze = "Written by eigennote";

// js/formats/tempo-map.ts
var kt = 3840, Dn = kt / 8, Au = 4e-3, Eu = 16777215, Tu = 255, xu = 24;
function Ps({ signature: e }) {
  return kt * je(e);
}
var Br = class {
  constructor(t) {
    this.timeline = t;
    for (let [i, o] of t.bars.entries())
      this.#r.push((this.#r[i] ?? 0) + o.beats * Ps(o));
    let r = this.ticksAtBeat(0), n = r - this.ticksAtBeat(t.position(0)), s = Dn * Math.round(n / Dn) - r;
    this.#r = this.#r.map((i) => i + s), this.#n(), this.#o();
  }
  timeline;
  events = [];
  /** Where each tempo begins, as a player will work it out. */
  #e = [];
  #t = [];
  /** The tick of each bar line. The first is at most 0. */
  #r = [0];
  ticksAt(t) {
    let r = Z(this.#e, t), { ticks: n = 0, secondsATick: s = 1 } = this.#t[r] ?? {};
    return Math.round(n + (t - (this.#e[r] ?? 0)) / s);
  }
  ticksAtBeat(t) {
    let r = this.timeline.barIndex(t), n = this.timeline.bars[r];
    return Math.max(
      0,
      Math.round((this.#r[r] ?? 0) + (t - n.beat) * Ps(n))
    );
  }
  #n() {
    let { times: t } = this.timeline, r = t.length > 2 ? 1 : 0, n = this.ticksAtBeat(t.length - 1) - this.ticksAtBeat(r), s = ((t.at(-1) ?? 0) - (t[r] ?? 0)) / n, [i, o, a] = [0, 0, 0];
    t.forEach((m, f) => {
      let p = this.ticksAtBeat(f) - i;
      if (p <= 0 || f === 0) return;
      let l = (h) => Math.abs(o + p * h - m) > Au;
      if (l(a) || i === 0) {
        let h = l(s) ? (m - o) / p : s, b = Math.max(
          1,
          Math.min(Eu, Math.round(1e6 * h * kt))
        );
        a = b / 1e6 / kt, this.events.push({ type: "setTempo", deltaTime: i, microsecondsPerBeat: b }), this.#e.push(o), this.#t.push({ ticks: i, secondsATick: a });
      }
      i += p, o += p * a;
    });
  }
  /** What comes before the first downbeat is a short bar of its own. */
  #o() {
    let t = "";
    for (let [r, n] of this.timeline.bars.entries()) {
      let [s = 0, i = 0] = [this.#r[r], this.#r[r + 1]];
      if (i <= 0) continue;
      let { count: o, unit: a } = n.signature;
      if (s < 0)
        for ([o, a] = [i / Dn, 32]; a > n.signature.unit && o % 2 === 0; a /= 2)
          o /= 2;
      `${o}/${a}` !== t && (t = `${o}/${a}`, this.events.push({
        type: "timeSignature",
        deltaTime: Math.max(0, s),
        numerator: Math.min(Tu, o),
        denominator: a,
        metronome: xu * je(n.signature),
        thirtyseconds: 8
      }));
    }
  }
};

// js/formats/midi-bytes.ts
var jn = 14, Ms = 8, Is = 256;
function Wn(e) {
  let t = { format: 1, numTracks: e.length, ticksPerBeat: kt };
  return Uint8Array.from(Qo({ header: t, tracks: e }));
}
function Ou(e) {
  let t = [Wn([[]]).subarray(jn)];
  for (let n = 0; n < e.length; n += Is) {
    let s = Wn([e.slice(n, n + Is)]);
    t.push(s.subarray(jn + Ms));
  }
  let r = at(t);
  return new DataView(r.buffer).setUint32(4, r.length - Ms), r;
}
function Fs(e) {
  let t = Wn(e.map(() => [])).subarray(0, jn);
  return at([t, ...e.map(Ou)]);
}

// js/formats/midi-notes.ts
var Cu = 0.08, ku = 0.12;
function Qe(e, t, r, n = 0) {
  return { type: "controller", deltaTime: n, channel: e, controllerType: t, value: r };
}
function Gn(e, t, r) {
  return [
    Qe(e, te.coarseParameter, 0),
    Qe(e, te.fineParameter, t),
    Qe(e, te.dataEntry, r),
    Qe(e, te.fineDataEntry, 0),
    // The null parameter, so that a later data entry changes nothing.
    Qe(e, te.coarseParameter, Se.none),
    Qe(e, te.fineParameter, Se.none)
  ];
}
function Rs(e) {
  return Gn(e, Se.bendRange, jt / 100);
}
function Us(e, t, r) {
  return e.flatMap(({ start: n, end: s }) => [
    Qe(t, te.sustainPedal, 127, r.ticksAt(n)),
    Qe(t, te.sustainPedal, 0, r.ticksAt(s))
  ]);
}
function $s(e) {
  let t = e.map(({ start: r }) => r);
  return ({ end: r, release: n = r }) => {
    let s = e[Z(t, n)];
    return s && s.start <= n && n < s.end && s.end > r - ku ? n : r;
  };
}
function _u({ note: e, on: t, off: r }, n, s) {
  let i = (m, f) => {
    let p = Math.round(Et * f / jt), l = Math.max(-Et, Math.min(Et - 1, p));
    return { type: "pitchBend", deltaTime: m, channel: n, value: l };
  }, o = (m) => t + s.ticksAt(e.start + m / 50) - s.ticksAt(e.start);
  return (e.bend ?? []).map((m, f) => i(o(f), m)).filter(({ deltaTime: m }) => m < r);
}
function Ls(e, t, r) {
  let n = /* @__PURE__ */ new Map();
  e.forEach((i, o) => {
    let a = n.get(i.note.pitch);
    a && (a.off = Math.min(a.off, i.on)), n.set(i.note.pitch, i);
    let m = e[o - 1];
    !m || !(m.note.bend ?? i.note.bend) || m.on === i.on || m.note.end - i.note.start < Cu && (m.off = Math.min(m.off, i.on));
  });
  let s = 0;
  return e.flatMap((i, o) => {
    let { note: a, on: m, off: f } = i, p = s <= m && (e[o + 1]?.on ?? 1 / 0) >= f;
    s = Math.max(s, f);
    let [l, ...h] = p ? _u(i, t, r) : [], b = a.pitch;
    return [
      ...l ? [l] : [],
      { type: "noteOn", deltaTime: m, velocity: a.velocity, channel: t, noteNumber: b },
      ...h,
      { type: "noteOff", deltaTime: f, velocity: 64, channel: t, noteNumber: b },
      ...l ? [{ type: "pitchBend", deltaTime: f, channel: t, value: 0 }] : []
    ];
  });
}

// js/formats/midi-routes.ts
var Hn = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15], Bs = {
  manager: At,
  size: 15,
  members: /* @__PURE__ */ Hn.slice(1)
}, Nu = [
  { manager: At, size: 8, members: [1, 2, 3, 4, 5, 6, 7, 8] },
  { manager: kr, size: 5, members: [14, 13, 12, 11, 10] }
];
function Pu(e, t, r) {
  let n = r[e % r.length] ?? Bs, s = Math.floor(e / r.length), i = Math.ceil((t - e % r.length) / r.length), o = Math.min(i, n.members.length);
  return { channels: n.members.filter((m, f) => f % o === s % o), zone: n, opensZone: s === 0 };
}
function Ds(e, t) {
  let r = e.filter(({ role: s }) => s !== "drums").length, n = 0;
  return e.map(({ role: s }) => {
    if (s === "drums") return { channels: [9] };
    let i = n++;
    return t ? Pu(i, r, e.length > 1 ? Nu : [Bs]) : { channels: [Hn[i % Hn.length] ?? 0] };
  });
}

// js/formats/midi.ts
function js(e) {
  return Array.from(new TextEncoder().encode(e), (t) => String.fromCharCode(t)).join("");
}
function Mu(e) {
  let t = 0;
  for (let r of e.sort((n, s) => n.deltaTime - s.deltaTime))
    r.deltaTime -= t, t += r.deltaTime;
  return e.push({ type: "endOfTrack", deltaTime: 0 }), e;
}
function Iu(e, t, r, n) {
  let s = e.map((i) => {
    let [o, a] = n?.get(i) ?? [];
    return o === void 0 || a === void 0 ? { note: i, on: r.ticksAt(i.start), off: r.ticksAt(t(i)) } : { note: i, on: r.ticksAtBeat(o), off: r.ticksAtBeat(a) };
  });
  for (let i of s) i.off = Math.max(i.off, i.on + 1);
  return s.sort((i, o) => i.on - o.on);
}
function Fu(e, t) {
  let r = t.map(() => []), n = t.map(() => -1);
  for (let s of e) {
    let i = n.indexOf(Math.min(...n));
    n[i] = Math.max(n[i] ?? 0, s.off), r[i]?.push(s);
  }
  return r;
}
function Ru({ key: e, keys: t = [] }, r) {
  return e === void 0 && t.length === 0 ? [] : r.timeline.bars.filter((n, s, i) => s === 0 || be(n.key) !== be((i[s - 1] ?? n).key)).map(({ beat: n, key: { fifths: s, minor: i } }) => ({
    type: "keySignature",
    deltaTime: r.ticksAtBeat(n),
    key: s,
    scale: Number(i)
  }));
}
function Uu({ chords: e = [] }, t) {
  return e.map(({ start: r, name: n }) => ({
    type: "marker",
    deltaTime: t.ticksAt(r),
    text: js(n)
  }));
}
function $u({ zone: e, opensZone: t }, r) {
  return e ? [
    ...t ? Gn(e.manager, Se.mpeZone, e.size) : [],
    { type: "programChange", deltaTime: 0, channel: e.manager, programNumber: r }
  ] : [];
}
function Lu(e, t = {}) {
  let r = ke(e);
  j(t, { quantise: oe, mpe: oe });
  let n = new q(r), s = new Br(n), i = [
    { type: "text", deltaTime: 0, text: Ze },
    ...Ru(r, s),
    ...s.events,
    ...Uu(r, s)
  ], o = t.quantise ? Ns(r, n) : void 0, a = Ds(r.sources, !!t.mpe), m = Oe(r.notes, r.sources.length), f = r.sources.map(({ name: p, program: l, family: h }, b) => {
    let [y = [], T = { channels: [] }] = [m[b], a[b]], w = h === "piano" && !t.quantise && !t.mpe ? r.pedal ?? [] : [], k = Fu(Iu(y, $s(w), s, o), T.channels), N = T.channels.flatMap((C, I) => [
      { type: "programChange", deltaTime: 0, channel: C, programNumber: l },
      ...y.some((P) => P.bend) ? Rs(C) : [],
      ...Us(w, C, s),
      ...Ls(k[I] ?? [], C, s)
    ]);
    return Mu([
      ...b === 0 ? i : [],
      { type: "trackName", deltaTime: 0, text: js(p) },
      ...$u(T, l),
      ...N
    ]);
  });
  return Fs(f);
}

// js/support/xml.ts
function Ws(e) {
  return typeof e == "number" ? String(e) : e.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[<>&"]/g, (t) => `&#${t.charCodeAt(0)};`);
}
function Gs(e) {
  return Array.isArray(e) ? e.reduce((t, r) => t + Gs(r), "") : e === !1 || e === void 0 ? "" : typeof e == "object" ? e.markup : Ws(e);
}
function E(e, t, r = {}) {
  let n = e;
  for (let i in r) n += ` ${i}="${Ws(r[i] ?? "")}"`;
  let s = Gs(t);
  return {
    markup: s ? `<${n}>${s}</${e}>${Array.isArray(t) ? `
` : ""}` : `<${n}/>`
  };
}

// js/score/music-xml-notes.ts
var Bu = ["whole", "half", "quarter", "eighth", "16th", "32nd", "64th", "128th"], Du = ["flat-flat", "flat", "natural", "sharp", "double-sharp"], ju = {
  trill: "trill-mark",
  "upper mordent": "inverted-mordent",
  "lower mordent": "mordent"
}, Wu = { markup: `
` };
function Vn(e) {
  return Bu[Math.log2(e)] ?? "";
}
function Dr(e, t, r = "") {
  let { step: n, alter: s } = yt(t);
  return [
    E(`${r}step`, n),
    s !== 0 && E(`${r}alter`, s),
    E(`${r}octave`, Math.floor((e - s) / 12) - 1)
  ];
}
function Gu(e, t) {
  return t ? t.drum === void 0 ? E("pitch", Dr(t.pitch, t.fifths)) : E("unpitched", Dr(t.pitch, t.fifths, "display-")) : E("rest", "", e.value === 0 ? { measure: "yes" } : {});
}
function Hu(e, { isTab: t }) {
  let { tuplet: r, staccato: n, ornament: s, fermata: i, hidden: o } = e, a = t || o ? { bracket: "no", "show-number": "none" } : {};
  return [
    r?.first && E("tuplet", "", { type: "start", ...a }),
    r?.last && E("tuplet", "", { type: "stop" }),
    n && E("articulations", E("staccato")),
    s && E("ornaments", [E(ju[s]), Wu]),
    i && E("fermata")
  ].filter((m) => m !== void 0);
}
function Hs(e, t, r, n = !0) {
  let { length: s, value: i, tuplet: o, beams: a = [] } = e, m = [r?.tiedBefore && "stop", r?.tiedAfter && "start"].filter(
    (p) => p !== void 0
  ), f = [
    ...m.map((p) => E("tied", "", { type: p })),
    ...n ? Hu(e, t) : [],
    ...e.rolled ? [E("arpeggiate")] : [],
    ...t.isTab && r ? [E("technical", [E("string", r.string), E("fret", r.fret)])] : []
  ];
  return E(
    "note",
    [
      s === 0 && E("grace", "", i === 8 ? { slash: "yes" } : {}),
      !n && E("chord"),
      Gu(e, r),
      s > 0 && E("duration", s / t.ticksADivision),
      m.map((p) => E("tie", "", { type: p })),
      r?.drum !== void 0 && E("instrument", "", { id: `${t.partId}-I${r.drum}` }),
      E("voice", t.voice),
      i > 0 && E("type", Vn(i)),
      e.dotted && E("dot"),
      r?.accidental && E("accidental", Du[yt(r.fifths).alter + 2]),
      o && E("time-modification", [
        E("actual-notes", o.actual),
        E("normal-notes", o.normal)
      ]),
      r && t.stem && E("stem", t.stem),
      r?.shape && E("notehead", r.shape),
      E("staff", t.staff),
      n && a.map((p, l) => E("beam", p, { number: l + 1 })),
      f.length > 0 && E("notations", f)
    ],
    { ...r && { id: t.idOf(r.note) }, ...e.hidden && { "print-object": "no" } }
  );
}
function Vs(e, t) {
  return e.heads.length === 0 ? [Hs(e, t)] : e.heads.map((r, n) => Hs(e, t, r, n === 0));
}

// js/score/music-xml-marks.ts
var Vu = {
  treble: ["G", 2],
  bass: ["F", 4],
  alto: ["C", 3],
  tenor: ["C", 4],
  "treble 8vb": ["G", 2, -1],
  "bass 8vb": ["F", 4, -1],
  percussion: ["percussion"],
  tab: ["TAB", 5]
}, Ku = { down: "start", change: "change", up: "stop" };
function Kn(e, t) {
  let [r, n, s] = Vu[e], i = [
    E("sign", r),
    n !== void 0 && E("line", n),
    s !== void 0 && E("clef-octave-change", s)
  ];
  return E("clef", i, { number: t });
}
function Ht(e, t, r, n) {
  let s = [
    e.map((i) => E("direction-type", i)),
    t.offset > 0 && E("offset", t.offset),
    E("staff", t.staff),
    n
  ];
  return E("direction", s, { placement: r });
}
function qu(e, t) {
  let r = ys(e);
  if (!r) return Ht([E("words", e)], t, "above");
  let n = (s, i) => {
    let { step: o, alter: a } = yt(Rn(i + t.keyShift));
    return E(s, [
      E(`${s}-step`, o),
      a !== 0 && E(`${s}-alter`, a)
    ]);
  };
  return E("harmony", [
    n("root", r.root),
    E("kind", r.kind, { text: r.suffix }),
    r.bass !== void 0 && n("bass", r.bass),
    t.offset > 0 && E("offset", t.offset)
  ]);
}
function Xu(e, t) {
  let { signature: r } = t.bar, n = r.unitsInBeat > 1, s = E("metronome", [
    E("beat-unit", Vn(n ? r.unit / 2 : r.unit)),
    n && E("beat-unit-dot"),
    E("per-minute", e)
  ]), o = t.sheet.swing && !n ? [E("words", "Swing ", { "font-weight": "bold" })] : [], a = E("sound", "", { tempo: e * je(r) });
  return Ht([...o, s], t, "above", a);
}
function Ju(e, t) {
  let r = (n) => Ht(
    [E("octave-shift", "", { type: n, size: 8, number: t.staff })],
    t,
    t.staff === 1 ? "above" : "below"
  );
  return [
    t.underOctaveLine && r("stop"),
    e !== 0 && r(e > 0 ? "down" : "up")
  ];
}
function Ks(e, t) {
  switch (e.kind) {
    case "clef":
      return [E("attributes", Kn(e.value, t.staff))];
    case "octave line":
      return Ju(e.value, t);
    case "dynamic":
      return [Ht([E("dynamics", E(e.value))], t, "below")];
    case "pedal": {
      let r = E("pedal", "", { type: Ku[e.value], line: "yes" });
      return [Ht([r], t, "below")];
    }
    case "chord":
      return [qu(t.sheet.chords[e.value] ?? "", t)];
    case "tempo":
      return [Xu(e.value, t)];
  }
}

// js/score/sheet.ts
var jr = 960, zu = 1.75;
function qn({ sources: e }) {
  let [t, r] = G(0, e.length - 1);
  return {
    ...xt,
    parts: [
      `a list of indices into "sources", each ${t}`,
      (n) => Array.isArray(n) && n.length > 0 && [...n].every(r)
    ],
    leadSheet: oe,
    tablature: oe,
    chordSymbols: oe,
    concertPitch: oe,
    transpose: G(-24, 24)
  };
}
function Yu({ notes: e, sources: t }, r) {
  let n = Oe(e, t.length), s = r.map((i) => {
    let { role: o, family: a } = t[i] ?? {}, m = (n[i] ?? []).map(({ pitch: p }) => p);
    return o === "drums" || m.length === 0 ? 0 : 128 * (o === "melody" ? a === "sung" ? 3 : 2 : 1) + Je(m);
  });
  return r[s.indexOf(Math.max(...s))] ?? 0;
}
function Zu({ chords: e = [], sources: t }, r, n) {
  let s = t.length === 1 && t[0]?.role !== "harmony", i = r.every((m) => t[m]?.role === "drums"), o = t.some(({ role: m }) => m === "drums"), a = e.length <= zu * n.bars.length;
  return !s && !i && (o || a);
}
function Qu({ firstBar: e, barLines: t }, r) {
  return t.slice(1).flatMap((n, s) => {
    let i = e + s >= r.bars.length ? 1 : 0, o = r.bars[e + s - i];
    if (!o) return [];
    let { signature: a, key: m } = o, f = t[s] ?? 0, p = o.beat + (1 + i) * o.beats, l = (n - f) / jr / je(a), h = { start: r.seconds(p - l), end: r.seconds(p) };
    return [{ number: o.number + i, ...h, tick: f, length: n - f, signature: a, key: m }];
  });
}
function Xn(e, t) {
  let r = new q(e), { parts: n = e.sources.map((p, l) => l), leadSheet: s = !1 } = t, i = s ? [Yu(e, n)] : n, { chordSymbols: o = s || Zu(e, i, r) } = t, a = o ? e.chords ?? [] : [], m = Ot(e, t), f = Lr(
    Ct({ ...e, chords: a }, r, m, (p) => i.includes(p)),
    t
  );
  return {
    bars: Qu(f, r),
    parts: f.parts.map((p) => {
      let { name: l = "", program: h = 0 } = e.sources[p.source] ?? {}, b = p.staves.length > 1 ? m[p.source] : void 0;
      return { ...p, name: l, program: h, ...b && { fretboard: b } };
    }),
    chords: a.map(({ name: p }) => p),
    swing: e.swing ?? !1,
    writtenAs: f.playback.map(([p]) => p)
  };
}
function em(e, t = {}) {
  let r = ke(e);
  return j(t, qn(r)), Xn(r, t);
}

// js/score/music-xml-part.ts
var tm = 4, rm = 40;
function Jn(e, t) {
  return t === 0 ? e : Jn(t, e % t);
}
function nm({ staves: e }) {
  let t = rm;
  for (let { voices: r, marks: n } of e.flat()) {
    for (let { tick: s } of n) t = Jn(s, t);
    for (let { length: s } of r.flat()) t = Jn(s, t);
  }
  return t;
}
function om({ fretboard: e, staves: t }) {
  if (!e) return;
  let { strings: r, capo: n } = e, s = r.map(
    (o, a) => E("staff-tuning", Dr(o, br(o, 1.5), "tuning-"), {
      line: a + 1
    })
  ), i = [
    // The same music as the staff above, shown another way.
    E("staff-type", "alternate"),
    E("staff-lines", r.length),
    s,
    n > 0 && E("capo", n)
  ];
  return E("staff-details", i, { number: t.length });
}
function sm({ transposition: e }) {
  let [t, r] = [e % 12, Math.trunc(e / 12)];
  return e !== 0 && E("transpose", [
    E("diatonic", Math.round(7 * t / 12)),
    E("chromatic", t),
    r !== 0 && E("octave-change", r)
  ]);
}
var Wr = class {
  #e;
  #t;
  #r;
  #n;
  #o;
  /** How many heads each note has had so far. */
  #i = /* @__PURE__ */ new Map();
  /** By staff. */
  #s = [];
  constructor(t, r, n) {
    this.#e = t, this.#t = r, this.#r = n, this.#n = nm(r), this.#o = !!r.staves[0]?.[0]?.marks.some(({ value: s }) => s === "percussion");
  }
  write() {
    let t = this.#e.bars.map((r, n) => this.#u(r, n));
    return E("part", t, { id: this.#r });
  }
  #u(t, r) {
    let { count: n, unit: s } = t.signature, i = t.length < 4 * jr * n / s, o = r === this.#e.bars.length - 1, a = E("backup", E("duration", t.length / this.#n)), m = this.#t.staves.flatMap(
      (p, l) => p[r] ? this.#c(p[r], t, l + 1, o) : []
    ), f = [
      this.#a(t, r),
      m.map((p, l) => [l > 0 && a, p]),
      o && E("barline", E("bar-style", "light-heavy"))
    ];
    return E("measure", f, {
      number: t.number,
      ...i && { implicit: "yes" }
    });
  }
  #a({ signature: t, key: r, tick: n }, s) {
    let { staves: i } = this.#t, o = this.#e.bars[s - 1], a = i[0]?.[s]?.fifths, m = i.flatMap(
      (l, h) => (l[s]?.marks ?? []).flatMap(
        (b) => b.kind === "clef" && b.tick === n ? [Kn(b.value, h + 1)] : []
      )
    ), f = !this.#o && E("mode", r.minor ? "minor" : "major"), p = [
      !o && E("divisions", jr / this.#n),
      a !== i[0]?.[s - 1]?.fifths && E("key", [E("fifths", a), f]),
      (!o || Ce(o.signature) !== Ce(t)) && E("time", [E("beats", t.count), E("beat-type", t.unit)]),
      !o && E("staves", i.length),
      ...m,
      !o && [om(this.#t), sm(this.#t)]
    ];
    return p.some(Boolean) && E("attributes", p);
  }
  /** A staff's marks go among the symbols of its first voice. */
  #c(t, r, n, s) {
    let i = r.tick + r.length, o = s ? [{ kind: "octave line", tick: i, value: 0 }] : [], a = [...t.marks, ...o].filter(
      ({ kind: f, tick: p }) => f !== "clef" || p > r.tick
    );
    a.sort((f, p) => f.tick - p.tick);
    let m = (f, p) => a.splice(0, a.filter(({ tick: l }) => l < f).length).flatMap((l) => this.#m(l, t, r, n, p));
    return t.voices.map((f, p) => {
      let l = this.#l(t, n, p);
      return [...f.flatMap((b) => [
        ...m(b.tick + Math.max(1, b.length), b.tick),
        ...Vs(b, l)
      ]), ...m(1 / 0, i)];
    });
  }
  #m(t, r, n, s, i) {
    let o = this.#s[s] ?? !1;
    return t.kind === "octave line" && (this.#s[s] = t.value !== 0), Ks(t, {
      sheet: this.#e,
      bar: n,
      staff: s,
      underOctaveLine: o,
      keyShift: this.#o ? 0 : r.fifths - n.key.fifths,
      offset: (t.tick - i) / this.#n
    });
  }
  #l({ voices: t }, r, n) {
    let s = !!this.#t.fretboard && r > 1, i = t.length > 1;
    return {
      partId: this.#r,
      staff: r,
      voice: tm * (r - 1) + n + 1,
      stem: s ? "none" : n > 0 ? "down" : i || this.#o ? "up" : void 0,
      isTab: s,
      ticksADivision: this.#n,
      idOf: (o) => {
        let a = (this.#i.get(o) ?? 0) + 1;
        return this.#i.set(o, a), a > 1 ? `n${o}-${a}` : `n${o}`;
      }
    };
  }
};

// js/score/music-xml.ts
var im = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE score-partwise PUBLIC "-//Recordare//DTD MusicXML 3.1 Partwise//EN" "http://www.musicxml.org/dtds/partwise.dtd">
`, am = 10;
function cm({ name: e, program: t, staves: r }, n) {
  let s = r.flat().flatMap(({ voices: a }) => a.flat().flatMap((m) => m.heads)), i = [...new Set(s.flatMap(({ drum: a }) => a ?? []))], o = i.length > 0 ? i.map((a) => ({
    id: `${n}-I${a}`,
    midi: [E("midi-channel", am), E("midi-unpitched", a + 1)]
  })) : [{ id: `${n}-I1`, midi: [E("midi-program", t + 1)] }];
  return [
    ...o.map(
      ({ id: a }) => E("score-instrument", E("instrument-name", e), { id: a })
    ),
    ...o.map(({ id: a, midi: m }) => E("midi-instrument", m, { id: a }))
  ];
}
function um(e, t = {}) {
  let r = ke(e);
  j(t, { title: Be, ...qn(r) });
  let n = Xn(r, t), s = ({ source: f }) => `P${f + 1}`, i = r.sources.length > 1 ? {} : { "print-object": "no" }, o = n.parts.map(
    (f) => E(
      "score-part",
      [E("part-name", f.name, i), cm(f, s(f))],
      { id: s(f) }
    )
  ), a = ["accidental", "beam"].map(
    (f) => E("supports", "", { element: f, type: "yes" })
  ), m = [
    t.title !== void 0 && E("movement-title", t.title),
    E("identification", E("encoding", [E("software", Ze), a])),
    E("part-list", o),
    n.parts.map((f) => new Wr(n, f, s(f)).write())
  ];
  return im + E("score-partwise", m, { version: "3.1" }).markup;
}

// js/formats/svg.ts
var Yn = [
  "#3b6fe0",
  "#e0700f",
  "#0f9d76",
  "#c850a8",
  "#a08c00"
], [mm, Gr, Hr, zn] = [60, 7, 32, 28], lm = [1, 3, 6, 8, 10];
function fm(e) {
  We(e);
  let { notes: t, sources: r } = e, s = (e.downbeats ?? e.beats ?? e.tempo) !== void 0 ? new q(e).toFields().downbeats : [], i = t.reduce((w, { pitch: k }) => Math.max(w, k), 72) + 1, o = t.reduce((w, { pitch: k }) => Math.min(w, k), 48) - 1, a = (w) => Math.round(10 * (Hr + w * mm)) / 10, m = (w) => zn + (i - w) * Gr, f = a(t.reduce((w, { end: k }) => Math.max(w, k), 9) + 0.5), p = m(o - 1), l = (w) => Yn[w % Yn.length] ?? "", h = (w, k, N, C, I) => E("rect", "", { x: w, y: k, width: +N.toFixed(1), height: C, ...I }), b = Array.from({ length: i - o + 1 }, (w, k) => i - k), y = [
    E("desc", Ze),
    E("title", "Piano roll"),
    h(0, 0, f, p, { fill: "#fff" }),
    b.map((w) => [
      lm.includes(w % 12) && h(Hr, m(w), f - Hr, Gr, { fill: "#f0f1f4" }),
      w % 12 === 0 && E("text", Mr(w), { x: 4, y: m(w) + Gr })
    ]),
    s.map((w) => h(a(w), zn, 1, p - zn, { fill: "#c9ccd4" })),
    E(
      "text",
      r.map(
        ({ name: w }, k) => E("tspan", `\u25A0 ${w}`, { dx: k && 14, fill: l(k) })
      ),
      { x: Hr, y: 16 }
    ),
    t.map(
      ({ start: w, end: k, pitch: N, velocity: C, source: I }) => h(a(w), m(N), Math.max(1, a(k) - a(w) - 0.5), Gr, {
        fill: l(I),
        opacity: (0.45 + C / 230).toFixed(2)
      })
    )
  ], T = {
    xmlns: "http://www.w3.org/2000/svg",
    width: f,
    height: p,
    viewBox: `0 0 ${f} ${p}`
  };
  return E("svg", y, { ...T, "font-family": "sans-serif", "font-size": 11 }).markup;
}

// js/audio/wav.ts
var Zn = 94, qs = 4294967295;
function pm(e, t, r) {
  let n = 4 * t, s = r * n, i = Zn - 8 + s, o = i >= qs, a = (h) => [...new TextEncoder().encode(h)], m = (h, b = 4) => Array.from({ length: b }, (y, T) => Math.floor(h / 256 ** T) % 256), f = (h) => m(o ? qs : h), p = o ? [i, s, r].flatMap((h) => m(h, 8)) : a(Ze.padEnd(24)), l = [
    m(3, 2),
    m(t, 2),
    m(e),
    m(e * n)
  ];
  return Uint8Array.from(
    [
      [a(o ? "RF64" : "RIFF"), f(i), a("WAVE")],
      [a(o ? "ds64" : "JUNK"), m(28), p, m(0)],
      [a("fmt "), m(18), ...l, m(n, 2), m(32, 2), m(0, 2)],
      [a("fact"), m(4), f(r)],
      [a("data"), f(s)]
    ].flat(2)
  );
}
function dm(e, t) {
  let r = e.length * (e[0]?.length ?? 0), n = t ? new Float32Array(t, 0, r) : new Float32Array(r);
  return e.forEach((s, i) => {
    for (let o = 0, a = i; o < s.length; o++, a += e.length)
      n[a] = s[o] ?? 0;
  }), new Uint8Array(n.buffer, 0, n.byteLength);
}
function hm({ samples: e, sampleRate: t }, r) {
  let n = pt(e);
  dt(t);
  let s = dm(n);
  if (r?.offset) return s;
  let i = new Uint8Array(Zn + s.length);
  return i.set(pm(t, n.length, r?.length ?? n[0]?.length ?? 0)), i.set(s, Zn), i;
}

// js/notes/segments.ts
var Qn = 8, ym = 40, Js = 5, Xs = 14, _t = 600, bm = 4;
function Nt(e = bm) {
  return Math.min(e, ee.coreCount());
}
function Vr(e) {
  return e % 25 === 0;
}
function Kr(e, t) {
  let r = (n) => {
    let s = Xs + n * (e - Xs) / t;
    return n === 0 ? 0 : n === t ? 1 / 0 : Qn * Math.round(s / Qn);
  };
  return Array.from({ length: t }, (n, s) => ({ from: r(s), to: r(s + 1) }));
}
function zs(e) {
  let t = Math.max(0, e - Qn);
  return { zero: t, warmUpSeconds: Math.min(t, ym) };
}

// js/notes/share-out.ts
var gm = 60, vm = 30;
function Sm({ sampleRate: e }, t) {
  return Vr(e) && !t.randomStart && !t.liveDecoder;
}
function wm(e) {
  return [1, -1].every((t) => e.some((r) => t * r.tuningCents > vm));
}
async function Vt(e, t, r, { share: n = 0, onNotes: s, workers: i }) {
  let { input: o, seconds: a } = t, m = Math.min(Nt(i), Math.floor(a / gm)), f = Sm(t, r) ? Math.max(1, m) : 1, p = Kr(a, f), l = (C) => p[C]?.to ?? 1 / 0, h = async (C, I, P) => {
    let U = [], L = (B) => {
      U.push(...B.map(Os)), P.onNotes?.(B);
    }, R = { input: o, settings: r, from: C, to: I };
    return { notes: U, ...await e.run("findNotes", R, { ...P, onNotes: L }) };
  }, b = await Promise.all(
    p.map(
      ({ from: C, to: I }, P) => h(C, I, {
        share: n / f,
        onNotes: P === 0 ? s : void 0,
        retires: a / f > _t
      })
    )
  ), y = b.find(({ duration: C }, I) => C < l(I)), T = b.flatMap((C) => C.notes), w = b.flatMap((C) => C.faint ?? []), k = at(b.flatMap((C) => C.onsets ?? []));
  f > 1 && wm(T) && ({ notes: T, faint: w, onsets: k } = await h(0, 1 / 0, {}));
  let N = T.filter((C) => C.start >= l(0));
  return N.length > 0 && s?.(N), {
    ...y,
    notes: T,
    faint: w,
    onsets: k,
    heard: r.findsFaint ? T : void 0,
    isLoud: b.some(({ isLoud: C }) => C),
    warnings: [...new Set(b.flatMap(({ warnings: C }) => C))]
  };
}

// js/learning/calibrate.ts
function Am(e, t) {
  let r = ({ pitch: s, start: i }, o = 0) => `${s} ${Math.round(10 * i) + o}`, n = new Set(e.flatMap((s) => [-1, 0, 1].map((i) => r(s, i))));
  return 2 * t.filter((s) => n.has(r(s))).length >= t.length;
}
async function Em(e, t = {}) {
  j(t, { ...xe, dictionary: Ee });
  let r = Array.isArray(e) ? e : [e];
  return J.perform(t, async (n) => {
    let s = await ve(t.dictionary), i = [], o = [];
    for (let a of r) {
      let { audio: m, notes: f } = Object(a) === a && "audio" in a ? a : { audio: a }, p = f === void 0 ? void 0 : Ge(await Tt(f)), l = await Vt(
        n,
        await n.addAudio(m),
        { dictionary: s },
        { share: 0.7 / r.length }
      ), h = p && Am(p, l.notes), b = typeof m == "string" ? m : `Recording ${i.length + 1}`;
      p && !h && o.push(
        `${b}: its notes are not in time with it, so those that were heard were used.`
      ), o.push(...l.warnings.map((y) => `${b}: ${y}`)), i.push(h ? p : l.notes);
    }
    if (i.every((a) => a.length === 0))
      throw new _("BAD_AUDIO", "There are no notes to learn from.");
    return { bytes: await n.run("calibrate", { notes: i, dictionary: s }, { share: 0.3 }), warnings: o };
  });
}

// js/learning/note-files.ts
var Tm = /\.(wave?|aif[fc]?|flac|mp3|og[ga]|opus|m4a|webm)$/i, Ys = 5e3;
async function xm(e) {
  if (!ee.listFiles)
    throw new _("BAD_AUDIO", "A browser cannot list a folder. Give its files.");
  return (await ee.listFiles(e).catch(qe("UNREADABLE_FILE", `Cannot read ${e}`))).filter((r) => Tm.test(r) && !/[\\/]\.[^\\/]*$/.test(r)).sort();
}
function Om(e) {
  if (typeof e != "string" && "audio" in e) {
    let { audio: r, pitch: n, name: s = `The note of pitch ${Y(n)}` } = e;
    return { audio: r, name: s, pitch: n ?? Un(s) };
  }
  let t = typeof e == "string" ? e.replace(/^.*[\\/]/, "") : e.name;
  return { audio: e, name: t, pitch: Un(t) };
}
async function eo(e, t) {
  if (typeof t != "string" && !(Symbol.iterator in Object(t)))
    throw new _(
      "BAD_AUDIO",
      `The notes must be a folder or a list of files, not ${Y(t)}.`
    );
  let r = (typeof t == "string" ? await xm(t) : [...t]).map(Om);
  if (r.length > Ys)
    throw new _(
      "BAD_AUDIO",
      `There are ${r.length} notes; the limit is ${Ys}.`
    );
  let n = [], s = [];
  for (let { audio: i, name: o, pitch: a } of r) {
    if (a === void 0 || !Number.isInteger(a)) {
      s.push(`${o} has no pitch in its name, and was left out.`);
      continue;
    }
    let { input: m } = await e.addAudio(i).catch((f) => {
      let { code: p, message: l } = ne(f, "BAD_AUDIO", "Cannot read it");
      throw new _(p, `${o}: ${l}`);
    });
    n.push({ input: m, name: o, pitch: a });
  }
  if (n.length > 0) return { notes: n, warnings: s };
  throw new _(
    "BAD_AUDIO",
    "No audio file is named after a note, as C4.wav, D#3vH.flac or 060.wav are."
  );
}

// js/learning/train.ts
var Qs = ["full", "svd", "cur", "columns", "skeleton"], Zs = {
  bands: { rank: 150, rows: 196, columns: 352, selection: "clusters" },
  linear: { rank: 200, rows: 400, columns: 4e3, selection: "leverage" }
}, Cm = {
  ...xe,
  method: Me(Qs),
  spectrum: Me(["bands", "linear"]),
  rank: G(1, 1025),
  rows: G(8, 1025),
  columns: G(88, 5e4),
  selection: Me(["leverage", "clusters"]),
  seed: Ut
};
async function km(e, t = {}) {
  j(t, Cm);
  let { spectrum: r = (t.rows ?? 0) > Zs.bands.rows ? "linear" : "bands" } = t, n = Zs[r], {
    method: s = "skeleton",
    rank: i = n.rank,
    rows: o = n.rows,
    columns: a = n.columns,
    seed: m = 1
  } = t, f = {
    method: Qs.indexOf(s),
    byLeverage: (t.selection ?? n.selection) === "leverage",
    linear: r === "linear",
    rank: i,
    rows: o,
    columns: a,
    seed: m
  };
  return J.perform(t, async (p) => {
    let l = await eo(p, e), h = await p.run("train", { ...f, notes: l.notes }, { share: 1 });
    return { ...h, warnings: [...l.warnings, ...h.warnings] };
  });
}
async function _m(e, t = {}) {
  j(t, { ...xe, rank: G(1, 200), seed: Ut });
  let { rank: r = 30, seed: n = 1 } = t, s = typeof e == "object" ? Object.entries({ ...e }) : [];
  if (s.length === 0)
    throw new _(
      "BAD_AUDIO",
      "Give the notes of at least one instrument, by its name."
    );
  return J.perform(t, async (i) => {
    let o = [];
    for (let [m, f] of s) o.push({ name: m, ...await eo(i, f) });
    let a = await i.run(
      "trainInstruments",
      { instruments: o, rank: r, seed: n },
      { share: 1 }
    );
    return {
      ...a,
      warnings: [...o.flatMap(({ warnings: m }) => m), ...a.warnings]
    };
  });
}

// js/parts/list-instruments.ts
async function Nm(e = {}) {
  j(e, { eigeninstruments: Ee });
  let t = await ve(e.eigeninstruments), { known: r } = await J.perform(
    {},
    (n) => n.run("findLineUp", { names: [], eigeninstruments: t })
  );
  return r.map(({ name: n }) => n).sort();
}

// js/notes/pick-notes.ts
var Pm = 0.98, ei = 0.4, Mm = 0.65, Im = 1e-3, Kt = {
  sensitivity: ae(0, 1),
  lowestPitch: G(0, 127),
  highestPitch: G(0, 127)
}, to = { ...Kt, shortestNote: ae(0, 10) };
function Fm(e, t) {
  e.end = t, e.release !== void 0 && (e.release = Math.min(e.release, t));
}
function ro(e, t = {}) {
  j(t, to);
  let r = e?.analysis;
  if (!r)
    throw new _(
      "BAD_NOTES",
      "The result has no analysis. Transcribe with { keepAnalysis: true }."
    );
  Tr("transcription", e.version), Tr("analysis", r.version), We({ notes: r.candidates, sources: e.sources });
  let { sensitivity: n = 0.5, shortestNote: s = 0, lowestPitch: i = 0, highestPitch: o = 127 } = t, a = 2 * n - 1, m = a < 0 ? ei - a * (Pm - ei) : 0, f = a > 0 ? Mm * (1 - a) : 1 / 0, p = [], l = /* @__PURE__ */ new Map();
  for (let { faint: b, ...y } of r.candidates) {
    let T = 128 * y.source + y.pitch, w = l.get(T);
    y.confidence >= (b ? f : m) ? (w && w.end > y.start && a > 0 && (y.end = Math.max(y.end, w.end), Fm(w, y.start)), l.set(T, y), p.push(y)) : !b && w && Math.abs(w.end - y.start) < Im && (w.end = y.end);
  }
  let h = ({ start: b, end: y, pitch: T, source: w }) => e.sources[w]?.role === "drums" || y - b >= s && T >= i && T <= o;
  return { ...e, notes: p.filter(h) };
}

// js/notes/candidates.ts
var Rm = 0.06, ti = 24;
function qt(e, t) {
  return Math.abs(e.start - t.start) + Math.abs(e.pitch - t.pitch);
}
function ri(e) {
  let t = [...e].sort(pe), r = t.map(({ start: n }) => n);
  return (n) => {
    let s = Z(r, n.start);
    return t.slice(Math.max(0, s - ti), s + ti).sort((o, a) => qt(o, n) - qt(a, n))[0];
  };
}
function ni({ notes: e, sources: t, duration: r, tuningCents: n }, s, i, o) {
  let a = ri(e.filter(({ source: h }) => t[h]?.role !== "drums")), m = (h) => {
    let b = a(h);
    return b !== void 0 && qt(b, h) < Rm;
  }, f = ri(we(i).filter((h) => !m(h))), p = s.flatMap((h) => {
    let [b, y] = [a(h), f(h)], T = y && (!b || qt(y, h) < qt(b, h));
    return m(h) || T ? [] : [{ ...h, source: b?.source ?? 0 }];
  }), l = we(p, { duration: r, isPiano: o, tuningCents: n }).map((h) => ({
    ...h,
    faint: !0
  }));
  return [...e, ...l].sort(pe);
}

// js/notes/transcription.ts
var oi = 0.7;
function si(e, t) {
  return t.reduce((r, n) => r + n.families[Gt[e]], 0) / t.length;
}
function Um(e, t) {
  return e.family ?? e.instrument ?? e.role === "drums" ? De(e, []).family : Object.keys(Gt).find((n) => si(n, t) > oi) ?? "mixed";
}
var $m = { piano: 0, plucked: 25, sustained: 48, sung: 53, mixed: 0, drums: 0 }, Lm = 33;
function Bm({ family: e, role: t }) {
  return e === "plucked" && t === "bass" ? Lm : $m[e];
}
async function Ue(e, t, r = {}, n = [Dt]) {
  let { notes: s, faint: i = [], heard: o = s, isLoud: a, onsets: m, duration: f } = t, p = Oe(s, n.length), l = n.map((H, K) => Um(H, p[K] ?? [])), h = l.map(
    (H, K) => H === "mixed" && si("piano", p[K] ?? []) >= 1 - oi ? void 0 : H === "piano"
  ), b = Ye(s), y = we(s, { duration: f, isPiano: h, tuningCents: b }), T = Oe(y, n.length), w = n.map((H, K) => {
    let ue = De({ ...H, family: l[K] }, T[K] ?? []);
    return H === Dt ? { ...ue, program: Bm(ue) } : ue;
  }), k = y.length > 0 ? [] : [Wt, ...a && o.length === 0 ? [ps] : []], N = {
    version: 1,
    notes: y,
    sources: w,
    duration: f,
    tuningCents: b,
    warnings: [...t.warnings, ...k],
    ...await Ur(e, { ...r, notes: y, sources: w, duration: f, onsets: m })
  }, C = await Fr(e, N, r), { sensitivity: I, shortestNote: P, lowestPitch: U, highestPitch: L } = r, R = { sensitivity: I, shortestNote: P, lowestPitch: U, highestPitch: L };
  if (!r.keepAnalysis && Object.values(R).every((H) => H === void 0))
    return C;
  let B = {
    version: 1,
    candidates: ni(C, i, o, h)
  }, { notes: me } = ro({ ...C, analysis: B }, R);
  return { ...C, notes: me, ...r.keepAnalysis && { analysis: B } };
}

// js/live/messages.ts
var ii = "eigennote-tap";

// js/live/audio-graph.ts
var Dm = { echoCancellation: !1, noiseSuppression: !1, autoGainControl: !1 };
async function jm() {
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: Dm });
  } catch (e) {
    let { name: t } = e;
    throw t === "NotAllowedError" || t === "SecurityError" ? new _("PERMISSION_DENIED", "Permission to use the microphone was denied.") : t === "NotFoundError" ? new _("NO_DEVICE", "There is no microphone.") : ne(e, "NO_DEVICE", "The microphone cannot be opened");
  }
}
var qr = class {
  #e = [];
  /** `onLoss` is called when the device goes away or the context is closed. */
  async open(t, r) {
    if (typeof AudioWorkletNode > "u") {
      let m = "listen() needs Web Audio, in a page that is served by HTTPS or from localhost.";
      throw new _("UNSUPPORTED_PLATFORM", m);
    }
    if (t !== void 0 && !(t instanceof AudioNode) && !Te("MediaStream", t))
      throw new _(
        "BAD_AUDIO",
        `The input must be a MediaStream or an AudioNode, not ${Y(t)}.`
      );
    let n = t ?? await this.#t(), s = n instanceof AudioNode ? n : this.#r(n, r), { context: i } = s;
    if (i.state === "closed")
      throw new _("CLOSED", "The AudioContext is closed.");
    this.#n(i, "statechange", () => {
      i.state === "closed" && r();
    });
    let o = new URL("./worklet.js?no-inline", import.meta.url).href;
    await i.audioWorklet.addModule(o).catch(qe("LOAD_FAILED", `Cannot load ${o}`));
    let a = new AudioWorkletNode(i, ii, {
      channelCount: 2,
      channelCountMode: "clamped-max",
      outputChannelCount: [1]
    });
    return s.connect(a).connect(i.destination), this.#e.push(
      () => {
        s.disconnect(a);
      },
      () => {
        a.port.postMessage(null), a.disconnect();
      }
    ), a;
  }
  /** Goes on past a step that fails, as one does when the user has already undone it. */
  async close() {
    await Promise.allSettled(
      this.#e.splice(0).reverse().map((t) => Promise.resolve().then(t))
    );
  }
  async #t() {
    let t = await jm();
    for (let r of t.getTracks()) this.#e.push(r.stop.bind(r));
    return t;
  }
  #r(t, r) {
    let [n] = t.getAudioTracks();
    if (n?.readyState !== "live")
      throw new _("NO_DEVICE", "The stream has no live audio track.");
    this.#n(n, "ended", r);
    let s = new AudioContext({ latencyHint: "interactive" });
    return this.#e.push(() => s.close()), s.createMediaStreamSource(t);
  }
  #n(t, r, n) {
    t.addEventListener(r, n), this.#e.push(() => {
      t.removeEventListener(r, n);
    });
  }
};

// js/live/listen.ts
var [Wm, Gm] = [128, 144], Hm = {
  ...Kt,
  onNoteOn: ye,
  onNoteOff: ye,
  onFrame: ye,
  onDrop: ye,
  onStateChange: ye,
  midiOutput: [
    "a MIDI output",
    (e) => typeof e?.send == "function"
  ],
  dictionary: Ee
};
function Pt(e) {
  try {
    Promise.resolve(e()).catch(reportError);
  } catch (t) {
    reportError(t);
  }
}
var no = class {
  #e;
  #t;
  #r = /* @__PURE__ */ new Map();
  context;
  #n;
  #o;
  #i = !1;
  #s;
  constructor(t, r, n) {
    [this.#e, this.context, this.#t] = [t, r, n];
  }
  get state() {
    return this.#i ? "stopped" : this.context.state === "running" ? "listening" : "suspended";
  }
  /** Settles when the worker is ready. */
  start(t, r) {
    let { port1: n, port2: s } = new MessageChannel(), i = new ht();
    return new Promise((o, a) => {
      let m = async (y) => {
        if (y.kind !== "ready") {
          this.#c(y);
          return;
        }
        t.port.postMessage(n, [n]), this.context.addEventListener("statechange", this.#a), o(), await new Promise((T) => this.#n = T);
      }, { sensitivity: f, lowestPitch: p, highestPitch: l } = this.#t, b = { port: s, settings: { dictionary: r, sensitivity: f, lowestPitch: p, highestPitch: l }, sampleRate: this.context.sampleRate };
      this.#o = i.run({ name: "listen", request: b, shapes: [], assets: Ke() }, { deliver: m }, [s]).then(
        (y) => {
          let T = [...y.warnings, ...this.#s ? [this.#s.message] : []];
          return J.perform({}, (w) => Ue(w, { ...y, warnings: T }));
        },
        (y) => {
          throw this.#s = ne(y, "WORKER_FAILED", "The analysis failed");
        }
      ).finally(() => this.#u(i)), this.#o.catch(a);
    });
  }
  lose() {
    this.#s ??= new _("NO_DEVICE", "The audio input was lost."), this.#n?.();
  }
  stop = () => (this.#n?.(), this.#o ?? Promise.reject(new _("CLOSED", "Listening never began.")));
  async #u(t) {
    t.stop(), this.#i = !0, this.context.removeEventListener("statechange", this.#a);
    for (let r of this.#r.values())
      this.#c({ ...r, kind: "off", time: this.context.currentTime });
    await this.#e.close(), this.#n && Pt(() => this.#t.onStateChange?.("stopped", this.#s));
  }
  #a = () => {
    this.context.state !== "closed" && Pt(() => this.#t.onStateChange?.(this.state));
  };
  #c(t) {
    let { onNoteOn: r, onNoteOff: n, onFrame: s, onDrop: i, midiOutput: o } = this.#t;
    if (t.kind === "frame") {
      let { time: a, level: m, pitches: f, cents: p } = t;
      Pt(() => s?.({ time: a, level: m, pitches: f, cents: p }));
    } else if (t.kind === "drop")
      Pt(() => i?.({ time: t.time, seconds: t.seconds }));
    else {
      let { kind: a, ...m } = t;
      if (a === "on") this.#r.set(m.pitch, m);
      else if (!this.#r.delete(m.pitch)) return;
      Pt(
        () => o?.send([a === "on" ? Gm : Wm, m.pitch, m.velocity])
      ), Pt(() => (a === "on" ? r : n)?.(m));
    }
  }
};
async function Vm(e, t) {
  let r = t === void 0 && Object.prototype.toString.call(e) === "[object Object]", n = (r ? e : t) ?? {};
  j(n, Hm);
  let s = await ve(n.dictionary), i = new qr();
  try {
    let o, a = await i.open(
      r ? void 0 : e,
      () => o?.lose()
    );
    return o = new no(i, a.context, n), await o.start(a, s), o;
  } catch (o) {
    throw await i.close(), o;
  }
}

// js/notes/stream-settings.ts
async function Xr(e) {
  let { iterations: t, tolerance: r, seed: n, live: s } = e, i = e.start === "random";
  return {
    dictionary: await ve(e.dictionary),
    liveDecoder: s ? await pr(Ke().liveDecoder) : void 0,
    // Plain updates from a random start, or a test for convergence, need more room.
    iterations: t ?? (r ? 200 : i ? 40 : void 0),
    tolerance: r,
    randomStart: i,
    seed: n
  };
}

// js/notes/find-all-notes.ts
var Km = 0.25, qm = 7;
async function Mt(e, t, r, n) {
  let { adapt: s, workers: i, method: o, threshold: a = Km } = r, m = await Xr(r), f = {
    ...m,
    ...o === "threshold" && { threshold: a, iterations: m.iterations ?? qm },
    findsFaint: !!r.keepAnalysis || (r.sensitivity ?? 0) > 0.5
  }, p = (n.share ?? 0) * (s ? 0.4 : 1);
  if (s) {
    let { notes: l } = await Vt(e, t, f, { share: p, workers: i });
    f.dictionary = await e.run(
      "calibrate",
      { notes: [l], dictionary: f.dictionary },
      { share: p / 2 }
    );
  }
  return Vt(e, t, f, { ...n, share: p, workers: i });
}

// js/parts/align.ts
var Xm = 8, Jm = 0.25, zm = 0.45, Ym = 1.4, Zm = 0.1, Qm = 0.03, ai = "The given notes were not in time with the recording, and have been aligned to it.";
function el({ stepSeconds: e, recordedSeconds: t }) {
  let r = t.length - 1;
  return (n) => {
    let s = Math.max(0, Math.min(r, Math.floor(n / e))), i = t[s] ?? 0, o = ((t[s + 1] ?? i + e) - i) / e;
    return ce(i + (n < 0 ? 1 : o) * (n - s * e));
  };
}
function tl(e, t) {
  let r = (o) => o.filter(({ end: a }) => t(a) > 0).map((a) => {
    let m = Math.max(0, t(a.start)), f = Math.max(ce(m + Qm), t(a.end));
    return { ...a, start: m, end: f };
  }), n = ({ release: o, ...a }) => o === void 0 ? a : { ...a, release: Math.min(a.end, Math.max(a.start, t(o))) }, s = (o) => o && [...new Set(o.map(t))].filter((a) => a >= 0), i = (o) => o?.map(({ time: a, value: m }) => ({ time: Math.max(0, t(a)), value: m })).filter(({ time: a }, m, f) => a !== f[m + 1]?.time);
  return {
    ...e,
    notes: r(e.notes).map(n),
    tempo: void 0,
    beats: s(e.beats),
    downbeats: s(e.downbeats),
    timeSignatures: i(e.timeSignatures),
    keys: i(e.keys),
    chords: e.chords && r(e.chords),
    pedal: e.pedal && r(e.pedal)
  };
}
async function ci(e, t, { notes: r, duration: n }) {
  let s = Ge(t);
  if (s.length < Xm || r.length === 0) return t;
  let i = await e.run("alignNotes", { score: s, heard: r }), { fitAsGiven: o, fitAligned: a } = i;
  if (a >= Math.max(zm, Ym * o))
    return tl(t, el(i));
  let m = t.version !== void 0 && Math.abs((t.duration ?? 1 / 0) - n) < Zm;
  if (o >= Jm || m) return t;
  let f = Math.round(100 * Math.max(o, a));
  throw new _(
    "BAD_NOTES",
    `The notes do not fit the recording: at best, ${f}% of them are heard in it. They may be of another piece, or in another key.`
  );
}

// js/parts/sounding.ts
var oo = 1;
function Xt(e) {
  let t = -1 / 0, r = e.map(({ end: n }) => t = Math.max(t, n));
  return (n, s) => {
    let i = [], o = Math.max(0, Z(r, n - oo));
    for (let a = o; (e[a]?.start ?? 1 / 0) < s + oo; a++)
      (e[a]?.end ?? 0) > n - oo && i.push(a);
    return i;
  };
}

// js/parts/find-parts.ts
var rl = 100, ui = 0.1;
function nl(e, t) {
  let { sampleRate: r, duration: n, tuningCents: s } = t, i = Vr(r) ? Math.round(n / rl) : 1, o = Xt(e);
  return Kr(n, Math.max(1, i)).map(({ from: a, to: m }) => {
    let { zero: f, warmUpSeconds: p } = zs(a), h = o(a, m).map((y) => e[y]?.end ?? 0).reduce((y, T) => Math.max(y, T), m) + Js, b = o(f, h);
    return {
      zero: f,
      warmUpSeconds: p,
      from: a - f,
      to: m - f,
      until: h - f,
      numbers: b,
      tuningCents: s,
      notes: b.map((y) => Rr(e[y], -f))
    };
  });
}
async function so(e, t, r, n) {
  let { duration: s, tuningCents: i, share: o } = n, a = [...t].sort(pe), m = nl(a, n), f = { share: o * (1 - ui) / m.length }, p = await Xe(Nt(n.workers)).map(
    m,
    (h) => e.run("surveyPassage", h, f)
  ), l = { ...r, notes: a, surveys: p, duration: s, tuningCents: i };
  return e.run("findParts", l, {
    share: o * ui,
    needsRoom: s > _t
  });
}
async function mi(e, t, { notes: r, sources: n }, s) {
  let i = ({ source: m }) => n[m]?.role === "drums", o = r.filter((m) => !i(m)), a = r.filter(i).sort(pe);
  return so(e, await e.run("mergeNotes", { given: o, heard: t }), { sources: n, hits: a }, s);
}

// js/parts/stem-blocks.ts
var [ol, sl] = [4, 12], il = 15e6, al = 1;
function li({ sourceCount: e }, { sampleRate: t, channelCount: r, duration: n }) {
  let s = (e + 1) * r * Float32Array.BYTES_PER_ELEMENT, i = Math.max(ol, il / s / t), o = Math.ceil(n / Math.min(sl, i));
  return { count: o, blockBytes: s * Math.ceil((n * t + 1) / o) };
}
function* fi(e, t, r) {
  let { sampleRate: n, duration: s, tuningCents: i } = t, o = Math.round(s * n), [a, m] = [Xt(e.notes), Xt(e.hits)], f = e.partials.length / e.notes.length;
  for (let p = 0; p < r; p++) {
    let [l, h] = [Math.floor(p * o / r), Math.floor((p + 1) * o / r)], b = Math.max(0, l - al * n), y = [b / n, h / n], T = (N, C) => C.map((I) => Rr(N[I], -y[0])), w = a(...y), k = w.flatMap((N) => [
      ...e.partials.subarray(N * f, (N + 1) * f)
    ]);
    yield {
      ...e,
      zero: b,
      from: l,
      to: h,
      tuningCents: i,
      notes: T(e.notes, w),
      hits: T(e.hits, m(...y)),
      partials: Float32Array.from(k)
    };
  }
}

// js/parts/make-stems.ts
var cl = 2, ul = 8, _e = { notes: 0.2, parts: 0.25, stems: 0.55 };
function ml(e, t, r) {
  let n = Math.max(
    ul * e,
    Math.round(t * _t / r)
  );
  return (s) => s % n >= n - e;
}
function* ll(e, t) {
  let r = cl * t;
  for (let n = 0; n < (e[0]?.length ?? 0); n += r)
    yield e.map((s) => s.subarray(n, n + r));
}
async function io(e, t, r, n) {
  let s = Nt(r.workers), i = Xe(s), { count: o, blockBytes: a } = li(t, r), m = ml(s, o, r.duration), f = [], p = [], l = async () => {
    let b = await f.shift() ?? [];
    for (let y of ll(b, r.sampleRate)) await e.unlessEnded(n(y));
    p.push(b[0]?.buffer);
  }, h = 0;
  for (let b of fi(t, r, o)) {
    let y = p.pop() ?? new ArrayBuffer(a), T = { share: r.share / o, transfer: [y], retires: m(h++) }, w = i(() => e.run("separateBlock", { ...b, memory: y }, T));
    w.catch(() => {
    }), f.push(w) > s && await l();
  }
  for (; f.length > 0; ) await l();
}
async function Jr(e, t, r, n, s) {
  let i = await mi(e, t, r, { ...n, share: _e.parts }), o = s(r.sources, n.duration);
  await io(e, i, { ...n, share: _e.stems }, o);
}

// js/parts/separate-by-notes.ts
var pi = 16;
function fl({ notes: e, sources: t }) {
  return Ge({ notes: e, sources: t.map((r) => ({ ...r, role: "harmony" })) });
}
function pl(e, t, r) {
  let { swing: n = t.swing, chords: s = t.chords, pedal: i = t.pedal } = e, o = r.tempo !== void 0 || r.steady, a = (e.beats?.length ?? 0) > 1 && !o, m = e.key !== void 0 || !!e.keys?.length, { key: f, keys: p } = m ? e : t, { notes: l, sources: h, duration: b } = t, y = new q({ ...a ? e : t, key: f, keys: p, notes: l, duration: b }), T = { metre: r.metre, key: r.key, downbeat: r.downbeat };
  return { ...kn({ ...y.toFields(), notes: l, sources: h, duration: b }, T), swing: n, chords: s, pedal: i };
}
async function di(e, t, r, n, s) {
  let i = await Tt(n), o = i.sources.length;
  if (o > pi)
    throw new _(
      "BAD_NOTES",
      `The notes have ${o} sources; 1 to ${pi} can be separated.`
    );
  let a = await Mt(e, t, r, { share: _e.notes }), m = await ci(e, i, a), f = Ar(m.sources.map(({ name: C }) => C)), p = m.sources.map((C, I) => ({ ...C, name: f[I] ?? "" })), l = Ye(a.notes), h = fl(m).filter((C) => C.start < a.duration), { duration: b } = a, y = { ...t, duration: b, tuningCents: l, workers: r.workers };
  await Jr(e, a.notes, { notes: h, sources: p }, y, s);
  let T = [...a.warnings, ...m === i ? [] : [ai]], { tempo: w = m.tempo, metre: k = m.timeSignatures?.[0]?.value ?? m.metre } = r, N = await Ue(
    e,
    { ...a, faint: [], notes: h, warnings: T },
    { ...r, tempo: w, metre: k },
    p
  );
  return { ...N, ...pl(m, N, r), tuningCents: l };
}

// js/notes/transcribe-options.ts
var zr = 8, Yr = ["pet", "pet-init", "pet-fixed", "subspace-nmf", "nmf"], dl = ["decoder", "threshold", "no-pet", ...Yr], ao = {
  dictionary: Ee,
  live: oe,
  iterations: G(1, 1e3),
  tolerance: ae(0, 1),
  start: Me(["projection", "random"]),
  seed: Ut
}, Zr = {
  ...xe,
  ...ao,
  ...to,
  ...$r,
  ...xt,
  keepAnalysis: oe,
  onNotes: ye,
  instruments: [
    `a list of 1 to ${zr} names`,
    (e) => Array.isArray(e) && e.length > 0 && e.length <= zr && e.every((t) => typeof t == "string")
  ],
  sources: [
    `'auto' or a whole number from 1 to ${zr}`,
    (e) => e === "auto" || G(1, zr)[1](e)
  ],
  eigeninstruments: Ee,
  adapt: oe,
  workers: G(1, 256),
  method: Me(dl),
  threshold: ae(1e-6, 100),
  alpha: ae(1, 10),
  beta: ae(1, 10),
  joint: oe
};
function Qr(e, t) {
  j(e, t);
  let { method: r = "decoder", instruments: n, sources: s } = e, i = (f) => {
    throw new _("BAD_OPTION", f);
  }, o = Yr.includes(r), m = (o ? ["dictionary", "live", "tolerance", "start", "adapt"] : ["alpha", "beta", "joint", ...r === "threshold" ? [] : ["threshold"]]).find((f) => e[f]);
  m && i(`"${m}" does not apply to the method "${r}".`), n && s && s !== n.length && i(
    `"sources" is ${s}, but "instruments" names ${n.length}. Give one or the other.`
  ), !n && (r === "pet-init" || r === "pet-fixed") && i(`The method "${r}" needs "instruments".`), o && s === "auto" && i(`The method "${r}" needs a number of "sources".`), !n && !s && (o || r === "no-pet" || e.eigeninstruments) && i(
    `${e.eigeninstruments ? '"eigeninstruments"' : `The method "${r}"`} needs "instruments" or "sources".`
  );
}

// js/parts/line-up.ts
async function en(e, { instruments: t, sources: r = "auto", eigeninstruments: n }) {
  let s = r === "auto" ? 0 : r;
  return e.run("findLineUp", {
    names: t ?? Array.from({ length: s }, () => {
    }),
    eigeninstruments: await ve(n)
  });
}
function tn({ instruments: e, sources: t = "auto" }, r, n) {
  let s = n.map(({ instrument: o, role: a }, m) => {
    let f = r.known[o], p = a === "drums" ? "drums" : f?.name, l = t === "auto" ? p ?? "music" : `source-${m + 1}`;
    return {
      name: e?.[m]?.trim() ?? l,
      program: f?.program ?? 0,
      ...p && { instrument: p },
      ...a && { role: a }
    };
  }), i = Ar(s.map(({ name: o }) => o));
  return s.map((o, a) => ({ ...o, name: i[a] ?? "" }));
}

// js/parts/transcribe-parts.ts
function hl(e, t) {
  let r = new Set(t.map(({ source: n }) => n));
  return e.filter((n, s) => !r.has(s)).map(({ name: n }) => `"${n}" was not heard in the recording, so its part is empty.`);
}
async function hi(e, t, r, n) {
  let s = await en(e, r), i = n ? 1 : 1 / (1 - _e.stems), o = s.sources.length === 0, a = (N) => {
    o && e.notify(r.onNotes, we(N));
  }, m = await Mt(e, t, r, { share: i * _e.notes, onNotes: a }), { duration: f } = m, p = Ye(m.notes), l = { ...t, duration: f, tuningCents: p, workers: r.workers }, h = await so(
    e,
    m.notes,
    { lineUp: { ...s, usesPet: r.method !== "no-pet" } },
    { ...l, share: i * _e.parts }
  ), b = tn(r, s, h.players.slice(0, h.sourceCount)), y = n?.(b, f);
  y && await io(e, h, { ...l, share: _e.stems }, y);
  let T = [...h.notes, ...h.hits].filter(({ source: N }) => N < b.length), w = [...m.warnings, ...r.instruments ? hl(b, T) : []], k = await Ue(e, { ...m, notes: T, warnings: w }, r, b);
  return !o && k.notes.length > 0 && e.notify(r.onNotes, [...k.notes]), k;
}

// js/posters/transcribe-by-pet.ts
var yl = 0.15, bl = { framesPerSecond: 50, lowestPitch: 21, pitchCount: 88 };
async function yi(e, t, r, n) {
  let { method: s, threshold: i = yl, alpha: o, beta: a, iterations: m, seed: f, joint: p } = r, l = await en(e, r), h = l.sources.map((N) => ({ instrument: N })), b = tn(r, l, h), y = b.find((N, C) => l.roles[C]);
  if (y) {
    let N = `The method "${s}" needs instruments, and "${y.name}" is a role.`;
    throw new _("BAD_OPTION", N);
  }
  let T = n ? _e.notes : 1, w = await e.run(
    "runPet",
    { ...l, method: s, threshold: i, alpha: o, beta: a, iterations: m, seed: f, joint: p },
    { share: T }
  );
  if (n) {
    let { notes: N, duration: C } = w, I = { notes: N, sources: b.map((U) => De(U, [])) }, P = { ...t, duration: C, tuningCents: Ye(N), workers: r.workers };
    await Jr(e, [], I, P, n);
  }
  let k = await Ue(e, w, r, b);
  return k.notes.length > 0 && e.notify(r.onNotes, [...k.notes]), w.joint ? { ...k, joint: { ...bl, sources: w.joint } } : k;
}

// js/transcribe.ts
async function co(e, t, r, n) {
  let s = Yr.find((a) => a === r.method);
  if (s) return yi(e, t, { ...r, method: s }, n);
  if (r.instruments ?? r.sources)
    return hi(e, t, r, n);
  let o = await Mt(e, t, r, { share: 1, onNotes: (a) => {
    e.notify(r.onNotes, we(a));
  } });
  return Ue(e, o, r);
}
async function gl(e, t = {}) {
  return Qr(t, Zr), J.perform(t, async (r) => co(r, await r.addAudio(e), t));
}

// js/separate.ts
var bi = { ...Zr, notes: fs, onStems: ye };
function gi(e, { channelCount: t, sampleRate: r }) {
  let n = (i) => ({
    samples: e.slice(i * t, (i + 1) * t),
    sampleRate: r
  }), s = e.length / t - 1;
  return { stems: Array.from({ length: s }, (i, o) => n(o)), rest: n(s) };
}
async function vl(e, t, r) {
  j(t, bi);
  let { notes: n, onStems: s } = t, i = (t.instruments ?? t.sources) !== void 0;
  if (n !== void 0 && i)
    throw new _(
      "BAD_OPTION",
      'Give only one of "instruments", "sources" and "notes".'
    );
  let o = n !== void 0 || i ? t : { ...t, sources: "auto" };
  return Qr(o, bi), J.perform(o, async (a) => {
    let m = await a.addAudio(e), f = [], p, l = (b, y) => {
      let T = b.map(({ name: I }) => I), w = Math.round(y * m.sampleRate), k = (I) => Array.from(
        { length: (T.length + 1) * m.channelCount },
        () => new Float32Array(I)
      );
      s || (f = k(w));
      let N = 0, C = async (I) => {
        f.forEach((P, U) => {
          P.set(I[U] ?? [], N);
        }), await s?.({ ...gi(I.map(r), m), names: T, offset: N, length: w }), N += I[0]?.length ?? 0;
      };
      return w === 0 && (p = () => C(k(0))), C;
    }, h = await (n === void 0 ? co(a, m, o, l) : di(a, m, o, n, l));
    return await p?.(), s ? h : { ...h, ...gi(f, m) };
  });
}
function Sl(e, t = {}) {
  return vl(e, t, (r) => r.slice());
}

// js/notes/spectrogram.ts
async function wl(e, t = {}) {
  return j(t, xe), J.perform(
    t,
    async (r) => r.run("spectrogram", (await r.addAudio(e)).input, { share: 1 })
  );
}

// build/wasm/core.js
var Al = (async function(e = {}) {
  var t, r = e, n, s, i = new Promise((u, c) => {
    n = u, s = c;
  }), o = typeof window == "object", a = typeof WorkerGlobalScope < "u", m = typeof process == "object" && process.versions?.node && process.type != "renderer", f = import.meta.url, p = "";
  function l(u) {
    return r.locateFile ? r.locateFile(u, p) : p + u;
  }
  var h, b;
  if (o || a) {
    try {
      p = new URL(".", f).href;
    } catch {
    }
    a && (b = (u) => {
      var c = new XMLHttpRequest();
      return c.open("GET", u, !1), c.responseType = "arraybuffer", c.send(null), new Uint8Array(c.response);
    }), h = async (u) => {
      var c = await fetch(u, { credentials: "same-origin" });
      if (c.ok)
        return c.arrayBuffer();
      throw new Error(c.status + " : " + c.url);
    };
  }
  var y = console.log.bind(console), T = console.error.bind(console), w, k, N = !1, C, I, P, U, L, R, B, me, H, K, ue = !1;
  function re() {
    var u = k.buffer;
    C = new Int8Array(u), P = new Int16Array(u), I = new Uint8Array(u), U = new Uint16Array(u), L = new Int32Array(u), R = new Uint32Array(u), B = new Float32Array(u), K = new Float64Array(u), me = new BigInt64Array(u), H = new BigUint64Array(u);
  }
  function et() {
  }
  function Jt() {
    ue = !0, Pe.L();
  }
  function tt() {
  }
  var rt = 0, It = null;
  function Ei(u) {
    rt++;
  }
  function Ti(u) {
    if (rt--, rt == 0 && It) {
      var c = It;
      It = null, c();
    }
  }
  function mo(u) {
    u = "Aborted(" + u + ")", T(u), N = !0, u += ". Build with -sASSERTIONS for more info.", ue && nc();
    var c = new WebAssembly.RuntimeError(u);
    throw s(c), c;
  }
  var lo;
  function xi() {
    return r.locateFile ? l("core.wasm") : new URL("core.wasm", import.meta.url).href;
  }
  function Oi(u) {
    if (b)
      return b(u);
    throw "both async and sync fetching of the wasm failed";
  }
  async function Ci(u) {
    if (!w)
      try {
        var c = await h(u);
        return new Uint8Array(c);
      } catch {
      }
    return Oi(u);
  }
  async function ki(u, c) {
    try {
      var d = await Ci(u), g = await WebAssembly.instantiate(d, c);
      return g;
    } catch (v) {
      T(`failed to asynchronously prepare wasm: ${v}`), mo(v);
    }
  }
  async function _i(u, c, d) {
    if (!u && typeof WebAssembly.instantiateStreaming == "function")
      try {
        var g = fetch(c, { credentials: "same-origin" }), v = await WebAssembly.instantiateStreaming(g, d);
        return v;
      } catch (A) {
        T(`wasm streaming compile failed: ${A}`), T("falling back to ArrayBuffer instantiation");
      }
    return ki(c, d);
  }
  function Ni() {
    return { a: tc };
  }
  async function Pi() {
    function u(A, x) {
      return Pe = A.exports, k = Pe.K, re(), To = Pe.M, Ti("wasm-instantiate"), Pe;
    }
    Ei("wasm-instantiate");
    function c(A) {
      return u(A.instance);
    }
    var d = Ni();
    if (r.instantiateWasm)
      return new Promise((A, x) => {
        r.instantiateWasm(d, (S, O) => {
          A(u(S, O));
        });
      });
    lo ??= xi();
    try {
      var g = await _i(w, lo, d), v = c(g);
      return v;
    } catch (A) {
      return s(A), Promise.reject(A);
    }
  }
  class Cl {
    name = "ExitStatus";
    constructor(c) {
      this.message = `Program terminated with exit(${c})`, this.status = c;
    }
  }
  var Mi = () => mo(""), zt = {}, Yt = (u) => {
    for (; u.length; ) {
      var c = u.pop(), d = u.pop();
      d(c);
    }
  };
  function ut(u) {
    return this.fromWireType(R[u >> 2]);
  }
  var mt = {}, nt = {}, Zt = {}, Ii = class extends Error {
    constructor(c) {
      super(c), this.name = "InternalError";
    }
  }, Qt = (u) => {
    throw new Ii(u);
  }, He = (u, c, d) => {
    u.forEach((S) => Zt[S] = c);
    function g(S) {
      var O = d(S);
      O.length !== u.length && Qt("Mismatched type converter count");
      for (var M = 0; M < u.length; ++M)
        Ne(u[M], O[M]);
    }
    var v = new Array(c.length), A = [], x = 0;
    c.forEach((S, O) => {
      nt.hasOwnProperty(S) ? v[O] = nt[S] : (A.push(S), mt.hasOwnProperty(S) || (mt[S] = []), mt[S].push(() => {
        v[O] = nt[S], ++x, x === A.length && g(v);
      }));
    }), A.length === 0 && g(v);
  }, Fi = (u) => {
    var c = zt[u];
    delete zt[u];
    var d = c.elements, g = d.length, v = d.map((S) => S.getterReturnType).concat(d.map((S) => S.setterArgumentType)), A = c.rawConstructor, x = c.rawDestructor;
    He([u], v, (S) => (d.forEach((O, M) => {
      var F = S[M], $ = O.getter, W = O.getterContext, V = S[M + g], X = O.setter, de = O.setterContext;
      O.read = (fe) => F.fromWireType($(W, fe)), O.write = (fe, Q) => {
        var ge = [];
        X(de, fe, V.toWireType(ge, Q)), Yt(ge);
      };
    }), [{ name: c.name, fromWireType: (O) => {
      for (var M = new Array(g), F = 0; F < g; ++F)
        M[F] = d[F].read(O);
      return x(O), M;
    }, toWireType: (O, M) => {
      if (g !== M.length)
        throw new TypeError(`Incorrect number of tuple elements for ${c.name}: expected=${g}, actual=${M.length}`);
      for (var F = A(), $ = 0; $ < g; ++$)
        d[$].write(F, M[$]);
      return O !== null && O.push(x, F), F;
    }, argPackAdvance: Ae, readValueFromPointer: ut, destructorFunction: x }]));
  }, er = {}, Ri = (u) => {
    var c = er[u];
    delete er[u];
    var d = c.rawConstructor, g = c.rawDestructor, v = c.fields, A = v.map((x) => x.getterReturnType).concat(v.map((x) => x.setterArgumentType));
    He([u], A, (x) => {
      var S = {};
      return v.forEach((O, M) => {
        var F = O.fieldName, $ = x[M], W = x[M].optional, V = O.getter, X = O.getterContext, de = x[M + v.length], fe = O.setter, Q = O.setterContext;
        S[F] = { read: (ge) => $.fromWireType(V(X, ge)), write: (ge, he) => {
          var lt = [];
          fe(Q, ge, de.toWireType(lt, he)), Yt(lt);
        }, optional: W };
      }), [{ name: c.name, fromWireType: (O) => {
        var M = {};
        for (var F in S)
          M[F] = S[F].read(O);
        return g(O), M;
      }, toWireType: (O, M) => {
        for (var F in S)
          if (!(F in M) && !S[F].optional)
            throw new TypeError(`Missing field: "${F}"`);
        var $ = d();
        for (F in S)
          S[F].write($, M[F]);
        return O !== null && O.push(g, $), $;
      }, argPackAdvance: Ae, readValueFromPointer: ut, destructorFunction: g }];
    });
  }, Ui = () => {
    for (var u = new Array(256), c = 0; c < 256; ++c)
      u[c] = String.fromCharCode(c);
    fo = u;
  }, fo, ie = (u) => {
    for (var c = "", d = u; I[d]; )
      c += fo[I[d++]];
    return c;
  }, Ft = class extends Error {
    constructor(c) {
      super(c), this.name = "BindingError";
    }
  }, D = (u) => {
    throw new Ft(u);
  };
  function $i(u, c, d = {}) {
    var g = c.name;
    if (u || D(`type "${g}" must have a positive integer typeid pointer`), nt.hasOwnProperty(u)) {
      if (d.ignoreDuplicateRegistrations)
        return;
      D(`Cannot register type '${g}' twice`);
    }
    if (nt[u] = c, delete Zt[u], mt.hasOwnProperty(u)) {
      var v = mt[u];
      delete mt[u], v.forEach((A) => A());
    }
  }
  function Ne(u, c, d = {}) {
    return $i(u, c, d);
  }
  var po = (u, c, d) => {
    switch (c) {
      case 1:
        return d ? (g) => C[g] : (g) => I[g];
      case 2:
        return d ? (g) => P[g >> 1] : (g) => U[g >> 1];
      case 4:
        return d ? (g) => L[g >> 2] : (g) => R[g >> 2];
      case 8:
        return d ? (g) => me[g >> 3] : (g) => H[g >> 3];
      default:
        throw new TypeError(`invalid integer width (${c}): ${u}`);
    }
  }, Li = (u, c, d, g, v) => {
    c = ie(c);
    let A = g === 0n, x = (S) => S;
    if (A) {
      let S = d * 8;
      x = (O) => BigInt.asUintN(S, O), v = x(v);
    }
    Ne(u, { name: c, fromWireType: x, toWireType: (S, O) => (typeof O == "number" && (O = BigInt(O)), O), argPackAdvance: Ae, readValueFromPointer: po(c, d, !A), destructorFunction: null });
  }, Ae = 8, Bi = (u, c, d, g) => {
    c = ie(c), Ne(u, { name: c, fromWireType: function(v) {
      return !!v;
    }, toWireType: function(v, A) {
      return A ? d : g;
    }, argPackAdvance: Ae, readValueFromPointer: function(v) {
      return this.fromWireType(I[v]);
    }, destructorFunction: null });
  }, Di = (u) => ({ count: u.count, deleteScheduled: u.deleteScheduled, preservePointerOnDelete: u.preservePointerOnDelete, ptr: u.ptr, ptrType: u.ptrType, smartPtr: u.smartPtr, smartPtrType: u.smartPtrType }), nn = (u) => {
    function c(d) {
      return d.$$.ptrType.registeredClass.name;
    }
    D(c(u) + " instance already deleted");
  }, on = !1, ho = (u) => {
  }, ji = (u) => {
    u.smartPtr ? u.smartPtrType.rawDestructor(u.smartPtr) : u.ptrType.registeredClass.rawDestructor(u.ptr);
  }, yo = (u) => {
    u.count.value -= 1;
    var c = u.count.value === 0;
    c && ji(u);
  }, Rt = (u) => typeof FinalizationRegistry > "u" ? (Rt = (c) => c, u) : (on = new FinalizationRegistry((c) => {
    yo(c.$$);
  }), Rt = (c) => {
    var d = c.$$, g = !!d.smartPtr;
    if (g) {
      var v = { $$: d };
      on.register(c, v, c);
    }
    return c;
  }, ho = (c) => on.unregister(c), Rt(u)), tr = [], Wi = () => {
    for (; tr.length; ) {
      var u = tr.pop();
      u.$$.deleteScheduled = !1, u.delete();
    }
  }, bo, Gi = () => {
    let u = rr.prototype;
    Object.assign(u, { isAliasOf(d) {
      if (!(this instanceof rr) || !(d instanceof rr))
        return !1;
      var g = this.$$.ptrType.registeredClass, v = this.$$.ptr;
      d.$$ = d.$$;
      for (var A = d.$$.ptrType.registeredClass, x = d.$$.ptr; g.baseClass; )
        v = g.upcast(v), g = g.baseClass;
      for (; A.baseClass; )
        x = A.upcast(x), A = A.baseClass;
      return g === A && v === x;
    }, clone() {
      if (this.$$.ptr || nn(this), this.$$.preservePointerOnDelete)
        return this.$$.count.value += 1, this;
      var d = Rt(Object.create(Object.getPrototypeOf(this), { $$: { value: Di(this.$$) } }));
      return d.$$.count.value += 1, d.$$.deleteScheduled = !1, d;
    }, delete() {
      this.$$.ptr || nn(this), this.$$.deleteScheduled && !this.$$.preservePointerOnDelete && D("Object already scheduled for deletion"), ho(this), yo(this.$$), this.$$.preservePointerOnDelete || (this.$$.smartPtr = void 0, this.$$.ptr = void 0);
    }, isDeleted() {
      return !this.$$.ptr;
    }, deleteLater() {
      return this.$$.ptr || nn(this), this.$$.deleteScheduled && !this.$$.preservePointerOnDelete && D("Object already scheduled for deletion"), tr.push(this), tr.length === 1 && bo && bo(Wi), this.$$.deleteScheduled = !0, this;
    } });
    let c = Symbol.dispose;
    c && (u[c] = u.delete);
  };
  function rr() {
  }
  var sn = (u, c) => Object.defineProperty(c, "name", { value: u }), go = {}, vo = (u, c, d) => {
    if (u[c].overloadTable === void 0) {
      var g = u[c];
      u[c] = function(...v) {
        return u[c].overloadTable.hasOwnProperty(v.length) || D(`Function '${d}' called with an invalid number of arguments (${v.length}) - expects one of (${u[c].overloadTable})!`), u[c].overloadTable[v.length].apply(this, v);
      }, u[c].overloadTable = [], u[c].overloadTable[g.argCount] = g;
    }
  }, So = (u, c, d) => {
    r.hasOwnProperty(u) ? ((d === void 0 || r[u].overloadTable !== void 0 && r[u].overloadTable[d] !== void 0) && D(`Cannot register public name '${u}' twice`), vo(r, u, u), r[u].overloadTable.hasOwnProperty(d) && D(`Cannot register multiple overloads of a function with the same number of arguments (${d})!`), r[u].overloadTable[d] = c) : (r[u] = c, r[u].argCount = d);
  }, Hi = 48, Vi = 57, Ki = (u) => {
    u = u.replace(/[^a-zA-Z0-9_]/g, "$");
    var c = u.charCodeAt(0);
    return c >= Hi && c <= Vi ? `_${u}` : u;
  };
  function qi(u, c, d, g, v, A, x, S) {
    this.name = u, this.constructor = c, this.instancePrototype = d, this.rawDestructor = g, this.baseClass = v, this.getActualType = A, this.upcast = x, this.downcast = S, this.pureVirtualFunctions = [];
  }
  var an = (u, c, d) => {
    for (; c !== d; )
      c.upcast || D(`Expected null or instance of ${d.name}, got an instance of ${c.name}`), u = c.upcast(u), c = c.baseClass;
    return u;
  }, cn = (u) => {
    if (u === null)
      return "null";
    var c = typeof u;
    return c === "object" || c === "array" || c === "function" ? u.toString() : "" + u;
  };
  function Xi(u, c) {
    if (c === null)
      return this.isReference && D(`null is not a valid ${this.name}`), 0;
    c.$$ || D(`Cannot pass "${cn(c)}" as a ${this.name}`), c.$$.ptr || D(`Cannot pass deleted object as a pointer of type ${this.name}`);
    var d = c.$$.ptrType.registeredClass, g = an(c.$$.ptr, d, this.registeredClass);
    return g;
  }
  function Ji(u, c) {
    var d;
    if (c === null)
      return this.isReference && D(`null is not a valid ${this.name}`), this.isSmartPointer ? (d = this.rawConstructor(), u !== null && u.push(this.rawDestructor, d), d) : 0;
    (!c || !c.$$) && D(`Cannot pass "${cn(c)}" as a ${this.name}`), c.$$.ptr || D(`Cannot pass deleted object as a pointer of type ${this.name}`), !this.isConst && c.$$.ptrType.isConst && D(`Cannot convert argument of type ${c.$$.smartPtrType ? c.$$.smartPtrType.name : c.$$.ptrType.name} to parameter type ${this.name}`);
    var g = c.$$.ptrType.registeredClass;
    if (d = an(c.$$.ptr, g, this.registeredClass), this.isSmartPointer)
      switch (c.$$.smartPtr === void 0 && D("Passing raw pointer to smart pointer is illegal"), this.sharingPolicy) {
        case 0:
          c.$$.smartPtrType === this ? d = c.$$.smartPtr : D(`Cannot convert argument of type ${c.$$.smartPtrType ? c.$$.smartPtrType.name : c.$$.ptrType.name} to parameter type ${this.name}`);
          break;
        case 1:
          d = c.$$.smartPtr;
          break;
        case 2:
          if (c.$$.smartPtrType === this)
            d = c.$$.smartPtr;
          else {
            var v = c.clone();
            d = this.rawShare(d, z.toHandle(() => v.delete())), u !== null && u.push(this.rawDestructor, d);
          }
          break;
        default:
          D("Unsupporting sharing policy");
      }
    return d;
  }
  function zi(u, c) {
    if (c === null)
      return this.isReference && D(`null is not a valid ${this.name}`), 0;
    c.$$ || D(`Cannot pass "${cn(c)}" as a ${this.name}`), c.$$.ptr || D(`Cannot pass deleted object as a pointer of type ${this.name}`), c.$$.ptrType.isConst && D(`Cannot convert argument of type ${c.$$.ptrType.name} to parameter type ${this.name}`);
    var d = c.$$.ptrType.registeredClass, g = an(c.$$.ptr, d, this.registeredClass);
    return g;
  }
  var wo = (u, c, d) => {
    if (c === d)
      return u;
    if (d.baseClass === void 0)
      return null;
    var g = wo(u, c, d.baseClass);
    return g === null ? null : d.downcast(g);
  }, Yi = {}, Zi = (u, c) => {
    for (c === void 0 && D("ptr should not be undefined"); u.baseClass; )
      c = u.upcast(c), u = u.baseClass;
    return c;
  }, Qi = (u, c) => (c = Zi(u, c), Yi[c]), nr = (u, c) => {
    (!c.ptrType || !c.ptr) && Qt("makeClassHandle requires ptr and ptrType");
    var d = !!c.smartPtrType, g = !!c.smartPtr;
    return d !== g && Qt("Both smartPtrType and smartPtr must be specified"), c.count = { value: 1 }, Rt(Object.create(u, { $$: { value: c, writable: !0 } }));
  };
  function ea(u) {
    var c = this.getPointee(u);
    if (!c)
      return this.destructor(u), null;
    var d = Qi(this.registeredClass, c);
    if (d !== void 0) {
      if (d.$$.count.value === 0)
        return d.$$.ptr = c, d.$$.smartPtr = u, d.clone();
      var g = d.clone();
      return this.destructor(u), g;
    }
    function v() {
      return this.isSmartPointer ? nr(this.registeredClass.instancePrototype, { ptrType: this.pointeeType, ptr: c, smartPtrType: this, smartPtr: u }) : nr(this.registeredClass.instancePrototype, { ptrType: this, ptr: u });
    }
    var A = this.registeredClass.getActualType(c), x = go[A];
    if (!x)
      return v.call(this);
    var S;
    this.isConst ? S = x.constPointerType : S = x.pointerType;
    var O = wo(c, this.registeredClass, S.registeredClass);
    return O === null ? v.call(this) : this.isSmartPointer ? nr(S.registeredClass.instancePrototype, { ptrType: S, ptr: O, smartPtrType: this, smartPtr: u }) : nr(S.registeredClass.instancePrototype, { ptrType: S, ptr: O });
  }
  var ta = () => {
    Object.assign(or.prototype, { getPointee(u) {
      return this.rawGetPointee && (u = this.rawGetPointee(u)), u;
    }, destructor(u) {
      this.rawDestructor?.(u);
    }, argPackAdvance: Ae, readValueFromPointer: ut, fromWireType: ea });
  };
  function or(u, c, d, g, v, A, x, S, O, M, F) {
    this.name = u, this.registeredClass = c, this.isReference = d, this.isConst = g, this.isSmartPointer = v, this.pointeeType = A, this.sharingPolicy = x, this.rawGetPointee = S, this.rawConstructor = O, this.rawShare = M, this.rawDestructor = F, !v && c.baseClass === void 0 ? g ? (this.toWireType = Xi, this.destructorFunction = null) : (this.toWireType = zi, this.destructorFunction = null) : this.toWireType = Ji;
  }
  var Ao = (u, c, d) => {
    r.hasOwnProperty(u) || Qt("Replacing nonexistent public symbol"), r[u].overloadTable !== void 0 && d !== void 0 ? r[u].overloadTable[d] = c : (r[u] = c, r[u].argCount = d);
  }, Eo = [], To, ra = (u) => {
    var c = Eo[u];
    return c || (Eo[u] = c = To.get(u)), c;
  }, le = (u, c, d = !1) => {
    u = ie(u);
    function g() {
      var A = ra(c);
      return A;
    }
    var v = g();
    return typeof v != "function" && D(`unknown function pointer with signature ${u}: ${c}`), v;
  };
  class na extends Error {
  }
  var xo = (u) => {
    var c = rc(u), d = ie(c);
    return Ve(c), d;
  }, sr = (u, c) => {
    var d = [], g = {};
    function v(A) {
      if (!g[A] && !nt[A]) {
        if (Zt[A]) {
          Zt[A].forEach(v);
          return;
        }
        d.push(A), g[A] = !0;
      }
    }
    throw c.forEach(v), new na(`${u}: ` + d.map(xo).join([", "]));
  }, oa = (u, c, d, g, v, A, x, S, O, M, F, $, W) => {
    F = ie(F), A = le(v, A), S &&= le(x, S), M &&= le(O, M), W = le($, W);
    var V = Ki(F);
    So(V, function() {
      sr(`Cannot construct ${F} due to unbound types`, [g]);
    }), He([u, c, d], g ? [g] : [], (X) => {
      X = X[0];
      var de, fe;
      g ? (de = X.registeredClass, fe = de.instancePrototype) : fe = rr.prototype;
      var Q = sn(F, function(...hn) {
        if (Object.getPrototypeOf(this) !== ge)
          throw new Ft(`Use 'new' to construct ${F}`);
        if (he.constructor_body === void 0)
          throw new Ft(`${F} has no accessible constructor`);
        var Io = he.constructor_body[hn.length];
        if (Io === void 0)
          throw new Ft(`Tried to invoke ctor of ${F} with invalid number of parameters (${hn.length}) - expected (${Object.keys(he.constructor_body).toString()}) parameters instead!`);
        return Io.apply(this, hn);
      }), ge = Object.create(fe, { constructor: { value: Q } });
      Q.prototype = ge;
      var he = new qi(F, Q, ge, W, de, A, S, M);
      he.baseClass && (he.baseClass.__derivedClasses ??= [], he.baseClass.__derivedClasses.push(he));
      var lt = new or(F, he, !0, !1, !1), $e = new or(F + "*", he, !1, !1, !1), ar = new or(F + " const*", he, !1, !0, !1);
      return go[u] = { pointerType: $e, constPointerType: ar }, Ao(V, Q), [lt, $e, ar];
    });
  }, un = (u, c) => {
    for (var d = [], g = 0; g < u; g++)
      d.push(R[c + g * 4 >> 2]);
    return d;
  };
  function sa(u) {
    for (var c = 1; c < u.length; ++c)
      if (u[c] !== null && u[c].destructorFunction === void 0)
        return !0;
    return !1;
  }
  function mn(u, c, d, g, v, A) {
    var x = c.length;
    x < 2 && D("argTypes array size mismatch! Must at least get return value and 'this' types!");
    var S = c[1] !== null && d !== null, O = sa(c), M = c[0].name !== "void", F = x - 2, $ = new Array(F), W = [], V = [], X = function(...de) {
      V.length = 0;
      var fe;
      W.length = S ? 2 : 1, W[0] = v, S && (fe = c[1].toWireType(V, this), W[1] = fe);
      for (var Q = 0; Q < F; ++Q)
        $[Q] = c[Q + 2].toWireType(V, de[Q]), W.push($[Q]);
      var ge = g(...W);
      function he(lt) {
        if (O)
          Yt(V);
        else
          for (var $e = S ? 1 : 2; $e < c.length; $e++) {
            var ar = $e === 1 ? fe : $[$e - 2];
            c[$e].destructorFunction !== null && c[$e].destructorFunction(ar);
          }
        if (M)
          return c[0].fromWireType(lt);
      }
      return he(ge);
    };
    return sn(u, X);
  }
  var ia = (u, c, d, g, v, A) => {
    var x = un(c, d);
    v = le(g, v), He([], [u], (S) => {
      S = S[0];
      var O = `constructor ${S.name}`;
      if (S.registeredClass.constructor_body === void 0 && (S.registeredClass.constructor_body = []), S.registeredClass.constructor_body[c - 1] !== void 0)
        throw new Ft(`Cannot register multiple constructors with identical number of parameters (${c - 1}) for class '${S.name}'! Overload resolution is currently only performed using the parameter count, not actual type info!`);
      return S.registeredClass.constructor_body[c - 1] = () => {
        sr(`Cannot construct ${S.name} due to unbound types`, x);
      }, He([], x, (M) => (M.splice(1, 0, null), S.registeredClass.constructor_body[c - 1] = mn(O, M, null, v, A), [])), [];
    });
  }, Oo = (u) => {
    u = u.trim();
    let c = u.indexOf("(");
    return c === -1 ? u : u.slice(0, c);
  }, aa = (u, c, d, g, v, A, x, S, O, M) => {
    var F = un(d, g);
    c = ie(c), c = Oo(c), A = le(v, A, O), He([], [u], ($) => {
      $ = $[0];
      var W = `${$.name}.${c}`;
      c.startsWith("@@") && (c = Symbol[c.substring(2)]), S && $.registeredClass.pureVirtualFunctions.push(c);
      function V() {
        sr(`Cannot call ${W} due to unbound types`, F);
      }
      var X = $.registeredClass.instancePrototype, de = X[c];
      return de === void 0 || de.overloadTable === void 0 && de.className !== $.name && de.argCount === d - 2 ? (V.argCount = d - 2, V.className = $.name, X[c] = V) : (vo(X, c, W), X[c].overloadTable[d - 2] = V), He([], F, (fe) => {
        var Q = mn(W, fe, $, A, x, O);
        return X[c].overloadTable === void 0 ? (Q.argCount = d - 2, X[c] = Q) : X[c].overloadTable[d - 2] = Q, [];
      }), [];
    });
  }, Co = [], ot = [0, 1, , 1, null, 1, !0, 1, !1, 1], ln = (u) => {
    u > 9 && --ot[u + 1] === 0 && (ot[u] = void 0, Co.push(u));
  }, z = { toValue: (u) => (u || D(`Cannot use deleted val. handle = ${u}`), ot[u]), toHandle: (u) => {
    switch (u) {
      case void 0:
        return 2;
      case null:
        return 4;
      case !0:
        return 6;
      case !1:
        return 8;
      default: {
        let c = Co.pop() || ot.length;
        return ot[c] = u, ot[c + 1] = 1, c;
      }
    }
  } }, ca = { name: "emscripten::val", fromWireType: (u) => {
    var c = z.toValue(u);
    return ln(u), c;
  }, toWireType: (u, c) => z.toHandle(c), argPackAdvance: Ae, readValueFromPointer: ut, destructorFunction: null }, ua = (u) => Ne(u, ca), ma = (u, c) => {
    switch (c) {
      case 4:
        return function(d) {
          return this.fromWireType(B[d >> 2]);
        };
      case 8:
        return function(d) {
          return this.fromWireType(K[d >> 3]);
        };
      default:
        throw new TypeError(`invalid float width (${c}): ${u}`);
    }
  }, la = (u, c, d) => {
    c = ie(c), Ne(u, { name: c, fromWireType: (g) => g, toWireType: (g, v) => v, argPackAdvance: Ae, readValueFromPointer: ma(c, d), destructorFunction: null });
  }, fa = (u, c, d, g, v, A, x, S) => {
    var O = un(c, d);
    u = ie(u), u = Oo(u), v = le(g, v, x), So(u, function() {
      sr(`Cannot call ${u} due to unbound types`, O);
    }, c - 1), He([], O, (M) => {
      var F = [M[0], null].concat(M.slice(1));
      return Ao(u, mn(u, F, null, v, A, x), c - 1), [];
    });
  }, pa = (u, c, d, g, v) => {
    c = ie(c);
    let A = g === 0, x = (O) => O;
    if (A) {
      var S = 32 - 8 * d;
      x = (O) => O << S >>> S, v = x(v);
    }
    Ne(u, { name: c, fromWireType: x, toWireType: (O, M) => M, argPackAdvance: Ae, readValueFromPointer: po(c, d, g !== 0), destructorFunction: null });
  }, da = (u, c, d) => {
    var g = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array], v = g[c];
    function A(x) {
      var S = R[x >> 2], O = R[x + 4 >> 2];
      return new v(C.buffer, O, S);
    }
    d = ie(d), Ne(u, { name: d, fromWireType: A, argPackAdvance: Ae, readValueFromPointer: A }, { ignoreDuplicateRegistrations: !0 });
  }, ha = (u, c, d, g) => {
    if (!(g > 0)) return 0;
    for (var v = d, A = d + g - 1, x = 0; x < u.length; ++x) {
      var S = u.charCodeAt(x);
      if (S >= 55296 && S <= 57343) {
        var O = u.charCodeAt(++x);
        S = 65536 + ((S & 1023) << 10) | O & 1023;
      }
      if (S <= 127) {
        if (d >= A) break;
        c[d++] = S;
      } else if (S <= 2047) {
        if (d + 1 >= A) break;
        c[d++] = 192 | S >> 6, c[d++] = 128 | S & 63;
      } else if (S <= 65535) {
        if (d + 2 >= A) break;
        c[d++] = 224 | S >> 12, c[d++] = 128 | S >> 6 & 63, c[d++] = 128 | S & 63;
      } else {
        if (d + 3 >= A) break;
        c[d++] = 240 | S >> 18, c[d++] = 128 | S >> 12 & 63, c[d++] = 128 | S >> 6 & 63, c[d++] = 128 | S & 63;
      }
    }
    return c[d] = 0, d - v;
  }, ya = (u, c, d) => ha(u, I, c, d), ba = (u) => {
    for (var c = 0, d = 0; d < u.length; ++d) {
      var g = u.charCodeAt(d);
      g <= 127 ? c++ : g <= 2047 ? c += 2 : g >= 55296 && g <= 57343 ? (c += 4, ++d) : c += 3;
    }
    return c;
  }, ko = typeof TextDecoder < "u" ? new TextDecoder() : void 0, ga = (u, c = 0, d = NaN) => {
    for (var g = c + d, v = c; u[v] && !(v >= g); ) ++v;
    if (v - c > 16 && u.buffer && ko)
      return ko.decode(u.subarray(c, v));
    for (var A = ""; c < v; ) {
      var x = u[c++];
      if (!(x & 128)) {
        A += String.fromCharCode(x);
        continue;
      }
      var S = u[c++] & 63;
      if ((x & 224) == 192) {
        A += String.fromCharCode((x & 31) << 6 | S);
        continue;
      }
      var O = u[c++] & 63;
      if ((x & 240) == 224 ? x = (x & 15) << 12 | S << 6 | O : x = (x & 7) << 18 | S << 12 | O << 6 | u[c++] & 63, x < 65536)
        A += String.fromCharCode(x);
      else {
        var M = x - 65536;
        A += String.fromCharCode(55296 | M >> 10, 56320 | M & 1023);
      }
    }
    return A;
  }, va = (u, c) => u ? ga(I, u, c) : "", Sa = (u, c) => {
    c = ie(c);
    var d = !0;
    Ne(u, { name: c, fromWireType(g) {
      var v = R[g >> 2], A = g + 4, x;
      if (d)
        for (var S = A, O = 0; O <= v; ++O) {
          var M = A + O;
          if (O == v || I[M] == 0) {
            var F = M - S, $ = va(S, F);
            x === void 0 ? x = $ : (x += "\0", x += $), S = M + 1;
          }
        }
      else {
        for (var W = new Array(v), O = 0; O < v; ++O)
          W[O] = String.fromCharCode(I[A + O]);
        x = W.join("");
      }
      return Ve(g), x;
    }, toWireType(g, v) {
      v instanceof ArrayBuffer && (v = new Uint8Array(v));
      var A, x = typeof v == "string";
      x || ArrayBuffer.isView(v) && v.BYTES_PER_ELEMENT == 1 || D("Cannot pass non-string to std::string"), d && x ? A = ba(v) : A = v.length;
      var S = Mo(4 + A + 1), O = S + 4;
      if (R[S >> 2] = A, x)
        if (d)
          ya(v, O, A + 1);
        else
          for (var M = 0; M < A; ++M) {
            var F = v.charCodeAt(M);
            F > 255 && (Ve(S), D("String has UTF-16 code units that do not fit in 8 bits")), I[O + M] = F;
          }
      else
        I.set(v, O);
      return g !== null && g.push(Ve, S), S;
    }, argPackAdvance: Ae, readValueFromPointer: ut, destructorFunction(g) {
      Ve(g);
    } });
  }, _o = typeof TextDecoder < "u" ? new TextDecoder("utf-16le") : void 0, wa = (u, c) => {
    for (var d = u >> 1, g = d + c / 2, v = d; !(v >= g) && U[v]; ) ++v;
    if (v - d > 16 && _o) return _o.decode(U.subarray(d, v));
    for (var A = "", x = d; !(x >= g); ++x) {
      var S = U[x];
      if (S == 0) break;
      A += String.fromCharCode(S);
    }
    return A;
  }, Aa = (u, c, d) => {
    if (d ??= 2147483647, d < 2) return 0;
    d -= 2;
    for (var g = c, v = d < u.length * 2 ? d / 2 : u.length, A = 0; A < v; ++A) {
      var x = u.charCodeAt(A);
      P[c >> 1] = x, c += 2;
    }
    return P[c >> 1] = 0, c - g;
  }, Ea = (u) => u.length * 2, Ta = (u, c) => {
    for (var d = 0, g = ""; !(d >= c / 4); ) {
      var v = L[u + d * 4 >> 2];
      if (v == 0) break;
      if (++d, v >= 65536) {
        var A = v - 65536;
        g += String.fromCharCode(55296 | A >> 10, 56320 | A & 1023);
      } else
        g += String.fromCharCode(v);
    }
    return g;
  }, xa = (u, c, d) => {
    if (d ??= 2147483647, d < 4) return 0;
    for (var g = c, v = g + d - 4, A = 0; A < u.length; ++A) {
      var x = u.charCodeAt(A);
      if (x >= 55296 && x <= 57343) {
        var S = u.charCodeAt(++A);
        x = 65536 + ((x & 1023) << 10) | S & 1023;
      }
      if (L[c >> 2] = x, c += 4, c + 4 > v) break;
    }
    return L[c >> 2] = 0, c - g;
  }, Oa = (u) => {
    for (var c = 0, d = 0; d < u.length; ++d) {
      var g = u.charCodeAt(d);
      g >= 55296 && g <= 57343 && ++d, c += 4;
    }
    return c;
  }, Ca = (u, c, d) => {
    d = ie(d);
    var g, v, A, x;
    c === 2 ? (g = wa, v = Aa, x = Ea, A = (S) => U[S >> 1]) : c === 4 && (g = Ta, v = xa, x = Oa, A = (S) => R[S >> 2]), Ne(u, { name: d, fromWireType: (S) => {
      for (var O = R[S >> 2], M, F = S + 4, $ = 0; $ <= O; ++$) {
        var W = S + 4 + $ * c;
        if ($ == O || A(W) == 0) {
          var V = W - F, X = g(F, V);
          M === void 0 ? M = X : (M += "\0", M += X), F = W + c;
        }
      }
      return Ve(S), M;
    }, toWireType: (S, O) => {
      typeof O != "string" && D(`Cannot pass non-string to C++ string type ${d}`);
      var M = x(O), F = Mo(4 + M + c);
      return R[F >> 2] = M / c, v(O, F + 4, M + c), S !== null && S.push(Ve, F), F;
    }, argPackAdvance: Ae, readValueFromPointer: ut, destructorFunction(S) {
      Ve(S);
    } });
  }, ka = (u, c, d, g, v, A) => {
    zt[u] = { name: ie(c), rawConstructor: le(d, g), rawDestructor: le(v, A), elements: [] };
  }, _a = (u, c, d, g, v, A, x, S, O) => {
    zt[u].elements.push({ getterReturnType: c, getter: le(d, g), getterContext: v, setterArgumentType: A, setter: le(x, S), setterContext: O });
  }, Na = (u, c, d, g, v, A) => {
    er[u] = { name: ie(c), rawConstructor: le(d, g), rawDestructor: le(v, A), fields: [] };
  }, Pa = (u, c, d, g, v, A, x, S, O, M) => {
    er[u].fields.push({ fieldName: ie(c), getterReturnType: d, getter: le(g, v), getterContext: A, setterArgumentType: x, setter: le(S, O), setterContext: M });
  }, Ma = (u, c) => {
    c = ie(c), Ne(u, { isVoid: !0, name: c, argPackAdvance: 0, fromWireType: () => {
    }, toWireType: (d, g) => {
    } });
  }, fn = (u, c) => {
    var d = nt[u];
    return d === void 0 && D(`${c} has unknown type ${xo(u)}`), d;
  }, No = (u, c, d) => {
    var g = [], v = u.toWireType(g, d);
    return g.length && (R[c >> 2] = z.toHandle(g)), v;
  }, Ia = (u, c, d) => (u = z.toValue(u), c = fn(c, "emval::as"), No(c, d, u)), ir = [], Fa = (u, c, d, g) => (u = ir[u], c = z.toValue(c), u(null, c, d, g)), Ra = {}, pn = (u) => {
    var c = Ra[u];
    return c === void 0 ? ie(u) : c;
  }, Ua = (u, c, d, g, v) => (u = ir[u], c = z.toValue(c), d = pn(d), u(c, c[d], g, v)), Po = () => {
    if (typeof globalThis == "object")
      return globalThis;
    function u(c) {
      c.$$$embind_global$$$ = c;
      var d = typeof $$$embind_global$$$ == "object" && c.$$$embind_global$$$ == c;
      return d || delete c.$$$embind_global$$$, d;
    }
    if (typeof $$$embind_global$$$ == "object" || (typeof global == "object" && u(global) ? $$$embind_global$$$ = global : typeof self == "object" && u(self) && ($$$embind_global$$$ = self), typeof $$$embind_global$$$ == "object"))
      return $$$embind_global$$$;
    throw Error("unable to get global object.");
  }, $a = (u) => u === 0 ? z.toHandle(Po()) : (u = pn(u), z.toHandle(Po()[u])), La = (u) => {
    var c = ir.length;
    return ir.push(u), c;
  }, Ba = (u, c) => {
    for (var d = new Array(u), g = 0; g < u; ++g)
      d[g] = fn(R[c + g * 4 >> 2], `parameter ${g}`);
    return d;
  }, Da = Reflect.construct, ja = (u, c, d) => {
    var g = Ba(u, c), v = g.shift();
    u--;
    var A = new Array(u), x = (O, M, F, $) => {
      for (var W = 0, V = 0; V < u; ++V)
        A[V] = g[V].readValueFromPointer($ + W), W += g[V].argPackAdvance;
      var X = d === 1 ? Da(M, A) : M.apply(O, A);
      return No(v, F, X);
    }, S = `methodCaller<(${g.map((O) => O.name).join(", ")}) => ${v.name}>`;
    return La(sn(S, x));
  }, Wa = (u, c) => (u = z.toValue(u), c = z.toValue(c), z.toHandle(u[c])), Ga = (u) => {
    u > 9 && (ot[u + 1] += 1);
  }, Ha = () => z.toHandle([]), Va = (u) => z.toHandle(pn(u)), Ka = () => z.toHandle({}), qa = (u) => {
    var c = z.toValue(u);
    Yt(c), ln(u);
  }, Xa = (u, c, d) => {
    u = z.toValue(u), c = z.toValue(c), d = z.toValue(d), u[c] = d;
  }, Ja = (u, c) => {
    u = fn(u, "_emval_take_value");
    var d = u.readValueFromPointer(c);
    return z.toHandle(d);
  }, za = (u) => {
    throw u = z.toValue(u), u;
  }, Ya = () => 2147483648, Za = (u, c) => Math.ceil(u / c) * c, Qa = (u) => {
    var c = k.buffer, d = (u - c.byteLength + 65535) / 65536 | 0;
    try {
      return k.grow(d), re(), 1;
    } catch {
    }
  }, ec = (u) => {
    var c = I.length;
    u >>>= 0;
    var d = Ya();
    if (u > d)
      return !1;
    for (var g = 1; g <= 4; g *= 2) {
      var v = c * (1 + 0.2 / g);
      v = Math.min(v, u + 100663296);
      var A = Math.min(d, Za(Math.max(u, v), 65536)), x = Qa(A);
      if (x)
        return !0;
    }
    return !1;
  };
  Ui(), Gi(), ta();
  var tc = { A: Mi, y: Fi, f: Ri, x: Li, E: Bi, v: oa, u: ia, g: aa, C: ua, w: la, q: fa, h: pa, b: da, D: Sa, s: Ca, G: ka, n: _a, l: Na, e: Pa, F: Ma, i: Ia, J: Fa, k: Ua, a: ln, z: $a, j: ja, r: Wa, H: Ga, o: Ha, m: Va, t: Ka, c: qa, p: Xa, d: Ja, I: za, B: ec }, Pe = await Pi(), kl = Pe.L, Ve = Pe.N, Mo = Pe.O, rc = Pe.P, nc = Pe.Q;
  function dn() {
    if (rt > 0) {
      It = dn;
      return;
    }
    if (rt > 0) {
      It = dn;
      return;
    }
    function u() {
      r.calledRun = !0, !N && (Jt(), n(r), void 0);
    }
    u();
  }
  function _l() {
  }
  return dn(), t = i, t;
}), vi = Al;

// js/runtime/load-core.ts
function El(e, t) {
  return new Promise((r, n) => {
    e({ instantiateWasm: (i, o) => {
      WebAssembly.instantiate(t, i).then(o, n);
    } }).then(r, n);
  });
}
var Si = /* @__PURE__ */ dr(
  (e) => e().then((t) => El(vi, t)).catch(qe("LOAD_FAILED", "Cannot start the WASM"))
);

// js/notes/note-stream.ts
var Tl = 65536, xl = 128;
function wi(e) {
  try {
    return e();
  } catch (t) {
    throw ne(t, "WORKER_FAILED", "The analysis failed");
  }
}
var rn = class {
  /** Called with each note as soon as it has begun, when its end is not yet known. */
  onBegin;
  /** With `findsFaint`: every note so far that a far more sensitive tracker found. */
  faint = [];
  /** Called with the onsets by band of the frames that follow those given before. */
  onOnsets;
  #e;
  #t;
  /** By pitch: when each note that has not yet been given out was reported. */
  #r = /* @__PURE__ */ new Map();
  constructor(t, { sampleRate: r, channelCount: n }, s) {
    this.#t = s.liveDecoder !== void 0, this.#e = wi(
      () => new t.Transcriber({ sampleRate: r, channelCount: n, ...s })
    );
  }
  get seconds() {
    return this.#e.seconds();
  }
  /** How far a note that is sounding lies from `pitch` just now, at A = 440 Hz. */
  latestCents(t) {
    return Math.round(this.#e.latestCents(t)) + 0;
  }
  /** Returns the notes that have ended. */
  push(t) {
    let r = [], n = this.#t ? xl : Tl;
    for (let s = 0; s < (t[0]?.length ?? 0); s += n) {
      let i = t.map((o) => o.subarray(s, s + n));
      r.push(...this.#n(() => this.#e.push(i)));
    }
    return r;
  }
  flush() {
    return this.#n(() => this.#e.flush());
  }
  free() {
    this.#e.delete();
  }
  #n(t) {
    let r = wi(t);
    if (this.faint.push(...this.#e.faint()), this.onOnsets?.(this.#e.onsets()), !this.#t && !this.onBegin) return r;
    for (let n of this.#e.begun())
      this.onBegin?.(n), this.#r.set(n.pitch, [...this.#r.get(n.pitch) ?? [], this.seconds]);
    for (let n of r) {
      let s = this.#r.get(n.pitch)?.shift();
      this.#t && (n.reportedAt = s);
    }
    return r;
  }
};

// js/notes/note-event.ts
function Ai(e, t) {
  let { pitch: r, cents: n, velocity: s, confidence: i } = Bn(e);
  return { time: t, pitch: r, cents: n, velocity: s, confidence: i };
}

// js/notes/transcriber.ts
var uo = /* @__PURE__ */ new FinalizationRegistry((e) => {
  e.free();
});
async function Ol(e) {
  j(e, {
    ...ao,
    ...Kt,
    onNoteOn: ye,
    sampleRate: ["a number", (T) => typeof T == "number"]
  });
  let { sampleRate: t, onNoteOn: r, sensitivity: n, lowestPitch: s, highestPitch: i } = e;
  dt(t);
  let [o, a] = await Promise.all([Si(hr), Xr(e)]), m = [], f = (T) => {
    let w = { ...a, sensitivity: n, lowestPitch: s, highestPitch: i }, k = new rn(o, { sampleRate: t, channelCount: T }, w);
    return r && (k.onBegin = (N) => m.push(N)), k;
  }, p = [], l = (T) => {
    for (let w of T) p.push(w);
    for (let w; w = m.shift(); ) r?.(Ai(w, ce(w.start)));
    return p.splice(0);
  }, h = { stream: f(1), channelCount: 0, flushed: !1 };
  uo.register(h, h.stream, h);
  let b = () => {
    uo.unregister(h), h.stream.free();
  }, y = () => {
    if (h.flushed) throw new _("CLOSED", "The transcriber has been flushed.");
  };
  return {
    push(T) {
      y();
      let w = pt(T);
      if (h.channelCount === 0 && w.length > 1) {
        let k = f(w.length);
        b(), uo.register(h, h.stream = k, h);
      }
      if (h.channelCount ||= w.length, w.length !== h.channelCount) {
        let k = `from ${h.channelCount} to ${w.length}`;
        throw new _("BAD_AUDIO", `The number of channels changed ${k}.`);
      }
      return l(we(h.stream.push(w)));
    },
    flush() {
      y(), h.flushed = !0;
      try {
        return l(we(h.stream.flush(), { duration: h.stream.seconds }));
      } finally {
        b();
      }
    }
  };
}
export {
  _ as EigennoteError,
  Yn as SOURCE_COLOURS,
  yu as analyseNotes,
  Em as calibrate,
  Ol as createTranscriber,
  wc as decodeAudio,
  Fn as fromMidi,
  Mc as listBars,
  Nm as listInstruments,
  Vm as listen,
  ro as pickNotes,
  kn as rebar,
  Sl as separate,
  wl as spectrogram,
  vu as toCsv,
  Lu as toMidi,
  um as toMusicXml,
  _n as toResult,
  em as toSheet,
  fm as toSvg,
  hm as toWav,
  km as trainDictionary,
  _m as trainEigeninstruments,
  gl as transcribe
};
