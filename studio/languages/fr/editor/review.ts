import type { Translation } from '../../translation';

export default {
  openDesk: 'Bureau de revue',
  lacksCredit: 'son pack exige des crédits',
} satisfies Translation<'editor/review'>;
