const light = {
  floor: '#ffffff',
  floorShade: '#f8f7f3',
  wall: '#5a6478',
  wallEdge: '#394050',
  goal: '#ffc4d6',
  goalEdge: '#ffc4d6',
  goalMark: '#c8417a',
  box: '#ffd23f',
  boxEdge: '#8a6500',
  boxMark: '#c79a00',
  homeBox: '#ffd23f',
  homeBoxMark: '#5c4300',
  player: '#d62e38',
};

export type Palette = typeof light;

const dark: Palette = {
  ...light,
  floor: '#282c34',
  floorShade: '#24282f',
  wall: '#636e85',
  wallEdge: '#434b5d',
  goal: '#e9a3bb',
  goalEdge: '#e9a3bb',
  goalMark: '#a52a5e',
  box: '#f7c938',
  homeBox: '#f7c938',
  boxEdge: '#7a5900',
  boxMark: '#b88d00',
  player: '#ec3742',
};

/** Greys only, so that a page reads the same from any printer. */
const paper: Palette = {
  floor: '#ffffff',
  floorShade: '#f1f1f1',
  wall: '#9a9a9a',
  wallEdge: '#4a4a4a',
  goal: '#e0e0e0',
  goalEdge: '#555555',
  goalMark: '#000000',
  box: '#ffffff',
  boxEdge: '#000000',
  boxMark: '#000000',
  homeBox: '#3a3a3a',
  homeBoxMark: '#ffffff',
  player: '#000000',
};

export const PALETTES = { light, dark, paper };
