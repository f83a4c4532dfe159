// Handles are chosen from a mechanic's schema, so that a plugin's gets them too.
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JsonEdit } from '../../../../engine/document/edit';
import { pointerTo } from '../../../../engine/level/build';
import type { LevelDocument } from '../../../../engine/level/document';
import { addQuarters, toFrame, toWorld, turnVector } from '../../../../engine/level/frame';
import { centreOf, clamp, type Point } from '../../../../engine/maths/geometry';
import { withDefaults, type NumberSchema } from '../../../../engine/registry/param-schema';
import type { MechanicInfo } from '../../../../engine/registry/registry';
import { useStudio } from '../../../store';
import type { Target } from '../../gestures/target';
import { shownRect, svgRect, type Viewpoint } from '../../overlay/viewpoint';
import { useStage } from '../../stage-store';
import { nextExtraPointer } from '../edits/extras';
import { freeCarried, mechanicOn, removeMechanic, setParams } from '../edits/mechanics';
import { strings } from '../strings';
import { Handle } from './Handle';
import { onScreen } from './place';

/** In screen pixels. */
const AXIS_SNAP = 5;
const ARROW_FOR_DEFAULT = 44;
const ARROW_LIFT = 18;

interface Subject {
  view: Viewpoint;
  level: LevelDocument;
  target: Target;
  mechanic: MechanicInfo;
}

type Values = Record<string, number>;

function numbersOf({ params }: MechanicInfo): Record<string, NumberSchema> {
  const properties = params.type === 'object' ? Object.entries(params.properties) : [];
  return Object.fromEntries(
    properties.filter((entry): entry is [string, NumberSchema] =>
      ['number', 'integer'].includes(entry[1].type),
    ),
  );
}

const valuesIn = (level: LevelDocument, { target, mechanic }: Subject): Values =>
  withDefaults(mechanic.params, mechanicOn(level, target, mechanic.key)) as Values;

/** Whole, and within the schema's limits. One that is the default is left out. */
function write(level: LevelDocument, { target, mechanic }: Subject, values: Values): JsonEdit[] {
  const schemas = numbersOf(mechanic);
  const params = Object.entries(values).map(([name, value]) => {
    const { minimum = -Infinity, maximum = Infinity, default: usual } = schemas[name];
    const kept = clamp(Math.round(value), minimum, maximum) + 0;
    return [name, kept === usual ? undefined : kept];
  });
  return setParams(level, target, mechanic.key, Object.fromEntries(params));
}

/** For `dx` and `dy`: the path, the block at both its ends, and a handle on the far one. */
function PathHandle(subject: Subject): ReactNode {
  const { view, level, target, mechanic } = subject;
  const { dx = 0, dy = 0 } = valuesIn(level, subject);
  // A block swings in the frame where gravity points down, which for a step is its own.
  const turns = target.kind === 'step' ? addQuarters(view.quarter, -target.quarter) : 0;
  const swing = turnVector({ x: dx * view.scale, y: dy * view.scale }, turns);
  const box = onScreen(view, shownRect(view, target));
  const { x, y } = centreOf(box);
  const { minimum = -Infinity, maximum = Infinity } = numbersOf(mechanic).dx;

  function moved(now: LevelDocument, shown: Point, snap = 0): JsonEdit[] {
    const by = turnVector(shown, addQuarters(0, -turns));
    const was = valuesIn(now, subject);
    const [across, down] = [(was.dx ?? 0) + by.x, (was.dy ?? 0) + by.y];
    const isLevel = Math.abs(down) <= Math.abs(across);
    const straight = (value: number, isLesser: boolean): number =>
      isLesser && Math.abs(value) < snap ? 0 : value;
    return write(now, subject, { dx: straight(across, !isLevel), dy: straight(down, isLevel) });
  }

  return (
    <>
      <svg className="tool-lines" aria-hidden>
        {[-1, 1].map((way) => (
          <rect
            key={way}
            {...svgRect({ ...box, x: box.x + way * swing.x, y: box.y + way * swing.y })}
            rx={3}
            data-faint
          />
        ))}
        <path d={`M${x - swing.x} ${y - swing.y}L${x + swing.x} ${y + swing.y}`} />
        <circle cx={x - swing.x} cy={y - swing.y} r={2} />
      </svg>
      <Handle
        shape="dot"
        place={{ x: x + swing.x, y: y + swing.y }}
        label={strings.handles.path(mechanic.title)}
        value={{ now: dx, min: minimum, max: maximum, text: strings.handles.pathValue(dx, dy) }}
        drag={(now, by, { shiftKey, ctrlKey, metaKey }) =>
          moved(
            now,
            { x: by.x / view.scale, y: by.y / view.scale },
            shiftKey ? Infinity : ctrlKey || metaKey ? 0 : AXIS_SNAP / view.scale,
          )
        }
        nudge={moved}
        clear={() => removeMechanic(target, mechanic.key)}
      />
    </>
  );
}

