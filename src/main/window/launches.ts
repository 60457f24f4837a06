import { app } from 'electron';
import * as v from 'valibot';
import { openAtStart, openPack } from '../library/packs';
import { openAsLaunched } from '../library/reopening';
import { settings } from '../settings/settings';
import { type LaunchArguments, parseLaunchArguments, withAbsolutePath } from './launch-arguments';
import { showWindow } from './window';

const launchSchema = v.object({
  file: v.nullable(v.string()),
  level: v.nullable(v.string()),
  encoding: v.optional(v.string()),
});

/** Launches that came before the app was ready. Null from then on. */
let early: LaunchArguments[] | null = [];
/** Packs open one after another, so that the last one asked for is the one that stays. */
let opening = Promise.resolve();

/**
 * Must run before the app is ready, since macOS may send a file that early. Returns false if the app is
 * running already, in which case that one has been handed the arguments.
 */
export function listenForLaunches(): boolean {
  const typed = parseLaunchArguments(process.argv.slice(1), process.defaultApp === true);
  const own = withAbsolutePath(typed, process.cwd());
  // Chromium reorders the arguments that it passes on by itself.
  if (!app.requestSingleInstanceLock(own)) return false;
  receive(own);
  app.on('second-instance', (_event, _args, _folder, data) =>
    receive(v.is(launchSchema, data) ? data : { file: null, level: null }),
  );
  app.on('open-file', (event, file) => {
    event.preventDefault();
    receive({ file, level: null });
  });
  return true;
}

export function serveLaunches(): void {
  const first = early?.findLast(({ file }) => file) ?? early?.[0] ?? { file: null, level: null };
  early = null;
  showWindow();
  opening = openAsLaunched(first, () => openAtStart(first));
  // A click on the icon in the Dock.
  app.on('activate', () => showWindow());
}

function receive(launch: LaunchArguments): void {
  if (early) return void early.push(launch);
  showWindow();
  const open = (): Promise<void> => openAsLaunched(launch, () => openInRunningApp(launch));
  opening = opening.then(open, open);
}

async function openInRunningApp({ file, level }: LaunchArguments): Promise<void> {
  const source = file ?? (level === null ? null : settings().lastFile);
  if (source) await openPack(source, level);
}
