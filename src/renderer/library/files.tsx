import { flushAutosaves } from '../shell/autosave';
import { input } from '../shell/commands';
import { desktop } from '../shell/desktop';
import { showDialog } from '../shell/dialog';
import { passOn } from '../shell/messages';
import type { Action, Actions } from '../shell/modes';
import type { OpenPack } from './open-pack';

/** What can be done with the file that a pack came from. */
export function fileActions(pack: OpenPack): Actions {
  const exporting = (format: 'sok' | 'xml'): Action => ({
    run() {
      flushAutosaves();
      void desktop.exportPack(pack.info.id, format).then(passOn);
    },
  });
  return {
    exportSok: exporting('sok'),
    exportXml: exporting('xml'),
    reopenWithEncoding: {
      async run() {
        const { EncodingDialog } = await import('./encoding-dialog');
        showDialog(<EncodingDialog pack={pack.info} />);
      },
      isEnabled: () => !pack.info.isBundled,
    },
  };
}

export function progressActions(onMerged: () => void): Actions {
  return {
    backUpProgress: {
      run() {
        flushAutosaves();
        void desktop.backUpProgress().then(passOn);
      },
    },
    mergeBackup: {
      run() {
        flushAutosaves();
        void desktop.mergeBackup().then((report) => {
          if (!report.ok || report.value) onMerged();
          // In turn, since showing the level again clears the status line.
          input.add(() => passOn(report));
        });
      },
    },
  };
}
