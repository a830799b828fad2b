'use strict';const moduleUrl = String(import.meta.url);
import {
  $ as Ut,
  A as Wn,
  B as ps,
  C as Lt,
  D as ls,
  E as hs,
  F as gs,
  G as bs,
  H as ys,
  I as Qr,
  K as Tn,
  L as be,
  M as Q,
  N as it,
  O as Je,
  P as Kn,
  Q as Ss,
  R as Zr,
  S as Jn,
  T as Nn,
  U as An,
  V as eo,
  W as to,
  X as ft,
  Y as Ae,
  _ as xn,
  aa as Pe,
  ba as Ue,
  ca as te,
  d as C,
  da as at,
  e as cs,
  ea as Fe,
  f as st,
  fa as Kt,
  g as ms,
  ga as Jt,
  h as Re,
  ha as Nt,
  ia as Es,
  j as oe,
  ja as Ts,
  k as J,
  ka as Ns,
  l as Ne,
  la as As,
  m as V,
  ma as pt,
  n as We,
  na as xs,
  o as Dt,
  oa as no,
  p as En,
  pa as At,
  q as us,
  qa as Os,
  r as Ke,
  ra as jt,
  s as He,
  sa as qt,
  t as X,
  ta as Ms,
  u as Wt,
  ua as qn,
  x as ds,
  y as Gn,
  ya as Yt,
  z as fs,
  za as Cs
} from "./node-243N6SWZ.js";

// js/support/statistics.ts
function Yn(t, e) {
  let n = Math.min(Math.floor(e * t.length), t.length - 1);
  return Float64Array.from(t).sort()[n] ?? 0;
}
function xt(t) {
  return Yn(t, 0.5);
}
function Ot(t) {
  let e = /* @__PURE__ */ new Map();
  for (let n of t) e.set(n, (e.get(n) ?? 0) + 1);
  return [...e].sort(([, n], [, r]) => r - n)[0]?.[0];
}
function G(t, e) {
  let [n, r] = [0, t.length - 1];
  for (; n < r; ) {
    let o = n + r + 1 >> 1;
    (t[o] ?? 0) <= e ? n = o : r = o - 1;
  }
  return n;
}

// cpp/music/program_classes.json
var ws = [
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
var qe = 9, Pc = { piano: 0, plucked: 25, sustained: 48, sung: 53, mixed: 0, drums: 0 }, kc = 33;
function ro(t) {
  return ws.findLast(
    ([e]) => e <= t
  );
}
function Mt(t) {
  return ro(t)[2];
}
function On(t) {
  let e = ro(t)[3];
  return e === "guitar" || e === "bass" ? e : void 0;
}
function vs(t) {
  return ro(t)[3] === "twoHanded";
}
function Ps({ family: t, role: e }) {
  return t === "plucked" && e === "bass" ? kc : Pc[t];
}

// js/model/sources.ts
var zn = ["melody", "bass", "harmony", "drums"], Qn = [
  "piano",
  "plucked",
  "sustained",
  "sung",
  "drums",
  "mixed"
], Mn = { name: "music", program: 0 }, Ic = 1.4, _c = 48;
function Rc(t) {
  let [e, n, r] = [0, 0, 0];
  for (let { start: o, end: s } of [...t].sort(be))
    e += s - o, n += Math.max(0, s - Math.max(o, r)), r = Math.max(r, s);
  return e >= Ic * n ? "harmony" : xt(t.map(({ pitch: o }) => o)) < _c ? "bass" : "melody";
}
function Fc({ role: t, instrument: e, program: n }, r) {
  if (t === "drums") return "drums";
  let o = r.filter(({ release: i }) => i !== void 0).length;
  if (e === "piano" || 2 * o > r.length) return "piano";
  let s = Mt(n);
  return s !== "piano" ? s : e === void 0 ? "mixed" : "plucked";
}
function Ye(t, e) {
  let n = t.family ?? Fc(t, e), r = t.role ?? (n === "drums" ? "drums" : Rc(e));
  return { ...t, role: r, family: n };
}
function ks(t) {
  let e = /* @__PURE__ */ new Set(["rest"]);
  return t.map((n) => {
    let r = n;
    for (let o = 2; e.has(r.toLowerCase()); o++)
      r = `${n}-${o}`;
    return e.add(r.toLowerCase()), r;
  });
}

// js/model/check.ts
function Qt(t, e, n) {
  throw new C(
    "BAD_NOTES",
    `${t} must be ${e}, not ${He(n)}.`
  );
}
function lt(t = 0) {
  return [
    `from ${t} to ${86400} seconds`,
    (e) => typeof e == "number" && e >= t && e <= 86400
  ];
}
function ue([t, e]) {
  return [t, (n) => n === void 0 || e(n)];
}
function oo(t, e) {
  return ue([
    `a list of ${t}`,
    // Unlike `every`, `findIndex` visits the holes of a sparse array.
    (n) => Array.isArray(n) && n.findIndex((r, o, s) => !e(r, o, s)) < 0
  ]);
}
function so(t, e, n) {
  for (let r in e) {
    let o = t[r], [s, i] = e[r];
    i(o) || Qt(n(r), s, o);
  }
}
function zt(t, e, n, r = () => ({})) {
  Array.isArray(e) || Qt(`"${t}"`, "an array", e);
  for (let [o, s] of e.entries()) {
    Object(s) !== s && Qt(`${t}[${o}]`, "an object", s);
    let i = (a) => `${t}[${o}].${a}`;
    so(s, n, i), so(s, r(s, e[o - 1]), i);
  }
}
function Bc(t) {
  let { timeSignatures: e = [], keys: n = [], chords: r = [], pedal: o = [] } = t, [, s] = lt(), i = oo(
    "rising times",
    (d, f, p) => s(d) && d > (p[f - 1] ?? -1) + 0.01
  ), a = {
    duration: ue(lt()),
    range: ue([
      'an object with "start" and "end" in seconds',
      (d) => [d?.start, d?.end].every(s)
    ]),
    restStart: ue(lt()),
    tuningCents: ue(oe(-100, 100)),
    warnings: oo("strings", We[1]),
    tempo: ue(oe(10, 1e3)),
    metre: ue(J(1, 32)),
    key: ue(Ut),
    swing: ue(V),
    beats: i,
    downbeats: i
  };
  so(t, a, (d) => `"${d}"`);
  let c = (d, f) => ({
    time: lt(f?.time)
  });
  zt("timeSignatures", e, { value: Jt }, c), zt("keys", n, { value: Ut }, c);
  let u = ({ start: d }) => ({
    end: lt(d)
  });
  zt("pedal", o, { start: lt() }, u);
  let m = {
    start: lt(),
    label: We,
    name: We,
    confidence: ue(oe(0, 1))
  };
  zt("chords", r, m, u);
}
function er(t, e) {
  if (e === void 0 || e === 1) return;
  (typeof e != "number" || e < 1) && Qt(`The version of the ${t}`, "1", e);
  let n = `The ${t} is of version ${e}, from a newer eigennote. Upgrade to read it.`;
  throw new C("BAD_NOTES", n);
}
function ht(t) {
  let e = t;
  (Object(e) !== e || Array.isArray(e)) && Qt("The notes", 'an object with "notes" and "sources"', e), er("transcription", t.version), Array.isArray(t.notes) || Qt('"notes"', "an array", t.notes), zt("sources", t.sources, {
    name: We,
    program: J(0, 127),
    instrument: ue(We),
    role: ue(Ne(zn)),
    family: ue(Ne(Qn)),
    tuning: ue(We),
    capo: ue(J(0, 24))
  }), Bc(t);
  let [, n] = J(0, t.sources.length - 1), r = {
    start: lt(),
    pitch: J(0, 127),
    velocity: J(1, 127),
    confidence: ue(["a number", Number.isFinite]),
    cents: ue(["a number", Number.isFinite]),
    bend: oo("cents", Number.isFinite),
    string: ue(J(1, 12)),
    fret: ue(J(0, 36)),
    isLengthExact: ue(V),
    source: [`an index into "sources", which has ${t.sources.length}`, n]
  };
  zt("notes", t.notes, r, ({ start: o }) => {
    let s = lt(o);
    return { end: s, release: ue(s) };
  });
}

// js/model/beats.ts
var nr = 120, Dc = 4, Rs = 0.5;
function Fs(t) {
  let e = Math.min(Dc, t.length - 1);
  return t.slice(e).map((n, r) => 60 * e / (n - (t[r] ?? 0)));
}
function Zt(t) {
  return Math.round(10 * xt(Fs(t))) / 10;
}
function rr(t, e) {
  let n = Fs(t), r = (s, i) => e >= s - Rs && e <= i + Rs, [o = 0] = n;
  return r(o, o) || r(Yn(n, 0.25), Yn(n, 0.75));
}
function Bs(t) {
  if (t <= 5e5) return;
  let e = `The music has ${Math.ceil(t)} beats, and the limit is ${5e5}.`;
  throw new C("BAD_NOTES", e);
}
function Ds(t, e, n) {
  let r = 60 / t, o = e % r, s = Math.max(2, Math.floor((n - o) / r) + 2);
  return Bs(s), Array.from({ length: s }, (i, a) => o + a * r);
}
var tr = class {
  beatTimes;
  /** Requires at least two beats, and appends more until one is at or after `endSeconds`. */
  constructor(e, n = 0) {
    this.beatTimes = [...e];
    let r = Math.ceil(this.toPosition(n));
    for (Bs(Math.max(r, e.length - 1) - this.toPosition(0)); this.beatTimes.length <= r; )
      this.beatTimes.push(this.toSeconds(this.beatTimes.length));
  }
  toPosition(e) {
    let n = Math.min(this.beatTimes.length - 2, G(this.beatTimes, e)), [r = 0, o = 1] = [this.beatTimes[n], this.beatTimes[n + 1]];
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
function co(t) {
  let e = t.map(({ time: n }) => n);
  return (n) => t[G(e, n)]?.value;
}
function Ls(t) {
  return t.filter(({ value: e }, n) => e !== t[n - 1]?.value);
}
function mo(t, e) {
  return t.flatMap(({ time: n, value: r }) => {
    let o = e(r);
    return o === void 0 ? [] : [{ time: n, value: o }];
  });
}

// js/model/timeline.ts
var or = 0.125;
function uo(t, e) {
  let n = (r) => e.filter((o) => o === r).length;
  return 2 * n(t) > n(Ot(e));
}
function Lc({ key: t, keys: e = [] }, n) {
  let r = xn(t), o = co(mo(e, xn)), s = (a) => o(a) ?? Nn, i = n.map((a) => Ae(s(a)));
  return !r || uo(Ae(r), i) ? s : () => r;
}
function Uc({ metre: t, timeSignatures: e = [] }, n) {
  let r = mo(e, Ue), o = r.map(({ value: m }) => at(m)), s = n.slice(1).map((m, d) => m - (n[d] ?? 0)), i = (m) => [
    { time: 0, value: Kt(r[0]?.value ?? Pe, m) }
  ], a = n.slice(0, 1);
  if (r.length === 0) {
    let m = t ?? Ot(s) ?? at(Pe);
    return {
      signatures: i(m),
      barLines: uo(m, s) ? n : a
    };
  }
  if (t === void 0) return { signatures: r, barLines: n };
  let c = uo(t, [...s, ...o.slice(-1)]);
  if (!o.includes(t))
    return {
      signatures: c ? r : i(t),
      barLines: a
    };
  let u = !o.includes(Ot(s) ?? 0);
  return c || u ? { signatures: r, barLines: n } : { signatures: i(t), barLines: a };
}
var $ = class extends tr {
  tempo;
  /** Covers the score from time zero to past its last note. */
  bars;
  /** The position of each bar's start, followed by that of the last bar's end. */
  barLines;
  constructor(e) {
    let { notes: n, tempo: r, beats: o = [], downbeats: s = [], duration: i = 0 } = e, a = it(n, i), c = o.length > 1 && (r === void 0 || rr(o, r)), u = s[0] ?? o[0] ?? 0;
    super(
      c ? o : Ds(r ?? nr, u, a),
      a
    ), this.tempo = r ?? Zt(this.beatTimes);
    let d = (s.length > 0 && (c || o.length < 2) ? s : [u]).map(
      (S) => this.findNearestBeat(S)
    ), { signatures: f, barLines: p } = Uc(e, [...new Set(d)]), h = (S) => this.toSeconds(S + 0.5), y = co(f), E = (S) => y(h(S)) ?? Pe;
    this.barLines = this.#e(
      p,
      (S) => at(E(S)),
      a
    );
    let x = Lc(
      e,
      this.barLines.filter((S) => S in this.beatTimes).map(h)
    ), T = this.#t(e, p[0] ?? 0);
    this.bars = this.barLines.slice(1).map((S, M) => {
      let N = this.barLines[M] ?? 0;
      return {
        number: M - T + 1,
        firstBeat: N,
        beatCount: S - N,
        start: this.toSeconds(N),
        end: this.toSeconds(S),
        signature: Kt(E(N), S - N),
        key: x(h(N))
      };
    });
  }
  /** Returns the index in `bars` of the bar that contains `position`, or of the nearest bar. */
  findBarIndex(e) {
    return Math.min(this.bars.length - 1, G(this.barLines, e));
  }
  /** Returns the timeline fields of a result, all consistent with each other. */
  toFields() {
    let e = this.beatTimes.map(Q), n = this.bars.filter(({ firstBeat: a }) => a in e), r = n.length > 0 ? n : this.bars, o = (a) => Ls(
      r.map((c) => ({ time: e[c.firstBeat] ?? 0, value: a(c) }))
    ), s = Ot(r.map((a) => a.beatCount)) ?? at(Pe), i = ({ signature: a, beatCount: c }) => te(
      c === 1 && a.unitsInBeat > 1 ? Kt(a, Math.max(2, s)) : a
    );
    return {
      tempo: this.tempo,
      metre: s,
      key: Ot(r.map(({ key: a }) => Ae(a))) ?? Ae(Nn),
      beats: e,
      downbeats: n.map(({ firstBeat: a }) => e[a] ?? 0),
      timeSignatures: o(i),
      keys: o(({ key: a }) => Ae(a))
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
    let r = e.reduce((m, d) => Math.min(m, d.start), 1 / 0), o = e.length > 0 ? this.toPosition(r) + or : n, s = G(this.barLines, o), [i = 0, a = 1 / 0] = this.barLines.slice(s, s + 2), u = !(o - i < 2 * or) && (i < n || o > (i + a) / 2);
    return s + Number(u);
  }
};

// js/model/complete.ts
function jc(t) {
  let { confidence: e, cents: n, release: r = 0, end: o } = t;
  return e !== void 0 && n !== void 0 && r <= o;
}
function $c(t) {
  if (jc(t)) return t;
  let { confidence: e = 1, cents: n = 0, release: r, end: o } = t;
  return {
    ...t,
    confidence: e,
    cents: n,
    ...r !== void 0 && { release: Math.min(r, o) }
  };
}
function ke(t) {
  ht(t);
  let e = t.sources.length > 0 ? t.sources : [Mn], n = Je(t.notes, e.length);
  return {
    ...t,
    notes: t.notes.map($c),
    sources: e.map((r, o) => Ye(r, n[o] ?? []))
  };
}
function Us(t) {
  let e = ke(t), {
    duration: n = it(e.notes),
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
    ...new $(e).toFields(),
    swing: s,
    chords: i,
    pedal: a
  };
}

// js/model/bars.ts
function Ep(t) {
  ht(t);
  let e = new $(t);
  return e.bars.map(({ number: n, firstBeat: r, beatCount: o, start: s, end: i, signature: a, key: c }) => ({
    number: n,
    start: Q(s),
    end: Q(i),
    beats: Array.from(
      { length: o },
      (u, m) => Q(e.toSeconds(r + m))
    ),
    timeSignature: te(a),
    key: Ae(c)
  }));
}
var Xc = {
  metre: Jt,
  key: Ut,
  downbeat: /* @__PURE__ */ oe(0, 86400),
  from: /* @__PURE__ */ oe(0, 86400)
};
function sr(t, e = {}) {
  ht(t), X(e, Xc);
  let { metre: n, key: r, downbeat: o, from: s = 0 } = e, i = new $(t), a = i.toFields(), c = s > 0 ? a.downbeats.filter((f) => f <= s) : [], u = c.at(-1) ?? 0, m = (f, p) => [
    ...f.filter(({ time: h }) => h < u),
    { time: u, value: p }
  ], d = { ...t, ...a, metre: void 0, key: void 0 };
  if (r !== void 0 && (d.keys = m(a.keys, r)), n !== void 0 || o !== void 0) {
    let f = i.bars.find((x) => x.beatCount === a.metre)?.signature, p = te(Ue(n) ?? f ?? Pe), h = o ?? c.at(-1) ?? a.downbeats[0] ?? 0, E = new $({
      ...d,
      downbeats: [h],
      timeSignatures: [{ time: 0, value: p }]
    }).toFields().downbeats.filter((x) => c.length === 0 || x > u);
    d.downbeats = [...c, ...E], d.timeSignatures = m(a.timeSignatures, p);
  }
  return { ...t, ...new $(d).toFields() };
}

// js/model/spans.ts
function $t(t) {
  let e = [];
  for (let { start: n, end: r } of [...t].sort(Tn)) {
    let o = e.at(-1);
    o && n < o.end ? o.end = Math.max(o.end, r) : e.push({ start: n, end: r });
  }
  return e;
}
function wt(t) {
  let e = t.map(({ start: n }) => n);
  return (n) => {
    let r = t[G(e, n)];
    return r && r.start <= n && n < r.end ? r : void 0;
  };
}

// js/support/signature.ts
var vt = "Written by eigennote";

// js/formats/midi/group-parts.ts
var Vc = 0.05, Hc = 4, Gc = 7, js = /(?<!\p{L})(?:right|r\.?\s?h\.?|r|upper|treble|rechts|rechte|droite|destra|derecha)(?!\p{L})|右手/iu, Wc = /(?<!\p{L})(?:left|l\.?\s?h\.?|l|lower|bass|links|linke|gauche|sinistra|izquierda)(?!\p{L})|左手/iu, Kc = /(?<!\p{L})(?:hand|staff|main|mano)(?!\p{L})/iu, Jc = /(?<!\p{L})string\s*\d+/iu;
function en(t, e) {
  let n = /* @__PURE__ */ new Map();
  for (let r of t) {
    let o = e(r);
    n.get(o)?.push(r) || n.set(o, [r]);
  }
  return [...n.values()];
}
function po(t, e) {
  return e.test(t) ? t.replace(e, " ").replace(Kc, " ").split(/[\s,:_()[\]-]+/).filter(Boolean).join(" ") : void 0;
}
function Cn(t, e = t[0].name) {
  let n = t.flatMap((r) => r.presses).sort((r, o) => r.onSeconds - o.onSeconds);
  return { ...t[0], name: e, presses: n };
}
function qc(t, { events: e }) {
  let n = /* @__PURE__ */ new Map();
  for (let s of e)
    s.type === "trackName" && !n.has(s.track) && n.set(s.track, s.text);
  let r = ({ channel: s, manager: i = s }) => i.id;
  return en(t, (s) => `${s.track} ${r(s)} ${s.isDrums ? "drums" : s.program ?? 0}`).map((s) => {
    let [{ track: i, program: a = 0, isDrums: c }] = s, [u, m] = [n.get(i) ?? "", r(s[0])];
    return { name: u, track: i, channelId: m, program: a, isDrums: c, presses: s };
  });
}
function Yc({ presses: t }) {
  return t.every(
    ({ offSeconds: e }, n) => e <= (t[n + 1]?.onSeconds ?? 1 / 0) + Vc
  );
}
function $s(t, e) {
  return en(t, ({ track: n }) => n).flatMap(
    (n) => en(n, (r) => r.isDrums ? r : r.program).flatMap(
      (r) => r.length > 1 && e(r, r.length === n.length) ? [Cn(r)] : r
    )
  );
}
function zc(t) {
  let e = ({ name: r, program: o, isDrums: s }) => !s && On(o) ? po(r, Jc) : void 0;
  return en(t, (r) => {
    let o = e(r);
    return o === void 0 ? r : `${r.program} ${o}`;
  }).map(
    (r) => r.length > 1 ? Cn(r, e(r[0])) : r[0]
  );
}
function Xs(t) {
  let e = new Set(t), n = t.filter(({ isDrums: s, program: i }) => !s && vs(i)), r = ({ name: s, program: i }, a) => {
    let c = po(s, a);
    return c === void 0 ? void 0 : `${i} ${c.toLowerCase()}`;
  }, o = n.map((s) => ({ part: s, key: r(s, Wc) }));
  for (let s of n) {
    let i = r(s, js);
    if (i === void 0 || !e.has(s)) continue;
    let a = o.find(
      ({ part: c, key: u }) => u === i && c !== s && e.has(c)
    )?.part;
    a && (e.delete(a), e.delete(s), e.add(Cn([s, a], po(s.name, js))));
  }
  return [...e];
}
function fo({ isDrums: t, program: e }) {
  return !t && Mt(e) === "piano";
}
function Qc([t, e]) {
  if (!t || !e) return !1;
  let n = ({ presses: s }) => xt(s.map(({ noteNumber: i }) => i)), r = [t, e].every(({ presses: s }) => s[0]?.program !== void 0), o = Math.abs(n(t) - n(e));
  return r && o >= Gc;
}
function Zc(t) {
  let e = t.map((r, o) => {
    let s = t[o - 1];
    return s?.channelId === r.channelId && s.track === r.track - 1 && !r.name && fo(r) && fo(s) ? { ...r, name: s.name } : r;
  });
  return en(e, (r) => fo(r) ? `${r.program} ${r.name}` : r).flatMap((r) => r.length === 2 && Qc(r) ? [Cn(r)] : en(r, ({ channelId: o }) => o).flatMap(
    (o) => o[0].name || o.length === 2 ? [Cn(o)] : o
  ));
}
function ir(t) {
  return t.sort((e, n) => e.track - n.track || e.channelId - n.channelId);
}
function Vs(t, e) {
  let n = ir(qc(t, e));
  if (e.events.some((o) => o.type === "text" && o.text === vt))
    return ir(Xs($s(n, () => !0)));
  let r = $s(n, (o, s) => {
    let i = !!On(o[0].program), a = s && e.format !== 0, c = o.length >= Hc && o.every(Yc);
    return i && (a || c);
  });
  return ir(Xs(zc(Zc(ir(r)))));
}

// js/formats/midi/constants.ts
var Z = {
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
}, Hs = 64, je = {
  bendRange: 0,
  fineTuning: 1,
  coarseTuning: 2,
  mpeConfiguration: 6,
  null: 127
}, wn = 0, ar = 15, cr = 64, ze = 8192, Xt = 200, Gs = 4800, lo = 5e5, mr = "eigennote beat";

// js/formats/midi/sysex.ts
function vn(t) {
  return 100 * (t - cr);
}
function ho(t, e) {
  return 100 * (128 * t + e - ze) / ze;
}
function em(t) {
  return t === 0 ? qe : t <= qe ? t - 1 : t;
}
function tm(t, e) {
  if (t === 4194431 || t === 127) return { type: "reset", standard: "gs" };
  let n = vn(e);
  if (t === 4194309) return { type: "masterCoarseTuning", cents: n };
  let [r, o] = [t & 16773375, em(t >> 8 & 15)];
  return r === 4198421 ? { type: "drumMode", channel: o, isDrums: e > 0 } : r === 4198422 ? { type: "keyShift", channel: o, cents: n } : void 0;
}
function nm(t, e) {
  if (t === 126) return { type: "reset", standard: "xg" };
  let n = vn(e);
  if (t === 6) return { type: "masterCoarseTuning", cents: n };
  let [r, o] = [t & 16773375, t >> 8 & 15];
  return r === 524295 ? { type: "drumMode", channel: o, isDrums: e > 0 } : r === 524296 ? { type: "keyShift", channel: o, cents: n } : void 0;
}
function Ws(t) {
  let [e, , ...n] = t.subarray(0, 8), r = (a, c) => a.every((u, m) => n[m] === u) && (n[a.length + c - 1] ?? 247) < 128, o = (a) => {
    let [c = 0, u = 0, m = 0, d = 0] = n.slice(a);
    return [c << 16 | u << 8 | m, d];
  }, [, , s = 0, i = 0] = n;
  if (e === 126 && (r([9, 1], 0) || r([9, 3], 0)))
    return { type: "reset", standard: "gm" };
  if (e === 127 && r([4, 3], 2))
    return { type: "masterFineTuning", cents: ho(i, s) };
  if (e === 127 && r([4, 4], 2))
    return { type: "masterCoarseTuning", cents: vn(i) };
  if (e === 65 && r([66, 18], 4))
    return tm(...o(2));
  if (e === 67 && r([76], 4)) return nm(...o(1));
}

// js/formats/midi/channel-state.ts
var ur = { gm2Drums: 120, gm2Melodic: 121, xgEffectKits: 126, xgDrums: 127 }, dr = class {
  /** While the pedal is down, the last span's `end` is Infinity. */
  spans = [];
  /** The current interval, or undefined if the pedal is up. */
  get activeSpan() {
    let e = this.spans.at(-1);
    return e?.end === 1 / 0 ? e : void 0;
  }
  setValue(e, n) {
    let { activeSpan: r } = this, o = n >= Hs;
    o && !r && this.spans.push({ start: e, end: 1 / 0 }), !o && r && (r.end = e);
  }
}, go = class {
  #e = [-1];
  #t = [0];
  append(e, n) {
    this.#e.push(e), this.#t.push(n);
  }
  getCents(e) {
    return this.#t[G(this.#e, e)] ?? 0;
  }
  /** Whether the bend is nonzero at any time from `startSeconds` to `endSeconds`. */
  isBentBetween(e, n) {
    let r = G(this.#e, n);
    for (let o = G(this.#e, e); o <= r; o++)
      if (this.#t[o] !== 0) return !0;
    return !1;
  }
}, fr = class {
  program;
  /** By track index. See `Channel.setProgram()`. */
  trackPrograms = /* @__PURE__ */ new Map();
  /** A bank select message sets `pendingBank`, and the next program change activates it. */
  pendingBank;
  bank;
  /** Set by a GS or XG message. */
  drumMode;
  bendRangeCents = Xt;
  coarseTuningCents = 0;
  fineTuning = { msb: cr, lsb: 0 };
  keyShiftCents = 0;
}, bo = class {
  /** `number` is the zero-based channel within `port`. */
  constructor(e, n) {
    this.port = e;
    this.number = n;
  }
  port;
  number;
  settings = new fr();
  /** The manager of the channel's MPE zone, if any. A manager refers to itself. */
  manager;
  sustain = new dr();
  sostenuto = new dr();
  bend = new go();
  /** The parameter that data entry messages set. */
  #e = { isRegistered: !1, msb: je.null, lsb: je.null };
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
    return e === ur.gm2Drums ? !0 : e === ur.gm2Melodic ? !1 : r !== "gs" && (e === ur.xgDrums || e === ur.xgEffectKits) ? !0 : n !== void 0 ? n : r === "xg" && e !== void 0 ? !1 : this.number === qe && !this.manager;
  }
  /** The sum of all master and channel tuning settings. */
  get tuningCents() {
    return this.controllingChannels.reduce(
      (e, { settings: { coarseTuningCents: n, keyShiftCents: r, fineTuning: o } }) => e + n + r + ho(o.msb, o.lsb),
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
    this.bend.append(e, Math.round(n * this.settings.bendRangeCents / ze));
  }
  setController(e, n, r) {
    let o = this.#e;
    switch (n) {
      case Z.bankSelectMsb:
        this.settings.pendingBank = r, this.settings.program === void 0 && (this.settings.bank = r);
        break;
      case Z.sustainPedal:
        this.sustain.setValue(e, r);
        break;
      case Z.sostenutoPedal:
        this.sostenuto.setValue(e, r);
        break;
      case Z.resetAllControllers:
        this.sustain.setValue(e, 0), this.sostenuto.setValue(e, 0), this.setPitchBend(e, 0), o.isRegistered = !1;
        break;
      case Z.rpnMsb:
      case Z.rpnLsb:
        o[n === Z.rpnMsb ? "msb" : "lsb"] = r, o.isRegistered = !0;
        break;
      case Z.nrpnMsb:
      case Z.nrpnLsb:
        o.isRegistered = !1;
        break;
      case Z.dataEntryMsb:
      case Z.dataEntryLsb:
        o.isRegistered && o.msb === 0 && this.#t(
          o.lsb,
          n === Z.dataEntryMsb,
          r
        );
    }
  }
  /** An MSB resets the parameter's LSB to 0. */
  #t(e, n, r) {
    let { settings: o } = this;
    if (e === je.bendRange) {
      let s = n ? r : Math.floor(o.bendRangeCents / 100);
      this.#n(100 * s + (n ? 0 : r));
    } else e === je.fineTuning ? o.fineTuning = n ? { msb: r, lsb: 0 } : { ...o.fineTuning, lsb: r } : e === je.coarseTuning && n ? o.coarseTuningCents = vn(r) : e === je.mpeConfiguration && n && this.#o(r);
  }
  /** The member channels of an MPE zone share one bend range. The manager has its own. */
  #n(e) {
    let n = ({ manager: o }) => !!o && o === this.manager, r = this.port.channels.filter((o) => n(o) && o !== this.manager);
    for (let o of r.includes(this) ? r : [this])
      o.settings.bendRangeCents = e;
  }
  /** The lower zone's members are above its manager, and the upper zone's are below. */
  #o(e) {
    if (!(this.number !== wn && this.number !== ar)) {
      this.manager = e > 0 ? this : void 0, this.settings.bendRangeCents = Xt;
      for (let n of this.port.channels)
        n !== this && (Math.abs(n.number - this.number) <= e ? (n.manager = this, n.settings.bendRangeCents = Gs) : n.manager === this && (n.manager = void 0, n.settings.bendRangeCents = Xt));
    }
  }
}, pr = class {
  constructor(e) {
    this.number = e;
  }
  number;
  channels = Array.from({ length: 16 }, (e, n) => new bo(this, n));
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
        for (let r of this.channels) r.settings = new fr();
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
function lr({ track: t, channel: e, noteNumber: n }) {
  return `${t} ${e} ${n}`;
}
function rm(t) {
  let e = /* @__PURE__ */ new Map();
  for (let n of t) {
    if (n.type !== "noteOn" && n.type !== "noteOff") continue;
    let r = e.get(lr(n)) ?? 0;
    e.set(lr(n), Math.max(0, r + (n.type === "noteOn" ? 1 : -1)));
  }
  return e;
}
var So = class {
  presses = /* @__PURE__ */ new Set();
  #e;
  #t;
  #n;
  /** `${track} ${channel}` for each track and channel with notes. */
  #o = /* @__PURE__ */ new Set();
  #s = /* @__PURE__ */ new Map();
  #r = /* @__PURE__ */ new Map();
  #a = /* @__PURE__ */ new Map();
  constructor({ events: e, durationSeconds: n }) {
    this.#e = n, this.#t = e.find(({ type: r }) => r === "noteOn")?.seconds ?? 1 / 0, this.#n = rm(e);
    for (let r of e)
      r.type === "noteOn" && this.#o.add(`${r.track} ${r.channel}`);
  }
  processEvent(e) {
    if (e.type === "port")
      this.#r.set(e.track, e.port);
    else if (e.type === "sysEx") {
      let n = Ws(e.data);
      n && this.#i(e.track).applySysEx(n, e.seconds > this.#t);
    } else "channel" in e && this.#c(e, this.#i(e.track).getChannel(e.channel));
  }
  #i(e) {
    let n = this.#r.get(e) ?? 0, r = this.#s.get(n) ?? new pr(n);
    return this.#s.set(n, r), r;
  }
  #c(e, n) {
    let { seconds: r, track: o } = e;
    switch (e.type) {
      case "noteOn":
        this.#m(e, n);
        break;
      case "noteOff": {
        let s = this.#a.get(lr(e));
        s && yo(s, r);
        break;
      }
      case "pitchBend":
        n.setPitchBend(r, e.value);
        break;
      case "programChange": {
        let s = this.#o.has(`${o} ${e.channel}`), i = n.settings.program === void 0;
        n.setProgram(e.program, s ? o : void 0), i && this.#d(n, r);
        break;
      }
      case "controller": {
        let s = !!n.sostenuto.activeSpan;
        n.setController(r, e.controller, e.value), s || this.#f(n);
        let i = e.controller === Z.allSoundOff;
        (i || e.controller >= Z.allNotesOff) && this.#p(e, n, i);
      }
    }
  }
  /** Some writers omit the note-off before a repeated note. The repeat then ends the earlier one. */
  #m(e, n) {
    let { seconds: r, track: o, noteNumber: s, velocity: i } = e, a = lr(e), c = this.#a.get(a) ?? { channel: n, held: [], released: [] };
    this.#a.set(a, Object.assign(c, { channel: n }));
    let u = this.#n.get(a) ?? 0, m = u > 0 ? yo(c, r) : void 0;
    m && this.#n.set(a, u - 1), m?.onSeconds === r && this.presses.delete(m), Js(c, r);
    let d = {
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
    this.presses.add(d), c.held.push(d);
  }
  /** Returns the keys of `channel`, and of its zone if it is an MPE manager. */
  #u(e) {
    return [...this.#a.values()].filter(
      (n) => n.channel === e || n.channel.manager === e
    );
  }
  /** A channel's first program change may be in a later track than notes at the same tick. */
  #d(e, n) {
    for (let r of this.#u(e).flatMap(({ held: o }) => o))
      r.onSeconds < n || (r.program = r.channel.getProgram(r.track), r.isDrums = r.channel.isDrums);
  }
  /** The sostenuto pedal sustains only the keys that are held when it goes down. */
  #f(e) {
    let { activeSpan: n } = e.sostenuto;
    if (n)
      for (let r of this.#u(e)) {
        r.held.length > 0 && (r.sostenuto = n);
        for (let o of r.held) o.sostenuto = n;
      }
  }
  /** Handles All Notes Off. If `isSoundOff`, the pedals no longer sustain the notes either. */
  #p({ seconds: e, track: n }, r, o) {
    for (let s of this.#u(r)) {
      for (; s.held[0] && (s.held[0].onSeconds < e || s.held[0].track === n); )
        yo(s, e);
      o && Js(s, e);
    }
  }
};
function yo(t, e) {
  let n = t.held.shift();
  return n && t.released.push(Object.assign(n, { offSeconds: e })), n;
}
function Js(t, e) {
  for (let n of t.released.splice(0)) n.cutoffSeconds = e;
}
function qs(t) {
  let e = new So(t);
  for (let n of t.events) e.processEvent(n);
  return [...e.presses];
}

