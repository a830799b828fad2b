import { effect } from '@preact/signals-core';
import type { Palette, RollScene } from './paint.js';
import { paintRoll } from './paint-roll.js';
import { PointerHandler, type PointerOptions } from './pointers.js';
import type { RollModel } from './roll-model.js';

interface RollOptions extends PointerOptions {
  /** The roll is repainted when a signal that either function reads changes. */
  createScene: () => RollScene;
  getPalette: () => Palette;
  onResize?: () => void;
}

/**
 * Calls `paint` now, and on the next frame after any signal that it read changes. Returns a
 * disposer.
 */
function paintReactively(paint: () => void): () => void {
  let frame = 0;
  let disposeEffect: (() => void) | undefined;
  const paintAndTrack = (): void => {
    let isPainted = false;
    disposeEffect?.();
    disposeEffect = effect(() => {
      if (isPainted) frame = requestAnimationFrame(paintAndTrack);
      else paint();
      isPainted = true;
    });
  };
  paintAndTrack();
  return () => {
    cancelAnimationFrame(frame);
    disposeEffect?.();
  };
}

/** Paints `roll` on `canvas` and handles its pointer events. Returns a disposer. */
export function mountRoll(
  canvas: HTMLCanvasElement,
  roll: RollModel,
  options: RollOptions,
): () => void {
  const context = canvas.getContext('2d', { alpha: false });
  const paint = (): void => {
    if (context) paintRoll(context, options.createScene(), options.getPalette());
  };
  const observer = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = canvas;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    roll.viewport.size.value = { width, height };
    options.onResize?.();
    // Resizing clears the canvas.
    paint();
  });
  observer.observe(canvas);
  const controller = new AbortController();
  new PointerHandler(roll, options).listen(canvas, controller.signal);
  const stopPainting = paintReactively(paint);
  return () => {
    observer.disconnect();
    controller.abort();
    stopPainting();
  };
}
