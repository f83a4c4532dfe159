import { definePlugin } from 'playproof/plugin';
import { marbles } from './marbles';

export const games = definePlugin({ name: 'games', apiVersion: 1, rulesets: [marbles] });
