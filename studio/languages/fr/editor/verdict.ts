import type { Translation } from '../../translation';
import { counted, list } from '../grammar';

const DEEDS = {
  pane: 'en déplaçant le second volet',
  resize: 'en redimensionnant la fenêtre',
  scheme: 'en changeant de mode',
  turn: 'en tournant la fenêtre',
};

export default {
  bar: 'Verdict',
  problems: {
    title: 'Problèmes',
    none: 'Aucun problème',
    empty: 'Aucun problème.',
    counts: (errors, warnings) =>
      `Problèmes : ${counted(errors, 'erreur', 'erreurs')}, ${counted(warnings, 'avertissement', 'avertissements')}`,
    more: (count) => `Et ${count} de plus.`,
    error: 'erreur',
    warning: 'avertissement',
  },
  scrubber: {
    winning: {
      watch: 'Voir la course gagnante',
      pause: 'Mettre en pause la course gagnante',
      time: 'Temps dans la course gagnante',
    },
    closest: {
      watch: 'Voir la meilleure tentative',
      pause: 'Mettre en pause la meilleure tentative',
      time: 'Temps dans la meilleure tentative',
    },
    named: {
      watch: (name) => `Voir la ${name}`,
      pause: (name) => `Mettre en pause la ${name}`,
      time: (name) => `Temps dans la ${name}`,
    },
  },
  facts: {
    run: (time) => `course de ${time}`,
    byAuthor: 'jouée à la main',
    stored: 'enregistrée',
    storedFails: 'la solution enregistrée échoue',
    window: (size) => `en ${size}`,
    light: 'mode clair',
    dark: 'mode sombre',
    getsThrough: 'bien qu’une course passe',
    failsAtStep: (step) => `échec à la plateforme ${step}`,
    failsAtStart: 'échec au départ',
    failsAtGoal: 'échec à l’arrivée',
    failsAtExtra: (name) => `échec sur « ${name} »`,
    line: (line) => `ligne ${line}`,
  },
  pending: 'Le solveur joue le niveau.',
  solved: 'Le solveur a atteint l’arrivée.',
  solvedWith: (levers) => `Le solveur a gagné ${list(levers.map((lever) => DEEDS[lever]))}.`,
  byAuthor: 'La course de l’auteur, enregistrée dans le niveau, a été rejouée avec succès.',
  stored: 'La solution enregistrée dans le niveau a été rejouée avec succès.',
  storedFails: 'La solution enregistrée ne gagne plus, mais le solveur en a trouvé une autre.',
  failed: (reason) => `La vérification a échoué : ${reason}`,
} satisfies Translation<'editor/verdict'>;
