import { TriangleAlert } from 'lucide-preact';
import { t } from '../../../shared/messages/text';
import { explainDeadlock } from '../../../shared/sokoban/deadlocks/deadlock';
import { warningShapes } from '../../../shared/sokoban/picture/pieces';
import { CommandButton } from '../../shell/command-button';
import { switches } from '../../shell/commands';
import { Banner } from '../../shell/notices';
import type { PlayFeature } from '../feature';

export const DEADLOCKS: PlayFeature = {
  actions: (session) => ({
    ...switches('toggleWarnings'),
    backOut: {
      run: () => void session.deadlocks.backOut(),
      isEnabled: () => !session.isReverse && session.preferences.deadlockWarnings,
    },
  }),

  banner: ({ deadlocks: { found }, game }) =>
    found && (
      <Banner key="deadlock" name={t('deadlockBanner')} icon={TriangleAlert} tone="problem">
        <p>{explainDeadlock(found)}</p>
        {game.position.pushes > 0 && <CommandButton id="backOut" text={t('backOutButton')} look="outlined" />}
      </Banner>
    ),

  overlay: ({ deadlocks: { found }, forward }) =>
    found &&
    (({ look, cornerAt }) =>
      found.boxes.flatMap((square) =>
        forward.position.boxes[square] ? warningShapes(look, cornerAt(square)) : [],
      )),
};
