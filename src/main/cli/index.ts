#!/usr/bin/env node
import { isForCommandLine, runProgram } from './program';

async function main(args: string[]): Promise<void> {
  const run = isForCommandLine(args) ? runProgram : (await import('./open-window')).openWindow;
  process.exitCode = await run(args);
}

void main(process.argv.slice(2));
