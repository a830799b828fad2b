/**
 * The instance type of the DOM class `Name`, or `never` in a project without the DOM library. The
 * public declarations use it so that they also compile in a Node-only project.
 */
export type DomInstance<Name extends string> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : never;
