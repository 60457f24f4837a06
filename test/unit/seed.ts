import fc from 'fast-check';

// The same cases on every run; set SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
