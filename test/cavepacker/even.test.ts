import { test } from 'vitest';
import { expectNoWarnings } from './solutions';

test("no warning along CavePacker's even-numbered solutions", () => expectNoWarnings(1));
