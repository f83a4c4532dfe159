import { useEffect, type ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useStudio } from '../store';
import { strings } from '../strings';
import { Content, Trail, usePanelTitles } from './panes';
import { useShell, type PanelName } from './shell-state';

export function TabbedPanes({ names, action }: { names: PanelName[]; action?: ReactNode }): ReactNode {
  const front = useShell(({ panel }) => (names.includes(panel) ? panel : 'inspector'));
  const titles = usePanelTitles();
  // A place in the text can be shown only with the text in front.
  useEffect(
    () =>
      useStudio.subscribe(({ revealed }, before) => {
        if (revealed && revealed !== before.revealed) useShell.setState({ panel: 'json' });
      }),
    [],
  );
  return (
    <Tabs
      className="pane"
      selectedKey={front}
      onSelectionChange={(panel) => useShell.setState({ panel: panel as PanelName })}
    >
      <div className="pane-header pane-tabs">
        <TabList aria-label={strings.panels.tabs}>
          {names.map((name) => (
            <Tab key={name} id={name}>
              {titles[name]}
            </Tab>
          ))}
        </TabList>
        {action}
      </div>
      {names.map((name) => (
        <TabPanel key={name} id={name} className="pane-body">
          {name === 'inspector' && (
            <div className="pane-header pane-subheader">
              <Trail />
            </div>
          )}
          <Content name={name} />
        </TabPanel>
      ))}
    </Tabs>
  );
}
