/** The whole engine as one classic script, for the sandbox's worker. From scripts/vite/sandbox-engine.ts. */
declare module 'virtual:sandbox-engine' {
  const script: string;
  export default script;
}
