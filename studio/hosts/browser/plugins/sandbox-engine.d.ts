/** The whole engine as one classic script, for the sandbox's worker. From scripts/vite/sandbox-engine.ts. */
declare module 'virtual:sandbox-engine' {
  const script: string;
  export default script;
}

/** The built-in exporters, bundled as a third party's plugin is. From the same file. */
declare module 'virtual:exporters-module' {
  const module: { file: string; code: string };
  export default module;
}
