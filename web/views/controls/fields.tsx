import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './buttons.js';

interface SliderProps {
  label: string;
  /** Exposes the label only to screen readers. */
  isLabelHidden?: boolean;
  value: number;
  /** The value that the reset button restores. */
  defaultValue: number;
  range: [min: number, max: number, step: number];
  format: (value: number) => string;
  isDisabled?: boolean;
  onChange: (value: number) => void;
}

export function Slider({
  label,
  isLabelHidden,
  value,
  defaultValue,
  range,
  format,
  isDisabled,
  onChange,
}: SliderProps): VNode {
  const [id, [min, max, step]] = [useId(), range];
  return (
    <div class="slider">
      <label for={id} class={isLabelHidden ? 'visually-hidden' : ''}>
        {label}
      </label>
      <input
        id={id}
        type="range"
        {...{ min, max, step, value }}
        disabled={isDisabled}
        aria-valuetext={format(value)}
        style={{ '--filled': `${(100 * (value - min)) / (max - min)}%` }}
        onInput={({ currentTarget }) => {
          onChange(currentTarget.valueAsNumber);
        }}
      />
      <span class="value">{format(value)}</span>
      <Button
        class="quiet small"
        icon="reset"
        label={`Reset ${label}`}
        isDisabled={!!isDisabled || value === defaultValue}
        onClick={() => {
          onChange(defaultValue);
        }}
      />
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  isLabelHidden?: boolean;
  value: Value;
  options: (readonly [value: Value, text: string])[];
  onChange: (value: Value) => void;
}

export function Select<Value>({
  label,
  isLabelHidden,
  value,
  options,
  onChange,
}: SelectProps<Value>): VNode {
  const id = useId();
  return (
    <div class="choice">
      <label for={id} class={isLabelHidden ? 'visually-hidden' : ''}>
        {label}
      </label>
      <select
        id={id}
        title={isLabelHidden ? label : undefined}
        value={options.findIndex(([optionValue]) => optionValue === value)}
        onChange={({ currentTarget }) => {
          const option = options[currentTarget.selectedIndex];
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.checked);
        }}
      />
      {label}
    </label>
  );
}

interface RenamableProps {
  name: string;
  onRename: (name: string) => unknown;
  /** The content that displays the name while it is not being edited. */
  children: ComponentChildren;
}

/** A name with an inline editor. Enter or blur commits the edit, and Escape cancels it. */
export function Renamable({ name, onRename, children }: RenamableProps): VNode {
  const isEditing = useSignal(false);
  const [container, input] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [isEditing.value]);
  const finishEditing = (newName: string): void => {
    if (!isEditing.value) return;
    isEditing.value = false;
    if (newName.trim() && newName.trim() !== name) onRename(newName.trim());
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    finishEditing(event.key === 'Enter' ? (input.current?.value ?? '') : name);
    container.current?.querySelector('button')?.focus();
  };
  return (
    <div class="renamable" ref={container}>
      {isEditing.value ? (
        <input
          ref={input}
          type="text"
          aria-label="Name"
          defaultValue={name}
          onKeyDown={onKeyDown}
          onBlur={({ currentTarget }) => {
            finishEditing(currentTarget.value);
          }}
        />
      ) : (
        children
      )}
      <Button
        key="rename"
        class="quiet small"
        icon="rename"
        label={`Rename ${name}`}
        onClick={() => (isEditing.value = true)}
      />
    </div>
  );
}
