import { translated } from '../../views/language';

export const strings = translated('editor/review', {
  openDesk: 'Review desk',
  lacksCredit: 'its pack requires credit',
});
