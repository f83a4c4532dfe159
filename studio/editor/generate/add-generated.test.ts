import { expect, test, vi } from 'vitest';
import { useStudio } from '../store';
import { identify } from '../workspace/naming';
import { openGenerated } from './add-generated';

// They bring in the whole screen.
vi.mock('../kinds', () => ({ KINDS: {} }));

test('a generated level is added once, and never over an edited one', () => {
  const ids = () => useStudio.getState().documents.map((each) => identify(each).id);
  expect(['5-3', '5-3', '5-'].map(openGenerated)).toEqual([true, true, false]);
  expect(ids()).toEqual(['endless-5-3']);

  const edited = `// Mine\n${useStudio.getState().documents[0].text}`;
  useStudio.getState().setText(edited);
  openGenerated('5-3');
  expect(ids()).toEqual(['endless-5-3', 'endless-5-3-2']);
  expect(useStudio.getState().documents[0].text).toBe(edited);
});
