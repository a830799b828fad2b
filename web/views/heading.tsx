// The project's name, summary, save state and undo buttons.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { formatAccidentals, formatClockTime, formatCount } from '../../js/elements/format.js';
import { EDIT_ACTIONS } from '../editor/actions.js';
import type { Editor } from '../editor/editor.js';
import { recording, type RecordingState } from '../recording/recorder.js';
import { ActionButton, Button } from './controls/buttons.js';
import { Renamable } from './controls/fields.js';
import { SaveErrorBanner, SaveIndicator } from './save-state.js';
import { ShortcutsButton } from './shortcuts.js';

const RECORDING_SUMMARIES: Record<RecordingState, string> = {
  listening: 'Listening. Play something.',
  'audio-only': 'Recording, without live notes',
  muted: 'No sound is coming in: the system has muted the microphone.',
  stopping: 'Stopping…',
};

function Summary({ editor: { document, notes, session } }: { editor: Editor }): VNode {
  const [grid, count] = [document.grid.value, formatCount(notes.value.length, 'note')];
  const formatSummary = (): string => {
    const state = recording.value?.state.value;
    if (state === 'listening' && notes.value.length > 0) return `Listening · ${count}`;
    if (state) return RECORDING_SUMMARIES[state];
    if (!grid && session.isAnalysedElsewhere.value) return 'Being transcribed in another tab';
    if (!grid && document.pendingTask.value) return `${count} so far`;
    if (!grid) {
      const length =
        document.duration.value > 0
          ? `${formatClockTime(document.duration.value)} of audio · `
          : '';
      return `${length}Not yet transcribed`;
    }
    if (notes.value.length === 0) return 'No notes';
    const metre = document.timeline.value?.bars.find(
      ({ beats }) => beats.length === grid.metre,
    )?.timeSignature;
    return [count, `${Math.round(grid.tempo)} BPM`, metre, formatAccidentals(grid.key)].join(' · ');
  };
  return (
    <p class="hint" role="status" aria-label="Summary" aria-busy={!grid}>
      {formatSummary()}
    </p>
  );
}

function Warnings({ warnings = [] }: { warnings?: string[] }): VNode | null {
  const dismissed = useSignal<string[] | undefined>(undefined);
  if (warnings.length === 0 || dismissed.value === warnings) return null;
  return (
    <div class="banner row">
      <p class="grow" role="alert">
        {warnings.join(' ')}
      </p>
      <Button
        class="quiet"
        icon="close"
        label="Dismiss"
        onClick={() => (dismissed.value = warnings)}
      />
    </div>
  );
}

export function Heading({ editor }: { editor: Editor }): VNode {
  const { document, session } = editor;
  const [name, transcription] = [document.name.value, document.transcription.value];
  return (
    <div class="heading">
      <div class="row">
        <div class="grow">
          <Renamable
            name={name}
            onRename={(newName) => {
              document.run('Rename', { name: newName });
            }}
          >
            <h2 class="title">{name}</h2>
          </Renamable>
          <Summary editor={editor} />
        </div>
        <SaveIndicator session={session} />
        {transcription && (
          <div class="cluster">
            <ActionButton
              editor={editor}
              action={EDIT_ACTIONS.undo}
              class="quiet"
              icon="undo"
              hint={`Undo: ${document.undoLabel.value ?? 'nothing yet'}`}
            />
            <ActionButton
              editor={editor}
              action={EDIT_ACTIONS.redo}
              class="quiet"
              icon="redo"
              hint={`Redo: ${document.redoLabel.value ?? 'nothing yet'}`}
            />
            <ShortcutsButton />
          </div>
        )}
      </div>
      <SaveErrorBanner session={session} />
      <Warnings warnings={transcription?.result.warnings} />
    </div>
  );
}
