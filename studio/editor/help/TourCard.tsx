import type { ReactNode } from 'react';
import { Button } from '../ui';
import { strings } from './strings';
import './tour.css';

export interface TourCardProps {
  title: string;
  text: string;
  /** From 0. */
  at: number;
  stops: number;
  onMove(at: number | undefined): void;
}

export function TourCard({ title, text, at, stops, onMove }: TourCardProps): ReactNode {
  const { tour } = strings;
  const isLast = at === stops - 1;
  return (
    <div className="tour-card">
      <div aria-live="polite">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <footer>
        <span>{tour.progress(at + 1, stops)}</span>
        {!isLast && (
          <Button variant="quiet" onPress={() => onMove(undefined)}>
            {tour.skip}
          </Button>
        )}
        {at > 0 && <Button onPress={() => onMove(at - 1)}>{tour.back}</Button>}
        <Button variant="primary" autoFocus onPress={() => onMove(isLast ? undefined : at + 1)}>
          {isLast ? tour.done : tour.next}
        </Button>
      </footer>
    </div>
  );
}
