// The entry of the child process in which plugins run, and the table of all the jobs that it can be given.
import { auditJob } from '../hosts/node/audit';
import { checkJob } from '../hosts/node/check';
import { serveJobs } from '../hosts/node/jobs/serve';
import { loadJob } from '../hosts/node/load-document';
import { servedAs } from '../hosts/node/plugins/run-on-entry';
import { exportJob } from './export';
import { importSpecsJob } from './import';
import { inspectBoardJob, inspectLevelJob } from './inspect';
import { OBJECT_JOBS } from './object-jobs';
import { lookJob } from './pages/look-job';
import { openingJob } from './pages/site';
import { renderJob } from './render';
import { replayBoardJob, replayLevelJob } from './replay';

serveJobs({
  ...OBJECT_JOBS,
  ...Object.fromEntries([
    servedAs(checkJob),
    servedAs(auditJob),
    servedAs(exportJob),
    servedAs(loadJob),
    servedAs(lookJob),
    servedAs(openingJob),
    servedAs(inspectBoardJob),
    servedAs(inspectLevelJob),
    servedAs(replayBoardJob),
    servedAs(replayLevelJob),
    servedAs(renderJob),
    servedAs(importSpecsJob),
  ]),
});
