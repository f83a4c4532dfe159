import type { Translation } from '../../translation';
import { counted, number, plural } from '../grammar';

const moves = (count: number): string => counted(count, 'jugada', 'jugadas');
const turns = (count: number, noun: string): string =>
  noun === 'move' ? moves(count) : counted(count, 'turno', 'turnos');

export default {
  purpose: (board, { turnNoun }) => {
    if (board.goal) return `problema en ${turns(board.goal.within, turnNoun)}`;
    return board.moves?.length ? moves(board.moves.length) : 'juego libre';
  },
  newBoard: 'Nuevo tablero',
  imported: (count, file) => `${counted(count, 'partida abierta', 'partidas abiertas')} de «${file}».`,
  tooManyGames: (most, count) =>
    `Contiene ${number(count)} partidas, y el estudio abre ${most} a la vez. «playproof import» las convierte todas.`,
  leftOut: (game) =>
    game === 'the file'
      ? 'Se ha omitido el archivo.'
      : `Se ha omitido la ${game.replace(/^game/, 'partida').replace(/,? at line (\d+)$/, ', en la línea $1')}.`,
  empty: 'Tu tablero aparecerá aquí',
  canvas: 'Tablero. Las flechas mueven el pincel, Intro pinta, y Mayús con una flecha pinta al avanzar.',
  tools: 'Pinceles',
  groups: { view: 'Vista', cells: 'Casillas', dice: 'Dados', pieces: 'Piezas' },
  allOf: (group) => `${group}: ver todo`,
  pan: 'Mover la vista',
  erase: 'Borrar casillas',
  lift: 'Quitar piezas',
  die: (face) => `Dado ${face}`,
  size: 'Tamaño del pincel',
  sizeName: (cells) => counted(cells, 'casilla', 'casillas'),
  symmetry: 'Simetría',
  symmetries: {
    none: 'Sin simetría',
    mirror: 'Espejo izquierda–derecha',
    flip: 'Espejo arriba–abajo',
    mirrors: 'Espejo doble',
    half: 'Radial de 2',
    third: 'Radial de 3',
    sixth: 'Radial de 6',
  },
  swap: 'Intercambiar bandos',
  coordinates: 'Mostrar coordenadas',
  fit: 'Ver todo el tablero',
  noCell: 'Sin casilla',
  hints: {
    erase: 'El botón derecho borra',
    pan: 'arrastrar la vista',
    size: 'tamaño',
    move: 'mover',
    paint: 'pintar',
  },
  limit: 'El tablero no crece más: el máximo es de 1000 × 1000 casillas.',
  beforeMoves: (count) => `Esta es la posición inicial, antes de ${moves(count)}.`,
  paint: 'Volver a pintar',
  paintIn2d: 'Pintar en 2D',
  makePuzzle: 'Crear un problema desde aquí',
  puzzleName: (name) => `Problema de ${name}`,
  madePuzzle: (name) => `Se ha creado «${name}» con esa posición.`,
  madePuzzleHelp: 'Define su objetivo en el inspector para obtener el veredicto.',
  solution: 'Solución',
  firstMoves: 'Primeras jugadas',
  working: (count, all) => `${plural(count, 'Sirve', 'Sirven')} ${count} de ${all}`,
  worksIn: (count, noun) => `resuelve en ${turns(count, noun)}`,
  refutedBy: (reply) => `refutada por ${reply}`,
  fails: 'no basta',
  more: (count) => `Y ${number(count)} más, que no ${plural(count, 'basta', 'bastan')}.`,
  searching: 'Buscando…',
  noLines: 'Las variantes aparecen cuando la búsqueda tiene respuesta.',
  freePlay: 'Juego libre',
  addGoal: 'Definir un objetivo',
  regions: (count) => counted(count, 'región', 'regiones'),
  region: (terrain, cells) => `${terrain} × ${cells}`,
  points: (points) => counted(points, 'punto', 'puntos'),
  replay: (count) => `Reproducir ${moves(count)}`,
  dropMoves: 'Quitarlas',
  goal: 'Objetivo',
  look: 'Apariencia',
  themesSkin: 'El del tema',
  rulesetChanged: 'El tablero empieza de cero con su nuevo reglamento.',
  rulesetChangedWhy: 'Las casillas, piezas, ajustes, jugadas y objetivos son propios de cada reglamento.',
  foreignHelp: 'Aquí no se conoce su reglamento o su versión, así que se deja como está.',
  needsPlugin: 'Necesita un plugin',
  foreign: 'Este estudio no puede leer este tablero',
} satisfies Translation<'editor/board'>;
