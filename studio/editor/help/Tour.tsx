import { useEffect, useState, type ReactNode } from 'react';
import { Dialog, Popover, type PopoverProps } from 'react-aria-components';
import { useShell, type PanelName } from '../shell/shell-state';
import { useMedia } from '../shell/use-media';
import { Button } from '../ui';
import { strings } from './strings';
import { moveTour, useTour } from './tour-store';
import { TourCard } from './TourCard';

interface Stop {
  name: keyof typeof strings.tour.stops;
  /** The first of these that is on the page is lit. A narrow one has tabs in place of panels. */
  regions: string[];
  /** The tab that a narrow page brings to the front. */
  tab?: PanelName;
  placement: PopoverProps['placement'];
}

const STOPS: Stop[] = [
  { name: 'stage', regions: ['.centre-stage'], placement: 'right' },
  { name: 'verdict', regions: ['.centre > :last-child'], placement: 'top' },
  { name: 'inspector', regions: ['#right', '#tabs'], tab: 'inspector', placement: 'left' },
  { name: 'documents', regions: ['#sidebar', '#tabs'], tab: 'documents', placement: 'right' },
  { name: 'play', regions: ['.top-bar-side:last-child'], placement: 'bottom end' },
];

const regionOf = ({ regions }: Stop): Element =>
  regions.map((selector) => document.querySelector(selector)).find(Boolean) ?? document.body;

/** Dims all but one region, and follows it as the window changes. */
function Spotlight({ region }: { region: Element }): ReactNode {
  const [box, setBox] = useState(() => region.getBoundingClientRect());
  useEffect(() => {
    const observer = new ResizeObserver(() => setBox(region.getBoundingClientRect()));
    [region, document.body].forEach((element) => observer.observe(element));
    return () => observer.disconnect();
  }, [region]);
  const { left, top, width, height } = box;
  return <div className="tour-spotlight" style={{ left, top, width, height }} />;
}

function Offer(): ReactNode {
  const { tour } = strings;
  return (
    <aside className="tour-card tour-offer" aria-label={tour.title}>
      <div>
        <h2>{tour.welcome}</h2>
        <p>{tour.offer}</p>
      </div>
      <footer>
        <Button variant="quiet" onPress={() => moveTour(undefined)}>
          {tour.skip}
        </Button>
        <Button variant="primary" onPress={() => moveTour(0)}>
          {strings.takeTour}
        </Button>
      </footer>
    </aside>
  );
}

export function Tour(): ReactNode {
  const at = useTour((tour) => tour.at);
  const isWide = useMedia('(min-width: 900px)');
  const tab = typeof at === 'number' && !isWide ? STOPS[at].tab : undefined;
  useEffect(() => {
    if (tab) useShell.setState({ panel: tab });
  }, [tab]);
  if (at === undefined) return null;
  if (at === 'offer') return <Offer />;
  const stop = STOPS[at];
  const region = regionOf(stop);
  return (
    <>
      <Spotlight region={region} />
      <Popover
        key={at}
        className="ui-popover tour-popover"
        isOpen
        triggerRef={{ current: region }}
        placement={isWide ? stop.placement : 'bottom'}
        offset={12}
        onOpenChange={() => moveTour(undefined)}
      >
        <Dialog className="tour-dialog" aria-label={strings.tour.title}>
          <TourCard {...strings.tour.stops[stop.name]} at={at} stops={STOPS.length} onMove={moveTour} />
        </Dialog>
      </Popover>
    </>
  );
}
