import type { SheetOptions } from 'eigennote';
import type { VNode } from 'preact';
import type { Editor } from '../../editor/editor.js';
import { Checkbox, Select } from '../controls/fields.js';
import { Menu } from '../controls/menu.js';
import { PrintButton, TransposeSelect } from './page-tools.js';
import { paper, paperPreference, PAPERS, type Paper } from './paper.js';

type PartChoice = 'all' | 'lead sheet' | number;

const CHORD_CHOICES: [boolean | undefined, string][] = [
  [undefined, 'Where they help'],
  [true, 'Always'],
  [false, 'Never'],
];

export function ScoreTools({ editor }: { editor: Editor }): VNode {
  const [options, sources] = [editor.sheetOptions.value, editor.document.sources.value];
  const updateOptions = (value: SheetOptions): void => {
    editor.selectedSheetOptions.value = { ...options, ...value };
  };
  const parts = sources.length > 1 ? sources.map(({ name }, index) => [index, name] as const) : [];
  const hasFrets = editor.document.transcription.value?.result.notes.some(
    ({ fret }) => fret !== undefined,
  );
  return (
    <>
      <Select<PartChoice>
        label="Part"
        isLabelHidden
        value={options.leadSheet ? 'lead sheet' : (options.parts?.[0] ?? 'all')}
        options={[['all', 'Full score'], ['lead sheet', 'Lead sheet'], ...parts]}
        onChange={(choice) => {
          updateOptions({
            leadSheet: choice === 'lead sheet',
            parts: typeof choice === 'number' ? [choice] : undefined,
          });
        }}
      />
      <Menu label="Options" icon="options">
        <TransposeSelect
          value={options.transpose}
          onChange={(transpose) => {
            updateOptions({ transpose });
          }}
        />
        <Select
          label="Chord symbols"
          value={options.chordSymbols}
          options={CHORD_CHOICES}
          onChange={(chordSymbols) => {
            updateOptions({ chordSymbols });
          }}
        />
        <Select
          label="Paper"
          value={paper.value}
          options={(Object.keys(PAPERS) as Paper[]).map((name) => [name, name])}
          onChange={(value) => (paperPreference.value = value)}
        />
        {hasFrets && (
          <Checkbox
            label="Tablature"
            value={options.tablature ?? true}
            onChange={(tablature) => {
              updateOptions({ tablature });
            }}
          />
        )}
        <Checkbox
          label="Concert pitch"
          value={options.concertPitch ?? false}
          onChange={(concertPitch) => {
            updateOptions({ concertPitch });
          }}
        />
      </Menu>
      <PrintButton editor={editor} />
    </>
  );
}
