import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './buttons.js';

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog that is open while it is mounted. */
export function Dialog({ title, onClose, children, ...props }: DialogProps): VNode {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // `close()` restores the focus to the previously focused element.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={props.class} aria-labelledby={id} onCancel={onClose}>
      <div class="row">
        <h2 id={id} class="grow">
          {title}
        </h2>
        <Button class="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
