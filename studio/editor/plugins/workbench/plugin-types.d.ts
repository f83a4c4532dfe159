/** The declarations of `playproof/plugin` by path, starting at `plugin.d.ts`. From scripts/vite/plugin-types.ts. */
declare module 'virtual:plugin-types' {
  const files: Record<string, string>;
  export default files;
}
