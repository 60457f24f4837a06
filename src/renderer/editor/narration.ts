import { effect } from '@preact/signals';
import { columnName, rowName } from '../../shared/sokoban/grid';
import { announce } from '../state/announcement';
import { board } from './draft';
import { brush, cursor, selection } from './painting';
import { verdictText } from './verdict';

const CONTENTS: Record<string, string> = {
  '#': 'wall',
  $: 'box',
  '.': 'goal',
  '*': 'box on a goal',
  '@': 'player',
  '+': 'player on a goal',
};

/** Tells a screen reader what is under the cursor, the brush and the verdict. Returns what stops each. */
export function narrateEditing(): (() => void)[] {
  return [
    effect(() => {
      const [x, y] = cursor.value;
      const content = CONTENTS[board.value[y]?.[x] ?? ''] ?? 'floor';
      const selected = selection.value
        ? `, ${selection.value.width} by ${selection.value.height} selected`
        : '';
      announce('cursor', `${columnName(x)}${rowName(y)}, ${content}${selected}.`);
    }),
    effect(() => announce('message', `Brush: ${brush.value}.`)),
    effect(() => void (verdictText.value && announce('board', verdictText.value))),
  ];
}
