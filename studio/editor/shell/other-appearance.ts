import { useStudio } from '../store';

export const useOtherAppearance = (): 'toLight' | 'toDark' =>
  useStudio((state) => (state.appearance === 'dark' ? 'toLight' : 'toDark'));
