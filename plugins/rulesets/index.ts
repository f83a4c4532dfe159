import { definePlugin } from 'playproof/plugin';
import { estates } from './estates';
import { marbles } from './marbles';
import { wander } from './wander';

export const games = definePlugin({ name: 'games', apiVersion: 1, rulesets: [marbles, estates, wander] });
