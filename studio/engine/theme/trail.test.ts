import { expect, it } from 'vitest';
import { createLibrary } from './document';
import { resolveTheme } from './resolve';

const theme = (id, parts) => ({ kind: 'theme', version: 1, id, ...parts });
const base = theme('base', {
  palette: { ember: '#ff0000' },
  trail: { colors: '$ember', burst: 9 },
  night: { trail: { core: '#0000ff' } },
});
const resolve = (parts, options) => resolveTheme(theme('own', parts), createLibrary([base]), [], options);

it('merges a trail key by key through "extends" and "night", with the newest palette', () => {
  const parts = { extends: 'base', palette: { ember: '#00ff00' }, trail: { seconds: 1 } };
  const day = { colors: [[0, 255, 0, 1]], core: [[255, 255, 255, 1]], particles: 40, burst: 9, seconds: 1 };
  expect(resolve(parts).theme.trail).toEqual(day);
  expect(resolve(parts, { night: true }).theme.trail).toEqual({ ...day, core: [[0, 0, 255, 1]] });
});

it('has no trail unless one is declared, or once it has no particles', () => {
  expect(resolve({}).theme.trail).toBeUndefined();
  expect(resolve({ extends: 'base', trail: { particles: 0 } }).theme.trail).toBeUndefined();
});

it('points at a name that the palette lacks', () => {
  const { flaws } = resolve({ night: { trail: { colors: ['red', '$embr'] } } }, { night: true });
  expect(flaws).toMatchObject([{ type: 'unknown-name', pointer: '/night/trail/colors/1', written: 'embr' }]);
});
