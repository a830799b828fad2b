import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A wider matrix is subsampled, since a canvas has a maximum width. */
const MAX_COLUMN_COUNT = 2048;

/** Colours at even steps from 0 to the maximum, in the manner of the `magma` map. */
const DEFAULT_RAMP = ['#0b0d14', '#3b1a6e', '#93307e', '#e35a62', '#fca56e', '#fcf6c0'];

interface HeatmapProps {
  /** Indexed by `column * stride + row`. Row 0 is drawn at the bottom. */
  values: Float32Array;
  stride: number;
  columnCount: number;
  firstRow?: number;
  rowCount?: number;
  /** The value that gets the last colour. The scale below it is a square root. */
  maxValue: number;
  /** A colour as `#rrggbb`, for a ramp from black through it to white. */
  colour?: string;
  /** Whether to scale without interpolation. */
  isPixelated?: boolean;
}

/** Returns 256 opaque colours between `stops`, as RGBA bytes. */
function interpolateRamp(stops: string[]): Uint8ClampedArray {
  const getChannel = (stop: number, channel: number): number =>
    parseInt(`${stops[stop] ?? '#000000'}ff`.slice(1 + 2 * channel, 3 + 2 * channel), 16);
  return Uint8ClampedArray.from({ length: 4 * 256 }, (_, index) => {
    const position = ((index >> 2) / 255) * (stops.length - 1);
    const [stop, channel] = [Math.floor(position), index % 4];
    const fraction = position - stop;
    return (1 - fraction) * getChannel(stop, channel) + fraction * getChannel(stop + 1, channel);
  });
}

/** Returns the value that all but `fraction` of `values` are below, so that a few peaks may clip. */
export function findDisplayMax(values: Float32Array, fraction = 0.002): number {
  const step = 1 + 2 * Math.floor(values.length / 200_000);
  const sample = values.filter((_, index) => index % step === 0).sort();
  return sample[Math.floor((1 - fraction) * sample.length)] || 1;
}

export function Heatmap(props: HeatmapProps): VNode {
  const { values, stride, columnCount, firstRow = 0, rowCount = stride, maxValue, colour } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = Math.max(1, Math.min(columnCount, MAX_COLUMN_COUNT));
  useLayoutEffect(() => {
    const stops = colour ? ['#0b0d14', colour, '#ffffff'] : DEFAULT_RAMP;
    const ramp = new Uint32Array(interpolateRamp(stops).buffer);
    const image = new ImageData(width, rowCount);
    const pixels = new Uint32Array(image.data.buffer);
    for (let x = 0; x < width; x++) {
      const offset = Math.floor((x * columnCount) / width) * stride + firstRow;
      for (let row = 0; row < rowCount; row++) {
        const level = Math.sqrt(Math.max(0, Math.min(1, (values[offset + row] ?? 0) / maxValue)));
        pixels[(rowCount - 1 - row) * width + x] = ramp[Math.round(255 * level)] ?? 0;
      }
    }
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [values, stride, columnCount, width, firstRow, rowCount, maxValue, colour]);
  const style = { imageRendering: props.isPixelated ? 'pixelated' : 'auto' };
  return <canvas ref={canvas} style={style} width={width} height={rowCount} />;
}