// js/formats/midi/read-timeline.ts
function om(t, e) {
  let n = /* @__PURE__ */ new Map([[0, Pe]]);
  for (let a of t) {
    if (a.type !== "timeSignature") continue;
    let { count: c, unit: u } = a, m = Ue(te(a));
    (m ?? a.ticks === 0) && n.set(a.ticks, m ?? { count: c, unit: u, unitsInBeat: 1 });
  }
  let r = [...n].map(([a, c]) => ({ ticks: a, signature: c })), o = ({ signature: { count: a, unit: c } }) => 4 * e * a / c, [s, i] = r;
  return s ? i && i.ticks <= o(s) && i.ticks < o(i) ? r.slice(1) : (Ue(te(s.signature)) || (s.signature = Pe), r) : [];
}
function sm(t) {
  return t.flatMap(
    (e) => e.type === "keySignature" && Math.abs(e.fifths) <= Jn ? [{ time: e.seconds, value: Ae(e) }] : []
  );
}
function im(t, { beats: e, downbeats: n }, r) {
  let o = t.filter((c) => c.type === "text" && c.text === mr).map(({ seconds: c }) => c), s = o.every(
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
function am(t) {
  let { events: e, ticksPerQuarter: n, toSeconds: r } = t;
  if (!n) return;
  let o = om(e, n), s = e.at(-1)?.ticks ?? 0, [i, a] = [[], []];
  for (let [f, { ticks: p, signature: h }] of o.entries()) {
    let y = n * Fe(h), E = o[f + 1]?.ticks ?? s + 2 * y, x = f === 0 ? -Math.floor(p / y) : 0, T = Math.round((E - p) / y);
    if (i.length + T - x >= 5e5) return;
    for (let S = x; S < T; S++) {
      let M = r(p + S * y);
      if (M <= (i.at(-1) ?? -1) + 2 * 0.01) return;
      i.push(M), S % at(h) === 0 && a.push(M);
    }
  }
  let c = o.map(({ ticks: f, signature: p }) => ({
    time: r(f),
    value: te(p)
  })), u = at(o[0]?.signature ?? Pe), m = im(e, { beats: i, downbeats: a }, u), d = Zt(m.beats);
  return d >= 10 && d <= 1e3 ? { ...m, timeSignatures: c } : void 0;
}
function Ys(t) {
  let e = am(t), n = sm(t.events), { key: r, keys: o, ...s } = new $({
    notes: [],
    duration: t.durationSeconds,
    keys: n,
    ...e
  }).toFields();
  return { ...e && s, ...n.length > 0 && { key: r, keys: o } };
}

// js/formats/midi/chunks.ts
var cm = 12, zs = "\xFF/\0";
function tn(t, e, n) {
  return String.fromCharCode(...t.subarray(e, n));
}
function Zs(t) {
  return new DataView(t.buffer, t.byteOffset, t.length);
}
function ei(t) {
  return tn(t, 0, 4) === "RIFF" && tn(t, 8, 12) === "RMID";
}
function To(t) {
  return tn(t, 0, 4) === "MThd" || ei(t);
}
function Vt(t) {
  throw new C("BAD_NOTES", `The notes are not a valid MIDI file: ${t}.`);
}
function Qs(t, e = !1) {
  let n = Zs(t), r = [];
  for (let o = 0; o + 8 <= t.length; ) {
    let s = o + 8 + n.getUint32(o + 4, e);
    r.push({
      tag: tn(t, o, o + 4),
      data: t.subarray(o + 8, s),
      isTruncated: s > t.length
    }), o = s + (e ? s % 2 : 0);
  }
  return r;
}
function mm(t) {
  let [e, n] = [t.getUint16(0), t.getInt16(4)];
  if (n >= 0) return { format: e, ticksPerQuarter: n };
  let [r, o] = [-t.getInt8(4), t.getUint8(5)], s = r === 29 ? 30 / 1.001 : r;
  return { format: e, ticksPerSecond: s * o };
}
function ti(t) {
  let n = (ei(t) ? Qs(t.subarray(cm), !0) : []).find(({ tag: m }) => m === "data")?.data ?? t;
  tn(n, 0, 4) !== "MThd" && Vt('it does not begin with "MThd"');
  let [r, ...o] = Qs(n), s = 6;
  (!r || r.isTruncated || r.data.length < s) && Vt("its header is truncated");
  let i = Zs(r.data), a = mm(i);
  (a.ticksPerQuarter ?? a.ticksPerSecond) || Vt("its time division is 0 ticks, expected at least 1");
  let c = o.filter(({ tag: m }) => m === "MTrk").map(({ data: m, isTruncated: d }, f) => (d && tn(m, -zs.length) !== zs && Vt(`it is truncated in track ${f + 1}`), m)), u = i.getUint16(2);
  return c.length < u && Vt(`it is truncated after ${c.length} of its ${u} tracks`), { header: a, tracks: c };
}

// js/formats/midi/parse-track.ts
var [No, um, dm] = [240, 247, 255], fm = 47, pm = { 241: 1, 242: 2, 243: 1 }, ni = 5, Ao = class {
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
    Vt(`track ${this.trackIndex + 1} is damaged at byte ${this.#e}: ${e}`);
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
    for (let e = 0, n = 0; n < ni; n++) {
      let r = this.readByte();
      if (e = 128 * e + (r & 127), r < 128) return e;
    }
    return this.reject(`a number has more than ${ni} bytes`);
  }
};
function ri(t) {
  let e = new TextDecoder().decode(t);
  return (e.includes("\uFFFD") ? new TextDecoder("latin1").decode(t) : e).replaceAll("\0", "").trim();
}
function lm(t, e) {
  let [n = 0, r = 0, o = 0] = e;
  if (t === 1) return { type: "text", text: ri(e) };
  if (t === 3) return { type: "trackName", text: ri(e) };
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
function hm(t, e) {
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
      return { type: "pitchBend", channel: r, value: 128 * s + o - ze };
    default:
      return;
  }
}
function oi(t, e) {
  let n = new Ao(t, e), r = [], o = 0, s;
  for (; !n.isAtEnd; ) {
    o += n.readVariableLength();
    let i = n.peekByte() >= 128 ? n.readByte() : s;
    if (i === void 0) return n.reject("a data byte precedes the first status byte");
    let a;
    if (i < No)
      s = i, a = hm(n, i);
    else if (i === dm) {
      let c = n.readByte();
      if (c === fm) break;
      a = lm(c, n.readBytes(n.readVariableLength()));
    } else if (i === No || i === um) {
      let c = n.readBytes(n.readVariableLength());
      i === No && (a = { type: "sysEx", data: c });
    } else
      n.readBytes(pm[i] ?? 0);
    a && r.push(Object.assign(a, { ticks: o }));
  }
  return r.push({ type: "endOfTrack", ticks: o }), r;
}

// js/formats/midi/sequence.ts
function gm(t, e) {
  let { ticksPerQuarter: n, ticksPerSecond: r = 1 } = e;
  if (!n) return (c) => c / r;
  let [o, s] = [[0], [0]], i = [lo / 1e6], a = (c) => {
    let u = G(o, c), m = c - (o[u] ?? 0);
    return (s[u] ?? 0) + m * (i[u] ?? 0) / n;
  };
  for (let c of t)
    c.type === "tempo" && (s.push(a(c.ticks)), o.push(c.ticks), i.push(c.quarterMicroseconds / 1e6));
  return a;
}
function si(t) {
  let { header: e, tracks: n } = ti(t), r = e.format === 2, o = 0, s = n.flatMap((a, c) => {
    let u = oi(a, c);
    if (r) {
      let m = lo;
      u.unshift({ type: "tempo", ticks: 0, quarterMicroseconds: m });
      for (let d of u) d.ticks += o;
      o = u.at(-1)?.ticks ?? o;
    }
    return u.map((m) => Object.assign(m, { track: c, seconds: 0 }));
  });
  s.sort((a, c) => a.ticks - c.ticks);
  let i = gm(s, e);
  for (let a of s) a.seconds = i(a.ticks);
  return { ...e, events: s, durationSeconds: s.at(-1)?.seconds ?? 0, toSeconds: i };
}

// js/formats/midi/reader.ts
var bm = 0.03, hr = 2e-3, ym = 60, ai = 200;
function ci({ start: t, end: e }) {
  return Math.max(t, e - 2 * hr);
}
function Sm(t, { channel: e, manager: n = e }) {
  let r = [.../* @__PURE__ */ new Set([e.bend, n.bend])];
  return r.some(
    (s) => s.isBentBetween(
      t.start + hr,
      ci(t) + hr
    )
  ) ? { note: t, histories: r } : void 0;
}
function Em(t) {
  let e = t.reduce((n, { note: r }) => n + (r.end - r.start) / 3600, 0);
  if (e > ai) {
    let n = `The MIDI file's notes with pitch bend last ${Math.ceil(e)} hours in total; the limit is ${ai} hours.`;
    throw new C("BAD_NOTES", n);
  }
  for (let { note: n, histories: r } of t) {
    let o = Math.floor((ci(n) - n.start) * 50) + 1;
    n.bend = Array.from({ length: o }, (s, i) => {
      let a = n.start + i / 50 + hr;
      return r.reduce((c, u) => c + u.getCents(a), n.cents);
    });
  }
}
function mi(t, e) {
  let n = new Set(
    t.flatMap(
      ({ presses: r }) => r.flatMap(({ channel: o, manager: s = o }) => [o, s])
    )
  );
  return $t(
    [...n].flatMap(({ sustain: r }) => r.spans).filter(({ start: r }) => r < e).map(({ start: r, end: o }) => ({ start: r, end: Math.min(e, o) }))
  );
}
function Tm({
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
function Nm(t, e, n) {
  let r = wt(mi([t], n));
  return t.presses.map((o) => {
    let { onSeconds: s, offSeconds: i, cutoffSeconds: a, sostenuto: c, velocity: u } = o, m = i > s ? i : s + bm, d = Math.max(i, c?.end ?? 0), f = Math.min(a, r(d)?.end ?? d), p = t.isDrums ? m : Math.max(m, f), { pitch: h, cents: y } = Tm(o);
    return { start: s, end: p, release: m, pitch: h, cents: y, velocity: u, confidence: 1, source: e };
  });
}
function Am({ program: t, isDrums: e }, n) {
  if (e) return "drums";
  let r = Mt(t);
  return r === "piano" && n.some(({ bend: o }) => o) ? "mixed" : r;
}
function xo(t) {
  if (!Wt("Uint8Array", t) && !Wt("ArrayBuffer", t)) {
    let a = `A MIDI file must be a Uint8Array or an ArrayBuffer, not ${He(t)}.`;
    throw new C("BAD_NOTES", a);
  }
  let e = si(new Uint8Array(t)), { durationSeconds: n } = e;
  if (n > 86400 - ym) {
    let a = `The MIDI file lasts ${(n / 3600).toFixed(1)} hours; the limit is ${86400 / 3600}.`;
    throw new C("BAD_NOTES", a);
  }
  let r = Vs(qs(e), e), o = r.map((a, c) => Nm(a, c, n));
  Em(
    r.flatMap(
      ({ presses: a, isDrums: c }, u) => (c ? [] : a).flatMap(
        (m, d) => Sm(o[u]?.[d], m) ?? []
      )
    )
  );
  let s = r.map((a, c) => {
    let u = o[c] ?? [], m = Am(a, u);
    if (m !== "piano") for (let f of u) delete f.release;
    let d = a.name || `source-${c + 1}`;
    return { part: a, notes: u, source: Ye({ name: d, program: a.program, family: m }, u) };
  }), i = s.flatMap(
    ({ part: a, source: c }) => c.family === "piano" ? [a] : []
  );
  return {
    notes: s.flatMap(({ notes: a }) => a).sort(be),
    sources: s.map(({ source: a }) => a),
    ...Ys(e),
    pedal: mi(i, n)
  };
}

// js/platform/engraver-binary.ts
var Oo;
function xm() {
  let t = new URL("./score.wasm", moduleUrl).href;
  return Re.whenCachedOffline?.(t, async () => Oo ??= await Lt(t)), t;
}
var ui = /* @__PURE__ */ xm();
async function El() {
  Oo ??= await Lt(ui);
}
function di() {
  try {
    return Oo ?? Re.readAssetSync(ui);
  } catch (t) {
    throw st(t, "LOAD_FAILED", "Cannot load score.wasm");
  }
}

// js/model/pedal.ts
function Om(t, e) {
  let n = wt(t), r = $t(
    e.flatMap(({ end: s, release: i = s }) => {
      let a = i < s ? n(i) : void 0;
      return a ? [{ start: i, end: Math.min(s, a.end) }] : [];
    })
  ), o = Float64Array.from([-1 / 0, ...e.map(({ end: s }) => s)]).sort();
  return r.map(({ start: s, end: i }) => {
    let a = n(s)?.start ?? s, c = o[G(o, s)] ?? -1 / 0;
    return { start: c < a ? a : (c + s) / 2, end: i };
  });
}
function gr({ notes: t, sources: e, pedal: n = [] }) {
  let r = $t(n), o = e.map(({ family: a }) => a === "piano"), [s, i] = [o.indexOf(!0), o.lastIndexOf(!0)];
  if (s !== i) {
    let a = Je(t, e.length).map(
      (c, u) => o[u] ? Om(r, c) : []
    );
    if (a.some((c) => c.length > 0)) return a;
  }
  return e.map((a, c) => c === s ? r : []);
}

// js/model/parts-option.ts
function br(t) {
  let [e, n] = J(0, t - 1);
  return [
    `a list of indices into "sources", each ${e}`,
    (r) => Array.isArray(r) && r.length > 0 && [...r].every(n)
  ];
}

// js/score/score-module.ts
var fi, Mm;
function pi() {
  try {
    fi ??= new WebAssembly.Module(di());
    let t = { env: { emscripten_notify_memory_growth: () => {
    } } }, e = new WebAssembly.Instance(fi, t).exports;
    return e._initialize(), e;
  } catch (t) {
    throw t instanceof C ? t : new C(
      "UNSUPPORTED_PLATFORM",
      `Scores need WebAssembly with SIMD, 'wasm-unsafe-eval' in any content security policy, and on Chrome's main thread version 115: ${t.message}`
    );
  }
}
function kn(t) {
  return Qr(() => t(Mm ??= pi()));
}
function yr(t, e, n = []) {
  return Qr(() => {
    let r = pi();
    try {
      let o = r.malloc(e.byteLength);
      new Float64Array(r.memory.buffer).set(e, o / 8);
      let s = r[t](o, ...n), i = new Uint8Array(r.memory.buffer, s);
      return JSON.parse(new TextDecoder().decode(i.subarray(0, i.indexOf(0))));
    } catch (o) {
      throw st(o, "OUT_OF_MEMORY", "The engraver ran out of memory");
    }
  });
}

// js/score/engrave.ts
var nn = 960, li = 720;
function Sr(t, e) {
  let { leadSheet: n = !1, tablature: r = !0, concertPitch: o = !1, transpose: s = 0 } = e, { shortestValue: i, tuplets: a = !0, ornaments: c = i === void 0 } = e, u = i ? 4 * nn / i : 0, m = [
    n,
    r,
    o,
    s,
    u,
    a,
    c,
    e.chordSymbols ?? -1
  ];
  return yr("engrave", t, m.map(Number));
}

// js/score/fretboard.ts
var [hi, gi] = [3, 12], Cm = /([A-G])([#♯b♭]?)(\d?)[\s,-]*/gy;
function Er(t) {
  if (typeof t != "string") return;
  let e = t.trim().replace(/(?<![A-Ga-g])b|[ac-g]/g, (s) => s.toUpperCase()), n = [...e.matchAll(Cm)];
  if (!(n.map(([s]) => s).join("") === e) || n.length < hi || n.length > gi)
    return;
  let o = n.length < 6 ? 21 : 33;
  return n.map(([, s = "", i, a]) => {
    let c = Ss(s, i);
    return o = a ? c + 12 * (Number(a) + 1) : o + 12 - (o - c) % 12, o;
  });
}
var bi = [
  `${hi} to ${gi} strings from the lowest, such as "D2 A2 D3 G3 B3 E4"`,
  (t) => !!Er(t)
], Pt = {
  tuning: bi,
  capo: /* @__PURE__ */ J(0, 12)
};
function In(t) {
  return t.map(Kn).join(" ");
}
function yi({ role: t, tuning: e }) {
  let n = t === "drums" || e === void 0 ? [] : Er(e);
  if (n) return n;
  let r = `A source's tuning must be ${bi[0]}, not ${He(e)}.`;
  throw new C("BAD_NOTES", r);
}

// js/score/performance.ts
var Si = -1;
function rn(t, e, n, r = () => !0) {
  let o = [...e.bars, ...e.bars.slice(-1)], s = o.reduce((p, { beatCount: h }) => p + h, 0), i = [], a = (p, h) => {
    i.push(p.length), p.forEach(h);
  }, c = (p) => i.push(p), u = ({ start: p, end: h }) => i.push(p, h), m = Je(
    t.notes.map((p, h) => ({ source: p.source, start: p.start, note: p, index: h })),
    t.sources.length
  );
  a(t.sources, (p, h) => {
    let { program: y, role: E, family: x, capo: T = 0, instrument: S } = p;
    i.push(y, zn.indexOf(E), Qn.indexOf(x)), i.push(Number(r(h))), a(yi(p).reverse(), c), a((m[h] ?? []).sort(Tn), ({ note: M, index: N }) => {
      let { start: P, end: B, release: Y = B, pitch: Oe, velocity: de, string: $e = 0, fret: z = Si } = M;
      i.push(N, P, Y, B, Oe, de, $e), i.push(Number(M.isLengthExact ?? !1), M.cents, +!!M.bend, z);
    }), i.push(T, +(S !== void 0));
  }), a(
    o,
    ({ beatCount: p, signature: h, key: y }) => i.push(p, h.unit, h.unitsInBeat, y.fifths)
  );
  let d = e.barLines[0] ?? 0;
  a(
    Array.from({ length: s + 1 }, (p, h) => e.toSeconds(d + h)),
    c
  );
  let f = 1 - (o[0]?.number ?? 1);
  return i.push(f, Number(t.swing ?? !1)), a([...t.pedal ?? []].sort(Tn), u), a(t.chords ?? [], u), a(Er(n.tuning)?.reverse() ?? [], c), i.push(n.capo ?? Si), Float64Array.from(i);
}

// js/score/quantise.ts
function Ei(t, e) {
  let n = rn(t, e, {}, () => !1), { playback: r } = Sr(n, {}), o = (s = 0) => (e.barLines[0] ?? 0) + s / li;
  return new Map(
    t.notes.map((s, i) => {
      let [, a, c] = r[i] ?? [];
      return [s, [o(a), o(c)]];
    })
  );
}

// js/formats/midi/bar-origin.ts
var wm = 0.1;
function Mo(t, e = 1 / 0) {
  return t.reduce((n, { start: r }) => Math.min(n, r), e);
}
function Tr(t, e) {
  let n = Q(Mo(e));
  return n < Mo(t.notes) - wm ? { ...t, restStart: n } : t;
}
function Co(t, e = new $(t)) {
  let { notes: n, restStart: r, range: o } = t, s = Mo(n, r), i = s < 1 / 0 ? e.findBarIndex(e.toPosition(s) + or) : e.bars.findIndex(({ number: p }) => p === 1), { firstBeat: a, start: c } = e.bars[i], u = +(e.beatTimes[0] === (o?.start ?? 0));
  if (a >= u) return { barIndex: i, seconds: c, firstTimedBeat: u };
  let m = e.toSeconds(u), d = a < 0 ? 60 / e.tempo : e.toSeconds(2) - m, f = m + (a - u) * d;
  return { barIndex: i, seconds: f <= s ? f : c, firstTimedBeat: u };
}
function Kl(t) {
  return Co(t).seconds - (t.range?.start ?? 0);
}

// js/formats/midi/channel-events.ts
var vm = 0.08, wo = 10, Pm = 64;
function kt(t, e, n, r = 0) {
  return { type: "controller", deltaTime: r, channel: t, controllerType: e, value: n };
}
function vo(t, e, n) {
  return [
    kt(t, Z.rpnMsb, 0),
    kt(t, Z.rpnLsb, e),
    kt(t, Z.dataEntryMsb, n),
    kt(t, Z.dataEntryLsb, 0),
    // Selects the null parameter, so that a later data entry has no effect.
    kt(t, Z.rpnMsb, je.null),
    kt(t, Z.rpnLsb, je.null)
  ];
}
function Ti(t) {
  return vo(t, je.bendRange, Xt / 100);
}
function Ni(t, e, n) {
  return t.flatMap(({ start: r, end: o }) => [
    kt(e, Z.sustainPedal, 127, n.secondsToTicks(r)),
    kt(e, Z.sustainPedal, 0, n.secondsToTicks(o))
  ]);
}
function Ai(t, e, n) {
  let r = Math.round(ze * e / Xt), o = Math.max(-ze, Math.min(ze - 1, r));
  return { type: "pitchBend", deltaTime: n, channel: t, value: o };
}
function km(t) {
  let e = [];
  for (let [n, r] of t.entries()) {
    let o = e.at(-1), [s, i] = [Math.min(r, o?.min ?? 0), Math.max(r, o?.max ?? 0)];
    o && i - s <= 2 * wo ? Object.assign(o, { min: s, max: i }) : e.push({ point: n, min: r, max: r });
  }
  return e.map(({ point: n, min: r, max: o }, s) => {
    let i = xt(t.slice(n, e[s + 1]?.point));
    return {
      point: n,
      cents: Math.max(o - wo, Math.min(r + wo, i))
    };
  });
}
function Im({ note: t, onTicks: e, offTicks: n }, r, o) {
  let s = e - o.secondsToTicks(t.start);
  return km(t.bend ?? []).map(({ point: i, cents: a }) => {
    let c = o.secondsToTicks(t.start + i / 50);
    return Ai(r, a, c + s);
  }).filter(({ deltaTime: i }) => i < n);
}
function _m(t) {
  let e = /* @__PURE__ */ new Map();
  t.forEach((n, r) => {
    let o = e.get(n.note.pitch);
    o && (n.offTicks = Math.max(n.offTicks, o.offTicks), o.offTicks = Math.min(o.offTicks, n.onTicks)), e.set(n.note.pitch, n);
    let s = t[r - 1];
    if (!s || s.onTicks === n.onTicks) return;
    s.note.end - n.note.start < vm && (s.note.bend ?? n.note.bend) && (s.offTicks = Math.min(s.offTicks, n.onTicks));
  });
}
function xi(t, e, n) {
  _m(t);
  let r = 0;
  return t.flatMap((o, s) => {
    let { note: i, onTicks: a, offTicks: c } = o, u = t[s + 1]?.onTicks ?? 1 / 0, m = r <= a && u >= c;
    r = Math.max(r, c);
    let d = m ? Im(o, e, n) : [], f = i.pitch;
    return [
      ...d.slice(0, 1),
      { type: "noteOn", deltaTime: a, velocity: i.velocity, channel: e, noteNumber: f },
      ...d.slice(1),
      { type: "noteOff", deltaTime: c, velocity: Pm, channel: e, noteNumber: f },
      ...d.length > 0 ? [Ai(e, 0, c)] : []
    ];
  });
}

// node_modules/midi-file/index.js
var Oi = /* @__PURE__ */ ((t) => {
  function e(i, a) {
    if (typeof i != "object")
      throw "Invalid MIDI data";
    a = a || {};
    var c = i.header || {}, u = i.tracks || [], m, d = u.length, f = new s();
    for (n(f, c, d), m = 0; m < d; m++)
      r(f, u[m], a);
    return f.buffer;
  }
  function n(i, a, c) {
    var u = a.format == null ? 1 : a.format, m = 128;
    a.timeDivision ? m = a.timeDivision : a.ticksPerFrame && a.framesPerSecond ? m = -(a.framesPerSecond & 255) << 8 | a.ticksPerFrame & 255 : a.ticksPerBeat && (m = a.ticksPerBeat & 32767);
    var d = new s();
    d.writeUInt16(u), d.writeUInt16(c), d.writeUInt16(m), i.writeChunk("MThd", d.buffer);
  }
  function r(i, a, c) {
    var u = new s(), m, d = a.length, f = null;
    for (m = 0; m < d; m++)
      (c.running === !1 || !c.running && !a[m].running) && (f = null), f = o(u, a[m], f, c.useByte9ForNoteOff);
    i.writeChunk("MTrk", u.buffer);
  }
  function o(i, a, c, u) {
    var m = a.type, d = a.deltaTime, f = a.text || "", p = a.data || [], h = null;
    switch (i.writeVarInt(d), m) {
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
        var y = { 24: 0, 25: 32, 29: 64, 30: 96 }, E = a.hour & 31 | y[a.frameRate];
        i.writeUInt8(E), i.writeUInt8(a.min), i.writeUInt8(a.sec), i.writeUInt8(a.frame), i.writeUInt8(a.subFrame);
        break;
      case "timeSignature":
        i.writeUInt8(255), i.writeUInt8(88), i.writeVarInt(4), i.writeUInt8(a.numerator);
        var x = Math.floor(Math.log(a.denominator) / Math.LN2) & 255;
        i.writeUInt8(x), i.writeUInt8(a.metronome), i.writeUInt8(a.thirtyseconds || 8);
        break;
      case "keySignature":
        i.writeUInt8(255), i.writeUInt8(89), i.writeVarInt(2), i.writeInt8(a.key), i.writeUInt8(a.scale);
        break;
      case "sequencerSpecific":
        i.writeUInt8(255), i.writeUInt8(127), i.writeVarInt(p.length), i.writeBytes(p);
        break;
      case "unknownMeta":
        a.metatypeByte != null && (i.writeUInt8(255), i.writeUInt8(a.metatypeByte), i.writeVarInt(p.length), i.writeBytes(p));
        break;
      // system-exclusive
      case "sysEx":
        i.writeUInt8(240), i.writeVarInt(p.length), i.writeBytes(p);
        break;
      case "endSysEx":
        i.writeUInt8(247), i.writeVarInt(p.length), i.writeBytes(p);
        break;
      // channel events
      case "noteOff":
        var T = u !== !1 && a.byte9 || u && a.velocity == 0 ? 144 : 128;
        h = T | a.channel, h !== c && i.writeUInt8(h), i.writeUInt8(a.noteNumber), i.writeUInt8(a.velocity);
        break;
      case "noteOn":
        h = 144 | a.channel, h !== c && i.writeUInt8(h), i.writeUInt8(a.noteNumber), i.writeUInt8(a.velocity);
        break;
      case "noteAftertouch":
        h = 160 | a.channel, h !== c && i.writeUInt8(h), i.writeUInt8(a.noteNumber), i.writeUInt8(a.amount);
        break;
      case "controller":
        h = 176 | a.channel, h !== c && i.writeUInt8(h), i.writeUInt8(a.controllerType), i.writeUInt8(a.value);
        break;
      case "programChange":
        h = 192 | a.channel, h !== c && i.writeUInt8(h), i.writeUInt8(a.programNumber);
        break;
      case "channelAftertouch":
        h = 208 | a.channel, h !== c && i.writeUInt8(h), i.writeUInt8(a.amount);
        break;
      case "pitchBend":
        h = 224 | a.channel, h !== c && i.writeUInt8(h);
        var S = 8192 + a.value, M = S & 127, N = S >> 7 & 127;
        i.writeUInt8(M), i.writeUInt8(N);
        break;
      default:
        throw "Unrecognized event type: " + m;
    }
    return h;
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
var on = 3840, Rm = 300, Fm = 1.5, Mi = 4e-3, Bm = 16777215, Dm = 255, Lm = 24;
function Ci({ signature: t }) {
  return on * Fe(t);
}
var Nr = class {
  /**
   * Tick 0 is `origin`, or else time zero. In that case the partial first bar becomes a lead-in: a full
   * bar at a faster tempo, or if it is too short for that, a part of the next bar's first beat.
   */
  constructor(e, n) {
    this.timeline = e;
    let { bars: r, barLines: o } = e;
    for (let [u, m] of r.entries())
      this.#n.push((this.#n[u] ?? 0) + m.beatCount * Ci(m));
    let s = r.length > 1 && !this.#i(o[1] ?? 0, r[0]), i = n?.barIndex ?? Number(s);
    this.#n = this.#n.map((u, m, d) => u - (d[i] ?? 0)), this.bars = r.slice(i), this.startSeconds = n?.seconds ?? 0;
    let a = !n && Math.abs(this.bars[0]?.start ?? 0) > Mi, c = a ? this.#a() : n?.firstTimedBeat ?? 0;
    if (this.#c(c), this.#m(), !!a) {
      this.#o = c;
      for (let u = 0; u <= c; u++)
        this.events.push({
          type: "text",
          deltaTime: this.positionToTicks(u),
          text: mr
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
  #o = -1 / 0;
  /** A time before tick 0 maps to 0. */
  secondsToTicks(e) {
    return Math.max(0, this.#s(e));
  }
  /** `position` is in beats. One before the start of the file gives negative ticks. */
  positionToTicks(e) {
    return e < this.#o ? this.#s(this.timeline.toSeconds(e)) : this.#r(e);
  }
  #s(e) {
    let n = G(this.#e, e), { startTicks: r = 0, secondsPerTick: o = 1 } = this.#t[n] ?? {}, s = e - (this.#e[n] ?? 0);
    return Math.round(r + s / o);
  }
  #r(e) {
    let n = this.timeline.findBarIndex(e), r = this.timeline.bars[n];
    return Math.round(
      (this.#n[n] ?? 0) + (e - r.firstBeat) * Ci(r)
    );
  }
  /** Returns the first beat after tick 0 that a lead-in can reach at its time. */
  #a() {
    let e = 0;
    for (; this.#r(e) <= 0 || !this.#i(e, this.bars[0]); ) e++;
    return e;
  }
  /** Whether a lead-in that starts `firstBar` at time zero can reach `beat` at its time. */
  #i(e, n) {
    let r = this.timeline.toSeconds(e);
    return this.#r(e) / on <= Rm * r / 60 || r - (n?.start ?? 0) <= Fm * r;
  }
  /**
   * Adds the fewest tempo changes that keep each beat from `firstTimedBeat` on within
   * BEAT_TOLERANCE_SECONDS of its time.
   */
  #c(e) {
    let { beatTimes: n } = this.timeline, r = n.length > 2 ? 1 : 0, o = this.#r(n.length - 1) - this.#r(r), s = ((n.at(-1) ?? 0) - (n[r] ?? 0)) / o, [i, a, c] = [0, this.startSeconds, 0];
    for (let u = e; u < n.length || i === 0; u++) {
      let m = this.timeline.toSeconds(u), d = this.#r(u) - i;
      if (d <= 0) continue;
      let f = (p) => Math.abs(a + d * p - m) > Mi;
      if (f(c) || i === 0) {
        let p = f(s) ? (m - a) / d : s, h = Math.max(
          1,
          Math.min(Bm, Math.round(1e6 * p * on))
        );
        c = h / 1e6 / on, this.events.push({ type: "setTempo", deltaTime: i, microsecondsPerBeat: h }), this.#e.push(a), this.#t.push({ startTicks: i, secondsPerTick: c });
      }
      i += d, a += d * c;
    }
  }
  #m() {
    let e = "";
    for (let { signature: n, firstBeat: r } of this.bars)
      te(n) !== e && (e = te(n), this.events.push({
        type: "timeSignature",
        deltaTime: this.#r(r),
        numerator: Math.min(Dm, n.count),
        denominator: n.unit,
        metronome: Lm * Fe(n),
        thirtyseconds: 8
      }));
  }
};

// js/formats/midi/encode.ts
var Po = 268435455, wi = 256;
function ko(t) {
  let e = { format: 1, numTracks: t.length, ticksPerBeat: on };
  return Uint8Array.from(Oi({ header: e, tracks: t }));
}
function Um(t) {
  let e = [], n = 0;
  for (let r of t.sort((o, s) => o.deltaTime - s.deltaTime)) {
    for (; r.deltaTime - n > Po; n += Po)
      e.push({ type: "text", deltaTime: Po, text: "" });
    r.deltaTime -= n, n += r.deltaTime, e.push(r);
  }
  return e.push({ type: "endOfTrack", deltaTime: 0 }), e;
}
function jm(t) {
  let e = [ko([[]]).subarray(14)];
  for (let r = 0; r < t.length; r += wi) {
    let o = ko([t.slice(r, r + wi)]);
    e.push(o.subarray(22));
  }
  let n = Nt(e);
  return new DataView(n.buffer).setUint32(4, n.length - 8), n;
}
function Io(t) {
  return Array.from(new TextEncoder().encode(t), (e) => String.fromCharCode(e)).join("");
}
function vi(t) {
  let e = ko(t.map(() => [])).subarray(0, 14);
  return Nt([e, ...t.map((n) => jm(Um(n)))]);
}

// js/formats/midi/routes.ts
var Ar = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15], $m = 128, ki = {
  manager: wn,
  size: 15,
  members: /* @__PURE__ */ Ar.slice(1)
}, Xm = [
  { manager: wn, size: 8, members: [1, 2, 3, 4, 5, 6, 7, 8] },
  { manager: ar, size: 5, members: [14, 13, 12, 11, 10] }
], Vm = 11;
function Hm(t, e) {
  let n = new Map(e.map((s) => [s, []])), r = [...n.values()], o = e.map(() => -1);
  for (let s of t) {
    let i = o.indexOf(Math.min(...o));
    o[i] = Math.max(o[i] ?? 0, s.offTicks), r[i]?.push(s);
  }
  return n;
}
function Gm(t, e, n, r) {
  let [o, s] = [e % r.length, Math.floor(e / r.length)], i = r[o] ?? ki, a = Math.ceil((n - o) / r.length), c = i.members.filter((m, d) => d % a === s);
  return { notesByChannel: Hm(t, c), zone: i, configuresZone: s === 0 };
}
function Pi(t, e, n) {
  let r = (i) => ({
    channel: i,
    notes: [],
    lastByPitch: /* @__PURE__ */ new Map()
  }), o = r(e), s = [o];
  for (let i of t) {
    let { onTicks: a, offTicks: c, note: u } = i, m = s.find(({ lastByPitch: f }) => {
      let p = f.get(u.pitch);
      return !p || p.onTicks < a && p.offTicks <= c;
    }), d = m ? void 0 : n.shift();
    d !== void 0 && s.push(m = r(d)), m ??= o, m.notes.push(i), m.lastByPitch.set(u.pitch, i);
  }
  return { notesByChannel: new Map(s.map((i) => [i.channel, i.notes])) };
}
function Ii(t, e, n) {
  let r = t.filter(({ role: u }) => u !== "drums").length, o = n ? Vm : Ar.length, s = $m * o;
  if (r > s) {
    let u = `The score has ${r} pitched sources, and a MIDI file's limit is ${s}.`;
    throw new C("BAD_NOTES", u);
  }
  let i = t.length > 1 ? Xm : [ki], a = 0, c = [];
  return t.map(({ role: u }, m) => {
    let d = e[m] ?? [];
    if (u === "drums") return { port: 0, ...Pi(d, qe, []) };
    let f = Math.floor(a / o), p = a++ % o, h = Math.min(o, r - f * o);
    return n ? { port: f, ...Gm(d, p, h, i) } : (p === 0 && (c = Ar.slice(h)), { port: f, ...Pi(d, Ar[p] ?? 0, c) });
  });
}

// js/formats/midi/writer.ts
var Wm = 0.12;
function Km(t, e, n, r) {
  let o = wt(e), s = (i) => {
    let { start: a, end: c, release: u = c } = i, m = (o(u)?.end ?? -1 / 0) > c - Wm, d = r?.get(i)?.map((f) => n.positionToTicks(f));
    return d?.map((f) => f - Math.min(0, d[0] ?? 0)) ?? [a, m ? u : c].map((f) => n.secondsToTicks(f));
  };
  return t.map((i) => {
    let [a = 0, c = 0] = s(i);
    return { note: i, onTicks: a, offTicks: Math.max(c, a + 1) };
  }).sort((i, a) => i.onTicks - a.onTicks);
}
function Jm({ key: t, keys: e = [] }, n) {
  return t === void 0 && e.length === 0 ? [] : n.bars.filter((r, o, s) => {
    let i = s[o - 1];
    return !i || Ae(r.key) !== Ae(i.key);
  }).map(({ firstBeat: r, key: { fifths: o, minor: s } }, i) => ({
    type: "keySignature",
    deltaTime: i === 0 ? 0 : n.positionToTicks(r),
    key: o,
    scale: Number(s)
  }));
}
function qm(t, e) {
  let n = (t.chords ?? []).filter(({ end: r }) => r > e.startSeconds).map(({ start: r, name: o }) => ({
    type: "marker",
    deltaTime: e.secondsToTicks(r),
    text: Io(o)
  }));
  return [
    { type: "text", deltaTime: 0, text: vt },
    ...Jm(t, e),
    ...e.events,
    ...n
  ];
}
function Ym({ program: t }, { notesByChannel: e, zone: n, configuresZone: r }, o, s) {
  let i = (c) => ({
    type: "programChange",
    deltaTime: 0,
    channel: c,
    programNumber: t
  }), a = [...e.values()].flat().some(({ note: c }) => c.bend);
  return [
    ...n && r ? vo(n.manager, je.mpeConfiguration, n.size) : [],
    // An MPE synthesizer reads the program from the manager, and any other from each channel.
    ...n ? [i(n.manager)] : [],
    ...[...e].flatMap(([c, u]) => [
      i(c),
      ...a ? Ti(c) : [],
      ...Ni(o, c, s),
      ...xi(u, c, s)
    ])
  ];
}
function zm(t, e = {}) {
  let n = ke(t);
  X(e, {
    quantise: V,
    mpe: V,
    parts: br(n.sources.length),
    bends: V,
    alignToBar: V
  });
  let { quantise: r = !1, mpe: o = !1, bends: s = !0, alignToBar: i = !1 } = e, a = new $(n), c = r ? Ei(n, a) : void 0, u = new Nr(a, i ? Co(n, a) : void 0), m = r || o ? [] : gr(n), d = Je(n.notes, n.sources.length), f = [...new Set(e.parts ?? n.sources.keys())].map((E) => {
    let x = m[E] ?? [], T = Km(d[E] ?? [], x, u, c);
    if (!s)
      for (let S of T) S.note = { ...S.note, bend: void 0 };
    return { source: n.sources[E], pedal: x, notes: T };
  }), p = Ii(
    f.map(({ source: E }) => E),
    f.map(({ notes: E }) => E),
    o
  ), h = p.some(({ port: E }) => E > 0), y = f.map(({ source: E, pedal: x }, T) => {
    let S = p[T];
    return [
      ...T === 0 ? qm(n, u) : [],
      { type: "trackName", deltaTime: 0, text: Io(E.name) },
      ...h ? [{ type: "portPrefix", deltaTime: 0, port: S.port }] : [],
      ...Ym(E, S, x, u)
    ];
  });
  return vi(y);
}

// fflate:fflate
var _i = /* @__PURE__ */ (() => {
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
  ]), i = new e([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]), a = function(l, g) {
    for (var A = new n(31), O = 0; O < 31; ++O)
      A[O] = g += 1 << l[O - 1];
    for (var v = new r(A[30]), O = 1; O < 30; ++O)
      for (var pe = A[O]; pe < A[O + 1]; ++pe)
        v[pe] = pe - A[O] << 5 | O;
    return { b: A, r: v };
  }, c = a(o, 2), u = c.b, m = c.r;
  u[28] = 258, m[258] = 28;
  var d = a(s, 0), f = d.b, p = d.r, h = new n(32768);
  for (S = 0; S < 32768; ++S)
    y = (S & 43690) >> 1 | (S & 21845) << 1, y = (y & 52428) >> 2 | (y & 13107) << 2, y = (y & 61680) >> 4 | (y & 3855) << 4, h[S] = ((y & 65280) >> 8 | (y & 255) << 8) >> 1;
  var y, S, E = (function(l, g, A) {
    for (var O = l.length, v = 0, pe = new n(g); v < O; ++v)
      l[v] && ++pe[l[v] - 1];
    var H = new n(g);
    for (v = 1; v < g; ++v)
      H[v] = H[v - 1] + pe[v - 1] << 1;
    var R;
    if (A) {
      R = new n(1 << g);
      var I = 15 - g;
      for (v = 0; v < O; ++v)
        if (l[v])
          for (var w = v << 4 | l[v], U = g - l[v], _ = H[l[v] - 1]++ << U, k = _ | (1 << U) - 1; _ <= k; ++_)
            R[h[_] >> I] = w;
    } else
      for (R = new n(O), v = 0; v < O; ++v)
        l[v] && (R[v] = h[H[l[v] - 1]++] >> 15 - l[v]);
    return R;
  }), x = new e(288);
  for (S = 0; S < 144; ++S)
    x[S] = 8;
  var S;
  for (S = 144; S < 256; ++S)
    x[S] = 9;
  var S;
  for (S = 256; S < 280; ++S)
    x[S] = 7;
  var S;
  for (S = 280; S < 288; ++S)
    x[S] = 8;
  var S, T = new e(32);
  for (S = 0; S < 32; ++S)
    T[S] = 5;
  var S, M = /* @__PURE__ */ E(x, 9, 1), N = /* @__PURE__ */ E(T, 5, 1), P = function(l) {
    for (var g = l[0], A = 1; A < l.length; ++A)
      l[A] > g && (g = l[A]);
    return g;
  }, B = function(l, g, A) {
    var O = g / 8 | 0;
    return (l[O] | l[O + 1] << 8) >> (g & 7) & A;
  }, Y = function(l, g) {
    var A = g / 8 | 0;
    return (l[A] | l[A + 1] << 8 | l[A + 2] << 16) >> (g & 7);
  }, Oe = function(l) {
    return (l + 7) / 8 | 0;
  }, de = function(l, g, A) {
    return (g == null || g < 0) && (g = 0), (A == null || A > l.length) && (A = l.length), new e(l.subarray(g, A));
  }, $e = [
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
  ], z = function(l, g, A) {
    var O = new Error(g || $e[l]);
    if (O.code = l, Error.captureStackTrace && Error.captureStackTrace(O, z), !A)
      throw O;
    return O;
  }, W = function(l, g, A, O) {
    var v = l.length, pe = O ? O.length : 0, H = v * 8, R = !A, I = g.i, w = R || I != 2, U = g.f || 0, _ = g.p || 0, k = g.b || 0, F = g.l, ae = g.d, Le = g.m, K = g.n;
    if (!v || U && !F)
      return R ? new e(0) : A.subarray(0, g.b || 0);
    R && (A = new e(v * 3));
    var Xe = function(ss) {
      var is = A.length;
      if (ss > is) {
        var as = new e(Math.max(is * 2, ss));
        as.set(A), A = as;
      }
    };
    do {
      if (!F) {
        U = B(l, _, 1);
        var tt = B(l, _ + 1, 3);
        if (_ += 3, tt)
          if (tt == 1)
            F = M, ae = N, Le = 9, K = 5;
          else if (tt == 2) {
            var dt = B(l, _, 31) + 257, nt = B(l, _ + 10, 15) + 4, Et = dt + B(l, _ + 5, 31) + 1;
            _ += 14;
            for (var rt = new e(Et), ce = new e(19), ee = 0; ee < nt; ++ee)
              ce[i[ee]] = B(l, _ + ee * 3, 7);
            _ += nt * 3;
            for (var le = P(ce), Se = (1 << le) - 1, j = E(ce, le, 1), ee = 0; ee < Et; ) {
              var ne = j[B(l, _, Se)];
              _ += ne & 15;
              var ye = ne >> 4;
              if (ye < 16)
                rt[ee++] = ye;
              else {
                var me = 0, se = 0;
                for (ye == 16 ? (se = 3 + B(l, _, 3), _ += 2, me = rt[ee - 1]) : ye == 17 ? (se = 3 + B(l, _, 7), _ += 3) : ye == 18 && (se = 11 + B(l, _, 127), _ += 7); se--; )
                  rt[ee++] = me;
              }
            }
            var he = rt.subarray(0, dt), re = rt.subarray(dt);
            Le = P(he), K = P(re), F = E(he, Le, 1), ae = E(re, K, 1);
          } else
            z(1);
        else {
          var ye = Oe(_) + 4, ut = l[ye - 4] | l[ye - 3] << 8, Ve = ye + ut;
          if (Ve > v) {
            I && z(0);
            break;
          }
          w && Xe(k + ut), A.set(l.subarray(ye, Math.min(Ve, ye + A.length - k)), k), g.b = k += ut, g.p = _ = Ve * 8, g.f = U;
          continue;
        }
        if (_ > H) {
          I && z(0);
          break;
        }
      }
      w && Xe(k + 131072);
      for (var q = (1 << Le) - 1, ot = (1 << K) - 1, Tt = _; ; Tt = _) {
        var me = F[Y(l, _) & q], ge = me >> 4;
        if (_ += me & 15, _ > H) {
          I && z(0);
          break;
        }
        if (me || z(2), ge < 256)
          A[k++] = ge;
        else if (ge == 256) {
          Tt = _, F = null;
          break;
        } else {
          var D = ge - 254;
          if (ge > 264) {
            var ee = ge - 257, L = o[ee];
            D = B(l, _, (1 << L) - 1) + u[ee], _ += L;
          }
          var Yr = ae[Y(l, _) & ot], zr = Yr >> 4;
          Yr || z(3), _ += Yr & 15;
          var re = f[zr];
          if (zr > 3) {
            var L = s[zr];
            re += Y(l, _) & (1 << L) - 1, _ += L;
          }
          if (_ > H) {
            I && z(0);
            break;
          }
          w && Xe(k + 131072);
          var rs = k + D;
          if (k < re) {
            var os = pe - re, wc = Math.min(re, rs);
            for (os + k < 0 && z(3); k < wc; ++k)
              A[k] = O[os + k];
          }
          for (; k < rs; ++k)
            A[k] = A[k - re];
        }
      }
      g.l = F, g.p = Tt, g.b = k, g.f = U, F && (U = 1, g.m = Le, g.d = ae, g.n = K);
    } while (!U && (w || k < A.length));
    return k != A.length && R ? de(A, 0, k) : A.subarray(0, k);
  }, fe = /* @__PURE__ */ new e(0), Ce = function(l, g) {
    return l[g] | l[g + 1] << 8;
  }, De = function(l, g) {
    return (l[g] | l[g + 1] << 8 | l[g + 2] << 16 | l[g + 3] << 24) >>> 0;
  }, mt = function(l, g) {
    return De(l, g) + De(l, g + 4) * 4294967296;
  }, Ze = /* @__PURE__ */ (function() {
    function l(g, A) {
      typeof g == "function" && (A = g, g = {}), this.ondata = A;
      var O = g && g.dictionary && g.dictionary.subarray(-32768);
      this.s = { i: 0, b: O ? O.length : 0 }, this.o = new e(32768), this.p = new e(0), O && this.o.set(O);
    }
    return l.prototype.e = function(g) {
      if (this.ondata || z(5), this.d && z(4), !this.p.length)
        this.p = g;
      else if (g.length) {
        var A = new e(this.p.length + g.length);
        A.set(this.p), A.set(g, this.p.length), this.p = A;
      }
    }, l.prototype.c = function(g) {
      this.s.i = +(this.d = g || !1);
      var A = this.s.b, O = W(this.p, this.s, this.o);
      if (this.ondata(de(O, A, this.s.b), this.d), this.o = new e(O.buffer, O.byteOffset), this.s.b > 262144) {
        var v = this.o.subarray(this.s.b - 32768, this.s.b);
        this.o.length > 1048575 && (this.o = new e(524288)), this.o.set(v), this.s.b = 32768;
      }
      this.p = de(this.p, this.s.p / 8 | 0), this.s.p &= 7;
    }, l.prototype.push = function(g, A) {
      this.e(g), this.c(A);
    }, l;
  })(), et = typeof TextDecoder < "u" && /* @__PURE__ */ new TextDecoder(), _e = 0;
  try {
    et.decode(fe, { stream: !0 }), _e = 1;
  } catch {
  }
  var bn = function(l) {
    for (var g = "", A = 0; ; ) {
      var O = l[A++], v = (O > 127) + (O > 223) + (O > 239);
      if (A + v > l.length)
        return { s: g, r: de(l, A - 1) };
      v ? v == 3 ? (O = ((O & 15) << 18 | (l[A++] & 63) << 12 | (l[A++] & 63) << 6 | l[A++] & 63) - 65536, g += String.fromCharCode(55296 | O >> 10, 56320 | O & 1023)) : v & 1 ? g += String.fromCharCode((O & 31) << 6 | l[A++] & 63) : g += String.fromCharCode((O & 15) << 12 | (l[A++] & 63) << 6 | l[A++] & 63) : g += String.fromCharCode(O);
    }
  };
  function Te(l, g) {
    if (g) {
      for (var A = "", O = 0; O < l.length; O += 16384)
        A += String.fromCharCode.apply(null, l.subarray(O, O + 16384));
      return A;
    } else {
      if (et)
        return et.decode(l);
      var v = bn(l), pe = v.s, A = v.r;
      return A.length && z(8), pe;
    }
  }
  var St = function(l, g, A) {
    return g ? Te(l) : A ? A(l) : Te(l, !0);
  }, Gt = function(l) {
    return new Date((l >> 25) + 1980, (l >> 21 & 15) - 1, l >> 16 & 31, l >> 11 & 31, l >> 5 & 63, (l & 31) << 1);
  }, we = function(l, g, A, O, v, pe) {
    var H = O == 4294967295, R = v == 4294967295, I = pe == 4294967295, w = g + A, U = H + R + I;
    if (U) {
      for (; g + 4 < w; g += 4 + Ce(l, g + 2))
        if (Ce(l, g) == 1)
          return [
            H ? mt(l, g + 4 + 8 * R) : O,
            R ? mt(l, g + 4) : v,
            I ? mt(l, g + 4 + 8 * (R + H)) : pe,
            1
          ];
    }
    return [O, v, pe, 0];
  }, ve = /* @__PURE__ */ (function() {
    function l() {
    }
    return l.prototype.push = function(g, A) {
      this.ondata(null, g, A);
    }, l.compression = 0, l;
  })(), yn = /* @__PURE__ */ (function() {
    function l() {
      var g = this;
      this.i = new Ze(function(A, O) {
        g.ondata(null, A, O);
      });
    }
    return l.prototype.push = function(g, A) {
      try {
        this.i.push(g, A);
      } catch (O) {
        this.ondata(O, null, null);
      }
    }, l.compression = 8, l;
  })(), Sn = /* @__PURE__ */ (function() {
    function l(g) {
      this.onfile = g, this.k = [[]], this.o = {
        0: ve
      }, this.c = 0, this.p = fe;
    }
    return l.prototype.push = function(g, A) {
      var O = this;
      for (this.onfile || z(5), this.p || z(4); ; )
        if (this.c > 0) {
          var v = Math.min(this.c, g.length), pe = g.subarray(0, v);
          if (this.c -= v, this.d ? this.d.push(pe, !this.c) : this.k[0].push(pe), g = g.subarray(v), !g.length)
            break;
        } else {
          var H = 0, R = 0, I = void 0, w = void 0;
          this.p.length ? g.length ? (w = new e(this.p.length + g.length), w.set(this.p), w.set(g, this.p.length)) : w = this.p : w = g;
          for (var U = w.length, _ = this.c, k = _ && this.d, F = function() {
            var Xe = De(w, R);
            if (Xe == 67324752) {
              H = 1, I = R, ae.d = null, ae.c = 0;
              var tt = Ce(w, R + 6), ye = Ce(w, R + 8), ut = tt & 2048, Ve = tt & 8, dt = Ce(w, R + 26), nt = Ce(w, R + 28);
              if (U > R + 30 + dt + nt) {
                var Et = [];
                ae.k[1] = ae.k[0], ae.k[0] = Et, H = 2;
                var rt = Gt(De(w, R + 10)), ce = De(w, R + 18), ee = De(w, R + 22), le = St(w.subarray(R + 30, R += 30 + dt), ut, ae.filenameDecoder), Se = we(w, R, nt, ce, ee, 0), j = Se[0], ne = Se[1], me = Se[3];
                Ve && (j = -1 - me), R += nt, ae.c = j;
                var se, he = {
                  name: le,
                  compression: ye,
                  mtime: rt,
                  start: function() {
                    if (he.ondata || z(5), !j)
                      he.ondata(null, fe, !0);
                    else {
                      var re = O.o[ye];
                      re || he.ondata(z(14, "unknown compression type " + ye, 1), null, null), se = j < 0 ? new re(le) : new re(le, j, ne), se.ondata = function(ge, D, L) {
                        he.ondata(ge, D, L);
                      };
                      for (var q = 0, ot = Et; q < ot.length; q++) {
                        var Tt = ot[q];
                        se.push(Tt, !1);
                      }
                      O.k[0] == Et && O.c ? O.d = se : se.push(fe, !0);
                    }
                  },
                  terminate: function() {
                    se && se.terminate && se.terminate();
                  }
                };
                j >= 0 && (he.size = j, he.originalSize = ne), ae.onfile(he);
              }
              return "break";
            } else if (_) {
              if (Xe == 134695760)
                return I = R += 12 + (_ == -2 && 8), H = 3, ae.c = 0, "break";
              if (Xe == 33639248)
                return I = R, H = 3, ae.c = 0, "break";
            }
          }, ae = this; R < U - 4; ++R) {
            var Le = F();
            if (Le === "break")
              break;
          }
          if (this.p = fe, _ < 0) {
            var K = H ? w.subarray(0, I - 12 - (_ == -2 && 8) - (De(w, I - 16) == 134695760 && 4)) : w.subarray(0, R);
            k ? k.push(K, !!H) : this.k[+(H == 2)].push(K);
          }
          if (g = w.subarray(R), H < 2) {
            this.p = g;
            break;
          }
        }
      A && (this.c && z(13), this.p = null);
    }, l.prototype.register = function(g) {
      this.o[g.compression] = g;
    }, l;
  })();
  return t = { Unzip: Sn, UnzipInflate: yn }, t;
})(), Ri = _i.Unzip, Fi = _i.UnzipInflate;

// js/formats/music-xml/limits.ts
var xr = 2e8, Bi = 5e6, Di = 64, Li = 1e3, Ui = 500, ji = 1e3, $i = 1e5, Xi = 1e6;
function Be(t) {
  throw new C("BAD_NOTES", `The MusicXML file ${t}.`);
}
function Me(t, e, n) {
  t <= e || Be(`exceeds the limit of ${e} ${n}`);
}

// saxen:saxen
var Vi = /* @__PURE__ */ (() => {
  let t;
  var e = String.fromCharCode, n = Object.prototype.hasOwnProperty, r = /&#(\d+);|&#x([0-9a-f]+);|&(\w+);/ig, o = {
    amp: "&",
    apos: "'",
    gt: ">",
    lt: "<",
    quot: '"'
  };
  Object.keys(o).forEach(function(T) {
    o[T.toUpperCase()] = o[T];
  });
  function s(T, S, M, N) {
    return N ? n.call(o, N) ? o[N] : "&" + N + ";" : e(S || parseInt(M, 16));
  }
  function i(T) {
    return T.length > 3 && T.indexOf("&") !== -1 ? T.replace(r, s) : T;
  }
  var a = "non-whitespace outside of root node";
  function c(T) {
    return new Error(T);
  }
  function u(T) {
    return "missing namespace for prefix <" + T + ">";
  }
  function m(T) {
    return {
      get: T,
      enumerable: !0
    };
  }
  function d(T, S, M, N) {
    M in S || (S[M] = M in T ? T[M] : null), T[M] = N;
  }
  function f(T, S) {
    var M, N;
    for (M in S)
      N = S[M], N === null ? delete T[M] : T[M] = N;
  }
  function p(T) {
    return T + "$uri";
  }
  function h(T) {
    var S = /* @__PURE__ */ Object.create(null), M, N;
    for (M in T)
      N = T[M], S[N] = N, S[p(N)] = M;
    return S;
  }
  function y() {
    return { line: 0, column: 0 };
  }
  function E(T) {
    throw T;
  }
  function x(T) {
    if (!this)
      return new x(T);
    var S = T && T.proxy, M, N, P, B, Y = E, Oe, de, $e, z, W = y, fe = !1, Ce = !1, De = "", mt = !1, Ze = !1, et = null, _e = !1, bn, Te, St, Gt;
    function we(l) {
      l instanceof Error || (l = c(l)), et = l, Y(l, W);
    }
    function ve(l) {
      Oe && (l instanceof Error || (l = c(l)), Oe(l, W));
    }
    this.on = function(l, g) {
      if (typeof g != "function")
        throw c("required args <name, cb>");
      switch (l) {
        case "openTag":
          N = g;
          break;
        case "text":
          M = g;
          break;
        case "closeTag":
          P = g;
          break;
        case "error":
          Y = g;
          break;
        case "warn":
          Oe = g;
          break;
        case "cdata":
          B = g;
          break;
        case "attention":
          z = g;
          break;
        // <!XXXXX zzzz="eeee">
        case "question":
          $e = g;
          break;
        // <? ....  ?>
        case "comment":
          de = g;
          break;
        default:
          throw c("unsupported event: " + l);
      }
      return this;
    }, this.ns = function(l) {
      if (typeof l > "u" && (l = {}), typeof l != "object")
        throw c("required args <nsMap={}>");
      var g = /* @__PURE__ */ Object.create(null), A;
      for (A in l)
        g[A] = l[A];
      return Ze = !0, Gt = g, this;
    };
    function yn() {
      bn = Ze ? [] : null, Te = Ze ? h(Gt) : null, St = [], W = y, _e = !1, et = null, Ce = !1, De = "";
    }
    this.parse = function(l) {
      if (typeof l != "string")
        throw c("required args <xml=string>");
      if (fe)
        throw c("parse during stream; call end() first");
      return yn(), Sn(l), W = y, _e = !1, et;
    }, this.write = function(l) {
      if (typeof l != "string")
        throw c("required args <xml=string>");
      return fe || (yn(), fe = !0), et || (De = Sn(De + l, !0) || ""), this;
    }, this.end = function() {
      return fe || yn(), fe = !1, et || Sn(De), De = "", W = y, _e = !1, et;
    }, this.stop = function() {
      _e = !0;
    };
    function Sn(l, g = !1) {
      var A = null, O, v, pe = 0, H = !1, R = !1, I = 0, w = 0, U, _, k, F, ae, Le, K, Xe, tt, ye = "", ut = 0, Ve;
      function dt(ce, ee) {
        var le = ce.indexOf(":");
        if (le === -1)
          return ce;
        var Se = Te[ce.substring(0, le)];
        return Se ? ee === Se ? ce.substr(le + 1) : Se + ce.substr(le) : (ve(u(ce.substring(0, le))), null);
      }
      function nt() {
        if (Ve !== null)
          return Ve;
        var ce, ee, le = Ze && Te.xmlns, Se = Ze && mt ? [] : null, j = ut, ne = ye, me = ne.length, se, he, re, q, ot = {}, Tt = /* @__PURE__ */ new Set(), ge, D, L;
        e:
          for (; j < me; j++)
            if (ge = !1, D = ne.charCodeAt(j), !(D === 32 || D < 14 && D > 8)) {
              for ((D < 65 || D > 122 || D > 90 && D < 97) && D !== 95 && D !== 58 && (ve("illegal first char attribute name"), ge = !0), L = j + 1; L < me; L++)
                if (D = ne.charCodeAt(L), !(D > 96 && D < 123 || D > 64 && D < 91 || D > 47 && D < 59 || D === 46 || // '.'
                D === 45 || // '-'
                D === 95)) {
                  if (D === 32 || D < 14 && D > 8) {
                    ve("missing attribute value"), j = L;
                    continue e;
                  }
                  if (D === 61)
                    break;
                  ve("illegal attribute name char"), ge = !0;
                }
              if (q = ne.substring(j, L), q === "xmlns:xmlns" && (ve("illegal declaration of xmlns"), ge = !0), D = ne.charCodeAt(L + 1), D === 34)
                L = ne.indexOf('"', j = L + 2), L === -1 && (L = ne.indexOf("'", j), L !== -1 && (ve("attribute value quote missmatch"), ge = !0));
              else if (D === 39)
                L = ne.indexOf("'", j = L + 2), L === -1 && (L = ne.indexOf('"', j), L !== -1 && (ve("attribute value quote missmatch"), ge = !0));
              else
                for (ve("missing attribute value quotes"), ge = !0, L = L + 1; L < me && (D = ne.charCodeAt(L + 1), !(D === 32 || D < 14 && D > 8)); L++)
                  ;
              for (L === -1 && (ve("missing closing quotes"), L = me, ge = !0), ge || (he = ne.substring(j, L)), q === "xmlns:xml" && he !== "http://www.w3.org/XML/1998/namespace" && we("illegal value of xmlns:xml"), j = L; L + 1 < me && (D = ne.charCodeAt(L + 1), !(D === 32 || D < 14 && D > 8)); L++)
                j === L && (ve("illegal character after attribute end"), ge = !0);
              if (j = L + 1, ge)
                continue e;
              if (Tt.has(q)) {
                ve("attribute <" + q + "> already defined");
                continue;
              }
              if (Tt.add(q), !Ze) {
                ot[q] = he;
                continue;
              }
              if (mt) {
                if (se = q === "xmlns" ? "xmlns" : q.charCodeAt(0) === 120 && q.substr(0, 6) === "xmlns:" ? q.substr(6) : null, se !== null) {
                  if (ce = i(he), ee = p(se), re = Gt[ce], !re) {
                    if (se === "xmlns" || ee in Te && Te[ee] !== ce)
                      do
                        re = "ns" + pe++;
                      while (typeof Te[re] < "u");
                    else
                      re = se;
                    Gt[ce] = re;
                  }
                  Te[se] !== re && (O || (O = /* @__PURE__ */ Object.create(null)), A = null, v = null, d(Te, O, se, re), se === "xmlns" && (d(Te, O, p(re), ce), le = re), d(Te, O, ee, ce)), ot[q] = he;
                  continue;
                }
                Se.push(q, he);
                continue;
              }
              q = dt(q, le), q !== null && (ot[q] = he);
            }
        if (mt)
          for (j = 0, me = Se.length; j < me; j++)
            q = dt(Se[j++], le), he = Se[j], q !== null && (ot[q] = he);
        return Ve = ot;
      }
      function Et() {
        for (var ce = /(\r\n|\r|\n)/g, ee = 0, le = 0, Se = 0, j = w, ne, me; I >= Se && (ne = ce.exec(l), !(!ne || (j = ne[0].length + ne.index, j > I))); )
          ee += 1, Se = j;
        return I == -1 ? (le = j, me = l.substring(w)) : w === 0 ? me = l.substring(w, I) : (le = I - Se, me = w == -1 ? l.substring(I) : l.substring(I, w + 1)), {
          data: me,
          line: ee,
          column: le
        };
      }
      for (W = Et, S && (tt = Object.create({}, {
        name: m(function() {
          return K;
        }),
        originalName: m(function() {
          return Xe;
        }),
        attrs: m(nt),
        ns: m(function() {
          return v || (v = Object.assign(/* @__PURE__ */ Object.create(null), Te)), v;
        })
      })); w !== -1; ) {
        if (l.charCodeAt(w) === 60 ? I = w : I = l.indexOf("<", w), I === -1) {
          if (g)
            return l.substring(w);
          if (St.length)
            return we("unexpected end of file");
          if (!Ce)
            return we("missing start tag");
          w < l.length && l.substring(w).trim() && ve(a);
          return;
        }
        if (Ce || (Ce = !0), w !== I) {
          if (St.length) {
            if (M && (M(l.substring(w, I), i, W), _e))
              return;
          } else if (l.substring(w, I).trim() && (ve(a), _e))
            return;
        }
        if (F = l.charCodeAt(I + 1), F === 33) {
          if (k = l.charCodeAt(I + 2), k === 91 && l.substr(I + 3, 6) === "CDATA[") {
            if (w = l.indexOf("]]>", I), w === -1)
              return g ? l.substring(I) : we("unclosed cdata");
            if (B && (B(l.substring(I + 9, w), W), _e))
              return;
            w += 3;
            continue;
          }
          if (k === 45 && l.charCodeAt(I + 3) === 45) {
            if (w = l.indexOf("-->", I), w === -1)
              return g ? l.substring(I) : we("unclosed comment");
            if (de && (de(l.substring(I + 4, w), i, W), _e))
              return;
            w += 3;
            continue;
          }
        }
        if (F === 63) {
          if (w = l.indexOf("?>", I), w === -1)
            return g ? l.substring(I) : we("unclosed question");
          if ($e && ($e(l.substring(I, w + 2), W), _e))
            return;
          w += 2;
          continue;
        }
        for (U = I + 1; ; U++) {
          if (ae = l.charCodeAt(U), isNaN(ae))
            return g ? l.substring(I) : (w = -1, we("unclosed tag"));
          if (ae === 34)
            k = l.indexOf('"', U + 1), U = k !== -1 ? k : U;
          else if (ae === 39)
            k = l.indexOf("'", U + 1), U = k !== -1 ? k : U;
          else if (ae === 62) {
            w = U;
            break;
          }
        }
        if (F === 33) {
          if (z && (z(l.substring(I, w + 1), i, W), _e))
            return;
          w += 1;
          continue;
        }
        if (Ve = {}, F === 47) {
          if (H = !1, R = !0, !St.length)
            return we("missing open tag");
          if (U = K = St.pop(), k = I + 2 + U.length, l.substring(I + 2, k) !== U)
            return we("closing tag mismatch");
          for (; k < w; k++)
            if (F = l.charCodeAt(k), !(F === 32 || F > 8 && F < 14))
              return we("close tag");
        } else {
          if (l.charCodeAt(w - 1) === 47 ? (U = K = l.substring(I + 1, w - 1), H = !0, R = !0) : (U = K = l.substring(I + 1, w), H = !0, R = !1), !(F > 96 && F < 123 || F > 64 && F < 91 || F === 95 || F === 58))
            return we("illegal first char nodeName");
          for (k = 1, _ = U.length; k < _; k++)
            if (F = U.charCodeAt(k), !(F > 96 && F < 123 || F > 64 && F < 91 || F > 47 && F < 59 || F === 45 || F === 95 || F == 46)) {
              if (F === 32 || F < 14 && F > 8) {
                K = U.substring(0, k), Ve = null;
                break;
              }
              return we("invalid nodeName");
            }
          R || St.push(K);
        }
        if (Ze) {
          H && (O = null, Ve === null && (mt = U.indexOf("xmlns", k) !== -1) && (ut = k, ye = U, nt(), mt = !1), R || bn.push(O)), Xe = K, A === null && (A = /* @__PURE__ */ Object.create(null));
          var rt = A[K];
          if (rt !== void 0)
            K = rt;
          else {
            if (F = K.indexOf(":"), F !== -1) {
              if (Le = Te[K.substring(0, F)], !Le)
                return we("missing namespace on <" + Xe + ">");
              K = K.substr(F + 1);
            } else
              Le = Te.xmlns;
            Le && (K = Le + ":" + K), A[Xe] = K;
          }
        }
        if (H && (ut = k, ye = U, N && (S ? N(tt, i, R, W) : N(K, nt, i, R, W), _e)))
          return;
        if (R) {
          if (P && (P(S ? tt : K, i, H, W), _e))
            return;
          Ze && (H || (O = bn.pop()), O && (f(Te, O), O = null, A = null, v = null));
        }
        w += 1;
      }
    }
  }
  return t = { decode: i, Parser: x }, t;
})(), Hi = Vi.decode, Gi = Vi.Parser;

// js/formats/music-xml/xml-tree.ts
function _n(t) {
  let e = String.fromCharCode(...t.subarray(0, 100)), n = /^<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(e)?.[1];
  /^(\xff\xfe|<\0)/.test(e) && (n = "utf-16le"), /^(\xfe\xff|\0<)/.test(e) && (n = "utf-16be");
  try {
    return new TextDecoder(n).decode(t);
  } catch {
    return Be(`has the unknown encoding "${n}"`);
  }
}
function Wi(t) {
  return Hi(
    t.replace(
      /&#(x[\da-f]{5}|\d{5,6});/gi,
      (e, n) => String.fromCodePoint(+`0${n}`)
    )
  );
}
function Rn(t) {
  /\S/.test(t) || Be("is empty");
  let e = { name: "", attributes: {}, text: "" }, n = [], [r, o] = [e, 0], s = ({ message: i }, a) => Be(`is not well-formed XML at line ${a().line + 1}: ${i.slice(0, 100)}`);
  return new Gi().on("openTag", (i, a) => {
    Me(++o, Bi, "elements"), Me(n.push(r), Di, "levels of nesting");
    let c = { name: i, attributes: a() || {}, children: void 0, text: "" };
    (r.children ??= []).push(c), r = c;
  }).on("closeTag", () => {
    r.text = r.text.trim(), r = n.pop() ?? e;
  }).on("text", (i) => {
    r.children || (r.text += i.includes("&") ? Wi(i) : i);
  }).on("cdata", (i) => r.text += i).on("attention", (i) => {
    i.includes("<!ENTITY") && Be("declares an entity, which is not supported");
  }).on("error", s).on("warn", s).parse(t.trimStart()), e.children?.[0] ?? Be("has no element");
}
function Ki(t, e) {
  let n = t?.attributes[e];
  return n && Wi(n).trim();
}
function ie(t, ...e) {
  return e.reduce(
    (n, r) => n.flatMap(({ children: o = [] }) => o.filter((s) => s.name === r)),
    t ? [t] : []
  );
}
function Ie(t, e) {
  return t?.children?.find((n) => n.name === e);
}
function xe(t, e) {
  return Ie(t, e)?.text;
}
function sn(t) {
  return t && Number.isFinite(+t) ? +t : void 0;
}
function gt(t, e) {
  return sn(xe(t, e));
}

// js/formats/music-xml/archive.ts
var Ji = 16384;
function Ro(t) {
  return String.fromCharCode(...t.subarray(0, 4)) === "PK";
}
function _o(t, e) {
  let n = [], r = { isFound: !1, isComplete: !1 }, [o, s] = [0, 0], i = new Ri((a) => {
    Me(++s, Li, "archive entries"), !(r.isFound || !e(a.name)) && (r.isFound = !0, a.ondata = (c, u, m) => {
      if (c) throw c;
      Me(o += u.length, xr, "bytes after decompression"), n.push(u), r.isComplete = m;
    }, a.start());
  });
  i.register(Fi);
  try {
    for (let a = 0; a < t.length && !r.isComplete; a += Ji)
      i.push(t.subarray(a, a + Ji));
  } catch (a) {
    throw st(a, "BAD_NOTES", "The MusicXML file is a damaged ZIP archive");
  }
  return r.isFound && !r.isComplete && Be("is a truncated ZIP archive"), r.isFound ? Nt(n) : void 0;
}
function qi(t) {
  let e = _o(t, (o) => o === "META-INF/container.xml"), [n] = ie(e && Rn(_n(e)), "rootfiles", "rootfile"), r = Ki(n, "full-path");
  return _o(t, (o) => o === r) ?? _o(t, (o) => /^(?!META-INF|__MACOSX).*\.(music)?xml$/i.test(o)) ?? Be("is a ZIP archive with no .musicxml or .xml entry");
}

// js/formats/music-xml/instruments.ts
var Qm = 53, Zm = [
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
  [/voice|vocal|choir|soprano|alto|tenor|baritone|bass/, Qm]
];
function Fo(t, e) {
  let n = gt(t, e) ?? 0;
  return n >= 1 && n <= 128 ? Math.floor(n) - 1 : void 0;
}
function Yi(t) {
  let e = ie(t, "midi-instrument"), n = /* @__PURE__ */ new Map();
  for (let a of e) {
    let c = Fo(a, "midi-unpitched");
    c !== void 0 && (n.set(a.attributes.id, c), e.length === 1 && n.set(void 0, c));
  }
  let [r] = ie(t, "score-instrument"), o = [
    xe(t, "part-name"),
    xe(r, "instrument-name")
  ].map((a = "") => a.replace(/\s+/g, " ")), s = [xe(r, "instrument-sound") ?? o].join().toLowerCase(), i = e.find(
    (a) => Fo(a, "midi-channel") !== qe
  );
  return {
    name: o.find(Boolean) ?? "",
    program: Fo(i, "midi-program") ?? Zm.find(([a]) => a.test(s))?.[1] ?? 0,
    drumNotes: n
  };
}

// js/formats/music-xml/timeline.ts
var Bo = 0.06, eu = 60;
function zi({ count: t, unit: e }) {
  return 4 * t / e;
}
function Or(t, e) {
  return t.offset - e.offset;
}
function Qi(t, e) {
  let [n, r] = [Pe, nr], o = [];
  return t.map((s, i) => {
    n = s.find((f) => f.signature)?.signature ?? n, s.forEach((f, p) => o[p] = f.key ?? o[p]);
    let [a, c] = [
      Math.max(...s.map((f) => f.duration)),
      zi(n)
    ], u = a === 0 || Math.abs(a - c) < Bo, m = [{ offset: 0, value: r }, ...s.flatMap((f) => f.tempi)].sort(
      Or
    );
    r = m.at(-1)?.value ?? r;
    let d = o.find((f) => f?.fifths) ?? o.find(Boolean);
    return {
      number: e[i] ?? 0,
      duration: u ? c : a,
      signature: n,
      key: d,
      tempi: m
    };
  });
}
function tu({ tempi: t }) {
  let e = t.map(({ offset: o }) => o), n = [0], r = (o, s = G(e, o)) => (n[s] ?? 0) + 60 * (o - (e[s] ?? 0)) / (t[s]?.value ?? 1);
  for (let [o, s] of e.slice(1).entries())
    n.push(r(s, o));
  return (o) => r(o);
}
function Zi(t, e) {
  let n = t.map(tu), r = t.map(() => 0), o = 0;
  return e.map((s) => {
    let [i, a] = [o, t[s]], c = (m) => i + (n[s]?.(m) ?? 0);
    o = c(a.duration), Me((o + eu) / 3600, 86400 / 3600, "hours");
    let u = r[s] = (r[s] ?? 0) + 1;
    return { number: a.number, pass: u, start: i, end: o, index: s, measure: a, toSeconds: c };
  });
}
function nu(t) {
  let [e, n] = [[], []], r = 0, o = 0;
  for (let [a, { measure: c, toSeconds: u }] of t.entries()) {
    let { duration: m, signature: d } = c, [f, p] = [Fe(d), zi(d)];
    a === 0 && (r = Math.max(0, p - m)), r + m > p + Bo && (r = 0);
    let h = (T) => Math.ceil((T - Bo) / f), y = h(r + m), E = h(r);
    Me(o += y - E, 5e5, "beats");
    let x = y > 32 ? at(d) : y;
    for (let T = E; T < y; T++) {
      let S = u(Math.max(0, T * f - r));
      S <= (e.at(-1) ?? -1) + 2 * 0.01 || (e.push(S), T % x === 0 && n.push(S));
    }
    r += m;
  }
  let s = t.at(-1)?.end ?? 0;
  e.length < 2 && s > (e[0] ?? s) + 0.01 && e.push(s);
  let i = Zt(e);
  return i >= 10 && i <= 1e3 ? { beats: e, downbeats: n } : void 0;
}
function ea(t) {
  let e = (a) => t.flatMap(({ start: c, measure: u }) => {
    let m = a(u);
    return m ? [{ time: c, value: m }] : [];
  }), n = nu(t), r = e(({ key: a }) => a && Ae(a)), { key: o, keys: s, ...i } = new $({
    notes: [],
    duration: t.at(-1)?.end,
    keys: r,
    timeSignatures: e(({ signature: a }) => te(a)),
    ...n
  }).toFields();
  return { ...n && i, ...r.length > 0 && { key: o, keys: s } };
}

// js/formats/music-xml/play-part.ts
var ta = 80, ru = 0.06, ou = 0.3, su = 0.03, na = 1e-3;
function iu(t) {
  let e = ta;
  return t.map(({ notes: n, velocities: r }) => {
    let o = [{ offset: 0, value: e }, ...r].sort(Or), s = o.map(({ offset: i }) => i);
    return e = o.at(-1)?.value ?? e, n.map(
      (i) => i.velocity ?? o[G(s, i.offset)]?.value ?? e
    );
  });
}
function au({ offset: t, duration: e, grace: n }, { toSeconds: r }) {
  let o = r(t);
  if (!n) return { start: o, end: r(t + e) };
  let { index: s, group: i } = n, a = Math.min(ru, ou / i.size), c = Math.max(0, o - a * i.size) + a * s;
  return { start: c, end: c + a };
}
function cu(t, e) {
  let n = [], r = /* @__PURE__ */ new Map(), o = /* @__PURE__ */ new Map();
  for (let { head: s, start: i, end: a, velocity: c, bar: u } of t.sort((m, d) => m.start - d.start)) {
    let { pitch: m, cents: d, string: f, fret: p } = s, h = (o.get(m) ?? []).filter((x) => x.end > 2 * u.start - u.end).slice(-8), y = s.stopsTie ? h.findLastIndex((x) => x.end < i + su) : -1, E = y < 0 ? r.get(m) : h.splice(y, 1)[0]?.note;
    (!E || y < 0 && i - E.start > na) && (E = { start: i, end: a, pitch: m, cents: d, velocity: c, confidence: 1, source: e, writtenBar: u.number }, !s.grace && !s.isDrum && (E.isLengthExact = !0), n.push(E), r.set(m, E)), E.end = Math.max(E.end, a), f !== void 0 && E.string === void 0 && Object.assign(E, { string: f, fret: p }), s.startsTie && h.push({ note: E, end: a }), o.set(m, h);
  }
  return n;
}
function ra(t, e, n, r) {
  let o = iu(t), s = e.flatMap(
    (i) => (t[i.index]?.notes ?? []).flatMap((a, c) => {
      let u = o[i.index]?.[c] ?? ta;
      return a.isDrum === n && (a.duration > 0 || !!a.grace) ? [{ ...au(a, i), head: a, velocity: u, bar: i }] : [];
    })
  );
  return cu(s, r).sort(be);
}
function oa(t, e) {
  let n = e.flatMap(
    ({ index: r, toSeconds: o, end: s }) => [...t[r]?.pedal ?? []].sort((i, a) => Or(i, a) || +i.value - +a.value).map(({ offset: i, value: a }) => ({
      start: Math.min(s, o(i)),
      end: s,
      isDown: a
    }))
  );
  return n.flatMap(
    ({ start: r, end: o, isDown: s }, i) => s ? [{ start: r, end: n[i + 1]?.start ?? o }] : []
  ).filter(({ start: r, end: o }) => o > r);
}
function sa(t, e) {
  let n = wt(e), r = /* @__PURE__ */ new Map();
  for (let o of [...t].reverse()) {
    let s = o.release = o.end, i = n(s - na)?.end ?? s;
    o.end = Math.max(s, Math.min(i, r.get(o.pitch) ?? 1 / 0)), r.set(o.pitch, o.start);
  }
}

// js/formats/music-xml/read-part.ts
var mu = "C D EF G A B", uu = ["breve", "whole", "half", "quarter", "eighth", "16th", "32nd"], du = 90, fu = { ppp: 16, pp: 33, p: 49, mp: 64, mf: 80, f: 96, ff: 112, fff: 126 }, pu = { D4: 44, E4: 35, F4: 36, A4: 43, D5: 47, E5: 48, F5: 51, G5: 42, A5: 49 }, lu = 38;
function ia(t, e = "") {
  return Object.hasOwn(t, e) ? t[e] : void 0;
}
function aa(t) {
  let e = sn(t?.attributes.dynamics) ?? 0;
  return e > 0 ? Math.max(1, Math.min(127, Math.round(du * e / 100))) : void 0;
}
function hu(t) {
  let e = uu.indexOf(xe(t, "beat-unit") ?? ""), [n] = /\d+([.,]\d+)?/.exec(xe(t, "per-minute") ?? "") ?? [];
  if (e < 0 || !n) return;
  let r = 2 - 0.5 ** ie(t, "beat-unit-dot").length;
  return +n.replace(",", ".") * r * 2 ** (3 - e);
}
function gu(t) {
  let e = ie(t, "beat-type").map(({ text: o }) => +o), n = e.reduce((o, s) => Math.max(o, s), 0), r = ie(t, "beats").flatMap(
    ({ text: o }, s) => o.split("+").map((i) => +i * n / (e[s] ?? 0))
  ).reduce((o, s) => o + s, 0);
  return Ue(`${r}/${n}`);
}
function bu(t, e) {
  let n = gt(t, "fifths");
  if (n === void 0) return;
  let r = 7 * e - 12 * Math.round(7 * e / 12), o = Math.round(n + r);
  return {
    fifths: Math.abs(o) > Jn ? o - 12 * Math.round(o / 12) : o,
    minor: /^(minor|aeolian)$/.test(xe(t, "mode") ?? "")
  };
}
function yu(t) {
  let [e] = ie(t, "notations", "technical"), [n = 0, r = -1] = ["string", "fret"].map((s) => gt(e, s));
  return n >= 1 && n <= 12 && r >= 0 && r <= 36 ? { string: Math.floor(n), fret: Math.floor(r) } : {};
}
var Mr = class {
  #e;
  #t = 1;
  /** Semitones from written to sounding pitch, by staff number. The key '' covers all staves. */
  #n = /* @__PURE__ */ new Map();
  #o;
  #s = "";
  #r = 0;
  /** The offset of the latest note, which the other notes of its chord share. */
  #a = 0;
  #i = { size: 0 };
  /** `drumNotes` maps the IDs of the part's instruments to General MIDI drum notes. */
  constructor(e) {
    this.#e = e;
  }
  readMeasure({ attributes: e, children: n = [] }) {
    let r = { duration: 0, notes: [], tempi: [], velocities: [], pedal: [] };
    this.#s = e.number?.slice(0, 20) ?? "?", [this.#r, this.#a, this.#i] = [0, 0, { size: 0 }];
    for (let o of n) {
      let { name: s } = o;
      if (s === "note") this.#g(o, r);
      else if (s === "attributes") this.#f(o, r);
      else if (s === "direction") this.#p(o, r);
      else if (s === "sound") this.#p({ ...o, children: [o] }, r);
      else if (s === "backup" || s === "forward") {
        let i = this.#u(o);
        this.#r = Math.max(0, this.#r + (s === "backup" ? -i : i)), this.#i = { size: 0 };
      }
      r.duration = Math.max(r.duration, this.#r);
    }
    return r;
  }
  /** Returns the number in the child `name` of `element`. Throws BAD_NOTES if it is not valid. */
  #c(e, n, r) {
    let o = gt(e, n);
    return o !== void 0 && r(o) ? o : this.#m(e, n);
  }
  #m(e, n) {
    let r = xe(e, n), o = r === void 0 ? `no <${n}>` : `the invalid <${n}> "${r.slice(0, 20)}"`;
    return Be(`has ${o} in a <${e.name}> of measure ${this.#s}`);
  }
  #u(e) {
    return this.#c(e, "duration", (n) => n >= 0) / this.#t;
  }
  #d(e = "1") {
    return this.#n.get(e) ?? this.#n.get("") ?? 0;
  }
  #f(e, n) {
    Ie(e, "divisions") && (this.#t = this.#c(e, "divisions", (s) => s > 0));
    for (let s of ie(e, "transpose")) {
      let i = s.attributes.number ?? "";
      i || this.#n.clear();
      let a = gt(s, "octave-change") ?? 0;
      this.#n.set(i, (gt(s, "chromatic") ?? 0) + 12 * a);
    }
    let [r, o] = [Ie(e, "time"), Ie(e, "key")];
    r && (n.signature = gu(r)), this.#o = o ?? this.#o, n.key = bu(this.#o, this.#d());
  }
  #p(e, { tempi: n, velocities: r, pedal: o }) {
    let s = this.#r, i = Ie(e, "sound"), a = (f) => ie(e, "direction-type", f), c = sn(i?.attributes.tempo) ?? hu(a("metronome")[0]);
    c && c > 0 && n.push({ offset: s, value: c });
    let u = a("dynamics")[0]?.children?.[0]?.name, m = aa(i) ?? ia(fu, u);
    m && !u?.match(/[sz]|fp/) && r.push({ offset: s, value: m });
    let d = (gt(e, "offset") ?? 0) / this.#t;
    for (let { type: f = "" } of a("pedal").map(({ attributes: p }) => p))
      /^(start|change|stop)$/.test(f) && o.push({ offset: Math.max(0, s + d), value: f !== "stop" });
  }
  /** Returns the sounding pitch of `note`, with any microtone as a fraction. */
  #l(e, n) {
    let r = xe(n, "step")?.toUpperCase() ?? "";
    /^[A-G]$/.test(r) || this.#m(n, "step");
    let o = this.#c(n, "octave", Number.isInteger), s = Ie(n, "alter") ? this.#c(n, "alter", Number.isFinite) : 0, i = this.#d(xe(e, "staff")), a = 12 * (o + 1) + mu.indexOf(r) + s + i;
    return a >= 0 && a <= 127 ? a : this.#m(n, "octave");
  }
  #h(e, n) {
    let r = ["step", "octave"].map((o) => xe(n, `display-${o}`));
    return this.#e.get(Ie(e, "instrument")?.attributes.id) ?? ia(pu, r.join("")) ?? lu;
  }
  #g(e, { notes: n }) {
    let r = !!Ie(e, "grace"), o = r ? 0 : this.#u(e);
    Ie(e, "chord") || (this.#a = this.#r, this.#r += o, r ? this.#i.size++ : this.#i = { size: 0 });
    let [s, i] = [Ie(e, "pitch"), Ie(e, "unpitched")], a = !!Ie(e, "cue") || xe(e, "notehead") === "slash", c = s ? this.#l(e, s) : i && this.#h(e, i);
    if (a || c === void 0) return;
    let u = [...ie(e, "tie"), ...ie(e, "notations", "tied")], m = (f) => u.some(({ attributes: p }) => p.type === f), d = this.#i;
    n.push({
      offset: this.#a,
      duration: o,
      pitch: Math.round(c),
      cents: Math.round(100 * (c - Math.round(c))) + 0,
      isDrum: !s,
      velocity: aa(e),
      startsTie: m("start"),
      stopsTie: m("stop"),
      grace: r ? { index: Math.max(0, d.size - 1), group: d } : void 0,
      ...yu(e)
    });
  }
};

