'use strict';const moduleUrl = String(import.meta.url);
import {
  c as be,
  d as xe
} from "./node-6YGYVTSM.js";
import {
  $ as ot,
  A as We,
  B as Ve,
  C as Ge,
  D as Je,
  E as $e,
  F as qe,
  G as Xe,
  H as ze,
  J as Ke,
  K as Ye,
  L as Qe,
  M as fe,
  O as he,
  P as ye,
  Q as H,
  R as W,
  S as Ze,
  V,
  W as Ae,
  X as et,
  Y as Ee,
  Z as Oe,
  _ as tt,
  a as R,
  ba as rt,
  c as oe,
  d as re,
  e as v,
  f as y,
  g as J,
  h as se,
  i as ae,
  j as $,
  k as ce,
  m as pe,
  o as j,
  p as Fe,
  q as Re,
  r as _e,
  s as B,
  t as ue,
  u as je,
  v as Be,
  w as de,
  x as Ue,
  y as He
} from "./node-44RF6GHC.js";
import {
  Ca as ge,
  F as ne,
  J as ie,
  M as _,
  d as f,
  f as M,
  g as Z,
  ha as me,
  j as P,
  k,
  ma as U,
  o as S,
  q as ee,
  r as I,
  s as L,
  t as l,
  u as te,
  v as D,
  w as F,
  wa as le
} from "./node-243N6SWZ.js";

// js/decode-audio.ts
var Se = { bypassQueue: !0 };
async function* nt(o, e, t, r) {
  let { readable: s, writable: c } = new TransformStream(), [i, n] = [s.getReader(), c.getWriter()], a = (d) => n.write(d).then(
    () => !0,
    () => !1
  ), p = y.execute(
    r,
    (d) => d.runJob(
      "decodeChunks",
      { inputIndex: d.addInput(o), startSample: t },
      { ...Se, onMessage: a }
    )
  ), m = () => {
  };
  p.finally(() => {
    n.close().catch(m);
  }).catch(m);
  try {
    for (let d = t; ; ) {
      let { value: u } = await i.read();
      if (!u || r.signal?.aborted) break;
      let E = { samples: u, sampleRate: e, offset: d };
      d += u[0]?.length ?? 0, yield E;
    }
  } finally {
    await i.cancel();
  }
  await p;
}
async function it(o, e = {}) {
  return l(e, { signal: ee }), y.execute(e, async (t) => {
    let r = await t.addAudio(o, Se), { sampleRate: s, channelCount: c } = r, i = t.getInput(r.inputIndex);
    return {
      sampleRate: s,
      channelCount: c,
      duration: r.durationSeconds,
      chunks(n = 0) {
        if (!Number.isFinite(n) || n < 0) {
          let a = `"from" must be 0 or more seconds, not ${L(n)}.`;
          throw new f("BAD_OPTION", a);
        }
        return nt(i, s, Math.round(n * s), e);
      }
    };
  });
}

// js/encode-audio.ts
var ve = 64;
async function st(o, e = {}) {
  l(e, {
    ...v,
    ...se,
    alignToBar: ["the result of the stems", (p) => Object(p) === p],
    onData: S
  });
  let { alignToBar: t, onData: r } = e, s = ae(e), c = t ? pe(j(t)) : 0, i = [o].flat();
  if (i.length < 1 || i.length > ve) {
    let p = `The list has ${i.length} stems, expected 1 to ${ve}.`;
    throw new f("BAD_AUDIO", p);
  }
  let n = i.map(() => []);
  if (await y.execute(e, async (p) => {
    let m = [];
    for (let E of i) m.push((await p.addAudio(E)).inputIndex);
    let d = async ({ bytes: E, index: x }) => {
      r ? await r(E, x) : n[x]?.push(E);
    }, u = { ...s, startSeconds: c, inputIndices: m };
    await p.runJob("encodeInputs", u, { progressWeight: 1, onMessage: d });
  }), r) return;
  let a = n.map(me);
  return Array.isArray(o) ? a : a[0];
}

