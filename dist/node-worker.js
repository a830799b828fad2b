'use strict';const moduleUrl = String(import.meta.url);
import {
  a as nr,
  b as or,
  c as sr,
  d as ar
} from "./node-6YGYVTSM.js";
import {
  Aa as st,
  B as Kt,
  Ba as at,
  C as oe,
  Ca as ye,
  D as pe,
  F as Xt,
  J as Yt,
  L as Be,
  M as ce,
  Y as qt,
  Z as Qt,
  a as Wo,
  ca as Zt,
  d as ee,
  f as Oe,
  g as Gt,
  ha as er,
  i as Ho,
  ia as ot,
  ka as Me,
  qa as tr,
  va as Ue,
  wa as je,
  xa as rr,
  y as zt
} from "./node-243N6SWZ.js";

// js/worker/node.ts
import { parentPort as nn } from "node:worker_threads";

// build/wasm/core.js
var Vo = (async function(n = {}) {
  var o, s = n, c, i, m = new Promise((t, e) => {
    c = t, i = e;
  }), p = typeof window == "object", y = typeof WorkerGlobalScope < "u", d = typeof process == "object" && process.versions?.node && process.type != "renderer", v = moduleUrl, C = "";
  function S(t) {
    return s.locateFile ? s.locateFile(t, C) : C + t;
  }
  var k, E;
  if (p || y) {
    try {
      C = new URL(".", v).href;
    } catch {
    }
    y && (E = (t) => {
      var e = new XMLHttpRequest();
      return e.open("GET", t, !1), e.responseType = "arraybuffer", e.send(null), new Uint8Array(e.response);
    }), k = async (t) => {
      var e = await fetch(t, { credentials: "same-origin" });
      if (e.ok)
        return e.arrayBuffer();
      throw new Error(e.status + " : " + e.url);
    };
  }
  var W = console.log.bind(console), T = console.error.bind(console), M, I, O = !1, U, N, L, te, D, R, ve, Se, gt, vt, bt = !1;
  function wt() {
    var t = I.buffer;
    U = new Int8Array(t), L = new Int16Array(t), N = new Uint8Array(t), te = new Uint16Array(t), D = new Int32Array(t), R = new Uint32Array(t), ve = new Float32Array(t), vt = new Float64Array(t), Se = new BigInt64Array(t), gt = new BigUint64Array(t);
  }
  function Ss() {
  }
  function on() {
    bt = !0, q.M();
  }
  function _s() {
  }
  var be = 0, we = null;
  function sn(t) {
    be++;
  }
  function an(t) {
    if (be--, be == 0 && we) {
      var e = we;
      we = null, e();
    }
  }
  function Ct(t) {
    t = "Aborted(" + t + ")", T(t), O = !0, t += ". Build with -sASSERTIONS for more info.", bt && Jo();
    var e = new WebAssembly.RuntimeError(t);
    throw i(e), e;
  }
  var Pt;
  function cn() {
    return s.locateFile ? S("core.wasm") : new URL("core.wasm", moduleUrl).href;
  }
  function un(t) {
    if (E)
      return E(t);
    throw "both async and sync fetching of the wasm failed";
  }
  async function mn(t) {
    if (!M)
      try {
        var e = await k(t);
        return new Uint8Array(e);
      } catch {
      }
    return un(t);
  }
  async function fn(t, e) {
    try {
      var r = await mn(t), a = await WebAssembly.instantiate(r, e);
      return a;
    } catch (u) {
      T(`failed to asynchronously prepare wasm: ${u}`), Ct(u);
    }
  }
  async function dn(t, e, r) {
    if (!t && typeof WebAssembly.instantiateStreaming == "function")
      try {
        var a = fetch(e, { credentials: "same-origin" }), u = await WebAssembly.instantiateStreaming(a, r);
        return u;
      } catch (l) {
        T(`wasm streaming compile failed: ${l}`), T("falling back to ArrayBuffer instantiation");
      }
    return fn(e, r);
  }
  function ln() {
    return { a: Uo };
  }
  async function pn() {
    function t(l, h) {
      return q = l.exports, I = q.L, wt(), Ft = q.N, an("wasm-instantiate"), q;
    }
    sn("wasm-instantiate");
    function e(l) {
      return t(l.instance);
    }
    var r = ln();
    if (s.instantiateWasm)
      return new Promise((l, h) => {
        s.instantiateWasm(r, (f, g) => {
          l(t(f, g));
        });
      });
    Pt ??= cn();
    try {
      var a = await dn(M, Pt, r), u = e(a);
      return u;
    } catch (l) {
      return i(l), Promise.reject(l);
    }
  }
  class As {
    name = "ExitStatus";
    constructor(e) {
      this.message = `Program terminated with exit(${e})`, this.status = e;
    }
  }
  var yn = () => Ct(""), _e = {}, Ae = (t) => {
    for (; t.length; ) {
      var e = t.pop(), r = t.pop();
      r(e);
    }
  };
  function fe(t) {
    return this.fromWireType(R[t >> 2]);
  }
  var de = {}, ae = {}, $e = {}, hn = class extends Error {
    constructor(e) {
      super(e), this.name = "InternalError";
    }
  }, Re = (t) => {
    throw new hn(t);
  }, re = (t, e, r) => {
    t.forEach((f) => $e[f] = e);
    function a(f) {
      var g = r(f);
      g.length !== t.length && Re("Mismatched type converter count");
      for (var b = 0; b < t.length; ++b)
        X(t[b], g[b]);
    }
    var u = new Array(e.length), l = [], h = 0;
    e.forEach((f, g) => {
      ae.hasOwnProperty(f) ? u[g] = ae[f] : (l.push(f), de.hasOwnProperty(f) || (de[f] = []), de[f].push(() => {
        u[g] = ae[f], ++h, h === l.length && a(u);
      }));
    }), l.length === 0 && a(u);
  }, gn = (t) => {
    var e = _e[t];
    delete _e[t];
    var r = e.elements, a = r.length, u = r.map((f) => f.getterReturnType).concat(r.map((f) => f.setterArgumentType)), l = e.rawConstructor, h = e.rawDestructor;
    re([t], u, (f) => (r.forEach((g, b) => {
      var w = f[b], P = g.getter, $ = g.getterContext, x = f[b + a], F = g.setter, G = g.setterContext;
      g.read = (V) => w.fromWireType(P($, V)), g.write = (V, j) => {
        var K = [];
        F(G, V, x.toWireType(K, j)), Ae(K);
      };
    }), [{ name: e.name, fromWireType: (g) => {
      for (var b = new Array(a), w = 0; w < a; ++w)
        b[w] = r[w].read(g);
      return h(g), b;
    }, toWireType: (g, b) => {
      if (a !== b.length)
        throw new TypeError(`Incorrect number of tuple elements for ${e.name}: expected=${a}, actual=${b.length}`);
      for (var w = l(), P = 0; P < a; ++P)
        r[P].write(w, b[P]);
      return g !== null && g.push(h, w), w;
    }, argPackAdvance: Y, readValueFromPointer: fe, destructorFunction: h }]));
  }, Ee = {}, vn = (t) => {
    var e = Ee[t];
    delete Ee[t];
    var r = e.rawConstructor, a = e.rawDestructor, u = e.fields, l = u.map((h) => h.getterReturnType).concat(u.map((h) => h.setterArgumentType));
    re([t], l, (h) => {
      var f = {};
      return u.forEach((g, b) => {
        var w = g.fieldName, P = h[b], $ = h[b].optional, x = g.getter, F = g.getterContext, G = h[b + u.length], V = g.setter, j = g.setterContext;
        f[w] = { read: (K) => P.fromWireType(x(F, K)), write: (K, z) => {
          var le = [];
          V(j, K, G.toWireType(le, z)), Ae(le);
        }, optional: $ };
      }), [{ name: e.name, fromWireType: (g) => {
        var b = {};
        for (var w in f)
          b[w] = f[w].read(g);
        return a(g), b;
      }, toWireType: (g, b) => {
        for (var w in f)
          if (!(w in b) && !f[w].optional)
            throw new TypeError(`Missing field: "${w}"`);
        var P = r();
        for (w in f)
          f[w].write(P, b[w]);
        return g !== null && g.push(a, P), P;
      }, argPackAdvance: Y, readValueFromPointer: fe, destructorFunction: a }];
    });
  }, bn = () => {
    for (var t = new Array(256), e = 0; e < 256; ++e)
      t[e] = String.fromCharCode(e);
    St = t;
  }, St, J = (t) => {
    for (var e = "", r = t; N[r]; )
      e += St[N[r++]];
    return e;
  }, Ce = class extends Error {
    constructor(e) {
      super(e), this.name = "BindingError";
    }
  }, _ = (t) => {
    throw new Ce(t);
  };
  function wn(t, e, r = {}) {
    var a = e.name;
    if (t || _(`type "${a}" must have a positive integer typeid pointer`), ae.hasOwnProperty(t)) {
      if (r.ignoreDuplicateRegistrations)
        return;
      _(`Cannot register type '${a}' twice`);
    }
    if (ae[t] = e, delete $e[t], de.hasOwnProperty(t)) {
      var u = de[t];
      delete de[t], u.forEach((l) => l());
    }
  }
  function X(t, e, r = {}) {
    return wn(t, e, r);
  }
  var _t = (t, e, r) => {
    switch (e) {
      case 1:
        return r ? (a) => U[a] : (a) => N[a];
      case 2:
        return r ? (a) => L[a >> 1] : (a) => te[a >> 1];
      case 4:
        return r ? (a) => D[a >> 2] : (a) => R[a >> 2];
      case 8:
        return r ? (a) => Se[a >> 3] : (a) => gt[a >> 3];
      default:
        throw new TypeError(`invalid integer width (${e}): ${t}`);
    }
  }, Cn = (t, e, r, a, u) => {
    e = J(e);
    let l = a === 0n, h = (f) => f;
    if (l) {
      let f = r * 8;
      h = (g) => BigInt.asUintN(f, g), u = h(u);
    }
    X(t, { name: e, fromWireType: h, toWireType: (f, g) => (typeof g == "number" && (g = BigInt(g)), g), argPackAdvance: Y, readValueFromPointer: _t(e, r, !l), destructorFunction: null });
  }, Y = 8, Pn = (t, e, r, a) => {
    e = J(e), X(t, { name: e, fromWireType: function(u) {
      return !!u;
    }, toWireType: function(u, l) {
      return l ? r : a;
    }, argPackAdvance: Y, readValueFromPointer: function(u) {
      return this.fromWireType(N[u]);
    }, destructorFunction: null });
  }, Sn = (t) => ({ count: t.count, deleteScheduled: t.deleteScheduled, preservePointerOnDelete: t.preservePointerOnDelete, ptr: t.ptr, ptrType: t.ptrType, smartPtr: t.smartPtr, smartPtrType: t.smartPtrType }), Ge = (t) => {
    function e(r) {
      return r.$$.ptrType.registeredClass.name;
    }
    _(e(t) + " instance already deleted");
  }, ze = !1, At = (t) => {
  }, _n = (t) => {
    t.smartPtr ? t.smartPtrType.rawDestructor(t.smartPtr) : t.ptrType.registeredClass.rawDestructor(t.ptr);
  }, $t = (t) => {
    t.count.value -= 1;
    var e = t.count.value === 0;
    e && _n(t);
  }, Pe = (t) => typeof FinalizationRegistry > "u" ? (Pe = (e) => e, t) : (ze = new FinalizationRegistry((e) => {
    $t(e.$$);
  }), Pe = (e) => {
    var r = e.$$, a = !!r.smartPtr;
    if (a) {
      var u = { $$: r };
      ze.register(e, u, e);
    }
    return e;
  }, At = (e) => ze.unregister(e), Pe(t)), Te = [], An = () => {
    for (; Te.length; ) {
      var t = Te.pop();
      t.$$.deleteScheduled = !1, t.delete();
    }
  }, Rt, $n = () => {
    let t = xe.prototype;
    Object.assign(t, { isAliasOf(r) {
      if (!(this instanceof xe) || !(r instanceof xe))
        return !1;
      var a = this.$$.ptrType.registeredClass, u = this.$$.ptr;
      r.$$ = r.$$;
      for (var l = r.$$.ptrType.registeredClass, h = r.$$.ptr; a.baseClass; )
        u = a.upcast(u), a = a.baseClass;
      for (; l.baseClass; )
        h = l.upcast(h), l = l.baseClass;
      return a === l && u === h;
    }, clone() {
      if (this.$$.ptr || Ge(this), this.$$.preservePointerOnDelete)
        return this.$$.count.value += 1, this;
      var r = Pe(Object.create(Object.getPrototypeOf(this), { $$: { value: Sn(this.$$) } }));
      return r.$$.count.value += 1, r.$$.deleteScheduled = !1, r;
    }, delete() {
      this.$$.ptr || Ge(this), this.$$.deleteScheduled && !this.$$.preservePointerOnDelete && _("Object already scheduled for deletion"), At(this), $t(this.$$), this.$$.preservePointerOnDelete || (this.$$.smartPtr = void 0, this.$$.ptr = void 0);
    }, isDeleted() {
      return !this.$$.ptr;
    }, deleteLater() {
      return this.$$.ptr || Ge(this), this.$$.deleteScheduled && !this.$$.preservePointerOnDelete && _("Object already scheduled for deletion"), Te.push(this), Te.length === 1 && Rt && Rt(An), this.$$.deleteScheduled = !0, this;
    } });
    let e = Symbol.dispose;
    e && (t[e] = t.delete);
  };
  function xe() {
  }
  var Ke = (t, e) => Object.defineProperty(e, "name", { value: t }), Et = {}, Tt = (t, e, r) => {
    if (t[e].overloadTable === void 0) {
      var a = t[e];
      t[e] = function(...u) {
        return t[e].overloadTable.hasOwnProperty(u.length) || _(`Function '${r}' called with an invalid number of arguments (${u.length}) - expects one of (${t[e].overloadTable})!`), t[e].overloadTable[u.length].apply(this, u);
      }, t[e].overloadTable = [], t[e].overloadTable[a.argCount] = a;
    }
  }, xt = (t, e, r) => {
    s.hasOwnProperty(t) ? ((r === void 0 || s[t].overloadTable !== void 0 && s[t].overloadTable[r] !== void 0) && _(`Cannot register public name '${t}' twice`), Tt(s, t, t), s[t].overloadTable.hasOwnProperty(r) && _(`Cannot register multiple overloads of a function with the same number of arguments (${r})!`), s[t].overloadTable[r] = e) : (s[t] = e, s[t].argCount = r);
  }, Rn = 48, En = 57, Tn = (t) => {
    t = t.replace(/[^a-zA-Z0-9_]/g, "$");
    var e = t.charCodeAt(0);
    return e >= Rn && e <= En ? `_${t}` : t;
  };
  function xn(t, e, r, a, u, l, h, f) {
    this.name = t, this.constructor = e, this.instancePrototype = r, this.rawDestructor = a, this.baseClass = u, this.getActualType = l, this.upcast = h, this.downcast = f, this.pureVirtualFunctions = [];
  }
  var Xe = (t, e, r) => {
    for (; e !== r; )
      e.upcast || _(`Expected null or instance of ${r.name}, got an instance of ${e.name}`), t = e.upcast(t), e = e.baseClass;
    return t;
  }, Ye = (t) => {
    if (t === null)
      return "null";
    var e = typeof t;
    return e === "object" || e === "array" || e === "function" ? t.toString() : "" + t;
  };
  function Nn(t, e) {
    if (e === null)
      return this.isReference && _(`null is not a valid ${this.name}`), 0;
    e.$$ || _(`Cannot pass "${Ye(e)}" as a ${this.name}`), e.$$.ptr || _(`Cannot pass deleted object as a pointer of type ${this.name}`);
    var r = e.$$.ptrType.registeredClass, a = Xe(e.$$.ptr, r, this.registeredClass);
    return a;
  }
  function kn(t, e) {
    var r;
    if (e === null)
      return this.isReference && _(`null is not a valid ${this.name}`), this.isSmartPointer ? (r = this.rawConstructor(), t !== null && t.push(this.rawDestructor, r), r) : 0;
    (!e || !e.$$) && _(`Cannot pass "${Ye(e)}" as a ${this.name}`), e.$$.ptr || _(`Cannot pass deleted object as a pointer of type ${this.name}`), !this.isConst && e.$$.ptrType.isConst && _(`Cannot convert argument of type ${e.$$.smartPtrType ? e.$$.smartPtrType.name : e.$$.ptrType.name} to parameter type ${this.name}`);
    var a = e.$$.ptrType.registeredClass;
    if (r = Xe(e.$$.ptr, a, this.registeredClass), this.isSmartPointer)
      switch (e.$$.smartPtr === void 0 && _("Passing raw pointer to smart pointer is illegal"), this.sharingPolicy) {
        case 0:
          e.$$.smartPtrType === this ? r = e.$$.smartPtr : _(`Cannot convert argument of type ${e.$$.smartPtrType ? e.$$.smartPtrType.name : e.$$.ptrType.name} to parameter type ${this.name}`);
          break;
        case 1:
          r = e.$$.smartPtr;
          break;
        case 2:
          if (e.$$.smartPtrType === this)
            r = e.$$.smartPtr;
          else {
            var u = e.clone();
            r = this.rawShare(r, B.toHandle(() => u.delete())), t !== null && t.push(this.rawDestructor, r);
          }
          break;
        default:
          _("Unsupporting sharing policy");
      }
    return r;
  }
  function Dn(t, e) {
    if (e === null)
      return this.isReference && _(`null is not a valid ${this.name}`), 0;
    e.$$ || _(`Cannot pass "${Ye(e)}" as a ${this.name}`), e.$$.ptr || _(`Cannot pass deleted object as a pointer of type ${this.name}`), e.$$.ptrType.isConst && _(`Cannot convert argument of type ${e.$$.ptrType.name} to parameter type ${this.name}`);
    var r = e.$$.ptrType.registeredClass, a = Xe(e.$$.ptr, r, this.registeredClass);
    return a;
  }
  var Nt = (t, e, r) => {
    if (e === r)
      return t;
    if (r.baseClass === void 0)
      return null;
    var a = Nt(t, e, r.baseClass);
    return a === null ? null : r.downcast(a);
  }, Fn = {}, In = (t, e) => {
    for (e === void 0 && _("ptr should not be undefined"); t.baseClass; )
      e = t.upcast(e), t = t.baseClass;
    return e;
  }, On = (t, e) => (e = In(t, e), Fn[e]), Ne = (t, e) => {
    (!e.ptrType || !e.ptr) && Re("makeClassHandle requires ptr and ptrType");
    var r = !!e.smartPtrType, a = !!e.smartPtr;
    return r !== a && Re("Both smartPtrType and smartPtr must be specified"), e.count = { value: 1 }, Pe(Object.create(t, { $$: { value: e, writable: !0 } }));
  };
  function Bn(t) {
    var e = this.getPointee(t);
    if (!e)
      return this.destructor(t), null;
    var r = On(this.registeredClass, e);
    if (r !== void 0) {
      if (r.$$.count.value === 0)
        return r.$$.ptr = e, r.$$.smartPtr = t, r.clone();
      var a = r.clone();
      return this.destructor(t), a;
    }
    function u() {
      return this.isSmartPointer ? Ne(this.registeredClass.instancePrototype, { ptrType: this.pointeeType, ptr: e, smartPtrType: this, smartPtr: t }) : Ne(this.registeredClass.instancePrototype, { ptrType: this, ptr: t });
    }
    var l = this.registeredClass.getActualType(e), h = Et[l];
    if (!h)
      return u.call(this);
    var f;
    this.isConst ? f = h.constPointerType : f = h.pointerType;
    var g = Nt(e, this.registeredClass, f.registeredClass);
    return g === null ? u.call(this) : this.isSmartPointer ? Ne(f.registeredClass.instancePrototype, { ptrType: f, ptr: g, smartPtrType: this, smartPtr: t }) : Ne(f.registeredClass.instancePrototype, { ptrType: f, ptr: g });
  }
  var Mn = () => {
    Object.assign(ke.prototype, { getPointee(t) {
      return this.rawGetPointee && (t = this.rawGetPointee(t)), t;
    }, destructor(t) {
      this.rawDestructor?.(t);
    }, argPackAdvance: Y, readValueFromPointer: fe, fromWireType: Bn });
  };
  function ke(t, e, r, a, u, l, h, f, g, b, w) {
    this.name = t, this.registeredClass = e, this.isReference = r, this.isConst = a, this.isSmartPointer = u, this.pointeeType = l, this.sharingPolicy = h, this.rawGetPointee = f, this.rawConstructor = g, this.rawShare = b, this.rawDestructor = w, !u && e.baseClass === void 0 ? a ? (this.toWireType = Nn, this.destructorFunction = null) : (this.toWireType = Dn, this.destructorFunction = null) : this.toWireType = kn;
  }
  var kt = (t, e, r) => {
    s.hasOwnProperty(t) || Re("Replacing nonexistent public symbol"), s[t].overloadTable !== void 0 && r !== void 0 ? s[t].overloadTable[r] = e : (s[t] = e, s[t].argCount = r);
  }, Dt = [], Ft, Un = (t) => {
    var e = Dt[t];
    return e || (Dt[t] = e = Ft.get(t)), e;
  }, H = (t, e, r = !1) => {
    t = J(t);
    function a() {
      var l = Un(e);
      return l;
    }
    var u = a();
    return typeof u != "function" && _(`unknown function pointer with signature ${t}: ${e}`), u;
  };
  class jn extends Error {
  }
  var It = (t) => {
    var e = jo(t), r = J(e);
    return ne(e), r;
  }, De = (t, e) => {
    var r = [], a = {};
    function u(l) {
      if (!a[l] && !ae[l]) {
        if ($e[l]) {
          $e[l].forEach(u);
          return;
        }
        r.push(l), a[l] = !0;
      }
    }
    throw e.forEach(u), new jn(`${t}: ` + r.map(It).join([", "]));
  }, Jn = (t, e, r, a, u, l, h, f, g, b, w, P, $) => {
    w = J(w), l = H(u, l), f &&= H(h, f), b &&= H(g, b), $ = H(P, $);
    var x = Tn(w);
    xt(x, function() {
      De(`Cannot construct ${w} due to unbound types`, [a]);
    }), re([t, e, r], a ? [a] : [], (F) => {
      F = F[0];
      var G, V;
      a ? (G = F.registeredClass, V = G.instancePrototype) : V = xe.prototype;
      var j = Ke(w, function(...nt) {
        if (Object.getPrototypeOf(this) !== K)
          throw new Ce(`Use 'new' to construct ${w}`);
        if (z.constructor_body === void 0)
          throw new Ce(`${w} has no accessible constructor`);
        var Lt = z.constructor_body[nt.length];
        if (Lt === void 0)
          throw new Ce(`Tried to invoke ctor of ${w} with invalid number of parameters (${nt.length}) - expected (${Object.keys(z.constructor_body).toString()}) parameters instead!`);
        return Lt.apply(this, nt);
      }), K = Object.create(V, { constructor: { value: j } });
      j.prototype = K;
      var z = new xn(w, j, K, $, G, l, f, b);
      z.baseClass && (z.baseClass.__derivedClasses ??= [], z.baseClass.__derivedClasses.push(z));
      var le = new ke(w, z, !0, !1, !1), Z = new ke(w + "*", z, !1, !1, !1), Ie = new ke(w + " const*", z, !1, !0, !1);
      return Et[t] = { pointerType: Z, constPointerType: Ie }, kt(x, j), [le, Z, Ie];
    });
  }, qe = (t, e) => {
    for (var r = [], a = 0; a < t; a++)
      r.push(R[e + a * 4 >> 2]);
    return r;
  };
  function Wn(t) {
    for (var e = 1; e < t.length; ++e)
      if (t[e] !== null && t[e].destructorFunction === void 0)
        return !0;
    return !1;
  }
  function Qe(t, e, r, a, u, l) {
    var h = e.length;
    h < 2 && _("argTypes array size mismatch! Must at least get return value and 'this' types!");
    var f = e[1] !== null && r !== null, g = Wn(e), b = e[0].name !== "void", w = h - 2, P = new Array(w), $ = [], x = [], F = function(...G) {
      x.length = 0;
      var V;
      $.length = f ? 2 : 1, $[0] = u, f && (V = e[1].toWireType(x, this), $[1] = V);
      for (var j = 0; j < w; ++j)
        P[j] = e[j + 2].toWireType(x, G[j]), $.push(P[j]);
      var K = a(...$);
      function z(le) {
        if (g)
          Ae(x);
        else
          for (var Z = f ? 1 : 2; Z < e.length; Z++) {
            var Ie = Z === 1 ? V : P[Z - 2];
            e[Z].destructorFunction !== null && e[Z].destructorFunction(Ie);
          }
        if (b)
          return e[0].fromWireType(le);
      }
      return z(K);
    };
    return Ke(t, F);
  }
  var Hn = (t, e, r, a, u, l) => {
    var h = qe(e, r);
    u = H(a, u), re([], [t], (f) => {
      f = f[0];
      var g = `constructor ${f.name}`;
      if (f.registeredClass.constructor_body === void 0 && (f.registeredClass.constructor_body = []), f.registeredClass.constructor_body[e - 1] !== void 0)
        throw new Ce(`Cannot register multiple constructors with identical number of parameters (${e - 1}) for class '${f.name}'! Overload resolution is currently only performed using the parameter count, not actual type info!`);
      return f.registeredClass.constructor_body[e - 1] = () => {
        De(`Cannot construct ${f.name} due to unbound types`, h);
      }, re([], h, (b) => (b.splice(1, 0, null), f.registeredClass.constructor_body[e - 1] = Qe(g, b, null, u, l), [])), [];
    });
  }, Ot = (t) => {
    t = t.trim();
    let e = t.indexOf("(");
    return e === -1 ? t : t.slice(0, e);
  }, Vn = (t, e, r, a, u, l, h, f, g, b) => {
    var w = qe(r, a);
    e = J(e), e = Ot(e), l = H(u, l, g), re([], [t], (P) => {
      P = P[0];
      var $ = `${P.name}.${e}`;
      e.startsWith("@@") && (e = Symbol[e.substring(2)]), f && P.registeredClass.pureVirtualFunctions.push(e);
      function x() {
        De(`Cannot call ${$} due to unbound types`, w);
      }
      var F = P.registeredClass.instancePrototype, G = F[e];
      return G === void 0 || G.overloadTable === void 0 && G.className !== P.name && G.argCount === r - 2 ? (x.argCount = r - 2, x.className = P.name, F[e] = x) : (Tt(F, e, $), F[e].overloadTable[r - 2] = x), re([], w, (V) => {
        var j = Qe($, V, P, l, h, g);
        return F[e].overloadTable === void 0 ? (j.argCount = r - 2, F[e] = j) : F[e].overloadTable[r - 2] = j, [];
      }), [];
    });
  }, Bt = [], ie = [0, 1, , 1, null, 1, !0, 1, !1, 1], Ze = (t) => {
    t > 9 && --ie[t + 1] === 0 && (ie[t] = void 0, Bt.push(t));
  }, B = { toValue: (t) => (t || _(`Cannot use deleted val. handle = ${t}`), ie[t]), toHandle: (t) => {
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
        let e = Bt.pop() || ie.length;
        return ie[e] = t, ie[e + 1] = 1, e;
      }
    }
  } }, Mt = { name: "emscripten::val", fromWireType: (t) => {
    var e = B.toValue(t);
    return Ze(t), e;
  }, toWireType: (t, e) => B.toHandle(e), argPackAdvance: Y, readValueFromPointer: fe, destructorFunction: null }, Ut = (t) => X(t, Mt), Ln = (t, e) => {
    switch (e) {
      case 4:
        return function(r) {
          return this.fromWireType(ve[r >> 2]);
        };
      case 8:
        return function(r) {
          return this.fromWireType(vt[r >> 3]);
        };
      default:
        throw new TypeError(`invalid float width (${e}): ${t}`);
    }
  }, Gn = (t, e, r) => {
    e = J(e), X(t, { name: e, fromWireType: (a) => a, toWireType: (a, u) => u, argPackAdvance: Y, readValueFromPointer: Ln(e, r), destructorFunction: null });
  }, zn = (t, e, r, a, u, l, h, f) => {
    var g = qe(e, r);
    t = J(t), t = Ot(t), u = H(a, u, h), xt(t, function() {
      De(`Cannot call ${t} due to unbound types`, g);
    }, e - 1), re([], g, (b) => {
      var w = [b[0], null].concat(b.slice(1));
      return kt(t, Qe(t, w, null, u, l, h), e - 1), [];
    });
  }, Kn = (t, e, r, a, u) => {
    e = J(e);
    let l = a === 0, h = (g) => g;
    if (l) {
      var f = 32 - 8 * r;
      h = (g) => g << f >>> f, u = h(u);
    }
    X(t, { name: e, fromWireType: h, toWireType: (g, b) => b, argPackAdvance: Y, readValueFromPointer: _t(e, r, a !== 0), destructorFunction: null });
  }, Xn = (t, e, r) => {
    var a = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array], u = a[e];
    function l(h) {
      var f = R[h >> 2], g = R[h + 4 >> 2];
      return new u(U.buffer, g, f);
    }
    r = J(r), X(t, { name: r, fromWireType: l, argPackAdvance: Y, readValueFromPointer: l }, { ignoreDuplicateRegistrations: !0 });
  }, Yn = Object.assign({ optional: !0 }, Mt), qn = (t, e) => {
    X(t, Yn);
  }, Qn = (t, e, r, a) => {
    if (!(a > 0)) return 0;
    for (var u = r, l = r + a - 1, h = 0; h < t.length; ++h) {
      var f = t.charCodeAt(h);
      if (f >= 55296 && f <= 57343) {
        var g = t.charCodeAt(++h);
        f = 65536 + ((f & 1023) << 10) | g & 1023;
      }
      if (f <= 127) {
        if (r >= l) break;
        e[r++] = f;
      } else if (f <= 2047) {
        if (r + 1 >= l) break;
        e[r++] = 192 | f >> 6, e[r++] = 128 | f & 63;
      } else if (f <= 65535) {
        if (r + 2 >= l) break;
        e[r++] = 224 | f >> 12, e[r++] = 128 | f >> 6 & 63, e[r++] = 128 | f & 63;
      } else {
        if (r + 3 >= l) break;
        e[r++] = 240 | f >> 18, e[r++] = 128 | f >> 12 & 63, e[r++] = 128 | f >> 6 & 63, e[r++] = 128 | f & 63;
      }
    }
    return e[r] = 0, r - u;
  }, Zn = (t, e, r) => Qn(t, N, e, r), eo = (t) => {
    for (var e = 0, r = 0; r < t.length; ++r) {
      var a = t.charCodeAt(r);
      a <= 127 ? e++ : a <= 2047 ? e += 2 : a >= 55296 && a <= 57343 ? (e += 4, ++r) : e += 3;
    }
    return e;
  }, jt = typeof TextDecoder < "u" ? new TextDecoder() : void 0, to = (t, e = 0, r = NaN) => {
    for (var a = e + r, u = e; t[u] && !(u >= a); ) ++u;
    if (u - e > 16 && t.buffer && jt)
      return jt.decode(t.subarray(e, u));
    for (var l = ""; e < u; ) {
      var h = t[e++];
      if (!(h & 128)) {
        l += String.fromCharCode(h);
        continue;
      }
      var f = t[e++] & 63;
      if ((h & 224) == 192) {
        l += String.fromCharCode((h & 31) << 6 | f);
        continue;
      }
      var g = t[e++] & 63;
      if ((h & 240) == 224 ? h = (h & 15) << 12 | f << 6 | g : h = (h & 7) << 18 | f << 12 | g << 6 | t[e++] & 63, h < 65536)
        l += String.fromCharCode(h);
      else {
        var b = h - 65536;
        l += String.fromCharCode(55296 | b >> 10, 56320 | b & 1023);
      }
    }
    return l;
  }, ro = (t, e) => t ? to(N, t, e) : "", no = (t, e) => {
    e = J(e);
    var r = !0;
    X(t, { name: e, fromWireType(a) {
      var u = R[a >> 2], l = a + 4, h;
      if (r)
        for (var f = l, g = 0; g <= u; ++g) {
          var b = l + g;
          if (g == u || N[b] == 0) {
            var w = b - f, P = ro(f, w);
            h === void 0 ? h = P : (h += "\0", h += P), f = b + 1;
          }
        }
      else {
        for (var $ = new Array(u), g = 0; g < u; ++g)
          $[g] = String.fromCharCode(N[l + g]);
        h = $.join("");
      }
      return ne(a), h;
    }, toWireType(a, u) {
      u instanceof ArrayBuffer && (u = new Uint8Array(u));
      var l, h = typeof u == "string";
      h || ArrayBuffer.isView(u) && u.BYTES_PER_ELEMENT == 1 || _("Cannot pass non-string to std::string"), r && h ? l = eo(u) : l = u.length;
      var f = Vt(4 + l + 1), g = f + 4;
      if (R[f >> 2] = l, h)
        if (r)
          Zn(u, g, l + 1);
        else
          for (var b = 0; b < l; ++b) {
            var w = u.charCodeAt(b);
            w > 255 && (ne(f), _("String has UTF-16 code units that do not fit in 8 bits")), N[g + b] = w;
          }
      else
        N.set(u, g);
      return a !== null && a.push(ne, f), f;
    }, argPackAdvance: Y, readValueFromPointer: fe, destructorFunction(a) {
      ne(a);
    } });
  }, Jt = typeof TextDecoder < "u" ? new TextDecoder("utf-16le") : void 0, oo = (t, e) => {
    for (var r = t >> 1, a = r + e / 2, u = r; !(u >= a) && te[u]; ) ++u;
    if (u - r > 16 && Jt) return Jt.decode(te.subarray(r, u));
    for (var l = "", h = r; !(h >= a); ++h) {
      var f = te[h];
      if (f == 0) break;
      l += String.fromCharCode(f);
    }
    return l;
  }, so = (t, e, r) => {
    if (r ??= 2147483647, r < 2) return 0;
    r -= 2;
    for (var a = e, u = r < t.length * 2 ? r / 2 : t.length, l = 0; l < u; ++l) {
      var h = t.charCodeAt(l);
      L[e >> 1] = h, e += 2;
    }
    return L[e >> 1] = 0, e - a;
  }, ao = (t) => t.length * 2, io = (t, e) => {
    for (var r = 0, a = ""; !(r >= e / 4); ) {
      var u = D[t + r * 4 >> 2];
      if (u == 0) break;
      if (++r, u >= 65536) {
        var l = u - 65536;
        a += String.fromCharCode(55296 | l >> 10, 56320 | l & 1023);
      } else
        a += String.fromCharCode(u);
    }
    return a;
  }, co = (t, e, r) => {
    if (r ??= 2147483647, r < 4) return 0;
    for (var a = e, u = a + r - 4, l = 0; l < t.length; ++l) {
      var h = t.charCodeAt(l);
      if (h >= 55296 && h <= 57343) {
        var f = t.charCodeAt(++l);
        h = 65536 + ((h & 1023) << 10) | f & 1023;
      }
      if (D[e >> 2] = h, e += 4, e + 4 > u) break;
    }
    return D[e >> 2] = 0, e - a;
  }, uo = (t) => {
    for (var e = 0, r = 0; r < t.length; ++r) {
      var a = t.charCodeAt(r);
      a >= 55296 && a <= 57343 && ++r, e += 4;
    }
    return e;
  }, mo = (t, e, r) => {
    r = J(r);
    var a, u, l, h;
    e === 2 ? (a = oo, u = so, h = ao, l = (f) => te[f >> 1]) : e === 4 && (a = io, u = co, h = uo, l = (f) => R[f >> 2]), X(t, { name: r, fromWireType: (f) => {
      for (var g = R[f >> 2], b, w = f + 4, P = 0; P <= g; ++P) {
        var $ = f + 4 + P * e;
        if (P == g || l($) == 0) {
          var x = $ - w, F = a(w, x);
          b === void 0 ? b = F : (b += "\0", b += F), w = $ + e;
        }
      }
      return ne(f), b;
    }, toWireType: (f, g) => {
      typeof g != "string" && _(`Cannot pass non-string to C++ string type ${r}`);
      var b = h(g), w = Vt(4 + b + e);
      return R[w >> 2] = b / e, u(g, w + 4, b + e), f !== null && f.push(ne, w), w;
    }, argPackAdvance: Y, readValueFromPointer: fe, destructorFunction(f) {
      ne(f);
    } });
  }, fo = (t, e) => {
    Ut(t);
  }, lo = (t, e, r, a, u, l) => {
    _e[t] = { name: J(e), rawConstructor: H(r, a), rawDestructor: H(u, l), elements: [] };
  }, po = (t, e, r, a, u, l, h, f, g) => {
    _e[t].elements.push({ getterReturnType: e, getter: H(r, a), getterContext: u, setterArgumentType: l, setter: H(h, f), setterContext: g });
  }, yo = (t, e, r, a, u, l) => {
    Ee[t] = { name: J(e), rawConstructor: H(r, a), rawDestructor: H(u, l), fields: [] };
  }, ho = (t, e, r, a, u, l, h, f, g, b) => {
    Ee[t].fields.push({ fieldName: J(e), getterReturnType: r, getter: H(a, u), getterContext: l, setterArgumentType: h, setter: H(f, g), setterContext: b });
  }, go = (t, e) => {
    e = J(e), X(t, { isVoid: !0, name: e, argPackAdvance: 0, fromWireType: () => {
    }, toWireType: (r, a) => {
    } });
  }, et = (t, e) => {
    var r = ae[t];
    return r === void 0 && _(`${e} has unknown type ${It(t)}`), r;
  }, Wt = (t, e, r) => {
    var a = [], u = t.toWireType(a, r);
    return a.length && (R[e >> 2] = B.toHandle(a)), u;
  }, vo = (t, e, r) => (t = B.toValue(t), e = et(e, "emval::as"), Wt(e, r, t)), Fe = [], bo = (t, e, r, a) => (t = Fe[t], e = B.toValue(e), t(null, e, r, a)), wo = {}, tt = (t) => {
    var e = wo[t];
    return e === void 0 ? J(t) : e;
  }, Co = (t, e, r, a, u) => (t = Fe[t], e = B.toValue(e), r = tt(r), t(e, e[r], a, u)), Ht = () => {
    if (typeof globalThis == "object")
      return globalThis;
    function t(e) {
      e.$$$embind_global$$$ = e;
      var r = typeof $$$embind_global$$$ == "object" && e.$$$embind_global$$$ == e;
      return r || delete e.$$$embind_global$$$, r;
    }
    if (typeof $$$embind_global$$$ == "object" || (typeof global == "object" && t(global) ? $$$embind_global$$$ = global : typeof self == "object" && t(self) && ($$$embind_global$$$ = self), typeof $$$embind_global$$$ == "object"))
      return $$$embind_global$$$;
    throw Error("unable to get global object.");
  }, Po = (t) => t === 0 ? B.toHandle(Ht()) : (t = tt(t), B.toHandle(Ht()[t])), So = (t) => {
    var e = Fe.length;
    return Fe.push(t), e;
  }, _o = (t, e) => {
    for (var r = new Array(t), a = 0; a < t; ++a)
      r[a] = et(R[e + a * 4 >> 2], `parameter ${a}`);
    return r;
  }, Ao = Reflect.construct, $o = (t, e, r) => {
    var a = _o(t, e), u = a.shift();
    t--;
    var l = new Array(t), h = (g, b, w, P) => {
      for (var $ = 0, x = 0; x < t; ++x)
        l[x] = a[x].readValueFromPointer(P + $), $ += a[x].argPackAdvance;
      var F = r === 1 ? Ao(b, l) : b.apply(g, l);
      return Wt(u, w, F);
    }, f = `methodCaller<(${a.map((g) => g.name).join(", ")}) => ${u.name}>`;
    return So(Ke(f, h));
  }, Ro = (t, e) => (t = B.toValue(t), e = B.toValue(e), B.toHandle(t[e])), Eo = (t) => {
    t > 9 && (ie[t + 1] += 1);
  }, To = () => B.toHandle([]), xo = (t) => B.toHandle(tt(t)), No = (t) => {
    var e = B.toValue(t);
    Ae(e), Ze(t);
  }, ko = (t, e, r) => {
    t = B.toValue(t), e = B.toValue(e), r = B.toValue(r), t[e] = r;
  }, Do = (t, e) => {
    t = et(t, "_emval_take_value");
    var r = t.readValueFromPointer(e);
    return B.toHandle(r);
  }, Fo = (t) => {
    throw t = B.toValue(t), t;
  }, Io = () => 2147483648, Oo = (t, e) => Math.ceil(t / e) * e, Bo = (t) => {
    var e = I.buffer, r = (t - e.byteLength + 65535) / 65536 | 0;
    try {
      return I.grow(r), wt(), 1;
    } catch {
    }
  }, Mo = (t) => {
    var e = N.length;
    t >>>= 0;
    var r = Io();
    if (t > r)
      return !1;
    for (var a = 1; a <= 4; a *= 2) {
      var u = e * (1 + 0.2 / a);
      u = Math.min(u, t + 100663296);
      var l = Math.min(r, Oo(Math.max(t, u), 65536)), h = Bo(l);
      if (h)
        return !0;
    }
    return !1;
  };
  bn(), $n(), Mn();
  var Uo = { y: yn, E: gn, c: vn, u: Cn, C: Pn, s: Jn, r: Hn, f: Vn, A: Ut, t: Gn, m: zn, i: Kn, b: Xn, k: qn, B: no, q: mo, g: fo, F: lo, n: po, d: yo, a: ho, D: go, h: vo, v: bo, l: Co, x: Ze, J: Po, j: $o, o: Ro, p: Eo, G: To, w: xo, K: No, I: ko, e: Do, H: Fo, z: Mo }, q = await pn(), $s = q.M, Vt = q.O, ne = q.P, jo = q.Q, Jo = q.R;
  function rt() {
    if (be > 0) {
      we = rt;
      return;
    }
    if (be > 0) {
      we = rt;
      return;
    }
    function t() {
      s.calledRun = !0, !O && (on(), c(s), void 0);
    }
    t();
  }
  function Rs() {
  }
  return rt(), o = m, o;
}), it = Vo;

