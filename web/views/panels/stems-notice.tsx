import type { VNode } from 'preact';
import type { Editor } from '../../editor/editor.js';
import { separateStems } from '../../session/analysis.js';
import { Button } from '../controls/buttons.js';

function getNoticeText({ document, session, transport }: Editor): string {
  if (session.isAnalysedElsewhere.value) return 'Another tab is working on the players.';
  if (document.stems.value) return 'The stems are out of date: the notes have changed.';
  return transport.isRecordingMuted.value
    ? 'Only the notes play while a player is silenced. Separate the recording to hear the others in it.'
    : 'Separate the recording to mute, solo or download its players. Until then the faders change only the notes.';
}

/** Offers to separate the recording if its stems are missing or outdated. */
export function StemsNotice({ editor }: { editor: Editor }): VNode | null {
  const { document, session, transport } = editor;
  const hasStems = !!document.stems.value;
  if (hasStems && !document.areStemsOutdated.value) return null;
  return (
    <div class={hasStems || transport.isRecordingMuted.value ? 'banner row' : 'aside row'}>
      <p class="grow">{getNoticeText(editor)}</p>
      <Button isDisabled={!!document.pendingTask.value} onClick={() => separateStems(session)}>
        {hasStems ? 'Update stems' : 'Separate'}
      </Button>
    </div>
  );
}
