// An AudioWorklet module that makes `currentFrame` repeat its value once every 50 render quanta.
const { get } = Object.getOwnPropertyDescriptor(globalThis, 'currentFrame');

Object.defineProperty(globalThis, 'currentFrame', {
  get() {
    const frame = get.call(globalThis);
    return (frame / 128) % 50 === 49 ? frame - 128 : frame;
  },
});
