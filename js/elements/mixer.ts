export interface Channel {
  level: number;
  isMuted: boolean;
  isSolo: boolean;
}

export const DEFAULT_CHANNEL: Channel = { level: 1, isMuted: false, isSolo: false };

/** Returns each channel's linear gain. If any channel is soloed, mutes are ignored. */
export function computeGains(channels: Channel[]): number[] {
  const hasSolo = channels.some(({ isSolo }) => isSolo);
  return channels.map(({ level, isMuted, isSolo }) => ((hasSolo ? isSolo : !isMuted) ? level : 0));
}
