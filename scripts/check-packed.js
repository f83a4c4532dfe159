// Installs the package in an empty folder, and uses it there. It packs what "npm run build" left in dist.
// With --git it installs the last commit from its git URL, which builds it.
import { importEntries, lintPackage } from './packed/entries.js';
import { doMainJob } from './packed/main-job.js';
import { install } from './packed/project.js';
import { tryTemplate } from './packed/templates.js';

await install(process.argv.includes('--git'));
const jobs = [
  doMainJob(),
  importEntries(),
  lintPackage(),
  ...['layer', 'mechanic', 'ruleset'].map(tryTemplate),
];
const failures = (await Promise.allSettled(jobs)).filter(({ status }) => status === 'rejected');
for (const { reason } of failures) console.error(reason.message);
if (failures.length > 0) process.exitCode = 1;
