import * as v from 'valibot';
import type { RequestName, Requests } from '../../shared/app/bridge';
import { COMMAND_IDS, TEXT_EDITS } from '../../shared/app/commands';
import { SEVERITIES } from '../../shared/app/log';
import { GAME_NAMES, STRENGTHS } from '../../shared/games/two-player/rules';
import { DIFFICULTIES } from '../../shared/generator/options';
import { lurdSchema, recordSchema } from '../../shared/progress/parse-record';
import { printableSchema } from '../print/printable-schema';
import { encodingLabelSchema, levelNumberSchema, preferencesSchema } from '../settings/settings-schema';

const line = { lurd: lurdSchema, seconds: v.pipe(v.number(), v.minValue(0)) };
const searchRequest = v.variant('task', [
  v.object({ ...line, task: v.literal('check') }),
  v.object({ ...line, task: v.literal('rewind'), safeMoves: v.nullable(v.number()) }),
  v.object({ ...line, task: v.literal('solve'), goodEnough: v.nullable(v.number()) }),
  v.object({ ...line, task: v.literal('optimize'), by: v.picklist(['moves', 'pushes']) }),
]);
const packId = v.number();
const jobOrder = v.variant('name', [
  v.object({
    name: v.literal('search'),
    input: v.object({ board: v.array(v.string()), request: searchRequest }),
  }),
  v.object({
    name: v.literal('generate'),
    input: v.object({
      width: v.number(),
      height: v.number(),
      boxes: v.number(),
      seed: v.number(),
      difficulty: v.picklist(DIFFICULTIES),
    }),
  }),
  v.object({
    name: v.literal('think'),
    input: v.object({
      game: v.picklist(GAME_NAMES),
      size: v.number(),
      moves: v.array(v.number()),
      strength: v.picklist(STRENGTHS),
      seed: v.number(),
    }),
  }),
  v.object({ name: v.literal('previewEncodings'), input: v.object({ packId }) }),
]);
const nothing = v.strictTuple([]);

export const REQUEST_SCHEMAS: {
  [Name in RequestName]: v.GenericSchema<unknown, Parameters<Requests[Name]>>;
} = {
  ready: nothing,
  showOpenDialog: v.strictTuple([v.picklist(['file', 'folder'])]),
  openPack: v.strictTuple([v.pipe(v.string(), v.nonEmpty()), v.optional(levelNumberSchema)]),
  openClipboardBoards: nothing,
  cancelOpening: nothing,
  reopenPack: v.strictTuple([packId, v.nullable(encodingLabelSchema)]),
  knownPacks: nothing,
  readLevels: v.strictTuple([packId, v.number()]),
  readMarks: v.strictTuple([packId]),
  rememberLevel: v.strictTuple([packId, levelNumberSchema]),
  exportPack: v.strictTuple([packId, v.picklist(['sok', 'xml'])]),
  loadProgress: v.strictTuple([v.array(v.string()), v.optional(v.number())]),
  saveProgress: v.strictTuple([recordSchema, v.number()]),
  backUpProgress: nothing,
  mergeBackup: nothing,
  openGenerated: v.strictTuple([v.array(v.string()), v.string()]),
  runJob: v.strictTuple([v.number(), jobOrder]),
  cancelJob: v.strictTuple([v.number()]),
  saveDraft: v.strictTuple([
    v.object({
      json: v.string(),
      title: v.string(),
      file: v.nullable(v.object({ path: v.string(), stamp: v.string() })),
      asksWhere: v.boolean(),
      hasMoves: v.boolean(),
    }),
  ]),
  keepDraft: v.strictTuple([v.nullable(v.string())]),
  recoverDraft: nothing,
  askBeforeClosing: v.strictTuple([v.string()]),
  answerClosing: v.strictTuple([v.boolean()]),
  setPreferences: v.strictTuple([v.partial(preferencesSchema)]),
  readSkin: v.strictTuple([v.nullable(v.string())]),
  keepSkin: v.strictTuple([v.nullable(v.object({ name: v.string(), bytes: v.instance(Uint8Array) }))]),
  setDisabledCommands: v.strictTuple([v.array(v.picklist(COMMAND_IDS))]),
  readClipboard: nothing,
  writeClipboard: v.strictTuple([v.string()]),
  editText: v.strictTuple([v.picklist(TEXT_EDITS)]),
  print: v.strictTuple([printableSchema]),
  exportPdf: v.strictTuple([printableSchema]),
  savePicture: v.strictTuple([v.string(), v.picklist(['png', 'svg']), v.instance(Uint8Array)]),
  copyPng: v.strictTuple([v.instance(Uint8Array)]),
  log: v.strictTuple([v.picklist(SEVERITIES), v.string()]),
  reportUnexpected: v.strictTuple([v.string(), v.string()]),
  about: nothing,
};
