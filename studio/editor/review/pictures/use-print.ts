import { createContext, useContext, useEffect, useState, type RefObject } from 'react';
import type { Darkroom } from './darkroom';

/** Unset where nothing is to be made yet, as in a card that is out of sight. */
export const DarkroomContext = createContext<Darkroom | undefined>(undefined);

/** Undefined at first, and null if it cannot be made. The last one stays until the next is ready. */
export function usePrint<Print>(make: (darkroom: Darkroom) => Promise<Print>): Print | null | undefined {
  const darkroom = useContext(DarkroomContext);
  const [print, setPrint] = useState<Print | null>();
  useEffect(() => {
    let isWanted = true;
    if (darkroom)
      void make(darkroom)
        .catch(() => null)
        .then((made) => isWanted && setPrint(made));
    return () => void (isWanted = false);
  }, [darkroom, make]);
  return print;
}

/** Whether it has ever been in sight, or nearly. */
export function useSeen(target: RefObject<Element | null>): boolean {
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    if (isSeen) return undefined;
    const observer = new IntersectionObserver(
      (entries) => setSeen(entries.some((each) => each.isIntersecting)),
      {
        root: target.current!.closest('.desk-sheet'),
        rootMargin: '200px',
      },
    );
    observer.observe(target.current!);
    return () => observer.disconnect();
  }, [isSeen, target]);
  return isSeen;
}
