// Constants of the MIDI 1.0, MPE and Standard MIDI File specifications. Channels are zero-based.

export const CHANNELS_PER_PORT = 16;

export const CHUNK_HEADER_BYTES = 8;
export const FILE_HEADER_BYTES = 14;

export const CONTROLLERS = {
  bankSelectMsb: 0,
  dataEntryMsb: 6,
  dataEntryLsb: 38,
  sustainPedal: 64,
  sostenutoPedal: 66,
  nrpnLsb: 98,
  nrpnMsb: 99,
  rpnLsb: 100,
  rpnMsb: 101,
  allSoundOff: 120,
  resetAllControllers: 121,
  /** The mode messages, 124 to 127, also end all notes. */
  allNotesOff: 123,
} as const;

/** A pedal controller at or above this value is down. */
export const MIN_PEDAL_DOWN_VALUE = 64;

/** The LSBs of registered parameter numbers. Their MSB is 0, except that both bytes of `null` are 127. */
export const RPNS = {
  bendRange: 0,
  fineTuning: 1,
  coarseTuning: 2,
  mpeConfiguration: 6,
  null: 127,
} as const;

/** The manager channels of MPE's two zones. */
export const LOWER_ZONE_MANAGER = 0;
export const UPPER_ZONE_MANAGER = 15;

/** The zero points of signed 7-bit and 14-bit values. */
export const CENTRE_7_BIT = 64;
export const CENTRE_14_BIT = 8192;

export const DEFAULT_BEND_RANGE_CENTS = 200;
export const DEFAULT_MPE_BEND_RANGE_CENTS = 4800;
export const DEFAULT_QUARTER_MICROSECONDS = 500_000;

/** A text event that marks each beat of the music in a lead-in, and the beat that ends it. */
export const LEAD_IN_BEAT_TEXT = 'eigennote beat';
