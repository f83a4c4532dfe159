import type { Translation } from '../../translation';

export default {
  start: 'Start',
  goal: 'Ziel',
  solid: 'Fester Block',
  step: (index) => `Plattform ${index}`,
  catchIsFixed: 'Eine Auffangplattform hängt an ihrem Drehpunkt: Verschieb ihn, dann folgt sie.',
  startIsKept: 'Jedes Level braucht seinen Start.',
  goalIsKept: 'Jedes Level braucht ein Ziel. Zieh es stattdessen an eine andere Stelle.',
  pivotIsKept: 'Der nächste Abschnitt dreht sich um diesen Drehpunkt, daher muss er bleiben.',
  turnKeepsItsOrder:
    'Drehpunkt und Auffangplattform bilden eine Vierteldrehung und behalten daher ihren Platz in der Reihenfolge.',
  noPlaceInTurn: 'Zwischen Drehpunkt und Auffangplattform passt keine Plattform.',
} satisfies Translation<'editor/stage/gestures'>;
