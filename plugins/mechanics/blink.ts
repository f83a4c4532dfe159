import { defineMechanic } from 'playproof/plugin';
import { blinkLook } from '../looks/blink';
import { period, phase } from './cycle-params';

const WARNING_SECONDS = 0.4;

export const blink = defineMechanic({
  name: 'blink',
  title: 'Blink',
  description: 'Comes and goes on a cycle. Coming back on the player pushes the player out.',
  hint: 'Blinking things come and go on a beat: jump as they are about to return.',
  params: {
    type: 'object',
    properties: {
      period,
      duty: {
        type: 'number',
        default: 0.5,
        minimum: 0,
        maximum: 1,
        description: 'The share of each cycle for which it is there.',
      },
      phase,
    },
  },
  reach: 'unchanged',
  cycle: (params) => params,
  hooks: {
    present: (_game, { cycles, params }) => cycles - Math.floor(cycles) < params.duty,
    strain(_game, { cycles, params }) {
      const secondsLeft = (params.duty - (cycles - Math.floor(cycles))) * params.period;
      return secondsLeft > 0 ? Math.max(0, 1 - secondsLeft / WARNING_SECONDS) : 0;
    },
  },
  look: blinkLook,
});
