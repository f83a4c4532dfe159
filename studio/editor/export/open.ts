import { openDialog } from '../shell/on-demand';

export const openExport = (): void => openDialog(async () => (await import('./ExportDialog')).ExportDialog);
