import type { Translation } from '../../translation';

export default {
  lacks: {
    absent: (name) => `Braucht das Plugin „${name}“`,
    off: (name) => `Das Plugin „${name}“ ist ausgeschaltet`,
    broken: (name) => `Das Plugin „${name}“ lässt sich nicht laden`,
    loading: (name) => `Das Plugin „${name}“ wird geladen…`,
    other: (name, part) => `Im Plugin „${name}“ fehlt „${part}“`,
  },
  remedies: { absent: 'Hinzufügen…', off: 'Einschalten', broken: 'Grund ansehen', other: 'Inhalt ansehen' },
  worn: 'Nur das Thema oder der Skin verwendet es. Spielen geht trotzdem.',
  kept: 'Was dafür geschrieben wurde, bleibt unverändert.',
} satisfies Translation<'editor/plugins'>;
