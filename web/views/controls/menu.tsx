import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icon.js';

interface MenuProps {
  label: string;
  icon: IconName;
  children: ComponentChildren;
}

/** A drop-down panel of controls. Escape closes it, and returns the focus to its button. */
export function Menu({ label, icon, children }: MenuProps): VNode {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (
        event.key !== 'Escape' ||
        !details.current?.open ||
        document.querySelector('dialog[open]')
      )
        return;
      // The studio's shortcut for Escape must not also clear the selection.
      event.stopPropagation();
      details.current.open = false;
      details.current.querySelector('summary')?.focus();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => {
      document.removeEventListener('keydown', onKeyDown);
    };
  }, []);
  return (
    <details ref={details} class="menu last">
      <summary class="button">
        <Icon name={icon} />
        {label}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
