// The score that follows the player, and the controls of a take.
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { toPerformanceTime } from '../../js/elements/comparison.js';
import { formatCount } from '../../js/elements/format.js';
import type { Editor } from '../editor/editor.js';
import { listenForKeys } from '../editor/shortcuts.js';
import { getMusicXmlOptions } from '../session/exports.js';
import { Button } from '../views/controls/buttons.js';
import { Checkbox, Select } from '../views/controls/fields.js';
import { LevelMeter } from '../views/live.js';
import { ScorePane } from '../views/score/score-pane.js';
import { createTakeExcerpt } from './excerpts.js';
import { getPractice, selectedInput, type Phase, type Practice } from './practice.js';
import { countVerdicts, VERDICT_COLOURS } from './review.js';

const INPUT_OPTIONS: [string, string][] = [
  ['microphone', 'Microphone'],
  ['midi', 'MIDI keyboard'],
];

const BUTTON_LABELS: Record<Phase, string> = {
  idle: 'Start',
  opening: 'Cancel',
  playing: 'Stop',
  comparing: 'Cancel',
};

/** Notes outside the passage are grey, and those in it have their verdict's colour, if any. */
function listColours({ editor, passage, review }: Practice): (string | undefined)[] {
  const noteCount = editor.document.score.value?.notes.length ?? 0;
  const colours = new Array<string | undefined>(noteCount).fill(VERDICT_COLOURS.skipped);
  for (const [passageIndex, { index }] of passage.value?.notes.entries() ?? []) {
    const verdict = review.value?.verdicts[passageIndex];
    colours[index] = verdict && VERDICT_COLOURS[verdict];
  }
  return colours;
}

/** A click plays the take from there, or before a take chooses the first bar. */
function handleScoreClick(practice: Practice, seconds: number): void {
  const { phase, review, player, editor } = practice;
  if (phase.value !== 'idle') return;
  if (review.value) {
    const span = { start: toPerformanceTime(review.value.alignment, seconds), end: Infinity };
    player.stop();
    void player.toggle(createTakeExcerpt('take', review.value, span));
    return;
  }
  const bar = editor.document.timeline.value?.findBar(seconds);
  if (bar) practice.selectFirstBar(bar.number);
}

function formatStatus({ phase, passage, review, nextChord, follower }: Practice): string {
  if (phase.value === 'opening') return 'Getting ready…';
  if (phase.value === 'comparing') return 'Checking the take…';
  if (phase.value === 'playing') {
    const chord = nextChord.value;
    if (!chord) return 'That was the last note';
    if (!follower.value?.skipChord) return `Listening · Bar ${chord.barNumber}`;
    const names = new Set(chord.notes.map(({ written }) => written.name));
    return `Bar ${chord.barNumber} · Play ${[...names].join(' ')}`;
  }
  if (!passage.value) return 'There are no notes to play here';
  const noteCount = passage.value.notes.length;
  if (!review.value) return `${formatCount(noteCount, 'note')} to play`;
  const judgedCount = noteCount - countVerdicts(review.value, 'skipped', 'uncertain');
  const correctCount = countVerdicts(review.value, 'correct', 'mistimed');
  return `${correctCount} of ${formatCount(judgedCount, 'note')} right`;
}

/** A separate component, because the level and the progress change many times a second. */
function Status({ practice }: { practice: Practice }): VNode {
  const { phase, level, progress } = practice;
  return (
    <div class="practice-status">
      <p role="status" aria-label="Practice status">
        {formatStatus(practice)}
      </p>
      {phase.value === 'playing' && selectedInput.value !== 'midi' && (
        <LevelMeter level={level.value} />
      )}
      {phase.value === 'comparing' && <progress aria-label="Checking" value={progress.value} />}
    </div>
  );
}

function TakeBar({ practice }: { practice: Practice }): VNode {
  const { phase, passage, isWaitEnabled, follower } = practice;
  const isIdle = phase.value === 'idle';
  const skipChord = phase.value === 'playing' && follower.value?.skipChord;
  return (
    <div class="transport practice-bar">
      <Button
        class={`large ${isIdle ? 'primary' : phase.value === 'playing' ? 'danger' : ''}`}
        icon={isIdle ? 'play' : 'stop'}
        hint={`${BUTTON_LABELS[phase.value]} (Space)`}
        isDisabled={isIdle && !passage.value}
        onClick={practice.toggleTake.bind(practice)}
      >
        {BUTTON_LABELS[phase.value]}
      </Button>
      <Status practice={practice} />
      {skipChord && (
        <Button hint="Skip this note (→)" onClick={skipChord}>
          Skip
        </Button>
      )}
      <fieldset aria-label="Take" disabled={!isIdle}>
        <Checkbox
          label="Wait for the right note"
          value={isWaitEnabled.value}
          onChange={(isEnabled) => (isWaitEnabled.value = isEnabled)}
        />
        <Select
          label="Input"
          isLabelHidden
          value={selectedInput.value}
          options={INPUT_OPTIONS}
          onChange={(input) => (selectedInput.value = input)}
        />
      </fieldset>
    </div>
  );
}

export function PracticeStage({ editor }: { editor: Editor }): VNode {
  const practice = getPractice(editor);
  useLayoutEffect(() => practice.activate(), [practice]);
  useLayoutEffect(
    () =>
      listenForKeys((shortcut) => {
        if (shortcut === ' ') return practice.toggleTake.bind(practice);
        if (shortcut === 'Escape') return practice.cancel.bind(practice);
        return shortcut === 'ArrowRight' ? practice.follower.value?.skipChord : undefined;
      }),
    [practice],
  );
  const source = useComputed(() => practice.part.value?.source);
  const options = useComputed(() =>
    getMusicXmlOptions(editor.session, {
      ...practice.sheetOptions.value,
      parts: source.value === undefined ? undefined : [source.value],
    }),
  );
  const colours = useComputed(() => listColours(practice));
  return (
    <>
      <ScorePane
        score={editor.document.score.value}
        options={options.value}
        position={practice.cursor}
        colours={colours.value}
        isReadingAhead={practice.phase.value === 'playing'}
        onSeek={handleScoreClick.bind(null, practice)}
      />
      <TakeBar practice={practice} />
    </>
  );
}
