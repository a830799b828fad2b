#!/usr/bin/env node
'use strict';const moduleUrl = String(import.meta.url);
import {
  $ as Jt,
  A as jt,
  B as Dt,
  C as it,
  E as Bt,
  G as Ut,
  H as Gt,
  I as Xt,
  J as Vt,
  L as Ht,
  N as H,
  T as Wt,
  U as at,
  X as zt,
  _ as Kt,
  a as Nt,
  aa as Yt,
  b as V,
  h as ot,
  i as vt,
  l as st,
  m as Ct,
  n as Rt,
  p as Lt,
  q as kt,
  r as _t,
  x as $t,
  z as $
} from "./node-44RF6GHC.js";
import {
  Ca as qt,
  M as nt,
  b as A,
  c as T,
  d as rt,
  e as N,
  f as X,
  g as E,
  t as xt
} from "./node-243N6SWZ.js";

// js/cli/main.ts
import { readFileSync as $o } from "node:fs";
import { setFlagsFromString as jo } from "node:v8";

// js/cli/arguments.ts
import { parseArgs as sr } from "node:util";
function u(t) {
  return new rt("BAD_OPTION", t);
}
function j(t) {
  return t instanceof rt && t.code === "BAD_OPTION" && !(t instanceof H);
}
function ir(t, e) {
  let r = String.raw`(?:(?:\d+:){0,2}\d+(?:\.\d+)?)?`, [, o, n] = new RegExp(`^(${r})-(${r})$`).exec(e.trim()) ?? [];
  if (!o && !n)
    throw u(`--${t} must be START-END, such as 1:05-1:40, not "${e}".`);
  let s = (a) => a ? a.split(":").reduce((i, c) => 60 * i + Number(c), 0) : void 0;
  return { start: s(o), end: s(n) };
}
function ar(t, { kind: e }, r) {
  if (typeof r == "boolean" || e === "string") return r;
  if (e === "range") return ir(t, r);
  if (e === "list")
    return r.split(",").map((o) => o.trim()).filter(Boolean);
  if (e === "integer or string")
    return /^\s*\d+\s*$/.test(r) ? Number(r) : r;
  if (r.trim() === "" || Number.isNaN(Number(r)))
    throw u(`--${t} must be a number, not "${r}".`);
  return Number(r);
}
function cr(t, e) {
  let r = (o) => {
    let [, n = ""] = /^--(.+)/.exec(t[o] ?? "") ?? [];
    return ["number", "range"].includes(e[n]?.kind ?? "") && /^-[\d.]/.test(t[o + 1] ?? "");
  };
  return t.flatMap(
    (o, n) => r(n - 1) ? [] : r(n) ? `${o}=${t[n + 1] ?? ""}` : o
  );
}
function Qt(t, e) {
  let r = Object.fromEntries(
    Object.entries(e).map(([s, { kind: a, short: i }]) => [
      s,
      {
        type: a === "boolean" ? "boolean" : "string",
        ...i && { short: i }
      }
    ])
  ), o;
  try {
    o = sr({ args: cr(t, e), options: r, allowPositionals: !0 });
  } catch (s) {
    throw u(N(s).replace(/ To specify a positional.*/, ""));
  }
  let n = {};
  for (let [s, a] of Object.entries(e)) {
    let i = o.values[s];
    if (i === void 0) continue;
    let c = s.replace(/^no-/, ""), m = c.replace(/-(.)/g, (p, g) => g.toUpperCase());
    if (m in n)
      throw u(`Give only one of --${c} and --no-${c}.`);
    n[m] = s === c ? ar(s, a, i) : !1;
  }
  return { paths: o.positionals, values: n };
}
function ct(t) {
  let e = (r, { short: o, placeholder: n }) => `${o ? `-${o}, ` : ""}--${r} ${n ?? ""}`;
  return Object.entries(t).map(([r, o]) => `  ${e(r, o).padEnd(26)}${o.help}`).join(`
`);
}

// js/cli/batch.ts
import { availableParallelism as mo } from "node:os";
import { basename as po, join as uo } from "node:path";

// js/cli/file-identity.ts
import { createHash as mr } from "node:crypto";
import { open as pr, realpath as ur } from "node:fs/promises";
import { basename as lr, dirname as Zt, join as fr, resolve as dr } from "node:path";
var gr = 1 << 18;
async function M(t) {
  let e = dr(t);
  return Zt(e) === e ? e : ur(e).catch(
    async () => fr(await M(Zt(e)), lr(e))
  );
}
async function W(t) {
  var n = [];
  try {
    let e = mr("sha256");
    let r = new Uint8Array(gr);
    let o = A(n, await pr(t), !0);
    for (; ; ) {
      let { bytesRead: m } = await o.read(r);
      if (m === 0) return e.digest("hex");
      e.update(r.subarray(0, m));
    }
  } catch (s) {
    var a = s, i = !0;
  } finally {
    var c = T(n, a, i);
    c && await c;
  }
}

// js/cli/input-file.ts
import { createReadStream as Ir, createWriteStream as xr } from "node:fs";
import { stat as Nr } from "node:fs/promises";
import { tmpdir as pt } from "node:os";
import { parse as vr, resolve as Cr } from "node:path";
import { pipeline as Rr } from "node:stream/promises";

