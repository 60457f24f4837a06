import { isSolved, needMarks } from '../library/marks';
import { goToLevel, levelNumber, shownPack } from '../library/open-pack';
import { saveChanges } from '../play/stored-session';
import { say } from '../shell/messages';

export async function goToUnsolved(step: 1 | -1): Promise<void> {
  saveChanges();
  await needMarks();
  const levels = shownPack.value?.levels ?? [];
  for (let number = levelNumber.value + step; levels[number - 1]; number += step) {
    if (!levels[number - 1]?.problem && !isSolved(number)) return goToLevel(number);
  }
  say(`There is no unsolved level ${step > 0 ? 'after' : 'before'} this one`);
}
