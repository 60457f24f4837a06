import { join } from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import type { ClosingChoice } from '../../shared/app/bridge';
import { t } from '../../shared/messages/text';
import { reportProblem } from '../ipc/events';
import { DraftFile } from './draft-file';

export const keptDraft = new DraftFile(join(app.getPath('userData'), 'editor-draft.json'), reportProblem);

export async function askBeforeClosing(window: BrowserWindow, title: string): Promise<ClosingChoice> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    title: t('closingTitle'),
    message: t('closingQuestion', { title }),
    buttons: [t('answerDiscard'), t('answerCancel'), t('command.save')],
    defaultId: 2,
    cancelId: 1,
    noLink: true,
  });
  return (['discard', 'cancel', 'save'] as const)[response] ?? 'cancel';
}
