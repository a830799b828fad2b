import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { formatAccidentals, formatCount } from '../../../js/elements/format.js';
import {
  changeFromBar,
  MAX_TEMPO_BPM,
  MIN_TEMPO_BPM,
  setSwing,
  startBarAt,
} from '../../document/grid.js';
import { scaleTempo } from '../../document/grid-constraints.js';
import type { GridState } from '../../document/project.js';
import { PLAYBACK_ACTIONS } from '../../editor/actions.js';
import type { Editor } from '../../editor/editor.js';
import { tapState } from '../../editor/tap-tempo.js';
import { findChords, setTempo } from '../../session/rhythm.js';
import { ActionButton, Button } from '../controls/buttons.js';
import { Checkbox, Select } from '../controls/fields.js';

const METRES = ['2/4', '3/4', '4/4', '5/4', '2/2', '3/8', '6/8', '7/8', '9/8', '12/8'];

/** In circle-of-fifths order, from six flats to six sharps. */
const KEYS = [
  ...'Gb Db Ab Eb Bb F C G D A E B F#'.split(' ').map((tonic) => `${tonic} major`),
  ...'Eb Bb F C G D A E B F# C# G# D#'.split(' ').map((tonic) => `${tonic} minor`),
];

function listOptions(defaults: string[], value: string): [string, string][] {
  return [...new Set([...defaults, value])].map((option) => [option, formatAccidentals(option)]);
}

function TempoSection({ editor, grid, gridConstraints }: GridState & { editor: Editor }): VNode {
  const scaleBy = (label: string, factor: number): void => {
    const first = editor.document.timeline.value?.bars.find(({ number }) => number === 1);
    editor.editGrid(label, (current) => scaleTempo(current, factor, first?.start ?? 0));
  };
  const onTempoChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.reportValidity()) void setTempo(editor.document, currentTarget.valueAsNumber);
  };
  const taps = tapState.value;
  return (
    <section>
      <h3>Tempo</h3>
      <div class="row">
        <label class="tempo grow">
          <input
            type="number"
            required
            min={MIN_TEMPO_BPM}
            max={MAX_TEMPO_BPM}
            step="any"
            value={Math.round(grid.tempo)}
            onChange={onTempoChange}
          />{' '}
          BPM
        </label>
        <div class="segments">
          <Button
            isDisabled={grid.tempo / 2 < MIN_TEMPO_BPM}
            onClick={scaleBy.bind(null, 'Halve the tempo', 0.5)}
          >
            Half
          </Button>
          <Button
            isDisabled={2 * grid.tempo > MAX_TEMPO_BPM}
            onClick={scaleBy.bind(null, 'Double the tempo', 2)}
          >
            Double
          </Button>
        </div>
      </div>
      <ActionButton
        editor={editor}
        action={PLAYBACK_ACTIONS.tap}
        label={PLAYBACK_ACTIONS.tap.label}
      >
        {taps
          ? taps.tempo
            ? `${Math.round(taps.tempo)} BPM`
            : formatCount(taps.count, 'tap')
          : PLAYBACK_ACTIONS.tap.label}
      </ActionButton>
      <p class="hint">
        Tap four times or more. If the music is playing, begin on the first beat of a bar.
      </p>
      <Checkbox
        label="Steady tempo"
        value={!!gridConstraints.steady}
        onChange={(isSteady) => {
          void setTempo(editor.document, gridConstraints.tempo ?? Math.round(grid.tempo), {
            isSteady,
          });
        }}
      />
      <Checkbox
        label="Swing"
        value={grid.swing}
        onChange={(swing) => {
          editor.editGrid('Change the swing', (current) => setSwing(current, swing));
        }}
      />
    </section>
  );
}

export function BarsPanel({ editor }: { editor: Editor }): VNode | null {
  const { document, transport } = editor;
  const state = document.gridState.value;
  // A pickup bar is edited together with bar 1.
  const bar = useComputed(() => {
    const timeline = document.timeline.value;
    const atCursor = timeline?.findBar(transport.position.value);
    return (
      timeline?.bars.find(({ number }) => number === Math.max(1, atCursor?.number ?? 1)) ?? atCursor
    );
  }).value;
  if (!state || !bar) return null;
  const { timeSignature: metre, key } = bar;
  return (
    <>
      <TempoSection editor={editor} {...state} />
      <section>
        <h3>From bar {bar.number} on</h3>
        <Select
          label="Metre"
          value={metre}
          options={listOptions(METRES, metre)}
          onChange={(value) => {
            editor.editGrid('Set the metre', (current) =>
              changeFromBar(current, bar, { metre: value }),
            );
          }}
        />
        <Select
          label="Key"
          value={key}
          options={listOptions(KEYS, key)}
          onChange={(value) => {
            editor.editGrid('Set the key', (current) =>
              changeFromBar(current, bar, { key: value }),
            );
          }}
        />
      </section>
      <section>
        <h3>Bar lines</h3>
        <p class="hint">
          Drag a bar’s number in the ruler to move its line. Dragging bar 1 slides them all.
        </p>
        <Button
          onClick={() => {
            editor.editGrid('Move the bar lines', (current) =>
              startBarAt(current, transport.position.value),
            );
          }}
        >
          Start a bar at the cursor
        </Button>
      </section>
      <section>
        <h3>Chords</h3>
        <Button onClick={() => findChords(document)}>Find them again from my notes</Button>
      </section>
    </>
  );
}
