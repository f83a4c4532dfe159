import type { Translation } from '../../translation';
import { list } from '../grammar';

const subject = (kind: string): string => (kind === 'board' ? 'Dieses Brett' : 'Dieses Level');

export default {
  needs: (kind, count) => `${subject(kind)} braucht ${count > 1 ? `${count} Plugins` : 'ein Plugin'}`,
  what: 'Ein Plugin ist fremder Code, der das Spiel erweitert. Ohne deine Zustimmung wird nichts geladen.',
  from: 'von ',
  agree: 'Laden und spielen',
  decline: 'Nicht jetzt',
  remembered: 'Dieser Browser merkt sich ein Ja, nur für diese Datei.',
  fetching: (name, host) => `„${name}“ wird von ${host} geladen…`,
  starting: 'Startet…',
  again: 'Erneut versuchen',
  reconsider: 'Noch einmal fragen',
  undressed: 'Ohne Thema spielen',
  restart: 'Neu starten',
  declined: (kind, names) => ({
    title: 'Es wurde nichts geladen',
    cause: `${subject(kind)} verwendet ${list(names.map((name) => `„${name}“`))}.`,
    fix: 'Du kannst es dir anders überlegen oder diese Seite schließen.',
  }),
  noAddress: (kind, name) => ({
    title: `${subject(kind)} braucht ein Plugin`,
    cause: `Es verwendet das Plugin „${name}“, und der Link sagt nicht, wo es veröffentlicht ist.`,
    fix: 'Lass dir die spielbare Datei geben, die das Plugin enthält.',
  }),
  stopped: (cause, pointer) => ({
    title: 'Das Plugin wurde gestoppt',
    cause,
    fix: `Sonst ist nichts betroffen. Sag der Person Bescheid, von der es stammt${pointer && `: Verwendet wird es bei ${pointer}`}.`,
  }),
} satisfies Translation<'player/plugins'>;
