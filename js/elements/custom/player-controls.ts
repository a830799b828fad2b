// The DOM of <eigennote-player>.
import { computed, effect } from '@preact/signals-core';
import { createElement } from '../dom.js';
import { formatClockTime } from '../format.js';
import { PLAYBACK_ICONS } from '../playback/icons.js';
import { toggleLoop } from '../playback/playhead.js';
import { SPEEDS } from '../playback/transport.js';
import { getSourceColour } from '../roll/paint.js';
import { applySourceNames } from '../source-names.js';
import type { PlayerState } from './player-state.js';

/** An element, and a function that copies the state into it when it is run as an effect. */
interface Control {
  element: HTMLElement;
  update: () => void;
}

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

function createIcon(name: keyof typeof PLAYBACK_ICONS): SVGElement {
  const icon = document.createElementNS(SVG_NAMESPACE, 'svg');
  icon.setAttribute('viewBox', '0 0 24 24');
  icon.setAttribute('aria-hidden', 'true');
  icon
    .appendChild(document.createElementNS(SVG_NAMESPACE, 'path'))
    .setAttribute('d', PLAYBACK_ICONS[name]);
  return icon;
}

function setLabel(element: HTMLElement, label: string): void {
  element.title = label;
  element.setAttribute('aria-label', label);
}

function createToggle(
  part: string,
  label: string,
  content: Node | string,
  isPressed: () => boolean,
  onClick: () => unknown,
): Control {
  const element = createElement('button', { type: 'button' }, content);
  setLabel(element, label);
  element.onclick = () => void onClick();
  const update = (): void => {
    element.setAttribute('aria-pressed', String(isPressed()));
    element.setAttribute('part', `button ${part}${isPressed() ? ' pressed' : ''}`);
  };
  return { element, update };
}

function createSlider(
  part: string,
  label: string,
  onInput: (value: number) => void,
): HTMLInputElement {
  const slider = createElement('input', { type: 'range', part, step: 'any' });
  setLabel(slider, label);
  slider.oninput = () => {
    onInput(slider.valueAsNumber);
  };
  return slider;
}

function updateSlider(slider: HTMLInputElement, value: number, max: number, text: string): void {
  [slider.max, slider.valueAsNumber] = [String(max), value];
  slider.setAttribute('aria-valuetext', text);
  slider.style.setProperty('--filled', `${(100 * value) / (max || 1)}%`);
}

function createPlayButton({ transport }: PlayerState): Control {
  const element = createElement('button', { type: 'button', part: 'button play' });
  element.onclick = transport.toggle.bind(transport);
  const update = (): void => {
    const isPlaying = transport.isPlaying.value;
    setLabel(element, isPlaying ? 'Pause' : 'Play');
    element.replaceChildren(createIcon(isPlaying ? 'pause' : 'play'));
    element.disabled = transport.duration === 0;
  };
  return { element, update };
}

function createPositionControl({ transport }: PlayerState): Control {
  const slider = createSlider('position', 'Position', transport.seek.bind(transport));
  const time = createElement('span', { part: 'time' });
  const update = (): void => {
    const [position, duration] = [transport.position.value, transport.duration];
    updateSlider(slider, position, duration, formatClockTime(position));
    slider.disabled = duration === 0;
    time.textContent = `${formatClockTime(position)} / ${formatClockTime(duration)}`;
  };
  return { element: createElement('div', { class: 'position' }, slider, time), update };
}

function createSpeedSelect({ transport: { speed } }: PlayerState): Control {
  const element = createElement('select', { part: 'speed' });
  setLabel(element, 'Speed');
  element.onchange = () => (speed.value = Number(element.value));
  const update = (): void => {
    const speeds = [...new Set([...SPEEDS, speed.value])].sort((a, b) => a - b);
    element.replaceChildren(...speeds.map((value) => new Option(`${value}×`, String(value))));
    element.value = String(speed.value);
  };
  return { element, update };
}

