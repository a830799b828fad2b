import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Comparison, Span } from 'eigennote';
import {
  listPerformedStatuses,
  toPerformanceTime,
  toReferenceTime,
  type NoteStatus,
} from '../comparison.js';
import { createContent } from '../content.js';
import { ManualPlayhead, MIN_LOOP_SECONDS, type Playhead } from '../playback/playhead.js';
import type { NoteColouring } from '../types.js';
import { connectedPlayers } from './player-state.js';
import { ResultSource } from './result-source.js';

/** What a roll or a score shows: its own result, or else its player's. */
export class ViewState {
  /** The document or shadow root in which `playerId` is looked up. */
  readonly rootNode = signal<Node | undefined>(undefined);
  readonly playerId = signal<string | undefined>(undefined);
  readonly given = new ResultSource();
  readonly comparison = signal<Comparison | undefined>(undefined);
  readonly colouring = signal<NoteColouring | undefined>(undefined);

  readonly player = computed(() => {
    const [id, rootNode] = [this.playerId.value, this.rootNode.value];
    const players = [...connectedPlayers.value];
    return players.find(([player]) => player.id === id && player.getRootNode() === rootNode)?.[1];
  });

  /** The player, if its notes are the ones that are shown. */
  readonly #notesPlayer = computed(() =>
    this.given.isGiven.value ? undefined : this.player.value,
  );

  readonly result = computed(
    () => this.#notesPlayer.value?.result.value ?? this.given.result.value,
  );

  readonly content = createContent({
    result: this.result,
    recordingSeconds: computed(() => this.#notesPlayer.value?.content.duration.value ?? 0),
    gains: computed(() => this.#notesPlayer.value?.content.gains.value),
  });

  /** The comparison, if the notes that are shown are its reference and not its performance. */
  readonly referenceComparison = computed(() => {
    const comparison = this.comparison.value;
    const isReference =
      !this.#notesPlayer.value?.hasAudio.value &&
      comparison?.matches.length === this.result.value?.notes.length;
    return isReference ? comparison : undefined;
  });

  /** Present if the view shows the reference while its player plays the performance. */
  readonly #alignment = computed(() => {
    const alignment = this.referenceComparison.value?.alignment;
    return this.player.value && !this.#notesPlayer.value && alignment?.length
      ? alignment
      : undefined;
  });

  readonly #statuses = computed((): (NoteStatus | undefined)[] => {
    const [comparison, notes] = [this.comparison.value, this.result.value?.notes ?? []];
    if (!comparison) return [];
    return this.referenceComparison.value
      ? comparison.matches.map(({ status }) => status)
      : listPerformedStatuses(comparison, notes);
  });

  /** Returns the colour of each note that has one, by its index in `result`. */
  listColours(statusColours: Record<NoteStatus, string>): (string | undefined)[] {
    const [colouring, statuses] = [this.colouring.value, this.#statuses.value];
    return (this.result.value?.notes ?? []).map((note, index) => {
      const status = statuses[index];
      const colour = typeof colouring === 'function' ? colouring(note, index) : colouring?.[index];
      return colour ?? (status && statusColours[status]);
    });
  }

  /** Returns a playhead in the view's time. It controls the player, if there is one. */
  createPlayhead(onSeek: () => void): Playhead {
    const standalone = new ManualPlayhead(this.content);
    const target: ReadonlySignal<Playhead> = computed(
      () => this.player.value?.transport ?? standalone,
    );
    const createMapping =
      (map: typeof toReferenceTime) =>
      (seconds: number): number =>
        this.#alignment.value ? map(this.#alignment.value, seconds) : seconds;
    const [toView, toTarget] = [createMapping(toReferenceTime), createMapping(toPerformanceTime)];
    const mapSpan = (span: Span | undefined, map: typeof toView): Span | undefined =>
      span && { start: map(span.start), end: map(span.end) };
    return {
      position: computed(() => toView(target.value.position.value)),
      isPlaying: computed(() => target.value.isPlaying.value),
      jumpCount: computed(() => target.value.jumpCount.value),
      loop: {
        get value() {
          return mapSpan(target.value.loop.value, toView);
        },
        set value(loop) {
          const mapped = mapSpan(loop, toTarget);
          // A passage that the performance skips has no length there.
          target.value.loop.value =
            mapped && mapped.end - mapped.start >= MIN_LOOP_SECONDS ? mapped : undefined;
        },
      },
      seek(seconds, isInView) {
        target.value.seek(toTarget(seconds), isInView);
        onSeek();
      },
    };
  }
}
