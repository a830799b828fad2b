import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Action } from '../../editor/actions.js';
import type { Editor } from '../../editor/editor.js';
import { formatKeyCaps } from '../../editor/shortcuts.js';
import { Icon, type IconName } from './icon.js';

interface ButtonProps {
  /** The accessible name, if the content does not provide one. */
  label?: string;
  hint?: string;
  icon?: IconName;
  class?: string;
  isPressed?: boolean;
  isDisabled?: boolean;
  /** Marks the button that `useFocusFallback()` focuses. */
  isDefaultFocus?: boolean;
  onClick: (event: Event) => unknown;
  children?: ComponentChildren;
}

export function Button({
  label,
  hint,
  icon,
  isPressed,
  isDisabled,
  isDefaultFocus,
  onClick,
  children,
  ...props
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`${props.class ?? ''} ${children ? '' : 'square'}`}
      aria-label={label}
      title={hint ?? label}
      aria-pressed={isPressed}
      disabled={isDisabled}
      data-default-focus={isDefaultFocus}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

interface ActionButtonProps extends Omit<ButtonProps, 'onClick'> {
  editor: Editor;
  action: Action;
}

/** A button that runs `action`. Without `icon` or `children`, it shows the action's label. */
export function ActionButton({ editor, action, children, ...props }: ActionButtonProps): VNode {
  const isEnabled = useComputed(() => action.isEnabled?.(editor) ?? true);
  const content = children ?? (props.icon ? undefined : action.label);
  return (
    <Button
      label={content ? undefined : action.label}
      {...props}
      hint={`${props.hint ?? props.label ?? action.label} (${formatKeyCaps(action.keys[0] ?? '').join('+')})`}
      isDisabled={!isEnabled.value}
      onClick={(event) => action.run(editor, event)}
    >
      {content}
    </Button>
  );
}

interface FileButtonProps extends Omit<ButtonProps, 'onClick'> {
  onFiles: (files: File[]) => unknown;
}

export function FileButton({ onFiles, ...props }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <>
      <Button {...props} onClick={() => input.current?.click()} />
      <input ref={input} type="file" multiple hidden onChange={onChange} />
    </>
  );
}

interface SegmentedControlProps<Value> {
  label: string;
  class?: string;
  values: readonly Value[];
  selection: { value: Value };
  /** Called after every click, also on the value that is already selected. */
  onSelect?: () => void;
}

export function SegmentedControl<Value extends string>({
  label,
  values,
  selection,
  onSelect,
  ...props
}: SegmentedControlProps<Value>): VNode {
  return (
    <div class={props.class ?? 'segments'} role="group" aria-label={label}>
      {values.map((value) => (
        <Button
          key={value}
          isPressed={value === selection.value}
          onClick={() => {
            selection.value = value;
            onSelect?.();
          }}
        >
          {value}
        </Button>
      ))}
    </div>
  );
}
