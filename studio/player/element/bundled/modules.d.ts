// Written by scripts/vite/element.ts.

/** By language. Modules read their words once, so each language has its own copy of those that have any. */
declare module 'virtual:element-games' {
  const games: Record<string, () => Promise<import('../request').Game>>;
  export default games;
}

/** By name: each built-in theme, and the script that paints text and images. */
declare module 'virtual:element-parts' {
  const parts: Map<string, () => Promise<{ default: unknown }>>;
  export default parts;
}