// js/audio/byte-source.ts
function he(n) {
  return new TextDecoder("latin1").decode(n);
}
function Je(n, o, s = n.size) {
  return {
    size: s - o,
    read: (c, i) => n.read(o + c, Math.min(s, o + i))
  };
}
async function ct(n) {
  let o = await n.read(0, 10);
  if (!he(o).startsWith("ID3")) return n;
  let s = o.subarray(6).reduce((c, i) => 128 * c + i, 0);
  return Je(n, o.length + s);
}

// js/audio/messages.ts
var Lo = "Convert it to WAV, MP3, FLAC, M4A or Ogg.", Go = "The audio file is damaged or cut off", ir = "The file is cut off. These are the notes up to the cut.", cr = 32768;
function zo(n) {
  let o = Math.max(0, Math.round(10 * n));
  return `${Math.floor(o / 600)}:${(o % 600 / 10).toFixed(1).padStart(4, "0")}`;
}
function ur(n, o) {
  let s = Math.round(n / 1e3);
  return `After ${zo(o)}, ${s} kB of the file could not be read as audio.`;
}
function ge(n) {
  throw new ee("BAD_AUDIO", `${Go}: ${n}`);
}
function Ko(n) {
  throw new ee("UNSUPPORTED_FORMAT", `${n} ${Lo}`);
}
function ut(n) {
  Ko(`This platform has no decoder for the file's codec, ${n}.`);
}

