import type { Translation } from '../../translation';

export default {
  title: 'Meinen Lauf senden',
  help: 'Schick diesen Link der Person, die das Level gebaut hat. Er spielt deinen Lauf in ihrem Studio genau nach. Er enthält den Lauf und das Level, aber nichts über dich.',
  link: 'Link zu deinem Lauf',
  copy: 'Link kopieren',
  copied: 'Kopiert',
  copyByHand: 'Der Link ist markiert. Kopiere ihn von dort.',
  share: 'Teilen…',
  close: 'Schließen',
  flaws: {
    resized:
      'Das Fenster hat in diesem Lauf seine Größe geändert, er lässt sich daher nicht abspielen. Spiel noch einmal bei gleicher Größe.',
    'from-step': 'Dieser Lauf begann nicht am Start, er lässt sich daher nicht abspielen.',
    edited: 'Das Level wurde in diesem Lauf verändert, er lässt sich daher nicht abspielen.',
    'too-long': 'Dieser Lauf ist zu lang zum Senden. Spiel noch einmal vom Start.',
  },
  tooLarge: 'Dieses Level und sein Lauf sind zu groß für einen Link.',
  lost: 'Der Lauf wurde nicht aufgezeichnet. Spiel noch einmal vom Start.',
} satisfies Translation<'player/run'>;
