import { afterEach, describe, expect, it, vi } from 'vitest';
import { createSounds } from '.';

const TYPES = ['jump', 'land', 'launch', 'collect', 'crumble', 'turn', 'scheme', 'die', 'win'];
const event = (type, strength = 1) => ({ type, strength, x: 0, y: 0 });

/** Stands in for WebAudio, and keeps the contexts made and the notes played. */
function listen() {
  const heard = { contexts: [], pitches: [], peaks: [], ends: [] };
  const ignore = () => {};
  const connect = (next) => next;
  class Recorder {
    state = 'running';
    currentTime = 0;
    constructor() {
      heard.contexts.push(this);
    }
    createOscillator = () => ({
      frequency: {
        setValueAtTime: (hertz) => heard.pitches.push(hertz),
        exponentialRampToValueAtTime: ignore,
      },
      connect,
      start: ignore,
      stop: (at) => heard.ends.push(at),
    });
    createGain = () => ({
      gain: {
        setValueAtTime: ignore,
        linearRampToValueAtTime: (peak) => heard.peaks.push(peak),
        exponentialRampToValueAtTime: ignore,
      },
      connect,
    });
    close = async () => void (this.state = 'closed');
  }
  vi.stubGlobal('AudioContext', Recorder);
  return heard;
}

afterEach(() => vi.unstubAllGlobals());

describe('sounds', () => {
  it('give each event a short tune of its own, which cannot clip', () => {
    const tunes = TYPES.map((type) => {
      const heard = listen();
      createSounds().play(event(type));
      expect(heard.pitches).not.toEqual([]);
      expect(Math.max(...heard.ends)).toBeLessThan(1.5);
      expect(heard.peaks.reduce((sum, peak) => sum + peak)).toBeLessThan(1);
      return heard.pitches.join();
    });
    expect(new Set(tunes).size).toBe(TYPES.length);
  });

  it('play a soft landing more quietly, and a burst of one event once', () => {
    const heard = listen();
    const sounds = createSounds();
    sounds.play(event('land', 0.2));
    sounds.play(event('land', 0.2));
    heard.contexts[0].currentTime = 1;
    sounds.play(event('land', 1));
    expect(heard.peaks).toHaveLength(2);
    expect(heard.peaks[0]).toBeLessThan(heard.peaks[1]);
  });

  it('start no audio while muted, before a gesture or once disposed', () => {
    const heard = listen();
    const userActivation = { hasBeenActive: false };
    vi.stubGlobal('navigator', { userActivation });
    const sounds = createSounds();
    sounds.play(event('jump'));
    userActivation.hasBeenActive = true;
    sounds.muted = true;
    sounds.play(event('jump'));
    expect(heard.contexts).toEqual([]);

    sounds.muted = false;
    sounds.play(event('jump'));
    sounds.dispose();
    sounds.play(event('win'));
    expect(heard.contexts.map((context) => context.state)).toEqual(['closed']);
  });

  it('stay silent where there is no audio', () => {
    const sounds = createSounds();
    expect(() => TYPES.forEach((type) => sounds.play(event(type)))).not.toThrow();
  });
});
