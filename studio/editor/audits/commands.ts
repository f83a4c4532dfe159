import { BatteryMedium, ScanSearch } from 'lucide-react';
import { writePreference } from '../../hosts/browser/preferences';
import type { FeatureCommand } from '../commands/command';
import { strings } from '../strings';
import { useAudits } from './audit-store';

const setting = (runsUnasked: boolean): Omit<FeatureCommand, 'label' | 'icon'> => ({
  kinds: ['level'],
  isAvailable: () => useAudits.getState().runsUnasked !== runsUnasked,
  run() {
    writePreference('audits', runsUnasked ? 'unasked' : 'when-asked');
    useAudits.setState({ runsUnasked });
  },
});

export const auditCommands = {
  auditWhenAsked: { label: strings.auditing.whenAsked, icon: BatteryMedium, ...setting(false) },
  auditUnasked: { label: strings.auditing.unasked, icon: ScanSearch, ...setting(true) },
} satisfies Record<string, FeatureCommand>;
