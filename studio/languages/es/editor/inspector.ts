import type { Translation } from '../../translation';
import { counted } from '../grammar';

export default {
  mixed: 'Varios',
  makeSame: 'Varios valores: igualarlos',
  selected: (count) => counted(count, 'seleccionado', 'seleccionados'),
  onSome: (count, all) => `En ${count} de ${all}`,
  nothingInCommon:
    'Estas partes no tienen campos en común. Selecciona partes del mismo tipo para editarlas juntas.',
  scrubHint: 'Arrastra la etiqueta para cambiar el valor. Con Mayús, diez veces más rápido.',
  item: (title, index) => `${title} ${index}`,
  anyItem: 'Entrada',
  add: 'Añadir',
  addTo: (title) => `Añadir a ${title}`,
  moveUp: (title) => `Subir ${title}`,
  moveDown: (title) => `Bajar ${title}`,
  page: (first, last, all) => `${first}–${last} de ${all}`,
  earlier: 'Entradas anteriores',
  later: 'Entradas siguientes',
  newEntry: 'Nombre de la nueva entrada…',
  newEntryIn: (title) => `Nueva entrada en ${title}`,
  nameTaken: (name) => `Ya existe «${name}».`,
  badName: (name) => `«${name}» no vale como nombre aquí.`,
  addLanguage: 'Añadir un idioma',
  otherLanguage: 'Código de otro idioma, como pt-BR',
  inLanguage: (title, language) => `${title}, ${language}`,
  segments: 'Cuartos de vuelta',
  segment: (index) => `Tramo ${index}`,
  floors: ['En el suelo', 'En la pared izquierda', 'En el techo', 'En la pared derecha'],
  tuneJump: 'Ajustar el salto…',
  writtenOut: 'Cuadrícula, piezas y jugadas',
} satisfies Translation<'editor/inspector'>;
