// Parses XML into a tree. No DTD is loaded, and a document that declares entities is rejected.
import { decode, Parser } from 'saxen';
import { checkLimit, MAX_ELEMENT_COUNT, MAX_NESTING_DEPTH, rejectFile } from './limits.js';

export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  /** Undefined if there is no child element. */
  children?: XmlElement[];
  /** The character data, without surrounding whitespace. */
  text: string;
}

/** Selects the encoding by the byte order mark, or else by the XML declaration. */
export function decodeXml(bytes: Uint8Array): string {
  const header = String.fromCharCode(...bytes.subarray(0, 100));
  // A declaration that is readable as ASCII is not in UTF-16, even if it says so.
  let encoding = /^<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(header)?.[1];
  if (/^(\xff\xfe|<\0)/.test(header)) encoding = 'utf-16le';
  if (/^(\xfe\xff|\0<)/.test(header)) encoding = 'utf-16be';
  try {
    return new TextDecoder(encoding).decode(bytes);
  } catch {
    return rejectFile(`has the unknown encoding "${encoding}"`);
  }
}

/** saxen truncates a character reference to 16 bits, so those above U+FFFF are decoded first. */
function decodeReferences(text: string): string {
  return decode(
    text.replace(/&#(x[\da-f]{5}|\d{5,6});/gi, (_, code: string) =>
      String.fromCodePoint(Number(`0${code}`)),
    ),
  );
}

/** Returns the root element. Throws BAD_NOTES if `xml` is not well formed, or exceeds a limit. */
export function parseXml(xml: string): XmlElement {
  if (!/\S/.test(xml)) rejectFile('is empty');
  const document: XmlElement = { name: '', attributes: {}, text: '' };
  const ancestors: XmlElement[] = [];
  let [current, elementCount] = [document, 0];
  const rejectSyntax = ({ message }: Error, getContext: () => { line: number }): never =>
    rejectFile(`is not well-formed XML at line ${getContext().line + 1}: ${message.slice(0, 100)}`);
  new Parser()
    .on('openTag', (name, getAttributes) => {
      checkLimit(++elementCount, MAX_ELEMENT_COUNT, 'elements');
      checkLimit(ancestors.push(current), MAX_NESTING_DEPTH, 'levels of nesting');
      const element = { name, attributes: getAttributes() || {}, children: undefined, text: '' };
      (current.children ??= []).push(element);
      current = element;
    })
    .on('closeTag', () => {
      current.text = current.text.trim();
      current = ancestors.pop() ?? document;
    })
    .on('text', (text) => {
      if (!current.children) current.text += text.includes('&') ? decodeReferences(text) : text;
    })
    .on('cdata', (text) => (current.text += text))
    .on('attention', (declaration) => {
      if (declaration.includes('<!ENTITY'))
        rejectFile('declares an entity, which is not supported');
    })
    .on('error', rejectSyntax)
    .on('warn', rejectSyntax)
    .parse(xml.trimStart());
  return document.children?.[0] ?? rejectFile('has no element');
}

export function getAttribute(element: XmlElement | undefined, name: string): string | undefined {
  const value = element?.attributes[name];
  return value && decodeReferences(value).trim();
}

/** Returns all elements at the end of `path`, which names one descendant per level. */
export function findAll(element: XmlElement | undefined, ...path: string[]): XmlElement[] {
  return path.reduce(
    (parents, name) =>
      parents.flatMap(({ children = [] }) => children.filter((child) => child.name === name)),
    element ? [element] : [],
  );
}

export function findChild(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children?.find((child) => child.name === name);
}

export function getChildText(element: XmlElement | undefined, name: string): string | undefined {
  return findChild(element, name)?.text;
}

/** Returns undefined unless `text` is a finite number. */
export function parseNumber(text: string | undefined): number | undefined {
  return text && Number.isFinite(+text) ? +text : undefined;
}

export function getChildNumber(element: XmlElement | undefined, name: string): number | undefined {
  return parseNumber(getChildText(element, name));
}
