// The entry of the child process in which plugins run.
import { serveJobs } from '../hosts/node/jobs/serve';

serveJobs({});
