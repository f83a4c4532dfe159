import { Rocket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { Button } from '../ui';
import { strings } from './strings';
import './share.css';

type Way = keyof typeof strings.tabs;

interface ShareTabsProps {
  /** The panels, in order. The first opens in front. */
  ways: Partial<Record<Way, ReactNode>>;
  /** Offers the way to the Publish dialog. */
  onPublish?(): void;
}

export function ShareTabs({ ways, onPublish }: ShareTabsProps): ReactNode {
  const offered = Object.keys(ways) as Way[];
  return (
    <>
      <Tabs className="share-tabs">
        <TabList aria-label={strings.ways}>
          {offered.map((way) => (
            <Tab key={way} id={way}>
              {strings.tabs[way]}
            </Tab>
          ))}
        </TabList>
        {offered.map((way) => (
          <TabPanel key={way} id={way} className="share-panel">
            {ways[way]}
          </TabPanel>
        ))}
      </Tabs>
      {onPublish && (
        <div className="share-onward">
          <span>{strings.wholePack}</span>
          <Button variant="quiet" icon={Rocket} onPress={onPublish}>
            {strings.publish}
          </Button>
        </div>
      )}
    </>
  );
}
