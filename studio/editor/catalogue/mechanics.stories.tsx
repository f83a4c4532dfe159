import type { Args, Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactNode } from 'react';
import { useArgs } from 'storybook/preview-api';
import { createLevelReader } from '../../engine/document/read';
import type { LevelDocument, Scheme } from '../../engine/level/document';
import type { JsonSchema } from '../../engine/registry/level-schema';
import type { MechanicInfo } from '../../engine/registry/registry';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { mountCanvasView } from '../../views/canvas';
import { extra, roomWith } from '../../views/canvas/scenes.fixtures';
import { createGameSurface, type ViewKind } from '../../views/play';
import { seedFor } from '../inspector/fields';
import { Catalogue } from './Catalogue';
import { controlsFor, valuesIn, type Part } from './controls';
import { Figure, type Show } from './Figure';
import './plugins';
import { showsEvery } from './shows-every';

// A runtime holds one open level, so the one that is played has its own.
const [played, pictured] = [startRuntime(), startRuntime()];
const mechanics = await pictured.mechanics();
const read = createLevelReader(mechanics);

/** For those whose defaults show nothing. */
const EXAMPLES: Record<string, Part['example']> = { when: { minW: 320 }, motion: { dx: 24 } };

interface MechanicPart extends Part {
  info: MechanicInfo;
}

/** One whose value is not an object has one control, `value`. */
const parts = mechanics.map((info): MechanicPart => {
  const { params, key } = info;
  const seed = seedFor(params as JsonSchema);
  if (params.type !== 'object') return { ...info, info, params: { value: params }, example: { value: seed } };
  return { ...info, info, params: params.properties, example: { ...(seed as object), ...EXAMPLES[key] } };
});

const writtenFor = ({ key, info }: MechanicPart, values: Part['example']): object => ({
  [key]: info.params.type !== 'object' ? values.value : Object.keys(values).length > 0 ? values : true,
});

/** Two blocks, since some mechanics work in pairs. Each is within a jump of the last. */
function roomFor({ info: { blockSize, onKinds } }: MechanicPart, written: object, scheme: Scheme): string {
  const kind = onKinds?.[0] ?? 'solid';
  const { w, h } = blockSize ?? (kind === 'solid' ? { w: 96, h: 14 } : { w: 24, h: 24 });
  const size = { w: Math.min(w, 96), h: Math.min(h, 120) };
  const extras = [120, 250].map((x, rank) =>
    extra(kind, { x: x - size.w / 2, y: 195 - 55 * rank - size.h, ...size }, written),
  );
  return JSON.stringify(roomWith(extras, { startScheme: scheme }));
}

function levelIn(text: string): LevelDocument {
  const { level, problems } = read(text);
  if (!level) throw new Error(problems[0].cause);
  return level;
}

function Thumbnail({ room }: { room: string }): ReactNode {
  const show = useMemo(
    (): Show => async (host, stopped) => {
      const { scene, current } = await pictured.open(levelIn(room));
      if (stopped.aborted) return;
      const view = mountCanvasView(host);
      const draw = (): void =>
        view.draw({ scene: scene!, snapshot: current, events: [], seconds: 0, marks: { showHidden: true } });
      const sizing = new ResizeObserver(() => requestAnimationFrame(() => stopped.aborted || draw()));
      sizing.observe(host);
      stopped.onabort = () => {
        sizing.disconnect();
        view.dispose();
      };
    },
    [room],
  );
  return <Figure show={show} ratio={4 / 3} />;
}

function Playable({ room, view }: { room: string; view: ViewKind }): ReactNode {
  const show = useMemo(
    (): Show => async (host, stopped) => {
      const level = levelIn(room);
      const surface = createGameSurface(host, played, { audience: 'player' });
      stopped.onabort = () => surface.dispose();
      await Promise.all([surface.open(level), surface.setView(view)]);
    },
    [room, view],
  );
  return <Figure show={show} ratio={1} />;
}

const { args, argTypes } = controlsFor(parts);

export default {
  title: 'Registry/Mechanics',
  args: { ...args, view: '2d' },
  argTypes: { ...argTypes, view: { control: 'inline-radio', options: ['1d', '2d', '3d'] } },
  parameters: { controls: { expanded: true } },
} satisfies Meta<Args>;

export const Mechanics: StoryObj<Args> = {
  play: showsEvery(parts),
  render: function Story(_, { globals: { theme } }) {
    const [args, update] = useArgs();
    const chosen = parts.find(({ key }) => key === args.part) ?? parts[0];
    const written = writtenFor(chosen, valuesIn(args, chosen));
    return (
      <Catalogue
        {...{ parts, chosen, written }}
        onChoose={(part) => update({ part })}
        thumbnailOf={(part) => <Thumbnail room={roomFor(part, writtenFor(part, part.example), theme)} />}
      >
        <Playable room={roomFor(chosen, written, theme)} view={args.view} />
      </Catalogue>
    );
  },
};
