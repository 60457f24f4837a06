import * as v from 'valibot';
import type { Stored } from '../../shared/app/bridge';
import { keptDraft } from '../editor/kept-draft';
import { settings } from './settings';
import { preferencesSchema } from './settings-schema';
import { keptSkin } from './skins';

export async function storedForWindow(): Promise<Stored> {
  const skin = await keptSkin();
  return {
    preferences: v.parse(preferencesSchema, settings.values),
    hasUnsavedDraft: keptDraft.hasUnsaved,
    skin,
  };
}