// js/audio/wav.ts
var q = 94, Ne = 4294967295, at = 1, ct = 3;
function w(o) {
  return [...new TextEncoder().encode(o)];
}
function b(o, e = 4) {
  return Array.from({ length: e }, (t, r) => Math.floor(o / 256 ** r) % 256);
}
function pt(o, e, t, r = J) {
  let s = r / 8 * e, c = t * s, i = q - 8 + c + c % 2, n = i >= Ne, a = (d) => b(n ? Ne : d), p = n ? [i, c, t].flatMap((d) => b(d, 8)) : w(ue.padEnd(24)), m = [
    b(r === J ? ct : at, 2),
    b(e, 2),
    b(o),
    b(o * s),
    b(s, 2),
    b(r, 2),
    b(0, 2)
  ];
  return Uint8Array.from(
    [
      [w(n ? "RF64" : "RIFF"), a(i), w("WAVE")],
      [w(n ? "ds64" : "JUNK"), b(28), p, b(0)],
      [w("fmt "), b(18), ...m],
      [w("fact"), b(4), a(t)],
      [w("data"), a(c)]
    ].flat(2)
  );
}
function mt(o, e) {
  let t = o.length * (o[0]?.length ?? 0), r = new Float32Array(
    e ?? new ArrayBuffer(4 * t),
    0,
    t
  );
  return o.forEach((s, c) => {
    for (let i = 0, n = c; i < s.length; i++, n += o.length)
      r[n] = s[i] ?? 0;
  }), new Uint8Array(r.buffer, 0, r.byteLength);
}
function ut(o) {
  let e = k(0, Number.MAX_SAFE_INTEGER), t = "stems" in Object(o), { offset: r, length: s } = Object(o);
  l(t ? { offset: r, length: s } : o, { offset: e, length: e });
}
function dt({ samples: o, sampleRate: e }, t) {
  let r = D(o);
  F(e), t !== void 0 && ut(t);
  let s = mt(r);
  if (t?.offset) return s;
  let c = new Uint8Array(q + s.length);
  return c.set(pt(e, r.length, t?.length ?? r[0]?.length ?? 0)), c.set(s, q), c;
}

// js/inspection/decompose.ts
async function lt(o, e = {}) {
  let { dictionary: t, iterations: r, tolerance: s, start: c, seed: i } = V;
  return l(e, {
    ...v,
    ...fe,
    dictionary: t,
    iterations: r,
    tolerance: s,
    start: c,
    seed: i
  }), y.execute(e, async (n) => {
    let { inputIndex: a, range: p } = await he(n, o, e.range), m = { ...await H(e), inputIndex: a, retainsFactors: !0 };
    return { ...await n.runJob("decomposeAudio", m, { progressWeight: 1 }), ...p && { start: p.start } };
  });
}

// js/inspection/read-models.ts
function we(o) {
  return l({ file: o }, { file: I }), B(o);
}
function ft(o) {
  return y.execute(
    {},
    async (e) => e.runJob("inspectDictionary", await we(o))
  );
}
function ht(o) {
  return y.execute(
    {},
    async (e) => e.runJob("inspectEigeninstruments", await we(o))
  );
}

// js/inspection/sweep-threshold.ts
async function yt(o, e, t = {}) {
  let [r, s] = Ae.threshold, c = (m) => Array.isArray(m) && m.every(s);
  l(t, v), l(
    { thresholds: e ?? null },
    { thresholds: [`a list, each ${r}`, c] }
  );
  let { start: i = 0, duration: n = NaN, divergences: a } = { ...o };
  if (!a || !(n >= 0))
    throw new f(
      "BAD_NOTES",
      'Expected the "activations" or "joint" of a result. Transcribe with keepActivations or joint.'
    );
  return (await y.execute(
    t,
    (m) => m.runJob("applyThresholds", { data: o, thresholds: e })
  )).map((m) => ye(U(m, { duration: n }), i));
}

