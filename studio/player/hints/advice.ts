// Puts gestures into words.
import type { BuiltLevel } from '../../engine/level/build';
import { frameSize } from '../../engine/level/frame';
import { allowedBy } from '../../engine/level/levers';
import { gesturesFor, type Gesture, type Reason, type Situation } from './gestures';
import { hintStrings as words } from './strings';

export interface Advice {
  action: string;
  why: string;
}

const complaint = ({ subject, fault }: Reason): string => `${words.subjects[subject]} ${words.faults[fault]}`;

const change = (pull: number, [less, more]: string[]): string[] =>
  pull ? [words.amounts[Math.abs(pull)] + (pull < 0 ? less : more)] : [];

function adviceOf(gesture: Gesture, level: BuiltLevel, now: Situation): Advice {
  switch (gesture.type) {
    case 'resize': {
      // As it is seen, and as the keys and handles go: the frame turns on screen.
      const { w, h } = frameSize(gesture, now.quarter);
      const why = words.atThisSize(complaint(gesture.reason));
      return {
        action: words.resize([...change(w, words.across), ...change(h, words.down)]),
        why: now.quarter % 2 ? `${why} ${words.onItsSide}` : why,
      };
    }
    case 'scheme':
      return {
        action: words.scheme(gesture.to),
        why: words.inTheScheme(complaint(gesture.reason), now.scheme),
      };
    case 'turn':
      return {
        action: (gesture.isLater ? words.turnLater : words.turnNow)(words.turns[gesture.turns]),
        why:
          allowedBy(level.source).turn === 'standing'
            ? `${words.turnWhy} ${words.turnStanding}`
            : words.turnWhy,
      };
    case 'explore':
      return { action: words.explore[gesture.lever], why: words.exploreWhy };
    case 'try':
      return {
        action: words.try[gesture.lever],
        why: gesture.lever === 'panes' ? words.levers.panes.hint : words.tryWhy,
      };
    default:
      return words[gesture.type];
  }
}

/** Never empty. `wanted` counts what is left to collect. */
export function adviceFor(level: BuiltLevel, now: Situation, wanted = 0): Advice[] {
  const gestures = gesturesFor(level, now);
  const advice = gestures.map((gesture) => adviceOf(gesture, level, now));
  if (gestures.some(({ type }) => type !== 'try')) return advice;
  const once = advice.map((each, index) => (index > 0 ? { ...each, why: '' } : each));
  return [...once, ...(wanted > 0 ? [words.collect] : []), words.technique];
}
