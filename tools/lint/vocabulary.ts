// Keeps everyday words and metaphors out of identifiers, where a standard technical term exists.
import { readFileSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../setup/shell.ts';
import { listSourceFiles } from './files.ts';

/** Pairs of a regular expression for whole lower-case words, and the terms to use instead. */
const REPLACEMENTS: [pattern: string, replacement: string][] = [
  ['chance|happens|wander(ing)?', 'rng, probability, bernoulli or smooth noise'],
  ['(mis|un)?heard', 'detected or actual'],
  ['wanted', 'expected or target'],
  ['kept|remembered', 'cached, retained or memoized'],
  ['folders?', 'directory'],
  ['usual', 'default, median or reference'],
  ['fewest|furthest|surest|(?<=^(k )?)(most|least)(?! common| squares| significant)', 'min or max'],
  ['sure|faint(est)?|doubt(s|ful)?', 'confidence'],
  ['thrown|refusal|refused?', 'error or reject'],
  ['likeness|stray(s|ed)?', 'similarity or deviation'],
  ['survey|findings|knowledge|intake', 'features, analysis, priors or preprocessor'],
  ['tooth|teeth', 'partial'],
  ['unseen', 'validation'],
  ['patience', 'timeout'],
  ['line ?up', 'ensemble'],
  ['go on|share out|hand over|taker|wish', 'a verb and a noun that name the operation'],
  ['peer', 'baseline'],
];

/** Field names of the app's database, which users' browsers hold, by the files that may use them. */
const STORED_NAMES = { names: new Set(['heard', 'heardId']), paths: /^(web|tests)\// };

const SCRIPT_EXTENSIONS = ['.ts', '.tsx', '.js', '.mjs', '.cjs'];

/** These match a comment or a string, or capture an identifier. */
const CPP_TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|R"\([^]*?\)"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\d[\w']*|([A-Za-z_]\w*)/g;
const PYTHON_TOKEN = /#.*|"""[^]*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|([A-Za-z_]\w*)/g;

interface Identifier {
  name: string;
  /** In characters from the start of the file. */
  offset: number;
}

/** Returns the identifiers in `text`, whose language follows from the extension of `path`. */
function listIdentifiers(path: string, text: string): Identifier[] {
  if (!SCRIPT_EXTENSIONS.includes(extname(path))) {
    const tokens = [...text.matchAll(path.endsWith('.py') ? PYTHON_TOKEN : CPP_TOKEN)];
    return tokens.flatMap(({ 1: name, index }) => (name ? [{ name, offset: index }] : []));
  }
  const identifiers: Identifier[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isMemberName(node))
      identifiers.push({ name: node.text, offset: node.end - node.text.length });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  return identifiers;
}

const RULES = REPLACEMENTS.map(([pattern, replacement]) => ({
  pattern: new RegExp(`\\b(?:${pattern})\\b`),
  replacement,
}));

/** Returns a message for each distinct identifier in `text` that has a listed word. */
export function findVocabularyErrors(
  path: string,
  text: string,
  allowedNames: ReadonlySet<string>,
): string[] {
  const messagesByName = new Map<string, string>();
  for (const { name, offset } of listIdentifiers(path, text)) {
    if (allowedNames.has(name) || messagesByName.has(name)) continue;
    if (STORED_NAMES.names.has(name) && STORED_NAMES.paths.test(path)) continue;
    const phrase = (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).join(' ').toLowerCase();
    const rule = RULES.find(({ pattern }) => pattern.test(phrase));
    if (!rule) continue;
    const line = text.slice(0, offset).split('\n').length;
    messagesByName.set(name, `${path}:${line}: rename ${name}, using ${rule.replacement}.`);
  }
  return [...messagesByName.values()];
}

/** Checks every source file and prints the errors. The names of the public API are allowed. */
export function checkVocabulary(): boolean {
  const declarations = readFileSync(join(ROOT, 'dist/index.d.ts'), 'utf8');
  const publicNames = new Set(listIdentifiers('index.d.ts', declarations).map(({ name }) => name));
  const patterns = [...SCRIPT_EXTENSIONS, '.c', '.cpp', '.hpp', '.py'].map(
    (suffix) => `*${suffix}`,
  );
  const errors = listSourceFiles(...patterns, ':!dist', ':!tests/fixtures').flatMap((path) =>
    findVocabularyErrors(relative(ROOT, path), readFileSync(path, 'utf8'), publicNames),
  );
  for (const error of errors) console.error(error);
  return errors.length === 0;
}
