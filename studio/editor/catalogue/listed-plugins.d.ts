/** Those that PLAYPROOF_PLUGINS names, each bundled or with the reason why not. From .storybook/listed-plugins.ts. */
declare module 'virtual:listed-plugins' {
  const plugins: { file: string; code?: string; failure?: string }[];
  export default plugins;
}
