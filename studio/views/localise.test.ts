import { expect, test } from 'vitest';
import { localise } from './localise';

const NAMES = { de: 'Stufe', en: 'Step', 'pt-BR': 'Degrau', fr: 'Marche' };

test.each([
  [NAMES, ['fr-CA', 'de'], 'Marche'],
  [NAMES, ['ja', 'pt'], 'Degrau'],
  [NAMES, ['ja'], 'Step'],
  [{ de: 'Stufe' }, ['ja'], 'Stufe'],
  ['Plain', ['fr'], 'Plain'],
  [{}, ['fr'], ''],
  [undefined, ['fr'], ''],
])('%j for %j reads %j', (text, wanted, expected) => expect(localise(text, wanted).text).toBe(expected));
