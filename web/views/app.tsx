import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { isMicrophoneInUse, recording, startRecording } from '../recording/recorder.js';
import { openFiles } from '../session/open-files.js';
import { screen } from '../session/screen.js';
import { Button, FileButton } from './controls/buttons.js';
import { Icon } from './controls/icon.js';
import { useFocusFallback } from './focus.js';
import { Library } from './library.js';
import { Notices } from './notices.js';
import { Start } from './start.js';
import { Studio } from './studio.js';

function Navigation(): VNode {
  return (
    <nav aria-label="Main">
      <a
        class="button quiet"
        href="#library"
        aria-label="Library"
        aria-current={screen.value === 'library' && 'page'}
      >
        <Icon name="library" />
        <span>Library</span>
      </a>
      <FileButton class="quiet" icon="open" label="Open" onFiles={openFiles}>
        Open
      </FileButton>
      <Button
        class="quiet"
        icon="record"
        label="Record"
        isDisabled={isMicrophoneInUse.value}
        onClick={startRecording}
      >
        Record
      </Button>
    </nav>
  );
}

export function App(): VNode {
  // While recording, the take and its Stop button stay visible regardless of the URL hash.
  const currentScreen = recording.value?.session ?? screen.value;
  useFocusFallback(currentScreen);
  useSignalEffect(() => {
    const name = typeof screen.value === 'object' && screen.value.document.name.value;
    document.title = name ? `${name} · eigennote` : 'eigennote';
  });
  return (
    <>
      <header>
        <h1>
          <a href="#">
            <img src="icon.svg" alt="" width="26" height="26" />
            eigennote
          </a>
        </h1>
        {!recording.value && <Navigation />}
      </header>
      <Notices />
      {currentScreen === 'start' && <Start />}
      {currentScreen === 'library' && <Library />}
      {typeof currentScreen === 'object' && <Studio key={currentScreen} session={currentScreen} />}
    </>
  );
}
