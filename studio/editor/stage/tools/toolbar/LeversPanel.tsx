import { useId, type ReactNode } from 'react';
import type { JsonEdit } from '../../../../engine/document/edit';
import { useStudio } from '../../../store';
import { Switch } from '../../../ui';
import { changeLevel } from '../actions';
import { LEVERS, setLever } from '../edits/levers';
import { strings } from '../strings';

interface SettingProps {
  title: string;
  description: string;
  isOn: boolean;
  /** Why it cannot be turned on, if it cannot. */
  barredBecause?: string;
  onChange(isOn: boolean): void;
}

function Setting({ title, description, isOn, barredBecause, onChange }: SettingProps): ReactNode {
  const id = useId();
  const isBarred = barredBecause !== undefined && !isOn;
  return (
    <div className="tool-setting">
      <label htmlFor={id}>{title}</label>
      <p id={`${id}-help`}>{isBarred ? barredBecause : description}</p>
      {!isBarred && (
        <Switch id={id} label={title} describedBy={`${id}-help`} value={isOn} onChange={onChange} />
      )}
    </div>
  );
}

const setOrRemove = (pointer: string, value: string | false): JsonEdit[] => [
  value ? { op: 'set', pointer, value } : { op: 'remove', pointer },
];

export function LeversPanel(): ReactNode {
  const level = useStudio((studio) => studio.level);
  const { levers } = strings;
  if (!level) return null;
  return (
    <>
      <h3>{levers.title}</h3>
      <p>{levers.about}</p>
      {LEVERS.map((lever) => (
        <Setting
          key={lever}
          {...levers[lever]}
          isOn={level.levers?.includes(lever) ?? false}
          barredBecause={
            level.scroll && (lever === 'resize' || lever === 'drag') ? levers.notWhileScrolling : undefined
          }
          onChange={(isOn) => changeLevel((now) => setLever(now, lever, isOn))}
        />
      ))}
      <h3>{levers.world}</h3>
      <Setting
        {...levers.deadlyFloor}
        isOn={level.floor === 'deadly'}
        onChange={(isOn) => changeLevel(() => setOrRemove('/floor', isOn && 'deadly'))}
      />
      <Setting
        {...levers.opensLight}
        isOn={level.startScheme === 'light'}
        onChange={(isOn) => changeLevel(() => setOrRemove('/startScheme', isOn && 'light'))}
      />
    </>
  );
}
