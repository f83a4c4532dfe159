import { colorAt, defineLayer } from 'playproof/plugin';
import { angle, colors, count, EACH_ITS_OWN, lengths, number, share, spread } from './params';
import { leaf, lobed, place, shard } from './strokes/blob';
import { either, mostlySmall, scatter } from './strokes/scatter';

export const blotches = defineLayer({
  name: 'blotches',
  title: 'Blotches',
  description: 'Organic patches, leaves or chips, from a range of colours.',
  params: {
    count: count('How many patches.', 60, 3000),
    colors: colors(EACH_ITS_OWN, ['#00000066', '#ffffff66']),
    radius: lengths('Most are near the smaller.', [4, 27], 0.5, 200),
    shape: { type: 'string', enum: ['patch', 'leaf', 'chip'], default: 'patch', description: 'Of each one.' },
    ragged: share("How lobed a patch's outline is.", 0.6),
    stretch: number('How many times longer than wide.', 1.2, 1, 12),
    angle: angle(0),
    spread: spread(180),
  },
  example: { colors: ['#1f5c48', '#7fd1a8'], radius: [12, 50] },
  draw: (params, context) =>
    scatter(context.random, params.count, 0.15).map((spot) => {
      const { random } = spot;
      const pose = {
        radius: mostlySmall(random, params.radius),
        stretch: params.stretch,
        angle: params.angle + either(random, params.spread),
        color: colorAt(params.colors, random.next()),
      };
      if (params.shape === 'patch') return place(lobed(spot, pose.radius, params.ragged), spot, pose);
      return place(params.shape === 'leaf' ? leaf(spot) : shard(spot), spot, pose);
    }),
});
