// The solver, held to the plain beam on 500 mutations of generated levels.
import { target } from './measure';
import { tryMutation, type Finding } from './mutate';

const COUNT = 500;

const numbers: Record<Finding, number[]> = { refused: [], accepted: [], 'solved by neither': [], MISSED: [] };
for (let number = 0; number < COUNT; number++) numbers[tryMutation(number)].push(number);
const { refused, accepted, MISSED: missed, 'solved by neither': unsolved } = numbers;
target(
  missed.length === 0,
  `of ${COUNT} mutations, the builder refuses ${refused.length}, the solver accepts ${accepted.length}, and neither solves ${unsolved.length}; ` +
    `only the plain beam solves ${missed.join(', ') || 'none'}`,
);
if (missed.length > 0) process.exitCode = 1;