// js/formats/music-xml/repeats.ts
var Su = {
  dacapo: /^(d\.\s?c\b|da capo)/i,
  dalsegno: /^(d\.\s?s\b|dal segno)/i,
  tocoda: /^(to|al) coda/i,
  fine: /^fine\W*$/i,
  segno: /^[𝄋\uE047]$/u,
  coda: /^(coda\W*$|[𝄌\uE048])/iu
};
function Eu(t) {
  return [...t.slice(0, 100).matchAll(/(\d\d?)(?:\W?[-–]\W?(\d\d?))?/g)].flatMap(
    ([, e = "", n = e]) => Array.from({ length: +n - +e + 1 }, (r, o) => +e + o)
  );
}
function Tu(t) {
  let e = (...u) => t.flatMap((m) => ie(m, ...u)), n = e("barline", "repeat").map(({ attributes: u }) => u), r = n.find(({ direction: u }) => u === "backward"), o = e("barline", "ending"), s = o.find(({ attributes: u }) => u.type === "start"), i = [...e("sound"), ...e("direction", "sound")], a = e("direction", "direction-type", "words"), c = {};
  for (let [u, m] of Object.entries(Su)) {
    let d = i.find(({ attributes: p }) => u in p)?.attributes[u], f = a.some(({ text: p }) => m.test(p)) || [...e("direction", "direction-type", u), ...e("barline", u)].length > 0;
    (d === void 0 ? f : d !== "no") && (c[u] = d ?? "");
  }
  return {
    startsRepeat: n.some(({ direction: u }) => u === "forward"),
    playCount: r && (sn(r.times) ?? 2),
    repeatsAfterJump: r?.["after-jump"] === "yes",
    endingPasses: s && Eu(s.attributes.number?.trim() || s.text),
    stopsEnding: o.some(({ attributes: u }) => u.type !== "start"),
    jumps: c
  };
}
function Nu(t) {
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
function Au(t) {
  let [e, n] = t.filter(({ jumps: r }) => "coda" in r);
  e && n && !t.some(({ jumps: r }) => "tocoda" in r) && (e.jumps.tocoda = "");
}
function xu(t, e) {
  let n = t.filter(({ jumps: u }) => Object.keys(u).length > 0).length;
  Me(n, ji, "jump marks in a movement"), Nu(t), Au(t);
  let r = (u, m, d, f) => {
    let p;
    for (let h = d; t[h]; h += f) {
      let y = t[h]?.jumps[u];
      if (y === m) return h;
      y !== void 0 && (p ??= h);
    }
    return p;
  }, o = [], [s, i, a] = [0, 0, 1], c = -1;
  for (let u; u = t[s]; ) {
    e();
    let { ending: m, jumps: d, playCount: f } = u, p = s <= c, h = t[s - 1]?.ending?.group;
    h && h !== m?.group && s !== i && t[i]?.ending?.group !== h && ([i, a] = [s, 1]);
    let E = p && a === 1 ? m?.group.lastPass ?? 1 : a, x = o.at(-1) === s - 1 && t[s - 1]?.ending === m, T = u.startsRepeat && s === i;
    if (m && !m.passes.includes(E) && !x && !T) {
      s++;
      continue;
    }
    if (u.startsRepeat && s !== i && ([i, a] = [s, 1]), o.push(s), f !== void 0 && (!p || u.repeatsAfterJump && !m) && a < Math.max(f, m?.group.lastPass ?? 0)) {
      [s, a] = [i, a + 1];
      continue;
    }
    let M;
    p && d.tocoda !== void 0 ? M = r("coda", d.tocoda, c + 1, 1) : p && d.fine !== void 0 ? M = c + 1 : p || (d.dalsegno !== void 0 && (M = r("segno", d.dalsegno, s - 1, -1)), d.dacapo !== void 0 && (M ??= 0), M !== void 0 && (c = s)), s = M ?? s + 1, (M !== void 0 || f !== void 0 && !m) && ([i, a] = [s, 1]);
  }
  return o;
}
function ca(t, e) {
  let n = e.flatMap(
    (s, i) => i === 0 || s <= 1 && s < (e[i - 1] ?? 0) ? [i] : []
  ), r = 0, o = () => {
    Me(++r, $i, "bars, with repeats unfolded");
  };
  return n.flatMap(
    (s, i) => xu(t.slice(s, n[i + 1]).map(Tu), o).map(
      (a) => s + a
    )
  );
}

// js/formats/music-xml/reader.ts
function ua(t) {
  return Ro(t) || /^\s*</.test(_n(t.subarray(0, 1e3)));
}
function Ou(t) {
  if (typeof t != "string" && !Wt("Uint8Array", t) && !Wt("ArrayBuffer", t)) {
    let n = `A MusicXML file must be a string, a Uint8Array or an ArrayBuffer, not ${He(t)}.`;
    throw new C("BAD_NOTES", n);
  }
  if (Me(
    typeof t == "string" ? t.length : t.byteLength,
    xr,
    "bytes"
  ), typeof t == "string") return Rn(t);
  let e = new Uint8Array(t);
  return Rn(_n(Ro(e) ? qi(e) : e));
}
function Mu(t) {
  if (t.name === "score-partwise")
    return ie(t, "part").map((n) => [n.attributes.id, ie(n, "measure")]);
  t.name !== "score-timewise" && Be(
    `has the root element <${t.name.slice(0, 40)}>, expected <score-partwise> or <score-timewise>`
  );
  let e = /* @__PURE__ */ new Map();
  for (let n of ie(t, "measure"))
    for (let { attributes: r, children: o } of ie(n, "part")) {
      let s = { ...n, children: o };
      e.get(r.id)?.push(s) || e.set(r.id, [s]);
    }
  return [...e];
}
function ma(t) {
  let e = [];
  for (let n of t) n.forEach((r, o) => (e[o] ??= []).push(r));
  return e;
}
function Cu(t) {
  let e = 0;
  return t.map(([n]) => {
    let [r] = /^\s*\d{1,9}/.exec(n?.attributes.number ?? "") ?? [];
    return e = r ? +r : e;
  });
}
function da(t) {
  let e = Ou(t), n = Mu(e);
  Me(n.length, Ui, "parts");
  let r = ie(e, "part-list", "score-part"), o = n.map(([y, E]) => {
    let x = Yi(r.find(({ attributes: S }) => S.id === y)), T = new Mr(x.drumNotes);
    return { ...x, measures: E.map((S) => T.readMeasure(S)) };
  }), s = ma(n.map(([, y]) => y)), i = ma(o.map(({ measures: y }) => y)), a = Cu(s), c = ca(s, a), u = i.map(
    (y) => y.reduce((E, { notes: x, pedal: T }) => E + x.length + T.length, 0)
  ), m = c.reduce((y, E) => y + (u[E] ?? 0), 0);
  Me(m, Xi, "notes and pedal marks, with repeats unfolded");
  let d = Zi(Qi(i, a), c), f = o.flatMap((y) => [!1, !0].map((E) => ({ ...y, isDrums: E }))).filter(
    ({ measures: y, isDrums: E }) => y.some(({ notes: x }) => x.some(({ isDrum: T }) => T === E))
  ).map(({ name: y, program: E, measures: x, isDrums: T }, S) => {
    let M = T ? "drums" : Mt(E), N = ra(x, d, T, S), P = M === "piano" ? oa(x, d) : [];
    M === "piano" && sa(N, P);
    let B = {
      name: y || `source-${S + 1}`,
      program: T ? 0 : E,
      family: M
    };
    return { notes: N, pedal: P, source: Ye(B, N) };
  }), p = [
    xe(Ie(e, "work"), "work-title"),
    xe(e, "movement-title")
  ], h = [...new Set(p)].filter(Boolean).join(": ");
  return {
    notes: f.flatMap(({ notes: y }) => y).sort(be),
    sources: f.map(({ source: y }) => y),
    ...ea(d),
    pedal: $t(f.flatMap(({ pedal: y }) => y)),
    writtenBars: d.map(({ number: y, pass: E, start: x, end: T }) => ({ number: y, pass: E, start: x, end: T })),
    ...h && { title: h }
  };
}

// js/runtime/read-model-file.ts
var wu = 2 ** 30;
async function Ge(t) {
  if (t === void 0) return;
  let e = typeof t == "object" && "bytes" in t && typeof t.bytes != "function", n = await Wn(
    e ? t.bytes : t
  );
  if (n.metadata.length > wu)
    throw new C(
      "BAD_MODEL",
      `The model file has ${n.metadata.length} bytes; the limit is 1 GB.`
    );
  return Gn(n, 0, n.metadata.length);
}

// js/formats/given-notes.ts
var Cr = [
  "a transcription, or a MIDI or MusicXML file",
  (t) => typeof t == "string" || typeof t == "object" && t !== null && !Array.isArray(t)
];
function vu(t) {
  if (To(t)) return xo(t);
  if (ua(t)) return da(t);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: !0 }).decode(t));
  } catch (e) {
    let n = `The notes are not MIDI, MusicXML or valid JSON in UTF-8: ${cs(e)}`;
    throw new C("BAD_NOTES", n);
  }
}
async function ct(t) {
  let [, e] = Ke;
  return ke(
    e(t) ? vu(await Ge(t)) : t
  );
}

