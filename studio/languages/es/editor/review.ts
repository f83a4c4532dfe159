import type { Translation } from '../../translation';

export default {
  openDesk: 'Mesa de revisión',
  lacksCredit: 'su paquete exige créditos',
} satisfies Translation<'editor/review'>;
