import stretchUrl from 'signalsmith-stretch?url';
import type { Content } from '../../js/elements/content.js';
import { Transport, type TransportOptions } from '../../js/elements/playback/transport.js';
import { reportFailure } from '../session/messages.js';

/** Creates a transport that reports its errors as notices. */
export function createTransport(
  content: Content,
  bindSetting?: TransportOptions['bindSetting'],
): Transport {
  const onError = (error: unknown): void => {
    reportFailure('Playback', error);
  };
  return new Transport(content, { stretchUrl, bindSetting, onError });
}
