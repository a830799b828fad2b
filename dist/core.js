// build/wasm/core.js
var Gt = (async function(ae = {}) {
  var br, y = ae, wr, ir, ie = new Promise((e, r) => {
    wr = e, ir = r;
  }), se = typeof window == "object", Tr = typeof WorkerGlobalScope < "u", zt = typeof process == "object" && process.versions?.node && process.type != "renderer", oe = import.meta.url, sr = "";
  function le(e) {
    return y.locateFile ? y.locateFile(e, sr) : sr + e;
  }
  var Pr, or;
  if (se || Tr) {
    try {
      sr = new URL(".", oe).href;
    } catch {
    }
    Tr && (or = (e) => {
      var r = new XMLHttpRequest();
      return r.open("GET", e, !1), r.responseType = "arraybuffer", r.send(null), new Uint8Array(r.response);
    }), Pr = async (e) => {
      var r = await fetch(e, { credentials: "same-origin" });
      if (r.ok)
        return r.arrayBuffer();
      throw new Error(r.status + " : " + r.url);
    };
  }
  var qt = console.log.bind(console), N = console.error.bind(console), Cr, G, Ar = !1, lr, C, z, k, M, P, Fr, Er, Wr, Sr, Rr = !1;
  function Dr() {
    var e = G.buffer;
    lr = new Int8Array(e), z = new Int16Array(e), C = new Uint8Array(e), k = new Uint16Array(e), M = new Int32Array(e), P = new Uint32Array(e), Fr = new Float32Array(e), Sr = new Float64Array(e), Er = new BigInt64Array(e), Wr = new BigUint64Array(e);
  }
  function Kt() {
  }
  function ue() {
    Rr = !0, W.M();
  }
  function Qt() {
  }
  var I = 0, B = null;
  function ve(e) {
    I++;
  }
  function fe(e) {
    if (I--, I == 0 && B) {
      var r = B;
      B = null, r();
    }
  }
  function Vr(e) {
    e = "Aborted(" + e + ")", N(e), Ar = !0, e += ". Build with -sASSERTIONS for more info.", Rr && Nt();
    var r = new WebAssembly.RuntimeError(e);
    throw ir(r), r;
  }
  var Or;
  function ce() {
    return y.locateFile ? le("core.wasm") : new URL("core.wasm", import.meta.url).href;
  }
  function de(e) {
    if (or)
      return or(e);
    throw "both async and sync fetching of the wasm failed";
  }
  async function pe(e) {
    if (!Cr)
      try {
        var r = await Pr(e);
        return new Uint8Array(r);
      } catch {
      }
    return de(e);
  }
  async function ge(e, r) {
    try {
      var t = await pe(e), n = await WebAssembly.instantiate(t, r);
      return n;
    } catch (a) {
      N(`failed to asynchronously prepare wasm: ${a}`), Vr(a);
    }
  }
  async function ye(e, r, t) {
    if (!e && typeof WebAssembly.instantiateStreaming == "function")
      try {
        var n = fetch(r, { credentials: "same-origin" }), a = await WebAssembly.instantiateStreaming(n, t);
        return a;
      } catch (s) {
        N(`wasm streaming compile failed: ${s}`), N("falling back to ArrayBuffer instantiation");
      }
    return ge(r, t);
  }
  function $e() {
    return { a: Lt };
  }
  async function he() {
    function e(s, o) {
      return W = s.exports, G = W.L, Dr(), zr = W.N, fe("wasm-instantiate"), W;
    }
    ve("wasm-instantiate");
    function r(s) {
      return e(s.instance);
    }
    var t = $e();
    if (y.instantiateWasm)
      return new Promise((s, o) => {
        y.instantiateWasm(t, (i, l) => {
          s(e(i, l));
        });
      });
    Or ??= ce();
    try {
      var n = await ye(Cr, Or, t), a = r(n);
      return a;
    } catch (s) {
      return ir(s), Promise.reject(s);
    }
  }
  class Jt {
    name = "ExitStatus";
    constructor(r) {
      this.message = `Program terminated with exit(${r})`, this.status = r;
    }
  }
  var _e = () => Vr(""), q = {}, K = (e) => {
    for (; e.length; ) {
      var r = e.pop(), t = e.pop();
      t(r);
    }
  };
  function U(e) {
    return this.fromWireType(P[e >> 2]);
  }
  var j = {}, V = {}, Q = {}, me = class extends Error {
    constructor(r) {
      super(r), this.name = "InternalError";
    }
  }, J = (e) => {
    throw new me(e);
  }, R = (e, r, t) => {
    e.forEach((i) => Q[i] = r);
    function n(i) {
      var l = t(i);
      l.length !== e.length && J("Mismatched type converter count");
      for (var u = 0; u < e.length; ++u)
        F(e[u], l[u]);
    }
    var a = new Array(r.length), s = [], o = 0;
    r.forEach((i, l) => {
      V.hasOwnProperty(i) ? a[l] = V[i] : (s.push(i), j.hasOwnProperty(i) || (j[i] = []), j[i].push(() => {
        a[l] = V[i], ++o, o === s.length && n(a);
      }));
    }), s.length === 0 && n(a);
  }, be = (e) => {
    var r = q[e];
    delete q[e];
    var t = r.elements, n = t.length, a = t.map((i) => i.getterReturnType).concat(t.map((i) => i.setterArgumentType)), s = r.rawConstructor, o = r.rawDestructor;
    R([e], a, (i) => (t.forEach((l, u) => {
      var v = i[u], f = l.getter, d = l.getterContext, p = i[u + n], g = l.setter, w = l.setterContext;
      l.read = (b) => v.fromWireType(f(d, b)), l.write = (b, h) => {
        var A = [];
        g(w, b, p.toWireType(A, h)), K(A);
      };
    }), [{ name: r.name, fromWireType: (l) => {
      for (var u = new Array(n), v = 0; v < n; ++v)
        u[v] = t[v].read(l);
      return o(l), u;
    }, toWireType: (l, u) => {
      if (n !== u.length)
        throw new TypeError(`Incorrect number of tuple elements for ${r.name}: expected=${n}, actual=${u.length}`);
      for (var v = s(), f = 0; f < n; ++f)
        t[f].write(v, u[f]);
      return l !== null && l.push(o, v), v;
    }, argPackAdvance: E, readValueFromPointer: U, destructorFunction: o }]));
  }, X = {}, we = (e) => {
    var r = X[e];
    delete X[e];
    var t = r.rawConstructor, n = r.rawDestructor, a = r.fields, s = a.map((o) => o.getterReturnType).concat(a.map((o) => o.setterArgumentType));
    R([e], s, (o) => {
      var i = {};
      return a.forEach((l, u) => {
        var v = l.fieldName, f = o[u], d = o[u].optional, p = l.getter, g = l.getterContext, w = o[u + a.length], b = l.setter, h = l.setterContext;
        i[v] = { read: (A) => f.fromWireType(p(g, A)), write: (A, T) => {
          var H = [];
          b(h, A, w.toWireType(H, T)), K(H);
        }, optional: d };
      }), [{ name: r.name, fromWireType: (l) => {
        var u = {};
        for (var v in i)
          u[v] = i[v].read(l);
        return n(l), u;
      }, toWireType: (l, u) => {
        for (var v in i)
          if (!(v in u) && !i[v].optional)
            throw new TypeError(`Missing field: "${v}"`);
        var f = t();
        for (v in i)
          i[v].write(f, u[v]);
        return l !== null && l.push(n, f), f;
      }, argPackAdvance: E, readValueFromPointer: U, destructorFunction: n }];
    });
  }, Te = () => {
    for (var e = new Array(256), r = 0; r < 256; ++r)
      e[r] = String.fromCharCode(r);
    kr = e;
  }, kr, _ = (e) => {
    for (var r = "", t = e; C[t]; )
      r += kr[C[t++]];
    return r;
  }, L = class extends Error {
    constructor(r) {
      super(r), this.name = "BindingError";
    }
  }, c = (e) => {
    throw new L(e);
  };
  function Pe(e, r, t = {}) {
    var n = r.name;
    if (e || c(`type "${n}" must have a positive integer typeid pointer`), V.hasOwnProperty(e)) {
      if (t.ignoreDuplicateRegistrations)
        return;
      c(`Cannot register type '${n}' twice`);
    }
    if (V[e] = r, delete Q[e], j.hasOwnProperty(e)) {
      var a = j[e];
      delete j[e], a.forEach((s) => s());
    }
  }
  function F(e, r, t = {}) {
    return Pe(e, r, t);
  }
  var Ur = (e, r, t) => {
    switch (r) {
      case 1:
        return t ? (n) => lr[n] : (n) => C[n];
      case 2:
        return t ? (n) => z[n >> 1] : (n) => k[n >> 1];
      case 4:
        return t ? (n) => M[n >> 2] : (n) => P[n >> 2];
      case 8:
        return t ? (n) => Er[n >> 3] : (n) => Wr[n >> 3];
      default:
        throw new TypeError(`invalid integer width (${r}): ${e}`);
    }
  }, Ce = (e, r, t, n, a) => {
    r = _(r);
    let s = n === 0n, o = (i) => i;
    if (s) {
      let i = t * 8;
      o = (l) => BigInt.asUintN(i, l), a = o(a);
    }
    F(e, { name: r, fromWireType: o, toWireType: (i, l) => (typeof l == "number" && (l = BigInt(l)), l), argPackAdvance: E, readValueFromPointer: Ur(r, t, !s), destructorFunction: null });
  }, E = 8, Ae = (e, r, t, n) => {
    r = _(r), F(e, { name: r, fromWireType: function(a) {
      return !!a;
    }, toWireType: function(a, s) {
      return s ? t : n;
    }, argPackAdvance: E, readValueFromPointer: function(a) {
      return this.fromWireType(C[a]);
    }, destructorFunction: null });
  }, Fe = (e) => ({ count: e.count, deleteScheduled: e.deleteScheduled, preservePointerOnDelete: e.preservePointerOnDelete, ptr: e.ptr, ptrType: e.ptrType, smartPtr: e.smartPtr, smartPtrType: e.smartPtrType }), ur = (e) => {
    function r(t) {
      return t.$$.ptrType.registeredClass.name;
    }
    c(r(e) + " instance already deleted");
  }, vr = !1, jr = (e) => {
  }, Ee = (e) => {
    e.smartPtr ? e.smartPtrType.rawDestructor(e.smartPtr) : e.ptrType.registeredClass.rawDestructor(e.ptr);
  }, Hr = (e) => {
    e.count.value -= 1;
    var r = e.count.value === 0;
    r && Ee(e);
  }, x = (e) => typeof FinalizationRegistry > "u" ? (x = (r) => r, e) : (vr = new FinalizationRegistry((r) => {
    Hr(r.$$);
  }), x = (r) => {
    var t = r.$$, n = !!t.smartPtr;
    if (n) {
      var a = { $$: t };
      vr.register(r, a, r);
    }
    return r;
  }, jr = (r) => vr.unregister(r), x(e)), Y = [], We = () => {
    for (; Y.length; ) {
      var e = Y.pop();
      e.$$.deleteScheduled = !1, e.delete();
    }
  }, Mr, Se = () => {
    let e = Z.prototype;
    Object.assign(e, { isAliasOf(t) {
      if (!(this instanceof Z) || !(t instanceof Z))
        return !1;
      var n = this.$$.ptrType.registeredClass, a = this.$$.ptr;
      t.$$ = t.$$;
      for (var s = t.$$.ptrType.registeredClass, o = t.$$.ptr; n.baseClass; )
        a = n.upcast(a), n = n.baseClass;
      for (; s.baseClass; )
        o = s.upcast(o), s = s.baseClass;
      return n === s && a === o;
    }, clone() {
      if (this.$$.ptr || ur(this), this.$$.preservePointerOnDelete)
        return this.$$.count.value += 1, this;
      var t = x(Object.create(Object.getPrototypeOf(this), { $$: { value: Fe(this.$$) } }));
      return t.$$.count.value += 1, t.$$.deleteScheduled = !1, t;
    }, delete() {
      this.$$.ptr || ur(this), this.$$.deleteScheduled && !this.$$.preservePointerOnDelete && c("Object already scheduled for deletion"), jr(this), Hr(this.$$), this.$$.preservePointerOnDelete || (this.$$.smartPtr = void 0, this.$$.ptr = void 0);
    }, isDeleted() {
      return !this.$$.ptr;
    }, deleteLater() {
      return this.$$.ptr || ur(this), this.$$.deleteScheduled && !this.$$.preservePointerOnDelete && c("Object already scheduled for deletion"), Y.push(this), Y.length === 1 && Mr && Mr(We), this.$$.deleteScheduled = !0, this;
    } });
    let r = Symbol.dispose;
    r && (e[r] = e.delete);
  };
  function Z() {
  }
  var fr = (e, r) => Object.defineProperty(r, "name", { value: e }), Ir = {}, Br = (e, r, t) => {
    if (e[r].overloadTable === void 0) {
      var n = e[r];
      e[r] = function(...a) {
        return e[r].overloadTable.hasOwnProperty(a.length) || c(`Function '${t}' called with an invalid number of arguments (${a.length}) - expects one of (${e[r].overloadTable})!`), e[r].overloadTable[a.length].apply(this, a);
      }, e[r].overloadTable = [], e[r].overloadTable[n.argCount] = n;
    }
  }, Lr = (e, r, t) => {
    y.hasOwnProperty(e) ? ((t === void 0 || y[e].overloadTable !== void 0 && y[e].overloadTable[t] !== void 0) && c(`Cannot register public name '${e}' twice`), Br(y, e, e), y[e].overloadTable.hasOwnProperty(t) && c(`Cannot register multiple overloads of a function with the same number of arguments (${t})!`), y[e].overloadTable[t] = r) : (y[e] = r, y[e].argCount = t);
  }, Re = 48, De = 57, Ve = (e) => {
    e = e.replace(/[^a-zA-Z0-9_]/g, "$");
    var r = e.charCodeAt(0);
    return r >= Re && r <= De ? `_${e}` : e;
  };
  function Oe(e, r, t, n, a, s, o, i) {
    this.name = e, this.constructor = r, this.instancePrototype = t, this.rawDestructor = n, this.baseClass = a, this.getActualType = s, this.upcast = o, this.downcast = i, this.pureVirtualFunctions = [];
  }
  var cr = (e, r, t) => {
    for (; r !== t; )
      r.upcast || c(`Expected null or instance of ${t.name}, got an instance of ${r.name}`), e = r.upcast(e), r = r.baseClass;
    return e;
  }, dr = (e) => {
    if (e === null)
      return "null";
    var r = typeof e;
    return r === "object" || r === "array" || r === "function" ? e.toString() : "" + e;
  };
  function ke(e, r) {
    if (r === null)
      return this.isReference && c(`null is not a valid ${this.name}`), 0;
    r.$$ || c(`Cannot pass "${dr(r)}" as a ${this.name}`), r.$$.ptr || c(`Cannot pass deleted object as a pointer of type ${this.name}`);
    var t = r.$$.ptrType.registeredClass, n = cr(r.$$.ptr, t, this.registeredClass);
    return n;
  }
  function Ue(e, r) {
    var t;
    if (r === null)
      return this.isReference && c(`null is not a valid ${this.name}`), this.isSmartPointer ? (t = this.rawConstructor(), e !== null && e.push(this.rawDestructor, t), t) : 0;
    (!r || !r.$$) && c(`Cannot pass "${dr(r)}" as a ${this.name}`), r.$$.ptr || c(`Cannot pass deleted object as a pointer of type ${this.name}`), !this.isConst && r.$$.ptrType.isConst && c(`Cannot convert argument of type ${r.$$.smartPtrType ? r.$$.smartPtrType.name : r.$$.ptrType.name} to parameter type ${this.name}`);
    var n = r.$$.ptrType.registeredClass;
    if (t = cr(r.$$.ptr, n, this.registeredClass), this.isSmartPointer)
      switch (r.$$.smartPtr === void 0 && c("Passing raw pointer to smart pointer is illegal"), this.sharingPolicy) {
        case 0:
          r.$$.smartPtrType === this ? t = r.$$.smartPtr : c(`Cannot convert argument of type ${r.$$.smartPtrType ? r.$$.smartPtrType.name : r.$$.ptrType.name} to parameter type ${this.name}`);
          break;
        case 1:
          t = r.$$.smartPtr;
          break;
        case 2:
          if (r.$$.smartPtrType === this)
            t = r.$$.smartPtr;
          else {
            var a = r.clone();
            t = this.rawShare(t, $.toHandle(() => a.delete())), e !== null && e.push(this.rawDestructor, t);
          }
          break;
        default:
          c("Unsupporting sharing policy");
      }
    return t;
  }
  function je(e, r) {
    if (r === null)
      return this.isReference && c(`null is not a valid ${this.name}`), 0;
    r.$$ || c(`Cannot pass "${dr(r)}" as a ${this.name}`), r.$$.ptr || c(`Cannot pass deleted object as a pointer of type ${this.name}`), r.$$.ptrType.isConst && c(`Cannot convert argument of type ${r.$$.ptrType.name} to parameter type ${this.name}`);
    var t = r.$$.ptrType.registeredClass, n = cr(r.$$.ptr, t, this.registeredClass);
    return n;
  }
  var xr = (e, r, t) => {
    if (r === t)
      return e;
    if (t.baseClass === void 0)
      return null;
    var n = xr(e, r, t.baseClass);
    return n === null ? null : t.downcast(n);
  }, He = {}, Me = (e, r) => {
    for (r === void 0 && c("ptr should not be undefined"); e.baseClass; )
      r = e.upcast(r), e = e.baseClass;
    return r;
  }, Ie = (e, r) => (r = Me(e, r), He[r]), rr = (e, r) => {
    (!r.ptrType || !r.ptr) && J("makeClassHandle requires ptr and ptrType");
    var t = !!r.smartPtrType, n = !!r.smartPtr;
    return t !== n && J("Both smartPtrType and smartPtr must be specified"), r.count = { value: 1 }, x(Object.create(e, { $$: { value: r, writable: !0 } }));
  };
  function Be(e) {
    var r = this.getPointee(e);
    if (!r)
      return this.destructor(e), null;
    var t = Ie(this.registeredClass, r);
    if (t !== void 0) {
      if (t.$$.count.value === 0)
        return t.$$.ptr = r, t.$$.smartPtr = e, t.clone();
      var n = t.clone();
      return this.destructor(e), n;
    }
    function a() {
      return this.isSmartPointer ? rr(this.registeredClass.instancePrototype, { ptrType: this.pointeeType, ptr: r, smartPtrType: this, smartPtr: e }) : rr(this.registeredClass.instancePrototype, { ptrType: this, ptr: e });
    }
    var s = this.registeredClass.getActualType(r), o = Ir[s];
    if (!o)
      return a.call(this);
    var i;
    this.isConst ? i = o.constPointerType : i = o.pointerType;
    var l = xr(r, this.registeredClass, i.registeredClass);
    return l === null ? a.call(this) : this.isSmartPointer ? rr(i.registeredClass.instancePrototype, { ptrType: i, ptr: l, smartPtrType: this, smartPtr: e }) : rr(i.registeredClass.instancePrototype, { ptrType: i, ptr: l });
  }
  var Le = () => {
    Object.assign(er.prototype, { getPointee(e) {
      return this.rawGetPointee && (e = this.rawGetPointee(e)), e;
    }, destructor(e) {
      this.rawDestructor?.(e);
    }, argPackAdvance: E, readValueFromPointer: U, fromWireType: Be });
  };
  function er(e, r, t, n, a, s, o, i, l, u, v) {
    this.name = e, this.registeredClass = r, this.isReference = t, this.isConst = n, this.isSmartPointer = a, this.pointeeType = s, this.sharingPolicy = o, this.rawGetPointee = i, this.rawConstructor = l, this.rawShare = u, this.rawDestructor = v, !a && r.baseClass === void 0 ? n ? (this.toWireType = ke, this.destructorFunction = null) : (this.toWireType = je, this.destructorFunction = null) : this.toWireType = Ue;
  }
  var Nr = (e, r, t) => {
    y.hasOwnProperty(e) || J("Replacing nonexistent public symbol"), y[e].overloadTable !== void 0 && t !== void 0 ? y[e].overloadTable[t] = r : (y[e] = r, y[e].argCount = t);
  }, Gr = [], zr, xe = (e) => {
    var r = Gr[e];
    return r || (Gr[e] = r = zr.get(e)), r;
  }, m = (e, r, t = !1) => {
    e = _(e);
    function n() {
      var s = xe(r);
      return s;
    }
    var a = n();
    return typeof a != "function" && c(`unknown function pointer with signature ${e}: ${r}`), a;
  };
  class Ne extends Error {
  }
  var qr = (e) => {
    var r = xt(e), t = _(r);
    return D(r), t;
  }, tr = (e, r) => {
    var t = [], n = {};
    function a(s) {
      if (!n[s] && !V[s]) {
        if (Q[s]) {
          Q[s].forEach(a);
          return;
        }
        t.push(s), n[s] = !0;
      }
    }
    throw r.forEach(a), new Ne(`${e}: ` + t.map(qr).join([", "]));
  }, Ge = (e, r, t, n, a, s, o, i, l, u, v, f, d) => {
    v = _(v), s = m(a, s), i &&= m(o, i), u &&= m(l, u), d = m(f, d);
    var p = Ve(v);
    Lr(p, function() {
      tr(`Cannot construct ${v} due to unbound types`, [n]);
    }), R([e, r, t], n ? [n] : [], (g) => {
      g = g[0];
      var w, b;
      n ? (w = g.registeredClass, b = w.instancePrototype) : b = Z.prototype;
      var h = fr(v, function(...mr) {
        if (Object.getPrototypeOf(this) !== A)
          throw new L(`Use 'new' to construct ${v}`);
        if (T.constructor_body === void 0)
          throw new L(`${v} has no accessible constructor`);
        var ne = T.constructor_body[mr.length];
        if (ne === void 0)
          throw new L(`Tried to invoke ctor of ${v} with invalid number of parameters (${mr.length}) - expected (${Object.keys(T.constructor_body).toString()}) parameters instead!`);
        return ne.apply(this, mr);
      }), A = Object.create(b, { constructor: { value: h } });
      h.prototype = A;
      var T = new Oe(v, h, A, d, w, s, i, u);
      T.baseClass && (T.baseClass.__derivedClasses ??= [], T.baseClass.__derivedClasses.push(T));
      var H = new er(v, T, !0, !1, !1), S = new er(v + "*", T, !1, !1, !1), ar = new er(v + " const*", T, !1, !0, !1);
      return Ir[e] = { pointerType: S, constPointerType: ar }, Nr(p, h), [H, S, ar];
    });
  }, pr = (e, r) => {
    for (var t = [], n = 0; n < e; n++)
      t.push(P[r + n * 4 >> 2]);
    return t;
  };
  function ze(e) {
    for (var r = 1; r < e.length; ++r)
      if (e[r] !== null && e[r].destructorFunction === void 0)
        return !0;
    return !1;
  }
  function gr(e, r, t, n, a, s) {
    var o = r.length;
    o < 2 && c("argTypes array size mismatch! Must at least get return value and 'this' types!");
    var i = r[1] !== null && t !== null, l = ze(r), u = r[0].name !== "void", v = o - 2, f = new Array(v), d = [], p = [], g = function(...w) {
      p.length = 0;
      var b;
      d.length = i ? 2 : 1, d[0] = a, i && (b = r[1].toWireType(p, this), d[1] = b);
      for (var h = 0; h < v; ++h)
        f[h] = r[h + 2].toWireType(p, w[h]), d.push(f[h]);
      var A = n(...d);
      function T(H) {
        if (l)
          K(p);
        else
          for (var S = i ? 1 : 2; S < r.length; S++) {
            var ar = S === 1 ? b : f[S - 2];
            r[S].destructorFunction !== null && r[S].destructorFunction(ar);
          }
        if (u)
          return r[0].fromWireType(H);
      }
      return T(A);
    };
    return fr(e, g);
  }
  var qe = (e, r, t, n, a, s) => {
    var o = pr(r, t);
    a = m(n, a), R([], [e], (i) => {
      i = i[0];
      var l = `constructor ${i.name}`;
      if (i.registeredClass.constructor_body === void 0 && (i.registeredClass.constructor_body = []), i.registeredClass.constructor_body[r - 1] !== void 0)
        throw new L(`Cannot register multiple constructors with identical number of parameters (${r - 1}) for class '${i.name}'! Overload resolution is currently only performed using the parameter count, not actual type info!`);
      return i.registeredClass.constructor_body[r - 1] = () => {
        tr(`Cannot construct ${i.name} due to unbound types`, o);
      }, R([], o, (u) => (u.splice(1, 0, null), i.registeredClass.constructor_body[r - 1] = gr(l, u, null, a, s), [])), [];
    });
  }, Kr = (e) => {
    e = e.trim();
    let r = e.indexOf("(");
    return r === -1 ? e : e.slice(0, r);
  }, Ke = (e, r, t, n, a, s, o, i, l, u) => {
    var v = pr(t, n);
    r = _(r), r = Kr(r), s = m(a, s, l), R([], [e], (f) => {
      f = f[0];
      var d = `${f.name}.${r}`;
      r.startsWith("@@") && (r = Symbol[r.substring(2)]), i && f.registeredClass.pureVirtualFunctions.push(r);
      function p() {
        tr(`Cannot call ${d} due to unbound types`, v);
      }
      var g = f.registeredClass.instancePrototype, w = g[r];
      return w === void 0 || w.overloadTable === void 0 && w.className !== f.name && w.argCount === t - 2 ? (p.argCount = t - 2, p.className = f.name, g[r] = p) : (Br(g, r, d), g[r].overloadTable[t - 2] = p), R([], v, (b) => {
        var h = gr(d, b, f, s, o, l);
        return g[r].overloadTable === void 0 ? (h.argCount = t - 2, g[r] = h) : g[r].overloadTable[t - 2] = h, [];
      }), [];
    });
  }, Qr = [], O = [0, 1, , 1, null, 1, !0, 1, !1, 1], yr = (e) => {
    e > 9 && --O[e + 1] === 0 && (O[e] = void 0, Qr.push(e));
  }, $ = { toValue: (e) => (e || c(`Cannot use deleted val. handle = ${e}`), O[e]), toHandle: (e) => {
    switch (e) {
      case void 0:
        return 2;
      case null:
        return 4;
      case !0:
        return 6;
      case !1:
        return 8;
      default: {
        let r = Qr.pop() || O.length;
        return O[r] = e, O[r + 1] = 1, r;
      }
    }
  } }, Jr = { name: "emscripten::val", fromWireType: (e) => {
    var r = $.toValue(e);
    return yr(e), r;
  }, toWireType: (e, r) => $.toHandle(r), argPackAdvance: E, readValueFromPointer: U, destructorFunction: null }, Xr = (e) => F(e, Jr), Qe = (e, r) => {
    switch (r) {
      case 4:
        return function(t) {
          return this.fromWireType(Fr[t >> 2]);
        };
      case 8:
        return function(t) {
          return this.fromWireType(Sr[t >> 3]);
        };
      default:
        throw new TypeError(`invalid float width (${r}): ${e}`);
    }
  }, Je = (e, r, t) => {
    r = _(r), F(e, { name: r, fromWireType: (n) => n, toWireType: (n, a) => a, argPackAdvance: E, readValueFromPointer: Qe(r, t), destructorFunction: null });
  }, Xe = (e, r, t, n, a, s, o, i) => {
    var l = pr(r, t);
    e = _(e), e = Kr(e), a = m(n, a, o), Lr(e, function() {
      tr(`Cannot call ${e} due to unbound types`, l);
    }, r - 1), R([], l, (u) => {
      var v = [u[0], null].concat(u.slice(1));
      return Nr(e, gr(e, v, null, a, s, o), r - 1), [];
    });
  }, Ye = (e, r, t, n, a) => {
    r = _(r);
    let s = n === 0, o = (l) => l;
    if (s) {
      var i = 32 - 8 * t;
      o = (l) => l << i >>> i, a = o(a);
    }
    F(e, { name: r, fromWireType: o, toWireType: (l, u) => u, argPackAdvance: E, readValueFromPointer: Ur(r, t, n !== 0), destructorFunction: null });
  }, Ze = (e, r, t) => {
    var n = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array], a = n[r];
    function s(o) {
      var i = P[o >> 2], l = P[o + 4 >> 2];
      return new a(lr.buffer, l, i);
    }
    t = _(t), F(e, { name: t, fromWireType: s, argPackAdvance: E, readValueFromPointer: s }, { ignoreDuplicateRegistrations: !0 });
  }, rt = Object.assign({ optional: !0 }, Jr), et = (e, r) => {
    F(e, rt);
  }, tt = (e, r, t, n) => {
    if (!(n > 0)) return 0;
    for (var a = t, s = t + n - 1, o = 0; o < e.length; ++o) {
      var i = e.charCodeAt(o);
      if (i >= 55296 && i <= 57343) {
        var l = e.charCodeAt(++o);
        i = 65536 + ((i & 1023) << 10) | l & 1023;
      }
      if (i <= 127) {
        if (t >= s) break;
        r[t++] = i;
      } else if (i <= 2047) {
        if (t + 1 >= s) break;
        r[t++] = 192 | i >> 6, r[t++] = 128 | i & 63;
      } else if (i <= 65535) {
        if (t + 2 >= s) break;
        r[t++] = 224 | i >> 12, r[t++] = 128 | i >> 6 & 63, r[t++] = 128 | i & 63;
      } else {
        if (t + 3 >= s) break;
        r[t++] = 240 | i >> 18, r[t++] = 128 | i >> 12 & 63, r[t++] = 128 | i >> 6 & 63, r[t++] = 128 | i & 63;
      }
    }
    return r[t] = 0, t - a;
  }, nt = (e, r, t) => tt(e, C, r, t), at = (e) => {
    for (var r = 0, t = 0; t < e.length; ++t) {
      var n = e.charCodeAt(t);
      n <= 127 ? r++ : n <= 2047 ? r += 2 : n >= 55296 && n <= 57343 ? (r += 4, ++t) : r += 3;
    }
    return r;
  }, Yr = typeof TextDecoder < "u" ? new TextDecoder() : void 0, it = (e, r = 0, t = NaN) => {
    for (var n = r + t, a = r; e[a] && !(a >= n); ) ++a;
    if (a - r > 16 && e.buffer && Yr)
      return Yr.decode(e.subarray(r, a));
    for (var s = ""; r < a; ) {
      var o = e[r++];
      if (!(o & 128)) {
        s += String.fromCharCode(o);
        continue;
      }
      var i = e[r++] & 63;
      if ((o & 224) == 192) {
        s += String.fromCharCode((o & 31) << 6 | i);
        continue;
      }
      var l = e[r++] & 63;
      if ((o & 240) == 224 ? o = (o & 15) << 12 | i << 6 | l : o = (o & 7) << 18 | i << 12 | l << 6 | e[r++] & 63, o < 65536)
        s += String.fromCharCode(o);
      else {
        var u = o - 65536;
        s += String.fromCharCode(55296 | u >> 10, 56320 | u & 1023);
      }
    }
    return s;
  }, st = (e, r) => e ? it(C, e, r) : "", ot = (e, r) => {
    r = _(r);
    var t = !0;
    F(e, { name: r, fromWireType(n) {
      var a = P[n >> 2], s = n + 4, o;
      if (t)
        for (var i = s, l = 0; l <= a; ++l) {
          var u = s + l;
          if (l == a || C[u] == 0) {
            var v = u - i, f = st(i, v);
            o === void 0 ? o = f : (o += "\0", o += f), i = u + 1;
          }
        }
      else {
        for (var d = new Array(a), l = 0; l < a; ++l)
          d[l] = String.fromCharCode(C[s + l]);
        o = d.join("");
      }
      return D(n), o;
    }, toWireType(n, a) {
      a instanceof ArrayBuffer && (a = new Uint8Array(a));
      var s, o = typeof a == "string";
      o || ArrayBuffer.isView(a) && a.BYTES_PER_ELEMENT == 1 || c("Cannot pass non-string to std::string"), t && o ? s = at(a) : s = a.length;
      var i = te(4 + s + 1), l = i + 4;
      if (P[i >> 2] = s, o)
        if (t)
          nt(a, l, s + 1);
        else
          for (var u = 0; u < s; ++u) {
            var v = a.charCodeAt(u);
            v > 255 && (D(i), c("String has UTF-16 code units that do not fit in 8 bits")), C[l + u] = v;
          }
      else
        C.set(a, l);
      return n !== null && n.push(D, i), i;
    }, argPackAdvance: E, readValueFromPointer: U, destructorFunction(n) {
      D(n);
    } });
  }, Zr = typeof TextDecoder < "u" ? new TextDecoder("utf-16le") : void 0, lt = (e, r) => {
    for (var t = e >> 1, n = t + r / 2, a = t; !(a >= n) && k[a]; ) ++a;
    if (a - t > 16 && Zr) return Zr.decode(k.subarray(t, a));
    for (var s = "", o = t; !(o >= n); ++o) {
      var i = k[o];
      if (i == 0) break;
      s += String.fromCharCode(i);
    }
    return s;
  }, ut = (e, r, t) => {
    if (t ??= 2147483647, t < 2) return 0;
    t -= 2;
    for (var n = r, a = t < e.length * 2 ? t / 2 : e.length, s = 0; s < a; ++s) {
      var o = e.charCodeAt(s);
      z[r >> 1] = o, r += 2;
    }
    return z[r >> 1] = 0, r - n;
  }, vt = (e) => e.length * 2, ft = (e, r) => {
    for (var t = 0, n = ""; !(t >= r / 4); ) {
      var a = M[e + t * 4 >> 2];
      if (a == 0) break;
      if (++t, a >= 65536) {
        var s = a - 65536;
        n += String.fromCharCode(55296 | s >> 10, 56320 | s & 1023);
      } else
        n += String.fromCharCode(a);
    }
    return n;
  }, ct = (e, r, t) => {
    if (t ??= 2147483647, t < 4) return 0;
    for (var n = r, a = n + t - 4, s = 0; s < e.length; ++s) {
      var o = e.charCodeAt(s);
      if (o >= 55296 && o <= 57343) {
        var i = e.charCodeAt(++s);
        o = 65536 + ((o & 1023) << 10) | i & 1023;
      }
      if (M[r >> 2] = o, r += 4, r + 4 > a) break;
    }
    return M[r >> 2] = 0, r - n;
  }, dt = (e) => {
    for (var r = 0, t = 0; t < e.length; ++t) {
      var n = e.charCodeAt(t);
      n >= 55296 && n <= 57343 && ++t, r += 4;
    }
    return r;
  }, pt = (e, r, t) => {
    t = _(t);
    var n, a, s, o;
    r === 2 ? (n = lt, a = ut, o = vt, s = (i) => k[i >> 1]) : r === 4 && (n = ft, a = ct, o = dt, s = (i) => P[i >> 2]), F(e, { name: t, fromWireType: (i) => {
      for (var l = P[i >> 2], u, v = i + 4, f = 0; f <= l; ++f) {
        var d = i + 4 + f * r;
        if (f == l || s(d) == 0) {
          var p = d - v, g = n(v, p);
          u === void 0 ? u = g : (u += "\0", u += g), v = d + r;
        }
      }
      return D(i), u;
    }, toWireType: (i, l) => {
      typeof l != "string" && c(`Cannot pass non-string to C++ string type ${t}`);
      var u = o(l), v = te(4 + u + r);
      return P[v >> 2] = u / r, a(l, v + 4, u + r), i !== null && i.push(D, v), v;
    }, argPackAdvance: E, readValueFromPointer: U, destructorFunction(i) {
      D(i);
    } });
  }, gt = (e, r) => {
    Xr(e);
  }, yt = (e, r, t, n, a, s) => {
    q[e] = { name: _(r), rawConstructor: m(t, n), rawDestructor: m(a, s), elements: [] };
  }, $t = (e, r, t, n, a, s, o, i, l) => {
    q[e].elements.push({ getterReturnType: r, getter: m(t, n), getterContext: a, setterArgumentType: s, setter: m(o, i), setterContext: l });
  }, ht = (e, r, t, n, a, s) => {
    X[e] = { name: _(r), rawConstructor: m(t, n), rawDestructor: m(a, s), fields: [] };
  }, _t = (e, r, t, n, a, s, o, i, l, u) => {
    X[e].fields.push({ fieldName: _(r), getterReturnType: t, getter: m(n, a), getterContext: s, setterArgumentType: o, setter: m(i, l), setterContext: u });
  }, mt = (e, r) => {
    r = _(r), F(e, { isVoid: !0, name: r, argPackAdvance: 0, fromWireType: () => {
    }, toWireType: (t, n) => {
    } });
  }, $r = (e, r) => {
    var t = V[e];
    return t === void 0 && c(`${r} has unknown type ${qr(e)}`), t;
  }, re = (e, r, t) => {
    var n = [], a = e.toWireType(n, t);
    return n.length && (P[r >> 2] = $.toHandle(n)), a;
  }, bt = (e, r, t) => (e = $.toValue(e), r = $r(r, "emval::as"), re(r, t, e)), nr = [], wt = (e, r, t, n) => (e = nr[e], r = $.toValue(r), e(null, r, t, n)), Tt = {}, hr = (e) => {
    var r = Tt[e];
    return r === void 0 ? _(e) : r;
  }, Pt = (e, r, t, n, a) => (e = nr[e], r = $.toValue(r), t = hr(t), e(r, r[t], n, a)), ee = () => {
    if (typeof globalThis == "object")
      return globalThis;
    function e(r) {
      r.$$$embind_global$$$ = r;
      var t = typeof $$$embind_global$$$ == "object" && r.$$$embind_global$$$ == r;
      return t || delete r.$$$embind_global$$$, t;
    }
    if (typeof $$$embind_global$$$ == "object" || (typeof global == "object" && e(global) ? $$$embind_global$$$ = global : typeof self == "object" && e(self) && ($$$embind_global$$$ = self), typeof $$$embind_global$$$ == "object"))
      return $$$embind_global$$$;
    throw Error("unable to get global object.");
  }, Ct = (e) => e === 0 ? $.toHandle(ee()) : (e = hr(e), $.toHandle(ee()[e])), At = (e) => {
    var r = nr.length;
    return nr.push(e), r;
  }, Ft = (e, r) => {
    for (var t = new Array(e), n = 0; n < e; ++n)
      t[n] = $r(P[r + n * 4 >> 2], `parameter ${n}`);
    return t;
  }, Et = Reflect.construct, Wt = (e, r, t) => {
    var n = Ft(e, r), a = n.shift();
    e--;
    var s = new Array(e), o = (l, u, v, f) => {
      for (var d = 0, p = 0; p < e; ++p)
        s[p] = n[p].readValueFromPointer(f + d), d += n[p].argPackAdvance;
      var g = t === 1 ? Et(u, s) : u.apply(l, s);
      return re(a, v, g);
    }, i = `methodCaller<(${n.map((l) => l.name).join(", ")}) => ${a.name}>`;
    return At(fr(i, o));
  }, St = (e, r) => (e = $.toValue(e), r = $.toValue(r), $.toHandle(e[r])), Rt = (e) => {
    e > 9 && (O[e + 1] += 1);
  }, Dt = () => $.toHandle([]), Vt = (e) => $.toHandle(hr(e)), Ot = (e) => {
    var r = $.toValue(e);
    K(r), yr(e);
  }, kt = (e, r, t) => {
    e = $.toValue(e), r = $.toValue(r), t = $.toValue(t), e[r] = t;
  }, Ut = (e, r) => {
    e = $r(e, "_emval_take_value");
    var t = e.readValueFromPointer(r);
    return $.toHandle(t);
  }, jt = (e) => {
    throw e = $.toValue(e), e;
  }, Ht = () => 2147483648, Mt = (e, r) => Math.ceil(e / r) * r, It = (e) => {
    var r = G.buffer, t = (e - r.byteLength + 65535) / 65536 | 0;
    try {
      return G.grow(t), Dr(), 1;
    } catch {
    }
  }, Bt = (e) => {
    var r = C.length;
    e >>>= 0;
    var t = Ht();
    if (e > t)
      return !1;
    for (var n = 1; n <= 4; n *= 2) {
      var a = r * (1 + 0.2 / n);
      a = Math.min(a, e + 100663296);
      var s = Math.min(t, Mt(Math.max(e, a), 65536)), o = It(s);
      if (o)
        return !0;
    }
    return !1;
  };
  Te(), Se(), Le();
  var Lt = { y: _e, E: be, c: we, u: Ce, C: Ae, s: Ge, r: qe, f: Ke, A: Xr, t: Je, m: Xe, i: Ye, b: Ze, k: et, B: ot, q: pt, g: gt, F: yt, n: $t, d: ht, a: _t, D: mt, h: bt, v: wt, l: Pt, x: yr, J: Ct, j: Wt, o: St, p: Rt, G: Dt, w: Vt, K: Ot, I: kt, e: Ut, H: jt, z: Bt }, W = await he(), Xt = W.M, te = W.O, D = W.P, xt = W.Q, Nt = W.R;
  function _r() {
    if (I > 0) {
      B = _r;
      return;
    }
    if (I > 0) {
      B = _r;
      return;
    }
    function e() {
      y.calledRun = !0, !Ar && (ue(), wr(y), void 0);
    }
    e();
  }
  function Yt() {
  }
  return _r(), br = ie, br;
}), en = Gt;
export {
  en as default
};
