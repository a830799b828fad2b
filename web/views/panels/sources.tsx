import type { VNode } from 'preact';
import { DEFAULT_CHANNEL, type Channel } from '../../../js/elements/mixer.js';
import { getSourceColour } from '../../../js/elements/roll/paint.js';
import { muteOnly, renameSource, setChannel } from '../../document/sources.js';
import type { Editor } from '../../editor/editor.js';
import { exportStems, getAudioFormat } from '../../session/audio-exports.js';
import { exportNotes } from '../../session/exports.js';
import { formatPercent } from '../../session/format.js';
import { Button } from '../controls/buttons.js';
import { Renamable, Slider } from '../controls/fields.js';
import { EnsembleForm } from './ensemble-form.js';
import { StemsNotice } from './stems-notice.js';

const MAX_LEVEL = 1.5;

/** One mixer channel. The `index` after the last source is the residual. */
function Track({ editor: { document, session }, index }: { editor: Editor; index: number }): VNode {
  const source = document.sources.value[index];
  const name = source?.name ?? 'Rest';
  const { level, isMuted, isSolo } = document.channels.value[index] ?? DEFAULT_CHANNEL;
  const formatName = getAudioFormat(session).format.toUpperCase();
  const isOnlyMuted = document.gains.value.every(
    (gain, otherIndex) => (gain === 0) === (otherIndex === index),
  );
  const updateChannel = (label: string, value: Partial<Channel>, gesture?: string): void => {
    document.run(label, setChannel(document.project, index, value), gesture);
  };
  const toggleMuteOnly = (): void => {
    document.run(
      'Change who is heard',
      muteOnly(document.project, isOnlyMuted ? undefined : index),
    );
  };
  return (
    <li
      class={document.gains.value[index] === 0 ? 'track silent' : 'track'}
      style={source && { '--colour': getSourceColour(index) }}
    >
      <div class="row">
        <div class="grow">
          {source ? (
            <Renamable
              name={name}
              onRename={(newName) => {
                document.run('Rename a player', renameSource(document.project, index, newName));
              }}
            >
              <b>{name}</b>
            </Renamable>
          ) : (
            <b title="All the sound that no player's notes explain">{name}</b>
          )}
        </div>
        <div class="cluster">
          {source && (
            <Button
              class="quiet small"
              icon="download"
              label={`MIDI of ${name}`}
              onClick={() => {
                exportNotes(session, 'mid', { sourceIndex: index });
              }}
            >
              MIDI
            </Button>
          )}
          {document.stems.value && (
            <Button
              class="quiet small"
              icon="download"
              label={`${formatName} of ${name}`}
              onClick={() => exportStems(session, index)}
            >
              {formatName}
            </Button>
          )}
        </div>
      </div>
      <div class="row">
        <div class="segments small">
          <Button
            label={`Mute ${name}`}
            isPressed={isMuted}
            onClick={() => {
              updateChannel('Mute', { isMuted: !isMuted });
            }}
          >
            Mute
          </Button>
          <Button
            label={`Solo ${name}`}
            isPressed={isSolo}
            onClick={() => {
              updateChannel('Solo', { isSolo: !isSolo });
            }}
          >
            Solo
          </Button>
          {source && (
            <Button
              label={`All but ${name}`}
              hint={`Hear everything but ${name}, to play along`}
              isPressed={isOnlyMuted}
              onClick={toggleMuteOnly}
            >
              All but
            </Button>
          )}
        </div>
        <Slider
          label={`Level of ${name}`}
          isLabelHidden
          value={level}
          defaultValue={DEFAULT_CHANNEL.level}
          range={[0, MAX_LEVEL, 0.05]}
          format={formatPercent}
          onChange={(value) => {
            updateChannel('Change a level', { level: value }, `level ${index}`);
          }}
        />
      </div>
    </li>
  );
}

export function SourcesPanel({ editor }: { editor: Editor }): VNode {
  const { sources, stems, audio } = editor.document;
  const length = sources.value.length + Number(!!stems.value);
  return (
    <>
      {audio.value && stems.value && <StemsNotice editor={editor} />}
      <ul class="tracks" aria-label="Players">
        {Array.from({ length }, (_, index) => (
          <Track key={index} editor={editor} index={index} />
        ))}
      </ul>
      {audio.value && !stems.value && <StemsNotice editor={editor} />}

      {audio.value && <EnsembleForm session={editor.session} />}
    </>
  );
}
