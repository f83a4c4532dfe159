// npm runs this to pack a git dependency, which then needs its build. It also runs it after every install in the
// checkout itself, which does not: INIT_CWD is where npm was called from.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const calledFrom = realpathSync(process.env.INIT_CWD ?? '.') + sep;
if (!calledFrom.startsWith(realpathSync('.') + sep)) execSync('npm run build', { stdio: ['ignore', 2, 2] });
