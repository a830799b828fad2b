// The state that a synthesizer keeps for each port and channel while it plays a file.
import { DRUM_CHANNEL } from '../../model/general-midi.js';
import type { Span } from '../../model/types.js';
import { findFloorIndex } from '../../support/statistics.js';
import {
  CENTRE_14_BIT,
  CENTRE_7_BIT,
  CHANNELS_PER_PORT,
  CONTROLLERS,
  DEFAULT_BEND_RANGE_CENTS,
  DEFAULT_MPE_BEND_RANGE_CENTS,
  LOWER_ZONE_MANAGER,
  MIN_PEDAL_DOWN_VALUE,
  RPNS,
  UPPER_ZONE_MANAGER,
} from './constants.js';
import {
  decodeCoarseTuning,
  decodeFineTuning,
  type SoundStandard,
  type SysExCommand,
} from './sysex.js';

/** Bank select MSBs. */
const BANKS = { gm2Drums: 120, gm2Melodic: 121, xgEffectKits: 126, xgDrums: 127 };

/** The intervals in which a pedal is down. */
class PedalHistory {
  /** While the pedal is down, the last span's `end` is Infinity. */
  readonly spans: Span[] = [];

  /** The current interval, or undefined if the pedal is up. */
  get activeSpan(): Span | undefined {
    const last = this.spans.at(-1);
    return last?.end === Infinity ? last : undefined;
  }

  setValue(seconds: number, value: number): void {
    const { activeSpan } = this;
    const isDown = value >= MIN_PEDAL_DOWN_VALUE;
    if (isDown && !activeSpan) this.spans.push({ start: seconds, end: Infinity });
    if (!isDown && activeSpan) activeSpan.end = seconds;
  }
}

/** A channel's pitch bend, as a step function of time. */
export class BendHistory {
  readonly #times = [-1];
  readonly #cents = [0];

  append(seconds: number, cents: number): void {
    this.#times.push(seconds);
    this.#cents.push(cents);
  }

  getCents(seconds: number): number {
    return this.#cents[findFloorIndex(this.#times, seconds)] ?? 0;
  }

