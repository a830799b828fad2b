import { signal } from '@preact/signals';
import { listInstruments } from 'eigennote';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatCount } from '../../../js/elements/format.js';
import { capitalise } from '../../../js/elements/source-names.js';
import type { Ensemble } from '../../document/project.js';
import { transcribeProject } from '../../session/analysis.js';
import { runReportingErrors } from '../../session/messages.js';
import type { Session } from '../../session/session.js';
import { Button } from '../controls/buttons.js';
import { Select } from '../controls/fields.js';

const MAX_SOURCE_COUNT = 8;

/** These select the source that has the role, whatever its instrument is. */
const ROLES = ['melody', 'bass', 'drums'];

/** The values of `Ensemble.sources`. It is undefined when instruments are named. */
const SOURCE_COUNT_OPTIONS: (readonly [Ensemble['sources'], string])[] = [
  [undefined, 'These instruments'],
  ['auto', 'Find out for me'],
  ...Array.from(
    { length: MAX_SOURCE_COUNT },
    (_, index) => [index + 1, formatCount(index + 1, 'player')] as const,
  ),
];

const knownInstruments = signal<string[]>([]);

async function loadInstruments(): Promise<void> {
  if (knownInstruments.value.length === 0)
    knownInstruments.value = (await runReportingErrors('The instruments', listInstruments)) ?? [];
}

export function EnsembleForm({ session }: { session: Session }): VNode {
  const { document } = session;
  const ensemble = useMemo(() => document.bindSetting('ensemble'), [document]);
  const { sources, instruments = [] } = ensemble.value;
  const isByName = sources === undefined;
  // The empty last field adds an instrument.
  const fields = isByName ? [...instruments, ''].slice(0, MAX_SOURCE_COUNT) : [];
  const names = [...new Set([...ROLES, ...knownInstruments.value, ...instruments])];
  return (
    <details onToggle={() => void loadInstruments()}>
      <summary>Say who plays</summary>
      <div class="stack">
        <Select
          label="Who plays"
          isLabelHidden
          value={sources}
          options={SOURCE_COUNT_OPTIONS}
          onChange={(selected) => (ensemble.value = { instruments, sources: selected })}
        />
        {fields.map((name, index) => (
          <Select
            key={index}
            label={`Instrument ${index + 1}`}
            isLabelHidden
            value={name}
            options={[
              ['', name ? 'Nobody' : 'Add an instrument…'],
              ...names.map((option) => [option, capitalise(option)] as const),
            ]}
            onChange={(selected) =>
              (ensemble.value = {
                instruments: instruments.toSpliced(index, 1, selected).filter(Boolean),
              })
            }
          />
        ))}
        <p class="hint">
          Name only those you want: the others go to the rest. Every player keeps their corrections,
          name and mix, and one who is left out has them again on returning.
        </p>
        <Button
          isDisabled={(isByName && instruments.length === 0) || !!document.pendingTask.value}
          onClick={() => transcribeProject(session, isByName ? { instruments } : { sources })}
        >
          Find players
        </Button>
      </div>
    </details>
  );
}
