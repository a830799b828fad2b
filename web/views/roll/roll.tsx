import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { mountRoll } from '../../../js/elements/roll/mount-roll.js';
import type { Editor } from '../../editor/editor.js';
import { isDark } from '../media.js';
import { addAtPointer, createGesture } from './gestures.js';
import { DARK_PALETTE, LIGHT_PALETTE } from './palettes.js';
import { createEditorScene } from './scene.js';

export function Roll({ editor }: { editor: Editor }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return undefined;
    return mountRoll(canvas.current, editor.roll, {
      createScene: () => createEditorScene(editor),
      getPalette: () => (isDark.value ? DARK_PALETTE : LIGHT_PALETTE),
      createGesture: (press) => createGesture(editor, press),
      onReset: () => (editor.dragPreview.value = undefined),
      onDoubleClick: addAtPointer.bind(null, editor),
      capturesWheel: true,
    });
  }, [editor]);
  return (
    <div class="roll">
      <canvas ref={canvas} tabIndex={0} role="application" aria-label="Piano roll" />
    </div>
  );
}
