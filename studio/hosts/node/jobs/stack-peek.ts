// Reads the main thread's stack from another thread, however busy it is. No port is opened.

/** `see` is called while that thread is paused. It never is, if the thread stays in native code or Node has no inspector. */
export async function peekAtStack(see: (stack: string) => void): Promise<void> {
  const inspector = await import('node:inspector').catch(() => undefined);
  if (!inspector) return;
  const session = new inspector.Session();
  const scripts = new Map<string, string>();
  session.connectToMainThread();
  session.on('Debugger.scriptParsed', ({ params }) => scripts.set(params.scriptId, params.url));
  session.once('Debugger.paused', ({ params }) => {
    const frames = params.callFrames.map(
      ({ location: { scriptId, lineNumber, columnNumber = 0 } }) =>
        `${scripts.get(scriptId)}:${lineNumber + 1}:${columnNumber + 1}`,
    );
    see(frames.slice(0, 20).join('\n'));
    session.post('Debugger.disable', () => session.disconnect());
  });
  session.post('Debugger.enable', () => session.post('Debugger.pause'));
}
