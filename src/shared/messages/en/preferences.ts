export const preferences = {
  // Preferences.
  preferencesTitle: 'Preferences',
  preferencesGeneral: 'General',
  preferencesKeys: 'Keys and mouse',
  preferencesLook: 'Look',
  preferencesTheme: 'Theme',
  preferencesTextSize: 'Text size',
  preferencesAnimations: 'Animate moves',
  preferencesBoard: 'Board',
  preferencesCoordinates: 'Coordinates',
  preferencesCheckerboard: 'Checkerboard',
  preferencesDeadSquares: 'Shade where a box gets stuck',
  preferencesLowerBound: 'Show the fewest pushes left',
  preferencesWalkThrough: 'Click through boxes',
  preferencesSound: 'Sound',
  preferencesSounds: 'Play sounds',
  preferencesBeep: 'Beep past the move limit',
  preferencesPlay: 'Play',
  preferencesDeadlocks: 'Warn of dead ends',
  preferencesHelp: 'Offer hints and the solver',
  preferencesPushBy: 'Dragged boxes take',
  preferencesPasteSpeed: 'Paste speed',
  preferencesFewest: 'Fewest {by, select, pushes {pushes} other {moves}}',
  preferencesPasteDelay: '{delay, plural, =0 {At once} =25 {Fast} =100 {Normal} other {Slow}}',
  preferencesPaper: 'Paper size',
  preferencesThemeName:
    '{theme, select, light {Light} dark {Dark} contrast {High contrast} other {Same as the computer}}',

  // Changing the keys and the mouse.
  keySet: 'All keys and buttons',
  keySetName: '{name, select, standard {Standard keys} expert {Expert keys} other {Your own keys}}',
  keyAdd: 'Add a key for {name}',
  keyRemove: 'Take {key} from {name}',
  keyRestore: 'Give {name} its standard keys',
  keyPressNow: 'Press a key…',
  keyClash: '{key} is already the key for {rivals}.',
  keyTakeOver: 'Use it here instead',
  mouseButton:
    '{button, select, left {Left button} middle {Middle button} right {Right button} back {Back button} forward {Forward button} other {Wheel}}',
  buttonUse:
    '{use, select, play {Walk and push} menu {Menu, or draw an arrow} pan {Slide the view} other {Nothing}}',
  wheelUse:
    '{use, select, step {Undo and redo} push {Undo and redo pushes} action {Undo and redo actions} zoom {Zoom} other {Nothing}}',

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
