import type { VNode } from 'preact';
import { getDrum } from '../../../js/elements/drums.js';
import { formatCount, formatPitch } from '../../../js/elements/format.js';
import { getReleaseTime } from '../../../js/elements/notes.js';
import { assignNotes, isDrum, setVelocity } from '../../document/note-commands.js';
import { DEFAULT_SENSITIVITY } from '../../document/project.js';
import { EDIT_ACTIONS, SELECTION_ACTIONS } from '../../editor/actions.js';
import type { Editor } from '../../editor/editor.js';
import { learnDictionary } from '../../session/dictionaries.js';
import { formatPercent } from '../../session/format.js';
import { isTaskRunning } from '../../session/tasks.js';
import { ActionButton, Button } from '../controls/buttons.js';
import { Select, Slider } from '../controls/fields.js';

const DEFAULT_VELOCITY = 80;

export function formatSelection({ selected, selectedPress, document }: Editor): string {
  const [[first], press] = [selected.value, selectedPress.value];
  const formatSpan = (start: number, end: number): string =>
    `${start.toFixed(2)}–${end.toFixed(2)} s`;
  if (press) return `Pedal, ${formatSpan(press.start, press.end)}`;
  if (!first) return '';
  if (selected.value.length > 1) return `${formatCount(selected.value.length, 'note')} selected`;
  const name = isDrum(document.project, first)
    ? getDrum(first.pitch).name
    : formatPitch(first.pitch);
  return `${name}, ${formatSpan(first.start, getReleaseTime(first))}`;
}

function SelectionFields({ editor }: { editor: Editor }): VNode {
  const { document, selected } = editor;
  const [notes, sources] = [selected.value, document.sources.value];
  const [first] = notes;
  if (!first)
    return (
      <p class="hint">
        Pick a note in the roll, or drag a box around several. A double click adds one.
      </p>
    );
  const velocity = Math.round(notes.reduce((sum, note) => sum + note.velocity, 0) / notes.length);
  const commonSource = notes.every(({ source }) => source === first.source) ? first.source : -1;
  const eligibleSources = sources
    .map(({ name }, source) => [source, name] as const)
    .filter(([source]) => isDrum(document.project, { source }) === isDrum(document.project, first));
  return (
    <>
      <Slider
        label="Velocity"
        value={velocity}
        defaultValue={DEFAULT_VELOCITY}
        range={[1, 127, 1]}
        format={String}
        onChange={(newVelocity) => {
          editor.edit(
            'Change the velocity',
            setVelocity(document.project, notes, newVelocity),
            'velocity',
          );
        }}
      />
      {eligibleSources.length > 1 && (
        <Select
          label="Player"
          value={commonSource}
          options={commonSource < 0 ? [[-1, 'Several'], ...eligibleSources] : eligibleSources}
          onChange={(source) => {
            editor.edit('Give to another player', assignNotes(document.project, notes, source));
          }}
        />
      )}
    </>
  );
}

function DetectionSettings({ editor: { document, session } }: { editor: Editor }): VNode {
  return (
    <>
      <section>
        <h3>What counts as a note</h3>
        <Slider
          label="Sensitivity"
          value={document.sensitivity.value ?? DEFAULT_SENSITIVITY}
          defaultValue={DEFAULT_SENSITIVITY}
          range={[0, 1, 0.02]}
          format={formatPercent}
          onChange={(sensitivity) => {
            document.run('Change the sensitivity', { sensitivity }, 'sensitivity');
          }}
        />
        <Slider
          label="Shortest note"
          value={document.shortestNote.value ?? 0}
          defaultValue={0}
          range={[0, 0.5, 0.01]}
          format={(seconds) => (seconds > 0 ? `${Math.round(1000 * seconds)} ms` : 'Any')}
          onChange={(shortestNote) => {
            document.run('Change the shortest note', { shortestNote }, 'shortest');
          }}
        />
      </section>
      <details>
        <summary>Advanced</summary>
        <div class="stack">
          <p class="hint">
            A dictionary learnt from this recording and your corrections is used for all that you
            transcribe next. It changes very little, and can be switched off in the{' '}
            <a href="#library">library</a>.
          </p>
          <Button
            isDisabled={isTaskRunning(session.id, 'Learning from')}
            onClick={() => learnDictionary(session)}
          >
            Learn a dictionary
          </Button>
        </div>
      </details>
    </>
  );
}

export function NotesPanel({ editor }: { editor: Editor }): VNode {
  const { transcription, sources } = editor.document;
  const hasPiano = sources.value.some(({ family }) => family === 'piano');
  const { copy, cut, paste, split, join, pedal } = EDIT_ACTIONS;
  const steps = [
    [SELECTION_ACTIONS.octaveDown, '−12'],
    [SELECTION_ACTIONS.down, '−1'],
    [SELECTION_ACTIONS.up, '+1'],
    [SELECTION_ACTIONS.octaveUp, '+12'],
  ] as const;
  return (
    <>
      <section>
        <div class="row">
          <h3 class="grow">{formatSelection(editor) || 'Nothing selected'}</h3>
          <ActionButton editor={editor} action={SELECTION_ACTIONS.all} class="quiet small" />
        </div>
        <SelectionFields editor={editor} />
        <div class="segments wide" role="group" aria-label="Transpose">
          {steps.map(([action, text]) => (
            <ActionButton
              key={text}
              editor={editor}
              action={action}
              label={`${text}: ${action.label}`}
            >
              {text}
            </ActionButton>
          ))}
        </div>
        <div class="thirds">
          {[copy, cut, paste, split, join, ...(hasPiano ? [pedal] : [])].map((action) => (
            <ActionButton key={action.label} editor={editor} action={action} />
          ))}
        </div>
      </section>
      {transcription.value?.result.analysis && <DetectionSettings editor={editor} />}
    </>
  );
}
