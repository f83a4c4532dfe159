import type { Registry } from '../registry/registry';
import { createAdviser } from './adviser';
import { createLeanRuntime } from './lean-runtime';
import type { Runtime } from './protocol';

/** The runtime itself, on this thread. `breathe` lets waiting messages in, between two slices of a search. */
export const createRuntime = (registry: Registry, breathe: () => Promise<void>): Runtime =>
  createLeanRuntime(registry, breathe, async () => createAdviser(registry));
