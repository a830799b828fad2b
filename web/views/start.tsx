import type { VNode } from 'preact';
import { startRecording } from '../recording/recorder.js';
import { entries } from '../session/library.js';
import { openFiles } from '../session/open-files.js';
import { Button, FileButton } from './controls/buttons.js';
import { Examples, ProjectList, StorageWarning } from './project-list.js';

const MAX_RECENT_COUNT = 3;

export function Start(): VNode {
  const allEntries = entries.value ?? [];
  // A pending take may have been recovered after a crash, so it is listed regardless of its age.
  const recent = allEntries.filter(
    ({ isUnkeptTake }, index) => isUnkeptTake || index < MAX_RECENT_COUNT,
  );
  return (
    <main class="page start">
      <div class="hero">
        <h2>Hear it. Get the notes.</h2>
        <p>
          Turn a recording into sheet music, MIDI and a track for each player. It works offline, and
          your audio never leaves this device.
        </p>
      </div>
      <StorageWarning />
      <div class="drop">
        <div class="row centred">
          <FileButton class="primary large" isDefaultFocus icon="open" onFiles={openFiles}>
            Choose a recording
          </FileButton>
          <Button class="large" icon="record" onClick={startRecording}>
            Play live
          </Button>
        </div>
        <p>
          or drop a file here: MP3, M4A, WAV, FLAC, Ogg, MIDI, MusicXML, a video or a saved work
        </p>
      </div>
      {recent.length > 0 && (
        <section>
          <div class="row">
            <h2 class="grow">Recent</h2>
            <a href="#library">All your work</a>
          </div>
          <ProjectList entries={recent} />
        </section>
      )}
      <Examples />
      <footer>
        <a href="notices.txt">Licences and credits</a>
      </footer>
    </main>
  );
}
