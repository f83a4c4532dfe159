import type { Translation } from '../../translation';

export default {
  start: 'Départ',
  goal: 'Arrivée',
  solid: 'Bloc solide',
  step: (index) => `Plateforme ${index}`,
  catchIsFixed: 'Une réception est liée à son pivot : déplacez le pivot, elle suivra.',
  startIsKept: 'Tout niveau a besoin de son départ.',
  goalIsKept: 'Tout niveau a besoin d’une arrivée. Faites-la plutôt glisser ailleurs.',
  pivotIsKept: 'Le segment suivant tourne sur ce pivot, qui doit donc rester.',
  turnKeepsItsOrder:
    'Un pivot et sa réception forment un quart de tour : ils gardent leur place dans l’ordre.',
  noPlaceInTurn: 'Aucune plateforme ne peut aller entre un pivot et sa réception.',
} satisfies Translation<'editor/stage/gestures'>;
