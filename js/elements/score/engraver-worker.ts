// Runs Verovio in a worker, because a long score takes seconds to engrave.
import {
  EigennoteError,
  listBars,
  toMusicXml,
  type ErrorCode,
  type MusicXmlOptions,
  type Transcription,
} from 'eigennote';
import { computeTimedBars, type TimedBar } from './cursor.js';
import { parseBarGeometry, parseHeadIds, parsePageBox, type BarGeometry } from './page-map.js';
import { splitPedalChanges, wrapTitle } from './verovio-input.js';

/** The absolute URLs of the modules `verovio/esm` and `verovio/wasm`. */
export interface VerovioUrls {
  toolkit: string;
  wasm: string;
}

interface Toolkit {
  setOptions(options: Record<string, unknown>): void;
  loadData(data: string): boolean;
  getPageCount(): number;
  renderToSVG(page: number): string;
}

interface ToolkitModule {
  LOG_OFF: number;
  enableLog(level: number, module: object): void;
  VerovioToolkit: new (module: object) => Toolkit;
}

export interface EngravingRequest {
  verovio: VerovioUrls;
  score: Transcription;
  options: MusicXmlOptions;
  /** In tenths of a millimetre. */
  paper: { width: number; height: number };
  /** The staff scale, where 1 is 7.2 mm. It is reduced if a system would not fit on a page. */
  staffSize: number;
  /** Trims each page to its content and narrows the margins, for a screen. */
  isContinuous?: boolean;
}

export interface Page {
  /** The SVG without its closing tag, so that a style element can be appended. */
  body: Blob;
  aspectRatio: number;
  /** The XML ids of the noteheads: `n`, the note's index, and a suffix for a tied head. */
  headIds: string[];
}

export interface Engraving {
  pages: Page[];
  bars: TimedBar[];
}

export type EngravingReply = Engraving | { failure: string; code?: ErrorCode };

/** The margin as a fraction of the page width: 13 mm on A4, within any printer's printable area. */
const MARGIN_FRACTION = 0.06;

/** For a continuous score, in tenths of a millimetre at scale 1. */
const SCREEN_MARGIN = 50;

let toolkit: Promise<Toolkit> | undefined;

/** Verovio is imported by URL so that it stays in separate, replaceable files, as the LGPL requires. */
async function loadToolkit(urls: VerovioUrls): Promise<Toolkit> {
  const importModule = (url: string): Promise<unknown> =>
    import(/* @vite-ignore */ /* webpackIgnore: true */ url).catch(() => {
      const message = `Cannot load the engraver from ${url}. It needs the package "verovio" and a connection.`;
      throw new EigennoteError('LOAD_FAILED', message);
    });
  const [verovio, wasm] = (await Promise.all([urls.toolkit, urls.wasm].map(importModule))) as [
    ToolkitModule,
    { default: () => Promise<object> },
  ];
  const module = await wasm.default();
  verovio.enableLog(verovio.LOG_OFF, module);
  return new verovio.VerovioToolkit(module);
}

/** The height of a staff and its spacing at scale 1, in tenths of a millimetre. */
const STAFF_HEIGHT = 230;

/** The height of the title and the margins, in staves. */
const RESERVED_STAFF_COUNT = 2.5;

function countStaves(musicXml: string): number {
  return musicXml
    .split('<part id')
    .slice(1)
    .reduce((sum, part) => sum + Number(/<staves>(\d+)/.exec(part)?.[1] ?? 1), 0);
}

async function engrave(request: EngravingRequest): Promise<Engraving> {
  const { score, options, paper, staffSize, isContinuous = false } = request;
  const verovio = await (toolkit ??= loadToolkit(request.verovio));
  const musicXml = toMusicXml(score, options);
  const size = Math.min(
    staffSize,
    paper.height / STAFF_HEIGHT / (countStaves(musicXml) + RESERVED_STAFF_COUNT),
  );
  // Verovio's staff size is fixed, so the page is scaled inversely.
  const [pageWidth, pageHeight] = [Math.round(paper.width / size), Math.round(paper.height / size)];
  const margin = isContinuous ? SCREEN_MARGIN : Math.round(MARGIN_FRACTION * pageWidth);
  verovio.setOptions({
    pageWidth,
    pageHeight,
    pageMarginLeft: margin,
    pageMarginRight: margin,
    pageMarginTop: margin,
    pageMarginBottom: margin,
    adjustPageHeight: isContinuous,
    header: isContinuous && !options.title ? 'none' : 'auto',
    footer: 'none',
    spacingSystem: 8,
    // Text is spaced by this font's metrics, so chord symbols would collide in a wider system font.
    fontTextLiberation: true,
    svgViewBox: true,
    svgFormatRaw: true,
    svgAdditionalAttribute: ['measure@n'],
  });
  const input = wrapTitle(splitPedalChanges(musicXml), options.title ?? '', pageWidth - 2 * margin);
  if (!verovio.loadData(input)) throw new Error('The score could not be engraved.');
  const geometries: BarGeometry[][] = [];
  const pages = Array.from({ length: verovio.getPageCount() }, (_, index): Page => {
    const svg = verovio.renderToSVG(index + 1);
    const { width, height } = parsePageBox(svg);
    geometries.push(parseBarGeometry(svg));
    const body = new Blob([svg.slice(0, svg.lastIndexOf('</svg>'))]);
    return { body, aspectRatio: width / height, headIds: parseHeadIds(svg) };
  });
  return { pages, bars: computeTimedBars(geometries, listBars(score), score.notes) };
}

onmessage = async ({ data }: MessageEvent<EngravingRequest>) => {
  const reply: EngravingReply = await engrave(data).catch((error: unknown) => ({
    failure: (error as Error).message,
    code: error instanceof EigennoteError ? error.code : undefined,
  }));
  postMessage(reply);
};