// js/model/warnings.ts
var Fn = "No notes were found, so the tempo, metre and key were not heard.", fa = "The audio is loud, but no pitch was heard in it. It may be noise, drums or a heavily distorted sound.";

// js/platform/assets.ts
function an() {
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
var Do = class {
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
    let n = new Do(e);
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
function It(t) {
  let e = !1;
  if (typeof t == "object" && ({ concurrency: t, rejectOnClear: e = !1 } = t), pa(t), typeof e != "boolean")
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  let n = new Bn(), r = 0, o = () => {
    r < t && n.size > 0 && (r++, n.dequeue().run());
  }, s = () => {
    r--, o();
  }, i = async (u, m, d) => {
    let f = (async () => u(...d))();
    m(f);
    try {
      await f;
    } catch {
    }
    s();
  }, a = (u, m, d, f) => {
    let p = { reject: d };
    new Promise((h) => {
      p.run = h, n.enqueue(p);
    }).then(i.bind(void 0, u, m, f)), r < t && o();
  }, c = (u, ...m) => new Promise((d, f) => {
    a(u, d, f, m);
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
        pa(u), t = u, queueMicrotask(() => {
          for (; r < t && n.size > 0; )
            o();
        });
      }
    },
    map: {
      async value(u, m) {
        let d = [];
        try {
          Array.from(u, (f, p) => {
            let h = c(m, f, p);
            return d.push(h), h;
          });
        } catch (f) {
          for (let p of d)
            p.catch(() => {
            });
          throw f;
        }
        return Promise.all(d);
      }
    }
  }), c;
}
function pa(t) {
  if (!((Number.isInteger(t) || t === Number.POSITIVE_INFINITY) && t > 0))
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
}

