import { XMLParser } from 'fast-xml-parser';
import { toSvg } from '../../dist/node.js';

const sources = [0, 1].map((index) => ({ name: `piano ${index}`, program: 0 }));
const notes = [
  [10, 12, 60, 1],
  [0, 1, 100, 0],
  [3, 5, 62, 0],
  [11, 30, 64, 0],
].map(([start, end, pitch, source]) => ({ start, end, pitch, source, velocity: 80 }));
const score = { notes, sources, tempo: 120 };

function parseSvg(options) {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseAttributeValue: true,
  });
  const { svg } = parser.parse(toSvg(score, options));
  return { ...svg, marks: svg.rect.filter((rect) => 'data-index' in rect) };
}

test('toSvg marks each note with its index and source', () => {
  expect(parseSvg().marks.map((rect) => [rect['data-index'], rect['data-source']])).toEqual(
    notes.map(({ source }, index) => [index, source]),
  );
});

test('toSvg fits a range to the given size, and keeps the indices of its notes', () => {
  const { width, height, rect, marks } = parseSvg({
    width: 832,
    height: 200,
    range: { start: 4, end: 12 },
  });
  expect([width, height]).toEqual([832, 200]);
  // The left margin is 32 pixels, which leaves 100 for each second.
  expect(marks.map((mark) => [mark['data-index'], mark.x, mark.width])).toEqual([
    [0, 632, 199.5],
    [2, 32, 99.5],
    [3, 732, 99.5],
  ]);
  for (const box of rect) {
    expect(box.x + box.width).toBeLessThanOrEqual(width);
    expect(box.y + box.height).toBeLessThanOrEqual(height + 0.01);
  }
});

test('toSvg completes a range with one bound', () => {
  expect(parseSvg({ range: { start: 20 } }).marks).toMatchObject([{ 'data-index': 3, x: 32 }]);
  expect(parseSvg({ range: { end: 2 } })).toMatchObject({
    width: 152,
    marks: [{ 'data-index': 1 }],
  });
});

test.each([
  { width: 0 },
  { height: '200' },
  { range: { start: 2, end: 2 } },
  { range: { start: -1 } },
  { range: { from: 1 } },
  { range: [1, 2] },
  { range: null },
])('toSvg rejects %j with BAD_OPTION', (options) => {
  expect(() => toSvg(score, options)).toThrow(
    expect.objectContaining({
      code: 'BAD_OPTION',
      message: expect.stringContaining(`"${Object.keys(options)}"`),
    }),
  );
});
