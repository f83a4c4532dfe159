import type { languages } from 'monaco-editor/editor';

const HEX = '(?<=")#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})(?=")';

/** A swatch before each hex colour, which opens a picker. */
export const colorProvider: languages.DocumentColorProvider = {
  provideDocumentColors: (model) =>
    model.findMatches(HEX, false, true, false, null, false).map(({ range }) => {
      const digits = model.getValueInRange(range).slice(1);
      const pairs = (digits.length > 4 ? digits : digits.replace(/./g, '$&$&')).match(/../g)!;
      const [red, green, blue, alpha = 1] = pairs.map((pair) => parseInt(pair, 16) / 255);
      return { range, color: { red, green, blue, alpha } };
    }),

  provideColorPresentations(_, { color: { red, green, blue, alpha } }) {
    const channels = alpha < 1 ? [red, green, blue, alpha] : [red, green, blue];
    const pairs = channels.map((share) =>
      Math.round(share * 255)
        .toString(16)
        .padStart(2, '0'),
    );
    return [{ label: `#${pairs.join('')}` }];
  },
};
