// These bring the MIDI and MusicXML readers, which are 17 kB. A bundler cannot split the library's
// one module, so the build makes this file a self-contained script, which loads on first use.
export { analyseNotes, separate } from 'eigennote';