// js/evaluation/max-matching.ts
function Ce(o, e) {
  let t = /* @__PURE__ */ new Map(), r = /* @__PURE__ */ new Map();
  for (let s = 0; s < o; s++) {
    let c = /* @__PURE__ */ new Map(), i = [s], n;
    for (let a of i) {
      let p = e(a).filter((m) => !c.has(m));
      for (let m of p) {
        c.set(m, a);
        let d = t.get(m);
        d === void 0 ? n ??= m : i.push(d);
      }
      if (n !== void 0) break;
    }
    for (; n !== void 0; ) {
      let a = c.get(n), p = r.get(a);
      t.set(n, a), r.set(a, n), n = p;
    }
  }
  return [...r];
}

// js/evaluation/evaluate-notes.ts
var At = 100, z = 1e4;
function Te(o, e) {
  let { notes: t, sources: r } = Array.isArray(o) ? { notes: o } : { ...o }, s = (i) => !!i && [i.start, i.end, i.pitch].every(Number.isFinite) && i.end >= i.start, c = Array.isArray(t) ? t.findIndex((i) => !s(i)) : 0;
  if (c >= 0) {
    let i = `Note ${c} of the ${e} needs numbers for start, end and pitch, with start \u2264 end.`;
    throw new f("BAD_NOTES", i);
  }
  return t.map(({ start: i, end: n, pitch: a }, p) => ({ start: i, end: n, pitch: a, index: p })).filter(({ index: i }) => r?.[t[i]?.source ?? 0]?.role !== "drums").sort((i, n) => i.start - n.start);
}
function Pe(o, e) {
  let t = Math.abs(o - e) * z;
  return (Math.round(t) - +(t % 2 === 0.5)) / z;
}
function Me(o, e, t) {
  return {
    precision: o / e || 0,
    recall: o / t || 0,
    f: 2 * o / (e + t) || 0
  };
}
function X(o) {
  let e = /* @__PURE__ */ new Map(), t = (s) => Math.ceil(s * At - 1e-9), r = 0;
  for (let { start: s, end: c, pitch: i } of o.toSorted((n, a) => n.start - a.start)) {
    let n = Math.max(t(s), e.get(Math.round(i)) ?? 0), a = Math.max(n, t(c));
    r += a - n, e.set(Math.round(i), a);
  }
  return r;
}
function Et(o, e, t = {}) {
  let r = P(0, 10);
  l(t, {
    onsetTolerance: r,
    pitchTolerance: P(0, 12e3),
    offsetRatio: r,
    offsetMinTolerance: r
  });
  let { onsetTolerance: s = 0.05, pitchTolerance: c = 50 } = t, { offsetRatio: i = 0.2, offsetMinTolerance: n = 0.05 } = t, a = Te(o, "estimate"), p = Te(e, "reference"), m = p.map(({ start: h }) => h), d = s + 1 / z, u = (h) => {
    let O = Ce(a.length, (g) => {
      let { start: T, end: Le, pitch: De } = a[g];
      return p.slice(
        $(m, T - d),
        $(m, T + d) + 1
      ).filter(
        (N) => 100 * Math.abs(De - N.pitch) <= c && Pe(T, N.start) <= s && (!h || Pe(Le, N.end) <= Math.max(i * (N.end - N.start), n))
      ).map(({ index: N }) => N);
    });
    return {
      ...Me(O.length, a.length, p.length),
      matches: O.map(([g, T]) => [a[g].index, T])
    };
  }, [E, x] = [X(a), X(p)], A = E + x - X([...a, ...p]);
  return {
    ...u(!1),
    withOffsets: u(!0),
    frames: Me(A, E, x)
  };
}

// js/live/messages.ts
var ke = "eigennote-capture";

