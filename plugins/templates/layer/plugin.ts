// A layer type: a pure function from parameters to shapes.
// The studio makes the picture, the texture maps and the 3D relief from them.
// A theme uses this one as { "type": "my-layer/ripples" }.
import { colorAt, cos, defineLayer, definePlugin, fade, sin, TAU, TEXTURE_SIZE } from 'playproof/plugin';
import type { Line } from 'playproof/plugin';

/** As x, y, x, y… Unlike Math's, the API's `sin` and `cos` are the same on every machine. */
function circle(x: number, y: number, radius: number): number[] {
  const points: number[] = [];
  for (let step = 0; step <= 64; step++)
    points.push(x + radius * cos((TAU * step) / 64), y + radius * sin((TAU * step) / 64));
  return points;
}

const ripples = defineLayer({
  name: 'ripples',
  title: 'Ripples',
  description: 'Rings that spread and fade, as rain makes on a pond.',

  // The form, the validation and the type of `params` below all come from this.
  params: {
    count: { type: 'integer', default: 24, minimum: 1, maximum: 300, description: 'How many drops.' },
    rings: { type: 'integer', default: 4, minimum: 1, maximum: 12, description: 'Rings round each drop.' },
    radius: {
      type: 'range',
      default: [24, 90],
      minimum: 4,
      maximum: 320,
      unit: 'px',
      description: 'Of the outermost ring.',
    },
    width: { type: 'number', default: 4, minimum: 0.5, maximum: 20, unit: 'px', description: 'Of a ring.' },
    color: { type: 'colors', default: '#d8f3ff', description: 'Each drop takes one from along this list.' },
  },

  // Defaults for the keys that every layer has. `height` raises the rings in 3D.
  finish: { opacity: 0.8, height: 1.5 },

  // `random` is seeded by the theme, so a picture never changes. Don't use Math.random.
  draw(params, { random }) {
    const lines: Line[] = [];
    for (let drop = 0; drop < params.count; drop++) {
      const x = random.between([0, TEXTURE_SIZE]);
      const y = random.between([0, TEXTURE_SIZE]);
      const radius = random.between(params.radius);
      const color = colorAt(params.color, random.next());
      for (let ring = 0; ring < params.rings; ring++) {
        // Try `const strength = 1`, or return discs: { type: 'disc', x, y, r, color }.
        const strength = 1 - ring / params.rings;
        lines.push({
          type: 'line',
          points: circle(x, y, (radius * (ring + 1)) / params.rings),
          width: params.width * strength,
          color: fade(color, strength),
        });
      }
    }
    return lines;
  },
});

export default definePlugin({ name: 'my-layer', apiVersion: 1, layers: [ripples] });
