import { preloadEngraver } from 'eigennote';
import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { EDIT_ACTIONS, VIEW_ACTIONS } from '../editor/actions.js';
import { Editor, type Panel, type ViewName } from '../editor/editor.js';
import { listenForShortcuts } from '../editor/shortcuts.js';
import { recording } from '../recording/recorder.js';
import type { Session } from '../session/session.js';
import { ChordChart, ChordChartTools } from './chord-chart.js';
import { ActionButton, Button, SegmentedControl } from './controls/buttons.js';
import { Select } from './controls/fields.js';
import { useFocusFallback } from './focus.js';
import { Heading } from './heading.js';
import { createLazyComponent } from './lazy.js';
import { LiveBar, UntranscribedBar } from './live.js';
import { BarsPanel } from './panels/bars.js';
import { ExportPanel } from './panels/export.js';
import { formatSelection, NotesPanel } from './panels/notes.js';
import { SourcesPanel } from './panels/sources.js';
import { Roll } from './roll/roll.js';
import { ScoreStage } from './score/score.js';
import { ScoreTools } from './score/score-tools.js';
import { TransportBar } from './transport-bar.js';

type EditorComponent = FunctionComponent<{ editor: Editor }>;

interface View {
  Tools?: EditorComponent;
  Stage: EditorComponent;
  /** Replaces the editor's panels. Such a view also has its own transport and keyboard shortcuts. */
  Aside?: EditorComponent;
}

function loadPractice(name: 'PracticeTools' | 'PracticeStage' | 'PracticePanel'): EditorComponent {
  return createLazyComponent('Practice', async () => {
    const [components] = await Promise.all([import('../practice/index.js'), preloadEngraver()]);
    return components[name];
  });
}

const MethodView = createLazyComponent(
  'Method',
  async () => (await import('../method/method-view.js')).MethodView,
);

const VIEWS: Record<ViewName, View> = {
  'Piano roll': { Tools: RollTools, Stage: Roll },
  Score: { Tools: ScoreTools, Stage: ScoreStage },
  Chords: { Tools: ChordChartTools, Stage: ChordChart },
  Practice: {
    Tools: loadPractice('PracticeTools'),
    Stage: loadPractice('PracticeStage'),
    Aside: loadPractice('PracticePanel'),
  },
  Method: { Stage: MethodView },
};

const PANELS: Record<Panel, EditorComponent> = {
  Players: SourcesPanel,
  Notes: NotesPanel,
  Bars: BarsPanel,
  Export: ExportPanel,
};

const SNAP_OPTIONS: [number, string][] = [
  [0, 'No snap'],
  [1, 'Beat'],
  [2, '½ beat'],
  [3, '⅓ beat'],
  [4, '¼ beat'],
];

function SelectionStatus({ editor }: { editor: Editor }): VNode {
  return (
    <p class="hint selection grow" role="status" aria-label="Selection">
      {formatSelection(editor)}
    </p>
  );
}

function RollTools({ editor }: { editor: Editor }): VNode {
  const { snap, isMultiSelectMode, spectrogram, document } = editor;
  const quietProps = { editor, class: 'quiet' };
  return (
    <>
      <div class="cluster">
        <ActionButton {...quietProps} action={EDIT_ACTIONS.add} icon="add" />
        <ActionButton {...quietProps} action={EDIT_ACTIONS.remove} icon="remove" />
        <Button
          class="quiet"
          icon="select"
          label="Select several"
          isPressed={isMultiSelectMode.value}
          onClick={() => (isMultiSelectMode.value = !isMultiSelectMode.value)}
        />
        {document.audio.value && (
          <ActionButton
            {...quietProps}
            action={VIEW_ACTIONS.spectrogram}
            icon="spectrum"
            isPressed={!!spectrogram.value}
          />
        )}
      </div>
      <Select
        label="Snap"
        isLabelHidden
        value={snap.value}
        options={SNAP_OPTIONS}
        onChange={(steps) => (snap.value = steps)}
      />
      <SelectionStatus editor={editor} />
      <div class="cluster last">
        <ActionButton {...quietProps} action={VIEW_ACTIONS.zoomOut} icon="zoomOut" />
        <ActionButton {...quietProps} action={VIEW_ACTIONS.zoomIn} icon="zoomIn" />
        <ActionButton
          editor={editor}
          class="quiet for-keyboard"
          action={VIEW_ACTIONS.zoomOutPitch}
          icon="flatter"
        />
        <ActionButton
          editor={editor}
          class="quiet for-keyboard"
          action={VIEW_ACTIONS.zoomInPitch}
          icon="taller"
        />
        <ActionButton
          editor={editor}
          class="quiet for-keyboard"
          action={VIEW_ACTIONS.showAll}
          icon="fit"
        />
      </div>
    </>
  );
}

function Sidebar({ editor }: { editor: Editor }): VNode {
  const ActivePanel = PANELS[editor.panel.value];
  const aside = useRef<HTMLElement>(null);
  // On narrow screens the panel is below the stage. It is scrolled into view once it has rendered.
  const revealPanel = (): void => {
    requestAnimationFrame(() => aside.current?.scrollIntoView({ block: 'nearest' }));
  };
  return (
    <aside ref={aside} aria-label="Tools">
      <SegmentedControl
        label="Panel"
        class="tabs"
        values={Object.keys(PANELS) as Panel[]}
        selection={editor.panel}
        onSelect={revealPanel}
      />
      <div class="panel">
        <ActivePanel editor={editor} />
      </div>
    </aside>
  );
}

export function Studio({ session }: { session: Session }): VNode {
  const editor = useMemo(() => new Editor(session), [session]);
  const { Tools, Stage, Aside } = VIEWS[editor.view.value];
  useLayoutEffect(() => (Aside ? undefined : listenForShortcuts(editor)), [editor, Aside]);
  useEffect(() => editor.dispose.bind(editor), [editor]);
  const isTranscribed = !!session.document.transcription.value;
  const isTranscribing = !!session.document.pendingTask.value;
  useFocusFallback(!isTranscribed && (recording.value ?? isTranscribing));
  return (
    <main class="studio">
      <div class="stage">
        <Heading editor={editor} />
        {isTranscribed && (
          <div class="tools row">
            <SegmentedControl
              label="View"
              values={Object.keys(VIEWS) as ViewName[]}
              selection={editor.view}
            />
            {Tools && <Tools editor={editor} />}
          </div>
        )}
        <Stage editor={editor} />
        {isTranscribed && !Aside && <TransportBar editor={editor} />}
        {!isTranscribed &&
          (recording.value ? (
            <LiveBar recording={recording.value} />
          ) : (
            !isTranscribing && <UntranscribedBar editor={editor} />
          ))}
      </div>
      {isTranscribed && (Aside ? <Aside editor={editor} /> : <Sidebar editor={editor} />)}
    </main>
  );
}
