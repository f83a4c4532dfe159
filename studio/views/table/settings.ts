import { isObject } from '../../engine/document/pointer';
import type { TableViewName } from '../table-view';
import type { TableOptions } from './contract';

export const VIEW_NAMES = ['1d', '2d', '3d'] as const;
export const SENSES = ['sound', 'vibration'] as const;
export const CUES = ['select', 'move', 'push', 'eject'] as const;

export type Sense = (typeof SENSES)[number];
type CueSwitch = `${TableViewName} ${Sense} ${(typeof CUES)[number]}`;
export type Switch = 'coordinates' | 'marks' | 'linedGutter' | 'sound' | CueSwitch;

const KEY = 'table';
/** Levels use this one too. */
const MUTED = 'muted';
const ON_BY_DEFAULT = /^(marks$|coordinates$|2d sound |3d )/;

export interface Settings {
  isOn(name: Switch): boolean;
  set(name: Switch, isOn: boolean): void;
}

function parsed(text: string | null | undefined): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}

/** Only what the player has changed is stored. */
export function createSettings(preferences: TableOptions['preferences'], onChange: () => void): Settings {
  const chosen = parsed(preferences?.read(KEY));
  chosen.sound = preferences?.read(MUTED) !== 'true';
  return {
    isOn(name) {
      const value = chosen[name];
      return typeof value === 'boolean' ? value : ON_BY_DEFAULT.test(name);
    },
    set(name, isOn) {
      chosen[name] = isOn;
      if (name === 'sound') preferences?.write(MUTED, String(!isOn));
      else preferences?.write(KEY, JSON.stringify({ ...parsed(preferences.read(KEY)), [name]: isOn }));
      onChange();
    },
  };
}
