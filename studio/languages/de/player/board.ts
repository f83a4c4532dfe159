import type { Translation } from '../../translation';

export default {
  unplayable: 'Dieses Brett lässt sich hier nicht spielen',
  invalid: (pointer) => `Das ist kein gültiges Brett${pointer && `: Der Fehler liegt bei ${pointer}`}.`,
  undressed: (cause) => `Das Brett wird ohne sein Thema gezeigt. ${cause}`,
} satisfies Translation<'player/board'>;
