#!/usr/bin/env node
import { isForCommandLine, runProgram } from './program';

const args = process.argv.slice(2);
const run = isForCommandLine(args) ? runProgram : (await import('./open-window')).openWindow;
process.exitCode = await run(args);
