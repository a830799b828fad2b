// Formats numbers, dates and file names for display.

export function formatPercent(fraction: number): string {
  return `${Math.round(100 * fraction)}%`;
}

export function formatFileSize(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)}\u00a0kB`;
  return bytes < 1e9
    ? `${(bytes / 1e6).toFixed(1)}\u00a0MB`
    : `${(bytes / 1e9).toFixed(1)}\u00a0GB`;
}

export function formatDateTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}

/** Removes only known audio, video and notation extensions, because a title can contain a period. */
export function stripMediaExtension(name: string): string {
  const extension =
    /(?<=.)\.(aac|aif[cf]?|caf|flac|m4[abv]|midi?|musicxml|mxl|xml|kar|rmi|mk[av]|mov|mp[234]|og[agv]|opus|rf64|w64|wave?|web[am]|3gp)$/i;
  return name.replace(extension, '');
}
