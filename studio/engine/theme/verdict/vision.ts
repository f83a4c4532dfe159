// Whether two colours can be told apart, with full colour vision and with each of the three common lacks of it.
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  modeLab65,
  modeLrgb,
  modeRgb,
  useMode,
  type Lab65,
  type Rgb,
} from 'culori/fn';
import { mixColors, type Color } from '../../maths/color';
import { clamp } from '../../maths/geometry';

useMode(modeRgb);
const toLinear = useMode(modeLrgb);
const toLab = useMode(modeLab65);
const difference = differenceCiede2000();

const FILTERS = {
  'full colour vision': (color: Rgb) => color,
  protanopia: filterDeficiencyProt(),
  deuteranopia: filterDeficiencyDeuter(),
  tritanopia: filterDeficiencyTrit(),
};

export type Vision = keyof typeof FILTERS;

const VISIONS = Object.keys(FILTERS) as Vision[];

/** The library's matrices (Machado, 2009) are for linear light, and it applies them to whatever it is given. */
function seenWith(vision: Vision, [red, green, blue]: Color): Lab65 {
  const linear = toLinear({ mode: 'rgb', r: red / 255, g: green / 255, b: blue / 255 });
  const { r, g, b } = FILTERS[vision]({ ...linear, mode: 'rgb' }) as Rgb;
  return toLab({ mode: 'lrgb', r: clamp(r, 0, 1), g: clamp(g, 0, 1), b: clamp(b, 0, 1) });
}

/** The visions with which `color` is within `least`, by CIEDE2000, of more than `percent` of the `grounds`. */
export function lostWith(color: Color, grounds: readonly Color[], least: number, percent = 50): Vision[] {
  return VISIONS.filter((vision) => {
    const close = grounds.filter((ground) => {
      const laid = mixColors(ground, [color[0], color[1], color[2], 1], color[3]);
      return difference(seenWith(vision, laid), seenWith(vision, ground)) < least;
    });
    return close.length * 100 > grounds.length * percent;
  });
}

/** For the end of a sentence. Empty when it is so for everyone. */
export const forWhom = (visions: readonly Vision[]): string =>
  visions.includes('full colour vision') ? '' : `, for people with ${visions.join(' or ')}`;
