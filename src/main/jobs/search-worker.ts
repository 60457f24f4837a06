// The entry of a search thread.
import { parentPort } from 'node:worker_threads';
import { serve } from '../../shared/jobs/runner';
import { LONG_JOBS } from '../../shared/jobs/table';

parentPort?.on('message', (order) => serve(LONG_JOBS, order, (reply) => parentPort?.postMessage(reply)));
