import { preloadEngraver, type ChordChartOptions } from 'eigennote';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Editor } from '../editor/editor.js';
import { formatChordChart } from '../session/exports.js';
import { createLazyComponent } from './lazy.js';
import { Checkbox, Select } from './controls/fields.js';
import { Menu } from './controls/menu.js';
import { printPage } from './print.js';
import { PrintButton, TransposeSelect } from './score/page-tools.js';

const MAX_CAPO_FRET = 9;

const CAPO_CHOICES: [ChordChartOptions['capo'], string][] = [
  [undefined, 'No capo'],
  ['auto', 'Easiest capo'],
  ...Array.from({ length: MAX_CAPO_FRET }, (_, index): [number, string] => [
    index + 1,
    `Capo ${index + 1}`,
  ]),
];

export function ChordChartTools({ editor }: { editor: Editor }): VNode {
  const options = editor.chartOptions.value;
  const updateOptions = (change: typeof options): void => {
    editor.chartOptions.value = { ...options, ...change };
  };
  return (
    <>
      <Select
        label="Capo"
        isLabelHidden
        value={options.capo}
        options={CAPO_CHOICES}
        onChange={(capo) => {
          updateOptions({ capo });
        }}
      />
      <Menu label="Options" icon="options">
        <TransposeSelect
          value={options.transpose}
          onChange={(transpose) => {
            updateOptions({ transpose });
          }}
        />
        <Checkbox
          label="Simple chords"
          value={options.simplify ?? false}
          onChange={(simplify) => {
            updateOptions({ simplify });
          }}
        />
      </Menu>
      <PrintButton editor={editor} />
    </>
  );
}

function ChordChartPage({ editor }: { editor: Editor }): VNode {
  const { session, chartOptions, isPrintRequested } = editor;
  const lines = formatChordChart(session, { ...chartOptions.value, format: 'text' })
    .trimEnd()
    .split('\n');
  // The title is the first line. It can wrap, and so does not count as a column.
  const [title, ...body] = lines;
  const columnCount = body.reduce((max, { length }) => Math.max(max, length), 0);
  useEffect(() => {
    if (isPrintRequested.value) printPage(isPrintRequested);
  }, [isPrintRequested.value]);
  return (
    <div class="score" role="region" aria-label="Chord chart" tabIndex={0}>
      <article class="chart" style={{ '--column-count': columnCount }}>
        <h3>{title}</h3>
        {body
          .join('\n')
          .split('\n\n')
          .map((paragraph, index) => (
            <pre key={index}>{paragraph}</pre>
          ))}
      </article>
    </div>
  );
}

export const ChordChart = createLazyComponent('The chord chart', async () => {
  await preloadEngraver();
  return ChordChartPage;
});