// js/cli/temp-files.ts
import { hash as hr, randomBytes as yr } from "node:crypto";
import { existsSync as Fr, readlinkSync as wr, rmSync as Sr } from "node:fs";
import { lstat as Er, readdir as br, unlink as Or } from "node:fs/promises";
import { constants as Ar, hostname as Tr } from "node:os";
import { join as ee } from "node:path";
var Mr = /^\.eigennote-(?:([0-9a-f]{8})-)?(\d+)-[0-9a-f]+\.(part|lock)$/, mt = { part: 24 * 36e5, lock: 12e4 }, te = "/proc/self/ns/pid", re = hr(
  "sha256",
  Tr() + (Fr(te) ? wr(te) : "")
).slice(0, 8), z = /* @__PURE__ */ new Set();
function v(t, e) {
  let r = `.eigennote-${re}-${process.pid}-${yr(6).toString("hex")}.${e}`, o = ee(t, r);
  return z.add(o), o;
}
function C(t) {
  z.delete(t);
  try {
    Sr(t, { force: !0 });
  } catch {
  }
}
function oe() {
  process.on("exit", () => {
    for (let t of z) C(t);
  });
  for (let t of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(t, () => process.exit(128 + Ar.signals[t]));
}
function Pr(t) {
  try {
    return process.kill(t, 0);
  } catch (e) {
    return e.code !== "ESRCH";
  }
}
async function R(t) {
  let e = [];
  for (let r of await br(t).catch(() => [])) {
    let [, o, n, s] = Mr.exec(r) ?? [];
    if (!s) continue;
    let a = ee(t, r), i = await Er(a).catch(() => {
    });
    if (!i) continue;
    !z.has(a) && (o === re && !Pr(Number(n)) || Date.now() - i.mtimeMs > mt[s]) ? await Or(a).catch(() => {
    }) : e.push(a);
  }
  return e;
}

// js/cli/input-file.ts
var D = "-";
async function ne(t) {
  await R(pt());
  let e = v(pt(), "part");
  return await Rr(t(), xr(e, { flags: "wx", mode: 384 })).catch(
    E("UNREADABLE_FILE", `Cannot copy the pipe to ${pt()}`)
  ), e;
}
async function se(t) {
  let e = { id: D, directory: "." };
  if (t === D || t === "/dev/stdin")
    return { ...e, label: "standard input", name: "stdin", getSeekablePath: () => ne(() => process.stdin) };
  let { dir: r, name: o } = vr(t);
  if ((await Nr(t).catch(() => {
  }))?.isFIFO())
    return { ...e, label: t, name: o, getSeekablePath: () => ne(() => Ir(t)) };
  let n = () => Promise.resolve(Cr(t));
  return { label: t, id: await M(t), directory: r, name: o, getSeekablePath: n };
}

// js/cli/output-planner.ts
import { constants as Wr } from "node:fs";
import { lstat as we } from "node:fs/promises";

// js/cli/beats.ts
var ae = 44100, Lr = 0.04, kr = 150, _r = { frequencyHz: 1760, amplitude: 0.8 }, $r = { frequencyHz: 880, amplitude: 0.5 };
function ut(t, e = !1) {
  let r = e ? nt(st(t).seconds) : 0, o = Math.max(r, t.range?.start ?? 0);
  return kt(t).flatMap(
    ({ number: n, beats: s, timeSignature: a }) => s.map((i, c) => ({ time: i, barNumber: n, beatInBar: c + 1, timeSignature: a }))
  ).filter(({ time: n }) => n >= o && n < t.duration);
}
function ce(t, e = !1) {
  let r = e ? st(t).seconds : 0;
  return ["time,bar,beat,timeSignature", ...ut(t, e).map(
    ({ time: n, barNumber: s, beatInBar: a, timeSignature: i }) => [nt(n - r), s, a, i].join()
  ), ""].join(`
`);
}
function ie({ frequencyHz: t, amplitude: e }, r) {
  return Float32Array.from({ length: Lr * r }, (o, n) => {
    let s = n / r;
    return e * Math.exp(-kr * s) * Math.sin(2 * Math.PI * t * s);
  });
}
function* me(t, e, { sampleRate: r, frameCount: o }) {
  let n = ie(_r, r), s = ie($r, r), a = new Float32Array(r), i = 0;
  function* c(p) {
    for (; i < p; i = Math.min(p, i + a.length))
      yield a.subarray(0, p - i);
  }
  let m = (p = 1 / 0) => Math.min(o, Math.round((p - e) * r));
  for (let [p, { time: g, beatInBar: h }] of t.entries()) {
    yield* c(m(g));
    let F = (h === 1 ? n : s).subarray(0, m(t[p + 1]?.time) - i);
    i += F.length, yield F;
  }
  yield* c(o);
}

// js/cli/formats.ts
var B = "beats", P = "click";
function lt(t) {
  return `${JSON.stringify(t, (r, o) => o instanceof Float32Array ? [...o] : o)}
`;
}
var K = [
  { name: "mid", isSplittable: !0, serialize: (t, { midi: e }) => $t(t, e) },
  { name: "json", serialize: (t, { notes: e }) => lt({ ...t, notes: e }) },
  {
    name: "csv",
    isSplittable: !0,
    serialize: (t, { notes: e }) => Dt({ ...t, notes: e })
  },
  {
    name: "musicxml",
    isSplittable: !0,
    serialize: (t, { sheet: e }) => Bt(t, e)
  },
  {
    name: "svg",
    isSplittable: !0,
    serialize: (t, { notes: e }) => Ut({ ...t, notes: e }, { range: t.range })
  },
  { name: "cho", serialize: (t, { chart: e }) => it(t, e) },
  {
    name: "txt",
    serialize: (t, { chart: e }) => it(t, { ...e, format: "text" })
  },
  { name: B, serialize: (t, { midi: e }) => ce(t, e.alignToBar) },
  { name: P }
], jr = /* @__PURE__ */ new Map([
  ["midi", "mid"],
  ["chordpro", "cho"],
  ["text", "txt"]
]);
function ft({ name: t }, e) {
  return t === P ? `${t}.${e.format}` : t === B ? `${t}.csv` : t;
}
function J(t, e) {
  let r = (t.length > 0 ? t : [""]).map(
    (o) => jr.get(o.toLowerCase()) ?? o.toLowerCase()
  );
  return [...new Set(r)].map((o) => {
    let n = e.find((a) => a.name === o);
    if (n) return n;
    let s = e.map((a) => a.name).join(", ");
    throw u(`Unknown format "${o}". The formats are ${s}.`);
  });
}

// js/cli/output-record.ts
import { hash as Gr } from "node:crypto";
import { mkdir as Xr, readFile as Vr, writeFile as Hr } from "node:fs/promises";
import { join as le } from "node:path";

// node_modules/env-paths/index.js
import l from "node:path";
import ue from "node:os";
import gt from "node:process";

// node_modules/is-safe-filename/index.js
var Tn = Object.freeze([
  "",
  "   ",
  ".",
  "..",
  " .",
  ". ",
  " ..",
  ".. ",
  "../",
  "../foo",
  "foo/../bar",
  "foo/bar",
  "foo\\bar",
  "foo\0bar"
]);
function pe(t) {
  if (typeof t != "string")
    return !1;
  let e = t.trim();
  return e !== "" && e !== "." && e !== ".." && !t.includes("/") && !t.includes("\\") && !t.includes("\0");
}
function dt(t) {
  if (typeof t != "string")
    throw new TypeError("Expected a string");
  if (!pe(t))
    throw new Error(`Unsafe filename: ${JSON.stringify(t)}`);
}

// node_modules/env-paths/index.js
var b = ue.homedir(), ht = ue.tmpdir(), { env: L } = gt, Dr = (t) => {
  let e = l.join(b, "Library");
  return {
    data: l.join(e, "Application Support", t),
    config: l.join(e, "Preferences", t),
    cache: l.join(e, "Caches", t),
    log: l.join(e, "Logs", t),
    temp: l.join(ht, t)
  };
}, Br = (t) => {
  let e = L.APPDATA || l.join(b, "AppData", "Roaming"), r = L.LOCALAPPDATA || l.join(b, "AppData", "Local");
  return {
    // Data/config/cache/log are invented by me as Windows isn't opinionated about this
    data: l.join(r, t, "Data"),
    config: l.join(e, t, "Config"),
    cache: l.join(r, t, "Cache"),
    log: l.join(r, t, "Log"),
    temp: l.join(ht, t)
  };
}, Ur = (t) => {
  let e = l.basename(b);
  return {
    data: l.join(L.XDG_DATA_HOME || l.join(b, ".local", "share"), t),
    config: l.join(L.XDG_CONFIG_HOME || l.join(b, ".config"), t),
    cache: l.join(L.XDG_CACHE_HOME || l.join(b, ".cache"), t),
    // https://wiki.debian.org/XDGBaseDirectorySpecification#state
    log: l.join(L.XDG_STATE_HOME || l.join(b, ".local", "state"), t),
    temp: l.join(ht, e, t)
  };
};
function yt(t, { suffix: e = "nodejs" } = {}) {
  return dt(t), e && (t += `-${e}`), dt(t), gt.platform === "darwin" ? Dr(t) : gt.platform === "win32" ? Br(t) : Ur(t);
}

// js/cli/output-record.ts
var fe = 1, de = le(yt("eigennote", { suffix: "" }).cache, "outputs");
async function ge(t) {
  return le(
    de,
    `${Gr("sha256", await M(`${t}.record`))}.json`
  );
}
async function he(t) {
  try {
    let e = await Vr(await ge(t), "utf8"), r = JSON.parse(e);
    return r.version === fe ? r : void 0;
  } catch {
    return;
  }
}
async function ye(t, e) {
  let r = JSON.stringify({ version: fe, ...e });
  await Xr(de, { recursive: !0 }).then(async () => Hr(await ge(t), r)).catch(() => {
  });
}

// js/cli/output-planner.ts
function U(t) {
  return /\.(wav|flac)$/.test(t) && t.replace(/\.\w+$/, "") !== P;
}
async function Fe(t) {
  return (await M(t)).normalize().toLowerCase();
}
async function zr(t, e, { input: r, inputSha256: o }) {
  let n = await we(t).catch(() => {
  });
  return n ? e?.inputId !== r.id || o !== void 0 && e.inputSha256 !== o || !n.isFile() || !(n.mode & Wr.S_IWUSR) ? !1 : await W(t).catch(() => {
  }) === e.sha256 : !0;
}
async function Kr(t) {
  let e = await he(t) ?? { entries: {}, separationSuffixes: [] }, r = {};
  for (let [o, n] of Object.entries(e.entries))
    await we(`${t}.${o}`).catch(() => {
    }) && (r[o] = n);
  return {
    entries: r,
    separationSuffixes: e.separationSuffixes.filter((o) => o in r)
  };
}
function Jr(t, e) {
  if (!t.some(U)) return [];
  let r = t.filter((o) => !e.includes(o));
  return e.some(U) ? r.every(U) ? r : void 0 : r.length === t.length ? [] : void 0;
}
var Y = class {
  /** By path key: the input whose output the path is reserved for, or null for a file that is read. */
  #t;
  #r = V(1);
  /** `readPaths` lists every file that the run reads. */
  constructor(e) {
    this.#t = Promise.all(e.map(Fe)).then(
      (r) => new Map(r.map((o) => [o, null]))
    );
  }
  /** Finds the first usable base path, and reserves its output paths for `request.input`. */
  planOutputs(e) {
    return this.#r(async () => {
      for (let r = 1; ; r++) {
        let o = e.preferredBasePath + (r === 1 ? "" : `-${r}`), n = await this.#e(o, e);
        if (n) return n;
      }
    });
  }
  async #e(e, r) {
    let { input: o, inputSha256: n, suffixes: s } = r, a = await Kr(e), i = n === void 0 ? [] : Jr(a.separationSuffixes, s);
    if (!i) return;
    let c = await this.#t, m = [];
    for (let p of [...s, ...i]) {
      let g = `${e}.${p}`, h = await Fe(g);
      if (c.has(h) && c.get(h) !== o || !await zr(g, a.entries[p], r)) return;
      m.push(h);
    }
    for (let p of m) c.set(p, o);
    return { basePath: e, obsoleteSuffixes: i, previous: a };
  }
};

