import type { Note } from './score';

export interface Synthesiser<Type> {
  play(event: { type: Type; strength: number }): void;
  muted: boolean;
  dispose(): void;
}

const VOLUME = 0.16;
const ATTACK_SECONDS = 0.006;
const SILENCE = 0.0001;
/** Events of one type that come closer than this are heard as one, so that a burst of them is never loud. */
const SHORTEST_GAP_SECONDS = 0.04;

const hertz = (semitonesFromA4: number): number => 440 * 2 ** (semitonesFromA4 / 12);

function sound(audio: AudioContext, note: Note, strength: number): void {
  const { pitch, seconds, delay = 0, slide = 0, wave = 'sine', level = 1 } = note;
  const start = audio.currentTime + delay;
  const end = start + seconds;
  const oscillator = audio.createOscillator();
  const envelope = audio.createGain();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(hertz(pitch), start);
  oscillator.frequency.exponentialRampToValueAtTime(hertz(pitch + slide), end);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * level * strength + SILENCE, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Synthesises a sound for each event. Where there is no audio, it stays silent. */
export function createSynthesiser<Type extends string>(score: Record<Type, Note[]>): Synthesiser<Type> {
  let audio: AudioContext | undefined;
  let isOver = false;
  const lastPlayed = new Map<string, number>();
  const ignore = (): void => {};
  const sounds: Synthesiser<Type> = {
    muted: false,
    play({ type, strength }) {
      // Browsers warn of a context that is made before the first gesture.
      if (isOver || sounds.muted || globalThis.navigator?.userActivation?.hasBeenActive === false) return;
      try {
        audio ??= new AudioContext();
        if (audio.state !== 'running') audio.resume().catch(ignore);
        // A suspended context's clock stands still, so this also stops notes piling up in it.
        if (audio.currentTime - (lastPlayed.get(type) ?? -1) < SHORTEST_GAP_SECONDS) return;
        lastPlayed.set(type, audio.currentTime);
        for (const note of score[type]) sound(audio, note, strength);
      } catch {
        sounds.dispose();
      }
    },
    dispose() {
      isOver = true;
      audio?.close().catch(ignore);
      audio = undefined;
    },
  };
  return sounds;
}
