// The entry of a thread that reads a small pack.
import { parentPort } from 'node:worker_threads';
import { serve } from '../../shared/jobs/runner';
import { READ_JOB } from './read-job';

parentPort?.on('message', (order) => serve(READ_JOB, order, (reply) => parentPort?.postMessage(reply)));
