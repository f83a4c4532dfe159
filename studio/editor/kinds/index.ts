import { useStudio, type Kind } from '../store';
import { boardKind } from './board';
import type { DocumentKind } from './document-kind';
import { levelKind } from './level';
import { skinKind } from './skin';
import { themeKind } from './theme';

export const KINDS: Record<Kind, DocumentKind> = {
  level: levelKind,
  board: boardKind,
  theme: themeKind,
  skin: skinKind,
};

/** That of the open document. */
export const useKind = (): DocumentKind => KINDS[useStudio((state) => state.kind)];
