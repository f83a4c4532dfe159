import type { StoryContext } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';

const PATIENCE = { timeout: 50_000 };

/** A gallery's play function: it lists every part, and draws the chosen one without a fault. */
export const showsEvery =
  (parts: readonly unknown[]) =>
  async ({ canvasElement }: Pick<StoryContext, 'canvasElement'>): Promise<void> => {
    await expect(canvasElement.querySelectorAll('.catalogue-shelves button')).toHaveLength(parts.length);
    await waitFor(
      () => expect(canvasElement.querySelector('.catalogue-chosen canvas')).not.toBeNull(),
      PATIENCE,
    );
    await expect(canvasElement.querySelector('.catalogue-figure [role=alert]')).toBeNull();
  };
