import { afterAll, vi } from 'vitest';

// The files share their modules, and one that is still loading when its file ends stays broken for all the later ones.
afterAll(() => vi.dynamicImportSettled());
