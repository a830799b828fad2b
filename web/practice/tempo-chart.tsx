import type { VNode } from 'preact';
import type { ExcerptPlayer } from './excerpt-player.js';
import { createTakeExcerpt } from './excerpts.js';
import type { Review } from './review.js';

/** A column for each bar's tempo, with a line at the written tempo. A click plays the bar. */
export function TempoChart({ review, player }: { review: Review; player: ExcerptPlayer }): VNode {
  const maxTempo = Math.max(...review.bars.map((bar) => Math.max(bar.tempo, bar.referenceTempo)));
  return (
    <ul class="tempo-chart" aria-label="Tempo by bar">
      {review.bars.map((bar) => {
        const { number, tempo, referenceTempo } = bar;
        const id = `bar ${number}`;
        const suffix = ` BPM, written ${Math.round(referenceTempo)}`;
        return (
          <li key={number}>
            <button
              type="button"
              title={`Bar ${number}: ${Math.round(tempo)}${suffix}`}
              aria-pressed={player.excerpt.value?.id === id}
              onClick={() => void player.toggle(createTakeExcerpt(id, review, bar))}
            >
              <span>
                <span class="visually-hidden">Bar </span>
                {number}
              </span>
              <i style={{ '--played': tempo / maxTempo, '--written': referenceTempo / maxTempo }} />
              <b>
                {Math.round(tempo)}
                <span class="visually-hidden">{suffix}</span>
              </b>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
