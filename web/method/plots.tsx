import type { Note, PitchGrid, Span } from 'eigennote';
import type { ComponentChildren, VNode } from 'preact';
import type { Editor } from '../editor/editor.js';
import { listTimeTicks, type PitchRange, type Tick } from './axes.js';
import { Heatmap } from './heatmap.js';

type Transport = Editor['transport'];

interface PlotProps {
  /** The poster's symbol for what is drawn. */
  symbol?: string;
  caption: string;
  /** The text alternative. */
  description: string;
  xTicks: Tick[];
  yTicks: Tick[];
  onClick?: (position: number) => void;
  children: ComponentChildren;
}

function formatPosition(fraction: number): string {
  return `${100 * fraction}%`;
}

export function Plot(props: PlotProps): VNode {
  const { symbol, caption, description, xTicks, yTicks, onClick, children } = props;
  return (
    <figure>
      <figcaption>
        {symbol && <b>{symbol}</b>} <span class="hint">{caption}</span>
      </figcaption>
      <div
        class={onClick ? 'method-plot method-seekable' : 'method-plot'}
        role="img"
        aria-label={description}
        onClick={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          onClick?.(Math.max(0, (clientX - left) / width));
        }}
      >
        {children}
        {xTicks.map(({ position, label }) => (
          <span key={position} class="method-x" style={{ left: formatPosition(position) }}>
            {label}
          </span>
        ))}
        {yTicks.map(({ position, label }) => (
          <span key={position} class="method-y" style={{ bottom: formatPosition(position) }}>
            {label}
          </span>
        ))}
      </div>
    </figure>
  );
}

function Cursor({ transport, span }: { transport: Transport; span: Span }): VNode | null {
  const position = (transport.position.value - span.start) / (span.end - span.start);
  if (position <= 0 || position > 1) return null;
  return <i class="method-cursor" style={{ left: formatPosition(position) }} />;
}

/** A plot over `span`, which shows the cursor and seeks on a click. */
export function TimePlot({
  transport,
  span,
  children,
  ...props
}: Omit<PlotProps, 'xTicks' | 'onClick'> & { transport: Transport; span: Span }): VNode {
  const seek = (position: number): void => {
    transport.seek(span.start + position * (span.end - span.start));
  };
  return (
    <Plot {...props} xTicks={listTimeTicks(span)} onClick={seek}>
      {children}
      <Cursor transport={transport} span={span} />
    </Plot>
  );
}

/** Returns the number of frames of `grid` that lie within its audio. */
export function countFrames({ duration, framesPerSecond }: PitchGrid): number {
  return Math.ceil(duration * framesPerSecond);
}

interface PitchHeatmapProps {
  grid: PitchGrid;
  values: Float32Array;
  range: PitchRange;
  maxValue: number;
  colour?: string;
}

export function PitchHeatmap({ grid, range, ...props }: PitchHeatmapProps): VNode {
  return (
    <Heatmap
      {...props}
      isPixelated
      stride={grid.pitchCount}
      columnCount={countFrames(grid)}
      firstRow={range.lowest - grid.lowestPitch}
      rowCount={range.count}
    />
  );
}

interface NoteLayerProps {
  class: string;
  notes: Note[];
  duration: number;
  range: PitchRange;
}

export function NoteLayer({ notes, duration, range, ...props }: NoteLayerProps): VNode {
  const path = notes.map(
    ({ start, end, pitch }) =>
      `M${start},${range.lowest + range.count - pitch}H${end}v-1H${start}z`,
  );
  return (
    <svg {...props} viewBox={`0 0 ${duration} ${range.count}`} preserveAspectRatio="none">
      <path d={path.join('')} />
    </svg>
  );
}

function formatDivergence(value: number): string {
  return value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 2 });
}

/** Draws `divergences` from the first update on, since the initial value has an arbitrary scale. */
export function DivergencePlot(props: { symbol: string; divergences: number[] }): VNode {
  const values = props.divergences.slice(1);
  const maxValue = 1.05 * Math.max(...values) || 1;
  const getX = (index: number): number => index / Math.max(1, values.length - 1);
  const points = values.map((value, index) => `${getX(index)},${1 - value / maxValue}`).join(' ');
  const step = values.length > 12 ? 10 : 1;
  const xTicks = values.flatMap((_, index) =>
    index === 0 || (index + 1) % step === 0
      ? { position: getX(index), label: String(index + 1) }
      : [],
  );
  const yTicks = [0, 0.45, 0.9].map((position) => ({
    position,
    label: formatDivergence(position * maxValue),
  }));
  const [first, last] = [values[0] ?? 0, values.at(-1) ?? 0].map(formatDivergence);
  return (
    <Plot
      symbol={props.symbol}
      caption="KL divergence after each update"
      description={`The divergence goes from ${first} to ${last} in ${values.length} updates`}
      {...{ xTicks, yTicks }}
    >
      <svg class="method-line" viewBox="0 0 1 1" preserveAspectRatio="none">
        <polygon points={`0,1 ${points} 1,1`} />
        <polyline points={points} />
      </svg>
    </Plot>
  );
}
