import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Editor } from '../editor/editor.js';
import { formatClockTime } from '../../js/elements/format.js';
import { Button } from '../views/controls/buttons.js';
import { DictionarySection } from './dictionary-section.js';
import { EXCERPT_SECONDS, getExcerptStart, readExcerpt } from './excerpt.js';
import './method.css';
import { PlayersSection } from './players-section.js';
import { useAsync } from './use-async.js';

function ExcerptView({ editor, audio }: { editor: Editor; audio: Blob }): VNode {
  const { transport, document } = editor;
  const duration = document.duration.value;
  const start = useComputed(() =>
    getExcerptStart(transport.position.value, document.duration.value),
  ).value;
  const end = Math.min(duration, start + EXCERPT_SECONDS);
  const { value: excerpt, error } = useAsync(() => readExcerpt(audio, start), [audio, start]);
  const seekTo = (seconds: number) => (): void => {
    transport.seek(seconds);
  };
  return (
    <>
      <div class="row method-excerpt">
        <p class="grow" role="status" aria-label="Excerpt">
          <b>
            {formatClockTime(start)} to {formatClockTime(end)}
          </b>{' '}
          <span class={error ? 'method-error' : 'hint method-detail'}>
            {error ?? `The ${EXCERPT_SECONDS} seconds at the cursor`}
          </span>
        </p>
        <Button
          class="small"
          isDisabled={start === 0}
          onClick={seekTo(getExcerptStart(start - 1, duration))}
        >
          Earlier
        </Button>
        <Button class="small" isDisabled={end === duration} onClick={seekTo(end)}>
          Later
        </Button>
      </div>
      {excerpt && <DictionarySection editor={editor} excerpt={excerpt} />}
      {excerpt && <PlayersSection editor={editor} excerpt={excerpt} />}
    </>
  );
}

/** Shows the two posters' methods at work on the open recording. */
export function MethodView({ editor }: { editor: Editor }): VNode {
  const audio = editor.document.audio.value;
  return (
    <div class="method" role="region" aria-label="Method" tabIndex={0}>
      {audio ? (
        <ExcerptView editor={editor} audio={audio} />
      ) : (
        <p class="empty">This view analyses a recording, and this work has only notes.</p>
      )}
    </div>
  );
}
