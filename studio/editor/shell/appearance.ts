import { useStudio } from '../store';
import { useShell } from './shell-state';

/** Colours the page as the author chose, or else as the system is. */
export function followAppearance(): void {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  function apply(): void {
    const appearance = useShell.getState().chosenAppearance ?? (systemIsDark.matches ? 'dark' : 'light');
    document.documentElement.dataset.theme = appearance;
    if (appearance !== useStudio.getState().appearance) useStudio.setState({ appearance });
  }
  systemIsDark.addEventListener('change', apply);
  useShell.subscribe((state, before) => state.chosenAppearance !== before.chosenAppearance && apply());
  apply();
}
