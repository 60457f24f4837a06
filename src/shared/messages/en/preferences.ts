export const preferences = {
  // Preferences.
  preferencesTitle: 'Preferences',
  preferencesLook: 'Look',
  preferencesTheme: 'Theme',
  preferencesTextSize: 'Text size',
  preferencesAnimations: 'Animate moves',
  preferencesBoard: 'Board',
  preferencesCoordinates: 'Coordinates',
  preferencesCheckerboard: 'Checkerboard',
  preferencesDeadSquares: 'Shade dead squares',
  preferencesSound: 'Sound',
  preferencesSounds: 'Play sounds',
  preferencesBeep: 'Beep past MaxMoves',
  preferencesPlay: 'Play',
  preferencesDeadlocks: 'Warn of deadlocks',
  preferencesHelp: 'Offer hints and the solver',
  preferencesPushBy: 'Send boxes by',
  preferencesPasteSpeed: 'Paste speed',
  preferencesPaper: 'Paper size',
  preferencesThemeName:
    '{theme, select, light {Light} dark {Dark} contrast {High contrast} other {As the system}}',

  // Choosing a skin.
  skinLabel: 'Skin',
  skinNone: 'Drawn',
  skinRemove: 'Go back to the drawn look',
  skinChoose: 'Choose…',
  skinChooseTip: 'Choose a skin: a PNG or BMP of 4 x 4 or 4 x 8 tiles',
  skinRefused: 'Could not use {name} as a skin: {cause}.',
  skinDamaged: 'the image is damaged or cut short',
  skinBlank: 'its tiles for the box or the player are blank',
  skinNotRestored: '{problem} The drawn look is used instead.',

  // Why a picture is no skin.
  skinNotImage: 'it is not a PNG or BMP image',
  skinShape:
    'it is {width, number} x {height, number} pixels, and a skin is 4 square tiles wide and 4 or 8 high',
  skinTileSize:
    "it is {width, number} x {height, number} pixels, and a skin's tiles are from {least} to {most} pixels wide",
} as const;
