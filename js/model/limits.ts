// The limits of a score's times and tempi.

export const MAX_TIME_SECONDS = 86_400;
export const MIN_TEMPO_BPM = 10;
export const MAX_TEMPO_BPM = 1000;
export const MIN_BEAT_SECONDS = 0.01;

/**
 * 24 hours at 347 BPM. It bounds the cost of a long silence, and keeps the engraver's tick counts
 * within 32 bits.
 */
export const MAX_BEAT_COUNT = 500_000;
