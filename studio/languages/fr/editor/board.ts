import type { Translation } from '../../translation';
import { counted, number, plural } from '../grammar';

const moves = (count: number): string => counted(count, 'coup', 'coups');

const turns = (count: number, noun: string): string =>
  noun === 'turn' ? counted(count, 'tour', 'tours') : moves(count);

export default {
  purpose: (board, { turnNoun }) => {
    if (board.goal) return `problème en ${turns(board.goal.within, turnNoun)}`;
    return board.moves?.length ? moves(board.moves.length) : 'jeu libre';
  },
  newBoard: 'Nouveau plateau',
  imported: (count, file) => `${counted(count, 'partie ouverte', 'parties ouvertes')} depuis « ${file} ».`,
  tooManyGames: (most, count) =>
    `Il contient ${number(count)} parties, et le studio en ouvre ${most} à la fois. « playproof import » les convertit toutes.`,
  leftOut: (game) => `Partie ignorée (${game}).`,
  empty: 'Votre plateau apparaîtra ici',
  canvas: 'Plateau. Les flèches déplacent le pinceau, Entrée peint, et Maj avec une flèche peint au passage.',
  tools: 'Pinceaux',
  groups: { view: 'Vue', cells: 'Cases', dice: 'Dés', pieces: 'Pièces' },
  allOf: (group) => `${group} : tout afficher`,
  pan: 'Déplacer la vue',
  erase: 'Effacer des cases',
  lift: 'Retirer des pièces',
  die: (face) => `Dé ${face}`,
  size: 'Taille du pinceau',
  sizeName: (cells) => counted(cells, 'case', 'cases'),
  symmetry: 'Symétrie',
  symmetries: {
    none: 'Sans symétrie',
    mirror: 'Miroir gauche-droite',
    flip: 'Miroir haut-bas',
    mirrors: 'Double miroir',
    half: 'Rotation d’ordre 2',
    third: 'Rotation d’ordre 3',
    sixth: 'Rotation d’ordre 6',
  },
  swap: 'Inverser les camps',
  coordinates: 'Afficher les coordonnées',
  fit: 'Voir tout le plateau',
  noCell: 'Pas de case',
  hints: {
    erase: 'Clic droit pour effacer',
    pan: 'déplacer la vue',
    size: 'taille',
    move: 'déplacer',
    paint: 'peindre',
  },
  limit: 'Un plateau fait au plus 1 000 × 1 000 cases : il ne grandit plus.',
  beforeMoves: (count) =>
    `Voici la position de départ, avant ${count > 1 ? `ses ${moves(count)}` : 'son seul coup'}.`,
  paint: 'Revenir à la peinture',
  paintIn2d: 'Peindre en 2D',
  makePuzzle: 'Créer un problème ici',
  puzzleName: (name) => `${name} (problème)`,
  madePuzzle: (name) => `« ${name} » a été créé à partir de cette position.`,
  madePuzzleHelp: 'Fixez son objectif dans l’inspecteur, et le verdict suivra.',
  solution: 'Solution',
  firstMoves: 'Premiers coups',
  working: (count, all) => `${count} sur ${all} ${plural(count, 'réussit', 'réussissent')}`,
  worksIn: (count, noun) => `réussit en ${turns(count, noun)}`,
  refutedBy: (reply) => `réfuté par ${reply}`,
  fails: 'échoue',
  more: (count) => `Et ${counted(count, 'autre, qui échoue', 'autres, qui échouent')}.`,
  searching: 'Recherche…',
  noLines: 'Les variantes apparaîtront à la fin de la recherche.',
  freePlay: 'Jeu libre',
  addGoal: 'Fixer un objectif',
  regions: (count) => counted(count, 'région', 'régions'),
  region: (terrain, cells) => `${terrain} × ${cells}`,
  points: (points) => counted(points, 'point', 'points'),
  replay: (count) => `Rejouer ${moves(count)}`,
  dropMoves: 'Les retirer',
  goal: 'Objectif',
  look: 'Apparence',
  themesSkin: 'Celui du thème',
  rulesetChanged: 'Le plateau repart de zéro avec ses nouvelles règles.',
  rulesetChangedWhy: 'Cases, pièces, réglages, coups et objectifs dépendent des règles.',
  foreignHelp: 'Ses règles ou sa version sont inconnues ici : il reste tel quel.',
  needsPlugin: 'Plugin requis',
  foreign: 'Ce studio ne sait pas lire ce plateau',
} satisfies Translation<'editor/board'>;
