// js/elements/score/engraver-worker.ts
import {
  EigennoteError as y,
  listBars as D,
  toMusicXml as H
} from "./index.js";

// js/elements/numbers.ts
function b(t, n, e) {
  return Math.max(n, Math.min(e, t));
}

// js/elements/score/cursor.ts
function h(t, n, e) {
  let s = n[0]?.number ?? 0;
  return t.flatMap(
    (o, r) => o.flatMap((i) => {
      let a = n[i.number - s];
      if (!a) return [];
      let { start: p, end: m } = a, g = i.heads.map(({ note: u, x: d }) => ({ x: d, seconds: b(e[u]?.start ?? p, p, m) })).sort((u, d) => u.x - d.x), c = [{ seconds: p, x: i.left }];
      for (let u of [...g, { seconds: m, x: i.right }])
        u.seconds >= (c.at(-1)?.seconds ?? 0) && c.push(u);
      return { ...i, page: r, anchors: c };
    })
  );
}

// js/elements/score/page-map.ts
var I = /viewBox="0 0 (\d+) (\d+)"><g class="page-margin" transform="translate\((\d+), (\d+)\)"/, P = /class="staff">((?:<path [^>]*>)+)/g, R = /M(\d+) (\d+) L(\d+)/g, _ = /<g id="n(\d+)" class="note">.*?translate\((\d+),/g, C = /<g id="(n\d+(?:-\d+)?)" class="note"/g;
function f(t) {
  let [, n = 1, e = 1, s = 0, o = 0] = (I.exec(t) ?? []).map(
    Number
  );
  return { width: n, height: e, marginX: s, marginY: o };
}
function T(t) {
  return Array.from(t.matchAll(C), ([, n = ""]) => n);
}
function x(t) {
  let { width: n, height: e, marginX: s, marginY: o } = f(t), r = (a) => (Number(a) + s) / n, i = (a) => (Number(a) + o) / e;
  return t.split('class="measure" data-n="').slice(1).flatMap((a) => {
    let p = [...a.matchAll(P)].flatMap(([, c = ""]) => [
      ...c.matchAll(R)
    ]), [m, g] = [p[0], p.at(-1)];
    return !m || !g ? [] : {
      number: parseInt(a),
      left: r(m[1]),
      right: r(m[3]),
      top: i(m[2]),
      bottom: i(g[2]),
      heads: [...a.matchAll(_)].map(([, c, u]) => ({
        note: Number(c),
        x: r(u)
      }))
    };
  });
}

// js/elements/score/verovio-input.ts
var k = /<direction\b[^>]*>\s*<direction-type>\s*<pedal type="change".*?<\/direction>/gs, F = /<movement-title>.*?<\/movement-title>/s, [G, L] = [61, 41], E = 6;
function v(t) {
  return t.replace(
    k,
    (n) => ["stop", "start"].map((e) => n.replace('"change"', `"${e}"`)).join("")
  );
}
function A(t, n) {
  let e = new OffscreenCanvas(1, 1).getContext("2d");
  return e ? (e.font = `${n}px Times, serif`, e.measureText(t).width) : t.length * n;
}
function O(t, n) {
  let e = (r) => A(r.trim(), L) <= n, s = t.split(/(?<= )/).flatMap((r) => e(r) ? r : Array.from(r)), o = [""];
  for (let r of s) {
    let i = (o.at(-1) ?? "") + r;
    e(i) ? o[o.length - 1] = i : o.push(r);
  }
  return o.map((r) => r.trim());
}
function S(t) {
  return t.replace(/\p{Cc}/gu, " ").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
function w(t, n, e) {
  if (A(n, G) <= e) return t;
  let s = O(n, e);
  s.length > E && s.splice(E - 1, 1 / 0, "\u2026");
  let o = s.map(
    (r) => `<credit page="1"><credit-words justify="center" valign="top">${S(r)}</credit-words></credit>`
  );
  return t.replace(F, "").replace("<part-list>", (r) => o.join("") + r);
}

// js/elements/score/engraver-worker.ts
var V = 0.06, X = 50, j;
async function U(t) {
  let n = (r) => import(
    /* @vite-ignore */
    /* webpackIgnore: true */
    r
  ).catch(() => {
    let i = `Cannot load the engraver from ${r}. It needs the package "verovio" and a connection.`;
    throw new y("LOAD_FAILED", i);
  }), [e, s] = await Promise.all([t.toolkit, t.wasm].map(n)), o = await s.default();
  return e.enableLog(e.LOG_OFF, o), new e.VerovioToolkit(o);
}
var Y = 230, $ = 2.5;
function q(t) {
  return t.split("<part id").slice(1).reduce((n, e) => n + Number(/<staves>(\d+)/.exec(e)?.[1] ?? 1), 0);
}
async function z(t) {
  let { score: n, options: e, paper: s, staffSize: o, isContinuous: r = !1 } = t, i = await (j ??= U(t.verovio)), a = H(n, e), p = Math.min(
    o,
    s.height / Y / (q(a) + $)
  ), [m, g] = [Math.round(s.width / p), Math.round(s.height / p)], c = r ? X : Math.round(V * m);
  i.setOptions({
    pageWidth: m,
    pageHeight: g,
    pageMarginLeft: c,
    pageMarginRight: c,
    pageMarginTop: c,
    pageMarginBottom: c,
    adjustPageHeight: r,
    header: r && !e.title ? "none" : "auto",
    footer: "none",
    spacingSystem: 8,
    // Text is spaced by this font's metrics, so chord symbols would collide in a wider system font.
    fontTextLiberation: !0,
    svgViewBox: !0,
    svgFormatRaw: !0,
    svgAdditionalAttribute: ["measure@n"]
  });
  let u = w(v(a), e.title ?? "", m - 2 * c);
  if (!i.loadData(u)) throw new Error("The score could not be engraved.");
  let d = [];
  return { pages: Array.from({ length: i.getPageCount() }, (J, B) => {
    let l = i.renderToSVG(B + 1), { width: M, height: N } = f(l);
    return d.push(x(l)), { body: new Blob([l.slice(0, l.lastIndexOf("</svg>"))]), aspectRatio: M / N, headIds: T(l) };
  }), bars: h(d, D(n), n.notes) };
}
onmessage = async ({ data: t }) => {
  let n = await z(t).catch((e) => ({
    failure: e.message,
    code: e instanceof y ? e.code : void 0
  }));
  postMessage(n);
};
