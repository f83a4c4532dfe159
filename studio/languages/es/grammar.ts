import { grammarOf } from '../grammar';

export const { number, percent, plural, counted, list, date } = grammarOf('es');