// js/live/audio-graph.ts
var Ot = {
  echoCancellation: !1,
  noiseSuppression: !1,
  autoGainControl: !1
};
async function gt() {
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: Ot });
  } catch (o) {
    let { name: e } = o;
    throw e === "NotAllowedError" || e === "SecurityError" ? new f("PERMISSION_DENIED", "Permission to use the microphone was denied.") : e === "NotFoundError" ? new f("NO_DEVICE", "There is no microphone.") : M(o, "NO_DEVICE", "The microphone cannot be opened");
  }
}
var G = class {
  #e = [];
  /**
   * Connects `userInput` (default: the microphone) to a new capture worklet, and returns its node.
   * `onInputLost` is called when the track ends or the AudioContext is closed.
   */
  async open(e, t) {
    if (typeof AudioWorkletNode > "u") {
      let a = "listen() needs Web Audio, in a page that is served by HTTPS or from localhost.";
      throw new f("UNSUPPORTED_PLATFORM", a);
    }
    if (e !== void 0 && !(e instanceof AudioNode) && !te("MediaStream", e))
      throw new f(
        "BAD_AUDIO",
        `The input must be a MediaStream or an AudioNode, not ${L(e)}.`
      );
    let r = e ?? await this.#t(), s = r instanceof AudioNode ? r : this.#r(r, t), { context: c } = s;
    if (c.state === "closed")
      throw new f("CLOSED", "The AudioContext is closed.");
    this.#o(c, "statechange", () => {
      c.state === "closed" && t();
    });
    let i = new URL("./worklet.js?no-inline", moduleUrl).href;
    await c.audioWorklet.addModule(i).catch(Z("LOAD_FAILED", `Cannot load ${i}`));
    let n = new AudioWorkletNode(c, ke, {
      channelCount: 2,
      channelCountMode: "clamped-max",
      outputChannelCount: [1]
    });
    return s.connect(n).connect(c.destination), this.#e.push(
      () => {
        s.disconnect(n);
      },
      () => {
        n.port.postMessage(null), n.disconnect();
      }
    ), n;
  }
  /** Runs the cleanups in reverse order. Failures are ignored: the user may have disconnected a node. */
  async close() {
    await Promise.allSettled(
      this.#e.splice(0).reverse().map((e) => Promise.resolve().then(e))
    );
  }
  async #t() {
    let e = await gt();
    for (let t of e.getTracks()) this.#e.push(t.stop.bind(t));
    return e;
  }
  #r(e, t) {
    let [r] = e.getAudioTracks();
    if (r?.readyState !== "live")
      throw new f("NO_DEVICE", "The stream has no live audio track.");
    this.#o(r, "ended", t);
    let s = new AudioContext({ latencyHint: "interactive" });
    return this.#e.push(() => s.close()), s.createMediaStreamSource(e);
  }
  /** Adds an event listener that `close()` removes. */
  #o(e, t, r) {
    e.addEventListener(t, r), this.#e.push(() => {
      e.removeEventListener(t, r);
    });
  }
};

