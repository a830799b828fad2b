import { computed, effect, signal, untracked } from '@preact/signals';
import { compare, EigennoteError, type SheetOptions } from 'eigennote';
import { clamp } from '../../js/elements/numbers.js';
import type { Editor } from '../editor/editor.js';
import { clearErrors, reportFailure, showError } from '../session/messages.js';
import { createPreference } from '../storage/preferences.js';
import { ExcerptPlayer } from './excerpt-player.js';
import { createFreeFollower, createWaitingFollower, type Follower } from './followers.js';
import { captureMicrophone, captureMidi, type Performance } from './inputs.js';
import { readNotation } from './notation.js';
import { createPassage, listPartNotes, type BarRange, type Passage } from './passage.js';
import { createReview, type Review } from './review.js';

/** `opening` lasts until the input captures. */
export type Phase = 'idle' | 'opening' | 'playing' | 'comparing';

/** A take ends when the last chord has had its length, and then this long with no new note. */
const AUTO_STOP_SECONDS = 2;

/** `microphone` or `midi`. */
export const selectedInput = createPreference('practiceInput', 'microphone');

/** The state of the practice view for one project. */
export class Practice {
  readonly partIndex = signal(0);
  readonly requestedBars = signal<BarRange>([-Infinity, Infinity]);
  readonly isWaitEnabled = signal(false);
  readonly phase = signal<Phase>('idle');
  readonly follower = signal<Follower | undefined>(undefined);
  /** The microphone's peak amplitude. */
  readonly level = signal(0);
  /** The completed fraction of the comparison. */
  readonly progress = signal(0);

