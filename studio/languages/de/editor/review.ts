import type { Translation } from '../../translation';

export default {
  openDesk: 'Durchsicht',
  lacksCredit: 'das Paket verlangt Urheberangaben',
} satisfies Translation<'editor/review'>;
