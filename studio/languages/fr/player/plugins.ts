import type { Translation } from '../../translation';
import { list } from '../grammar';

const subject = (kind: string): string => (kind === 'board' ? 'Ce plateau' : 'Ce niveau');

export default {
  needs: (kind, count) => `${subject(kind)} nécessite ${count > 1 ? `${count} plugins` : 'un plugin'}`,
  what: 'Un plugin est du code écrit par quelqu’un d’autre, qui enrichit le jeu. Rien n’est téléchargé sans votre accord.',
  from: 'depuis ',
  agree: 'Télécharger et jouer',
  decline: 'Pas maintenant',
  remembered: 'Ce navigateur retient votre accord, pour ce fichier seulement.',
  fetching: (name, host) => `Téléchargement de « ${name} » depuis ${host}…`,
  starting: 'Démarrage…',
  again: 'Réessayer',
  reconsider: 'Me redemander',
  undressed: 'Jouer sans son thème',
  restart: 'Recommencer',
  declined: (kind, names) => ({
    title: 'Rien n’a été téléchargé',
    cause: `${subject(kind)} utilise ${list(names.map((name) => `« ${name} »`))}.`,
    fix: 'Vous pouvez changer d’avis, ou fermer cette page.',
  }),
  noAddress: (kind, name) => ({
    title: `${subject(kind)} nécessite un plugin`,
    cause: `Il utilise le plugin « ${name} », et le lien n’indique pas où celui-ci est publié.`,
    fix: 'Demandez à son auteur le fichier jouable, qui contient le plugin.',
  }),
  stopped: (cause, pointer) => ({
    title: 'Le plugin a été arrêté',
    cause,
    fix: `Rien d’autre n’a été touché. Prévenez l’auteur${pointer && `, qui l’utilise à ${pointer}`}.`,
  }),
} satisfies Translation<'player/plugins'>;
