// Translates mouse, wheel and touch events into piano roll gestures.
import { batch } from '@preact/signals-core';
import type { Gesture, Point, PointerPress } from './gestures.js';
import type { RollModel } from './roll-model.js';

/** A press that moves less than this distance is a click. */
const CLICK_TOLERANCE_PIXELS = { mouse: 4, touch: 9 };

/** A pinch zooms an axis only if the touches are at least this far apart on it. */
const MIN_PINCH_PIXELS = 50;

/** The wheel delta that zooms by a factor of e. */
const WHEEL_ZOOM_PIXELS = 250;

export interface PointerOptions {
  /** Returns the gesture for `press`, without side effects. */
  createGesture: (press: PointerPress) => Gesture;
  /** Called when a gesture starts, ends or is cancelled. */
  onReset?: () => void;
  onDoubleClick?: (press: PointerPress) => void;
  /** Whether the vertical wheel scrolls the roll. Otherwise it scrolls the page. */
  capturesWheel?: boolean;
}

export class PointerHandler {
  readonly #roll: RollModel;
  readonly #options: PointerOptions;
  readonly #points = new Map<number, Point>();
  #active?: { press: PointerPress; gesture: Gesture; hasMoved: boolean };

  constructor(roll: RollModel, options: PointerOptions) {
    [this.#roll, this.#options] = [roll, options];
  }

  /** Handles the events of `canvas` until `signal` aborts. */
  listen(canvas: HTMLCanvasElement, signal: AbortSignal): void {
    canvas.addEventListener('pointerdown', this.#onPointerDown, { signal });
    canvas.addEventListener('pointermove', this.#onPointerMove, { signal });
    canvas.addEventListener('pointerup', this.#onPointerUp, { signal });
    canvas.addEventListener('pointercancel', this.#onPointerCancel, { signal });
    canvas.addEventListener('dblclick', this.#onDoubleClick, { signal });
    canvas.addEventListener('wheel', this.#onWheel, { signal, passive: false });
  }

  readonly #onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const press = this.#toPress(event);
    (event.target as Element).setPointerCapture(event.pointerId);
    this.#points.set(event.pointerId, press);
    this.#reset();
    // A second touch starts a pinch, and cancels the first touch's gesture.
    this.#active =
      this.#points.size === 1
        ? { press, gesture: this.#options.createGesture(press), hasMoved: false }
        : undefined;
  };

  readonly #onPointerMove = (event: PointerEvent): void => {
    const [to, from, active] = [
      this.#toPress(event),
      this.#points.get(event.pointerId),
      this.#active,
    ];
    if (!from) {
      (event.target as HTMLElement).style.cursor = this.#options.createGesture(to).cursor ?? '';
      return;
    }
    this.#points.set(event.pointerId, to);
    const other = [...this.#points.values()].find((point) => point !== to);
    if (other) this.#pinch(other, from, to);
    if (!active) return;
    active.hasMoved ||=
      Math.hypot(to.x - active.press.x, to.y - active.press.y) > CLICK_TOLERANCE_PIXELS[to.device];
    this.#roll.isDragging = active.hasMoved;
    if (active.hasMoved) active.gesture.drag?.(to);
  };

  readonly #onPointerUp = (event: PointerEvent): void => {
    const { gesture, hasMoved } = this.#active ?? {};
    batch(() => {
      (hasMoved ? gesture?.drop : gesture?.click)?.();
      this.#onPointerCancel(event);
    });
  };

  readonly #onPointerCancel = ({ pointerId }: PointerEvent): void => {
    this.#points.delete(pointerId);
    this.#reset();
  };

  readonly #onDoubleClick = (event: MouseEvent): void => {
    this.#options.onDoubleClick?.(this.#toPress(event));
  };

  readonly #onWheel = (event: WheelEvent): void => {
    const { viewport } = this.#roll;
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    const isVertical = Math.abs(event.deltaY) > Math.abs(event.deltaX);
    if (isVertical && !hasModifier && !this.#options.capturesWheel && !viewport.isZoomedInPitch)
      return;
    event.preventDefault();
    const [{ deltaX, deltaY, offsetX, offsetY }, layout] = [event, viewport.layout.value];
    const factor = Math.exp(-deltaY / WHEEL_ZOOM_PIXELS);
    if (event.ctrlKey || event.metaKey) viewport.zoomTime(factor, layout.xToSeconds(offsetX));
    else if (event.altKey) viewport.zoomPitch(factor, layout.yToPitch(offsetY));
    else if (viewport.isZoomedInPitch && !event.shiftKey) viewport.scrollBy(deltaX, deltaY);
    else viewport.scrollBy(deltaX + deltaY, 0);
  };

  #reset(): void {
    this.#active = this.#roll.loopPreview.value = undefined;
    this.#roll.isDragging = false;
    this.#options.onReset?.();
  }

  #toPress(event: MouseEvent): PointerPress {
    const { left, top } = (event.target as Element).getBoundingClientRect();
    return {
      x: event.clientX - left,
      y: event.clientY - top,
      device: (event as Partial<PointerEvent>).pointerType === 'touch' ? 'touch' : 'mouse',
      extendsSelection: event.shiftKey || event.ctrlKey || event.metaKey,
    };
  }

  /**
   * Zooms so that the content under `stationary` and under the moving touch follows each of them.
   */
  #pinch(stationary: Point, from: Point, to: Point): void {
    const { viewport } = this.#roll;
    const layout = viewport.layout.value;
    const getZoomFactor = (axis: keyof Point): number | undefined => {
      const [before, after] = [
        Math.abs(from[axis] - stationary[axis]),
        Math.abs(to[axis] - stationary[axis]),
      ];
      return Math.min(before, after) < MIN_PINCH_PIXELS ? undefined : after / before;
    };
    const [timeFactor, pitchFactor] = [getZoomFactor('x'), getZoomFactor('y')];
    batch(() => {
      if (timeFactor) viewport.zoomTime(timeFactor, layout.xToSeconds(stationary.x));
      if (pitchFactor && layout.rowHeight > 0)
        viewport.zoomPitch(pitchFactor, layout.yToPitch(stationary.y));
    });
  }
}