/** For a speed or a force that may go either way: an arrow, whose length grows as the root of its strength. */
function PushHandle({ name, ...subject }: Subject & { name: string }): ReactNode {
  const { view, level, target, mechanic } = subject;
  const { minimum, maximum, unit, default: usual } = numbersOf(mechanic)[name];
  const typical = Math.abs(usual || maximum! / 8);
  const step = 10 ** Math.max(0, Math.floor(Math.log10(typical)) - 1);
  const lengthOf = (value: number): number =>
    Math.sign(value) * ARROW_FOR_DEFAULT * Math.sqrt(Math.abs(value) / typical);
  const valueOf = (length: number): number => Math.sign(length) * typical * (length / ARROW_FOR_DEFAULT) ** 2;
  const valueIn = (now: LevelDocument): number => valuesIn(now, subject)[name] ?? 0;
  const value = valueIn(level);
  const box = onScreen(view, shownRect(view, target));
  const [x, y] = [centreOf(box).x, centreOf(box).y - ARROW_LIFT];
  const Head = value < 0 ? ChevronLeft : ChevronRight;
  return (
    <>
      <svg className="tool-lines" aria-hidden>
        <path d={`M${x} ${y - 4}v8m0 -4h${lengthOf(value)}`} />
      </svg>
      <Handle
        shape="arrow"
        place={{ x: x + lengthOf(value), y }}
        label={strings.handles.push(mechanic.title)}
        value={{ now: value, min: minimum!, max: maximum!, text: `${value} ${unit}` }}
        drag={(now, by) =>
          write(now, subject, { [name]: Math.round(valueOf(lengthOf(value) + by.x) / step) * step })
        }
        nudge={(now, by) => write(now, subject, { [name]: valueIn(now) + (by.x - by.y) * step })}
      >
        <Head size={12} strokeWidth={3} aria-hidden />
      </Handle>
    </>
  );
}

/** On a block that a step carries, such as an orb. Moving it makes it an extra. */
function CarriedHandle({ view, level, target, mechanic }: Subject): ReactNode {
  const pointer = pointerTo(target.pointer, mechanic.key);
  const rest = useStage(
    ({ status }) => status?.scene?.blocks.find((block) => block.pointer === pointer)?.rest,
  );
  if (!rest) return null;
  const rect = toFrame(rest, view.window, view.quarter);
  const moved = (now: LevelDocument, by: Point): JsonEdit[] => {
    const placed = { ...rect, x: Math.round(rect.x + by.x), y: Math.round(rect.y + by.y) };
    return freeCarried(now, target, mechanic.key, toWorld(placed, view.window, view.quarter), view.window);
  };
  return (
    <Handle
      shape="ring"
      place={centreOf(onScreen(view, rect))}
      label={strings.handles.carried(mechanic.title)}
      value={{ now: rest.x, min: 0, max: view.window.w, text: mechanic.title }}
      drag={(now, by) => moved(now, { x: by.x / view.scale, y: by.y / view.scale })}
      nudge={moved}
      clear={() => removeMechanic(target, mechanic.key)}
      becomes={nextExtraPointer(level)}
    />
  );
}

const isPush = ({ unit = '', minimum = 0, maximum = 0 }: NumberSchema): boolean =>
  unit.startsWith('px/s') && minimum < 0 && maximum > 0;

function MechanicHandles(subject: Subject): ReactNode {
  const { mechanic, target } = subject;
  if (mechanic.blockSize && target.kind === 'step') return <CarriedHandle {...subject} />;
  const numbers = numbersOf(mechanic);
  if (numbers.dx?.unit === 'px' && numbers.dy?.unit === 'px') return <PathHandle {...subject} />;
  const name = Object.keys(numbers).find((each) => isPush(numbers[each]));
  return name && <PushHandle {...subject} name={name} />;
}

export function ParamHandles(props: Omit<Subject, 'mechanic'>): ReactNode {
  const { level, target } = props;
  return useStudio((studio) => studio.mechanics)
    .filter(({ key }) => key === target.extraKind || mechanicOn(level, target, key) !== undefined)
    .map((mechanic) => <MechanicHandles key={mechanic.key} {...props} mechanic={mechanic} />);
}
