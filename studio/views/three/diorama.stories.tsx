import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef } from 'react';
import type { LevelDocument, Scheme } from '../../engine/level/document';
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { mountDioramaView } from './index';

const files = import.meta.glob<LevelDocument>('../../../levels/*.json', { eager: true, import: 'default' });
const LEVELS = Object.fromEntries(
  Object.values(files).flatMap((file) => (file.kind === 'level' ? [[file.id, file]] : [])),
);
const PAUSE_AFTER_WIN_MS = 2000;
const SIDE = 560;

interface Args {
  level: string;
  /** Plays the solver's witness, over and over. */
  watch: boolean;
  ghost: boolean;
  /** Shows the route, a selected and a faulty block, and what is hidden. */
  marks: boolean;
}

function LevelDiorama({ level: id, watch, ghost, marks, scheme }: Args & { scheme: Scheme }) {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = container.current!;
    const level = LEVELS[id];
    const runtime = startRuntime();
    const view = mountDioramaView(element);
    let isMounted = true;

    async function run() {
      let update = await runtime.open(level, { scheme });
      let scene = update.scene!;
      const witness = watch || marks ? (await runtime.prove(level))?.witness : undefined;
      const route = witness ? { ...(await runtime.route(level, witness)), wins: true } : undefined;
      let startedAt = -Infinity;
      while (isMounted) {
        const { current: snapshot, events } = update;
        scene = update.scene ?? scene;
        const { w, h } = snapshot.window;
        const scale = SIDE / Math.max(w, h, level.reference.w);
        const rotate = `${-90 * snapshot.quarter}deg`;
        Object.assign(element.style, { width: `${w * scale}px`, height: `${h * scale}px`, rotate });
        const shown = marks ? { route, selected: [1], faulty: [2], showHidden: true } : undefined;
        view.draw({ scene, snapshot, events, seconds: performance.now() / 1000, ghost, marks: shown });
        if (!watch || !witness || !route || matchMedia('(prefers-reduced-motion: reduce)').matches) return;

        const now = await new Promise<number>(requestAnimationFrame);
        const due = Math.round(((now - startedAt - 500) / 1000) * TICKS_PER_SECOND);
        const isOver = due > route.ticks + (PAUSE_AFTER_WIN_MS / 1000) * TICKS_PER_SECOND;
        if (isOver) startedAt = now;
        const ticks = Math.max(0, due - snapshot.tick);
        update = await runtime.act(
          isOver ? { type: 'watch', witness, tick: 0 } : { type: 'advance', ticks, keys: 0 },
        );
      }
    }
    void run();
    return () => {
      isMounted = false;
      view.dispose();
      runtime.dispose();
    };
  }, [id, watch, ghost, marks, scheme]);
  return <div ref={container} />;
}

export default {
  title: 'Views/Diorama',
  parameters: { layout: 'centered' },
  args: { level: 'first-light', watch: false, ghost: false, marks: false },
  argTypes: { level: { control: 'select', options: Object.keys(LEVELS) } },
  render: (args, { globals }) => (
    <LevelDiorama {...args} scheme={globals.theme === 'dark' ? 'dark' : 'light'} />
  ),
} satisfies Meta<Args>;

export const AtRest: StoryObj<Args> = {};
export const Witness: StoryObj<Args> = { args: { watch: true } };
export const WithMarks: StoryObj<Args> = { args: { marks: true, ghost: true } };
