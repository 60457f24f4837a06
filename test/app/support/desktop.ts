/** A pack with the levels One and Two, of which `rRR` solves the first and `lLL` the second. */
export function packNamed(title: string) {
  const level = (id: string, row: string) =>
    `<Level Id="${id}"><L>#######</L><L>${row}</L><L>#######</L></Level>`;
  const levels = level('One', '#@ $ .#') + level('Two', '#. $ @#');
  return `<SokobanLevels><Title>${title}</Title><LevelCollection>${levels}</LevelCollection></SokobanLevels>`;
}