// js/cli/output-set.ts
import { rmSync as ao } from "node:fs";
import { dirname as co } from "node:path";

// js/cli/directory-lock.ts
import { utimes as Yr, writeFile as qr } from "node:fs/promises";
import { setTimeout as Qr } from "node:timers/promises";
var Zr = 100, to = mt.lock / 10;
async function eo(t) {
  for (; ; ) {
    let e = v(t, "lock");
    if (await qr(e, "", { flag: "wx" }), !(await R(t)).some((o) => o !== e && o.endsWith(".lock"))) return e;
    C(e), await Qr(Math.random() * Zr);
  }
}
async function Se(t, e) {
  let r = await eo(t), o = setInterval(() => {
    Yr(r, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()).catch(() => {
    });
  }, to);
  try {
    return await e();
  } finally {
    clearInterval(o), C(r);
  }
}

// js/cli/output-file.ts
import { createHash as ro } from "node:crypto";
import { renameSync as oo } from "node:fs";
import { mkdir as no, open as so } from "node:fs/promises";
import { dirname as io } from "node:path";
var Ee = /* @__PURE__ */ new Set(), k = class t {
  constructor(e, r, o) {
    this.tempPath = e;
    this.handle = r;
    this.throwWriteError = o;
  }
  tempPath;
  handle;
  throwWriteError;
  #t = ro("sha256");
  /** `path` gives the directory, which is created if need be, and names the file in errors. */
  static async create(e) {
    let r = io(e), o = E("UNWRITABLE_FILE", `Cannot write ${e}`);
    await no(r, { recursive: !0 }).catch(o), Ee.has(r) || (Ee.add(r), await R(r));
    let n = v(r, "part");
    return new t(
      n,
      await so(n, "wx").catch(o),
      o
    );
  }
  async append(e) {
    this.#t.update(e), await this.handle.writeFile(e).catch(this.throwWriteError);
  }
  /** Closes the temporary file, and returns the SHA-256 of its content in hexadecimal. */
  async close() {
    return await this.handle.close().catch(this.throwWriteError), this.#t.digest("hex");
  }
  /** Renames the closed file. It is synchronous, so no signal handler runs between two renames. */
  renameTo(e) {
    try {
      oo(this.tempPath, e);
    } catch (r) {
      throw X(r, "UNWRITABLE_FILE", `Cannot write ${e}`);
    }
  }
  /** Removes the temporary file, unless it has been renamed. */
  async [Symbol.asyncDispose]() {
    await this.handle.close().catch(() => {
    }), C(this.tempPath);
  }
};

