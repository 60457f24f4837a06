export const tips = {
  // What the first levels teach. Each stands under a picture.
  tipName: 'Tip',
  tipDismiss: 'Close this tip',
  tipKeys: 'Press these keys to walk',
  tipPush: 'You can push',
  tipPull: 'You cannot pull',
  tipUndo: 'Stuck? Undo takes a move back',
  tipClickBox: 'Click a box…',
  tipClickPlace: '…then where it goes',
} as const;
