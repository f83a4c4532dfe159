import { colorAt, defineLayer, type Area } from 'playproof/plugin';
import { heading } from './direction';
import { angle, colors, number } from './params';

/** In ems. */
const LINE_HEIGHT = 1.2;
const CAPITAL_HEIGHT = 0.73;

export const text = defineLayer({
  name: 'text',
  title: 'Text',
  description: 'Words in the bundled font, which has Latin, Greek and Cyrillic letters.',
  params: {
    text: {
      type: 'string',
      maxLength: 400,
      default: 'Playproof',
      description: 'A line break starts a new line.',
    },
    color: colors('From the first line to the last.', '$trim'),
    at: { type: 'point', default: [320, 320], description: 'Its centre.' },
    size: number('Of the letters.', 72, 4, 640, 'px'),
    angle: angle(0),
  },
  example: { text: 'Aa', size: 300, color: '#f6efe0' },
  usesFont: true,
  draw({ text, color, at, size, angle }, { outline }) {
    const [c, s] = heading(angle).map((share) => share * size);
    const lines = text.split(/\r\n|\r|\n/);
    return lines.map((line, index): Area => {
      const { rings, width } = outline(line);
      const baseline = (index - (lines.length - 1) / 2) * LINE_HEIGHT + CAPITAL_HEIGHT / 2;
      const placed = rings.map((ring) =>
        ring.map((_, place) => {
          const [x, y] = [ring[place & ~1] - width / 2, ring[place | 1] + baseline];
          return place & 1 ? at[1] + x * s + y * c : at[0] + x * c - y * s;
        }),
      );
      return { type: 'area', rings: placed, color: colorAt(color, (index + 0.5) / lines.length) };
    });
  },
});
