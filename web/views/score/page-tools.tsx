// The controls that the score and the chord chart share.
import type { VNode } from 'preact';
import { formatCount } from '../../../js/elements/format.js';
import { VIEW_ACTIONS } from '../../editor/actions.js';
import type { Editor } from '../../editor/editor.js';
import { ActionButton } from '../controls/buttons.js';
import { Select } from '../controls/fields.js';

const TRANSPOSITIONS = Array.from({ length: 25 }, (_, index) => 12 - index).map(
  (steps) =>
    [
      steps,
      steps === 0
        ? 'No'
        : `${steps > 0 ? 'Up' : 'Down'} ${formatCount(Math.abs(steps), 'semitone')}`,
    ] as const,
);

interface TransposeSelectProps {
  value: number | undefined;
  onChange: (semitones: number) => void;
}

export function TransposeSelect({ value = 0, onChange }: TransposeSelectProps): VNode {
  return <Select label="Transpose" value={value} options={TRANSPOSITIONS} onChange={onChange} />;
}

export function PrintButton({ editor }: { editor: Editor }): VNode {
  return (
    <ActionButton
      editor={editor}
      action={VIEW_ACTIONS.print}
      icon="print"
      class="print"
      label="Print"
    >
      Print
    </ActionButton>
  );
}
