// The second poster: each player as a mixture of eigeninstruments, fitted by PET.
import { readEigeninstruments, type EigeninstrumentContents, type Source } from 'eigennote';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { getSourceColour } from '../../js/elements/roll/paint.js';
import type { Editor } from '../editor/editor.js';
import { formatPercent } from '../session/format.js';
import { choosePitchRange, listPitchTicks, type PitchRange } from './axes.js';
import { listPitchedNotes, type Excerpt } from './excerpt.js';
import { findDisplayMax } from './heatmap.js';
import { DivergencePlot, PitchHeatmap, Plot, TimePlot } from './plots.js';
import { useAsync } from './use-async.js';
import { useVariantRuns, VariantTable } from './variant-table.js';
import {
  BLIND_PET_VARIANTS,
  INFORMED_PET_VARIANTS,
  runPetVariant,
  type PetRun,
} from './variants.js';

/** The most sources that `transcribe()` takes. */
const MAX_PLAYER_COUNT = 8;

type Player = Pick<Source, 'name' | 'instrument'> & { colour: string };

interface SectionProps {
  editor: Editor;
  excerpt: Excerpt;
}

function WeightsPlot({ name, weights }: { name: string; weights: Float32Array }): VNode {
  const maxWeight = Math.max(...weights);
  const getHeight = (weight: number): number => (0.92 * weight) / maxWeight;
  const bars = [...weights].map((weight, k) => `M${k + 0.12},1v${-getHeight(weight)}h.76V1z`);
  return (
    <Plot
      symbol="P(k|s)"
      caption="Weight on each eigeninstrument"
      description={`P(k|s) of ${name}: eigeninstrument ${weights.indexOf(maxWeight) + 1} is the strongest, at ${formatPercent(maxWeight)}`}
      xTicks={[...weights.keys()]
        .filter((k) => k === 0 || (k + 1) % 5 === 0)
        .map((k) => ({ position: (k + 0.5) / weights.length, label: String(k + 1) }))}
      yTicks={[0, maxWeight / 2, maxWeight].map((weight) => ({
        position: getHeight(weight),
        label: formatPercent(weight),
      }))}
    >
      <svg class="method-bars" viewBox={`0 0 ${weights.length} 1`} preserveAspectRatio="none">
        <path d={bars.join('')} />
      </svg>
    </Plot>
  );
}

interface PlayerPlotsProps {
  editor: Editor;
  run: PetRun;
  index: number;
  player: Player;
  range: PitchRange;
}

function PlayerPlots({ editor, run, index, player, range }: PlayerPlotsProps): VNode {
  const { joint, excerpt } = run;
  const values = joint.sources[index] as Float32Array;
  const weights = joint.weights?.[index];
  const maxValue = useMemo(() => findDisplayMax(values), [values]);
  const totalMagnitude = joint.magnitudes.reduce((sum, magnitude) => sum + magnitude);
  const fraction = (joint.magnitudes[index] ?? 0) / totalMagnitude;
  return (
    <div class="method-player" style={{ '--colour': player.colour }}>
      <h4>
        {player.name} <span class="hint">{formatPercent(fraction)} of the spectrogram</span>
      </h4>
      <div class="method-grid">
        {weights ? (
          <WeightsPlot name={player.name} weights={weights} />
        ) : (
          <p class="hint">
            NMF fits each spectrum freely, so it has no weights on eigeninstruments.
          </p>
        )}
        <TimePlot
          transport={editor.transport}
          span={excerpt}
          yTicks={listPitchTicks(range)}
          symbol="P(p,t|s)"
          caption="Probability of each pitch and time"
          description={`P(p,t|s) of ${player.name}`}
        >
          <PitchHeatmap grid={joint} colour={player.colour} {...{ values, range, maxValue }} />
        </TimePlot>
      </div>
    </div>
  );
}

function PetVariants({
  editor,
  excerpt,
  players,
  basis,
}: SectionProps & { players: Player[]; basis: EigeninstrumentContents }): VNode {
  const instruments = players.flatMap(
    ({ instrument }) => basis.instruments.find(({ name }) => name === instrument)?.name ?? [],
  );
  const areKnown = instruments.length === players.length;
  const ensemble = areKnown ? { instruments } : { sources: players.length };
  const state = useVariantRuns(
    [...(areKnown ? INFORMED_PET_VARIANTS : []), ...BLIND_PET_VARIANTS],
    (options, signal) =>
      runPetVariant(excerpt, { ...options, ...ensemble, signal }, basis.bands.length),
    [excerpt, JSON.stringify(ensemble)],
  );
  const run = state.value;
  const range = choosePitchRange(listPitchedNotes(editor, run?.excerpt ?? excerpt));
  // From a random start, PET's sources are in no particular order.
  const isInformed = INFORMED_PET_VARIANTS.some(({ options }) => options.method === run?.method);
  return (
    <div class="stack" aria-busy={state.isPending}>
      <div class="method-grid">
        <VariantTable label="PET variants" sizeLabel="Model size" state={state} />
        {run && <DivergencePlot symbol="D[V‖V̂]" divergences={run.joint.divergences} />}
      </div>
      {run &&
        players
          .slice(0, run.joint.sources.length)
          .map((player, index) => (
            <PlayerPlots
              key={index}
              {...{ editor, run, index, range }}
              player={isInformed ? player : { ...player, name: `Source ${index + 1}` }}
            />
          ))}
    </div>
  );
}

export function PlayersSection({ editor, excerpt }: SectionProps): VNode {
  const players = editor.document.sources.value
    .flatMap(({ name, instrument, role }, index) =>
      role === 'drums' ? [] : { name, instrument, colour: getSourceColour(index) },
    )
    .slice(0, MAX_PLAYER_COUNT);
  const isEnsemble = players.length > 1;
  const basis = useAsync(
    async () => (isEnsemble ? readEigeninstruments() : undefined),
    [isEnsemble],
  );
  return (
    <section aria-label="Players from eigeninstruments">
      <div class="stack method-intro">
        <h3>Players from eigeninstruments</h3>
        <p>
          {isEnsemble
            ? 'Probabilistic Eigeninstrument Transcription (PET) fits each player s as a mixture of eigeninstruments k, together with the pitches p that it plays at each time t.'
            : 'This needs two or more pitched players. If the recording has them, name them in the Players panel.'}
        </p>
        {basis.error && (
          <p class="method-error" role="status">
            {basis.error}
          </p>
        )}
      </div>
      {isEnsemble && basis.value && (
        <PetVariants {...{ editor, excerpt, players }} basis={basis.value} />
      )}
    </section>
  );
}
