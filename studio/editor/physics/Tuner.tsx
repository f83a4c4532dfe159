import { useId, useMemo, useRef, type ReactNode } from 'react';
import { applyJsonEdits, type JsonEdit } from '../../engine/document/edit';
import { resolvePhysics, type Physics } from '../../engine/level/physics';
import { highestRise } from '../../engine/level/reach';
import { physicsSchema } from '../../engine/registry/document-schema';
import { FieldList } from '../inspector/FieldList';
import { fieldsOf } from '../inspector/fields';
import { ActionsContext } from '../inspector/form-context';
import { Chips, NumberInput } from '../ui';
import { fitJump, jumpOf, withinLimits, type Measures } from './jump';
import { JumpPicture, LEAST_PX } from './JumpPicture';
import { PRESETS } from './presets';
import { strings } from './strings';
import { overridesFor, overridesIn, SETTINGS, type Overrides } from './tuning';
import '../inspector/inspector.css';

export interface TunerProps {
  /** What applies where nothing is overridden. */
  inherited: Physics;
  saved: Overrides;
  overrides: Overrides;
  onChange(overrides: Overrides): void;
  /** Goes under the picture. */
  children?: ReactNode;
}

const MEASURES = {
  height: { unit: 'px', step: 1, minimum: LEAST_PX },
  distance: { unit: 'px', step: 1, minimum: LEAST_PX },
  airTime: { unit: 's', step: 0.01, minimum: 0.1 },
};

const rounded = (measures: Measures, key: keyof Measures): number =>
  Number(measures[key].toFixed(key === 'airTime' ? 2 : 0));

/** A typed number may be out of range, which the engine is never asked to play. */
function playable(inherited: Physics, overrides: Overrides): Physics {
  const physics = { ...inherited, ...overrides };
  return resolvePhysics(Object.fromEntries(SETTINGS.map((key) => [key, withinLimits(key, physics[key])])));
}

export function Tuner({ inherited, saved, overrides, onChange, children }: TunerProps): ReactNode {
  const id = useId();
  const physics = useMemo(() => playable(inherited, overrides), [inherited, overrides]);
  const before = useMemo(() => jumpOf(playable(inherited, saved)), [inherited, saved]);
  const after = useMemo(() => jumpOf(physics), [physics]);

  // Each move of a drag is fitted from where the drag began, so that rounding does not pile up.
  const adjust = (measure: keyof Measures) => (amount: number | undefined) =>
    onChange(
      amount === undefined
        ? overrides
        : overridesFor(fitJump(physics, measure, Math.max(MEASURES[measure].minimum, amount)), inherited),
    );
  const scrub = useRef<ReturnType<typeof adjust>>(undefined);

  const schema = { ...physicsSchema(''), default: inherited };
  const fields = fieldsOf({
    key: 'physics',
    pointer: '/physics',
    title: '',
    schema,
    value: overrides,
    isRequired: true,
  });
  const onEdit = (edits: JsonEdit[]): void =>
    onChange(overridesIn(JSON.parse(applyJsonEdits(JSON.stringify({ physics: overrides }), edits))));
  const presets = Object.keys(PRESETS) as (keyof typeof PRESETS)[];
  const chosen = presets.filter((name) => SETTINGS.every((key) => PRESETS[name][key] === physics[key]));

  return (
    <div className="physics-tuner">
      <div className="physics-main">
        <JumpPicture {...{ before, after }} ledge={highestRise(physics)} onAdjust={adjust} />
        <div className="physics-measures">
          {(Object.keys(MEASURES) as (keyof Measures)[]).map((key) => (
            <div key={key} className="field">
              <label htmlFor={id + key}>{strings.measures[key]}</label>
              <NumberInput
                {...MEASURES[key]}
                id={id + key}
                label={strings.measures[key]}
                describedBy={`${id}${key}-was`}
                value={rounded(after, key)}
                onChange={(amount, how) =>
                  (how === 'dragged' ? (scrub.current ??= adjust(key)) : adjust(key))(amount)
                }
                onDragEnd={(isCancelled) => {
                  if (isCancelled) scrub.current?.(undefined);
                  scrub.current = undefined;
                }}
              />
              <small id={`${id}${key}-was`} className="inspector-quiet">
                {strings.was(rounded(before, key), MEASURES[key].unit)}
              </small>
            </div>
          ))}
        </div>
        {children}
      </div>
      <div className="physics-settings inspector-form">
        <h3>{strings.presets}</h3>
        <Chips
          label={strings.presets}
          options={presets.map((name) => ({ id: name, label: strings.presetNames[name] }))}
          value={chosen}
          onChange={(names) => {
            const pressed = presets.find((name) => names.includes(name) && !chosen.includes(name));
            if (pressed) onChange(overridesFor(PRESETS[pressed], inherited));
          }}
        />
        <ActionsContext value={{ onEdit, onReveal() {} }}>
          <FieldList fields={fields} />
        </ActionsContext>
      </div>
    </div>
  );
}
