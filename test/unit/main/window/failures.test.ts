import { describe, expect, it } from 'vitest';
import { Failures } from '../../../../src/main/window/failures';

describe('Failures', () => {
  const verdicts = (...seconds: number[]) => {
    const failures = new Failures();
    return seconds.map((time) => failures.isOneTooMany(time * 1000));
  };

  it('allows three in a minute', () => {
    expect(verdicts(0, 1, 2, 3, 4, 70)).toEqual([false, false, false, true, true, false]);
    expect(verdicts(0, 30, 60, 90, 120)).not.toContain(true);
  });
});
