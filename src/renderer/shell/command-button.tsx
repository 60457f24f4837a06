import { computed } from '@preact/signals';
import { PanelRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CommandId } from '../../shared/app/commands';
import { t } from '../../shared/messages/text';
import type { Appearance } from '../ui/button';
import { Button } from '../ui/button';
import { isEnabled, runCommand } from './commands';
import { preferences } from './preferences';
import { nameOf, shortcutsOf } from './shortcuts';

export function CommandButton({ id, ...appearance }: Appearance & { id: CommandId }): JSX.Element {
  const enabled = useMemo(() => computed(() => isEnabled(id)), [id]);
  const name = nameOf(id);
  const [shortcut] = shortcutsOf(id);
  return (
    <Button
      {...appearance}
      name={name}
      tip={shortcut ? t('buttonTip', { name, shortcut }) : name}
      disabled={!enabled.value}
      onClick={() => runCommand(id)}
    />
  );
}

export function PanelButton(): JSX.Element {
  return <CommandButton id="togglePanel" icon={PanelRight} aria-pressed={preferences.value.panelVisible} />;
}
