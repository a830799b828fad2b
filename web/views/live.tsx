// The bars that replace the transport bar until a project has been transcribed.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Editor } from '../editor/editor.js';
import { listenForKeys } from '../editor/shortcuts.js';
import {
  findMidiOutputs,
  midiOutputs,
  selectedOutputId,
  selectOutput,
} from '../recording/midi-out.js';
import { acceptTake, discardTake, measureAudio, type Recording } from '../recording/recorder.js';
import { transcribeProject } from '../session/analysis.js';
import { exportRecording } from '../session/exports.js';
import { formatAccidentals, formatClockTime, formatPitch } from '../../js/elements/format.js';
import { Button } from './controls/buttons.js';
import { Select } from './controls/fields.js';
import { PlayButton, PositionSlider } from './transport-bar.js';

const MIN_LEVEL_DECIBELS = -60;

/** Approximately the smallest audible tuning error. */
const IN_TUNE_CENTS = 5;

function MidiOut(): VNode {
  const outputs = midiOutputs.value;
  if (!outputs) return <Button onClick={findMidiOutputs}>MIDI out</Button>;
  return (
    <Select
      label="MIDI output"
      isLabelHidden
      value={outputs.find(({ id }) => id === selectedOutputId.value)?.id ?? ''}
      options={[
        ['', outputs.length > 0 ? 'No MIDI out' : 'No MIDI devices'],
        ...outputs.map(({ id, name }) => [id, name ?? id] as const),
      ]}
      onChange={selectOutput}
    />
  );
}

/** `level` is a peak amplitude, where full scale is 1. */
export function LevelMeter({ level }: { level: number }): VNode {
  return (
    <meter
      aria-label="Input level"
      min={MIN_LEVEL_DECIBELS}
      max={0}
      high={-3}
      optimum={-20}
      value={20 * Math.log10(level + 1e-6)}
    />
  );
}

function Tuner({ reading }: { reading: Recording['tunerReading'] }): VNode {
  const exactPitch = reading.value?.pitch;
  const pitch = exactPitch === undefined ? undefined : Math.round(exactPitch);
  const cents = Math.round(100 * ((exactPitch ?? 0) - (pitch ?? 0)));
  const isInTune = Math.abs(cents) <= IN_TUNE_CENTS;
  return (
    <div role="group" aria-label="Tuner">
      <span class="hint">Tuner</span>
      <b>
        {pitch === undefined ? '–' : formatPitch(pitch)}
        {pitch !== undefined && <small>{` ${cents < 0 ? '−' : '+'}${Math.abs(cents)}¢`}</small>}
      </b>
      <div class="gauge">
        {pitch !== undefined && (
          <i class={isInTune ? 'in-tune' : ''} style={{ left: `${50 + cents}%` }} />
        )}
      </div>
    </div>
  );
}

function Readouts({
  recording: { frame, tunerReading, chordName, elapsedSeconds },
}: {
  recording: Recording;
}): VNode {
  return (
    <div class="readouts">
      <div role="group" aria-label="Time">
        <span class="hint">Time</span>
        <b role="timer">{formatClockTime(elapsedSeconds.value)}</b>
        <LevelMeter level={frame.value?.level ?? 0} />
      </div>
      <Tuner reading={tunerReading} />
      <div role="group" aria-label="Chord">
        <span class="hint">Chord</span>
        <b>{formatAccidentals(chordName.value ?? '–')}</b>
      </div>
    </div>
  );
}

export function LiveBar({ recording }: { recording: Recording }): VNode {
  useLayoutEffect(
    () =>
      listenForKeys((shortcut) =>
        [' ', 'Escape'].includes(shortcut) ? recording.stop : undefined,
      ),
    [recording],
  );
  return (
    <div class="transport live">
      <Readouts recording={recording} />
      <Button
        class="danger large"
        icon="stop"
        hint="Stop (Space or Esc)"
        isDefaultFocus
        onClick={recording.stop}
      >
        Stop
      </Button>
      <MidiOut />
    </div>
  );
}

export function UntranscribedBar({ editor }: { editor: Editor }): VNode {
  const { session, transport } = editor;
  useEffect(() => {
    void measureAudio(session);
    // Transcription hides these controls, so playback must not outlast them.
    return () => {
      transport.pause();
      transport.seek(0);
    };
  }, [session, transport]);
  const isTake = !session.document.audio.value;
  return (
    <div class="transport waiting">
      <PlayButton editor={editor} />
      <PositionSlider transport={transport} />
      <p class="full-width">
        {isTake
          ? 'Keep the take to get its notes, bars and score.'
          : 'The audio is here, and has no notes yet.'}
      </p>
      <div class="row">
        {isTake ? (
          <Button class="primary" isDefaultFocus onClick={acceptTake.bind(null, session)}>
            Keep take
          </Button>
        ) : (
          <Button class="primary" isDefaultFocus onClick={() => transcribeProject(session)}>
            Transcribe
          </Button>
        )}
        <Button icon="download" onClick={exportRecording.bind(null, session)}>
          Audio
        </Button>
        {isTake && <Button onClick={() => discardTake(session)}>Discard</Button>}
      </div>
    </div>
  );
}
