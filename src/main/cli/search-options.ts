import { InvalidArgumentError, Option } from 'commander';

const DEFAULT_SECONDS = 10;
const MOST_THREADS = 64;

export function timeOption(description: string): Option {
  return new Option('--time <seconds>', description).default(DEFAULT_SECONDS).argParser((text) => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
    throw new InvalidArgumentError('It takes a number of seconds above 0, such as 10 or 0.5.');
  });
}

export function threadsOption(description: string): Option {
  return new Option('--threads <number>', description).default(1).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_THREADS) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number from 1 to ${MOST_THREADS}.`);
  });
}

export function measureOption(name: string, description: string): Option {
  return new Option(`${name} <measure>`, description).choices(['moves', 'pushes']);
}
