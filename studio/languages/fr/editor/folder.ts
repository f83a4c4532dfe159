import type { Translation } from '../../translation';
import { counted } from '../grammar';

export default {
  unnamed: 'Dossier',
  saveHelp: (state, file = 'un nouveau fichier') =>
    ({
      saved: `Enregistré dans ${file}.`,
      saving: `Enregistrement dans ${file}.`,
      failed: 'Certaines modifications ne sont pas sur le disque. Téléchargez-les pour en garder une copie.',
    })[state],
  link: {
    down: {
      message: 'Le serveur s’est arrêté : rien n’est enregistré.',
      detail:
        'Relancez « playproof studio ». Vos modifications sont conservées, et seront enregistrées à son retour.',
    },
    locked: {
      message: 'Cet onglet n’a pas la clé du dossier : rien n’est enregistré.',
      detail: 'Ouvrez l’adresse affichée par « playproof studio ». Vos modifications sont conservées.',
    },
  },
  notSaved: 'Non enregistré.',
  keepsTrying: 'Vos modifications sont conservées, et l’enregistrement sera retenté.',
  notDeleted: (path) => `${path} n’a pas été supprimé.`,
  deletedOnDisk: (path) => `${path} a été supprimé du disque.`,
  recovered: (paths) =>
    `Les modifications non enregistrées la dernière fois sont de retour : ${paths.join(', ')}.`,
  bundled: (file) => `${file} n’est pas modifiable ici. Modifiez ses fichiers dans votre éditeur.`,
  troubles: {
    skipped: (paths) =>
      paths.length > 1 ? `${paths.length} fichiers sont ignorés.` : 'Un fichier est ignoré.',
    pack: (paths) =>
      `${paths.join(', ')} n’est pas valide : ses derniers réglages valides restent en vigueur.`,
    broken: (paths) => `Compilation impossible : ${paths.join(', ')}.`,
    stale: (paths) =>
      `Compilation impossible : ${paths.join(', ')}. La dernière version valide reste utilisée.`,
    untrusted: (paths) => `Non exécuté, faute de votre accord : ${paths.join(', ')}.`,
    remote: (paths) => `Non exécuté, faute de copie dans le dossier : ${paths.join(', ')}.`,
  },
  conflict: {
    changed: (path) =>
      `${path} a changé sur le disque alors que vous aviez des modifications non enregistrées.`,
    deleted: (path) =>
      `${path} a été supprimé du disque alors que vous aviez des modifications non enregistrées.`,
    detail: 'Aucune version n’est perdue, et rien n’est enregistré avant votre choix.',
    compare: 'Comparer…',
    title: (path) => `Deux versions de ${path}`,
    ours: 'La vôtre',
    theirs: 'Sur le disque',
    gone: 'Le fichier a été supprimé.',
    same: (count) => counted(count, 'ligne inchangée', 'lignes inchangées'),
    keep: { ours: 'Garder la mienne', theirs: 'Prendre celle du disque', both: 'Garder les deux' },
    bothHelp: 'Si vous gardez les deux, la vôtre devient un nouveau document.',
  },
} satisfies Translation<'editor/folder'>;
