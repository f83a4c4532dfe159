import { afterEach, describe, expect, it, vi } from 'vitest';
import { createFeedback } from './feedback';
import { createSettings } from './settings';

const played = vi.hoisted(() => []);
vi.mock('../sound/synthesiser', () => ({
  createSynthesiser: () => ({
    play({ type }) {
      if (!this.muted) played.push(type);
    },
  }),
}));
afterEach(() => vi.unstubAllGlobals());

function storage(entries = {}) {
  const stored = new Map(Object.entries(entries));
  return { read: (key) => stored.get(key), write: (key, value) => stored.set(key, value) };
}

function felt(preferences, view, cue, events = []) {
  const vibrations = [];
  vi.stubGlobal('navigator', { vibrate: (pattern) => vibrations.push(pattern) });
  createFeedback(createSettings(preferences, () => {})).give({ cue, events }, view);
  return [...played.splice(0), ...vibrations];
}

describe('sound and vibration', () => {
  it('gives text neither, 2D sound, and 3D both, even when what was stored is unreadable', () => {
    for (const preferences of [undefined, storage({ table: '{"3d' }), storage({ table: '[1]' })]) {
      expect(felt(preferences, '1d', 'move')).toEqual([]);
      expect(felt(preferences, '2d', 'move')).toEqual(['move']);
      expect(felt(preferences, '3d', 'move')).toEqual(['move', [20]]);
      expect(felt(preferences, '3d', 'eject')).toEqual(['eject', [30, 40, 60]]);
    }
  });

  it('remembers a switch for one view and one cue', () => {
    const preferences = storage();
    createSettings(preferences, () => {}).set('1d sound push', true);
    expect(felt(preferences, '1d', 'push')).toEqual(['push']);
    expect(felt(preferences, '1d', 'move')).toEqual([]);
  });

  it('has a master switch, which alone governs the last tune and leaves vibration be', () => {
    const [preferences, won] = [storage(), [{ type: 'gameOver', winners: [0] }]];
    expect(felt(preferences, '1d', 'eject', won)).toEqual(['won']);
    createSettings(preferences, () => {}).set('sound', false);
    expect(felt(preferences, '3d', 'eject', won)).toEqual([[30, 40, 60]]);
  });
});
