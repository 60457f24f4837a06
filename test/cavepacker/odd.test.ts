import { test } from 'vitest';
import { expectNoWarnings } from './solutions';

test("no warning along CavePacker's odd-numbered solutions", () => expectNoWarnings(0));
