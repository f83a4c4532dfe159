import { colorAt, defineLayer, fade, TEXTURE_SIZE } from 'playproof/plugin';
import { course, lengthOf } from './direction';
import { smooth } from './fields/profile';
import { angle, colors, number, share } from './params';

const STOPS = 96;

export const sheen = defineLayer({
  name: 'sheen',
  title: 'Sheen',
  description: 'One bright band, as of light on a polished face.',
  params: {
    color: colors('From its middle to its edges.', '#ffffff'),
    at: { type: 'point', default: [280, 280], description: 'A point on its middle line.' },
    angle: angle(-50),
    width: number('From edge to edge.', 320, 4, 1280, 'px'),
    sharpness: share('From a haze, at 0, to the hard edge of a reflection in glass.', 0),
  },
  finish: { opacity: 0.3 },
  example: { opacity: 0.7 },
  draw({ color, at, angle, width, sharpness }, { tile }) {
    const way = course(angle, tile);
    const length = lengthOf(way);
    // In a tiled theme the band comes round again, so it reaches at most halfway to itself.
    const reach = tile ? TEXTURE_SIZE / length / 2 : width / 2;
    const half = Math.min(width / 2, reach);
    const stops = Array.from({ length: STOPS + 1 }, (_, step) => {
      const out = ((step / STOPS) * reach) / half;
      return fade(colorAt(color, out), smooth((1 - out) / (1.02 - sharpness)));
    });
    const across = [(-way[1] / length) * reach, (way[0] / length) * reach];
    return {
      type: 'gradient',
      shape: 'linear',
      from: [at[0] - across[0], at[1] - across[1]],
      to: tile ? at : [at[0] + across[0], at[1] + across[1]],
      colors: tile ? stops.reverse() : [...stops.slice(1).reverse(), ...stops],
      reflect: tile,
    };
  },
});
