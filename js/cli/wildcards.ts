import { existsSync, globSync } from 'node:fs';

/**
 * Expands `*` and `?` in `paths`, which Windows shells pass through. An existing file is never read
 * as a pattern, and a pattern with no match is kept, so that it is reported as an unreadable file.
 */
export function expandWildcards(paths: string[]): string[] {
  return paths.flatMap((path) => {
    if (!/[*?]/.test(path) || existsSync(path)) return path;
    // Brackets and parentheses are common in album names, so they match literally.
    const matches = globSync(path.replace(/[[()]/g, '[$&]'));
    return matches.length > 0 ? matches.sort() : path;
  });
}