// js/audio/pcm-headers.ts
var Xo = 1e3, mr = 12, ue = 8, Yo = 64, qo = 1 << 21, Qo = 65534, Zo = {
  1: "signed",
  3: "float",
  6: "alaw",
  7: "ulaw"
}, es = {
  2: "ADPCM",
  17: "ADPCM",
  49: "GSM",
  85: "MP3"
}, ts = {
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
}, fr = [4294967295, 2147483647, 2147479552, 2130706440];
async function dr(n, o, s) {
  let c = {};
  for (let i = mr, m = 0; ; m++) {
    let p = s.find((S) => !(S in c));
    if (!p) return c;
    let y = await n.read(i, i + Yo);
    (y.length < ue || m === Xo) && ge(`it has no "${p}" chunk.`);
    let d = i + ue, v = new DataView(y.buffer).getUint32(4, o), C = new DataView(y.buffer, ue);
    c[he(y.subarray(0, 4))] ??= { bodyOffset: d, bodyBytes: v, view: C }, i = d + v + v % 2;
  }
}
async function rs(n, o) {
  let { dataOffset: s, dataBytes: c } = o, i = await n.read(s, s + Math.min(c, qo));
  return i.every((p, y) => y % 4 !== 3 || p % 255 === 0) && i.some((p, y) => y % 4 === 0 && p !== 0);
}
async function ns(n, o, s) {
  let c = o !== "RIFX", i = o === "RF64" || o === "BW64", m = await dr(n, c, [
    "fmt ",
    "data",
    ...i ? ["ds64"] : []
  ]), p = m["fmt "].view, y = (L) => p.getUint16(L, c), d = y(0) === Qo, v = d ? p.getUint32(24, c) : y(0), C = Zo[v] ?? ut(`${es[v] ?? `format ${v}`} in WAV`), [S, k, E] = [y(2), y(12), y(14)], W = Math.ceil(E / 8), T = Math.max(W, Math.floor(k / S)), M = (L) => Number(m.ds64.view.getBigUint64(L, !0)), I = i ? M(8) : m.data.bodyBytes, O = I === 0 && (i || ue + s !== n.size), U = {
    encoding: C === "signed" && T === 1 ? "unsigned" : C,
    littleEndian: c,
    bitDepth: 8 * W,
    bytesPerSample: T,
    channelCount: S,
    sampleRate: p.getUint32(4, c),
    dataOffset: m.data.bodyOffset,
    dataBytes: O || fr.includes(I) ? 1 / 0 : I,
    fileBytes: ue + (i ? M(0) : s)
  };
  return d && C === "signed" && U.bitDepth === 32 && y(18) === 24 && await rs(n, U) ? { ...U, bitDepth: 24 } : U;
}
async function os(n, o, s) {
  let { COMM: c, SSND: i } = await dr(n, !1, ["COMM", "SSND"]), m = o ? he(new Uint8Array(c.view.buffer, ue + 18, 4)).toLowerCase() : "none", p = ts[m] ?? ut(`AIFF "${m}"`), y = p.endsWith("law") ? 1 : Math.ceil(c.view.getUint16(6) / 8), d = 8 + i.view.getUint32(0), v = i.bodyBytes < d || fr.includes(i.bodyBytes);
  return {
    encoding: p,
    littleEndian: m === "sowt",
    bitDepth: 8 * y,
    bytesPerSample: y,
    channelCount: c.view.getUint16(0),
    // An 80-bit float. The top 32 bits of its mantissa are precise enough.
    sampleRate: Math.round(c.view.getUint32(10) * 2 ** (c.view.getUint16(8) - 16383 - 31)),
    dataOffset: i.bodyOffset + d,
    dataBytes: v ? 1 / 0 : i.bodyBytes - d,
    fileBytes: ue + s
  };
}
async function mt(n) {
  let o = await n.read(0, mr), [s, c] = [he(o.subarray(0, 4)), he(o.subarray(8))], i = s === "FORM" && /AIF[FC]/.test(c);
  if (!(c !== "WAVE" && !i))
    try {
      let m = new DataView(o.buffer).getUint32(4, !i && s !== "RIFX");
      return await (i ? os(n, c === "AIFC", m) : ns(n, s, m));
    } catch (m) {
      if (!(m instanceof RangeError)) throw m;
      ge("it ends inside its header.");
    }
}

