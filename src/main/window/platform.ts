import type { Platform } from '../../shared/app/keys';

const NAMES: Partial<Record<NodeJS.Platform, Platform>> = { win32: 'windows', darwin: 'mac' };

export const platform: Platform = NAMES[process.platform] ?? 'linux';
