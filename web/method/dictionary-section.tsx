// The first poster: X ≈ DW, with D replaced by each of its randomized decompositions.
import { evaluateNotes, sweepThreshold, type DecomposeOptions, type Note } from 'eigennote';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Editor } from '../editor/editor.js';
import { dictionaries } from '../session/dictionaries.js';
import { formatCount } from '../../js/elements/format.js';
import { Select, Slider } from '../views/controls/fields.js';
import { choosePitchRange, listFrequencyTicks, listOctaveTicks, listPitchTicks } from './axes.js';
import { listPitchedNotes, type Excerpt } from './excerpt.js';
import { findDisplayMax, Heatmap } from './heatmap.js';
import { countFrames, DivergencePlot, NoteLayer, PitchHeatmap, Plot, TimePlot } from './plots.js';
import { useAsync } from './use-async.js';
import { useVariantRuns, VariantTable } from './variant-table.js';
import { DICTIONARY_VARIANTS, runDictionaryVariant, type DictionaryRun } from './variants.js';

const DEFAULT_THRESHOLD = 0.25;

const SOLVERS: [DecomposeOptions, string][] = [
  [{ start: 'random', iterations: 30 }, 'Random start, 30 updates'],
  [{ start: 'projection', iterations: 7 }, 'From DᵀX, 7 updates'],
];

interface PlotsProps {
  editor: Editor;
  run: DictionaryRun;
}

function formatAgreement(notes: Note[], reference: Note[]): string {
  const { f } = evaluateNotes(notes, reference).frames;
  return `${formatCount(notes.length, 'note')}, frame F ${f.toFixed(2)}`;
}

function DecompositionPlots({ editor, run }: PlotsProps): VNode {
  const [threshold, setThreshold] = useState(DEFAULT_THRESHOLD);
  const { excerpt, decomposition, dictionary } = run;
  const { bands, spectra, reconstruction, values, duration } = decomposition;
  const reference = listPitchedNotes(editor, excerpt);
  const range = choosePitchRange(reference);
  const sweep = useAsync(() => sweepThreshold(decomposition, [threshold]), [run, threshold]);
  const notes = sweep.value?.[0] ?? [];
  const [maxMagnitude, maxAtom, maxActivation] = useMemo(
    () => [spectra, dictionary.atoms, values].map((matrix) => findDisplayMax(matrix)),
    [run],
  ) as [number, number, number];

  const timeProps = { transport: editor.transport, span: excerpt };
  const frequencyProps = { ...timeProps, yTicks: listFrequencyTicks(bands) };
  const pitchProps = { ...timeProps, yTicks: listPitchTicks(range) };
  const spectrumProps = {
    stride: bands.length,
    columnCount: countFrames(decomposition),
    maxValue: maxMagnitude,
  };
  const agreement = sweep.value ? formatAgreement(notes, reference) : (sweep.error ?? '');
  return (
    <div class="method-grid">
      <TimePlot
        {...frequencyProps}
        symbol="X"
        caption="The spectrogram, in Hz"
        description="X, the spectrogram"
      >
        <Heatmap {...spectrumProps} values={spectra} />
      </TimePlot>
      <TimePlot
        {...frequencyProps}
        symbol="DW"
        caption="Its reconstruction from the atoms"
        description="DW, the reconstruction"
      >
        <Heatmap {...spectrumProps} values={reconstruction} />
      </TimePlot>
      <Plot
        symbol="D"
        caption={`${formatCount(dictionary.pitches.length, 'atom')}, by pitch`}
        description={`D, ${formatCount(dictionary.pitches.length, 'atom')} in ${bands.length} bands`}
        xTicks={listOctaveTicks(dictionary.pitches)}
        yTicks={frequencyProps.yTicks}
      >
        <Heatmap
          values={dictionary.atoms}
          stride={bands.length}
          columnCount={dictionary.pitches.length}
          maxValue={maxAtom}
        />
      </Plot>
      <DivergencePlot symbol="D[X‖DW]" divergences={decomposition.divergences} />
      <TimePlot
        {...pitchProps}
        symbol="W"
        caption="The atoms' weights, summed by pitch"
        description="W, the activation of each pitch"
      >
        <PitchHeatmap grid={decomposition} values={values} range={range} maxValue={maxActivation} />
      </TimePlot>
      <div class="stack">
        <TimePlot
          {...pitchProps}
          symbol={`W > ${threshold.toFixed(2)}`}
          caption={agreement}
          description={`The notes: ${agreement}`}
        >
          <NoteLayer class="method-notes" {...{ notes, duration, range }} />
          <NoteLayer class="method-reference" {...{ notes: reference, duration, range }} />
        </TimePlot>
        <Slider
          label="Threshold"
          value={threshold}
          defaultValue={DEFAULT_THRESHOLD}
          range={[0.01, 1, 0.01]}
          format={(value) => value.toFixed(2)}
          onChange={setThreshold}
        />
        <p class="hint">The outlines are the piano roll's notes, against which F is measured.</p>
      </div>
    </div>
  );
}

export function DictionarySection({
  editor,
  excerpt,
}: {
  editor: Editor;
  excerpt: Excerpt;
}): VNode {
  const [solver, setSolver] = useState(SOLVERS[0]?.[0] ?? {});
  const { all, selectedId } = dictionaries.value;
  const dictionary = all.find(({ id }) => id === selectedId);
  const state = useVariantRuns(
    DICTIONARY_VARIANTS,
    (method, signal) => runDictionaryVariant(excerpt, method, { ...solver, dictionary, signal }),
    [excerpt, solver, dictionary?.id],
  );
  return (
    <section aria-label="Notes from a dictionary" aria-busy={state.isPending}>
      <div class="method-grid">
        <div class="stack method-intro">
          <h3>Notes from a dictionary</h3>
          <p>
            The spectrogram X is explained as a sum of single notes' spectra: X&nbsp;≈&nbsp;DW. Here
            D is {dictionary ? `“${dictionary.name}”` : 'the built-in skeleton'}, and each variant
            is a randomized decomposition of it.
          </p>
          <Select label="Solver" value={solver} options={SOLVERS} onChange={setSolver} />
        </div>
        <VariantTable label="Decompositions" sizeLabel="Values stored" state={state} />
      </div>
      {state.value && <DecompositionPlots editor={editor} run={state.value} />}
    </section>
  );
}
