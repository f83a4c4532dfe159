import { askOnTerminal } from './ask';
import { run } from './program';

// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (failure: NodeJS.ErrnoException) => {
    if (failure.code !== 'EPIPE') throw failure;
  });

process.exitCode = await run(process.argv.slice(2), process.stdout, process.stderr, askOnTerminal);
