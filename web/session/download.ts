/** The object URL must stay valid until the browser has started the download. */
const URL_LIFETIME_MILLISECONDS = 60_000;

export function downloadFile(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, URL_LIFETIME_MILLISECONDS);
}
