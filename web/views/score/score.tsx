import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Editor } from '../../editor/editor.js';
import { getMusicXmlOptions } from '../../session/exports.js';
import { ScorePane } from './score-pane.js';

export function ScoreStage({ editor }: { editor: Editor }): VNode {
  const { document, session, transport, sheetOptions, isPrintRequested } = editor;
  const options = useComputed(() => getMusicXmlOptions(session, sheetOptions.value));
  return (
    <ScorePane
      score={document.score.value}
      options={options.value}
      position={transport.position}
      onSeek={transport.seek.bind(transport)}
      isPrintRequested={isPrintRequested}
    />
  );
}