// js/audio/prefetch.ts
async function* We(n, o, s, c) {
  let i = (m) => m < o ? c(m, Math.min(o, m + s)) : void 0;
  for (let m = n, p = i(n); p; ) {
    let y = await p;
    p = i(m += s), yield y;
  }
}

// js/audio/pcm.ts
var ss = 1 << 18;
function lr(n, o) {
  let s = n === "alaw" ? o ^ 213 : ~o & 255, [c, i] = [s >> 4 & 7, s & 15], m = c ? 16 * i + 264 << c - 1 : 16 * i + 8, p = n === "alaw" ? m : (8 * i + 132 << c) - 132;
  return (s & 128 ? -p : p) / 2 ** 15;
}
function as(n) {
  let { encoding: o, bytesPerSample: s, bitDepth: c, littleEndian: i } = n, [m, p] = i ? [2, 0] : [0, 1];
  return {
    unsigned1: (d, v) => d.getUint8(v) / 2 ** 7 - 1,
    signed1: (d, v) => d.getInt8(v) / 2 ** 7,
    signed2: (d, v) => d.getInt16(v, i) / 2 ** 15,
    signed3: (d, v) => (d.getInt8(v + m) << 16 | d.getUint16(v + p, i)) / 2 ** 23,
    signed4: (d, v) => (d.getInt32(v, i) << 32 - c) / 2 ** 31,
    float4: (d, v) => d.getFloat32(v, i),
    float8: (d, v) => d.getFloat64(v, i),
    alaw1: (d, v) => lr("alaw", d.getUint8(v)),
    ulaw1: (d, v) => lr("ulaw", d.getUint8(v))
  }[`${o}${s}`] ?? ge(`it declares ${o} samples of ${s} bytes.`);
}
function is(n, o) {
  let s = as(n), c = o * n.bytesPerSample, i = new Float32Array();
  return (m) => {
    let p = new DataView(m.buffer, m.byteOffset), y = Math.floor(m.length / c), d = y * o;
    return i.length < d && (i = new Float32Array(d)), Array.from({ length: o }, (v, C) => {
      let S = i.subarray(C * y, (C + 1) * y), k = C * n.bytesPerSample;
      for (let E = 0; E < y; E++, k += c)
        S[E] = s(p, k);
      return S;
    });
  };
}
function pr(n, o) {
  let { sampleRate: s, channelCount: c, bytesPerSample: i, dataOffset: m, dataBytes: p } = o;
  c === 0 && ge("it has no channels.");
  let y = is(o, c), d = c * i, v = Math.max(0, n.size - m), C = Math.floor(Math.min(p, v) / d), S = p > v && p < 1 / 0, k = Math.ceil(ss / d), E = (W, T) => n.read(m + W * d, m + T * d);
  return {
    sampleRate: s,
    channelCount: c,
    durationSeconds: C / s,
    warnings: new Set(S ? [ir] : []),
    async *readChunks(W = 0) {
      let T = We(W, C, k, E);
      for await (let M of T) yield y(M);
    }
  };
}

