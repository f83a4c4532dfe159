import type { Translation } from '../../translation';
import { counted, list } from '../grammar';

function duration(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return [minutes && `${minutes} min`, rest && `${rest} s`].filter(Boolean).join(' ');
}

const shade = (scheme: string): string => (scheme === 'dark' ? 'dunkel' : 'hell');

export default {
  title: 'Tipps',
  paused: 'Das Spiel ist pausiert',
  close: 'Zurück zum Spiel',
  headings: ['Was im Spiel ist', 'Was es bewirkt', 'Was du versuchen kannst'],
  opensAfter: ({ seconds, deaths }) =>
    `Öffnet sich nach weiteren ${duration(seconds)} Spielzeit oder ${counted(deaths, 'weiterem Tod', 'weiteren Toden')}.`,
  opensLater: 'Öffnet sich später.',
  ready: (rung, count) => `Tipp ${rung} von ${count} ist bereit.`,
  readyLabel: 'Tipps: Ein neuer ist bereit',
  follows: 'Das hängt vom Fenster ab: Schau wieder her, wenn du es verändert hast.',
  levers: {
    resize: {
      title: 'Größe ändern',
      hint: 'Alles hält seinen Abstand zu einer Fensterseite. Einen Rand zu verschieben kann also eine Lücke öffnen oder schließen.',
    },
    drag: {
      title: 'Ziehen',
      hint: 'Du kannst einen Rand mitten im Lauf verschieben. Was daran verankert ist, bewegt sich mit und kann dich tragen oder schieben.',
    },
    scheme: { title: 'Hell und dunkel', hint: 'Du kannst jederzeit umschalten, auch in der Luft.' },
    panes: {
      title: 'Zwei Fenster',
      hint: 'Hinüber geht es nur, wo sich die beiden Fenster berühren. Das zweite lässt sich bewegen und nimmt mit, wer darin steht.',
    },
    anywhere: {
      title: 'Vierteldrehungen',
      hint: 'Eine Drehung macht eine Fensterseite zum Boden. Das geht auch in der Luft.',
    },
    standing: {
      title: 'Vierteldrehungen',
      hint: 'Eine Drehung macht eine Fensterseite zum Boden. Das geht nur, während du stehst.',
    },
  },
  basics: [
    { title: 'Laufen', hint: 'Ein Sprung behält dein Tempo, mit Anlauf kommst du also weiter.' },
    { title: 'Springen', hint: 'Je länger du die Sprungtaste hältst, desto höher springst du.' },
  ],
  deadlyFloor: { title: 'Tödlicher Boden', hint: 'Ein Sturz auf den Fensterboden beendet den Lauf.' },
  subjects: {
    start: 'Der Start',
    step: 'Eine Plattform',
    pickup: 'Etwas zum Einsammeln',
    goal: 'Das Ziel',
    gate: 'Etwas',
  },
  faults: {
    absent: 'fehlt',
    outside: 'liegt jenseits des Rands',
    far: 'ist weit vom nächsten Halt entfernt',
    covered: 'ist verdeckt',
    shut: 'versperrt vielleicht den Weg',
  },
  amounts: ['', 'etwas ', '', 'viel '],
  across: ['schmaler', 'breiter'],
  down: ['niedriger', 'höher'],
  resize: (changes) => `Mach das Fenster ${list(changes)}.`,
  atThisSize: (what) => `${what}, solange das Fenster diese Größe hat.`,
  onItsSide: 'Liegt das Fenster auf der Seite, sind die Regler Breite und Höhe vertauscht.',
  scheme: (to) => `Schalte auf ${shade(to)}.`,
  inTheScheme: (what, scheme) => `${what}, solange es ${shade(scheme)} ist.`,
  turns: { 1: 'das Fenster nach links', 2: 'das Fenster auf den Kopf', 3: 'das Fenster nach rechts' },
  turnNow: (how) => `Dreh ${how}.`,
  turnLater: (how) => `Wenn der Weg endet, dreh ${how}.`,
  turnWhy: 'Manche Plattformen sind für einen anderen Boden gebaut.',
  turnStanding: 'Zum Drehen musst du stehen.',
  drag: {
    action: 'Zieh mitten im Lauf an einem Rand.',
    why: 'Keine Größe scheint für den ganzen Weg zu passen.',
  },
  alternate: {
    action: 'Wechsle unterwegs zwischen hell und dunkel.',
    why: 'Beide haben ein Stück des Wegs, das dem anderen fehlt.',
  },
  explore: { resize: 'Versuch eine ganz andere Fenstergröße.', scheme: 'Wechsle zwischen hell und dunkel.' },
  exploreWhy: 'Etwas in diesem Level ist gerade nicht da.',
  try: {
    panes:
      'Beweg das zweite Fenster, bis es das erste berührt, steig ein und beweg es weiter, um zu sehen, was draußen noch ist.',
    resize:
      'Bleib ungefähr bei dieser Größe und verschieb einen Rand ein wenig, wo ein Sprung oder Durchgang knapp ist.',
    drag: 'Zieh mitten im Lauf an einem Rand und achte darauf, was sich mitbewegt.',
    scheme: 'Wechsle zwischen hell und dunkel, wo du feststeckst.',
    turn: 'Dreh das Fenster, wo du feststeckst, und schau, was zum Boden wird.',
  },
  tryWhy: 'So wie das Fenster jetzt ist, scheint nichts zu fehlen.',
  collect: { action: 'Such, was noch einzusammeln ist.', why: 'Das Ziel bleibt zu, bis du alles hast.' },
  technique: {
    action: 'Nimm Anlauf, spring ganz an der Kante ab und halte die Sprungtaste für die volle Höhe.',
    why: 'Geht es daneben, halte „Zurückspulen“, um nur diesen Sprung zu wiederholen.',
  },
} satisfies Translation<'player/hints'>;