// js/cli/output-set.ts
var q = class {
  constructor(e, r, o) {
    this.input = e;
    this.preferredBasePath = r;
    this.planner = o;
  }
  input;
  preferredBasePath;
  planner;
  /** By suffix. */
  #t = /* @__PURE__ */ new Map();
  /** Starts the output that will be named BASE.`suffix`. */
  async addFile(e) {
    let r = await k.create(`${this.preferredBasePath}.${e}`);
    return this.#t.set(e, r), r;
  }
  /** Gives the files their final names, and returns the base path that they share. */
  async commit(e) {
    let r = {};
    for (let [n, s] of this.#t)
      r[n] = { sha256: await s.close(), inputId: this.input.id, inputSha256: e };
    let o = [...this.#t.keys()];
    return Se(co(`${this.preferredBasePath}.lock`), async () => {
      let { basePath: n, obsoleteSuffixes: s, previous: a } = await this.planner.planOutputs({
        input: this.input,
        inputSha256: e,
        preferredBasePath: this.preferredBasePath,
        suffixes: o
      });
      for (let i of s) ao(`${n}.${i}`, { force: !0 });
      for (let [i, c] of this.#t) c.renameTo(`${n}.${i}`);
      return await ye(n, {
        entries: { ...a.entries, ...r },
        separationSuffixes: o.some(U) ? o : a.separationSuffixes
      }), n;
    }).catch(E("UNWRITABLE_FILE", `Cannot write the outputs of ${this.preferredBasePath}`));
  }
  /** Removes the files, unless they have been committed. */
  async [Symbol.asyncDispose]() {
    for (let e of this.#t.values()) await e[Symbol.asyncDispose]();
  }
};

// js/cli/terminal.ts
var be = "\r\x1B[K";
function Q(t, e) {
  if (!process.stderr.isTTY) return;
  let o = `${"\u2588".repeat(Math.round(t * 24)).padEnd(24, "\u2591")} ${String(Math.floor(100 * t + 1e-6)).padStart(3)}% ${e}`;
  process.stderr.write(`${be}\x1B[?7l${o}\x1B[?7h`);
}
function Oe() {
  process.stderr.isTTY && process.stderr.write(be);
}
function Z(t) {
  Oe(), console.log(t);
}
function I(t) {
  Oe(), console.error(`eigennote: ${t}`);
}
function Ae() {
  for (let t of [process.stdout, process.stderr]) t.on("error", () => {
  });
}

// js/cli/batch.ts
var lo = 4, fo = 256, go = ["notes", "reference", "dictionary", "eigeninstruments"], _ = class {
  /** `suffixes` are those of the outputs that are known before an input is read. */
  constructor(e, { outDir: r, jobs: o, ...n }, s) {
    this.paths = e;
    this.suffixes = s;
    if (e.length === 0) throw u("Name at least one input file.");
    if (e.indexOf(D) !== e.lastIndexOf(D))
      throw u("Standard input can be read only once.");
    if (this.#e = Number(o ?? Math.min(lo, mo())), !Number.isInteger(this.#e) || this.#e < 1)
      throw u(`--jobs must be a positive integer, not ${this.#e}.`);
    let a = go.map((i) => n[i]).filter(
      (i) => typeof i == "string"
    );
    this.#t = new Y([...e, ...a]), this.#r = r, this.#o = n;
  }
  paths;
  suffixes;
  #t;
  #r;
  #e;
  #o;
  /** An input that fails is reported and skipped, but a usage error aborts the whole batch. */
  async processInputs(e) {
    let r = await Promise.all(this.paths.map(se));
    for (let a of r) {
      let i = this.#n(a);
      await this.#t.planOutputs({ input: a, preferredBasePath: i, suffixes: this.suffixes });
    }
    let o = Math.min(fo, Math.ceil(this.#e / r.length)), n = V(this.#e), s = 0;
    await n.map(r, async (a) => {
      let i = 0, c = (m) => {
        s += m - i, i = m, Q(s / r.length, po(a.label));
      };
      try {
        await this.#s(a, e, { ...this.#o, workers: o, onProgress: c });
      } catch (m) {
        if (j(m))
          throw n.clearQueue(), m;
        I(`${a.label}: ${N(m)}`), process.exitCode = 1;
      }
    });
  }
  #n({ directory: e, name: r }) {
    return uo(this.#r ?? e, r);
  }
  async #s(e, r, o) {
    var g = [];
    try {
      let n = A(g, new q(e, this.#n(e), this.#t), !0);
      let s = [];
      let a = (w, G) => (s.push(G === void 0 ? w : `${w}: ${G}`), n.addFile(w));
      let i = await e.getSeekablePath();
      let c = await r({ path: i, name: e.name, options: o, addFile: a });
      let m = await W(i).catch(
        E("UNREADABLE_FILE", `Cannot read ${i}`)
      );
      let p = await n.commit(m);
      for (let w of s) Z(`${p}.${w}`);
      for (let w of c) I(`${e.label}: ${w}`);
    } catch (h) {
      var S = h, F = !0;
    } finally {
      var x = T(g, S, F);
      x && await x;
    }
  }
};

// js/cli/compare-command.ts
var ho = /\.(midi?|json)$/i;
function yo({ matches: t, extraNotes: e }) {
  return `${["correct", "wrong", "missed", "uncertain", "skipped"].map(
    (o) => `${t.filter(({ status: n }) => n === o).length} ${o}`
  ).join(", ")}, ${e.length} extra`;
}
async function Te(t, { format: e = ["json"], ...r }) {
  if (typeof r.reference != "string")
    throw u("Name the notes of the piece with --reference.");
  J(e, [{ name: "json" }]);
  let o = new _(t, r, ["json"]), n = await $(r.reference);
  await o.processInputs(async ({ path: s, options: a, addFile: i }) => {
    let c = ho.test(s) ? await $(s) : s, m = { ...a, reference: void 0 };
    delete m.reference;
    let p = await Kt(c, n, m);
    return await (await i("json", yo(p))).append(lt(p)), [];
  });
}

// js/cli/output-options.ts
var Me = ["quantise", "mpe", "bends", "alignToBar"], Pe = [
  "title",
  "leadSheet",
  "concertPitch",
  "transpose",
  "tablature",
  "chordSymbols",
  "shortestValue",
  "tuplets",
  "ornaments",
  "slashes",
  "chordDiagrams"
], Ie = ["title", "simplify", "transpose"];
function xe({
  audioFormat: t,
  bitDepth: e,
  parts: r,
  splitParts: o,
  ...n
}) {
  let s = (h) => Object.fromEntries(Object.entries(n).filter(([S]) => h(S))), a = (h) => s((S) => h.includes(S));
  xt({ "--audio-format": t, "--bit-depth": e }, {
    "--audio-format": ot.format,
    "--bit-depth": ot.bitDepth
  });
  let c = r;
  if (c?.length === 0) throw u("--parts must name at least one source.");
  let m = [...Me, ...Pe, ...Ie], p = s((h) => !m.includes(h));
  return n.capo === "auto" && delete p.capo, { output: {
    midi: a(Me),
    sheet: a(Pe),
    chart: a([...Ie, "capo"]),
    encoding: vt({ format: t, bitDepth: e }),
    partNames: c,
    splitParts: !!o
  }, analysisOptions: p };
}
function Ne(t, e) {
  let r = t.flatMap((o) => {
    let n = (i) => e.flatMap(
      (c, m) => i(c, m)?.toLowerCase() === o.toLowerCase() ? [m] : []
    ), s = [
      n(({ name: i }) => i),
      n((i, c) => String(c)),
      n(({ instrument: i }) => i),
      n(({ role: i }) => i)
    ].find(({ length: i }) => i > 0);
    if (s) return s;
    let a = e.map(({ name: i, role: c }, m) => `${m} "${i}" (${c})`);
    throw new H(
      `--parts names "${o}", but the sources are ${a.join(", ")}.`
    );
  });
  return [...new Set(r)];
}

// js/cli/result-writer.ts
var Fo = 60;
function wt(t) {
  let e = [B, P], r = t.map(
    (o) => o.replace(/[\\/:*?"<>|\p{Cc}]/gu, "_").slice(0, Fo)
  );
  return Rt([...e, ...r]).slice(e.length);
}
var Ft = class {
  constructor(e, r) {
    this.task = e;
    this.options = r;
  }
  task;
  options;
  /** That of the stems, if there are any. */
  #t = ae;
  /** Returns the source indices that `--parts` selects, or undefined without that flag. */
  resolveParts({ sources: e }) {
    let { partNames: r } = this.options;
    return r && Ne(r, e);
  }
  /** Starts BASE.NAME.wav or BASE.NAME.flac for each of `names`, as one set in time with `result`. */
  async openAudioFiles(e, r, o) {
    let { encoding: n, midi: s } = this.options, { openEncoder: a } = await qt(Nt().encoder), i = [];
    for (let m of e) i.push(await this.task.addFile(`${m}.${n.format}`));
    this.#t = o.sampleRate;
    let c = s.alignToBar ? Ct(r) : 0;
    return a(
      { ...o, ...n, fileCount: i.length, startSeconds: c },
      async (m, p) => i[p]?.append(m)
    );
  }
  async writeFormats(e, r) {
    let o = this.resolveParts(e), n = wt(e.sources.map(({ name: s }) => s));
    for (let s of r) {
      if (!s.serialize) {
        await this.#e(e);
        continue;
      }
      if (await this.#r(e, s, "", o), !(!this.options.splitParts || !s.isSplittable))
        for (let a of o ?? e.sources.keys())
          await this.#r(e, s, `${n[a] ?? ""}.`, [a]);
    }
  }
  async #r(e, r, o, n) {
    let { midi: s, sheet: a, chart: i, encoding: c } = this.options, m = a.title ?? this.task.name, p = e.notes.filter(({ source: F }) => n?.includes(F) ?? !0), g = r.serialize?.(e, {
      notes: p,
      midi: { ...s, parts: n },
      sheet: { ...a, title: m, parts: n },
      chart: { ...i, title: m }
    }), h = r.name === B ? void 0 : `${p.length} notes`;
    await (await this.task.addFile(o + ft(r, c), h)).append(g ?? "");
  }
  async #e(e) {
    let r = e.range?.start ?? 0, o = this.#t, n = Math.round((e.duration - r) * o), s = { sampleRate: o, channelCount: 1, frameCount: n }, a = await this.openAudioFiles([P], e, s), i = ut(e, this.options.midi.alignToBar);
    for (let c of me(i, r, s))
      await a([c]);
  }
};
async function O(t, { format: e = ["mid"], ...r }, o, n = {}) {
  let s = J(e, K), { output: a, analysisOptions: i } = xe(r);
  Object.assign(a.sheet, n);
  let c = s.map((m) => ft(m, a.encoding));
  await new _(t, i, c).processInputs(async (m) => {
    let p = new Ft(m, a), g = await o(m, p);
    return await p.writeFormats(g, s), g.warnings;
  });
}

// js/cli/export-command.ts
async function ve(t, { metre: e, key: r, downbeat: o, ...n }) {
  if (t.length === 0) throw u("Name at least one saved result.");
  let s = { metre: e, key: r, downbeat: o }, a = (e ?? r ?? o) !== void 0, i = {
    tuning: n.tuning,
    capo: n.capo === "auto" ? void 0 : n.capo
  };
  await O(
    t,
    n,
    async ({ path: c }) => {
      let m = Lt(await $(c));
      return a ? _t(m, s) : m;
    },
    i
  );
}

// js/cli/flags.ts
var y = (t, e) => ({
  kind: "string",
  placeholder: t,
  help: e
}), d = (t, e) => ({
  kind: "number",
  placeholder: t,
  help: e
}), f = (t) => ({ kind: "boolean", help: t }), St = d("N", "Seed of the random number generator (default: 1)"), Et = { ...y("FILE", "The output file"), short: "o" }, bt = y(
  "FILE",
  "A dictionary from train or calibrate (default: built in)"
), Ce = y(
  "FILE",
  "Eigeninstruments from train-instruments (default: built in)"
), Re = {
  kind: "range",
  placeholder: "START-END",
  help: "Analyse only this part of the audio, such as 1:05-1:40"
}, Le = y("DIR", "Output directory (default: that of each input)"), Ot = d("N", "Maximum number of cores (default: up to 4)");
function At(t) {
  let e = K.map(({ name: r }) => r).join(", ");
  return {
    "out-dir": Le,
    format: { kind: "list", placeholder: "A,B", help: `${e} (default: ${t})` },
    parts: {
      kind: "list",
      placeholder: "A,B",
      help: "Write only the notes of these sources: names, roles or indices from 0"
    },
    "split-parts": f("Also write mid, musicxml, csv and svg for each part"),
    "align-to-bar": f(
      "Start the MIDI, stems, click and beats at the first note's bar"
    ),
    "audio-format": y("NAME", "Stems and click track: wav (default) or flac"),
    "bit-depth": d(
      "N",
      "16, 24, or 32 for floats (default: 32 for wav, 24 for flac)"
    ),
    quantise: f("Quantise MIDI notes to subdivisions of the beat"),
    mpe: f("Give each MIDI note a channel, so that notes in chords can bend"),
    "no-bends": f("Omit pitch bends from MIDI"),
    title: y(
      "TEXT",
      "Title of the MusicXML or chord chart (default: the file's name)"
    ),
    "lead-sheet": f("Write only the melody and its chords in MusicXML"),
    "concert-pitch": f("Write transposing instruments at concert pitch"),
    transpose: d("N", "Transpose the MusicXML or chord chart by N semitones"),
    "shortest-value": d("N", "Shortest note value in MusicXML: 4, 8, 16 or 32"),
    "no-tuplets": f("Round tuplets to plain note values in MusicXML"),
    ornaments: f("Keep ornaments in MusicXML, even with --shortest-value"),
    "no-ornaments": f("Omit trills, mordents, grace notes and rolls in MusicXML"),
    "chord-symbols": f("Always write chord symbols in MusicXML"),
    "no-chord-symbols": f("Omit chord symbols in MusicXML"),
    slashes: f("Fill empty bars under chord symbols with slashes in MusicXML"),
    "chord-diagrams": f("Add guitar diagrams to chord symbols in MusicXML"),
    "no-tablature": f("Omit the tablature of guitars and basses"),
    tuning: y(
      "NOTES",
      "Guitar or bass tuning from the lowest string, such as DADGAD"
    ),
    capo: {
      kind: "integer or string",
      placeholder: "FRET|auto",
      help: 'Capo position of a guitar, or "auto" for the easiest chord chart'
    },
    simplify: f(
      "Write only triads in a chord chart (cho or txt), at most two in a bar"
    )
  };
}
var ke = {
  metre: {
    kind: "integer or string",
    placeholder: "N|N/D",
    help: "Time signature, such as 3, 5 or 6/8"
  },
  key: y("NAME", 'Key, such as "G major" or F#m'),
  downbeat: d("SECONDS", "Time at which any one bar begins")
}, _e = {
  tempo: d("BPM", "Overrides the detected tempo"),
  ...ke,
  steady: f("Use a constant tempo")
}, $e = { ...At("musicxml"), ..._e, jobs: Ot }, je = { ...At("mid"), ...ke }, tt = {
  ...At("mid"),
  range: Re,
  instruments: {
    kind: "list",
    placeholder: "A,B",
    help: 'Sources to extract: melody, bass, drums, other, or see "eigennote instruments"'
  },
  sources: {
    kind: "integer or string",
    placeholder: "N|auto",
    help: 'Number of sources, or "auto" to detect them'
  },
  ..._e,
  sensitivity: d("X", "From 0 to 1; higher gives more notes (default: 0.5)"),
  "shortest-note": d("SECONDS", "Omit shorter notes"),
  "lowest-pitch": d("N", "Omit notes below this MIDI number"),
  "highest-pitch": d("N", "Omit notes above this MIDI number"),
  "keep-analysis": f("Add the data that pickNotes() needs to the JSON"),
  "keep-activations": f("Add the solver's activations to the JSON"),
  dictionary: bt,
  adapt: f("Refit the dictionary to each recording, and transcribe again"),
  live: f("Use the microphone's low-latency path"),
  jobs: Ot,
  eigeninstruments: Ce,
  method: y("NAME", Wt.join(", ")),
  threshold: d("X", 'Threshold of the method "threshold", or \u03B3 of PET'),
  alpha: d("X", "PET's sparsity of P(s|p,t)"),
  beta: d("X", "PET's sparsity of P(p|t)"),
  joint: f("Add PET's P(p,t|s) to the JSON"),
  iterations: d("N", "Iteration count of the solver, or of PET's EM"),
  tolerance: d("X", "Stop the solver when an update gains less than this fraction"),
  start: y("NAME", "Solver initialisation: projection or random"),
  seed: St
}, De = {
  ...tt,
  stems: d("4|2", "Write vocals, drums, bass and other; or vocals and other"),
  minus: {
    kind: "list",
    placeholder: "A,B",
    help: "Write these sources, and the play-along without them"
  },
  notes: y("FILE", "Separate by the notes of this MIDI, MusicXML or JSON file")
}, Be = {
  reference: y("FILE", "The notes of the piece, as MIDI, MusicXML or JSON"),
  "out-dir": Le,
  format: { kind: "list", placeholder: "json", help: "The only format" },
  range: Re,
  live: f("Use the low-latency path, and estimate positions from the past alone"),
  dictionary: bt,
  jobs: Ot
}, Ue = {
  output: Et,
  method: y("NAME", `${Xt.join(", ")} (default: skeleton)`),
  spectrum: y("NAME", "bands, or the poster's linear"),
  rank: d("K", "Rank of the randomized SVD"),
  rows: d("R", "Rows to keep, for cur and skeleton"),
  columns: d("C", "Columns to keep, for cur, columns and skeleton"),
  selection: y("NAME", "Column selection: clusters or leverage"),
  seed: St
}, Ge = {
  output: Et,
  rank: d("K", "Number of eigeninstruments (default: 30)"),
  seed: St
}, Xe = { output: Et, dictionary: bt }, Ve = { eigeninstruments: Ce };

// js/cli/learning-commands.ts
import { existsSync as Po, readdirSync as Io, statSync as xo } from "node:fs";
import { basename as No, join as Pt, parse as vo, resolve as ze } from "node:path";

// js/cli/model-output.ts
import { open as So, stat as Eo } from "node:fs/promises";
import { crc32 as bo } from "node:zlib";
var Tt = { tag: "ENDI", description: "a dictionary" }, He = {
  tag: "ENEI",
  description: "an eigeninstruments file"
}, Oo = 16, [Ao, To] = [8, 12];
async function Mo(t, e, { tag: r }) {
  var s = [];
  try {
    let o = A(s, await So(t), !0);
    let { buffer: n } = await o.read(Buffer.alloc(Oo));
    return n.toString("latin1", 0, r.length) === r && n.readUInt32LE(Ao) === e && n.readUInt32LE(To) === bo(await o.readFile());
  } catch (a) {
    var i = a, c = !0;
  } finally {
    var m = T(s, i, c);
    m && await m;
  }
}
async function Mt(t, e) {
  let r = await Eo(t).catch(() => {
  });
  if (r && !(r.isFile() && (r.size === 0 || await Mo(t, r.size, e).catch(() => !1))))
    throw u(
      `${t} exists and is not ${e.description}, so its content would be lost.`
    );
}
async function We(t, e, r) {
  var n = [];
  try {
    let o = A(n, await k.create(t), !0);
    await o.append(r);
    await o.close();
    await Mt(t, e);
    o.renameTo(t);
  } catch (s) {
    var a = s, i = !0;
  } finally {
    var c = T(n, a, i);
    c && await c;
  }
}

// js/cli/learning-commands.ts
var Co = [".mid", ".midi", ".MID"];
async function It({ output: t, ...e }, r, o) {
  if (typeof t != "string")
    throw u("Name the file to write with -o FILE.");
  await Mt(t, r);
  let n = (c) => {
    Q(c, No(t));
  }, { bytes: s, warnings: a, frames: i } = await o({ ...e, onProgress: n });
  await We(t, r, s);
  for (let c of a) I(c);
  Z(
    `${t}: ${Math.ceil(s.length / 1e3)} kB${i ? `, from ${i} frames` : ""}`
  );
}
function Ke(t) {
  let [e] = t;
  if (e === void 0 || t.length > 1)
    throw u(`Name one directory, not ${t.length}.`);
  return e;
}
function Ro(t) {
  try {
    return Io(t).filter((e) => !e.startsWith(".") && xo(Pt(t, e)).isDirectory()).sort();
  } catch (e) {
    throw X(e, "UNREADABLE_FILE", `Cannot read ${t}`);
  }
}
function Je(t, e) {
  let r = Ke(t);
  return It(
    e,
    Tt,
    (o) => Vt(r, o)
  );
}
function Ye(t, e) {
  let r = Ke(t), o = Object.fromEntries(
    Ro(r).map((n) => [n, Pt(r, n)])
  );
  return It(
    e,
    He,
    (n) => Ht(o, n)
  );
}
function qe(t, e) {
  if (t.length === 0) throw u("Name at least one audio file.");
  let r = t.map((o) => {
    let { dir: n, name: s } = vo(ze(o));
    return {
      audio: ze(o),
      notes: Co.map((a) => Pt(n, s + a)).find(Po)
    };
  });
  return It(e, Tt, (o) => Gt(r, o));
}
async function Qe(t, e) {
  console.log((await zt(e)).join(`
`));
}

// js/cli/score-command.ts
async function Ze(t, e) {
  if (t.length === 0) throw u("Name at least one MIDI, MusicXML or JSON file.");
  await O(t, { format: ["musicxml"], ...e }, ({ path: r, options: o }) => (delete o.workers, jt(r, o)));
}

// js/cli/separate-command.ts
var tr = /* @__PURE__ */ new Map([
  [2, ["vocals", "other"]],
  [4, ["vocals", "drums", "bass", "other"]]
]);
function Lo(t) {
  let { stems: e, minus: r, instruments: o } = t;
  if ((e ?? r) === void 0) return o;
  let n = ["stems", "minus", "instruments", "sources", "notes"].filter(
    (s) => s in t
  );
  if (n.length > 1)
    throw u(`Give only one of --${n.join(" and --")}.`);
  if (r?.length === 0 || r?.some(at))
    throw u('--minus must name the players to remove, such as "vocals".');
  if (r) return [...r, "other"];
  if (!tr.has(e)) throw u(`--stems must be 2 or 4, not ${e}.`);
  return tr.get(e);
}
async function er(t, e) {
  let r = Lo(e), { minus: o } = e, n = !r?.some(at), s = (i) => {
    let c = o ? i.with(-1, `minus-${o.join("-")}`) : i;
    return [...wt(c), ...n ? ["rest"] : []];
  }, a = { ...e, instruments: r };
  delete a.stems, delete a.minus, await O(t, a, ({ path: i, options: c }, m) => {
    let p, g;
    return Yt(i, { ...c, onTranscription: (F) => {
      p = F, m.resolveParts(p);
    }, onStems: async ({ stems: F, rest: x, names: w, length: G }) => {
      g ??= await m.openAudioFiles(s(w), p, {
        sampleRate: x.sampleRate,
        channelCount: x.samples.length,
        frameCount: G
      }), await g((n ? [...F, x] : F).flatMap(({ samples: nr }) => nr));
    } }, (F) => F);
  });
}

// js/cli/transcribe-command.ts
async function rr(t, e) {
  let { leadSheet: r, sources: o, instruments: n, live: s, method: a } = e;
  await O(
    t,
    r && (o ?? n ?? s ?? a) === void 0 ? { ...e, sources: "auto" } : e,
    ({ path: c, options: m }) => Jt(c, m)
  );
}

// js/cli/wildcards.ts
import { existsSync as ko, globSync as _o } from "node:fs";
function or(t) {
  return t.flatMap((e) => {
    if (!/[*?]/.test(e) || ko(e)) return e;
    let r = _o(e.replace(/[[()]/g, "[$&]"));
    return r.length > 0 ? r.sort() : e;
  });
}

// js/cli/main.ts
var et = new Map(
  Object.entries({
    transcribe: {
      usage: "FILE...",
      help: "Finds the notes: song.mp3 gives song.mid",
      flags: tt,
      run: rr
    },
    separate: {
      usage: "FILE...",
      help: "Also writes song.NAME.wav for each source, and song.rest.wav",
      flags: De,
      run: er
    },
    score: {
      usage: "FILE...",
      help: "Engraves MIDI, MusicXML or JSON, on its own bars if the notes fit them: take.mid gives take.musicxml",
      flags: $e,
      run: Ze
    },
    export: {
      usage: "FILE...",
      help: "Converts a saved result, with no new analysis: song.json gives song.mid",
      flags: je,
      run: ve
    },
    compare: {
      usage: "FILE...",
      help: "Marks the mistakes against --reference: take.mp3 gives take.json",
      flags: Be,
      run: Te
    },
    train: {
      usage: "DIR -o FILE",
      help: "Makes a dictionary from a directory of single notes",
      flags: Ue,
      run: Je
    },
    calibrate: {
      usage: "FILE... -o FILE",
      help: "Makes a dictionary from performances, and any MIDI files of the same name",
      flags: Xe,
      run: qe
    },
    "train-instruments": {
      usage: "DIR -o FILE",
      help: "Makes eigeninstruments from a directory of notes per instrument",
      flags: Ge,
      run: Ye
    },
    instruments: {
      usage: "",
      help: "Lists the names that --instruments takes",
      flags: Ve,
      run: Qe
    }
  })
);
function Do(t) {
  let e = et.get(t);
  return e ? `Usage: eigennote ${t} ${e.usage} [options]

${e.help}.

${ct(e.flags)}` : [
    `Usage: eigennote COMMAND [options]
`,
    ...[...et].map(
      ([r, { usage: o, help: n }]) => `  ${`${r} ${o}`.padEnd(32)}${n}`
    ),
    `
Options of transcribe (for the others, see eigennote COMMAND --help):
${ct(tt)}`,
    `
It reads WAV, AIFF, MP3, M4A, FLAC, Ogg, WebM and videos. The FILE "-" is standard input.`,
    "Exit code: 0 when all files succeeded, 1 when any failed, 2 for an invalid command line."
  ].join(`
`);
}
function Bo() {
  let t = $o(new URL("../package.json", moduleUrl), "utf8");
  return JSON.parse(t).version;
}
async function Uo([t = "", ...e]) {
  if ([t, ...e].some((r) => r === "--help" || r === "-h"))
    console.log(Do(t));
  else if (t === "--version" || t === "-v")
    console.log(Bo());
  else {
    let r = et.get(t), o = t === "" ? "Name a command" : `Unknown command "${t}". Use one of`;
    if (!r) throw u(`${o}: ${[...et.keys()].join(", ")}.`);
    let { paths: n, values: s } = Qt(e, r.flags);
    await r.run(or(n), s);
  }
}
jo("--optimize-for-size");
oe();
Ae();
await Uo(process.argv.slice(2)).catch((t) => {
  I(N(t) + (j(t) ? `
See eigennote --help.` : "")), process.exitCode = j(t) ? 2 : 1;
});
