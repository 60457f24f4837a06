import type { Command } from 'commander';
import { count } from '../../shared/base/words';
import { textOf } from '../../shared/messages/text';
import { encodingOption, FILE_HELP, LEVELS_HELP, type PackOptions, selectLevels } from './input';
import { print } from './output';
import { loadForWriting } from './pack-output';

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
  const { pack, write } = await loadForWriting(from, file, options);
  let levels = selectLevels(pack, options.level);
  const losses = await write((latest) => {
    levels = selectLevels(latest, options.level);
    return { ...latest, levels };
  });
  await print(
    options.json
      ? JSON.stringify({ file, levels: levels.length, warnings: [...pack.warnings, ...losses].map(textOf) })
      : `Converted ${count(levels.length, 'level')} to ${file}.`,
  );
}
