import { colorAt, defineLayer, fade } from 'playproof/plugin';
import { angle, colors, count, EACH_ITS_OWN, lengths, number, spread } from './params';
import { lobed, place } from './strokes/blob';
import { either, mostlySmall, scatter } from './strokes/scatter';

export const pores = defineLayer({
  name: 'pores',
  title: 'Pores',
  description: 'Small dark pits, sunk into the surface.',
  params: {
    count: count('How many pits.', 120, 6000),
    color: colors(EACH_ITS_OWN, '#000000'),
    radius: lengths('Most are near the smaller.', [1, 9], 0.3, 60),
    stretch: number('How many times longer than wide.', 1.3, 1, 30),
    angle: angle(0),
    spread: spread(180),
  },
  finish: { opacity: 0.6, height: -2, roughness: 1 },
  example: { count: 220, radius: [3, 16] },
  draw: (params, context) =>
    scatter(context.random, params.count, 1).flatMap((spot) => {
      const { random } = spot;
      const radius = mostlySmall(random, params.radius);
      const pose = { stretch: params.stretch, angle: params.angle + either(random, params.spread) };
      const color = colorAt(params.color, random.next());
      const outline = lobed(spot, radius, 0.35);
      // A wide pit deepens by steps, so that it is a bowl and not a hole with a flat floor.
      const steps = radius < 2.5 ? [1] : [1, 0.8, 0.55];
      const each = fade(color, steps.length > 1 ? 0.55 : 0.9);
      return steps.map((step) => place(outline, spot, { ...pose, radius: radius * step, color: each }));
    }),
});
