import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals-core';
import type { Note, Span } from 'eigennote';
import type { Content } from '../content.js';
import { listDrumLanes } from '../drums.js';
import { findFirstIndexFrom } from '../numbers.js';
import type { Playhead } from '../playback/playhead.js';
import type { Lanes } from './layout.js';
import { getSourceColour, type RollScene } from './paint.js';
import { Viewport, type PitchRange } from './viewport.js';

/** C3 to C6, used when there are no pitched notes. */
const DEFAULT_PITCH_RANGE: [number, number] = [48, 84];

/** The state of a piano roll: its viewport, and an index of the notes that it draws. */
export class RollModel<RollNote extends Note = Note> {
  readonly viewport: Viewport;
  /** The loop that is being dragged over the ruler. */
  readonly loopPreview = signal<Span | undefined>(undefined);
  isDragging = false;

  readonly #maxNoteSeconds = computed(() =>
    this.notes.value.reduce((maxSeconds, { start, end }) => Math.max(maxSeconds, end - start), 0),
  );

  /** `notes` must be sorted by start. They can differ from those of `content`. */
  constructor(
    readonly content: Content,
    readonly playhead: Playhead,
    readonly notes: ReadonlySignal<RollNote[]>,
    readonly cursor = playhead.position,
  ) {
    this.viewport = new Viewport({
      duration: computed(() => (content.transcriptionId.value ? content.duration.value : Infinity)),
      lanes: computed(() => this.#computeLanes()),
      range: computed(() => this.#computePitchRange()),
    });
  }

  /** Returns the notes that sound between `from` and `to`, in seconds. */
  findNotesBetween(from: number, to: number): RollNote[] {
    const notes = this.notes.value;
    return notes
      .slice(
        findFirstIndexFrom(notes, from - this.#maxNoteSeconds.value),
        findFirstIndexFrom(notes, to),
      )
      .filter(({ end }) => end >= from);
  }

  /** Zooms in by `factor` around the cursor, or around the centre if the cursor is out of view. */
  zoomAtCursor(factor: number): void {
    const [{ from, span }, cursor] = [this.viewport.view, this.cursor.value];
    this.viewport.zoomTime(factor, this.viewport.isTimeVisible(cursor) ? cursor : from + span / 2);
  }

  createScene(): RollScene<RollNote> {
    const { grid, timeline, pedal, gains } = this.content;
    const [layout, cursor] = [this.viewport.layout.value, this.cursor.value];
    return {
      layout,
      grid: grid.value,
      bars: timeline.value?.bars,
      pedal: pedal.value,
      gains: gains.value,
      cursor,
      loop: this.loopPreview.value ?? this.playhead.loop.value,
      notes: this.findNotesBetween(layout.view.from, layout.view.from + layout.view.span),
      soundingNotes: this.findNotesBetween(cursor, cursor + 1e-3).filter(
        ({ source }) => gains.value[source] !== 0,
      ),
      getColour: ({ source }) => getSourceColour(source),
    };
  }

  /**
   * Scrolls to the cursor after a jump, and during playback unless the user has scrolled it out of
   * view. Returns a disposer.
   */
  followCursor(): () => void {
    let previous = { position: 0, jumpCount: 0, isTranscribed: false };
    return effect(() => {
      const { position, jumpCount, isPlaying } = this.playhead;
      const current = {
        position: position.value,
        jumpCount: jumpCount.value,
        isTranscribed: !!this.content.transcriptionId.value,
      };
      untracked(() => {
        const isFollowed =
          isPlaying.value && !this.isDragging && this.viewport.isTimeVisible(previous.position);
        const isNewContent = current.isTranscribed !== previous.isTranscribed;
        if (isNewContent) this.viewport.scrollTo(0);
        if (isNewContent || isFollowed || current.jumpCount !== previous.jumpCount)
          this.viewport.reveal(current.position);
      });
      previous = current;
    });
  }

  #computeLanes(): Lanes {
    const { sources, grid } = this.content;
    const isDrums = sources.value.map(({ role }) => role === 'drums');
    const hits = isDrums.includes(true) && this.notes.value.filter(({ source }) => isDrums[source]);
    return {
      sources: sources.value,
      drums: hits ? listDrumLanes(hits.map(({ pitch }) => pitch)) : [],
      hasChords: !!grid.value?.chords.length,
      hasPedal: sources.value.some(({ family }) => family === 'piano'),
    };
  }

  #computePitchRange(): PitchRange {
    const transcriptionId = this.content.transcriptionId.value;
    let [minPitch, maxPitch] = transcriptionId ? [Infinity, -Infinity] : DEFAULT_PITCH_RANGE;
    const isDrums = this.content.sources.value.map(({ role }) => role === 'drums');
    for (const { pitch, source } of this.notes.value) {
      if (isDrums[source]) continue;
      minPitch = Math.min(minPitch, pitch);
      maxPitch = Math.max(maxPitch, pitch);
    }
    if (minPitch > maxPitch) [minPitch, maxPitch] = DEFAULT_PITCH_RANGE;
    return { minPitch, maxPitch, transcriptionId };
  }
}
