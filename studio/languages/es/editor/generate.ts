import type { Translation } from '../../translation';

export default {
  title: 'Generar un nivel',
  seed: 'Semilla',
  tier: 'Dificultad',
  roll: 'Probar otra semilla',
  use: (range) => `Usa ${range.replace(/^a whole number from (\S+) to /, 'un número entero de $1 a ')}.`,
  preview: (name) => `Vista previa de ${name}`,
  elbow: 'Cuarto de vuelta',
  link: { label: 'Enlace para jugar', help: 'El mismo nivel para todos.' },
  onlyHere: 'Solo funciona en este equipo.',
  cancel: 'Cancelar',
  add: 'Añadir nivel',
  opened: (name) => `«${name}» se ha generado como borrador tuyo.`,
  noSuchLevel: 'Esta dirección no corresponde a ningún nivel.',
} satisfies Translation<'editor/generate'>;
