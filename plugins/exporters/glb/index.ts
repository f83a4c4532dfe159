// A board or a level as one binary glTF file, with its theme's textures in it.
import { defineExporter } from 'playproof/plugin';
import { creditsOf, titleOf } from '../surface/credit';
import { night, nightNotes, size } from '../surface/options';
import { buildBoard } from './board';
import { glbOf } from './gltf';
import { buildLevel } from './level';

export const glb = defineExporter({
  name: 'glb',
  title: '3D model (GLB)',
  description: "A glTF model with the theme's relief and textures, for Blender, a game engine or the web.",
  kind: ['board', 'level'],
  usesTheme: true,
  options: {
    size,
    night,
    reach: {
      type: 'integer',
      title: 'Reach',
      description: 'Of a board that is larger than this, only the cells within so many steps of the action.',
      minimum: 1,
      maximum: 40,
      default: 16,
      unit: 'cells',
    },
  },
  async write(subject) {
    const { stem, kind, document: source, options } = subject;
    const form = { night: options.night };
    const theme = subject.theme({ ...form, tile: kind === 'level' || undefined });
    const skin = kind === 'board' ? subject.skin(form) : undefined;
    const { metresPerPx, extras, children, ...built } =
      subject.kind === 'board'
        ? await buildBoard(subject, { theme: theme!, skin: skin! }, options)
        : await buildLevel(subject, theme, options);
    const credited = [source, ...(theme?.sources ?? []), ...(built.wearsSkin ? skin!.black.sources : [])];
    const contents = glbOf(
      { name: stem, children, extras: { kind, id: source.id, title: titleOf(source), ...extras } },
      { title: stem, copyright: creditsOf(credited).join(' '), metresPerPx },
    );
    const notes = [...built.notes, ...nightNotes(options.night, theme)];
    return [{ name: `${stem}.glb`, contents, ...(notes.length > 0 && { notes }) }];
  },
});