// js/audio/recording.ts
function yr(n, o, s) {
  let { sampleRate: c, channelCount: i } = n;
  return {
    sampleRate: c,
    channelCount: i,
    durationSeconds: (s - o) / c,
    get warnings() {
      return n.warnings;
    },
    async *readChunks(m = 0) {
      let p = s - o - m;
      if (!(p <= 0)) {
        for await (let y of n.readChunks(o + m))
          if (yield y.map((d) => d.subarray(0, p)), p -= y[0]?.length ?? 0, p <= 0) return;
      }
    }
  };
}

// js/audio/open-recording.ts
var cs = 1 << 17;
async function us(n) {
  let o = [], [s, c] = [0, await mt(n)];
  for (; c; ) {
    let i = pr(Je(n, s), c);
    if (o.push(i), s += Math.max(c.fileBytes, c.dataOffset + c.dataBytes), s >= n.size) break;
    let m = await ct(Je(n, s));
    if (s = n.size - m.size, c = await mt(m).catch(() => {
    }), !c && m.size > cr) {
      let p = o.reduce(
        (y, { durationSeconds: d }) => y + d,
        0
      );
      i.warnings.add(ur(m.size, p));
    }
  }
  return o;
}
async function ms(n, o, s, c) {
  if (n.size === 0) throw new ee("BAD_AUDIO", "The file is empty.");
  let i = await ct(n), m = await us(i);
  if (m.length === 1) return m[0];
  let p = await ye(o.reader);
  if (m.length > 1) return p.concatenateRecordings(m, s);
  let { recordings: y, index: d } = await p.openCompressedFile(i, o, c);
  return Object.assign(p.concatenateRecordings(y, s), { packetIndex: d });
}
async function fs(n, o, s) {
  let { metadata: c } = n;
  if (c.kind === "file") {
    let d = {
      size: c.length,
      read: (v, C) => zt(n, v, C)
    };
    return ms(d, o, s, c.packetIndex);
  }
  let { sampleRate: i, channelCount: m, length: p } = c, y = async (d, v) => (await n.read(d, v)).map((C) => new Float32Array(C));
  return {
    sampleRate: i,
    channelCount: m,
    durationSeconds: p / i,
    warnings: /* @__PURE__ */ new Set(),
    readChunks: (d = 0) => We(d, p, cs, y)
  };
}
async function hr(n, o, s) {
  let c = await fs(n, o, s), { sampleRange: i } = n.metadata;
  return i ? yr(c, i.start, i.end) : c;
}

