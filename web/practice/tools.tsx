import type { VNode } from 'preact';
import type { Editor } from '../editor/editor.js';
import { Select } from '../views/controls/fields.js';
import { getPractice } from './practice.js';

/** Chooses the part and the bars. */
export function PracticeTools({ editor }: { editor: Editor }): VNode | null {
  const practice = getPractice(editor);
  const { parts, part, partIndex, barNumbers, bars, requestedBars, phase } = practice;
  if (!part.value) return null;
  const [first, last] = bars.value;
  const barOptions = barNumbers.value.map((number) => [number, String(number)] as const);
  return (
    <fieldset class="practice-tools" aria-label="Passage" disabled={phase.value !== 'idle'}>
      <Select
        label="Part"
        isLabelHidden
        value={parts.value.indexOf(part.value)}
        options={parts.value.map(({ label }, index) => [index, label] as const)}
        onChange={(index) => (partIndex.value = index)}
      />
      <Select
        label="From bar"
        value={first}
        options={barOptions}
        onChange={practice.selectFirstBar.bind(practice)}
      />
      <span aria-hidden="true">to</span>
      <Select
        label="To bar"
        isLabelHidden
        value={last}
        options={barOptions.filter(([number]) => number >= first)}
        onChange={(number) => (requestedBars.value = [requestedBars.value[0], number])}
      />
    </fieldset>
  );
}