  /** Where playback has left the cursor, in seconds of the score. */
  readonly #playbackCursor = signal<number | undefined>(undefined);
  readonly player = new ExcerptPlayer(this.#playbackCursor);
  readonly #lastReview = signal<{ passage: Passage; review: Review } | undefined>(undefined);
  #stopTake?: () => void;
  #abortController?: AbortController;

  /** The project's options, except those that would hide notes or move them from their pitch. */
  readonly sheetOptions = computed((): SheetOptions => ({
    ...this.editor.sheetOptions.value,
    ...{ parts: undefined, leadSheet: undefined, transpose: undefined },
  }));

  readonly #notation = computed(() => {
    const score = this.editor.document.score.value;
    try {
      return score && readNotation(score, this.sheetOptions.value);
    } catch (error) {
      // The score's pane reports a score that cannot be engraved.
      if (error instanceof EigennoteError) return undefined;
      throw error;
    }
  });
  readonly parts = computed(() => this.#notation.value?.parts ?? []);
  readonly part = computed(() => this.parts.value[this.partIndex.value] ?? this.parts.value[0]);

  readonly #partNotes = computed(() => {
    const [score, notation] = [this.editor.document.score.value, this.#notation.value];
    return score && notation && this.part.value
      ? listPartNotes(score, notation, this.part.value)
      : [];
  });

  /** The numbers of the bars from the part's first note to its last. */
  readonly barNumbers = computed(() => {
    const numbers = this.#partNotes.value.map(({ written }) => written.barNumber);
    const [first = 0, last = -1] = [numbers.sort((a, b) => a - b)[0], numbers.at(-1)];
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });

  readonly bars = computed((): BarRange => {
    const [min = 0, max = 0] = [this.barNumbers.value[0], this.barNumbers.value.at(-1)];
    const [first, last] = this.requestedBars.value;
    return [clamp(first, min, max), clamp(last, min, max)];
  });

  /** Undefined if the part has no notes in the bars. */
  readonly passage = computed(() => {
    const score = this.editor.document.score.value;
    const passage = score && createPassage(score, this.#partNotes.value, this.bars.value);
    return passage?.chords.length ? passage : undefined;
  });

  /** The review of the last take, until the passage changes. */
  readonly review = computed(() => {
    const { passage, review } = this.#lastReview.value ?? {};
    return passage === this.passage.value ? review : undefined;
  });

  /** During a take: the chord to play next, or undefined after the last one. */
  readonly nextChord = computed(
    () => this.passage.value?.chords[this.follower.value?.chordIndex.value ?? -1],
  );

  /** In seconds of the score. */
  readonly cursor = computed(() => {
    const { chords = [] } = this.passage.value ?? {};
    if (this.follower.value) return (this.nextChord.value ?? chords.at(-1))?.start ?? 0;
    return this.#playbackCursor.value ?? chords[0]?.start ?? 0;
  });

  constructor(readonly editor: Editor) {}

  /** Call it while the view is shown. Returns a disposer, which abandons a take in progress. */
  activate(): () => void {
    this.editor.transport.pause();
    // An undo can change the passage while the other controls are disabled.
    return effect(() => {
      // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- The read subscribes.
      this.passage.value;
      return () => {
        untracked(() => {
          this.cancel();
          this.player.release();
          this.#playbackCursor.value = undefined;
        });
      };
    });
  }

  /** Sets the first bar, and moves the last one to the end if it would precede it. */
  selectFirstBar(first: number): void {
    const [, last] = this.requestedBars.value;
    this.requestedBars.value = [first, last < first ? Infinity : last];
  }

  /** Starts a take, ends it, or cancels its start or its comparison. */
  toggleTake(): void {
    if (this.phase.value === 'idle') void this.#runTake();
    else if (this.phase.value === 'playing') this.#stopTake?.();
    else this.cancel();
  }

  /** Abandons the take in progress, and stops playback. */
  cancel(): void {
    this.player.stop();
    this.#abortController?.abort();
    this.#stopTake?.();
  }

  async #runTake(): Promise<void> {
    const [passage, timeline] = [this.passage.value, this.editor.document.timeline.value];
    if (!passage || !timeline) return;
    const { signal } = (this.#abortController = new AbortController());
    const judgesTiming = !this.isWaitEnabled.value;
    clearErrors();
    this.player.stop();
    this.phase.value = 'opening';
    try {
      const performance = await this.#capturePerformance(passage);
      if (!performance || signal.aborted) return;
      [this.progress.value, this.phase.value] = [0, 'comparing'];
      const onProgress = (fraction: number): number => (this.progress.value = fraction);
      const comparison = await compare(performance, passage.reference, { onProgress, signal });
      const review = createReview({ passage, timeline, performance, comparison, judgesTiming });
      this.#lastReview.value = { passage, review };
    } catch (error) {
      const code = error instanceof EigennoteError ? error.code : undefined;
      // A take that is stopped at once has no audio.
      if (code === 'BAD_NOTES' || code === 'BAD_AUDIO' || code === 'UNSUPPORTED_FORMAT')
        showError(
          'These bars were not recognised in the take. Check the part, the bars and the input, and try again.',
        );
      else if (code !== 'CANCELLED') reportFailure('Practice', error);
    } finally {
      [this.phase.value, this.follower.value] = ['idle', undefined];
    }
  }

  async #capturePerformance(passage: Passage): Promise<Performance | undefined> {
    const isMidi = selectedInput.value === 'midi';
    const follower = this.isWaitEnabled.value
      ? createWaitingFollower(passage, isMidi)
      : createFreeFollower(passage);
    const stopped = new Promise<void>((resolve) => (this.#stopTake = resolve));
    const noteCount = signal(0);
    const stopWatching = effect(() => {
      const { start = 0, end = 0 } = passage.chords.at(-1) ?? {};
      // Reading `noteCount` restarts the timer at each note.
      if (noteCount.value === 0 || follower.chordIndex.value < passage.chords.length) return;
      const timer = setTimeout(() => this.#stopTake?.(), 1000 * (end - start + AUTO_STOP_SECONDS));
      return () => {
        clearTimeout(timer);
      };
    });
    return (isMidi ? captureMidi : captureMicrophone)(
      {
        onReady: () => {
          this.#lastReview.value = this.#playbackCursor.value = undefined;
          [this.follower.value, this.phase.value] = [follower, 'playing'];
        },
        onNoteOn(noteOn) {
          follower.pushNote(noteOn);
          noteCount.value++;
        },
        onPitch: follower.pushPitch,
        onLevel: (level) => (this.level.value = level),
      },
      stopped,
    ).finally(stopWatching);
  }
}

const practices = new WeakMap<Editor, Practice>();

/** Returns the state that the view's components share. It survives a visit to another view. */
export function getPractice(editor: Editor): Practice {
  const practice = practices.get(editor) ?? new Practice(editor);
  practices.set(editor, practice);
  return practice;
}
