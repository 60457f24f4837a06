import { messageOf } from '../../shared/base/result';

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
  EEXIST: 'a file of the same name is in the way',
  ENOTEMPTY: 'a folder of the same name is in the way',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its path has links that lead in a circle',
  EFBIG: 'it is larger than the disk allows',
  EMFILE: 'too many files are open',
  ENFILE: 'too many files are open',
  EIO: 'the disk reported a fault',
  ENODEV: 'its drive is not connected',
  ETIMEDOUT: 'its drive does not answer',
};

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a file operation failed, in a player's words. */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  // The system's own message names calls and temporary files that mean nothing to a player.
  const isFromSystem = error instanceof Error && 'syscall' in error;
  return CAUSES[code] ?? (isFromSystem ? `the system refused it, with error ${code}` : messageOf(error));
}
