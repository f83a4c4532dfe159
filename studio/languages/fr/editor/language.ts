import type { Translation } from '../../translation';

export default {
  command: 'Langue (Language)…',
  switchTo: (name) => `Langue : ${name}`,
  title: 'Langue',
  reloads:
    'Le studio se recharge pour changer de langue. Votre travail est conservé, mais l’historique d’annulation est effacé.',
  saving: 'Enregistrement de vos modifications…',
  unsaved:
    'Certaines modifications n’ont pas pu être enregistrées et seraient perdues. Enregistrez-les ou téléchargez-les d’abord.',
  cancel: 'Annuler',
  confirm: 'Changer et recharger',
} satisfies Translation<'editor/language'>;
