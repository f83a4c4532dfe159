// The page's copy of what is on disk, and the way to change it.
import { readPreference, writePreference } from '../../hosts/browser/preferences';
import type { FolderAnswer, FolderChange, FolderFile, FolderState } from '../../hosts/folder-protocol';
import { shared } from '../store/shared';
import { RETRY_MS } from '../workspace/keep-drafts';
import { useFolder } from './folder-store';

/** A browser finishes small requests for a page that is closing. */
const LONGEST_LASTING_BODY = 16_000;

/** A change that had no answer may have been made all the same. */
export type Reply = Omit<FolderAnswer, 'state'> | undefined;

export class Connection {
  state: FolderState | undefined;
  files = new Map<string, FolderFile>();
  private readonly listeners = new Set<() => void>();
  private readonly tokenName: string;
  private readonly givenToken: string | null;

  constructor(folderId: string) {
    this.tokenName = `folder-token:${folderId}`;
    const address = new URL(location.href);
    this.givenToken = address.searchParams.get('token');
    if (this.givenToken === null) return;
    writePreference(this.tokenName, this.givenToken);
    // Where storage is blocked, a reload needs it in the address.
    if (readPreference(this.tokenName) === null) return;
    address.searchParams.delete('token');
    history.replaceState(null, '', address);
  }

  /** Calls back when the folder has changed, or the server is back. Returns the way to stop. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(change: FolderChange): Promise<Reply> {
    const body = JSON.stringify(change);
    return this.ask({ method: 'POST', body, keepalive: body.length < LONGEST_LASTING_BODY });
  }

  /** Resolves after the first attempt, and then follows the folder for as long as the page lives. */
  async start(): Promise<void> {
    await this.ask({});
    void this.follow();
  }

  /** A hidden tab holds no request open, since a browser allows only six to one server. */
  private async follow(): Promise<never> {
    let showing = new AbortController();
    document.addEventListener('visibilitychange', () => showing.abort());
    for (;;) {
      if (showing.signal.aborted) showing = new AbortController();
      const { signal } = showing;
      if (document.hidden) await new Promise((resume) => (signal.onabort = resume));
      else if (!(await this.ask({ signal })) && !signal.aborted)
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }

  private async ask(request: RequestInit): Promise<Reply> {
    const wasUp = useFolder.getState().link === 'up';
    // A server that is back is asked for everything, so that it answers at once.
    const { run = '', revision = 0 } = (wasUp && this.state) || {};
    // Read each time: a server that is started again gives its token to the tab that it opens.
    const token = readPreference(this.tokenName) ?? this.givenToken;
    let answer: FolderAnswer;
    try {
      const headers = { Authorization: `Bearer ${token}` };
      const response = await fetch(`/folder?run=${run}&revision=${revision}`, { ...request, headers });
      if (response.status === 401) return void useFolder.setState({ link: 'locked' });
      if (!response.ok && response.status !== 409) {
        const message = await response.text();
        if (request.body) return { refusal: { code: 'failed', message } };
        throw new Error(message);
      }
      answer = (await response.json()) as FolderAnswer;
    } catch {
      if (!request.signal?.aborted) useFolder.setState({ link: 'down' });
      return undefined;
    }
    const isNews = answer.state.run !== this.state?.run || answer.state.revision > this.state.revision;
    if (isNews) this.take(answer.state);
    if (!wasUp) useFolder.setState({ link: 'up' });
    if (isNews || !wasUp) for (const listener of this.listeners) listener();
    return answer;
  }

  private take(state: FolderState): void {
    const known = new Map([...this.files, ...state.files.map((file) => [file.path, file] as const)]);
    this.files = new Map(state.paths.map((path) => [path, known.get(path)!]));
    // The same settings stay the same objects, so that no level is proved again for nothing.
    this.state = { ...state, packs: shared(this.state?.packs, state.packs) };
    useFolder.setState({ troubles: state.troubles });
  }
}