// js/notes/detect-notes-job.ts
var ls = 2, gr = 88;
function ps(n) {
  return {
    ...n,
    start: ce(n.start),
    end: ce(n.end),
    release: ce(n.release)
  };
}
async function vr(n, { inputIndex: o, settings: s, segment: c }) {
  let { start: i, end: m, origin: p, warmUpSeconds: y } = c, d = await n.openRecording(o), v = n.deleteAfterJob(
    new je(n.core, d, { ...s, warmUpSeconds: y })
  ), C = (D) => p + D.start >= i && p + D.start < m, S = (D) => D.filter(C).map((R) => ps(Me(v.finalizeNote(R), p))), [k, E, W] = [0, 0, i];
  m < 1 / 0 && (v.onNoteOn = (D) => k += Number(C(D)));
  let T = [];
  v.onOnsetBands = (D) => D.length > 0 && T.push(D);
  let M = [], I = [];
  s.retainsEvidence && (v.onEvidence = ({ activations: D, probabilities: R }) => {
    D.length > 0 && M.push(D), R.length > 0 && I.push(R);
  });
  let O = (D, R) => er(D).slice(
    R * 50 * (i - p),
    R * 50 * (m - p)
  ), U = m + tr + v.decoderDelaySeconds, N = [], L = !1;
  for await (let D of Ue(d, c)) {
    N.push(...S(v.push(D)));
    let R = p + v.durationSeconds, ve = E + N.length;
    if (L = R > U && ve === k, L) break;
    if (R < W + ls) continue;
    let Se = Math.min(
      1,
      (R - i) / (Math.min(m, d.durationSeconds) - i)
    );
    [E, W] = [ve, R], n.reportProgress(Se, N.splice(0));
  }
  L || N.push(...S(v.flush())), n.reportProgress(1, N);
  let te = Math.round((p + v.durationSeconds) * d.sampleRate);
  return {
    lowConfidenceNotes: S(v.lowConfidenceNotes),
    isLoud: v.hasLoudChunk,
    onsetBands: O(T, 8),
    evidence: v.onEvidence && {
      activations: O(M, gr),
      probabilities: O(I, gr)
    },
    duration: te / d.sampleRate,
    warnings: [...d.warnings]
  };
}

// js/notes/family-job.ts
function br({ core: n }, o) {
  return o.map((s) => n.estimateFamily(s));
}

// js/sources/instruments-job.ts
var Cr = Wo(Ho(), 1);

// js/runtime/load-extras.ts
async function He({ assets: n }) {
  let [o, s] = await Promise.all([
    ye(n.extrasGlue),
    oe(n.extras)
  ]);
  return WebAssembly.compile(s).then((c) => nr(o.default, c)).catch(Gt("LOAD_FAILED", `Cannot start ${n.extras}`));
}
var A = /* @__PURE__ */ pe(He);

// js/sources/instruments-job.ts
var wr = -1, ys = /* @__PURE__ */ new Map([
  ["acoustic guitar", "guitar"],
  ["nylon guitar", "classical guitar"],
  ["grand piano", "piano"],
  ["upright piano", "piano"],
  ["keyboard", "piano"],
  ["rhodes", "electric piano"],
  ["electric bass", "bass guitar"],
  ["contrabass", "double bass"],
  ["violoncello", "cello"],
  ["french horn", "horn"],
  ["cor anglais", "english horn"],
  ["vocals", "voice"],
  ["vocal", "voice"],
  ["singer", "voice"],
  ["synth", "sawtooth synth"]
]), Pr = /* @__PURE__ */ new Map([
  ["melody", "melody"],
  ["bass", "bass"],
  ["drums", "drums"],
  ["drum kit", "drums"]
]), hs = 99;
function Ve(n) {
  return n.toLowerCase().replace(/[\s_-]+/g, " ").trim();
}
function lt(n, o) {
  let s = Ve(o), c = n.map((m) => Ve(m.name)), i = [s, ys.get(s), s.replace(/\bsax$/, "saxophone")];
  return c.indexOf(i.find((m) => c.includes(m ?? "")) ?? "");
}
function gs(n, o) {
  let s = Ve(o), c = (p) => (0, Cr.distance)(s, p) - (p.includes(s) ? hs : 0), i = [...n.map((p) => p.name), ...Pr.keys()].sort((p, y) => c(p) - c(y)).slice(0, 3), m = `Unknown instrument "${o}". The nearest are: ${i.join(", ")}.`;
  throw new ee("BAD_OPTION", m);
}
var vs = /* @__PURE__ */ pe(
  ({ assets: n }) => oe(n.eigeninstruments)
);
async function me(n, o) {
  return o ?? vs(n);
}
async function Le(n, o) {
  let [s, c] = await Promise.all([
    A(n),
    me(n, o.eigeninstruments)
  ]), i = s.listInstruments(c).map(({ name: y, type: d }) => ({ ...d, name: y })), m = o.names.map(
    (y) => y === void 0 ? wr : lt(i, y)
  ), p = o.names.map(
    (y, d) => y === void 0 || m[d] !== wr ? void 0 : Pr.get(Ve(y)) ?? gs(i, y)
  );
  return { eigeninstruments: o.eigeninstruments, instruments: i, instrumentIndices: m, roles: p };
}

