import { effect, useComputed, type ReadonlySignal, type Signal } from '@preact/signals';
import { useLiveSignal } from '@preact/signals/utils';
import type { MusicXmlOptions, Transcription } from 'eigennote';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import toolkitUrl from 'verovio/esm?url';
import wasmUrl from 'verovio/wasm?url';
import { retainEngraver } from '../../../js/elements/score/engraver.js';
import { ScoreView } from '../../../js/elements/score/score-view.js';
import type { NoteColours } from '../../../js/elements/score/sheet.js';
import { reportFailure } from '../../session/messages.js';
import { isNarrow } from '../media.js';
import { printPage } from '../print.js';
import { paper, PAPERS } from './paper.js';

/**
 * Staff scales, where 1 is 7.2 mm. The phone's is larger, so that a full-width system is legible.
 */
const [PRINT_STAFF_SIZE, PHONE_STAFF_SIZE] = [0.92, 1.7];

const VEROVIO_URLS = {
  toolkit: new URL(toolkitUrl, location.href).href,
  wasm: new URL(wasmUrl, location.href).href,
};

// The engraver outlives each pane, so that switching views does not load Verovio again.
retainEngraver();

interface ScorePaneProps {
  /** A new identity of `score` or `options` starts a new engraving. */
  score: Transcription | undefined;
  options?: MusicXmlOptions;
  /** The cursor's time, in seconds. */
  position: ReadonlySignal<number>;
  colours?: NoteColours;
  /** Scrolls at every new system, so that a player can read the next one. */
  isReadingAhead?: boolean;
  onSeek?: (seconds: number) => void;
  /** Setting it engraves for paper and opens the print dialog. It is then reset. */
  isPrintRequested?: Signal<boolean>;
}

export function ScorePane(props: ScorePaneProps): VNode {
  const { position, isPrintRequested } = props;
  const [score, options] = [useLiveSignal(props.score), useLiveSignal(props.options)];
  const [colours, onSeek] = [useLiveSignal(props.colours), useLiveSignal(props.onSeek)];
  const isReadingAhead = useLiveSignal(props.isReadingAhead);
  const pane = useRef<HTMLDivElement>(null);
  const staffSize = useComputed(() =>
    isNarrow.value && !isPrintRequested?.value ? PHONE_STAFF_SIZE : PRINT_STAFF_SIZE,
  );
  const request = useComputed(
    () =>
      score.value && {
        verovio: VEROVIO_URLS,
        score: score.value,
        options: options.value ?? {},
        paper: PAPERS[paper.value],
        staffSize: staffSize.value,
      },
  );

  useLayoutEffect(() => {
    if (!pane.current) return undefined;
    const view = new ScoreView(pane.current, {
      request,
      position,
      colours,
      isReadingAhead,
      onSeek: (seconds) => onSeek.value?.(seconds),
      onError(error) {
        if (isPrintRequested) isPrintRequested.value = false;
        reportFailure('The score', error);
      },
    });
    const stopPrinting = effect(() => {
      if (!isPrintRequested?.value || !view.isCurrent.value) return;
      void view.decodePages().then(() => {
        printPage(isPrintRequested);
      });
    });
    return () => {
      stopPrinting();
      view.dispose();
    };
  }, [position, isPrintRequested]);

  return (
    <div ref={pane} class={`score ${paper.value}`} role="region" aria-label="Score" tabIndex={0} />
  );
}
