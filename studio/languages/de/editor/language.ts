import type { Translation } from '../../translation';

export default {
  command: 'Sprache (Language)…',
  switchTo: (name) => `Sprache: ${name}`,
  title: 'Sprache',
  reloads:
    'Das Studio lädt neu, um die Sprache zu wechseln. Deine Arbeit bleibt erhalten, aber der Rückgängig-Verlauf endet.',
  saving: 'Deine Änderungen werden zuerst gespeichert…',
  unsaved:
    'Einige Änderungen konnten nicht gespeichert werden und gingen beim Neuladen verloren. Speichere sie zuerst oder lade sie herunter.',
  cancel: 'Abbrechen',
  confirm: 'Wechseln und neu laden',
} satisfies Translation<'editor/language'>;
