import text from '../../../levels/pack.json?raw';
import { jsonIn } from '../store/syntax';

export const examplePack = jsonIn(text) as { documents: string[]; playerUrl?: string };
