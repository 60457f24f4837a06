import { t } from '../../shared/messages/text';

/** With its number, unless the title says no more than that. */
export function titleOf({ title, number }: { title: string; number: number }): string {
  const isOnlyNumbered = title === String(number) || title.toLowerCase() === `level ${number}`;
  return t(isOnlyNumbered ? 'levelCardNumber' : 'levelCardTitle', { number, title });
}
