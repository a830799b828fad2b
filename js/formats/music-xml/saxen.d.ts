// The members of saxen that the reader uses. The package has no type declarations.
declare module 'saxen' {
  type GetContext = () => { line: number };

  export function decode(text: string): string;

  export class Parser {
    on(
      event: 'openTag',
      handler: (name: string, getAttributes: () => Record<string, string> | false) => void,
    ): this;
    on(event: 'closeTag' | 'text' | 'cdata' | 'attention', handler: (value: string) => void): this;
    on(event: 'error' | 'warn', handler: (error: Error, getContext: GetContext) => void): this;
    parse(xml: string): void;
  }
}
