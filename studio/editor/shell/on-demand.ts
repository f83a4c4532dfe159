// Dialogs and screens whose code is fetched when they are first asked for.
import type { ComponentType } from 'react';
import { messageOf } from '../../engine/wording';
import { notify } from '../notices/notices';
import { strings } from '../strings';
import { useShell } from './shell-state';

type Load = () => Promise<ComponentType>;

const showAs =
  (slot: 'dialog' | 'screen') =>
  (load: Load): void =>
    void load().then(
      (Component) => useShell.setState({ [slot]: Component }),
      (failure: unknown) =>
        notify({ message: strings.notices.notFetched, detail: messageOf(failure), isError: true }),
    );

export const openDialog = showAs('dialog');
export const openScreen = showAs('screen');
export const closeDialog = (): void => useShell.setState({ dialog: undefined });
export const closeScreen = (): void => useShell.setState({ screen: undefined });
