import { readFileSync } from 'node:fs';
import { ProgressStore } from '../../../../src/main/progress/store';

// Saves the given records in turn until it is killed.
const [folder, recordsFile] = process.argv.slice(2);
const records = JSON.parse(readFileSync(recordsFile, 'utf8'));
const store = new ProgressStore(folder, { damaged: () => process.exit(3) });
await store.load(records[0].board);
for (let turn = 0; ; turn++) await store.save(records[turn % records.length]);