// js/sources/load-song-networks.ts
var se = /* @__PURE__ */ pe(
  async (n) => {
    let [o, s] = await Promise.all([
      A(n),
      oe(n.assets.songs)
    ]);
    return new o.SongNetworks(s);
  }
);
async function Sr(n, o) {
  return (await se(n)).getContext(o);
}

// js/runtime/job-context.ts
async function Q({ reportProgress: n }, o, [s, c], i) {
  let m = 0, p = 0;
  for await (let y of o.readChunks()) {
    await i(y), m += y[0]?.length ?? 0;
    let d = m / o.sampleRate;
    if (d < p + 2) continue;
    p = d;
    let v = Math.min(1, d / o.durationSeconds);
    n(s + (c - s) * v);
  }
  return m / o.sampleRate;
}

// js/learning/learn-job.ts
var pt = 0.2, _r = 2, Ar = { sustained: 2, decaying: 10 };
async function $r(n, o) {
  let { notes: s, tuningCents: c, warnings: i } = await at(
    n,
    o.notes,
    (d) => {
      n.reportProgress(pt * d);
    }
  ), m = s.map((d) => d.pitch), { DictionaryTrainer: p } = await A(n), y = n.deleteAfterJob(
    new p({ ...o, recordedPitches: m, tuningCents: c })
  );
  for (let d = 0; ; ) {
    for (let C of s) {
      y.addNote(await st(n, C), C.pitch);
      let S = ++d / (s.length * y.getPassCount());
      n.reportProgress(
        pt + (1 - pt) * S
      );
    }
    let v = y.endPass();
    if (v) return { ...v, warnings: i, frames: y.getColumnCount() };
  }
}
async function Rr(n, { reduction: o, dictionary: s }) {
  return (await A(n)).reduceDictionary(o, s);
}
async function Er(n, { notes: o, dictionary: s }) {
  let { Calibrator: c } = await A(n), i = n.deleteAfterJob(new c({ dictionary: s }));
  for (let [m, p] of o.entries()) {
    let y = await n.openRecording(m);
    i.beginRecording(y, p.sort(Be)), await Q(
      n,
      y,
      [m / o.length, (m + 1) / o.length],
      (d) => {
        i.push(d);
      }
    ), i.endRecording();
  }
  return i.fitDictionary();
}
function bs({ notes: n, detectedNotes: o }, s) {
  let c = Object.values(ot).map(
    (y) => o.reduce((d, v) => d + v.families[y], 0)
  ), i = c.indexOf(Math.max(...c)), m = i >= ot.sustained ? Ar.sustained : Ar.decaying, p = n.map((y) => y.pitch);
  return {
    ...s ?? { program: 0, family: i, voices: m },
    lowestPitch: Math.max(21, Math.min(...p) - _r),
    highestPitch: Math.min(108, Math.max(...p) + _r)
  };
}
async function Tr(n, o) {
  let { instruments: s } = await Le(n, { names: [] }), { InstrumentTrainer: c } = await A(n), i = n.deleteAfterJob(new c(o)), m = [];
  for (let [p, { name: y, notes: d }] of o.instruments.entries()) {
    let v = await at(n, d, (C) => {
      n.reportProgress((p + C) / o.instruments.length);
    });
    m.push(...v.warnings.map((C) => `${y}: ${C}`)), i.beginInstrument(
      y,
      bs(v, s[lt(s, y)])
    );
    for (let C of v.notes)
      i.addNote(await st(n, C), C.pitch);
  }
  return { bytes: i.fitEigeninstruments(), warnings: m };
}

// js/inspection/inspect-job.ts
async function xr(n, o) {
  let s = await n.openRecording(o.inputIndex), { Decomposer: c } = await A(n), { durationSeconds: i } = s, m = n.deleteAfterJob(
    new c({ ...o, format: s, durationSeconds: i })
  );
  await Q(n, s, [0, 1], (y) => {
    m.push(y);
  });
  let p = m.flush();
  return n.transferBuffers(
    Object.values(p).flatMap((y) => y.buffer ?? [])
  ), p;
}
async function Nr(n, o) {
  return (await A(n)).inspectDictionary(o);
}
async function kr(n, o) {
  let s = await me(n, o);
  return (await A(n)).inspectEigeninstruments(s);
}
async function Dr(n, { data: o, thresholds: s }) {
  return (await A(n)).sweepThreshold(o, s);
}

