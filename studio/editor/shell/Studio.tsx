import type { ReactNode } from 'react';
import { CommandPalette } from '../commands/CommandPalette';
import { Banners } from '../notices/Banners';
import { Toasts } from '../notices/Toasts';
import { FileDrop } from './FileDrop';
import { NarrowLayout, WideLayout } from './layouts';
import { Share } from './Share';
import { TopBar } from './TopBar';
import { useMedia } from './use-media';
import './shell.css';

export function Studio(): ReactNode {
  const isWide = useMedia('(min-width: 900px)');
  return (
    <div className="studio">
      <TopBar />
      <Banners />
      {isWide ? <WideLayout /> : <NarrowLayout />}
      <Share />
      <CommandPalette />
      <Toasts />
      <FileDrop />
    </div>
  );
}
