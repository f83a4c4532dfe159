export const strings = {
  openDesk: 'Review desk',
  lacksCredit: 'its pack requires credit',
};
