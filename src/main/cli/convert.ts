import type { Command } from 'commander';
import { count } from '../../shared/words';
import { checkSourceIsSpared } from '../pack-source-guard';
import { writePack } from '../write-pack';
import {
  encodingOption,
  FILE_HELP,
  LEVELS_HELP,
  loadPack,
  orStop,
  type PackOptions,
  selectLevels,
} from './input';
import { print, tell } from './output';

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('write a pack as XML (.xml, .slc) or as SOK text (.sok, .xsb, .txt)')
    .argument('<in>', FILE_HELP)
    .argument('<out>', 'the file to write or replace; its extension chooses the format')
    .option('--level <levels>', LEVELS_HELP)
    .addOption(encodingOption())
    .option('--json', 'print JSON')
    .action(convert);
}

async function convert(
  from: string,
  file: string,
  options: PackOptions & { level?: string; json?: boolean },
): Promise<void> {
  const pack = await loadPack(from, options);
  const levels = selectLevels(pack, options.level);
  const failure = `could not write ${file}`;
  orStop(await checkSourceIsSpared(from, file, pack.warnings), failure);
  const { losses } = orStop(await writePack(file, { ...pack, levels }), failure);
  for (const loss of losses) tell('warning', loss);
  await print(
    options.json
      ? JSON.stringify({ file, levels: levels.length, warnings: [...pack.warnings, ...losses] })
      : `Converted ${count(levels.length, 'level')} to ${file}.`,
  );
}
