// js/live/messages.ts
var c = "eigennote-capture";

// js/live/worklet.ts
var p = 0.5;
function l(a) {
  let e = a * Float32Array.BYTES_PER_ELEMENT, t = new ArrayBuffer(2 * e), r = [0, 1].map(
    (n) => new Float32Array(t, n * e, a)
  );
  return { startFrame: 0, buffer: t, channels: r };
}
var o = class extends AudioWorkletProcessor {
  #t;
  #s = [];
  /** Counted here, because Chromium's `currentFrame` can repeat while a page changes its graph. */
  #a = 0;
  /** The quanta that the worker has not returned yet. */
  #e = 0;
  #r = !1;
  #n = !1;
  constructor() {
    super(), this.port.onmessage = ({ data: e }) => {
      this.#n = !e, e && (this.#t = e, e.onmessage = ({ data: t }) => {
        this.#s.push(t), this.#e--;
      });
    };
  }
  process([e = []], [t = []]) {
    let r = t[0]?.length ?? 0, n = Math.max(this.#a, currentFrame);
    if (this.#a = n + r, this.#r = this.#r ? this.#e > 0 : this.#e * r > p * sampleRate, this.#t && !this.#r && !this.#n) {
      let s = this.#s.pop() ?? l(r);
      s.startFrame = n, s.channels.forEach((i, m) => {
        let u = e[m] ?? e[0];
        u ? i.set(u) : i.fill(0);
      }), this.#t.postMessage(s, [s.buffer]), this.#e++;
    }
    return !this.#n;
  }
};
registerProcessor(c, o);
