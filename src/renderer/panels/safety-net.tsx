import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../../shared/base/result';
import { closeDialog } from '../state/dialog';
import { Button } from '../ui/button';
import { reportUnexpected } from '../unexpected-errors';

/** Stands in for panels that fail to draw, which would otherwise leave the window blank or frozen. */
export function SafetyNet({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, tryAgain] = useErrorBoundary((caught) => {
    closeDialog();
    reportUnexpected(caught);
  });
  if (!error) return <>{children}</>;
  return (
    <div class="unplayable" role="alert">
      <h2>Something went wrong</h2>
      <p>{messageOf(error)}</p>
      <Button text="Try again" look="primary" onClick={tryAgain} />
    </div>
  );
}