// js/pitch/pitch-stream.ts
var yt = class {
  #e;
  #r;
  #n = 0;
  /** `startSeconds` is the time of the first sample. */
  constructor(o, s) {
    [this.#e, this.#r] = [o, s];
  }
  /** Returns the voiced frames that `channels` completes. */
  push(o) {
    this.#e.push(o);
    let { hopSeconds: s, pitches: c, confidences: i } = this.#e.takeFrames();
    return Array.from(c, (m, p) => ({
      time: this.#r + (this.#n++ + 0.5) * s,
      pitch: m,
      confidence: i[p] ?? 0
    })).filter(({ pitch: m }) => !Number.isNaN(m));
  }
  delete() {
    this.#e.delete();
  }
};
async function Fr(n, o) {
  let s = await He(n), c = Xt() && await He(n), i = { sampleRate: o, channelCount: 2, isLive: !0 };
  return (m) => {
    let p = new s.PitchTracker(i);
    return new yt(
      c ? Yt(p, new c.PitchTracker(i)) : p,
      m
    );
  };
}

// js/live/listen-job.ts
var ws = 1 / 30, ht = class {
  constructor(o, s, c, i) {
    this.createStream = o;
    this.sampleRate = s;
    this.emitEvent = c;
    this.createPitchStream = i;
  }
  createStream;
  sampleRate;
  emitEvent;
  createPitchStream;
  /** The finished notes, in seconds from the first quantum. */
  notes = [];
  droppedSeconds = 0;
  #e;
  #r;
  // Sample frames on the AudioContext's clock.
  #n = NaN;
  #s = 0;
  #t = 0;
  #i = 0;
  /** The peak amplitude since the last frame event. */
  #o = 0;
  #a = /* @__PURE__ */ new Set();
  get durationSeconds() {
    return (this.#t - this.#n) / this.sampleRate || 0;
  }
  processQuantum({ startFrame: o, channels: s }) {
    if (this.#e && o !== this.#t) {
      let i = (o - this.#t) / this.sampleRate;
      this.droppedSeconds += i, this.endSegment(), this.emitEvent({ kind: "drop", time: this.#t / this.sampleRate, seconds: i });
    }
    Number.isNaN(this.#n) && (this.#n = o), this.#e || (this.#e = this.createStream(), this.#r = this.createPitchStream?.(o / this.sampleRate), this.#s = o), this.#t = o + (s[0]?.length ?? 0);
    let c = this.#e;
    this.#c(c, () => c.push(s));
    for (let i of this.#r?.push(s) ?? [])
      this.emitEvent({ kind: "pitch", ...i });
    this.#u(c, s);
  }
  /** Ends the active notes, and frees the streams. */
  endSegment() {
    let o = this.#e;
    o && (this.#c(o, () => o.flush()), o.delete(), this.#r?.delete(), this.#e = this.#r = void 0);
  }
  /** Calls `advanceStream`, and emits the notes that it starts and ends. */
  #c(o, s) {
    let c = this.#s / this.sampleRate, i = [];
    o.onNoteOn = (d) => i.push(d);
    let m = s(), p = [
      ...m.map((d) => ({
        kind: "off",
        time: c + d.end,
        note: d
      })),
      ...i.map((d) => ({
        kind: "on",
        time: c + d.start,
        note: d
      }))
    ].sort((d, v) => d.time - v.time);
    for (let { kind: d, time: v, note: C } of p)
      d === "on" ? this.#a.add(C.pitch) : this.#a.delete(C.pitch), this.emitEvent({ kind: d, ...ar(C, v) });
    let y = (this.#s - this.#n) / this.sampleRate;
    for (let d of m)
      this.notes.push({
        ...Me(o.finalizeNote(d), y),
        reportedAt: (d.reportedAt ?? 0) + y
      });
  }
  /** Tracks the peak of `channels`, and emits a frame event when one is due. */
  #u(o, s) {
    for (let i of s)
      for (let m of i) this.#o = Math.max(this.#o, Math.abs(m));
    if (this.#t - this.#i < ws * this.sampleRate)
      return;
    let c = [...this.#a].sort((i, m) => i - m);
    this.emitEvent({
      kind: "frame",
      time: this.#t / this.sampleRate,
      level: this.#o,
      pitches: c,
      cents: c.map((i) => o.measureLatestCents(i))
    }), this.#o = 0, this.#i = this.#t;
  }
};
async function Ir(n, o) {
  let { loadStreamingCore: s, assets: c, sendMessage: i } = n, { port: m, sampleRate: p, tracksPitch: y } = o, d = await s(), v = { ...o.settings, liveDecoder: await oe(c.liveDecoder) }, C = () => new je(d, { sampleRate: p, channelCount: 2 }, v), S = y ? await Fr(n, p) : void 0, k = new Float32Array(p >> 2);
  for (let M of [C(), S?.(0)])
    M?.push([k, k]), M?.delete();
  let E = new ht(
    C,
    p,
    (M) => {
      i(M);
    },
    S
  ), W = new Promise((M, I) => {
    m.onmessage = ({ data: O }) => {
      try {
        E.processQuantum(O), m.postMessage(O, [O.buffer]);
      } catch (U) {
        I(Oe(U, "WORKER_FAILED", "The analysis failed"));
      }
    };
  });
  try {
    await Promise.race([i({ kind: "ready" }), W]);
  } finally {
    m.onmessage = null, m.close(), E.endSegment();
  }
  let T = `${E.droppedSeconds.toFixed(1)} s of audio were dropped, because the analysis fell behind.`;
  return {
    notes: E.notes,
    duration: E.durationSeconds,
    warnings: E.droppedSeconds ? [T] : []
  };
}

// js/sources/align-job.ts
async function Or(n, o) {
  let { reference: s, detected: c, sameRoleNotes: i } = o;
  for (let m of [
    s.notes,
    s.hits,
    c.notes,
    c.hits,
    i
  ])
    m.sort(Be);
  return (await A(n)).alignScore(o);
}

// js/rhythm/rhythm-job.ts
function Br({ core: n }, o) {
  let { beatSeconds: s, downbeatSeconds: c, timeSignatures: i, keys: m, hasSwing: p, pedalPresses: y } = n.analyseRhythm(o);
  return {
    beats: Array.from(s),
    downbeats: Array.from(c),
    timeSignatures: i.map(({ time: d, value: v }) => ({
      time: d,
      value: Zt({ count: v.numerator, unit: v.denominator })
    })),
    keys: m.map(({ time: d, value: v }) => ({
      time: d,
      value: qt(Qt(v.tonic, v.minor))
    })),
    swing: p,
    pedal: y.map(({ start: d, end: v }) => ({
      start: ce(d),
      end: ce(v)
    }))
  };
}

// js/sources/parts-job.ts
async function Mr(n, { features: o, spec: s }) {
  let [c, i] = await Promise.all([
    se(n),
    me(n, s.eigeninstruments)
  ]), m = c.findParts(o, {
    eigeninstruments: i,
    usesPet: s.usesPet,
    hasKnownPrograms: s.eigeninstruments === void 0,
    sources: s.instrumentIndices.map((p, y) => ({
      instrumentIndex: p,
      role: s.roles[y]
    }))
  });
  return n.reportProgress(1), m;
}
async function Ur(n, o) {
  let { features: s, sources: c, hits: i } = o, p = (await se(n)).completeParts(s, c, i);
  return n.reportProgress(1), p;
}
async function jr(n, { specified: o, detected: s }) {
  return (await A(n)).mergeNotes(o, s);
}

// js/sources/stems-job.ts
var Jr = 8192;
async function Wr(n, { origin: o, start: s, end: c, parts: i, tuningCents: m, buffer: p }) {
  let [y, d, v] = await Promise.all([
    A(n),
    se(n),
    n.openRecording(0)
  ]), C = n.deleteAfterJob(
    new y.Separator(d, { format: v, parts: i, tuningCents: m })
  ), S = c - s, k = (i.outputCount + 1) * v.channelCount, E = new Float32Array(p, 0, k * S).fill(0), W = Array.from(
    { length: k },
    (I, O) => E.subarray(O * S, (O + 1) * S)
  ), T = o, M = (I) => {
    let O = Math.max(0, s - T);
    I.forEach((U, N) => {
      W[N]?.set(U.subarray(O, c - T), T + O - s);
    }), T += I[0]?.length ?? 0;
  };
  for await (let I of v.readChunks(o)) {
    let O = I[0]?.length ?? 0;
    for (let U = 0; U < O && T < c; U += Jr) {
      let N = I.map((L) => L.subarray(U, U + Jr));
      M(C.push(N));
    }
    if (T >= c) break;
  }
  return T < c && M(C.flush()), n.reportProgress(1), n.transferBuffers([p]), W;
}

// js/sources/features-job.ts
async function Hr(n, o) {
  let [s, c, i] = await Promise.all([
    A(n),
    se(n),
    n.openRecording(0)
  ]), m = n.deleteAfterJob(
    new s.FeatureExtractor(c, { ...o, format: i })
  ), p = Math.min(o.readEnd, i.durationSeconds - o.origin), y = -o.warmUpSeconds;
  for await (let v of Ue(i, o)) {
    if (m.push(v), y += (v[0]?.length ?? 0) / i.sampleRate, y > o.readEnd) break;
    n.reportProgress(Math.max(0, Math.min(1, y / p)));
  }
  let d = m.flush();
  return n.transferBuffers([d.buffer]), d;
}

// js/pitch/pitch-job.ts
async function Vr(n, o) {
  let { PitchTracker: s } = await A(n), c = await n.openRecording(o), { sampleRate: i, channelCount: m } = c, p = n.deleteAfterJob(
    new s({ sampleRate: i, channelCount: m, isLive: !1 })
  );
  return await Q(n, c, [0, 1], (y) => {
    p.push(y);
  }), p.flush(), p.takeFrames();
}

// js/practice/compare-job.ts
async function Lr(n, o) {
  return (await A(n)).compareNotes(o);
}

// js/posters/pet-job.ts
async function Gr(n, o) {
  let s = await n.openRecording(0), { sampleRate: c, channelCount: i } = s, { PetTranscriber: m } = await A(n), p = await me(n, o.eigeninstruments), y = n.deleteAfterJob(
    new m({ ...o, eigeninstruments: p, sampleRate: c, channelCount: i })
  ), d = await Q(n, s, [0, 1], (S) => {
    y.push(S);
  }), v = y.flush(), C = o.retainsJoint ? y.computeJoint() : void 0;
  return { notes: v, duration: d, warnings: [...s.warnings], joint: C };
}

// js/runtime/decode-job.ts
async function zr({ openRecording: n, sendMessage: o }, { inputIndex: s, startSample: c }) {
  let i = await n(s), m = Math.ceil(0.5 * i.sampleRate), p = Array.from({ length: i.channelCount }, () => new Float32Array(m)), y = 0;
  for await (let d of i.readChunks(c)) {
    let v = d[0]?.length ?? 0;
    for (let C = 0; C < v; ) {
      let S = Math.min(v - C, m - y);
      for (let [k, E] of d.entries())
        p[k]?.set(E.subarray(C, C + S), y);
      if (C += S, y = (y + S) % m, y === 0 && !await o(p)) return;
    }
  }
  y > 0 && await o(p.map((d) => d.slice(0, y)));
}

// js/runtime/encode-job.ts
async function Kr({ assets: n, openRecording: o, sendMessage: s, reportProgress: c }, { inputIndices: i, ...m }) {
  let { encodeRecordings: p } = await ye(n.encoder), y = await Promise.all(i.map((v) => o(v)));
  await p(y, m, (v, C) => s({ bytes: v.slice(), index: C }), c);
}

// js/audio/limits.ts
var Xr = 12, Cs = Xr * 3600;
function Yr(n) {
  if (n <= Cs) return;
  let s = `The audio is ${(n / 3600).toFixed(1)} hours long; the limit is ${Xr} hours.`;
  throw new ee("BAD_AUDIO", s);
}

// js/runtime/probe-job.ts
async function qr({ core: n, openRecording: o }, s) {
  let { sampleRate: c, channelCount: i, durationSeconds: m, packetIndex: p } = await o(s);
  return n.checkFormat({ sampleRate: c, channelCount: i }), Yr(m), { sampleRate: c, channelCount: i, durationSeconds: m, packetIndex: p };
}

// js/score/chords-job.ts
function Qr({ core: n }, o) {
  return n.findChordsAndStrings(o);
}

// js/notes/spectrogram-job.ts
async function Zr(n, o) {
  let s = await n.openRecording(o), c = n.deleteAfterJob(new n.core.Spectrogram(s));
  return await Q(n, s, [0, 1], (i) => {
    c.push(i);
  }), c.flush();
}

// js/worker/jobs.ts
var en = {
  probeAudio: qr,
  decodeChunks: zr,
  encodeInputs: Kr,
  detectSegmentNotes: vr,
  estimateFamilies: br,
  resolveInstruments: Le,
  getNetworkContext: Sr,
  alignNotes: Or,
  compareNotes: Lr,
  mergeNotes: jr,
  extractSegmentFeatures: Hr,
  assignSources: Mr,
  completeSources: Ur,
  separateBlock: Wr,
  runPet: Gr,
  computePitchCurve: Vr,
  fitDictionary: $r,
  refitDictionary: Er,
  fitEigeninstruments: Tr,
  reduceAtoms: Rr,
  decomposeAudio: xr,
  inspectDictionary: Nr,
  inspectEigeninstruments: kr,
  applyThresholds: Dr,
  estimateTuning: rr,
  analyseLiveAudio: Ir,
  analyseRhythm: Br,
  findChordsAndStrings: Qr,
  computeSpectrogram: Zr
};

// js/worker/serve.ts
var tn = [];
async function Ps({ name: n, request: o, inputMetadata: s, assets: c }, i) {
  let m = [], p = await or(it, i.compileCore), y = {
    core: p,
    loadStreamingCore: () => sr(it, i.compileCore),
    assets: c,
    openRecording(d) {
      let v = s[d] ?? { kind: "file", length: 0 };
      return hr({ metadata: v, read: (S, k) => i.readInput(d, S, k) }, c, p.Resampler);
    },
    reportProgress: i.onProgress,
    sendMessage: i.onMessage,
    transferBuffers: (d) => tn.push(...d),
    deleteAfterJob(d) {
      return m.push(d), d;
    }
  };
  try {
    return await en[n](y, o);
  } finally {
    for (let d of m) d.delete();
  }
}
function rn(n) {
  let s = Kt({
    async runJob(c) {
      try {
        return { result: await Ps(c, s) };
      } catch (i) {
        let { code: m, message: p } = Oe(i, "WORKER_FAILED", "The analysis failed");
        return { code: m, message: p };
      }
    }
  }, {
    ...n,
    post: (c) => n.post(c, tn.splice(0)),
    timeout: -1,
    eventNames: ["onProgress"]
  });
}

// js/worker/node.ts
rn({
  post: (n, o) => nn?.postMessage(n, o),
  on: (n) => nn?.on("message", n)
});
