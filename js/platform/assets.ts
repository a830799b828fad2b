/** Returns the URLs of the lazily loaded files. Bundlers detect them by this exact expression form. */
export function locateAssets() {
  return {
    core: new URL('./core.wasm', import.meta.url).href,
    coreGlue: new URL('./core.js', import.meta.url).href,
    extras: new URL('./extras.wasm', import.meta.url).href,
    extrasGlue: new URL('./extras.js', import.meta.url).href,
    songs: new URL('./songs.bin', import.meta.url).href,
    eigeninstruments: new URL('./eigeninstruments.bin', import.meta.url).href,
    liveDecoder: new URL('./live.bin', import.meta.url).href,
    reader: new URL('./codecs/reader.js', import.meta.url).href,
    containers: new URL('./codecs/containers.js', import.meta.url).href,
    mp3: new URL('./codecs/mp3.js', import.meta.url).href,
    flac: new URL('./codecs/flac.js', import.meta.url).href,
    vorbis: new URL('./codecs/vorbis.js', import.meta.url).href,
    aac: new URL('./codecs/aac.js', import.meta.url).href,
    encoder: new URL('./codecs/encoder.js', import.meta.url).href,
    opus: new URL('./codecs/opus.js', import.meta.url).href,
  };
}

export type Assets = ReturnType<typeof locateAssets>;
