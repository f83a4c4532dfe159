import type { Translation } from '../../translation';

export default {
  map: 'Karte. Die Pfeiltasten verschieben, + und − zoomen, 0 zeigt alles.',
  controls: 'Karte',
  nearer: 'Vergrößern (+)',
  further: 'Verkleinern (−)',
  fit: 'Ganze Karte zeigen (0)',
  find: 'Zurück zu deiner Figur',
} satisfies Translation<'views/map'>;
