import { messageOf } from '../shared/result';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
  EPERM: 'you do not have permission',
  EBUSY: 'another program is using it',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EROFS: 'the disk is read-only',
};

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a file operation failed, in a player's words. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error);
}
