import { PowerOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState } from '../../../ui';
import { switchPlugin } from '../../actions';
import type { StudioPlugin } from '../../plugin-store';
import type { SourceProblem } from '../bench-store';
import { ProblemRow } from '../ProblemRow';
import { strings } from '../strings';
import { LivePreview } from './LivePreview';

export function Preview({ plugin, fault }: { plugin: StudioPlugin; fault?: SourceProblem }): ReactNode {
  if (!plugin.isOn)
    return (
      <EmptyState icon={PowerOff} title={strings.off} help={strings.offHelp}>
        <Button onPress={() => switchPlugin(plugin.key, true)}>{strings.switchOn}</Button>
      </EmptyState>
    );
  if (!plugin.loaded)
    return fault ? (
      <EmptyState icon={TriangleAlert} title={strings.notLoaded} help={fault.message} />
    ) : (
      <p className="bench-waiting">{strings.starting}</p>
    );
  return (
    <LivePreview loaded={plugin.loaded}>
      <div className="bench-fault" role="status">
        {fault && <ProblemRow problem={fault} detail={plugin.fault && strings.lastGood} />}
      </div>
    </LivePreview>
  );
}
