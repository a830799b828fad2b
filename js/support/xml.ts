/** Serialized XML, which is inserted into a parent element without escaping. */
export interface Xml {
  markup: string;
}

/** `false` and `undefined` produce nothing, which allows `condition && child`. */
type XmlContent = Xml | string | number | false | undefined | XmlContent[];

/** Control characters and lone surrogates become spaces, since XML forbids them even as entities. */
function escapeText(text: string | number): string {
  if (typeof text === 'number') return String(text);
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function serializeContent(content: XmlContent): string {
  // `+` builds a rope, whereas `join` would copy the text once per nesting level.
  if (Array.isArray(content))
    return content.reduce<string>((markup, child) => markup + serializeContent(child), '');
  if (content === false || content === undefined) return '';
  return typeof content === 'object' ? content.markup : escapeText(content);
}

/** Serializes an element. Every string in `content` and `attributes` is escaped. */
export function createElement(
  name: string,
  content?: XmlContent,
  attributes: Record<string, string | number> = {},
): Xml {
  let startTag = name;
  for (const key in attributes) startTag += ` ${key}="${escapeText(attributes[key] ?? '')}"`;
  const innerXml = serializeContent(content);
  return {
    markup: innerXml
      ? `<${startTag}>${innerXml}</${name}>${Array.isArray(content) ? '\n' : ''}`
      : `<${startTag}/>`,
  };
}
