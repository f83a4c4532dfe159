// Never run: `npm run typecheck` fails if the types that a plugin's author sees stop following from the schema.
import { expectTypeOf } from 'vitest';
import type { Color } from '../maths/color';
import type { Range } from '../maths/random';
import type { Slot } from './game';
import { defineLayer } from './layer';
import { defineMechanic } from './mechanic';

const words = { name: 'sample', title: '', description: '' };

defineMechanic({
  ...words,
  hint: '',
  params: {
    type: 'object',
    properties: {
      speed: { type: 'number', default: 1 },
      count: { type: 'integer' },
      label: { type: 'string' },
      isOn: { type: 'boolean', default: true },
      side: { type: 'string', enum: ['left', 'right'], default: 'left' },
      stops: {
        type: 'array',
        default: [],
        items: { type: 'object', properties: { at: { type: 'number' } }, required: ['at'] },
      },
    },
    required: ['count'],
  },
  slots: { charge: { resolution: 1 } },
  hooks: {
    touch(_game, { params, slots, peers }) {
      expectTypeOf(params.speed).toEqualTypeOf<number>();
      expectTypeOf(params.count).toEqualTypeOf<number>();
      expectTypeOf(params.label).toEqualTypeOf<string | undefined>();
      expectTypeOf(params.isOn).toEqualTypeOf<boolean>();
      expectTypeOf(params.side).toEqualTypeOf<'left' | 'right'>();
      expectTypeOf(params.stops[0].at).toEqualTypeOf<number>();
      expectTypeOf(params).not.toHaveProperty('sped');
      expectTypeOf(slots).toEqualTypeOf<Readonly<Record<'charge', Slot>>>();
      expectTypeOf(peers[0].params).toEqualTypeOf<typeof params>();
      // @ts-expect-error Parameters are not state.
      params.speed = 2;
    },
    begin: (_game, [{ params }]) => void expectTypeOf(params.side).toEqualTypeOf<'left' | 'right'>(),
  },
  block: {
    size: { w: 1, h: 1 },
    onStep(step, _width, { speed }) {
      expectTypeOf(speed).toEqualTypeOf<number>();
      return step;
    },
  },
  reach({ label }) {
    expectTypeOf(label).toEqualTypeOf<string | undefined>();
    return {};
  },
  look(_size, { side }) {
    expectTypeOf(side).toEqualTypeOf<'left' | 'right'>();
    return { shapes: [] };
  },
});

defineMechanic({
  ...words,
  hint: '',
  params: { type: 'string', enum: ['light', 'dark'] },
  hooks: {
    land(_game, { params, slots }) {
      expectTypeOf(params).toEqualTypeOf<'light' | 'dark'>();
      expectTypeOf(slots).not.toHaveProperty('charge');
    },
  },
});

defineLayer({
  ...words,
  params: {
    count: { type: 'integer', default: 1 },
    isBold: { type: 'boolean', default: false },
    text: { type: 'string' },
    style: { type: 'string', enum: ['arcs', 'maze'], default: 'arcs' },
    colors: { type: 'colors', default: 'red' },
    width: { type: 'range', minimum: 0, maximum: 9, default: 1 },
    at: { type: 'point' },
    points: { type: 'path' },
    src: { type: 'image' },
  },
  draw(params) {
    expectTypeOf(params).toEqualTypeOf<{
      readonly count: number;
      readonly isBold: boolean;
      readonly text: string;
      readonly style: 'arcs' | 'maze';
      readonly colors: readonly Color[];
      readonly width: Range;
      readonly at: readonly [number, number];
      readonly points: readonly (readonly [number, number])[];
      readonly src: string;
    }>();
    return [];
  },
});
