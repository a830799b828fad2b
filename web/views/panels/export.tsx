import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { AudioFormatName } from '../../document/project.js';
import type { Editor } from '../../editor/editor.js';
import { saveProjectToFile } from '../../session/backup.js';
import { AUDIO_FORMATS, exportMix, exportStems } from '../../session/audio-exports.js';
import { exportNotes, exportRecording, type NoteFormat } from '../../session/exports.js';
import { Button } from '../controls/buttons.js';
import { Checkbox, Select } from '../controls/fields.js';
import type { IconName } from '../controls/icon.js';
import { StemsNotice } from './stems-notice.js';

const AUDIO_FORMAT_CHOICES = Object.entries(AUDIO_FORMATS).map(
  ([name, { format, bitDepth }]) =>
    [
      name as AudioFormatName,
      `${format.toUpperCase()}, ${bitDepth}-bit${bitDepth === 32 ? ' float' : ''}`,
    ] as const,
);

interface ExportButtonProps {
  name: string;
  description: string;
  icon?: IconName;
  onClick: (event: Event) => unknown;
}

function ExportButton({ name, description, icon = 'download', onClick }: ExportButtonProps): VNode {
  return (
    <Button class="export-button" icon={icon} onClick={onClick}>
      <b>{name}</b> {description}
    </Button>
  );
}

export function ExportPanel({ editor }: { editor: Editor }): VNode {
  const { session, document } = editor;
  const quantise = useMemo(() => document.bindSetting('isMidiQuantised'), [document]);
  const alignToBar = useMemo(() => document.bindSetting('isAlignedToBar'), [document]);
  const audioFormat = useMemo(() => document.bindSetting('audioFormat'), [document]);
  const createExportHandler = (format: NoteFormat) => (): void => {
    exportNotes(session, format, {
      sheet: editor.sheetOptions.value,
      chart: editor.chartOptions.value,
    });
  };
  return (
    <>
      <section>
        <h3>Notes</h3>
        <ExportButton
          name="PDF"
          description="To print, or to read on a stand"
          icon="print"
          onClick={editor.print.bind(editor, 'Score')}
        />
        <ExportButton
          name="MusicXML"
          description="The score as shown, to edit"
          onClick={createExportHandler('musicxml')}
        />
        <ExportButton
          name="MIDI"
          description="For a DAW or a keyboard"
          onClick={createExportHandler('mid')}
        />
        <Checkbox
          label="Quantise MIDI to the beat"
          value={quantise.value}
          onChange={(value) => (quantise.value = value)}
        />
        <Checkbox
          label={document.audio.value ? 'Start MIDI and stems at bar 1' : 'Start MIDI at bar 1'}
          value={alignToBar.value}
          onChange={(value) => (alignToBar.value = value)}
        />
      </section>
      <section>
        <h3>Chord chart</h3>
        <div class="thirds">
          <Button
            icon="print"
            label="Print the chord chart"
            onClick={editor.print.bind(editor, 'Chords')}
          >
            Print
          </Button>
          <Button icon="download" onClick={createExportHandler('txt')}>
            Text
          </Button>
          <Button icon="download" onClick={createExportHandler('cho')}>
            ChordPro
          </Button>
        </div>
      </section>
      {document.audio.value && (
        <section>
          <h3>Audio</h3>
          {document.stems.value && (
            <>
              <StemsNotice editor={editor} />
              <Select
                label="Audio format"
                value={audioFormat.value}
                options={AUDIO_FORMAT_CHOICES}
                onChange={(name) => (audioFormat.value = name)}
              />
              <ExportButton
                name="Stems"
                description="A file for each player, and the rest"
                onClick={() => exportStems(session)}
              />
              <ExportButton
                name="Mix"
                description={
                  document.areStemsOutdated.value
                    ? 'From the old stems'
                    : 'As the players’ faders have it'
                }
                onClick={() => exportMix(session)}
              />
            </>
          )}
          <ExportButton
            name="Recording"
            description="The original, unchanged"
            onClick={exportRecording.bind(null, session)}
          />
        </section>
      )}
      <section>
        <h3>Data</h3>
        <ExportButton
          name="Whole work"
          description="With all corrections, to keep or to open elsewhere"
          onClick={() => saveProjectToFile(session)}
        />
        <div class="thirds">
          <Button icon="download" onClick={createExportHandler('csv')}>
            CSV
          </Button>
          <Button icon="download" onClick={createExportHandler('json')}>
            JSON
          </Button>
        </div>
      </section>
    </>
  );
}
