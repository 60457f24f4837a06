import { Command, CommanderError } from 'commander';
import { description, name, version } from '../../../package.json';

function makeProgram(): Command {
  return new Command(name)
    .description(description)
    .usage('[FILE|FOLDER] [--level N] [--user-data-dir=DIR]')
    .version(version)
    .exitOverride();
}

/** Whether these arguments are for the command line rather than for the window. */
export function isForCommandLine(args: readonly string[]): boolean {
  const commands = makeProgram().commands.map((command) => command.name());
  return (
    commands.includes(args[0] ?? '') || args.some((argument) => /^(-h|--help|-V|--version)$/.test(argument))
  );
}

/** Returns the exit status. */
export async function runProgram(args: readonly string[]): Promise<number> {
  try {
    await makeProgram().parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    throw error;
  }
}
