import type { Translation } from '../../translation';

export default {
  unplayable: 'Impossible de jouer sur ce plateau ici',
  invalid: (pointer) => `Ce plateau n’est pas valide${pointer && ` : l’erreur se trouve à ${pointer}`}.`,
  undressed: (cause) => `Le plateau est affiché sans son thème. ${cause}`,
} satisfies Translation<'player/board'>;
