import { useId, type ReactNode } from 'react';
import type { JsonEdit } from '../../../../engine/document/edit';
import type { LevelDocument, Lever } from '../../../../engine/level/document';
import { NOT_WITH_PANES } from '../../../../engine/level/pane-findings';
import { useStudio } from '../../../store';
import { Switch } from '../../../ui';
import { changeLevel } from '../actions';
import { LEVERS, setLever } from '../edits/levers';
import { switchPanes } from '../edits/panes';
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

function barOn(level: LevelDocument, lever: Lever): string | undefined {
  const { levers } = strings;
  if (lever === 'panes')
    return level.scroll || level.levers?.some((other) => NOT_WITH_PANES.includes(other))
      ? levers.panesNeedOneSize
      : undefined;
  if (level.panes && NOT_WITH_PANES.includes(lever)) return levers.notWithPanes;
  return level.scroll && (lever === 'resize' || lever === 'drag') ? levers.notWhileScrolling : undefined;
}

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
          barredBecause={barOn(level, lever)}
          onChange={(isOn) =>
            changeLevel((now) => (lever === 'panes' ? switchPanes(now, isOn) : setLever(now, lever, isOn)))
          }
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
