// The entry of a utility process.
import { serve } from '../../shared/jobs/runner';
import { JOBS } from './table';

const { parentPort } = process;
parentPort.on('message', ({ data }) => serve(JOBS, data, (reply) => parentPort.postMessage(reply)));
