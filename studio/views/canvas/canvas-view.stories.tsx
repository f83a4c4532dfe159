import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, type ReactElement } from 'react';
import type { LevelDocument, Scheme } from '../../engine/level/document';
import { JUMP, LEFT, RIGHT } from '../../engine/level/keys';
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import { builtInRegistry } from '../../hosts/built-in-registry';
import type { Picture } from '../level-view';
import { mountCanvasView } from '.';
import { extra, openLevel, roomWith } from './scenes.fixtures';

interface Vignette extends Pick<Picture, 'ghost' | 'marks'> {
  title: string;
  level: LevelDocument;
  /** The keys held on each tick. It starts over after `LOOP_TICKS`. */
  keysAt?: (tick: number) => number;
  /** Spends the second half of the loop going back. */
  rewinds?: boolean;
}

const LOOP_TICKS = 576;
const TICKS_A_FRAME = 2;

function Card({ vignette, scheme }: { vignette: Vignette; scheme: Scheme }): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { level, keysAt, rewinds, ghost, marks } = vignette;
    const view = mountCanvasView(container.current!);
    const session = openLevel(level, scheme);
    const scene = session.update().scene!;
    let played = 0;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const timer = (isStill ? setTimeout : setInterval)(
      () => {
        const tick = (played += TICKS_A_FRAME) % LOOP_TICKS;
        const rewinding = rewinds && tick > LOOP_TICKS / 2;
        const { current, events } = session.act(
          tick === 0
            ? { type: 'restart' }
            : rewinding
              ? { type: 'rewind', ticks: TICKS_A_FRAME }
              : { type: 'advance', ticks: TICKS_A_FRAME, keys: keysAt?.(tick) ?? 0 },
        );
        view.draw({
          scene,
          snapshot: current,
          events,
          seconds: played / TICKS_PER_SECOND,
          ghost,
          rewinding,
          marks,
        });
      },
      (1000 * TICKS_A_FRAME) / TICKS_PER_SECOND,
    );
    return () => {
      clearInterval(timer);
      view.dispose();
    };
  }, [vignette, scheme]);
  return (
    <figure style={{ margin: 0, font: '13px/2 system-ui' }}>
      <div ref={container} style={{ width: 320, height: 240, borderRadius: 8, overflow: 'hidden' }} />
      <figcaption>{vignette.title}</figcaption>
    </figure>
  );
}

/** Values for the mechanics whose defaults show nothing. */
const samples = (scheme: Scheme): Record<string, unknown> => ({
  scheme,
  when: { minW: 320 },
  motion: { dx: 50 },
});

const mechanicVignettes = (scheme: Scheme): Vignette[] =>
  [...builtInRegistry.mechanics].map(([key, { title, block, on }]) => {
    const kind = block ? key : (on?.[0] ?? 'solid');
    const size = block?.size ?? (kind === 'solid' ? { w: 130, h: 14 } : { w: 24, h: 120 });
    const rect = { x: 160 - size.w / 2, y: 110 - size.h / 2, ...size };
    return { title, level: roomWith([extra(kind, rect, { [key]: samples(scheme)[key] ?? true })]) };
  });

const pace = (tick: number): number => (tick % 288 < 144 ? RIGHT : LEFT);
const hop = (tick: number): number => (tick % 144 > 60 ? JUMP : 0);
const run = (tick: number): number => (tick > 40 ? RIGHT : 0);
const hopRight = (tick: number): number => (tick > 30 && tick < 64 ? RIGHT | JUMP : 0);
const ledge = (mechanics = {}) => roomWith([extra('solid', { x: 90, y: 190, w: 140, h: 14 }, mechanics)]);
const orb = extra('orb', { x: 140, y: 214, w: 16, h: 16 });

const CHARACTER: Vignette[] = [
  { title: 'Idle', level: roomWith([]) },
  { title: 'Running', level: roomWith([]), keysAt: pace },
  { title: 'Jumping and landing', level: roomWith([]), keysAt: hop },
  { title: 'Sliding on ice', level: ledge({ ice: true }), keysAt: hopRight },
  { title: 'Bouncing', level: ledge({ bounce: true }), keysAt: hopRight },
  { title: 'On a platform that crumbles', level: ledge({ crumble: true }), keysAt: hopRight },
  { title: 'Dying', level: roomWith([extra('spike', { x: 150, y: 224, w: 96, h: 16 })]), keysAt: run },
  { title: 'Winning', level: roomWith([orb], { goal: { ox: 250, oy: 206, ow: 26, oh: 34 } }), keysAt: run },
  { title: 'Ghost', level: roomWith([]), keysAt: (tick) => pace(tick) | hop(tick), ghost: true },
  { title: 'Rewinding', level: roomWith([]), keysAt: (tick) => pace(tick) | hop(tick), rewinds: true },
];

const arc = Array.from({ length: 41 }, (_, step) => ({ x: 35 + step * 3, y: 125 + (step - 25) ** 2 * 0.16 }));

const MARKS: Vignette[] = [
  {
    title: 'Selected, with a route',
    level: ledge(),
    marks: { selected: [1], route: { points: arc, wins: true } },
  },
  {
    title: 'Faulty, with an attempt',
    level: ledge(),
    marks: { faulty: [1], route: { points: arc, wins: false } },
  },
  { title: 'Hidden', level: ledge({ when: { minW: 900 } }), marks: { showHidden: true } },
  { title: 'Travel', level: ledge({ motion: { dx: 30, dy: 20 } }), marks: { showHidden: true } },
  { title: 'Deadly floor', level: roomWith([], { floor: 'deadly', start: { x: 60, up: 70 } }) },
];

function Gallery({ scheme, of }: { scheme: Scheme; of: (scheme: Scheme) => Vignette[] }): ReactElement {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12 }}>
      {of(scheme).map((vignette) => (
        <Card key={vignette.title} vignette={vignette} scheme={scheme} />
      ))}
    </div>
  );
}

const meta: Meta<typeof Gallery> = {
  title: 'Views/2D',
  component: Gallery,
  args: { scheme: 'dark' },
  argTypes: {
    scheme: { control: 'inline-radio', options: ['dark', 'light'] },
    of: { table: { disable: true } },
  },
};
export default meta;

type Story = StoryObj<typeof Gallery>;

export const MechanicsAtNight: Story = { args: { of: mechanicVignettes } };
export const MechanicsByDay: Story = { args: { of: mechanicVignettes, scheme: 'light' } };
export const Character: Story = { args: { of: () => CHARACTER } };
export const MarksAndFloors: Story = { args: { of: () => MARKS } };