// js/runtime/compile-core.ts
var la = /* @__PURE__ */ ls(async () => {
  let t = an().core;
  return WebAssembly.compile(await Lt(t)).catch((e) => {
    throw e instanceof WebAssembly.CompileError ? new C(
      "UNSUPPORTED_PLATFORM",
      `Cannot compile ${t}. It needs WebAssembly with SIMD and exceptions (Chrome 115, Firefox 115, Safari 16.4, Node 26), and 'wasm-unsafe-eval' in any content security policy: ${e.message}`
    ) : st(e, "LOAD_FAILED", `Cannot load ${t}`);
  });
});

// js/runtime/job-worker.ts
var Pu = ["WORKER_FAILED", "OUT_OF_MEMORY", "LOAD_FAILED"], bt = class {
  #e = Re.startThread();
  #t;
  /** Of the running job. */
  #n = {};
  /** The transfer list of the next request. */
  #o = [];
  /** Replies to `readInput`. Their buffers are private copies, so they are transferred. */
  #s = /* @__PURE__ */ new WeakSet();
  constructor() {
    let e = {
      compileCore: () => this.#r(la),
      readInput: (...n) => this.#r(async () => {
        let r = await this.#n.readInput?.(...n) ?? [];
        return this.#s.add(r), r;
      }),
      onProgress: (...n) => {
        this.#r(() => this.#n.onProgress?.(...n));
      },
      onMessage: (n) => this.#r(() => this.#n.onMessage?.(n))
    };
    this.#t = ps(e, {
      timeout: -1,
      post: (n) => {
        let r = Object.values(n).find(
          (o) => this.#s.has(o)
        );
        this.#e.postMessage(n, r ?? this.#o.splice(0));
      },
      on: (n) => {
        this.#e.setListeners(n, (r) => {
          this.terminate(st(r, "WORKER_FAILED", "The worker stopped"));
        });
      }
    });
  }
  get isAlive() {
    return !this.#t.$closed;
  }
  /** Runs `job`. `transfer` lists the objects in its request that are transferred, not cloned. */
  async runJob(e, n, r = []) {
    this.#n = n, this.#o = r, this.#e.setKeepAlive(!0);
    let o = await this.#t.runJob(e);
    if (this.#e.setKeepAlive(!1), this.#n = {}, "result" in o) return o.result;
    throw Pu.includes(o.code) && this.terminate(), new C(o.code, o.message);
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
  async #r(e) {
    try {
      return await e();
    } catch (n) {
      this.terminate(n);
      return;
    }
  }
};

