import type { Translation } from '../../translation';

export default {
  title: (name) => `Exporter « ${name} »`,
  format: 'Format',
  fromPlugin: (name) => `Du plugin « ${name} »`,
  loading: 'Chargement des formats…',
  notListed: 'Les formats intégrés n’ont pas pu être chargés. Vérifiez que le studio est toujours servi.',
  none: 'Aucun format n’accepte ce type de document. Un plugin peut en ajouter un.',
  window: {
    label: 'Taille de la fenêtre',
    help: 'Les blocs sont figés à leur place dans une fenêtre de cette taille.',
    w: 'Largeur',
    h: 'Hauteur',
    reset: 'Revenir à la taille du niveau',
    range: (least, most) => `Utilisez des nombres entiers, de ${least} à ${most}.`,
  },
  sketch: (size) => `Les blocs du niveau en ${size}`,
  working: 'Export en cours…',
  files: 'Fichiers',
  zipped: (count) => `${count} fichiers, dans un zip`,
  notes: 'Ce que ce format ne conserve pas',
  failed: 'L’export a échoué, et aucun fichier n’a été créé.',
  again: 'Réessayer',
  download: 'Télécharger',
  downloaded: (name) => `${name} téléchargé`,
  stop: 'Arrêter',
  close: 'Fermer',
  share: {
    label: 'Pour d’autres outils',
    help: 'Tiled, LDtk, modèles 3D, textures et les formats de vos plugins.',
    action: 'Exporter…',
  },
} satisfies Translation<'editor/export'>;
