import type { Translation } from '../../translation';
import { number } from '../grammar';

export default {
  name: 'Testlauf',
  outcomes: {
    won: (time) => `Gewonnen in ${time}`,
    'dead-fall': (time) => `Abgestürzt nach ${time}`,
    'dead-spike': (time) => `Gefahr berührt nach ${time}`,
    'dead-crush': (time) => `Zerquetscht nach ${time}`,
    playing: (time) => `Gestoppt nach ${time}`,
  },
  seconds: (seconds) => `${number(seconds, 2)} s`,
  heading: (level, outcome) => `Ein Testlauf in „${level}“. ${outcome}.`,
  standings: {
    same: 'Dein Level ist so, wie es getestet wurde.',
    changed: 'Dein Level hat sich seitdem geändert, daher läuft der Testlauf in der getesteten Version.',
    absent: 'Dieses Paket enthält das Level nicht.',
  },
  added: 'Das Level fehlte in diesem Paket, daher wurde die getestete Version hinzugefügt.',
  onDesk: 'In der Durchsicht zeigen',
  watchAgain: 'Noch einmal ansehen',
  failed: 'Der Testlauf lässt sich nicht abspielen.',
  noStage: 'Das Level ließ sich nicht auf der Bühne öffnen. Behebe seine Fehler und öffne den Link erneut.',
  badRun: {
    cause: (why) => `Der Lauf in diesem Link ist ungültig: ${why}`,
    fix: 'Lass ihn dir noch einmal schicken.',
  },
} satisfies Translation<'editor/review/run'>;