function createBlendControl({ transport, hasAudio, result }: PlayerState): Control {
  const slider = createSlider(
    'blend',
    'Notes in the sound',
    (blend) => (transport.blend.value = blend),
  );
  slider.step = '0.05';
  const element = createElement('label', { class: 'blend' }, 'Notes', slider);
  const update = (): void => {
    const blend = transport.effectiveBlend.value;
    updateSlider(slider, blend, 1, `${Math.round(100 * blend)}% notes`);
    slider.disabled = transport.isRecordingMuted.value;
    element.hidden = !hasAudio.value || !result.value;
  };
  return { element, update };
}

function createSourceControl(state: PlayerState, name: string, index: number): Control {
  const createChannelToggle = (label: 'Mute' | 'Solo'): Control => {
    const [keys, field] =
      label === 'Mute' ? [state.muted, 'isMuted' as const] : [state.soloed, 'isSolo' as const];
    const toggle = (): void => {
      keys.value = state.channels.value.flatMap((channel, channelIndex) =>
        channel[field] !== (channelIndex === index) ? [channelIndex] : [],
      );
    };
    const isPressed = (): boolean => !!state.channels.value[index]?.[field];
    return createToggle(label.toLowerCase(), `${label} ${name}`, label, isPressed, toggle);
  };
  const toggles = [createChannelToggle('Mute'), createChannelToggle('Solo')];
  const label = createElement('span', { part: 'source-name' }, name);
  const element = createElement('li', {}, label, ...toggles.map((toggle) => toggle.element));
  element.style.setProperty('--colour', getSourceColour(index));
  const update = (): void => {
    element.setAttribute(
      'part',
      state.content.gains.value[index] === 0 ? 'source silent' : 'source',
    );
    for (const toggle of toggles) toggle.update();
  };
  return { element, update };
}

/** A single source has no mixer. */
function createMixer(state: PlayerState): Control {
  const element = createElement('ul', { part: 'mixer', 'aria-label': 'Players' });
  const controls = computed(() =>
    applySourceNames(state.content.sources.value, []).map(({ name }, index) =>
      createSourceControl(state, name, index),
    ),
  );
  const update = (): void => {
    // Replacing the same items would take the focus from their buttons.
    if (element.firstChild !== controls.value[0]?.element)
      element.replaceChildren(...controls.value.map((control) => control.element));
    element.hidden = controls.value.length < 2;
    for (const control of controls.value) control.update();
  };
  return { element, update };
}

function createTaskStatus({ activeTask }: PlayerState): Control {
  const label = createElement('span', { role: 'status' });
  const progress = createElement('progress', { part: 'progress', 'aria-label': 'Progress' });
  const element = createElement('div', { part: 'status' }, label, progress);
  const update = (): void => {
    const task = activeTask.value;
    const text = task ? `${task.label}…` : '';
    if (label.textContent !== text) label.textContent = text;
    progress.value = task?.resource.progress.value ?? 0;
    element.hidden = !task;
  };
  return { element, update };
}

/** Returns the player's elements, and a function that starts updating them and returns disposers. */
export function createPlayerControls(state: PlayerState): {
  elements: HTMLElement[];
  start: () => (() => void)[];
} {
  const { transport, content } = state;
  const { loop, hasMetronome } = transport;
  const main = [createPlayButton(state), createPositionControl(state)];
  const barToggles = [
    createToggle(
      'loop',
      'Loop',
      createIcon('loop'),
      () => !!loop.value,
      toggleLoop.bind(null, transport, content),
    ),
    createToggle(
      'metronome',
      'Metronome',
      createIcon('metronome'),
      () => hasMetronome.value,
      () => (hasMetronome.value = !hasMetronome.value),
    ),
  ];
  const options = [...barToggles, createSpeedSelect(state), createBlendControl(state)];
  const disableWithoutBars = (): void => {
    for (const { element } of barToggles)
      element.toggleAttribute('disabled', !content.timeline.value);
  };
  const [mixer, status] = [createMixer(state), createTaskStatus(state)];
  const createGroup = (name: string, controls: Control[]): HTMLElement =>
    createElement('div', { class: name }, ...controls.map(({ element }) => element));
  const bar = createElement(
    'div',
    { part: 'controls' },
    createGroup('main', main),
    createGroup('options', options),
  );
  return {
    elements: [bar, mixer.element, status.element],
    start: () => [
      effect(disableWithoutBars),
      ...[...main, ...options, mixer, status].map(({ update }) => effect(update)),
    ],
  };
}
