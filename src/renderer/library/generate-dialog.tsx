import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { asSentence, capitalized, count } from '../../shared/base/words';
import {
  DIFFICULTIES,
  type Difficulty,
  type GeneratorOptions,
  problemWith,
} from '../../shared/generator/options';
import { Field } from '../panels/field';
import { act } from '../shell/commands';
import { desktop, nextJobId } from '../shell/desktop';
import { Dialog } from '../shell/dialog';
import { mode } from '../shell/modes';
import { closeDialog } from '../state/dialog';
import { Button } from '../ui/button';

const LABELS = { width: 'Width', height: 'Height', boxes: 'Boxes', seed: 'Seed' };
/** Small enough to tell a friend. */
const RANDOM_SEEDS = 1_000_000;

const typed = signal({ width: '9', height: '8', boxes: '3', seed: '' });
const difficulty = signal<Difficulty>('medium');
/** From 0 to 1 while a level is being made. */
const progress = signal<number | null>(null);

function optionsTyped(): GeneratorOptions {
  const { width, height, boxes, seed } = typed.value;
  const chosenSeed = seed.trim() === '' ? Math.floor(Math.random() * RANDOM_SEEDS) : Number(seed);
  return {
    width: Number(width),
    height: Number(height),
    boxes: Number(boxes),
    difficulty: difficulty.value,
    seed: chosenSeed,
  };
}

/** It says how to make the level again. */
function titleFor({ width, height, boxes, difficulty, seed }: GeneratorOptions): string {
  return `Seed ${seed} (${width}x${height}, ${count(boxes, 'box', 'boxes')}, ${difficulty})`;
}

export function GenerateDialog(): JSX.Element {
  const refusal = useSignal('');
  const job = useRef<AbortController | null>(null);
  const cancel = (): void => {
    job.current?.abort();
    job.current = null;
    progress.value = null;
  };
  useEffect(() => cancel, []);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const options = optionsTyped();
    const problem = problemWith(options);
    refusal.value = problem ? asSentence(problem) : '';
    if (problem || job.current !== null) return;
    job.current = new AbortController();
    const { signal } = job.current;
    progress.value = 0;
    const made = await jobs.run('generate', options, {
      signal,
      onUpdate: (share) => (progress.value = share),
    });
    if (signal.aborted) return;
    cancel();
    if (made.ok) {
      closeDialog();
      const title = titleFor(options);
      act(async () =>
        mode.value
          ? (await import('../editor')).addGeneratedLevel(made.value, title)
          : desktop.openGenerated(made.value, title),
      );
    } else refusal.value = asSentence(made.error);
  };

  return (
    <Dialog title="Generate a level">
      <form class="generate" onSubmit={submit}>
        {(Object.keys(LABELS) as (keyof typeof LABELS)[]).map((name) => (
          <Field
            key={name}
            label={LABELS[name]}
            value={typed.value[name]}
            placeholder={name === 'seed' ? 'Any' : undefined}
            onInput={(text) => (typed.value = { ...typed.value, [name]: text })}
          />
        ))}
        <div class="segments">
          {DIFFICULTIES.map((each) => (
            <Button
              key={each}
              text={capitalized(each)}
              aria-pressed={each === difficulty.value}
              onClick={() => (difficulty.value = each)}
            />
          ))}
        </div>
        <p class={refusal.value ? 'note refused' : 'note'} aria-live="polite">
          {refusal.value || 'The same choices and seed give the same level on any computer.'}
        </p>
        <footer>
          {progress.value !== null && <progress value={progress.value} aria-label="Made so far" />}
          {progress.value !== null && <Button text="Cancel" look="outlined" onClick={cancel} />}
          <button type="submit" class="button primary" disabled={progress.value !== null}>
            Generate
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