  /** Whether the bend is nonzero at any time from `startSeconds` to `endSeconds`. */
  isBentBetween(startSeconds: number, endSeconds: number): boolean {
    const lastIndex = findFloorIndex(this.#times, endSeconds);
    for (let index = findFloorIndex(this.#times, startSeconds); index <= lastIndex; index++)
      if (this.#cents[index] !== 0) return true;
    return false;
  }
}

/** The settings of a channel that a system reset restores. */
class ChannelSettings {
  program?: number;
  /** By track index. See `Channel.setProgram()`. */
  readonly trackPrograms = new Map<number, number>();
  /** A bank select message sets `pendingBank`, and the next program change activates it. */
  pendingBank?: number;
  bank?: number;
  /** Set by a GS or XG message. */
  drumMode?: boolean;
  bendRangeCents = DEFAULT_BEND_RANGE_CENTS;
  coarseTuningCents = 0;
  fineTuning = { msb: CENTRE_7_BIT, lsb: 0 };
  keyShiftCents = 0;
}

export class Channel {
  settings = new ChannelSettings();
  /** The manager of the channel's MPE zone, if any. A manager refers to itself. */
  manager?: Channel;
  readonly sustain = new PedalHistory();
  readonly sostenuto = new PedalHistory();
  readonly bend = new BendHistory();
  /** The parameter that data entry messages set. */
  readonly #parameter = { isRegistered: false, msb: RPNS.null as number, lsb: RPNS.null as number };

  /** `number` is the zero-based channel within `port`. */
  constructor(
    readonly port: Port,
    readonly number: number,
  ) {}

  /** Unique among all ports. */
  get id(): number {
    return CHANNELS_PER_PORT * this.port.number + this.number;
  }

  /** The channels whose pedals, bend and tuning apply to this one: itself and any zone manager. */
  get controllingChannels(): Channel[] {
    return this.manager && this.manager !== this ? [this, this.manager] : [this];
  }

  get isDrums(): boolean {
    const { bank, drumMode } = this.settings;
    const { standard } = this.port;
    if (bank === BANKS.gm2Drums) return true;
    if (bank === BANKS.gm2Melodic) return false;
    // In GS, these two banks hold the melodic MT-32 and CM-64 sounds.
    if (standard !== 'gs' && (bank === BANKS.xgDrums || bank === BANKS.xgEffectKits)) return true;
    if (drumMode !== undefined) return drumMode;
    // Only XG lets an ordinary bank make the drum channel melodic.
    if (standard === 'xg' && bank !== undefined) return false;
    return this.number === DRUM_CHANNEL && !this.manager;
  }

  /** The sum of all master and channel tuning settings. */
  get tuningCents(): number {
    return this.controllingChannels.reduce(
      (sum, { settings: { coarseTuningCents, keyShiftCents, fineTuning } }) =>
        sum + coarseTuningCents + keyShiftCents + decodeFineTuning(fineTuning.msb, fineTuning.lsb),
      this.port.masterTuningCents,
    );
  }

  /** Returns the program of the notes in `track`, or undefined if none has been selected. */
  getProgram(track: number): number | undefined {
    const { trackPrograms, program } = this.settings;
    return trackPrograms.get(track) ?? program ?? this.manager?.settings.program;
  }

  /**
   * Sequencers often export several instruments on one channel, with a track for each. So a program
   * change from `noteTrack`, a track with notes on this channel, does not override those of other
   * such tracks. A change from any other track applies to all.
   */
  setProgram(program: number, noteTrack?: number): void {
    const { settings } = this;
    settings.program = program;
    settings.bank = settings.pendingBank;
    if (noteTrack === undefined) settings.trackPrograms.clear();
    else settings.trackPrograms.set(noteTrack, program);
  }

  /** `value` is from -8192 to 8191. */
  setPitchBend(seconds: number, value: number): void {
    this.bend.append(seconds, Math.round((value * this.settings.bendRangeCents) / CENTRE_14_BIT));
  }

  setController(seconds: number, controller: number, value: number): void {
    const parameter = this.#parameter;
    switch (controller) {
      case CONTROLLERS.bankSelectMsb:
        this.settings.pendingBank = value;
        // Some files select a drum bank, and rely on its default program.
        if (this.settings.program === undefined) this.settings.bank = value;
        break;
      case CONTROLLERS.sustainPedal:
        this.sustain.setValue(seconds, value);
        break;
      case CONTROLLERS.sostenutoPedal:
        this.sostenuto.setValue(seconds, value);
        break;
      case CONTROLLERS.resetAllControllers:
        this.sustain.setValue(seconds, 0);
        this.sostenuto.setValue(seconds, 0);
        this.setPitchBend(seconds, 0);
        parameter.isRegistered = false;
        break;
      case CONTROLLERS.rpnMsb:
      case CONTROLLERS.rpnLsb:
        parameter[controller === CONTROLLERS.rpnMsb ? 'msb' : 'lsb'] = value;
        parameter.isRegistered = true;
        break;
      case CONTROLLERS.nrpnMsb:
      case CONTROLLERS.nrpnLsb:
        parameter.isRegistered = false;
        break;
      case CONTROLLERS.dataEntryMsb:
      case CONTROLLERS.dataEntryLsb:
        if (parameter.isRegistered && parameter.msb === 0)
          this.#setRegisteredParameter(
            parameter.lsb,
            controller === CONTROLLERS.dataEntryMsb,
            value,
          );
    }
  }

  /** An MSB resets the parameter's LSB to 0. */
  #setRegisteredParameter(rpn: number, isMsb: boolean, value: number): void {
    const { settings } = this;
    if (rpn === RPNS.bendRange) {
      const semitones = isMsb ? value : Math.floor(settings.bendRangeCents / 100);
      this.#setBendRange(100 * semitones + (isMsb ? 0 : value));
    } else if (rpn === RPNS.fineTuning) {
      settings.fineTuning = isMsb ? { msb: value, lsb: 0 } : { ...settings.fineTuning, lsb: value };
    } else if (rpn === RPNS.coarseTuning && isMsb) {
      settings.coarseTuningCents = decodeCoarseTuning(value);
    } else if (rpn === RPNS.mpeConfiguration && isMsb) {
      this.#configureZone(value);
    }
  }

  /** The member channels of an MPE zone share one bend range. The manager has its own. */
  #setBendRange(cents: number): void {
    const isMember = ({ manager }: Channel): boolean => !!manager && manager === this.manager;
    const members = this.port.channels.filter((other) => isMember(other) && other !== this.manager);
    for (const channel of members.includes(this) ? members : [this])
      channel.settings.bendRangeCents = cents;
  }

  /** The lower zone's members are above its manager, and the upper zone's are below. */
  #configureZone(memberCount: number): void {
    if (this.number !== LOWER_ZONE_MANAGER && this.number !== UPPER_ZONE_MANAGER) return;
    this.manager = memberCount > 0 ? this : undefined;
    this.settings.bendRangeCents = DEFAULT_BEND_RANGE_CENTS;
    for (const channel of this.port.channels) {
      if (channel === this) continue;
      if (Math.abs(channel.number - this.number) <= memberCount) {
        channel.manager = this;
        channel.settings.bendRangeCents = DEFAULT_MPE_BEND_RANGE_CENTS;
      } else if (channel.manager === this) {
        channel.manager = undefined;
        channel.settings.bendRangeCents = DEFAULT_BEND_RANGE_CENTS;
      }
    }
  }
}

/** One synthesizer, with 16 channels. */
export class Port {
  readonly channels = Array.from({ length: CHANNELS_PER_PORT }, (_, n) => new Channel(this, n));
  standard: SoundStandard = 'gm';
  #masterTuning = { masterCoarseTuning: 0, masterFineTuning: 0 };

  constructor(readonly number: number) {}

  get masterTuningCents(): number {
    return this.#masterTuning.masterCoarseTuning + this.#masterTuning.masterFineTuning;
  }

  getChannel(number: number): Channel {
    return this.channels[number] as Channel;
  }

  /**
   * A reset restores the defaults only if `isAfterFirstNote`. Before that, the order of the tracks'
   * set-up messages is arbitrary, and a reset in one track must not cancel those of another.
   */
  applySysEx(command: SysExCommand, isAfterFirstNote: boolean): void {
    switch (command.type) {
      case 'reset':
        this.standard = command.standard;
        if (!isAfterFirstNote) break;
        this.#masterTuning = { masterCoarseTuning: 0, masterFineTuning: 0 };
        for (const channel of this.channels) channel.settings = new ChannelSettings();
        break;
      case 'drumMode':
        Object.assign(this.getChannel(command.channel).settings, {
          drumMode: command.isDrums,
          bank: undefined,
        });
        break;
      case 'keyShift':
        this.getChannel(command.channel).settings.keyShiftCents = command.cents;
        break;
      default:
        this.#masterTuning[command.type] = command.cents;
    }
  }
}
