import { XMLParser, XMLValidator } from 'fast-xml-parser';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { printableSchema } from '../../../../src/main/print/printable-schema';
import { moved, type Shape } from '../../../../src/shared/graphics/drawing';
import { makeSvg, makeSvgFile } from '../../../../src/shared/graphics/svg';

const stone = (x: number, fill: string, highlight?: string): Shape => ({
  kind: 'circle',
  centre: [x, 5],
  radius: 4,
  fill,
  highlight,
});
const drawingOf = (...shapes: Shape[]) => ({ width: 40, height: 10, shapes });
const parse = (svg: string) =>
  new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(svg).svg;

test('shaded circles share one gradient for each pair of colours', () => {
  const { defs, circle } = parse(
    makeSvg(
      drawingOf(
        stone(5, '#000000', '#777777'),
        stone(15, '#cccccc', '#ffffff'),
        stone(25, '#000000', '#777777'),
        stone(35, '#000000'),
      ),
    ),
  );
  const [black, white, ...others] = defs.radialGradient;
  expect(others).toEqual([]);
  expect(black).toMatchObject({
    fx: '0.3',
    fy: '0.3',
    stop: [
      { offset: '0', 'stop-color': '#777777' },
      { offset: '1', 'stop-color': '#000000' },
    ],
  });
  expect(white.id).not.toBe(black.id);
  expect(circle.map(({ fill }) => fill)).toEqual([
    `url(#${black.id})`,
    `url(#${white.id})`,
    `url(#${black.id})`,
    '#000000',
  ]);
});

test('a highlight reaches the printer, if it is a colour', () => {
  const printout = (highlight: string) => ({
    heading: '',
    detail: '',
    drawing: drawingOf(stone(5, '#000000', highlight)),
  });
  expect(v.parse(printableSchema, printout('#777777'))).toEqual(printout('#777777'));
  expect(v.is(printableSchema, printout('shiny'))).toBe(false);
});

test('a file has a size, and a title that stays text', () => {
  const file = makeSvgFile(drawingOf(stone(5, '#000000')), '<b> & co\u0007\ud800');
  expect(XMLValidator.validate(file)).toBe(true);
  expect(parse(file)).toMatchObject({
    xmlns: 'http://www.w3.org/2000/svg',
    width: '40',
    height: '10',
    title: '<b> & co \ufffd',
  });
});

test('numbers are rounded, but not those in a text', () => {
  const svg = makeSvg(drawingOf({ kind: 'text', centre: [0.1 + 0.2, 1 / 3], text: '1.2345678', size: 4 }));
  expect(parse(svg).text).toMatchObject({ x: '0.3', y: '0.333', '#text': 1.2345678 });
});

test('every kind of shape can be moved', () => {
  const shapesAt = (x: number, y: number): Shape[] => [
    { kind: 'rects', rects: [{ x, y, width: 1, height: 2 }] },
    { kind: 'circle', centre: [x, y], radius: 3 },
    { kind: 'text', centre: [x, y], text: 'A', size: 4 },
    { kind: 'line', points: [[x, y]] },
    { kind: 'polygon', points: [[x, y]] },
  ];
  expect(moved(shapesAt(1, 2), [10, 20])).toEqual(shapesAt(11, 22));
});
