import { Rows2 } from 'lucide-react';
import { lazy, Suspense, type ComponentProps, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout, type GroupProps } from 'react-resizable-panels';
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import { useStudio } from '../store';
import { strings } from '../strings';
import { IconButton } from '../ui';
import { VerdictBar } from '../verdict/VerdictBar';
import { ErrorBoundary } from './ErrorBoundary';
import { Content, Trail, usePanelTitles } from './panes';
import { showBoth, useShell, type PanelName } from './shell-state';
import { useMedia } from './use-media';

const LAYOUT_STORAGE = { getItem: readPreference, setItem: writePreference };

function Split({ id, ...rest }: GroupProps & { id: string }): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id,
    storage: LAYOUT_STORAGE,
    onlySaveAfterUserInteractions: true,
  });
  return <Group {...rest} {...{ id, defaultLayout, onLayoutChanged }} />;
}

const Divider = (): ReactNode => <Separator className="divider" aria-label={strings.panels.resize} />;

function Pane({ name, heading }: { name: PanelName; heading?: ReactNode }): ReactNode {
  return (
    <section className="pane" aria-label={usePanelTitles()[name]}>
      {heading && <header className="pane-header">{heading}</header>}
      <div className="pane-body">
        <Content name={name} />
      </div>
    </section>
  );
}

const Tabbed = lazy(async () => ({ default: (await import('./TabbedPanes')).TabbedPanes }));

const TabbedPanes = (props: ComponentProps<typeof Tabbed>): ReactNode => (
  <ErrorBoundary>
    <Suspense fallback={<div className="pane" />}>
      <Tabbed {...props} />
    </Suspense>
  </ErrorBoundary>
);

function Centre(): ReactNode {
  return (
    <main className="centre" aria-label={strings.panels.stage}>
      <div className="centre-stage">
        <Content name="stage" />
      </div>
      <ErrorBoundary>
        <VerdictBar />
      </ErrorBoundary>
    </main>
  );
}

function Editors(): ReactNode {
  const showsBoth = useShell((state) => state.showsBoth);
  const toggle = (
    <IconButton
      icon={Rows2}
      label={strings.commands.showBoth}
      isSelected={showsBoth}
      onPress={() => showBoth(!showsBoth)}
    />
  );
  if (!showsBoth) return <TabbedPanes names={['inspector', 'json']} action={toggle} />;
  return (
    <Split id="editors" orientation="vertical">
      <Panel id="inspector" defaultSize="50%" minSize={120}>
        <Pane
          name="inspector"
          heading={
            <>
              <Trail />
              {toggle}
            </>
          }
        />
      </Panel>
      <Divider />
      <Panel id="json" minSize={120}>
        <Pane name="json" heading={<h2>{strings.panels.json}</h2>} />
      </Panel>
    </Split>
  );
}

export function WideLayout(): ReactNode {
  const side = { groupResizeBehavior: 'preserve-pixel-size', collapsible: true } as const;
  return (
    <Split id="columns" className="workspace">
      <Panel id="sidebar" defaultSize={268} minSize={238} maxSize={420} {...side}>
        <Split id="lists" orientation="vertical">
          <Panel id="levels" defaultSize="50%" minSize={120}>
            <Pane name="documents" />
          </Panel>
          <Divider />
          <Panel id="steps" minSize={100}>
            <Pane name="parts" />
          </Panel>
        </Split>
      </Panel>
      <Divider />
      <Panel id="centre" minSize={340}>
        <Centre />
      </Panel>
      <Divider />
      <Panel id="right" defaultSize="27%" minSize={280} maxSize="60%" {...side}>
        <Editors />
      </Panel>
    </Split>
  );
}

export function NarrowLayout(): ReactNode {
  const isShort = useMedia('(orientation: landscape) and (max-height: 560px)');
  const playing = useStudio((state) => state.playing);
  return (
    <Split
      id="narrow"
      className="workspace"
      orientation={isShort ? 'horizontal' : 'vertical'}
      data-stage-only={playing || undefined}
    >
      <Panel id="centre" defaultSize="58%" minSize={160}>
        <Centre />
      </Panel>
      <Divider />
      <Panel id="tabs" minSize={40}>
        <TabbedPanes names={['documents', 'parts', 'inspector', 'json']} />
      </Panel>
    </Split>
  );
}