// js/runtime/verified-worker.ts
function ku(t) {
  let e = /* @__PURE__ */ new Map(), n = !1;
  return (r, o, s) => new Promise((i) => {
    let a = e.get(r);
    if (!a) {
      e.set(r, { event: o, sendReply: i });
      return;
    }
    if (e.delete(r), n ||= !ys(a.event, o), n) {
      t();
      return;
    }
    let c = s();
    a.sendReply(c), i(c);
  });
}
var wr = class {
  #e = [new bt(), new bt()];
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
      if (this.terminate(), o === hs) throw bs();
      this.#e = [new bt(), new bt()];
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
      let s = ku(() => {
        o(void 0);
      }), i = (a, c) => r[a] ??= new Promise((u) => {
        u(c());
      }).catch((u) => {
        this.terminate(u);
      });
      for (let a of this.#e) {
        let c = 0, u = (m, d) => {
          let f = c++;
          return s(f, { value: m }, () => i(f, d));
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
var Iu = 100, vr = [], _u;
function Ru(t) {
  let e = !1, n = setTimeout(() => {
    e = !0, t.concurrency++;
  }, Iu);
  return () => {
    clearTimeout(n), e && t.concurrency--, e = !1;
  };
}
function Fu() {
  for (let t; t = vr.pop(); ) {
    if (t.isAlive) return t;
    t.terminate();
  }
  return gs() ? new wr() : new bt();
}
function ha(t, e, n, r = {}) {
  let { isMemoryIntensive: o, terminateAfterJob: s = o, bypassQueue: i } = r;
  return new Promise((a, c) => {
    let u, m = () => {
      c(n.reason), u?.terminate();
    };
    n.throwIfAborted(), n.addEventListener("abort", m);
    let d = i ? It(1) : _u ??= It(Re.getCoreCount()), f, p = async (h) => {
      f = Ru(d);
      let y = await e.onMessage?.(h);
      return f(), y;
    };
    d(async () => {
      if (!n.aborted)
        try {
          if (o)
            for (let h of vr.splice(0)) h.terminate();
          return u = Fu(), await u.runJob(t, { ...e, onMessage: p }, r.transfer);
        } finally {
          f?.(), n.removeEventListener("abort", m), !s && vr.length < Re.getCoreCount() && u?.isAlive ? vr.push(u) : u?.terminate();
        }
    }).then(a, c);
  });
}

// js/runtime/operation.ts
var Bu = 0.99, yt = {
  onProgress: Dt,
  signal: us
}, Ee = class t {
  constructor(e) {
    this.options = e;
  }
  options;
  #e = [];
  /** Aborted with the first failure, or with CANCELLED when the user's signal aborts. */
  #t = new AbortController();
  /** The promises that the user's callbacks have returned and that have not resolved. */
  #n = /* @__PURE__ */ new Set();
  #o = 0;
  /** Runs `body` with a new operation, and resolves once the user's async callbacks have too. */
  static async execute(e, n) {
    let { signal: r, onProgress: o } = e, s = new t(e), i = () => {
      s.#t.abort(
        new C("CANCELLED", "The call was cancelled.", { cause: r?.reason })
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
    let r = await Wn(e, this.#t.signal), o = this.addInput(r);
    try {
      let { packetIndex: s, ...i } = await this.runJob("probeAudio", o, n);
      return r.metadata.kind === "file" && (r.metadata.packetIndex = s), { ...i, inputIndex: o };
    } catch (s) {
      if (!(s instanceof C && s.code === "UNSUPPORTED_FORMAT") || !Re.decodeAudioData) throw s;
      let { buffer: a } = await Gn(r, 0, r.metadata.length);
      return this.#e[o] = fs(
        ds(await Re.decodeAudioData(a).catch(() => Promise.reject(s)))
      ), { ...await this.runJob("probeAudio", o, n), inputIndex: o };
    }
  }
  /** Runs the job `name` of `worker/jobs.ts` in a pooled worker, with access to the inputs. */
  runJob(e, n, r = {}) {
    let { progressWeight: o = 0, onNotes: s, onMessage: i, ...a } = r, c = 0, u = {
      onMessage: i,
      readInput: async (d, f, p) => await this.#e[d]?.read(f, p) ?? [],
      onProgress: (d, f = []) => {
        f.length > 0 && s?.(f), this.#o += o * (d - c), c = d, this.invokeCallback(
          this.options.onProgress,
          Math.min(Bu, this.#o)
        );
      }
    }, m = this.#e.map(({ metadata: d }) => d);
    return ha(
      { name: e, request: n, inputMetadata: m, assets: an() },
      u,
      this.#t.signal,
      a
    );
  }
};

// js/score/chords.ts
var Pr = /* @__PURE__ */ J(-24, 24), Ht = [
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
], Du = ["1", "b2", "2", "b3", "3", "4", "b5", "5", "#5", "6", "b7", "7"];
function cn(t) {
  let e = Ht.findIndex((n) => n[1] === t);
  return e < 0 ? Ht.length : e;
}
function Dn({ root: t, bass: e, suffix: n }) {
  return ft(t) + n + (e === t ? "" : `/${ft(e)}`);
}
function ga({
  root: t,
  bass: e,
  quality: n
}) {
  let [r = "", o = ""] = Ht[n] ?? [], s = e === t ? "" : `/${Du.at(7 * (e - t) % 12)}`;
  return {
    label: `${ft(t)}:${r}${s}`,
    name: Dn({ root: t, bass: e, suffix: o })
  };
}
function mn(t) {
  let [, e, n, r = "", o, s] = /^([A-G])([#♯b♭]?)(.*?)(?:\/([A-G])([#♯b♭]?))?$/.exec(t.trim()) ?? [];
  if (e === void 0) return;
  let i = eo(e, n);
  return { root: i, bass: o ? eo(o, s) : i, suffix: r };
}

// js/score/chords-and-strings.ts
var Lu = 6, Uu = 3, ju = 3;
function Lo(t, e) {
  return Array.from({ length: t.length / e }, (n, r) => [
    ...t.subarray(r * e, (r + 1) * e)
  ]);
}
function $u(t, e, n) {
  let r = e.barLines[0] ?? 0, o = (s) => Q(Math.max(0, Math.min(n, e.toSeconds(r + s))));
  return Lo(t, Lu).map(([s = 0, i = 0, a = 0, c = 0, u = 0, m = 0]) => ({
    start: o(s),
    end: o(i),
    ...ga({ root: a, bass: c, quality: u }),
    confidence: m / 100
  })).filter(({ start: s, end: i }) => s < i);
}
function Xu(t, e) {
  let n = [...t];
  for (let [r = 0, o, s] of Lo(e, Uu)) {
    let i = { ...t[r], string: o, fret: s };
    o || (delete i.string, delete i.fret), n[r] = i;
  }
  return n;
}
async function kr(t, e, n) {
  let r = new $(e), o = await t.runJob(
    "findChordsAndStrings",
    rn(e, r, n)
  ), s = Lo(o.tunings, ju), i = e.sources.map((a, c) => {
    let u = s.filter(([f]) => f === c), [, m] = u[0] ?? [];
    if (m === void 0) return a;
    let d = In(u.map(([, , f = 0]) => f));
    return { ...a, tuning: d, ...(m || a.capo) && { capo: m } };
  });
  return {
    ...e,
    notes: Xu(e.notes, o.frets),
    sources: i,
    chords: $u(o.chords, r, e.duration)
  };
}

// js/rhythm/find-timeline.ts
async function Ir(t, e) {
  let { notes: n, sources: r, duration: o, onsetBands: s, tempo: i, metre: a, key: c, downbeat: u, steady: m } = e, d = Ue(a), f = String(a).includes("/") ? d?.unit : 0, p = s ? [] : n.filter(({ source: S }) => r[S]?.role === "drums"), { swing: h, pedal: y, keys: E, ...x } = await t.runJob("analyseRhythm", {
    notes: At({ notes: n, sources: r }),
    drumHits: At({ notes: p, sources: [] }),
    onsetBands: s ?? new Uint8Array(),
    metre: d && { numerator: d.count, denominator: f ?? 0 },
    durationSeconds: o,
    tempoBpm: i,
    downbeatSeconds: u,
    isSteady: m
  });
  return { ...new $({
    ...x,
    ...c === void 0 ? { keys: E } : { key: c },
    tempo: i !== void 0 && rr(x.beats, i) ? i : void 0,
    notes: [],
    duration: o
  }).toFields(), swing: h, chords: [], pedal: y };
}

// js/rhythm/rhythm-options.ts
var _r = {
  tempo: oe(20, 400),
  metre: Jt,
  key: Ut,
  downbeat: oe(0, 86400),
  steady: V
};

// js/rhythm/stated-timeline.ts
var Vu = [8, 12], Hu = 0.01, Gu = 0.8, Wu = 0.05;
function Ku({ notes: t }, e) {
  return t.filter(({ start: r }) => {
    let o = e.toPosition(r);
    return Vu.some(
      (s) => Math.abs(o - Math.round(o * s) / s) < Hu
    );
  }).length >= Gu * t.length;
}
function ba(t, e, n) {
  if ((e.beats?.length ?? 0) < 2) return t;
  let r = new $(e);
  if (!("writtenBars" in e) && !Ku(e, r)) return t;
  let o = r.toFields(), s = r.bars.find(
    ({ beatCount: Y }) => Y === o.metre
  )?.signature, { tempo: i, steady: a, metre: c, downbeat: u } = n, m = Ue(c);
  m && s && !String(c).includes("/") && (m = Kt(s, m.count));
  let d = !!m && !!s && Fe(m) !== Fe(s), f = i === void 0 && !a && !d, p = n.key === void 0 && !!(e.key ?? e.keys?.length), { notes: h, sources: y, duration: E } = e, { keys: x } = p ? o : t, T = { ...f ? o : t, key: void 0, keys: x }, S = f ? { metre: m && te(m), downbeat: u } : {}, M = new $(sr({ ...T, notes: h, sources: y, duration: E }, S)), N = Math.abs(M.tempo / t.tempo - 1) < Wu, P = (m ?? s)?.unitsInBeat === 1, B = f ? e.swing ?? (t.swing && N && P) : t.swing;
  return { ...t, ...M.toFields(), swing: B };
}

// js/rhythm/analyse-notes.ts
async function zb(t, e = {}) {
  return X(e, { ...yt, ..._r, ...Pt }), Ee.execute(e, async (n) => {
    let r = await ct(t), o = Us(r), { sources: s, pedal: i } = o, a = o.notes.sort(be), c = it(a, o.duration), u = await Ir(n, { ...e, notes: a, sources: s, duration: c }), m = o.warnings.filter((f) => f !== Fn), d = {
      ...o,
      ...ba(u, r, e),
      duration: c,
      pedal: i.length > 0 ? i : u.pedal,
      warnings: a.length > 0 ? m : [...m, Fn]
    };
    return kr(n, d, e);
  });
}

// js/formats/no-options.ts
function ya(t, e) {
  let [n] = typeof e == "object" && e !== null ? Object.keys(e) : [];
  if (n === void 0) return;
  let r = `Unknown option "${n}". ${t}() takes no options.`;
  throw new C("BAD_OPTION", r);
}

// js/formats/csv.ts
var Ju = "start,end,pitch,velocity,confidence,source,instrument,release", qu = /^(?=[\t\r])|(?=[=+\-@＝＋－＠])(?:(?<=(?:^|[,;:|\t\r\n])[\s"]*)|(?<=\s"*)(?!.\s))/g;
function Yu(t) {
  let e = t.replace(qu, "'");
  return /[",;\t\r\n]/.test(e) ? `"${e.replaceAll('"', '""')}"` : e;
}
function ry(t, e) {
  let n = ke(t);
  ya("toCsv", e);
  let r = n.sources.map(({ name: s }) => Yu(s)), o = n.notes.map(
    ({ start: s, end: i, pitch: a, velocity: c, confidence: u, source: m, release: d = i }) => [s, i, a, c, u, m, r[m], d].join()
  );
  return [Ju, ...o, ""].join(`
`);
}

// js/score/chart-bars.ts
var Rr = "N.C.", un = -1, zu = [
  [/^(dim|m7b5|°|ø)/, "dim"],
  [/^(aug|\+)/, "aug"],
  [/^(m(?!aj)|-)/, "m"],
  [/sus2/, "sus2"],
  [/sus/, "sus4"],
  [/^5$/, "5"],
  [/^(maj|M|add|\d|$)/, ""]
];
function Sa(t, e) {
  let n = [...t].sort((a, c) => a.start - c.start), r = n.map(({ start: a }) => a), o = (a) => {
    let c = e.toSeconds(a + 0.5), u = n[G(r, c)];
    return (u && u.start <= c && c < u.end ? u.name.trim() : "") || Rr;
  }, s = e.bars.map(({ number: a, signature: c, key: u, firstBeat: m, beatCount: d }) => ({
    number: a,
    signature: c,
    key: u,
    names: Array.from({ length: d }, (f, p) => o(m + p))
  })), i = s.map(({ names: a }) => a.some((c) => c !== Rr));
  return s.slice(i.indexOf(!0), i.lastIndexOf(!0) + 1);
}
var Uo = class {
  /** By suffix, or by the full name if it has no root. The suffix's key starts with a space. */
  #e = new Map(Ht.map(([, e], n) => [` ${e}`, n]));
  #t = [...this.#e.keys()];
  encodeName(e) {
    if (e === Rr) return [0, 0, un, 0, un];
    let n = mn(e), r = n ? ` ${n.suffix}` : e, o = this.#e.get(r) ?? this.#t.push(r) - 1;
    if (this.#e.set(r, o), !n) return [0, 0, o, 0, un];
    let s = zu.find(([i]) => i.test(n.suffix));
    return [n.root, n.bass, o, 1, s ? cn(s[1]) : un];
  }
  decodeName([e, n, r]) {
    let o = this.#t[r] ?? Rr;
    return o.startsWith(" ") ? Dn({ root: e, bass: n, suffix: o.slice(1) }) : o;
  }
};
function Ea(t, { capo: e = 0, simplify: n = !1, transpose: r = 0 }) {
  let o = new Uo(), s = t.flatMap(({ number: m, signature: d, key: f, names: p }) => [
    m,
    d.count,
    d.unit,
    f.fifths,
    p.length,
    ...p.flatMap((h) => o.encodeName(h))
  ]), i = [
    t.length,
    ...s,
    Number(n),
    r,
    e === "auto" ? un : e
  ], a = yr("arrangeChart", Float64Array.from(i)), c = t.map((m, d) => ({
    ...m,
    names: (a.bars[d] ?? []).map((f) => o.decodeName(f))
  })), u = a.sections.map(([m, d, f, p]) => ({
    letter: m === un ? void 0 : String.fromCharCode(65 + m),
    bars: c.slice(d, d + f),
    playCount: p
  }));
  return { capo: a.capo, sections: u };
}

// js/score/chord-shapes.ts
var Qu = 6;
function Fr({ root: t, suffix: e }) {
  return kn((n) => {
    let r = n.findChordShape(t, cn(e));
    if (r === 0) return;
    let o = new Int32Array(n.memory.buffer, r, Qu);
    return Array.from(o, (s) => s < 0 ? void 0 : s);
  });
}
function Ta(t) {
  return t.map((e) => e ?? "x").join(t.some((e = 0) => e > 9) ? "-" : "");
}
function Br(t) {
  let e = t.filter((n) => n !== void 0);
  return Math.max(...e) <= 4 ? 1 : Math.max(1, Math.min(...e));
}

// js/score/transposition.ts
function dn(t, e) {
  return kn((n) => n.computeKeyShift(t, e));
}
function Na({ root: t, bass: e, suffix: n }, r) {
  return kn((o) => ({
    root: o.shiftChordNote(t, r),
    bass: o.shiftChordNote(e, r),
    suffix: n
  }));
}

// js/score/chart-formats.ts
var Zu = 4, ed = 4, td = 65248;
function jo(t) {
  return t.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " ");
}
function Aa(t) {
  return jo(t).replace(
    /[{}[\]<>\\]/g,
    (e) => String.fromCharCode(e.charCodeAt(0) + td)
  );
}
function xa(t, e) {
  return Array.from(
    { length: Math.ceil(t.length / e) },
    (n, r) => t.slice(r * e, (r + 1) * e)
  );
}
function Oa(t, e, n) {
  let r = new Set(t.names).size === 1 ? t.names.slice(0, 1) : t.names, o = r.map((i, a) => i === r[a - 1] ? "/" : n(i)), s = te(t.signature);
  return (s === e.timeSignature ? "" : `(${s}) `) + o.join(" ");
}
function Ma({ letter: t, bars: e, playCount: n }) {
  let r = e[0]?.number ?? 1, o = r + e.length * n - 1;
  if (o < 1) return "Pickup";
  let s = `${r}-${o}`;
  return t === void 0 ? e.length > 1 ? `Bars ${s}` : `Bar ${r}` : `${t}${n > 1 ? ` x${n}` : ""} (bars ${s})`;
}
function Ca(t, e) {
  let n = xa(t, Zu);
  return n.map((r, o) => {
    let s = e > 1 && o === 0 ? "|:" : "| ", i = e > 1 && o === n.length - 1 ? ":|" : "|";
    return `${s} ${r.join(" | ")} ${i}`;
  });
}
function wa({ sections: t }) {
  let e = /* @__PURE__ */ new Map();
  for (let n of new Set(t.flatMap(({ bars: r }) => r.flatMap(({ names: o }) => o)))) {
    let r = mn(n), o = r && Fr(r);
    o && e.set(Dn({ ...r, bass: r.root }), o);
  }
  return [...e];
}
function va(t) {
  return `${t.filter((n) => n.length > 0).map((n) => n.join(`
`)).join(`

`)}
`;
}
function nd([t, e]) {
  let n = Br(e), r = e.map((o) => o ? o - n + 1 : o ?? "x");
  return `{define: ${t} base-fret ${n} frets ${r.join(" ")}}`;
}
function Pa(t) {
  let { title: e, key: n, capo: r, sections: o } = t, { fifths: s, minor: i } = n, a = s + dn(s, -r), c = [
    ...e ? [`{title: ${Aa(e)}}`] : [],
    `{key: ${i ? `${ft(a + 3)}m` : ft(a)}}`,
    `{time: ${t.timeSignature}}`,
    `{tempo: ${t.tempo}}`,
    ...r > 0 ? [`{capo: ${r}}`] : [],
    ...t.hasSwing ? ["{comment: Swing}"] : []
  ], u = (d) => `[${Aa(d)}]`, m = o.map((d) => [
    `{comment: ${Ma(d)}}`,
    ...Ca(
      d.bars.map((f) => Oa(f, t, u)),
      d.playCount
    )
  ]);
  return va([c, wa(t).map(nd), ...m]);
}
function ka(t) {
  let { title: e, key: n, capo: r, sections: o } = t, s = [`Key: ${Ae(n)}`, t.timeSignature, `${t.tempo} BPM`];
  t.hasSwing && s.push("Swing"), r > 0 && s.push(`Capo ${r}`);
  let i = [...e ? [jo(e)] : [], s.join("   ")], a = wa(t).map(([p, h]) => `${p} ${Ta(h)}`), c = Math.max(...a.map(({ length: p }) => p)), u = xa(a, ed).map(
    (p) => p.map((h) => h.padEnd(c)).join("   ").trimEnd()
  ), m = o.map(
    ({ bars: p }) => p.map((h) => Oa(h, t, jo))
  ), d = m.flat().reduce((p, { length: h }) => Math.max(p, h), 0), f = o.map((p, h) => [
    Ma(p),
    ...Ca(
      (m[h] ?? []).map((y) => y.padEnd(d)),
      p.playCount
    )
  ]);
  return va([
    i,
    u,
    ...o.length > 0 ? f : [["No chords"]]
  ]);
}

// js/score/chord-chart.ts
function rd() {
  let [t, e] = Pt.capo;
  return {
    format: Ne(["chordpro", "text"]),
    title: We,
    capo: [`"auto" or ${t}`, (n) => n === "auto" || e(n)],
    simplify: V,
    transpose: Pr
  };
}
function ky(t, e = {}) {
  let n = ke(t);
  X(e, rd());
  let { format: r, title: o, transpose: s = 0 } = e, i = new $(n), { fifths: a, minor: c } = xn(i.toFields().key) ?? Nn, u = i.bars.map(({ signature: d }) => te(d)), m = {
    title: o,
    key: { fifths: a + dn(a, s), minor: c },
    timeSignature: Ot(u) ?? te(Pe),
    tempo: Math.round(i.tempo),
    hasSwing: n.swing ?? !1,
    ...Ea(Sa(n.chords ?? [], i), e)
  };
  return r === "text" ? ka(m) : Pa(m);
}

// js/score/sheet.ts
var Ia = 25e4;
function $o({ sources: t }) {
  return {
    ...Pt,
    parts: br(t.length),
    leadSheet: V,
    tablature: V,
    chordSymbols: V,
    concertPitch: V,
    transpose: Pr,
    shortestValue: Ne([4, 8, 16, 32]),
    tuplets: V,
    ornaments: V
  };
}
function od({ notes: t, sources: e }, n, r, { leadSheet: o = !1, tablature: s = !0 }) {
  let i = it(t), a = t.reduce((f, { start: p }) => Math.min(f, p), i), c = (f) => n.findBarIndex(n.toPosition(f)), u = c(i) - c(a) + 1, m = e.map(({ family: f, program: p, tuning: h }, y) => {
    let E = h !== void 0 || !!On(p);
    return r.includes(y) ? f === "piano" || s && E ? 2 : 1 : 0;
  }), d = o ? 1 : m.reduce((f, p) => f + p, 0);
  if (!(u * d <= Ia))
    throw new C(
      "BAD_NOTES",
      `The score has ${u} bars on ${d} staves, and the limit on bars times staves is ${Ia}. Its last note ends at ${i} seconds. Remove any stray late note, or select fewer "parts".`
    );
}
function sd(t) {
  for (let e of t.flat())
    e.marks = e.marks.filter(({ kind: n }) => n !== "pedal");
}
function id({ firstBar: t, barLines: e }, n) {
  return e.slice(1).flatMap((r, o) => {
    let s = t + o >= n.bars.length ? 1 : 0, i = n.bars[t + o - s];
    if (!i) return [];
    let { signature: a, key: c } = i, u = e[o] ?? 0, m = r - u, d = i.firstBeat + (1 + s) * i.beatCount, f = m / nn / Fe(a), [p, h] = [n.toSeconds(d - f), n.toSeconds(d)];
    return [{ number: i.number + s, start: p, end: h, tick: u, length: m, signature: a, key: c }];
  });
}
function Xo(t, e) {
  let n = new $(t), { parts: r = t.sources.map((a, c) => c) } = e;
  od(t, n, r, e);
  let s = Sr(rn(t, n, e, (a) => r.includes(a)), e), i = gr(t);
  for (let { source: a, staves: c } of s.parts)
    i[a]?.length === 0 && sd(c);
  return {
    bars: id(s, n),
    parts: s.parts.map((a) => {
      let { name: c = "", program: u = 0 } = t.sources[a.source] ?? {};
      return { ...a, name: c, program: u };
    }),
    chords: s.hasChordSymbols ? (t.chords ?? []).map(({ name: a }) => a) : [],
    swing: t.swing ?? !1,
    writtenAs: s.playback.map(([a]) => a)
  };
}
function Wy(t, e = {}) {
  let n = ke(t);
  return X(e, $o(n)), Xo(n, e);
}

// js/support/xml.ts
function _a(t) {
  return typeof t == "number" ? String(t) : t.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[<>&"]/g, (e) => `&#${e.charCodeAt(0)};`);
}
function Ra(t) {
  return Array.isArray(t) ? t.reduce((e, n) => e + Ra(n), "") : t === !1 || t === void 0 ? "" : typeof t == "object" ? t.markup : _a(t);
}
function b(t, e, n = {}) {
  let r = t;
  for (let s in n) r += ` ${s}="${_a(n[s] ?? "")}"`;
  let o = Ra(e);
  return {
    markup: o ? `<${r}>${o}</${t}>${Array.isArray(e) ? `
` : ""}` : `<${r}/>`
  };
}

// js/score/music-xml-notes.ts
var ad = ["whole", "half", "quarter", "eighth", "16th", "32nd", "64th", "128th"], cd = ["flat-flat", "flat", "natural", "sharp", "double-sharp"], md = {
  trill: "trill-mark",
  "upper mordent": "inverted-mordent",
  "lower mordent": "mordent"
}, ud = { markup: `
` };
function Vo(t) {
  return ad[Math.log2(t)] ?? "";
}
function Dr(t, e, n = "") {
  let { step: r, alter: o } = An(e);
  return [
    b(`${n}step`, r),
    o !== 0 && b(`${n}alter`, o),
    b(`${n}octave`, Math.floor((t - o) / 12) - 1)
  ];
}
function dd(t, e) {
  return e ? e.drum === void 0 ? b("pitch", Dr(e.pitch, e.fifths)) : b("unpitched", Dr(e.pitch, e.fifths, "display-")) : b("rest", "", t.value === 0 ? { measure: "yes" } : {});
}
function fd(t, { isTablature: e }) {
  let { tuplet: n, staccato: r, ornament: o, fermata: s, hidden: i } = t, a = e || i ? { bracket: "no", "show-number": "none" } : {};
  return [
    n?.first && b("tuplet", "", { type: "start", ...a }),
    n?.last && b("tuplet", "", { type: "stop" }),
    r && b("articulations", b("staccato")),
    o && b("ornaments", [b(md[o]), ud]),
    s && b("fermata")
  ].filter((c) => c !== void 0);
}
function Fa(t, e, n, r = !0) {
  let { length: o, value: s, tuplet: i, beams: a = [] } = t, c = [n?.tiedBefore && "stop", n?.tiedAfter && "start"].filter(
    (m) => m !== void 0
  ), u = [
    ...c.map((m) => b("tied", "", { type: m })),
    ...r ? fd(t, e) : [],
    ...t.rolled ? [b("arpeggiate")] : [],
    ...e.isTablature && n ? [
      b("technical", [
        b("string", n.string),
        b("fret", n.fret)
      ])
    ] : []
  ];
  return b(
    "note",
    [
      o === 0 && b("grace", "", s === 8 ? { slash: "yes" } : {}),
      !r && b("chord"),
      dd(t, n),
      o > 0 && b("duration", o / e.ticksPerDivision),
      c.map((m) => b("tie", "", { type: m })),
      n?.drum !== void 0 && b("instrument", "", { id: `${e.partId}-I${n.drum}` }),
      b("voice", e.voice),
      s > 0 && b("type", Vo(s)),
      t.dotted && b("dot"),
      n?.accidental && b("accidental", cd[An(n.fifths).alter + 2]),
      i && b("time-modification", [
        b("actual-notes", i.actual),
        b("normal-notes", i.normal)
      ]),
      n && e.stem && b("stem", e.stem),
      n?.shape && b("notehead", n.shape),
      b("staff", e.staff),
      r && a.map((m, d) => b("beam", m, { number: d + 1 })),
      u.length > 0 && b("notations", u)
    ],
    {
      ...n && { id: e.allocateHeadId(n.note) },
      ...t.hidden && { "print-object": "no" }
    }
  );
}
function Ba(t, e) {
  return t.heads.length === 0 ? [Fa(t, e)] : t.heads.map((n, r) => Fa(t, e, n, r === 0));
}

// js/score/music-xml-marks.ts
var pd = {
  treble: ["G", 2],
  bass: ["F", 4],
  alto: ["C", 3],
  tenor: ["C", 4],
  "treble 8vb": ["G", 2, -1],
  "bass 8vb": ["F", 4, -1],
  percussion: ["percussion"],
  tab: ["TAB", 5]
}, ld = { down: "start", change: "change", up: "stop" };
function Ho(t, e) {
  let [n, r, o] = pd[t], s = [
    b("sign", n),
    r !== void 0 && b("line", r),
    o !== void 0 && b("clef-octave-change", o)
  ];
  return b("clef", s, { number: e });
}
function Ln(t, e, n, r) {
  let o = [
    t.map((s) => b("direction-type", s)),
    e.offset > 0 && b("offset", e.offset),
    b("staff", e.staff),
    r
  ];
  return b("direction", o, { placement: n });
}
function hd(t, e) {
  let n = Fr({ ...t, root: t.root - 7 * e });
  if (!n) return;
  let r = Br(n);
  return b("frame", [
    b("frame-strings", n.length),
    b("frame-frets", 4),
    r > 1 && b("first-fret", r),
    n.map(
      (o, s) => o !== void 0 && b("frame-note", [
        b("string", n.length - s),
        b("fret", o)
      ])
    )
  ]);
}
function gd(t, e) {
  let n = mn(t);
  if (!n) return Ln([b("words", t)], e, "above");
  let r = Na(n, e.keyShiftFifths), o = (s, i) => {
    let { step: a, alter: c } = An(i);
    return b(s, [
      b(`${s}-step`, a),
      c !== 0 && b(`${s}-alter`, c)
    ]);
  };
  return b("harmony", [
    o("root", r.root),
    b("kind", Ht[cn(r.suffix)]?.[2] ?? "other", {
      text: r.suffix
    }),
    r.bass !== r.root && o("bass", r.bass),
    e.diagramCapo !== void 0 && hd(r, e.diagramCapo),
    e.offset > 0 && b("offset", e.offset)
  ]);
}
function bd(t, e) {
  let { signature: n } = e.bar, r = n.unitsInBeat > 1, o = b("metronome", [
    b("beat-unit", Vo(r ? n.unit / 2 : n.unit)),
    r && b("beat-unit-dot"),
    b("per-minute", t)
  ]), i = e.sheet.swing && !r ? [b("words", "Swing ", { "font-weight": "bold" })] : [], a = b("sound", "", { tempo: t * Fe(n) });
  return Ln([...i, o], e, "above", a);
}
function yd(t, e) {
  let n = (r) => Ln(
    [b("octave-shift", "", { type: r, size: 8, number: e.staff })],
    e,
    e.staff === 1 ? "above" : "below"
  );
  return [
    e.isOctaveLineOpen && n("stop"),
    t !== 0 && n(t > 0 ? "down" : "up")
  ];
}
function Da(t, e) {
  switch (t.kind) {
    case "clef":
      return [b("attributes", Ho(t.value, e.staff))];
    case "octave line":
      return yd(t.value, e);
    case "dynamic":
      return [
        Ln([b("dynamics", b(t.value))], e, "below")
      ];
    case "pedal": {
      let n = b("pedal", "", { type: ld[t.value], line: "yes" });
      return [Ln([n], e, "below")];
    }
    case "chord":
      return [gd(e.sheet.chords[t.value] ?? "", e)];
    case "tempo":
      return [bd(t.value, e)];
  }
}

// js/score/music-xml-part.ts
var Sd = 4, Ed = 40, La = 1.5, Td = 4, Ua = { guitar: "E2 A2 D3 G3 B3 E4", bass: "E1 A1 D2 G2" };
function Go(t, e) {
  return e === 0 ? t : Go(e, t % e);
}
function Nd({ staves: t }) {
  let e = Ed;
  for (let { voices: n, marks: r } of t.flat()) {
    for (let { tick: o } of r) e = Go(o, e);
    for (let { length: o } of n.flat()) e = Go(o, e);
  }
  return e;
}
function Ad({ fretboard: t, staves: e }) {
  if (!t) return;
  let { strings: n, capo: r } = t, o = n.map(
    (i, a) => b(
      "staff-tuning",
      Dr(i, to(i, La), "tuning-"),
      {
        line: a + 1
      }
    )
  ), s = [
    // `alternate` marks a second notation of the music on the staff above.
    b("staff-type", "alternate"),
    b("staff-lines", n.length),
    o,
    r > 0 && b("capo", r)
  ];
  return b("staff-details", s, { number: e.length });
}
function xd({ fretboard: t }) {
  if (!t) return !1;
  let { strings: e, capo: n } = t, r = e.map(
    (i) => ft(to(i, La))
  ), o = [
    !Object.values(Ua).includes(In(e)) && `Tuning: ${r.join(" ")}`,
    n > 0 && `Capo ${n}`
  ].filter(Boolean).join(", "), s = [
    b("direction-type", b("words", o)),
    b("staff", 1)
  ];
  return o !== "" && b("direction", s, { placement: "above" });
}
function Od({ transposition: t }) {
  let [e, n] = [t % 12, Math.trunc(t / 12)];
  return t !== 0 && b("transpose", [
    b("diatonic", Math.round(7 * e / 12)),
    b("chromatic", e),
    n !== 0 && b("octave-change", n)
  ]);
}
var Lr = class {
  #e;
  #t;
  #n;
  #o;
  #s;
  #r;
  /** The number of heads written so far, by note index. */
  #a = /* @__PURE__ */ new Map();
  /** Indexed by staff number. */
  #i = [];
  constructor(e, n, r, o) {
    this.#o = o, this.#e = e, this.#t = n, this.#n = r, this.#s = Nd(n), this.#r = !!n.staves[0]?.[0]?.marks.some(({ value: s }) => s === "percussion");
  }
  write() {
    let e = this.#e.bars.map((n, r) => this.#c(n, r));
    return b("part", e, { id: this.#n });
  }
  #c(e, n) {
    let { count: r, unit: o } = e.signature, s = e.length < 4 * nn * r / o, i = n === this.#e.bars.length - 1, a = b(
      "backup",
      b("duration", e.length / this.#s)
    ), c = this.#t.staves.flatMap(
      (m, d) => m[n] ? this.#d(m[n], e, d + 1, i) : []
    ), u = [
      this.#m(e) && b("print", "", { "new-system": "yes" }),
      this.#u(e, n),
      n === 0 && xd(this.#t),
      c.map((m, d) => [d > 0 && a, m]),
      i && b("barline", b("bar-style", "light-heavy"))
    ];
    return b("measure", u, {
      number: e.number,
      ...s && { implicit: "yes" }
    });
  }
  /** A lead sheet starts a line at each phrase, so that the form shows and chord symbols have room. */
  #m({ number: e }) {
    return !!this.#o.leadSheet && e > 1 && e % Td === 1;
  }
  /** Writes the attributes that differ from the previous bar's, or all of them in the first bar. */
  #u({ signature: e, key: n, tick: r }, o) {
    let { staves: s } = this.#t, i = this.#e.bars[o - 1], a = s[0]?.[o]?.fifths, c = s.flatMap(
      (d, f) => (d[o]?.marks ?? []).flatMap(
        (p) => p.kind === "clef" && p.tick === r ? [Ho(p.value, f + 1)] : []
      )
    ), u = !this.#r && b("mode", n.minor ? "minor" : "major"), m = [
      !i && b("divisions", nn / this.#s),
      a !== s[0]?.[o - 1]?.fifths && b("key", [b("fifths", a), u]),
      (!i || te(i.signature) !== te(e)) && b("time", [
        b("beats", e.count),
        b("beat-type", e.unit)
      ]),
      !i && b("staves", s.length),
      // The default is a keyboard's brace.
      !i && !!this.#t.fretboard && b("part-symbol", "bracket"),
      ...c,
      !i && [Ad(this.#t), Od(this.#t)],
      this.#p(o)
    ];
    return m.some(Boolean) && b("attributes", m);
  }
  /** Returns the elements of each voice. The marks are interleaved with the first voice. */
  #d(e, n, r, o) {
    let s = n.tick + n.length, i = o ? [{ kind: "octave line", tick: s, value: 0 }] : [], a = [...e.marks, ...i].filter(
      ({ kind: u, tick: m }) => u !== "clef" || m > n.tick
    );
    a.sort((u, m) => u.tick - m.tick);
    let c = (u, m) => a.splice(0, a.filter(({ tick: d }) => d < u).length).flatMap((d) => this.#g(d, e, n, r, m));
    return e.voices.map((u, m) => {
      let d = this.#b(e, r, m);
      return [...u.flatMap((p) => [
        ...c(p.tick + Math.max(1, p.length), p.tick),
        ...Ba(p, d)
      ]), ...c(1 / 0, s)];
    });
  }
  /** Whether `slashes` is enabled, and the staff of the chord symbols is empty in this bar. */
  #f(e) {
    if (!this.#o.slashes || this.#t !== this.#e.parts[0]) return !1;
    let n = this.#t.staves[0]?.[e]?.voices.flat();
    return !!n && n.every(({ heads: r }) => r.length === 0);
  }
  /** Starts or stops slash notation, which replaces the rests on the page and is silent. */
  #p(e) {
    let n = this.#f(e);
    return n === this.#f(e - 1) ? !1 : b("measure-style", b("slash", "", { type: n ? "start" : "stop", "use-stems": "no" }), { number: 1 });
  }
  /** Chord symbols are at concert pitch, except in a single part, where they match its key. */
  #l(e, { key: n }) {
    return this.#e.parts.length > 1 || this.#r ? dn(n.fifths, this.#o.transpose ?? 0) : e.fifths - n.fifths;
  }
  /** Diagrams follow this part's capo if it is a guitar in standard tuning. */
  #h() {
    if (!this.#o.chordDiagrams) return;
    let { strings: e = [], capo: n = 0 } = this.#t.fretboard ?? {};
    return In(e) === Ua.guitar ? n : 0;
  }
  #g(e, n, r, o, s) {
    let i = this.#i[o] ?? !1;
    return e.kind === "octave line" && (this.#i[o] = e.value !== 0), Da(e, {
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
      voice: Sd * (n - 1) + r + 1,
      stem: o ? "none" : r > 0 ? "down" : s || this.#r ? "up" : void 0,
      isTablature: o,
      ticksPerDivision: this.#s,
      allocateHeadId: (i) => {
        let a = (this.#a.get(i) ?? 0) + 1;
        return this.#a.set(i, a), a > 1 ? `n${i}-${a}` : `n${i}`;
      }
    };
  }
};

// js/score/music-xml.ts
var Md = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE score-partwise PUBLIC "-//Recordare//DTD MusicXML 3.1 Partwise//EN" "http://www.musicxml.org/dtds/partwise.dtd">
`;
function Ur({ source: t }) {
  return `P${t + 1}`;
}
function Cd(t) {
  let e = t.staves.flat().flatMap(({ voices: o }) => o.flat()), n = new Set(
    e.flatMap(({ heads: o }) => o.flatMap(({ drum: s }) => s ?? []))
  ), r = n.size > 0 ? [...n].map((o) => ({
    id: `${Ur(t)}-I${o}`,
    midi: [
      b("midi-channel", qe + 1),
      b("midi-unpitched", o + 1)
    ]
  })) : [{ id: `${Ur(t)}-I1`, midi: [b("midi-program", t.program + 1)] }];
  return [
    ...r.map(
      ({ id: o }) => b("score-instrument", b("instrument-name", t.name), { id: o })
    ),
    ...r.map(({ id: o, midi: s }) => b("midi-instrument", s, { id: o }))
  ];
}
function NS(t, e = {}) {
  let n = ke(t);
  X(e, {
    title: We,
    slashes: V,
    chordDiagrams: V,
    ...$o(n)
  });
  let r = e.slashes === !0 || e.chordDiagrams === !0, o = e.chordSymbols ?? (r || void 0), s = Xo(n, { ...e, chordSymbols: o }), i = n.sources.length > 1 ? {} : { "print-object": "no" }, a = s.parts.map(
    (m) => b(
      "score-part",
      [b("part-name", m.name, i), Cd(m)],
      { id: Ur(m) }
    )
  ), c = b("encoding", [
    b("software", vt),
    ["accidental", "beam"].map(
      (m) => b("supports", "", { element: m, type: "yes" })
    )
  ]), u = [
    e.title !== void 0 && b("movement-title", e.title),
    b("identification", c),
    b("part-list", a),
    s.parts.map((m) => new Lr(s, m, Ur(m), e).write())
  ];
  return Md + b("score-partwise", u, { version: "3.1" }).markup;
}

// js/formats/svg.ts
var ja = [
  "#3b6fe0",
  "#e0700f",
  "#0f9d76",
  "#c850a8",
  "#a08c00"
], $a = /* @__PURE__ */ oe(64, 1e7), wd = {
  width: $a,
  height: $a,
  range: [
    "{ start, end } in seconds, with 0 <= start < end",
    (t) => {
      let { start: e = 0, end: n = e + 1, ...r } = Object(t);
      return Number.isFinite(e) && Number.isFinite(n) && e >= 0 && e < n && typeof t == "object" && !!t && Object.keys(r).length === 0;
    }
  ]
}, vd = 60, [Pd, fn, Un] = [7, 32, 28], kd = [1, 3, 6, 8, 10], [Xa, Id] = [{ low: 48, high: 72 }, 9];
function Va(t) {
  return ja[t % ja.length] ?? "";
}
function pn(t) {
  return +t.toFixed(2);
}
function jr(t, e, n, r, o) {
  return b("rect", "", {
    x: pn(t),
    y: pn(e),
    width: pn(n),
    height: pn(r),
    ...o
  });
}
function kS(t, e = {}) {
  ht(t);
  let n = typeof e == "number" ? {} : e;
  X(n, wd);
  let {
    start: r = 0,
    end: o = it(t.notes, r + Id) + 0.5
  } = n.range ?? {}, s = t.notes.map((N, P) => ({ ...N, index: P })).filter(({ start: N, end: P }) => N < o && (P > r || N === r)), a = (t.downbeats ?? t.beats ?? t.tempo) !== void 0 ? new $(t).toFields().downbeats : [], c = s.reduce((N, { pitch: P }) => Math.max(N, P), Xa.high) + 1, u = s.reduce((N, { pitch: P }) => Math.min(N, P), Xa.low) - 1, m = c - u + 1, {
    width: d = pn(fn + (o - r) * vd),
    height: f = Un + m * Pd
  } = n, p = (f - Un) / m, h = (N) => Un + (c - N) * p, y = (N) => fn + (Math.min(o, Math.max(r, N)) - r) / (o - r) * (d - fn), E = Array.from({ length: m }, (N, P) => {
    let B = c - P, Y = h(B);
    return [
      kd.includes(B % 12) && jr(fn, Y, d - fn, p, { fill: "#f0f1f4" }),
      B % 12 === 0 && b("text", Kn(B), { x: 4, y: pn(Y + p) })
    ];
  }), x = a.filter((N) => N >= r && N < o).map(
    (N) => jr(y(N), Un, 1, f - Un, { fill: "#c9ccd4" })
  ), T = t.sources.map(
    ({ name: N }, P) => b("tspan", `\u25A0 ${N}`, { dx: P && 14, fill: Va(P) })
  ), S = s.map(({ start: N, end: P, pitch: B, velocity: Y, source: Oe, index: de }) => {
    let $e = Math.max(1, y(P) - y(N) - 0.5);
    return jr(y(N), h(B), $e, p, {
      "data-index": de,
      "data-source": Oe,
      fill: Va(Oe),
      opacity: (0.45 + Y / 230).toFixed(2)
    });
  }), M = [
    b("desc", vt),
    b("title", "Piano roll"),
    jr(0, 0, d, f, { fill: "#fff" }),
    E,
    x,
    b("text", T, { x: fn, y: 16 }),
    S
  ];
  return b("svg", M, {
    xmlns: "http://www.w3.org/2000/svg",
    width: d,
    height: f,
    viewBox: `0 0 ${d} ${f}`,
    "font-family": "sans-serif",
    "font-size": 11
  }).markup;
}

// js/notes/detect-notes-in-parallel.ts
var _d = 60, Rd = 30, Fd = { start: 0, end: 1 / 0, origin: 0, warmUpSeconds: 0 };
function Bd(t) {
  return [1, -1].every(
    (e) => t.some((n) => e * n.tuningCents > Rd)
  );
}
async function jn(t, { inputIndex: e, durationSeconds: n, sampleRate: r }, o, s) {
  let { progressWeight: i = 0, onNotes: a, workers: c } = s, u = o.randomStart || o.liveDecoder ? 1 : qt(c), m = Math.min(u, Math.floor(n / _d)), d = qn(r, n, m), f = (N) => d[N]?.end ?? 1 / 0, p = async (N, P) => {
    let B = [], Y = (de) => {
      B.push(...de.map(Ts)), P.onNotes?.(de);
    }, Oe = await t.runJob(
      "detectSegmentNotes",
      { inputIndex: e, settings: o, segment: N },
      { ...P, onNotes: Y }
    );
    return { notes: B, ...Oe };
  }, h = await Promise.all(
    d.map(
      (N, P) => p(N, {
        progressWeight: i / d.length,
        onNotes: P === 0 ? a : void 0,
        terminateAfterJob: n / d.length > jt
      })
    )
  ), { duration: y } = h.find(
    (N, P) => N.duration < f(P)
  ), x = d.length > 1 && Bd(h.flatMap(({ notes: N }) => N)) ? [await p(Fd, {})] : h, T = x.flatMap((N) => N.notes), S = T.filter((N) => N.start >= f(0));
  S.length > 0 && a?.(S);
  let M = (N) => Nt(x.flatMap(({ evidence: P }) => P?.[N] ?? []));
  return {
    notes: T,
    evidence: o.retainsEvidence ? { activations: M("activations"), probabilities: M("probabilities") } : void 0,
    lowConfidenceNotes: x.flatMap(({ lowConfidenceNotes: N }) => N ?? []),
    unassignedNotes: o.detectsLowConfidenceNotes ? T : void 0,
    isLoud: h.some(({ isLoud: N }) => N),
    onsetBands: Nt(x.flatMap(({ onsetBands: N }) => N ?? [])),
    duration: y,
    warnings: [...new Set(h.flatMap(({ warnings: N }) => N))]
  };
}

// js/learning/calibrate.ts
var Dd = 10, Ha = { detection: 0.7, refit: 0.3 };
function Ld(t, e) {
  let n = ({ pitch: o, start: s }, i = 0) => `${o} ${Math.round(Dd * s) + i}`, r = new Set(
    t.flatMap((o) => [-1, 0, 1].map((s) => n(o, s)))
  );
  return 2 * e.filter((o) => r.has(n(o))).length >= e.length;
}
function Ud(t) {
  return Object(t) === t && "audio" in t ? t : { audio: t };
}
async function HS(t, e = {}) {
  X(e, { ...yt, dictionary: Ke });
  let n = (Array.isArray(t) ? t : [t]).map(Ud);
  return Ee.execute(e, async (r) => {
    let o = await Ge(e.dictionary), s = [], i = [];
    for (let [c, { audio: u, notes: m }] of n.entries()) {
      let d = m === void 0 ? void 0 : At(await ct(m)), f = await jn(
        r,
        await r.addAudio(u),
        { dictionary: o },
        { progressWeight: Ha.detection / n.length }
      ), p = d && Ld(d, f.notes), h = typeof u == "string" ? u : `Recording ${c + 1}`;
      d && !p && i.push(
        `${h}: its notes are not aligned with the audio, so the detected notes were used.`
      ), i.push(...f.warnings.map((y) => `${h}: ${y}`)), s.push(p ? d : f.notes);
    }
    if (s.every((c) => c.length === 0))
      throw new C("BAD_AUDIO", "The recordings contain no notes to calibrate on.");
    return { bytes: await r.runJob(
      "refitDictionary",
      { notes: s, dictionary: o },
      { progressWeight: Ha.refit }
    ), warnings: i };
  });
}

// js/learning/note-files.ts
var jd = /\.(wave?|aif[fc]?|flac|mp3|og[ga]|opus|m4a|webm)$/i, $d = /[\\/]\.[^\\/]*$/, Ga = 5e3;
async function Xd(t) {
  if (!Re.listFiles)
    throw new C(
      "BAD_AUDIO",
      `A browser cannot list the directory ${He(t)}. Pass its files.`
    );
  return (await Re.listFiles(t).catch(ms("UNREADABLE_FILE", `Cannot read ${t}`))).filter((n) => jd.test(n) && !$d.test(n)).sort();
}
function Vd(t) {
  if (typeof t != "string" && "audio" in t) {
    let { audio: n, pitch: r, name: o = `The note of pitch ${He(r)}` } = t;
    return { audio: n, name: o, pitch: r ?? Zr(o) };
  }
  let e = typeof t == "string" ? t.replace(/^.*[\\/]/, "") : t.name;
  return { audio: t, name: e, pitch: Zr(e) };
}
async function Wo(t, e) {
  if (typeof e != "string" && !(Symbol.iterator in Object(e)))
    throw new C(
      "BAD_AUDIO",
      `The notes must be a directory or a list of files, not ${He(e)}.`
    );
  let n = (typeof e == "string" ? await Xd(e) : [...e]).map(Vd);
  if (n.length > Ga)
    throw new C(
      "BAD_AUDIO",
      `There are ${n.length} notes; the limit is ${Ga}.`
    );
  let r = [], o = [];
  for (let { audio: s, name: i, pitch: a } of n) {
    if (a === void 0 || !Number.isInteger(a)) {
      o.push(`${i} has no pitch in its name, and was skipped.`);
      continue;
    }
    let { inputIndex: c } = await t.addAudio(s).catch((u) => {
      throw Cs(i, u);
    });
    r.push({ inputIndex: c, name: i, pitch: a });
  }
  if (r.length > 0) return { notes: r, warnings: o };
  throw new C(
    "BAD_AUDIO",
    "No audio file is named after a note, as C4.wav, D#3vH.flac or 060.wav are."
  );
}

// js/learning/train.ts
var Wa = ["full", "svd", "cur", "columns", "skeleton"], Ka = {
  bands: { rank: 150, rows: 196, columns: 352, selection: "clusters" },
  linear: { rank: 200, rows: 400, columns: 4e3, selection: "leverage" }
}, Ja = {
  ...yt,
  method: Ne(Wa),
  rank: J(1, 1025),
  rows: J(8, 1025),
  columns: J(88, 5e4),
  selection: Ne(["leverage", "clusters"]),
  seed: En,
  keepLeverage: V
};
function qa(t, e) {
  let n = Ka[e];
  return {
    method: Wa.indexOf(t.method ?? "skeleton"),
    rank: t.rank ?? n.rank,
    rowCount: t.rows ?? n.rows,
    columnCount: t.columns ?? n.columns,
    usesLeverageSampling: (t.selection ?? n.selection) === "leverage",
    seed: t.seed ?? 1,
    retainsLeverage: t.keepLeverage ?? !1
  };
}
async function r0(t, e = {}) {
  X(e, { ...Ja, spectrum: Ne(["bands", "linear"]) });
  let { spectrum: n = (e.rows ?? 0) > Ka.bands.rows ? "linear" : "bands" } = e;
  return Ee.execute(e, async (r) => {
    let o = await Wo(r, t), s = {
      reduction: qa(e, n),
      usesLinearScale: n === "linear",
      notes: o.notes
    }, i = await r.runJob("fitDictionary", s, { progressWeight: 1 });
    return { ...i, warnings: [...o.warnings, ...i.warnings] };
  });
}
async function o0(t = {}) {
  return X(t, { ...Ja, dictionary: Ke }), Ee.execute(t, async (e) => {
    let n = {
      reduction: qa(t, "linear"),
      dictionary: await Ge(t.dictionary)
    };
    return { ...await e.runJob("reduceAtoms", n), warnings: [] };
  });
}
async function s0(t, e = {}) {
  X(e, {
    ...yt,
    rank: J(1, 200),
    seed: En
  });
  let { rank: n = 30, seed: r = 1 } = e, o = typeof t == "object" ? Object.entries({ ...t }) : [];
  if (o.length === 0)
    throw new C(
      "BAD_AUDIO",
      '"instruments" must map at least one instrument name to its note files.'
    );
  return Ee.execute(e, async (s) => {
    let i = [];
    for (let [u, m] of o)
      i.push({ name: u, ...await Wo(s, m) });
    let a = { instruments: i, rank: n, seed: r }, c = await s.runJob("fitEigeninstruments", a, { progressWeight: 1 });
    return {
      ...c,
      warnings: [...i.flatMap(({ warnings: u }) => u), ...c.warnings]
    };
  });
}

// js/notes/pick-notes.ts
var _t = 0.5, Ya = 0.4, Hd = 0.98, Gd = 0.65, Wd = 1e-3, Kd = {
  sensitivity: oe(0, 1),
  lowestPitch: J(0, 127),
  highestPitch: J(0, 127)
}, Ko = {
  ...Kd,
  shortestNote: oe(0, 10)
};
function Jd(t, e) {
  t.end = e, t.release !== void 0 && (t.release = Math.min(t.release, e));
}
function qd(t, e) {
  let n = 2 * e - 1, r = n < 0 ? Ya - n * (Hd - Ya) : 0, o = n > 0 ? Gd * (1 - n) : 1 / 0, s = [], i = /* @__PURE__ */ new Map();
  for (let { faint: a, ...c } of t) {
    let u = 128 * c.source + c.pitch, m = i.get(u);
    c.confidence >= (a ? o : r) ? (m && m.end > c.start && n > 0 && (c.end = Math.max(c.end, m.end), Jd(m, c.start)), i.set(u, c), s.push(c)) : !a && m && Math.abs(m.end - c.start) < Wd && (m.end = c.end);
  }
  return s;
}
function za(t, e = {}) {
  X(e, Ko);
  let n = t?.analysis;
  if (!n)
    throw new C(
      "BAD_NOTES",
      "The result has no analysis. Transcribe with { keepAnalysis: true }."
    );
  er("transcription", t.version), er("analysis", n.version), ht({ notes: n.candidates, sources: t.sources });
  let { sensitivity: r = _t, shortestNote: o = 0 } = e, { lowestPitch: s = 0, highestPitch: i = 127 } = e, a = ({ start: c, end: u, pitch: m, source: d }) => t.sources[d]?.role === "drums" || u - c >= o && m >= s && m <= i;
  return { ...t, notes: qd(n.candidates, r).filter(a) };
}

// js/sources/list-instruments.ts
async function l0(t = {}) {
  X(t, { eigeninstruments: Ke });
  let e = await Ge(t.eigeninstruments), { instruments: n } = await Ee.execute(
    {},
    (r) => r.runJob("resolveInstruments", { names: [], eigeninstruments: e })
  );
  return n.map(({ name: r }) => r).sort();
}

// js/notes/stream-settings.ts
var Yd = 200, zd = 40;
async function Qa(t) {
  let { iterations: e, tolerance: n, seed: r, live: o } = t, s = t.start === "random", i = s ? zd : void 0;
  return {
    dictionary: await Ge(t.dictionary),
    liveDecoder: o ? await Lt(an().liveDecoder) : void 0,
    iterations: e ?? (n ? Yd : i),
    tolerance: n,
    randomStart: s,
    seed: r
  };
}

// js/notes/detect-notes.ts
var Qd = 0.25, Zd = 7, ef = 0.4, tf = 0.35;
async function Rt(t, e, n, r, o = _t) {
  let { adapt: s, keepActivations: i, workers: a } = n, { method: c, threshold: u = Qd } = n, m = await Qa(n), d = m.iterations ?? Zd, f = {
    ...m,
    ...c === "threshold" && { threshold: u, iterations: d },
    detectsLowConfidenceNotes: !!n.keepAnalysis || (n.sensitivity ?? 0) > _t
  }, p = r.progressWeight ?? 0, h = i ? tf * p : 0, y = (p - h) * (s ? ef : 1), E = { progressWeight: y, workers: a };
  if (s) {
    let { notes: S } = await jn(t, e, f, E);
    f.dictionary = await t.runJob(
      "refitDictionary",
      { notes: [S], dictionary: f.dictionary },
      { progressWeight: y / 2 }
    );
  }
  let x = await jn(
    t,
    e,
    { ...f, sensitivity: o, retainsEvidence: n.retainsEvidence },
    { ...r, ...E }
  );
  if (!i) return x;
  let T = await t.runJob(
    "decomposeAudio",
    { ...f, inputIndex: e.inputIndex, retainsFactors: !1 },
    { progressWeight: h }
  );
  return { ...x, activations: T };
}

// js/notes/range.ts
var Za = {
  range: [
    'an object with "start" and "end" in seconds',
    (t) => Object(t) === t && !Array.isArray(t)
  ]
}, $r = class extends C {
  constructor(e) {
    super("BAD_OPTION", e);
  }
};
async function ln(t, e, n) {
  if (!n) return t.addAudio(e);
  X(n, {
    start: oe(0, 86400),
    end: oe(0, 1 / 0)
  });
  let { start: r = 0, end: o = 1 / 0 } = n;
  if (o <= r)
    throw new C(
      "BAD_OPTION",
      `"range" ends at ${o} s, not after its start, ${r} s.`
    );
  let s = await t.addAudio(e), { sampleRate: i, durationSeconds: a } = s;
  if (r >= a)
    throw new $r(
      `"range" starts at ${r} s, but the audio ends at ${Q(a)} s.`
    );
  let c = { start: r, end: Math.min(o, a) }, [u, m] = [c.start * i, c.end * i], d = { start: Math.round(u), end: Math.round(m) };
  return t.getInput(s.inputIndex).metadata.sampleRange = d, {
    ...s,
    durationSeconds: (d.end - d.start) / i,
    range: { start: Q(c.start), end: Q(c.end) }
  };
}
function Xr(t, e) {
  return t.map((n) => {
    let r = { ...n };
    for (let o of ["start", "end", "release", "reportedAt"]) {
      let s = n[o];
      s !== void 0 && (r[o] = Math.max(0, Q(s + e)));
    }
    return r;
  });
}
function ec(t, e, n) {
  let r = (u) => Math.max(0, Q(u + e)), o = (u) => u && Xr(
    u.filter(({ start: m, end: d }) => d > n.start && m < n.end),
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
function $n(t, e) {
  if (!e) return t;
  let n = ec(t, e.start, { start: -1 / 0, end: 1 / 0 });
  for (let r of [t.activations, t.joint]) r && (r.start = e.start);
  return { ...t, ...n, duration: e.end, range: e };
}
function tc(t, e) {
  let n = ec(t, -e.start, e), r = t.beats?.length ? void 0 : t.tempo;
  return { ...t, ...n, tempo: r, duration: e.end - e.start, range: void 0 };
}
function Vr(t, e) {
  if (!e) return t;
  let { downbeat: n, onNotes: r } = t;
  if (n !== void 0 && (n < e.start || n > e.end))
    throw new $r(
      `"downbeat" is ${n} s, outside "range", which is ${e.start} to ${e.end} s.`
    );
  return {
    ...t,
    downbeat: n === void 0 ? void 0 : n - e.start,
    onNotes: r && ((o) => r(Xr(o, e.start)))
  };
}

// js/notes/transcribe-options.ts
var Hr = 8, Gr = ["pet", "pet-init", "pet-fixed", "subspace-nmf", "nmf"], nf = ["decoder", "threshold", "no-pet", ...Gr];
function Ft(t) {
  return t.trim().toLowerCase() === "other";
}
var rf = {
  dictionary: Ke,
  live: V,
  iterations: J(1, 1e3),
  tolerance: oe(0, 1),
  start: Ne(["projection", "random"]),
  seed: En
}, hn = {
  ...yt,
  ...rf,
  ...Ko,
  ...Za,
  ..._r,
  ...Pt,
  keepAnalysis: V,
  keepActivations: V,
  onNotes: Dt,
  instruments: [
    `a list of 1 to ${Hr} names`,
    (t) => Array.isArray(t) && t.length > 0 && t.length <= Hr && t.every((e) => typeof e == "string")
  ],
  sources: [
    `'auto' or a whole number from 1 to ${Hr}`,
    (t) => t === "auto" || J(1, Hr)[1](t)
  ],
  eigeninstruments: Ke,
  adapt: V,
  workers: J(1, 256),
  method: Ne(nf),
  threshold: oe(1e-6, 100),
  alpha: oe(1, 10),
  beta: oe(1, 10),
  joint: V
};
function Wr(t, e) {
  X(t, e);
  let { method: n = "decoder", instruments: r, sources: o } = t, s = (m) => {
    throw new C("BAD_OPTION", m);
  }, i = Gr.includes(n), c = (i ? ["dictionary", "live", "tolerance", "start", "adapt", "keepActivations"] : ["alpha", "beta", "joint", ...n === "threshold" ? [] : ["threshold"]]).find((m) => t[m]);
  c && s(`"${c}" does not apply to the method "${n}".`), t.keepActivations && t.live && s('"keepActivations" does not apply to "live".'), r && o && o !== r.length && s(
    `"sources" is ${o}, but "instruments" names ${r.length}. Give one or the other.`
  );
  let u = r?.filter(Ft).length ?? 0;
  (u > 1 || u === r?.length) && s('"instruments" may name "other" once, beside at least one more source.'), i && u > 0 && s(`The source "other" does not apply to the method "${n}".`), !r && (n === "pet-init" || n === "pet-fixed") && s(`The method "${n}" needs "instruments".`), i && o === "auto" && s(`The method "${n}" needs a number of "sources".`), !r && !o && (i || n === "no-pet" || t.eigeninstruments) && s(
    `${t.eigeninstruments ? '"eigeninstruments"' : `The method "${n}"`} needs "instruments" or "sources".`
  );
}

// js/practice/pitched-notes.ts
function Jo(t, e) {
  let n = xs(t);
  if (n.length === 0) throw qo(e);
  return n;
}
function qo(t) {
  return new C("BAD_NOTES", `The ${t} has no pitched notes.`);
}

// js/practice/compare.ts
var of = ["onProgress", "signal", "live", "range", "dictionary", "workers"];
function nc(t) {
  return Math.round(10 * t) / 10;
}
function sf(t) {
  let e = ke(t), n = Jo(e, "performance"), r = new Uint8Array();
  return {
    notes: n.map((o) => no(o, e.sources)),
    lowConfidenceNotes: [],
    activations: r,
    probabilities: r,
    publicNotes: n,
    originSeconds: 0
  };
}
async function af(t, e, n) {
  let r = await ln(t, e, n.range), {
    notes: o,
    lowConfidenceNotes: s = [],
    evidence: i,
    duration: a
  } = await Rt(
    t,
    r,
    { ...n, keepAnalysis: !0, retainsEvidence: !0 },
    { progressWeight: 1 }
  );
  if (o.length === 0) throw qo("performance");
  o.sort((m, d) => (m.reportedAt ?? 0) - (d.reportedAt ?? 0) || be(m, d));
  let c = r.range?.start ?? 0, u = Xr(
    [...o, ...s].map((m) => As(m, { duration: a })),
    c
  );
  return { notes: o, lowConfidenceNotes: s, ...i, publicNotes: u, originSeconds: c };
}
async function z0(t, e, n = {}) {
  let r = Object.fromEntries(of.map((s) => [s, hn[s]]));
  X(n, r), X({ reference: e ?? null }, { reference: Cr });
  let o = "notes" in Object(t);
  if (o && (n.range ?? n.dictionary))
    throw new C("BAD_OPTION", '"range" and "dictionary" apply only to audio.');
  return Ee.execute(n, async (s) => {
    let i = await ct(e), a = Jo(i, "reference"), c = new $(i), { publicNotes: u, originSeconds: m, ...d } = o ? sf(t) : await af(s, t, n), f = await s.runJob("compareNotes", {
      ...d,
      reference: a.map((E) => no(E, i.sources)),
      barLines: c.barLines.map((E) => c.toSeconds(E))
    });
    if (!f.isMatch)
      throw new C(
        "BAD_NOTES",
        `The ${d.notes.length} notes of the performance do not fit the reference. It may be of another piece, or in another key.`
      );
    let p = /* @__PURE__ */ new Map();
    for (let [E, x] of f.matches.entries()) {
      let { status: T, noteIndex: S, timingErrorSeconds: M, cents: N } = x, P = u[S], B = T === "correct" && S < d.notes.length;
      p.set(a[E], {
        status: T,
        // Adding 0 converts -0 to 0.
        ...P && { note: P, timingErrorSeconds: Q(M) + 0 },
        ...B && { cents: Math.round(N) + 0 }
      });
    }
    let h = (E) => Q(E + m), y = n.live ? d.notes.map(({ start: E, reportedAt: x = E }, T) => ({
      time: x,
      referenceTime: f.causalReferenceTimes[T] ?? 0
    })) : f.alignment;
    return {
      version: 1,
      matches: i.notes.map((E) => p.get(E) ?? { status: "skipped" }),
      extraNotes: f.extraNoteIndices.flatMap((E) => u[E] ?? []).sort(be),
      alignment: y.map((E) => ({ ...E, time: h(E.time) })),
      bars: f.bars.map(({ index: E, start: x, end: T, tempoRatio: S }) => {
        let M = c.bars[E], N = 60 * M.beatCount / (M.end - M.start);
        return {
          number: M.number,
          start: h(x),
          end: h(T),
          tempo: nc(S * N),
          referenceTempo: nc(N)
        };
      }),
      transposition: f.transposition
    };
  });
}

// js/notes/candidates.ts
var cf = 0.06, rc = 24;
function Xn(t, e) {
  return Math.abs(t.start - e.start) + Math.abs(t.pitch - e.pitch);
}
function oc(t) {
  let e = [...t].sort(be), n = e.map(({ start: r }) => r);
  return (r) => {
    let o = G(n, r.start);
    return e.slice(Math.max(0, o - rc), o + rc).sort((s, i) => Xn(s, r) - Xn(i, r))[0];
  };
}
function sc({ notes: t, sources: e, duration: n, tuningCents: r }, o, s, i) {
  let a = oc(
    t.filter(({ source: f }) => e[f]?.role !== "drums")
  ), c = (f) => {
    let p = a(f);
    return p !== void 0 && Xn(p, f) < cf;
  }, u = oc(
    pt(s).filter((f) => !c(f))
  ), m = o.flatMap((f) => {
    let [p, h] = [a(f), u(f)], y = h && (!p || Xn(h, f) < Xn(p, f));
    return c(f) || y ? [] : [{ ...f, source: p?.source ?? 0 }];
  }), d = pt(m, { duration: n, isPiano: i, tuningCents: r }).map(
    (f) => ({ ...f, faint: !0 })
  );
  return [...t, ...d].sort(be);
}

// js/notes/transcription.ts
function mf(t, e) {
  return t.family ?? t.instrument ?? t.role === "drums" ? Ye(t, []).family : Object.keys(Es)[e?.family ?? -1] ?? "mixed";
}
async function Bt(t, e, n = {}, r = [Mn]) {
  let {
    notes: o,
    lowConfidenceNotes: s = [],
    unassignedNotes: i = o
  } = e, { isLoud: a, onsetBands: c, duration: u, activations: m } = e, d = await t.runJob(
    "estimateFamilies",
    Je(o, r.length).map(
      (W) => Float32Array.from(W.flatMap(({ families: fe }) => fe))
    )
  ), f = r.map((W, fe) => mf(W, d[fe])), p = f.map(
    (W, fe) => W === "mixed" && d[fe]?.hasPiano ? void 0 : W === "piano"
  ), h = await Yt(t, o), y = pt(o, { duration: u, isPiano: p, tuningCents: h }), E = Je(y, r.length), x = r.map((W, fe) => {
    let Ce = Ye(
      { ...W, family: f[fe] },
      E[fe] ?? []
    );
    return W === Mn ? { ...Ce, program: Ps(Ce) } : Ce;
  }), T = [...e.warnings];
  y.length === 0 && (T.push(Fn), a && i.length === 0 && T.push(fa));
  let S = await Ir(t, {
    ...n,
    notes: y,
    sources: x,
    duration: u,
    onsetBands: c
  }), M = await kr(
    t,
    {
      version: 1,
      notes: y,
      sources: x,
      duration: u,
      tuningCents: h,
      warnings: T,
      ...S,
      ...m && { activations: m }
    },
    n
  ), { keepAnalysis: N, sensitivity: P, shortestNote: B, lowestPitch: Y, highestPitch: Oe } = n, de = { sensitivity: P, shortestNote: B, lowestPitch: Y, highestPitch: Oe };
  if (!N && Object.values(de).every((W) => W === void 0))
    return M;
  let $e = {
    version: 1,
    candidates: sc(M, s, i, p)
  }, z = za({ ...M, analysis: $e }, de);
  return { ...M, notes: z.notes, ...N && { analysis: $e } };
}

// js/sources/ensemble-spec.ts
async function gn(t, { instruments: e, sources: n = "auto", eigeninstruments: r }) {
  let o = n === "auto" ? 0 : n;
  return t.runJob("resolveInstruments", {
    names: e?.filter((s) => !Ft(s)) ?? Array.from({ length: o }, () => {
    }),
    eigeninstruments: await Ge(r)
  });
}
function Kr({ instruments: t, sources: e = "auto" }, n, r) {
  let o = r.map(({ instrumentIndex: s, role: i }, a) => {
    let c = n.instruments[s], u = i === "drums" ? "drums" : c?.name, m = e === "auto" ? u ?? "music" : `source-${a + 1}`;
    return {
      name: t?.[a]?.trim() ?? m,
      program: c?.program ?? 0,
      ...u && { instrument: u },
      ...i && { role: i }
    };
  });
  return Yo(o);
}
function ic(t, e, n) {
  let { outputCount: r } = n, o = t.instruments?.findIndex(Ft) ?? -1;
  if (o < 0)
    return { sources: Kr(t, e, n.sources), notes: [...n.notes, ...n.hits], requestedCount: r };
  let s = n.sources, i = Kr(
    t,
    e,
    s.toSpliced(o, 0, { instrumentIndex: -1 })
  ), a = (d) => ({
    ...d,
    source: d.source + +(d.source >= o)
  }), c = new Map(
    n.notes.filter(({ source: d }) => d >= r).map((d) => [`${d.start} ${d.pitch}`, { ...d, source: o }])
  ), m = [...[...n.notes.filter(({ source: d }) => d < r), ...n.hits].map(a), ...c.values()];
  return { sources: i, notes: m, requestedCount: r + 1 };
}
function Yo(t) {
  let e = ks(t.map(({ name: n }) => n));
  return t.map((n, r) => ({ ...n, name: e[r] ?? "" }));
}

// js/sources/active-notes.ts
var zo = 1;
function Vn(t) {
  let e = -1 / 0, n = t.map(({ end: r }) => e = Math.max(e, r));
  return (r, o) => {
    let s = [], i = Math.max(0, G(n, r - zo));
    for (let a = i; (t[a]?.start ?? 1 / 0) < o + zo; a++)
      (t[a]?.end ?? 0) > r - zo && s.push(a);
    return s;
  };
}
function Hn(t, e, n) {
  return e.map((r) => Ns(t[r], -n));
}

// js/sources/extract-features.ts
var df = 100, ff = 60;
function pf(t, { sampleRate: e, duration: n, tuningCents: r }, o) {
  let s = Vn(t), i = 8 * Math.floor(o / 8), a = Math.max(1, Math.round(n / (2 * df))), c = n < ff ? 1 : 2 * a;
  return qn(e, n, c).map((u) => {
    let { start: m, end: d } = u, f = Math.max(0, u.origin - i), h = s(m, d).reduce(
      (E, x) => Math.max(E, t[x]?.end ?? 0),
      d + o
    ) + Os, y = s(f, h);
    return {
      origin: f,
      warmUpSeconds: Math.min(f, u.warmUpSeconds),
      start: m - f,
      end: d - f,
      readEnd: h - f,
      notes: Hn(t, y, f),
      noteIndices: y,
      tuningCents: r
    };
  });
}
async function Qo(t, e, n) {
  let { sampleRate: r, duration: o, tuningCents: s, workers: i } = n, a = [...e].sort(be), { featureSeconds: c } = await t.runJob("getNetworkContext", r), u = pf(a, n, c), m = n.progressWeight / u.length, d = await It(qt(i)).map(
    u,
    (f) => t.runJob("extractSegmentFeatures", f, { progressWeight: m })
  );
  return { notes: a, segments: d, duration: o, tuningCents: s };
}

// js/sources/find-parts.ts
var ac = 0.1;
function cc(t) {
  return { ...t, progressWeight: t.progressWeight * (1 - ac) };
}
function mc({ segments: t }, { progressWeight: e, duration: n }) {
  return {
    transfer: t.map(({ buffer: r }) => r),
    progressWeight: e * ac,
    isMemoryIntensive: n > jt
  };
}
async function Jr(t, e, n, r) {
  let o = await Qo(t, e, cc(r));
  return t.runJob(
    "assignSources",
    { features: o, spec: n },
    mc(o, r)
  );
}
async function uc(t, e, n, r) {
  let o = ({ source: m }) => n.sources[m]?.role === "drums", s = n.notes.filter(o).sort(be), i = await t.runJob("mergeNotes", {
    specified: n.notes.filter((m) => !o(m)),
    detected: e
  }), a = await Qo(t, i, cc(r)), c = n.sources.map(({ role: m, program: d, family: f }) => ({
    role: m,
    program: d,
    isSung: f === "sung"
  })), u = mc(a, r);
  return t.runJob("completeSources", { features: a, sources: c, hits: s }, u);
}

// js/sources/buffer-pool.ts
var Zo = [];
function dc(t) {
  for (; Zo.length > 0; ) {
    let e = Zo.pop()?.deref();
    if (e && e.byteLength >= t) return e;
  }
  return new ArrayBuffer(t);
}
function fc(t) {
  Zo.push(new WeakRef(t));
}

// js/sources/stem-blocks.ts
var lf = 15e6, hf = 4, gf = 12, bf = 1;
function pc({ outputCount: t }, { sampleRate: e, channelCount: n, duration: r }) {
  let o = (t + 1) * n * Float32Array.BYTES_PER_ELEMENT, s = Math.max(hf, lf / o / e), i = Math.ceil(r / Math.min(gf, s));
  return {
    blockCount: i,
    blockBytes: o * Math.ceil((r * e + 1) / i)
  };
}
function* lc(t, { sampleRate: e, duration: n, tuningCents: r }, o, s) {
  let i = Math.round(n * e), a = Vn(t.notes), c = Vn(t.hits), u = t.partials.length / t.notes.length, m = Math.ceil(Math.max(bf, s) * e), d = (f) => Math.floor(f * i / o);
  for (let f of Ms(o, d, m)) {
    let p = f.origin / e, h = f.end / e + s, y = a(p, h), E = y.flatMap((x) => [
      ...t.partials.subarray(x * u, (x + 1) * u)
    ]);
    yield {
      ...f,
      tuningCents: r,
      parts: {
        ...t,
        notes: Hn(t.notes, y, p),
        hits: Hn(t.hits, c(p, h), p),
        partials: Float32Array.from(E)
      }
    };
  }
}

// js/sources/render-stems.ts
var yf = 2, Sf = 8, Qe = { notes: 0.2, parts: 0.25, stems: 0.55 };
function Ef(t, e, n) {
  let r = Math.max(
    Sf * t,
    Math.round(e * jt / n)
  );
  return (o) => o % r >= r - t;
}
function* Tf(t, e) {
  let n = yf * e;
  for (let r = 0; r < (t[0]?.length ?? 0); r += n)
    yield t.map((o) => o.subarray(r, r + n));
}
async function es(t, e, n, r) {
  let o = qt(n.workers), s = It(o), { blockCount: i, blockBytes: a } = pc(e, n), c = Ef(o, i, n.duration), { maskSeconds: u } = await t.runJob("getNetworkContext", n.sampleRate, {
    isMemoryIntensive: n.duration > jt
  }), m = [], d = async () => {
    let p = await m.shift() ?? [];
    for (let h of Tf(p, n.sampleRate))
      await t.waitUnlessAborted(r(h));
    fc(p[0]?.buffer);
  }, f = 0;
  for (let p of lc(e, n, i, u)) {
    let h = dc(a), y = {
      progressWeight: n.progressWeight / i,
      transfer: [h],
      terminateAfterJob: c(f++)
    }, E = s(() => t.runJob("separateBlock", { ...p, buffer: h }, y));
    E.catch(() => {
    }), m.push(E) > o && await d();
  }
  for (; m.length > 0; ) await d();
}
async function qr(t, e, n, r, o) {
  let s = await uc(t, e, n, {
    ...r,
    progressWeight: Qe.parts
  });
  await es(
    t,
    s,
    { ...r, progressWeight: Qe.stems },
    o
  );
}

// js/sources/transcribe-parts.ts
function Nf(t, e) {
  let n = new Set(e.map(({ source: r }) => r));
  return t.filter(({ name: r }, o) => !n.has(o) && !Ft(r)).map(({ name: r }) => `"${r}" was not heard in the recording, so its part is empty.`);
}
function Af(t, e) {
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
async function xf(t, e, n, r) {
  let o = await gn(t, n), s = o.instrumentIndices.length === 0, i = await Rt(t, e, n, {
    progressWeight: r * Qe.notes,
    onNotes: (T) => {
      s && t.invokeCallback(n.onNotes, pt(T));
    }
  }), { duration: a } = i, c = await Yt(t, i.notes), u = { ...e, duration: a, tuningCents: c, workers: n.workers }, m = await Jr(
    t,
    i.notes,
    { ...o, usesPet: n.method !== "no-pet" },
    { ...u, progressWeight: r * Qe.parts }
  ), { requestedCount: d, ...f } = ic(n, o, m), p = f.sources.slice(0, d), h = f.notes.filter(({ source: T }) => T < p.length), y = [
    ...i.warnings,
    ...n.instruments ? Nf(p, h) : []
  ], E = h.length > 0 ? { notes: h, sources: p } : f, x = Af(
    await Bt(
      t,
      { ...i, notes: E.notes, warnings: y },
      n,
      E.sources
    ),
    p.length
  );
  return !s && x.notes.length > 0 && t.invokeCallback(n.onNotes, [...x.notes]), {
    result: Tr(
      x,
      f.notes.filter(({ source: T }) => T >= p.length)
    ),
    parts: m,
    settings: u
  };
}
async function hc(t, e, n, r) {
  let o = r ? 1 : 1 / (1 - Qe.stems), { result: s, parts: i, settings: a } = await xf(t, e, n, o);
  if (r) {
    let c = { ...a, progressWeight: Qe.stems };
    await es(t, i, c, await r(s));
  }
  return s;
}

// js/posters/transcribe-by-pet.ts
var Of = 0.15;
async function gc(t, e, n, r) {
  let { method: o, threshold: s = Of, alpha: i, beta: a, iterations: c, seed: u, joint: m } = n, d = await gn(t, n), f = d.instrumentIndices.map((T) => ({ instrumentIndex: T })), p = Kr(n, d, f), h = p.find((T, S) => d.roles[S]);
  if (h) {
    let T = `The method "${o}" needs instruments, and "${h.name}" is a role.`;
    throw new C("BAD_OPTION", T);
  }
  let y = r ? Qe.notes : 1, E = await t.runJob(
    "runPet",
    { ...d, method: o, threshold: s, alpha: i, beta: a, iterations: c, seed: u, retainsJoint: m },
    { progressWeight: y }
  ), x = await Bt(t, E, n, p);
  if (E.joint && (x.joint = E.joint), x.notes.length > 0 && t.invokeCallback(n.onNotes, [...x.notes]), r) {
    let { notes: T, duration: S } = E, M = { notes: T, sources: p.map((P) => Ye(P, [])) }, N = {
      ...e,
      duration: S,
      tuningCents: x.tuningCents,
      workers: n.workers
    };
    await qr(t, [], M, N, await r(x));
  }
  return x;
}

// js/transcribe.ts
async function Mf(t, e, { sensitivity: n = _t, ...r }) {
  let o = async (c, u) => {
    let m = await Rt(t, e, r, u, c);
    return Bt(t, m, r);
  }, s = (c) => {
    t.invokeCallback(r.onNotes, pt(c));
  };
  if (!r.keepAnalysis || n === _t)
    return o(n, { progressWeight: 1, onNotes: s });
  let i = await o(n, { progressWeight: 0.5, onNotes: s }), { analysis: a } = await o(_t, { progressWeight: 0.5 });
  return { ...i, analysis: a };
}
async function ts(t, e, n, r) {
  let o = Gr.find((s) => s === n.method);
  return o ? gc(t, e, { ...n, method: o }, r) : n.instruments ?? n.sources ? hc(t, e, n, r) : Mf(t, e, n);
}
async function dT(t, e = {}) {
  return Wr(e, hn), Ee.execute(e, async (n) => {
    let { range: r, ...o } = await ln(n, t, e.range);
    return $n(
      await ts(n, o, Vr(e, r)),
      r
    );
  });
}

// js/sources/warp-score.ts
var Cf = 0.03;
function wf({ timeMap: t, stepSeconds: e }, n) {
  let r = Math.max(0, Math.min(t.length - 1, Math.floor(n / e))), o = t[r] ?? 0, s = t[r + 1] ?? o + e, i = n < 0 ? 1 : (s - o) / e;
  return Q(o + i * (n - r * e));
}
function bc(t, e) {
  let n = (a) => wf(e, a), r = (a) => a.filter(({ end: c }) => n(c) > 0).map((c) => {
    let u = Math.max(0, n(c.start)), m = Math.max(Q(u + Cf), n(c.end));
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
var vf = 0.1, yc = "The given notes were not in time with the recording, and have been aligned to it.";
function ns(t) {
  let e = t.sources.map((n) => ({
    ...n,
    role: n.role === "drums" ? "harmony" : "drums"
  }));
  return {
    notes: At(t),
    hits: At({ notes: t.notes, sources: e })
  };
}
async function Pf(t, e, n, r) {
  let o = await gn(t, {}), s = await Jr(t, n, { ...o, usesPet: !1 }, r), i = new Set(e.notes.map(({ source: a }) => e.sources[a]?.role));
  return {
    detected: {
      notes: await t.runJob("mergeNotes", { specified: s.notes, detected: n }),
      hits: s.hits
    },
    sameRoleNotes: s.notes.filter(({ source: a }) => i.has(s.sources[a]?.role))
  };
}
async function Sc(t, e, { notes: n, isLoud: r }, o) {
  if (e.notes.length === 0) return e;
  let s = {
    reference: ns(e),
    detected: { notes: n, hits: [] },
    sameRoleNotes: [],
    hasSungSource: e.sources.some(({ family: c }) => c === "sung")
  }, i = await t.runJob("alignNotes", s);
  if (i.isConclusive || (s = { ...s, ...await Pf(t, e, n, o) }, i = await t.runJob("alignNotes", s)), !r && s.detected.notes.length + s.detected.hits.length === 0)
    throw new C(
      "BAD_NOTES",
      "The notes do not fit the recording: it is silent, or has no audible note or drum hit."
    );
  if (i.timeMap.length > 0) return bc(e, i);
  let a = e.version !== void 0 && Math.abs((e.duration ?? 1 / 0) - o.duration) < vf;
  if (i.isMatch || a) return e;
  throw new C(
    "BAD_NOTES",
    `The notes do not fit the recording: at best, ${Math.round(100 * i.fit)}% of them are heard in it. They may be of another piece, or in another key.`
  );
}

// js/sources/restore-fields.ts
var kf = /* @__PURE__ */ new Set([
  "analysis",
  "activations",
  "joint",
  "range",
  "restStart",
  "stems",
  "rest"
]);
function Ec({ source: t, pitch: e, start: n }) {
  return `${t} ${e} ${Q(n)}`;
}
function Tc(t, e) {
  let n = /* @__PURE__ */ new Map();
  for (let r of e) {
    let o = Ec(r);
    n.set(o, [...n.get(o) ?? [], r]);
  }
  return t.map((r) => {
    let o = n.get(Ec(r)) ?? [], s = o.findIndex(({ end: c }) => Q(c) === r.end), [i] = o.splice(Math.max(0, s), 1);
    if (!i) return r;
    let a = { ...r, ...i, ...r };
    return a.release !== void 0 && (a.release = Math.min(a.release, r.end)), i.string !== void 0 && i.fret !== void 0 && Object.assign(a, { string: i.string, fret: i.fret }), a;
  });
}
function Nc(t, e) {
  let n = Object.entries(e).filter(
    ([s]) => !Object.hasOwn(t, s) && !kf.has(s)
  ), { notes: r, analysis: o } = t;
  return {
    ...t,
    ...Object.fromEntries(n),
    notes: Tc(r, e.notes),
    ...o && {
      analysis: { ...o, candidates: Tc(o.candidates, e.notes) }
    }
  };
}

// js/sources/separate-by-notes.ts
var Ac = 16, If = 0.1;
function _f(t, e, n) {
  let { swing: r = e.swing, chords: o = e.chords, pedal: s = e.pedal } = t, i = n.tempo !== void 0 || n.steady, a = (t.beats?.length ?? 0) > 1 && !i, c = t.key !== void 0 || !!t.keys?.length, { key: u, keys: m } = c ? t : e, { notes: d, sources: f, duration: p } = e, h = a ? t : e, y = new $({ ...h, key: u, keys: m, notes: d, duration: p }), E = { metre: n.metre, key: n.key, downbeat: n.downbeat };
  return { ...sr({ ...y.toFields(), notes: d, sources: f, duration: p }, E), swing: r, chords: o, pedal: s };
}
async function xc(t, e, n, r, o) {
  let s = await ct(r), i = s.sources.length;
  if (i > Ac)
    throw new C(
      "BAD_NOTES",
      `The notes have ${i} sources; 1 to ${Ac} can be separated.`
    );
  let a = await Rt(t, e, n, {
    progressWeight: Qe.notes
  }), { duration: c } = a, u = await Yt(t, a.notes), m = { ...e, duration: c, tuningCents: u, workers: n.workers }, d = await Sc(t, s, a, {
    ...m,
    progressWeight: If
  }), f = Yo(d.sources), p = ns(d), h = [...p.notes, ...p.hits].filter(({ start: P }) => P < c), y = [...a.warnings, ...d === s ? [] : [yc]], { tempo: E = d.tempo, metre: x = d.timeSignatures?.[0]?.value ?? d.metre } = n, T = a.isLoud && a.notes.length === 0, S = await Bt(
    t,
    { ...a, lowConfidenceNotes: [], notes: h, warnings: y, isLoud: T },
    { ...n, tempo: E, metre: x },
    f
  ), M = Nc(
    Tr(
      { ...S, ..._f(d, S, n), tuningCents: u },
      a.notes
    ),
    d
  ), N = await o(M);
  return await qr(t, a.notes, { notes: h, sources: f }, m, N), M;
}

// js/separate.ts
var Oc = {
  ...hn,
  notes: Cr,
  onTranscription: Dt,
  onStems: Dt
};
function Mc(t, { channelCount: e, sampleRate: n }) {
  let r = (s) => ({
    samples: t.slice(s * e, (s + 1) * e),
    sampleRate: n
  }), o = t.length / e - 1;
  return { stems: Array.from({ length: o }, (s, i) => r(i)), rest: r(o) };
}
function Rf(t, e, n) {
  let r = new Float32Array();
  return (o) => {
    let s = o.slice(-n), i = s[0]?.length ?? 0;
    r.length < i && (r = new Float32Array(i));
    let a = o.slice(0, -n).toSpliced(e * n, 0, ...s);
    return t([...a, ...s.map(() => r.subarray(0, i))]);
  };
}
function Ff(t) {
  X(t, Oc);
  let e = t.notes !== void 0, n = (t.instruments ?? t.sources) !== void 0;
  if (e && n)
    throw new C(
      "BAD_OPTION",
      'Give only one of "instruments", "sources" and "notes".'
    );
  let r = e || n ? t : { ...t, sources: "auto" };
  return Wr(r, Oc), r;
}
async function Bf(t, e, n) {
  let r = Ff(e), { notes: o, onTranscription: s, onStems: i } = r;
  return Ee.execute(r, async (a) => {
    let { range: c, ...u } = await ln(a, t, r.range), m = r.instruments?.findIndex(Ft) ?? -1, d = [], f, p = async (T) => {
      let S = T.sources.map(({ name: Y }) => Y), M = Math.round(T.duration * u.sampleRate);
      await a.waitUnlessAborted(
        Promise.resolve(s?.($n(T, c)))
      );
      let N = () => Array.from(
        { length: (S.length + 1) * u.channelCount },
        () => new Float32Array(M)
      );
      i || (d = N());
      let P = 0, B = async (Y) => {
        d.forEach((Oe, de) => {
          Oe.set(Y[de] ?? [], P);
        }), await i?.({
          ...Mc(Y.map(n), u),
          names: S,
          offset: P,
          length: M
        }), P += Y[0]?.length ?? 0;
      };
      return M === 0 && (f = () => B(N())), m < 0 ? B : Rf(B, m, u.channelCount);
    }, h = Vr(r, c), y = c && o ? tc(await ct(o), c) : o, E = await (y === void 0 ? ts(a, u, h, p) : xc(a, u, h, y, p)), x = $n(E, c);
    return await f?.(), i ? x : { ...x, ...Mc(d, u) };
  });
}
function HT(t, e = {}) {
  return Bf(t, e, (n) => n.slice());
}

// js/audio/encoding.ts
var Cc = 32, JT = {
  format: /* @__PURE__ */ Ne(["wav", "flac"]),
  bitDepth: /* @__PURE__ */ Ne([16, 24, 32])
};
function qT({ format: t = "wav", bitDepth: e }) {
  if (t === "flac" && e === Cc)
    throw new C("BAD_OPTION", '"bitDepth" must be 16 or 24 for FLAC, not 32.');
  return { format: t, bitDepth: e ?? (t === "flac" ? 24 : Cc) };
}

export {
  an as a,
  It as b,
  la as c,
  bt as d,
  yt as e,
  Ee as f,
  Cc as g,
  JT as h,
  qT as i,
  G as j,
  $ as k,
  Co as l,
  Kl as m,
  ks as n,
  ke as o,
  Us as p,
  Ep as q,
  sr as r,
  Ge as s,
  vt as t,
  xo as u,
  El as v,
  pi as w,
  zm as x,
  da as y,
  ct as z,
  zb as A,
  ry as B,
  ky as C,
  Wy as D,
  NS as E,
  ja as F,
  kS as G,
  HS as H,
  Wa as I,
  r0 as J,
  o0 as K,
  s0 as L,
  Za as M,
  $r as N,
  ln as O,
  Xr as P,
  Qa as Q,
  Kd as R,
  za as S,
  nf as T,
  Ft as U,
  rf as V,
  hn as W,
  l0 as X,
  Bt as Y,
  Jo as Z,
  z0 as _,
  dT as $,
  Bf as aa,
  HT as ba
};
