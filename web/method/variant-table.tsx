import type { VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { Button } from '../views/controls/buttons.js';
import { useAsync, type AsyncState } from './use-async.js';
import type { Run, Variant } from './variants.js';

export interface VariantRuns<Options, Result> extends AsyncState<Result> {
  variants: Variant<Options>[];
  selected: Variant<Options>;
  select: (variant: Variant<Options>) => void;
  /** The finished runs for the current inputs. */
  runs: Map<Variant<Options>, Result>;
  runAll: () => void;
}

/**
 * Runs the selected variant, or on request all of them, one at a time.
 * The runs are cached until an element of `inputs` changes.
 */
export function useVariantRuns<Options, Result>(
  variants: Variant<Options>[],
  run: (options: Options, signal: AbortSignal) => Promise<Result>,
  inputs: unknown[],
): VariantRuns<Options, Result> {
  const [choice, select] = useState<Variant<Options>>();
  const selected = (variants.find((variant) => variant === choice) ??
    variants[0]) as Variant<Options>;
  const runs = useMemo(() => new Map<Variant<Options>, Result>(), inputs);
  // Naming the cache makes the request expire with it.
  const [cacheToFill, setCacheToFill] = useState<unknown>();
  const [, setRunCount] = useState(0);
  const state = useAsync(
    async (signal) => {
      for (const variant of [selected, ...(cacheToFill === runs ? variants : [])]) {
        if (!runs.has(variant)) runs.set(variant, await run(variant.options, signal));
        setRunCount((count) => count + 1);
      }
      return runs.get(selected) as Result;
    },
    [runs, selected, cacheToFill],
  );
  const runAll = (): void => {
    setCacheToFill(runs);
  };
  return {
    ...state,
    value: runs.get(selected) ?? state.value,
    variants,
    selected,
    select,
    runs,
    runAll,
  };
}

interface VariantTableProps<Options, Result> {
  label: string;
  /** The heading of the column of sizes. */
  sizeLabel: string;
  state: VariantRuns<Options, Result>;
}

/** Lists the variants as radio buttons, with the size and time of each that has been run. */
export function VariantTable<Options, Result extends Run>({
  label,
  sizeLabel,
  state: { variants, selected, select, runs, runAll, isPending, error },
}: VariantTableProps<Options, Result>): VNode {
  const groupName = useId();
  return (
    <div class="stack method-variants">
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col">Variant</th>
            <th scope="col">{sizeLabel}</th>
            <th scope="col">Time</th>
          </tr>
        </thead>
        <tbody>
          {variants.map((variant) => {
            const run = runs.get(variant);
            return (
              <tr key={variant.name}>
                <th scope="row">
                  <label class="check">
                    <input
                      type="radio"
                      name={groupName}
                      aria-label={variant.name}
                      checked={variant === selected}
                      onChange={() => {
                        select(variant);
                      }}
                    />
                    {variant.name}
                    <span class="hint method-detail">{variant.detail}</span>
                  </label>
                </th>
                <td>
                  {run && <span class="hint method-detail">{run.shape} = </span>}
                  {run?.valueCount.toLocaleString('en') ?? '–'}
                </td>
                <td>{run ? `${Math.round(run.milliseconds).toLocaleString('en')} ms` : '–'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="row">
        <Button class="small" isDisabled={runs.size === variants.length} onClick={runAll}>
          Run all
        </Button>
        <p class={error ? 'method-error' : 'hint'} role="status">
          {error ?? (isPending ? 'Solving…' : '')}
        </p>
      </div>
    </div>
  );
}