// js/live/listen.ts
var [bt, xt] = [128, 144], St = {
  ...W,
  onNoteOn: S,
  onNoteOff: S,
  onFrame: S,
  onPitch: S,
  onDrop: S,
  onStateChange: S,
  midiOutput: [
    "a MIDI output",
    (o) => typeof o?.send == "function"
  ],
  dictionary: I
};
function C(o) {
  try {
    Promise.resolve(o()).catch(reportError);
  } catch (e) {
    reportError(e);
  }
}
var K = class {
  #e;
  #t;
  /** By pitch. */
  #r = /* @__PURE__ */ new Map();
  context;
  /** Replies to the worker's `ready` event, which ends its job. Undefined before that event. */
  #o;
  #i;
  #s = !1;
  /** Why listening stopped, unless `stop()` was called. */
  #n;
  constructor(e, t, r) {
    [this.#e, this.context, this.#t] = [e, t, r];
  }
  get state() {
    return this.#s ? "stopped" : this.context.state === "running" ? "listening" : "suspended";
  }
  /** Starts a dedicated worker, and resolves once it is connected to `captureNode`. */
  start(e, t) {
    let { port1: r, port2: s } = new MessageChannel(), c = new re();
    return new Promise((i, n) => {
      let a = async (A) => {
        if (A.kind !== "ready") {
          this.#c(A);
          return;
        }
        e.port.postMessage(r, [r]), this.context.addEventListener("statechange", this.#a), i(), await new Promise((h) => this.#o = h);
      }, { sensitivity: p, lowestPitch: m, highestPitch: d, onPitch: u } = this.#t, x = {
        port: s,
        settings: { dictionary: t, sensitivity: p, lowestPitch: m, highestPitch: d },
        sampleRate: this.context.sampleRate,
        tracksPitch: !!u
      };
      this.#i = c.runJob(
        { name: "analyseLiveAudio", request: x, inputMetadata: [], assets: R() },
        { onMessage: a },
        [s]
      ).then(
        (A) => {
          let h = [
            ...A.warnings,
            ...this.#n ? [this.#n.message] : []
          ];
          return y.execute(
            {},
            (O) => Ee(O, { ...A, warnings: h })
          );
        },
        (A) => {
          throw this.#n = M(A, "WORKER_FAILED", "The analysis failed");
        }
      ).finally(() => this.#p(c)), this.#i.catch(n);
    });
  }
  handleInputLost() {
    this.#n ??= new f("NO_DEVICE", "The audio input was lost."), this.#o?.();
  }
  // An arrow function, so that it can be destructured from the listener.
  stop = () => (this.#o?.(), this.#i ?? Promise.reject(new f("CLOSED", "Listening has not started.")));
  async #p(e) {
    e.terminate(), this.#s = !0, this.context.removeEventListener("statechange", this.#a);
    for (let t of this.#r.values())
      this.#c({ ...t, kind: "off", time: this.context.currentTime });
    await this.#e.close(), this.#o && C(() => this.#t.onStateChange?.("stopped", this.#n));
  }
  #a = () => {
    this.context.state !== "closed" && C(() => this.#t.onStateChange?.(this.state));
  };
  #c(e) {
    let { onNoteOn: t, onNoteOff: r, onFrame: s, onPitch: c, onDrop: i, midiOutput: n } = this.#t;
    if (e.kind === "frame") {
      let { time: a, level: p, pitches: m, cents: d } = e;
      C(() => s?.({ time: a, level: p, pitches: m, cents: d }));
    } else if (e.kind === "pitch") {
      let { time: a, pitch: p, confidence: m } = e;
      C(() => c?.({ time: a, pitch: p, confidence: m }));
    } else if (e.kind === "drop")
      C(() => i?.({ time: e.time, seconds: e.seconds }));
    else {
      let { kind: a, ...p } = e;
      if (a === "on") this.#r.set(p.pitch, p);
      else if (!this.#r.delete(p.pitch)) return;
      C(
        () => n?.send([a === "on" ? xt : bt, p.pitch, p.velocity])
      ), C(() => (a === "on" ? t : r)?.(p));
    }
  }
};
async function vt(o, e) {
  let t = e === void 0 && Object.prototype.toString.call(o) === "[object Object]", r = t ? void 0 : o, s = (t ? o : e) ?? {};
  l(s, St);
  let c = await B(s.dictionary), i = new G();
  try {
    let n, a = await i.open(r, () => n?.handleInputLost());
    return n = new K(i, a.context, s), await n.start(a, c), n;
  } catch (n) {
    throw await i.close(), n;
  }
}

// js/pitch/track-pitch.ts
async function Nt(o, e = {}) {
  return l(e, v), y.execute(e, async (t) => {
    let { inputIndex: r } = await t.addAudio(o);
    return t.runJob("computePitchCurve", r, { progressWeight: 1 });
  });
}

// js/practice/score-follower.ts
function Y(o) {
  let e = de(), t = new Float64Array(o.flatMap(({ start: c, pitch: i }) => [c, i])), r = e.malloc(t.byteLength);
  new Float64Array(e.memory.buffer).set(t, r / 8);
  let s = e.createFollower(r, o.length);
  return {
    push: ({ time: c, pitch: i, confidence: n }) => [
      e.pushFollowerOnset(s, c, i, n),
      e.computeFollowerConfidence(s)
    ]
  };
}
function wt(o) {
  let e = j(o), t = Oe(e, "reference"), r = new ce(e), s = ne() ? ie(Y(t), Y(t)) : Y(t);
  return {
    push(c) {
      let { time: i, pitch: n, confidence: a = 1 } = { ...c };
      if (!Number.isFinite(i) || typeof n != "number")
        throw new f("BAD_OPTION", 'A note-on needs a finite "time" and a "pitch".');
      l(
        { pitch: n, confidence: a },
        { pitch: k(0, 127), confidence: P(0, 1) }
      );
      let [p, m] = s.push({ time: i, pitch: n, confidence: a }), d = Math.round(1e3 * r.toPosition(p)) / 1e3, { number: u = 1, firstBeat: E = 0 } = r.bars[r.findBarIndex(d)] ?? {}, x = _(d - E + 1);
      return { referenceTime: p, bar: u, beat: x, confidence: m };
    }
  };
}

// js/notes/spectrogram.ts
async function Ct(o, e = {}) {
  return l(e, v), y.execute(e, async (t) => {
    let { inputIndex: r } = await t.addAudio(o);
    return t.runJob("computeSpectrogram", r, { progressWeight: 1 });
  });
}

// js/runtime/load-caller-core.ts
async function Ie() {
  let o = await ge(R().coreGlue);
  return be(o.default, oe);
}

// js/notes/transcriber.ts
var Q = /* @__PURE__ */ new FinalizationRegistry((o) => {
  o.delete();
});
async function Tt(o) {
  l(o, {
    ...V,
    ...W,
    onNoteOn: S,
    sampleRate: ["a number", (A) => typeof A == "number"]
  });
  let { sampleRate: e, onNoteOn: t, sensitivity: r, lowestPitch: s, highestPitch: c } = o;
  F(e);
  let [i, n] = await Promise.all([Ie(), H(o)]), a = [], p = (A) => {
    let h = { ...n, sensitivity: r, lowestPitch: s, highestPitch: c }, O = new le(i, { sampleRate: e, channelCount: A }, h);
    return t && (O.onNoteOn = (g) => a.push(g)), O;
  }, m = [], d = (A, h) => {
    let O = A.map((g) => u.stream.finalizeNote(g));
    for (let g of U(O, { duration: h })) m.push(g);
    for (let g; g = a.shift(); )
      t?.(xe(g, _(g.start)));
    return m.splice(0);
  }, u = { stream: p(1), channelCount: 0, isFlushed: !1 };
  Q.register(u, u.stream, u);
  let E = () => {
    Q.unregister(u), u.stream.delete();
  }, x = () => {
    if (u.isFlushed) throw new f("CLOSED", "The transcriber has been flushed.");
  };
  return {
    push(A) {
      x();
      let h = D(A);
      if (u.channelCount === 0 && h.length > 1) {
        let O = p(h.length);
        E(), Q.register(u, u.stream = O, u);
      }
      if (u.channelCount ||= h.length, h.length !== u.channelCount) {
        let O = `from ${u.channelCount} to ${h.length}`;
        throw new f("BAD_AUDIO", `The number of channels changed ${O}.`);
      }
      return d(u.stream.push(h));
    },
    flush() {
      x(), u.isFlushed = !0;
      try {
        return d(u.stream.flush(), u.stream.durationSeconds);
      } finally {
        E();
      }
    }
  };
}
export {
  f as EigennoteError,
  qe as SOURCE_COLOURS,
  We as analyseNotes,
  ze as calibrate,
  tt as compare,
  wt as createScoreFollower,
  Tt as createTranscriber,
  it as decodeAudio,
  lt as decompose,
  st as encodeAudio,
  Et as evaluateNotes,
  je as fromMidi,
  He as fromMusicXml,
  Re as listBars,
  et as listInstruments,
  vt as listen,
  Ze as pickNotes,
  Be as preloadEngraver,
  ft as readDictionary,
  ht as readEigeninstruments,
  _e as rebar,
  Ye as reduceDictionary,
  rt as separate,
  Ct as spectrogram,
  yt as sweepThreshold,
  Ge as toChordChart,
  Ve as toCsv,
  Ue as toMidi,
  $e as toMusicXml,
  Fe as toResult,
  Je as toSheet,
  Xe as toSvg,
  dt as toWav,
  Nt as trackPitch,
  Ke as trainDictionary,
  Qe as trainEigeninstruments,
  ot as transcribe
};
