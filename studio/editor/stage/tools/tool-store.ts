import { create } from 'zustand';
import type { Plan } from './edits/plans';
import type { Tool } from './tools';

interface ToolState {
  /** Undefined for the select tool. */
  armed: Tool | undefined;
  /** An item on its way from the palette, and where the pointer is on the screen. */
  carried: { tool: Tool; x: number; y: number } | undefined;
  /** What letting go, or a click, would do. */
  preview: Plan | undefined;
  /** What was last done, for a screen reader. */
  announcement: string;
}

export const useTools = create<ToolState>(() => ({
  armed: undefined,
  carried: undefined,
  preview: undefined,
  announcement: '',
}));

export const arm = (tool: Tool | undefined): void =>
  useTools.setState({ armed: tool?.id === 'select' ? undefined : tool, preview: undefined });
