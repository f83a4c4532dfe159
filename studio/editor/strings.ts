export const strings = {
  close: 'Close',
  verdicts: { accepted: 'Accepted', rejected: 'Rejected', undecided: 'Undecided', pending: 'Proving…' },
};
