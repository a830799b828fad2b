// The sidebar: instructions before a take, and its review afterwards.
import type { VNode } from 'preact';
import type { Editor } from '../editor/editor.js';
import { ExcerptButton } from './excerpt-button.js';
import type { ExcerptPlayer } from './excerpt-player.js';
import { createTakeExcerpt, createWrittenExcerpt, getSpanAround } from './excerpts.js';
import type { Passage } from './passage.js';
import { getPractice } from './practice.js';
import { countVerdicts, VERDICT_COLOURS, type Review, type Verdict } from './review.js';
import { TempoChart } from './tempo-chart.js';

const VERDICT_LABELS: [Verdict, string][] = [
  ['correct', 'right'],
  ['wrong', 'wrong'],
  ['missed', 'missed'],
  ['mistimed', 'early or late'],
  ['extra', 'extra'],
  ['uncertain', 'unclear'],
  ['skipped', 'not played'],
];

interface ReviewProps {
  review: Review;
  passage: Passage;
  player: ExcerptPlayer;
}

function Legend({ review }: { review: Review }): VNode {
  return (
    <ul class="verdicts" aria-label="Notes">
      {VERDICT_LABELS.map(([verdict, label]) => {
        const count = countVerdicts(review, verdict);
        return (
          count > 0 && (
            <li key={verdict} style={{ '--colour': VERDICT_COLOURS[verdict] }}>
              <b>{count}</b> {label}
            </li>
          )
        );
      })}
    </ul>
  );
}

function MistakeList({ review, passage, player }: ReviewProps): VNode {
  if (review.mistakes.length === 0) return <p class="aside">No mistakes were found.</p>;
  return (
    <ul class="mistakes" aria-label="Mistakes">
      {review.mistakes.map(({ verdict, barNumber, text, time, referenceTime }, index) => (
        <li key={index} style={{ '--colour': VERDICT_COLOURS[verdict] }}>
          <p class="grow">
            <span class="hint">{`Bar ${barNumber} `}</span>
            {text}
          </p>
          <ExcerptButton
            class="small"
            label={`Yours, bar ${barNumber}: ${text}`}
            player={player}
            excerpt={createTakeExcerpt(`played ${index}`, review, getSpanAround(time))}
          >
            Yours
          </ExcerptButton>
          <ExcerptButton
            class="small"
            label={`Written, bar ${barNumber}: ${text}`}
            player={player}
            excerpt={createWrittenExcerpt(
              `written ${index}`,
              passage,
              getSpanAround(referenceTime),
            )}
          >
            Written
          </ExcerptButton>
        </li>
      ))}
    </ul>
  );
}

function ReviewSections(props: ReviewProps): VNode {
  const { review, passage, player } = props;
  return (
    <>
      <section>
        <h3>Review</h3>
        <Legend review={review} />
        <div class="row">
          <ExcerptButton player={player} excerpt={createTakeExcerpt('take', review)}>
            Your take
          </ExcerptButton>
          <ExcerptButton player={player} excerpt={createWrittenExcerpt('passage', passage)}>
            As written
          </ExcerptButton>
        </div>
      </section>
      {review.bars.length > 0 && (
        <section>
          <div class="row">
            <h3 class="grow">Tempo by bar</h3>
            <p class="hint tempo-key">Written tempo</p>
          </div>
          <TempoChart review={review} player={player} />
        </section>
      )}
      <section>
        <h3>Mistakes</h3>
        <MistakeList {...props} />
      </section>
    </>
  );
}

export function PracticePanel({ editor }: { editor: Editor }): VNode {
  const { review, passage, player, phase } = getPractice(editor);
  return (
    <aside aria-label="Review">
      <fieldset class="panel practice-panel" disabled={phase.value !== 'idle'}>
        {review.value && passage.value ? (
          <ReviewSections review={review.value} passage={passage.value} player={player} />
        ) : (
          <section>
            <h3>How to practise</h3>
            <ol>
              <li>Choose a part and some bars. A click on the score sets the first bar.</li>
              <li>Press Start, and play or sing at your own tempo. You can stop and go back.</li>
              <li>See your mistakes on the score, and hear each one again.</li>
            </ol>
            {passage.value && (
              <div class="row">
                <ExcerptButton
                  player={player}
                  excerpt={createWrittenExcerpt('passage', passage.value)}
                >
                  Hear it as written
                </ExcerptButton>
              </div>
            )}
          </section>
        )}
      </fieldset>
    </aside>
  );
}
