// The desk's decisions, each with the notice that tells of it.
import { encodeLink, refuseLink } from '../../../engine/document/link';
import { neededBy } from '../../../engine/document/needs';
import { messageOf } from '../../../engine/wording';
import { downloadText, safeFileName } from '../../../hosts/browser/files';
import { notify } from '../../notices/notices';
import { closeScreen } from '../../shell/on-demand';
import { useStudio } from '../../store';
import { builtInsOf } from '../../store/library';
import { identify, nameOf } from '../../workspace/naming';
import { openDesk } from '../commands';
import { readRecipe } from '../judging/bench';
import { DEPTH, type Report } from '../judging/report';
import { packVersionOf } from '../judging/versions';
import { accept, placeInPack, setStanding, type Placing } from '../queue/decisions';
import { parcelsInFiles, parcelsInText } from '../queue/intake';
import { putSubmissions, receive, removeSubmissions } from '../queue/queue';
import { isUnopened, labelOf, type Parcel, type Submission } from '../queue/submission';
import { filesInFolder, filesInZip } from '../queue/unpack';
import { findOriginal } from '../run/tester-run';
import { showRun } from '../run/show-run';
import { useDesk } from './desk-store';
import { strings } from './strings';

export const titleOf = (parcel: Parcel): string =>
  labelOf(parcel).name ?? parcel.fileName ?? (isUnopened(parcel) ? strings.brokenLink : strings.unnamed);

const undoing = (run: () => void): { label: string; run(): void } => ({ label: strings.undo, run });

function takeIn(parcels: readonly Parcel[]): void {
  const added = receive(parcels).length;
  const seen = parcels.length - added;
  if (added > 0) useDesk.setState({ filter: 'all' });
  notify({
    message: added > 0 ? strings.intake.received(added) : strings.intake.nothingNew,
    detail: seen > 0 ? strings.intake.seen(seen) : undefined,
  });
}

/** Whether there was anything in it to take. */
export function takeText(text: string): boolean {
  const parcels = parcelsInText(text);
  if (parcels.length > 0) takeIn(parcels);
  return parcels.length > 0;
}

const isZip = ({ name }: File): boolean => /\.zip$/i.test(name);

export async function takeFiles(
  files: readonly File[],
  folders: readonly FileSystemDirectoryEntry[] = [],
): Promise<void> {
  const parcels = await parcelsInFiles(files.filter((file) => !isZip(file)));
  for (const bundle of [...files.filter(isZip), ...folders]) {
    try {
      const inside = await (bundle instanceof File ? filesInZip(bundle) : filesInFolder(bundle));
      if (inside.length === 0) throw new Error(strings.intake.noDocuments);
      parcels.push(...(await parcelsInFiles(inside)));
    } catch (failure) {
      notify({ message: strings.intake.notOpened(bundle.name), detail: messageOf(failure), isError: true });
    }
  }
  if (parcels.length > 0) takeIn(parcels);
}

function tell(
  submission: Submission,
  { document, how, carried }: Placing,
  action: ReturnType<typeof undoing>,
): void {
  const { id } = identify(document);
  const details = [
    id !== undefined && id !== labelOf(submission).id && strings.placedAs(id),
    carried.length > 0 && strings.placedWith(carried.map(nameOf).join(', ')),
  ];
  notify({
    message: strings.placed[how](titleOf(submission)),
    detail: details.filter(Boolean).join(' '),
    action,
  });
}

export function acceptNow(submission: Submission, replaces: boolean): void {
  const placing = accept(submission, readRecipe, { replaces });
  useDesk.setState({ asking: undefined, opened: undefined });
  tell(submission, placing, undoing(placing.undo));
}

/** Asks first if it has not passed, or would replace the work of someone else. */
export function acceptOrAsk(submission: Submission, { verdict }: Report, replaces: boolean): void {
  const old = replaces && packVersionOf(submission, useStudio.getState().documents);
  const { author } = old ? labelOf({ text: old.text, library: [], problems: [] }) : {};
  const reasons = [
    ...(verdict === 'accepted' ? [] : [strings.confirm[verdict]]),
    ...(author && author !== labelOf(submission).author ? [strings.confirm.otherAuthor(author)] : []),
  ];
  if (reasons.length === 0) acceptNow(submission, replaces);
  else useDesk.setState({ asking: { submission, replaces, reasons } });
}

export function dismiss(submissions: readonly Submission[]): void {
  const undo = setStanding(submissions, 'dismissed');
  useDesk.setState({ opened: undefined });
  const message =
    submissions.length === 1
      ? strings.dismissed(titleOf(submissions[0]))
      : strings.dismissedMany(submissions.length);
  notify({ message, action: undoing(undo) });
}

export function clear(submissions: readonly Submission[]): void {
  removeSubmissions(submissions);
  notify({
    message: strings.cleared(submissions.length),
    action: undoing(() => putSubmissions(submissions)),
  });
}

export function showInStudio(key: string): void {
  useDesk.setState({ opened: undefined });
  useStudio.getState().open(key);
  closeScreen();
}

export function editCopy(submission: Submission): void {
  const placing = placeInPack(submission, readRecipe, { replaces: false });
  showInStudio(placing.document.key);
  tell(submission, placing, { label: strings.backToDesk, run: openDesk });
}

export function watch(submission: Submission, { level, run }: Report): void {
  const original = findOriginal(level!, useStudio.getState().documents);
  const { document = placeInPack(submission, readRecipe, { replaces: false }).document } = original;
  useDesk.setState({ opened: undefined });
  void showRun(level!, run!, { ...original, document });
}

/** In the player, which asks before it fetches a plugin, and adds nothing to the pack. */
export function play({ addresses }: Submission, { level, board, library }: Report): void {
  const [played, builtIns] = [(level ?? board)!, builtInsOf(useStudio.getState().documents)];
  const needs = neededBy(
    played,
    library.filter((each) => !builtIns.includes(each)),
    builtIns,
  );
  if (refuseLink(played, needs, addresses)) return notify({ message: strings.tooLargeToPlay, isError: true });
  open(encodeLink(played, new URL('.', location.href).href, 'play', needs, addresses), '_blank', 'noopener');
}

/** Not one that was only salvaged: that is not what was sent. */
export const isPlayable = (report: Report | undefined): boolean =>
  report?.depth === DEPTH.tried && !report.recipe;

export const download = (parcel: Parcel): void =>
  downloadText(safeFileName(labelOf(parcel).id ?? titleOf(parcel), 'json'), parcel.text);

/** Resolves to whether it was copied. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A studio served over plain HTTP has no clipboard API.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    if (!isCopied) notify({ message: strings.copyFailed, isError: true });
    return isCopied;
  }
}
