// The page of sandbox.test.ts: the browser's host, with no studio around it.
export { startBoardRuntime } from '../../studio/hosts/browser/board-runtime';
export { setActivePlugins } from '../../studio/hosts/browser/plugins/active';
export { loadPlugin } from '../../studio/hosts/browser/plugins/load';
export { startSandbox } from '../../studio/hosts/browser/plugins/sandbox';
export { startThemeRuntime } from '../../studio/hosts/browser/theme-runtime';
export { startRuntime } from '../../studio/hosts/browser/worker-runtime';
export { faultFinding } from '../../studio/engine/plugin/blame';
export { createLibrary } from '../../studio/engine/theme/document';
export { resolveTheme } from '../../studio/engine/theme/resolve';
