import type { Allowed } from '../engine/level/levers';
import { LARGEST_WINDOW, SMALLEST_WINDOW } from '../engine/level/physics';
import type { Size } from '../engine/maths/geometry';
import type { GameSurface } from '../views/play';
import { element } from '../views/play/element';
import { controlButton } from './control-button';
import { group, returnFocus, type Part } from './part';
import { strings } from './strings';

const SLIDER_STEP_PX = 10;

function sizeSlider(surface: GameSurface, axis: keyof Size, label: string): Part {
  const range = {
    min: `${SMALLEST_WINDOW[axis]}`,
    max: `${LARGEST_WINDOW[axis]}`,
    step: `${SLIDER_STEP_PX}`,
  };
  const slider = element('input', { type: 'range', ...range });
  let dragging = false;
  let length = 0;
  slider.addEventListener('input', () => surface.resize({ [axis]: slider.valueAsNumber }));
  // The window may have stopped short of the thumb, to hold the spawn.
  slider.addEventListener('blur', () => (slider.valueAsNumber = length));
  slider.addEventListener('pointerdown', () => (dragging = true));
  for (const ending of ['pointerup', 'pointercancel'])
    slider.addEventListener(ending, () => {
      dragging = false;
      returnFocus(slider);
    });
  return {
    element: element('label', { class: 'slider' }, element('span', {}, label), slider),
    update({ window }) {
      if (length === window[axis]) return;
      length = window[axis];
      // In play the window trails the slider, which must not be pulled back from under a hand.
      if (!dragging && !slider.matches(':focus')) slider.valueAsNumber = length;
    },
  };
}

function cluster(name: string, parts: Part[]): Part[] {
  const holder = element('div', { class: `cluster ${name}` }, ...parts.map((part) => part.element));
  return parts.length ? [group(holder, parts)] : [];
}

/** Rewind, retry, and a control for each lever that the level has. */
export function createToolbar(surface: GameSurface, allowed: Allowed): Part {
  const button = (control: 'rewind' | 'retry' | 'scheme' | 'turnLeft' | 'turnRight'): Part =>
    controlButton(surface, control, strings[control]);
  const clusters = [
    ...cluster('time', [button('rewind'), button('retry')]),
    ...cluster('levers', [
      ...(allowed.turn === 'never' ? [] : [button('turnLeft'), button('turnRight')]),
      ...(allowed.flipScheme ? [button('scheme')] : []),
    ]),
    ...cluster(
      'size',
      allowed.pickWindow
        ? [sizeSlider(surface, 'w', strings.width), sizeSlider(surface, 'h', strings.height)]
        : [],
    ),
  ];
  const attributes = { class: 'toolbar', role: 'group', 'aria-label': strings.controls };
  return group(element('div', attributes, ...clusters.map((part) => part.element)), clusters);
}
