// The entry of the window's web worker.
import { serve } from '../../shared/jobs/runner';
import { QUICK_JOBS } from '../../shared/jobs/table';

addEventListener('message', ({ data }) => serve(QUICK_JOBS, data, (reply) => postMessage(reply)));
