import type { VNode } from 'preact';
import { formatClockTime } from '../../js/elements/format.js';
import { SEEK_STEP_SECONDS } from '../../js/elements/playback/playhead.js';
import { SPEEDS, type Transport } from '../../js/elements/playback/transport.js';
import { DEFAULT_SETTINGS } from '../document/project.js';
import { PLAYBACK_ACTIONS } from '../editor/actions.js';
import type { Editor } from '../editor/editor.js';
import { formatPercent } from '../session/format.js';
import { ActionButton } from './controls/buttons.js';
import { Select, Slider } from './controls/fields.js';

const SPEED_OPTIONS = SPEEDS.map((speed) => [speed, `${speed}×`] as const);

/** A separate component, because it renders on every animation frame during playback. */
export function PositionSlider({ transport }: { transport: Transport }): VNode {
  const [position, duration] = [transport.position.value, transport.duration];
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
    if (direction === 0) return;
    event.preventDefault();
    transport.seek(position + direction * SEEK_STEP_SECONDS);
  };
  return (
    <div class="position">
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={formatClockTime(position)}
        min={0}
        max={duration}
        step="any"
        value={position}
        style={{ '--filled': `${(100 * position) / duration}%` }}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          transport.seek(currentTarget.valueAsNumber);
        }}
      />
      <span class="value">{`${formatClockTime(position)} / ${formatClockTime(duration)}`}</span>
    </div>
  );
}

export function PlayButton({ editor }: { editor: Editor }): VNode {
  const isPlaying = editor.transport.isPlaying.value;
  return (
    <ActionButton
      editor={editor}
      action={PLAYBACK_ACTIONS.play}
      class="primary round"
      icon={isPlaying ? 'pause' : 'play'}
      label={isPlaying ? 'Pause' : 'Play'}
    />
  );
}

export function TransportBar({ editor }: { editor: Editor }): VNode {
  const { transport, document } = editor;

  return (
    <div class="transport">
      <div class="cluster">
        <ActionButton
          editor={editor}
          action={PLAYBACK_ACTIONS.rewind}
          class="quiet"
          icon="rewind"
        />
        <PlayButton editor={editor} />
      </div>
      <PositionSlider transport={transport} />
      <div class="cluster">
        <ActionButton
          editor={editor}
          action={PLAYBACK_ACTIONS.loop}
          class="quiet"
          icon="loop"
          isPressed={!!transport.loop.value}
        />
        <ActionButton
          editor={editor}
          action={PLAYBACK_ACTIONS.metronome}
          class="quiet"
          icon="metronome"
          isPressed={transport.hasMetronome.value}
        />
        <Select
          label="Speed"
          isLabelHidden
          value={transport.speed.value}
          options={SPEED_OPTIONS}
          onChange={(speed) => (transport.speed.value = speed)}
        />
      </div>
      {document.audio.value && (
        <div class="blend" title="From the recording alone to the notes alone">
          <Slider
            label="Notes in the sound"
            isLabelHidden
            value={transport.effectiveBlend.value}
            isDisabled={transport.isRecordingMuted.value}
            defaultValue={DEFAULT_SETTINGS.blend}
            range={[0, 1, 0.05]}
            format={(blend) => `${formatPercent(blend)} notes`}
            onChange={(blend) => (transport.blend.value = blend)}
          />
        </div>
      )}
    </div>
  );
}
