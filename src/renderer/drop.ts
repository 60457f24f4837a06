import { desktop } from './shell/desktop';
import { dismissProblem, reportProblem, takeProblemsAsSeen } from './shell/messages';
import { chooseSkin } from './skins/worn-skin';

export function acceptDroppedFiles(): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const path = desktop.pathOf(file);
    if (!path) return;
    takeProblemsAsSeen();
    if (file.type.startsWith('image/'))
      void chooseSkin(path).then((worn) => (worn.ok ? dismissProblem() : reportProblem(worn.error)));
    else void desktop.openPack(path);
  });
}
