import { colorAt, defineLayer, fade, type Mark } from 'playproof/plugin';
import { colors, count, EACH_ITS_OWN, lengths, share } from './params';
import { place, shard, STAR } from './strokes/blob';
import { mostlySmall, scatter } from './strokes/scatter';

export const dust = defineLayer({
  name: 'dust',
  title: 'Dust',
  description: 'Specks: grit, flecks or stars.',
  params: {
    count: count('How many specks.', 200, 20000),
    color: colors(EACH_ITS_OWN, '#ffffff'),
    radius: lengths('Most are near the smaller.', [0.5, 3], 0.2, 160),
    shape: {
      type: 'string',
      enum: ['round', 'grit', 'star'],
      default: 'round',
      description: 'Of each speck.',
    },
    fading: share('How faint the faintest are.', 0.6),
  },
  example: { count: 500, radius: [1.5, 7] },
  draw: (params, context) =>
    scatter(context.random, params.count, 1).map((spot): Mark => {
      const { x, y, random } = spot;
      const radius = mostlySmall(random, params.radius);
      const color = fade(colorAt(params.color, random.next()), 1 - params.fading * random.next());
      if (params.shape === 'round') return { type: 'disc', x, y, r: radius, color };
      if (params.shape === 'star') return place(STAR, spot, { radius, color, stretch: 1, angle: 0 });
      return place(shard(spot), spot, { radius, color, stretch: 1.5, angle: random.next() * 360 });
    }),
});
